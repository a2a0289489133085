// A full disk, a closed pipe or Ctrl-C leaves each output whole or as it was, and no input is written over.
#include <array>
#include <catch2/catch.hpp>
#include <map>

#include "agentscan/base/process.hpp"
#include "agentscan/base/text.hpp"
#include "support/program.hpp"
#include "support/samples.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::testing {
namespace {

using CommandLine = std::vector<std::string>;
using FolderState = std::map<std::string, std::string>;

/// An agent with a flaw that can be fixed, its package, an earlier report and a link to one that is not
/// there.
class Desk {
 public:
  Desk() {
    REQUIRE(run("", {"init", "bot"}).exit_code == 0);
    folder_.write("bot/tools.py", flawed_tool() + "# " + std::string(2000, '-') + '\n');
    REQUIRE(run("", {"pack", "bot", "-o", "old.agent"}).exit_code == 0);
    folder_.write("old.json", "{}");
    folder_.link("link.json", "absent.json");
  }

  /// `prelude` is shell text, which the program's command line follows.
  ProcessResult run(const std::string& prelude, const CommandLine& words) const {
    CommandLine line{"sh", "-c", "cd \"$0\" && " + prelude + " \"$@\"", folder_.path(), AGENTSCAN_PROGRAM};
    line.insert(line.end(), words.begin(), words.end());
    return run_process({.arguments = line,
                        .environment = {"PATH=/usr/bin:/bin", "CI=1", "SOURCE_DATE_EPOCH=1700000000",
                                        "ASAN_OPTIONS=detect_leaks=0"}})
        .value();
  }

  FolderState state() const {
    FolderState files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_.path()))
      files[entry.path().lexically_relative(folder_.path())] =
          entry.is_regular_file() ? contents_of(entry) : "";
    return files;
  }

  const TempFolder& folder() const { return folder_; }

 private:
  TempFolder folder_;
};

std::vector<CommandLine> writing_commands() {
  return {{"scan", "bot", "-f", "json", "-o", "new.json"},
          {"scan", "bot", "-f", "json", "-o", "old.json"},
          {"scan", "bot", "-f", "json", "-o", "link.json"},
          {"scan", "bot", "--fix"},
          {"generate", "bot", "--force"},
          {"init", "other"},
          {"pack", "bot", "-o", "new.agent"},
          {"unpack", "old.agent", "-d", "unpacked"}};
}

FolderState state_after(const CommandLine& command) {
  const Desk desk;
  const FolderState before = desk.state();
  desk.run("", command);
  REQUIRE(desk.state() != before);
  return desk.state();
}

TEST_CASE("A disk that fills up in mid-write leaves everything as it was") {
  const Desk desk;
  const FolderState before = desk.state();
  for (const CommandLine& command : writing_commands()) {
    INFO(join(command, " "));
    const ProcessResult run = desk.run("ulimit -f 1 &&", command);
    CHECK(run.exit_code > 0);
    CHECK(contains(run.errors, "too large"));
    CHECK(desk.state() == before);
  }
}

TEST_CASE("Ctrl-C in mid-write lets the output be finished, and leaves no draft") {
  // Only writes to a draft count, since a sanitizer makes earlier ones. With -D the program keeps the id $$.
  std::string interrupted = "exec strace -D -e trace=write -e inject=write:signal=SIGINT:when=1";
  for (const char* draft : {".agentscan-$$.tmp", "bot/.agentscan-$$.tmp", ".agentscan-$$.tmp/manifest.yaml",
                            ".agentscan-init-$$.tmp/.agentscan-$$.tmp"})
    interrupted.append(R"sh( -P "$(pwd -P)/)sh").append(draft).append("\"");
  for (const CommandLine& command : writing_commands()) {
    INFO(join(command, " "));
    const Desk desk;
    const ProcessResult run = desk.run(interrupted, command);
    CHECK(contains(run.errors, "killed by SIGINT"));
    CHECK(desk.state() == state_after(command));
  }
}

TEST_CASE("A closed pipe on both streams costs no file") {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  close(ends[0]);
  const Desk desk;
  const TempFolder& folder = desk.folder();
  for (const CommandLine& command :
       std::vector<CommandLine>{{"scan", folder / "bot", "--no-registry", "--fix", "--fail-on", "none",
                                 "--report", "json=" + folder / "new.json"},
                                {"generate", folder / "bot", "--force"},
                                {"pack", folder / "bot", "-o", folder / "new.agent"}})
    CHECK(agentscan(command, {.output = ends[1], .errors = ends[1]}).code == 0);
  close(ends[1]);
  CHECK(contents_of(folder / "new.json").ends_with("}\n"));
  CHECK_FALSE(contains(contents_of(folder / "bot/tools.py"), "shell=True"));
  CHECK(agentscan({"validate", folder / "new.agent"}).code == 0);
}

TEST_CASE("A report never replaces what is scanned, but does replace an earlier report") {
  const Desk desk;
  desk.folder().write("bot/requirements.txt", "mcp==1.9.0\n");
  desk.folder().write("bot/notes/SKILL.md", "Sort the notes.\n");
  desk.folder().link("source.json", "bot/tools.py");
  const FolderState before = desk.state();
  for (const char* file :
       {"bot/tools.py", "source.json", "bot/manifest.yaml", "bot/notes/SKILL.md", "bot/requirements.txt"}) {
    INFO(file);
    CHECK(desk.run("", {"scan", "bot", "-o", file}).exit_code == 2);
    CHECK(desk.run("", {"scan", "bot", "--report", std::string("json=") + file}).exit_code == 2);
  }
  CHECK(desk.run("", {"scan", "old.agent", "-o", "old.agent"}).exit_code == 2);
  CHECK(desk.state() == before);

  for (int time = 0; time < 2; ++time)
    CHECK(desk.run("", {"scan", "bot", "-f", "json", "-o", "bot/report.json"}).exit_code == 1);
}

TEST_CASE("No command writes its output over what it reads, or over code") {
  const Desk desk;
  desk.folder().write("advisories.db", "(a database)");
  desk.folder().write("notes.txt", "Some notes.\n");
  desk.folder().link("notes-link", "notes.txt");
  desk.folder().link("report-link.json", "old.json");
  desk.run("", {"scan", "bot", "-f", "json", "-o", "old.json", "--registry", "history.db"});
  REQUIRE(desk.run("", {"registry", "list", "--registry", "history.db"}).exit_code == 0);
  const FolderState before = desk.state();
  for (const auto& [command, cause] : std::vector<std::pair<CommandLine, std::string>>{
           {{"merge", "old.json", "-o", "old.json"}, "one of the reports to merge"},
           {{"merge", "old.json", "--report", "json=report-link.json"}, "one of the reports to merge"},
           {{"scan", "bot", "--baseline", "old.json", "-o", "old.json"}, "the baseline"},
           {{"scan", "bot", "-o", "advisories.db"}, "the advisory database"},
           {{"scan-all", ".", "-o", "old.agent"}, "one of the targets"},
           {{"generate", "bot", "--force", "-o", "bot/tools.py"}, "is no manifest"},
           {{"generate", "bot", "--force", "-o", "notes.txt"}, "is no manifest"},
           {{"pack", "bot", "-o", "notes-link"}, "is no package"},
           {{"registry", "list", "--registry", "history.db", "-o", "bot/tools.py"}, "holds code"}}) {
    INFO(join(command, " "));
    const ProcessResult run = desk.run("AGENTSCAN_VULNDB=advisories.db", command);
    CHECK(run.exit_code == 2);
    CHECK_THAT(run.errors, Catch::Contains(cause));
    CHECK(desk.state() == before);
  }
}

TEST_CASE("A scan refreshes its baseline, and generate its earlier draft") {
  const Desk desk;
  desk.run("", {"scan", "bot", "-f", "json", "-o", "old.json"});
  desk.run("", {"scan", "bot", "--baseline", "old.json", "-f", "json", "-o", "old.json"});
  CHECK(contains(contents_of(desk.folder() / "old.json"), R"("status": "existing")"));
  for (int time = 0; time < 2; ++time)
    CHECK(desk.run("", {"generate", "bot", "--force", "-o", "draft.yaml"}).exit_code == 0);
}

}  // namespace
}  // namespace agentscan::testing
