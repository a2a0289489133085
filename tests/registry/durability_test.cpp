#include <future>
#include <set>

#include "workspace.hpp"

namespace agentscan::testing {
namespace {

namespace fs = std::filesystem;

/// Kills a scan as it enters that call for the nth time. False if it finished before then.
bool scan_is_killed_at(const Workspace& space, const std::string& call, int nth) {
  const ProcessResult run =
      run_other(Words{"strace", "-o", space.folder / "trace", "-E", "ASAN_OPTIONS=detect_leaks=0", "-e",
                      "trace=" + call, "-e", "inject=" + call + ":signal=KILL:when=" + std::to_string(nth),
                      AGENTSCAN_PROGRAM} +
                space.scan_words());
  INFO(run.errors);
  const bool was_killed = contains(contents_of(space.folder / "trace"), "killed by SIGKILL");
  REQUIRE((was_killed || run.exit_code == 0));
  return was_killed;
}

TEST_CASE_METHOD(Workspace, "Eight scans that make one registry at once lose nothing") {
  const int round = GENERATE(range(0, 4));
  std::vector<std::future<Finished>> runs;
  for (int index = 0; index < 8; ++index) {
    // Pairs share a project, and in even rounds all share a report.
    const std::string project = "bot" + std::to_string(index / 2);
    if (index % 2 == 0)
      folder.write(project + "/tools.py", std::string(round % 2 == 0 ? 0 : index, '\n') + flawed_tool());
    runs.push_back(
        std::async(std::launch::async, [words = scan_words(project)] { return agentscan(words); }));
  }
  for (auto& run : runs) CHECK(run.get().errors.empty());
  CHECK(value("SELECT count(DISTINCT id) FROM scans") == "8");
  CHECK(value("SELECT count(*) FROM projects") == "4");
  CHECK(value("SELECT count(*) - count(DISTINCT digest) FROM snapshots") == "0");
  CHECK(value("SELECT count(*) FROM migrations") == value("PRAGMA user_version"));
  CHECK(value("PRAGMA journal_mode") == "wal");
  CHECK(ask({"verify"}).code == 0);
}

TEST_CASE_METHOD(Workspace, "A scan that is killed at any write leaves the registry whole") {
  const int earlier_scans = GENERATE(0, 1);
  if (earlier_scans == 1) {
    scan();
    fs::rename(folder / "state", folder / "saved");
    folder.write("bot/agent.py", agent_with("oncall", "tail_logs"));
  }
  std::set<int> scans_that_survived;
  for (const std::string call : {"pwrite64", "fsync,fdatasync", "ftruncate", "?unlink,unlinkat"}) {
    int nth = 1;
    for (;; ++nth) {
      CAPTURE(earlier_scans, call, nth);
      fs::remove_all(folder / "state");
      if (earlier_scans == 1) fs::copy(folder / "saved", folder / "state");
      if (!scan_is_killed_at(*this, call, nth)) break;
      // What was left is met first by a reader and by a writer in turn.
      if (nth % 2 == 0) REQUIRE(ask({"verify"}).code == 0);
      scan();
      REQUIRE(ask({"verify"}).code == 0);
      scans_that_survived.insert(std::stoi(value("SELECT count(*) FROM scans")) - earlier_scans - 1);
    }
    CHECK(nth > 1);
  }
  CHECK(scans_that_survived == std::set{0, 1});
}

TEST_CASE_METHOD(Workspace, "A full disk costs a warning, and leaves the registry whole") {
  scan();
  const ProcessResult run =
      run_other(Words{"strace", "-o", folder / "trace", "-E", "ASAN_OPTIONS=detect_leaks=0", "-P",
                      file + "-wal", "-e", "inject=pwrite64:error=ENOSPC:when=3+", AGENTSCAN_PROGRAM} +
                scan_words());
  CHECK(run.exit_code == 0);
  CHECK(contains(run.errors, "disk is full"));
  CHECK(ask({"verify"}).code == 0);
  CHECK(value("SELECT count(*) FROM scans") == "1");
}

TEST_CASE_METHOD(Workspace, "A registry that cannot be used costs a warning, and is left as it was") {
  const std::string report = scan().output;
  std::string cause;
  SECTION("read-only") {
    fs::permissions(file, fs::perms::owner_read);
    cause = "is read-only";
    CHECK(ask({"history", "bot"}).code == 0);
    CHECK(ask({"verify"}).code == 0);
  }
  SECTION("newer") {
    execute("PRAGMA user_version = 999");
    cause = "has version 999";
    CHECK(ask({"verify"}).code == 2);
  }
  SECTION("cut short") {
    fs::resize_file(file, 6000);
    cause = "is damaged";
    CHECK(ask({"verify"}).code == 1);
  }
  SECTION("text") {
    folder.write("state/registry.db", "My notes.\n");
    cause = "is not an agentscan registry";
  }
  SECTION("another program's") {
    fs::remove(file);
    SQLite::Database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec("CREATE TABLE scans (id)");
    cause = "is not an agentscan registry";
    CHECK(ask({"list"}).code == 2);
  }
  const std::string bytes = contents_of(file);
  const Finished run = agentscan(scan_words());
  CHECK(run.code == 0);
  CHECK(run.output == report);
  CHECK(run.errors.starts_with("warning: the scan was not recorded: "));
  CHECK(contains(run.errors, cause));
  CHECK(agentscan({"scan", folder / "bot", "--registry", file}).code == 1);

  const Finished strict = agentscan(scan_words() + Words{"--strict-registry"});
  CHECK(strict.code == 2);
  CHECK(strict.output == report);
  CHECK(contains(strict.errors, cause));
  CHECK(contents_of(file) == bytes);
  CHECK(std::distance(fs::directory_iterator(folder / "state"), {}) == 1);
}

TEST_CASE_METHOD(Workspace, "A locked registry costs a warning, and can still be read") {
  const std::string report = scan().output;
  SQLite::Database holder(file, SQLite::OPEN_READWRITE);
  holder.exec("BEGIN IMMEDIATE");
  const Finished run = agentscan(scan_words());
  CHECK(run.code == 0);
  CHECK(run.output == report);
  CHECK(contains(run.errors, "is locked"));
  CHECK(json_size(json({"history", "bot"}), "/scans") == 1);
}

TEST_CASE_METHOD(Workspace, "No report is written over the registry") {
  scan();
  CHECK(agentscan(scan_words() + Words{"--output", file}).code == 2);
  CHECK(ask({"export", "--output", file}).code == 2);
  CHECK(contains(agentscan(scan_words() + Words{"--report", "json=" + file}).errors, "it is the registry"));
  CHECK(ask({"verify"}).code == 0);
}

}  // namespace
}  // namespace agentscan::testing
