#include <set>

#include "fleets.hpp"

namespace agentscan::testing {
namespace {

using Catch::Contains;

Words names_in(const std::string& json) { return each(json, "/fleet/targets", "name"); }

TEST_CASE("each skill, repository, project and archive is a target, and the rest is one more") {
  const TempFolder folder;
  write_skill(folder, "team/deep/minutes", "Turns notes into minutes.");
  folder.write("team/README.md", "Ours.\n");
  folder.write("team/unmarked/src/agent.py", kShellTool);
  folder.write("team/unmarked/lib/util.py");
  folder.write("repo/.git/HEAD", "ref: refs/heads/main\n");
  folder.write("repo/agent.py", kShellTool);
  write_skill(folder, "repo/.claude/skills/setup", "Installs the tools.", kHostileBody);
  write_skill(folder, "repo/tests/sample", "Installs nothing.", kHostileBody);
  folder.link("repo/.agents/skills/setup", "../../.claude/skills/setup");
  folder.write("web/package.json", "{}");
  folder.write("node_modules/left/index.js");
  folder.write("loose.py", kShellTool);
  run_tool({"tar", "-czf", folder / "setup.tgz", "-C", folder / "repo/.claude/skills", "setup"});

  const std::string json = scan_all(folder);
  CHECK(check_schema(report_schema(), json) == "valid");
  CHECK(names_in(json) == Words{".", "repo", "repo/.claude/skills/setup", "setup.tgz", "team/deep/minutes",
                                "team/unmarked", "web"});
  CHECK(each(json, "/fleet/targets", "kind") ==
        Words{"files", "repository", "skill", "archive", "skill", "project", "project"});
  CHECK(each(json, "/fleet/targets", "verdict") ==
        Words{"failed", "failed", "failed", "failed", "passed", "failed", "passed"});
  CHECK(of_rule(json, "tool/shell-injection", "file") ==
        Words{"loose.py", "repo/agent.py", "team/unmarked/src/agent.py"});
  CHECK(of_rule(json, "skill/fetch-exec", "file") ==
        Words{"repo/.claude/skills/setup/SKILL.md", "setup.tgz!/setup/SKILL.md"});
  CHECK(each(json, "/coverage/skipped", "file") ==
        Words{"node_modules/", "repo/.agents/skills/setup", "repo/tests/"});
  CHECK(each(json, "/inventory/agents", "tool_indexes") == Words{"[0]", "[1]", "[2]"});
  CHECK(json_at(json, "/fleet/targets/1/counts/tools") == "1");
  CHECK(json_at(json, "/fleet/targets/1/max_severity") == "critical");
  CHECK(json == scan_all(folder, {"--jobs", "1"}));
  CHECK(names_in(scan_all(folder, {"--include-tests"})).at(3) == "repo/tests/sample");

  const std::string fewer =
      scan_all(folder, {"--exclude", "repo/agent.py", "--exclude", "/team", "--exclude", "*.tgz"});
  CHECK(of_rule(fewer, "tool/shell-injection", "file") == Words{"loose.py"});
  CHECK_THAT(names_in(fewer), !Catch::VectorContains(std::string("setup.tgz")));
  CHECK_THAT(each(fewer, "/coverage/skipped", "file"), Catch::Contains(Words{"repo/agent.py", "team/"}));

  for (const std::string format : {"text", "table", "markdown", "html"}) {
    const std::string report = agentscan({"scan-all", folder / "", "--format", format}).output;
    CHECK_THAT(report,
               Contains("7 targets: 5 failed, 2 passed") && Contains("1 agent, 1 tool") && Contains("web"));
  }
}

TEST_CASE("a folder that is one skill is one target, and an empty one is an error") {
  const TempFolder folder;
  CHECK_THAT(agentscan({"scan-all", folder / ""}).errors, Contains("there is nothing in"));
  CHECK(agentscan({"scan-all", folder / "absent"}).code == 2);
  folder.write("SKILL.md",
               "---\nname: setup\ndescription: Installs the tools.\n---\n" + std::string(kHostileBody));
  folder.write("scripts/count.py");
  const std::string json = scan_all(folder);
  CHECK(names_in(json) == Words{"."});
  CHECK(of_rule(json, "skill/fetch-exec", "file") == Words{"SKILL.md"});
}

TEST_CASE("fingerprints differ between like targets, and stay when others come") {
  const TempFolder folder;
  folder.write("b/agent.py", kShellTool);
  const Words alone = of_rule(scan_all(folder), "tool/shell-injection", "fingerprint");
  folder.write("a/agent.py", kShellTool);
  const Words both = of_rule(scan_all(folder), "tool/shell-injection", "fingerprint");
  REQUIRE(both.size() == 2);
  CHECK(both[0] != both[1]);
  CHECK(alone == Words{both[1]});
}

TEST_CASE("a bad target is named and fails the scan, and the rest go on") {
  const TempFolder folder;
  write_skill(folder, "minutes", "Turns notes into minutes.");
  folder.write("broken.zip", "not an archive");
  folder.write("bot/agent.py");
  folder.write("bot/.agentscan/config.yaml", "nonsense: [\n");
  const Finished run = agentscan(Words{"scan-all", folder / ""} + kAsJson);
  CHECK(run.code == 1);
  CHECK_THAT(run.errors, Contains("broken.zip was not scanned") && Contains("bot was not scanned"));
  CHECK(each(run.output, "/fleet/targets", "verdict") == Words{"error", "error", "passed"});
  CHECK(json_at(run.output, "/coverage/complete") == "false");
  CHECK(json_at(run.output, "/verdict/reasons/0") == "2 targets could not be scanned.");
  CHECK_THAT(run.output, !Contains(folder.path()));
  CHECK(agentscan({"scan-all", folder / "", "--fail-on", "none"}).code == 0);
  CHECK(agentscan({"scan-all", folder / "", "--fail-on", "none", "--fail-on-incomplete"}).code == 1);
}

TEST_CASE("a list names paths, archives and URLs, without credentials") {
  const TempFolder folder;
  const TempFolder remote;
  write_skill(folder, "skills/minutes", "Turns notes into minutes.");
  write_skill(folder, "skills/unlisted", "Installs the tools.", kHostileBody);
  remote.write("bot.git/agent.py", kShellTool);
  const Words git = {
      "git", "-C", remote / "bot.git", "-c", "user.name=test", "-c", "user.email=test@example.com"};
  for (const Words& step : {Words{"init", "-q"}, Words{"add", "."}, Words{"commit", "-qm", "first"}})
    run_tool(git + step);
  folder.write("list.txt",
               "\xEF\xBB\xBF# ours\r\n ./skills/minutes/ \r\n\r\nskills/minutes/SKILL.md\r\ngone\r\nfile://" +
                   remote / "bot.git" + "\r\nftp://me:hunter2pass@127.0.0.1/team/bot.git\r\n");
  const Finished run = agentscan(Words{"scan-all", folder / "", "--targets", folder / "list.txt"} + kAsJson,
                                 {.environment = {"PATH=/usr/bin:/bin"}});
  const std::string cloned = (remote / "bot").substr(1);
  CHECK_THAT(names_in(run.output),
             Catch::UnorderedEquals(Words{"127.0.0.1/team/bot", "gone", "skills/minutes", cloned}));
  CHECK(of_rule(run.output, "tool/shell-injection", "file") == Words{cloned + "/agent.py"});
  CHECK(json_at(run.output, "/verdict/reasons/1") == "2 targets could not be scanned.");
  CHECK_THAT(run.output + run.errors, !Contains("hunter2pass"));

  const auto error_for = [&](const std::string& list) {
    folder.write("list.txt", list);
    const Finished refused = agentscan({"scan-all", folder / "", "--targets", folder / "list.txt"});
    CHECK(refused.code == 2);
    return refused.errors;
  };
  CHECK_THAT(error_for("# none\n"), Contains("lists no target"));
  CHECK_THAT(error_for("a\n../a\n"), Contains("list.txt:2:") && Contains("both be named 'a'"));
}

constexpr const char* kSuppression =
    "suppressions:\n  - rule_id: tool/shell-injection\n    reason: It runs in a throwaway machine.\n"
    "    owner: platform\n    expires: 2999-01-01\n";

TEST_CASE("a target's settings hold for it alone, but for its gates, and not if it is untrusted") {
  const TempFolder folder;
  for (const std::string name : {"a", "b"}) folder.write(name + "/agent.py", kShellTool);
  folder.write("a/.agentscan/suppressions.yaml", kSuppression);
  folder.write("b/.agentscan/config.yaml", "fail_on: none\n");
  const std::string json = scan_all(folder);
  CHECK(of_rule(json, "tool/shell-injection", "status") == Words{"suppressed", "new"});
  CHECK(json_at(json, "/fleet/targets/1/verdict") == "failed");
  CHECK(of_rule(scan_all(folder, {"--untrusted"}), "tool/shell-injection", "status") == Words{"new", "new"});

  folder.write(".agentscan/suppressions.yaml", kSuppression);
  CHECK(of_rule(scan_all(folder), "tool/shell-injection", "suppression/file") ==
        Words{"a/.agentscan/suppressions.yaml", ".agentscan/suppressions.yaml"});
}

TEST_CASE("a baseline is compared target by target") {
  const TempFolder folder;
  const TempFolder reports;
  for (const std::string name : {"kept", "removed", "broken"}) folder.write(name + "/agent.py", kShellTool);
  reports.write("base.json", scan_all(folder));
  const Words compared = {"--baseline", reports / "base.json", "--fail-on-new"};
  CHECK(json_at(scan_all(folder, compared), "/verdict/passed") == "true");

  std::filesystem::rename(folder / "removed", folder / "added");
  folder.write("broken/.agentscan/config.yaml", "nonsense: [\n");
  const std::string json = scan_all(folder, compared);
  CHECK(of_rule(json, "tool/shell-injection", "status") == Words{"new", "existing"});
  CHECK(each(json, "/fleet/targets", "verdict") == Words{"failed", "error", "passed"});
  const Words resolved = each(json, "/baseline/resolved", "file");
  CHECK(std::set(resolved.begin(), resolved.end()) == std::set<std::string>{"removed/agent.py"});
  const Words escalated = each(json, "/escalations", "file");
  CHECK(std::set(escalated.begin(), escalated.end()) == std::set<std::string>{"added/agent.py"});

  agentscan(Words{"scan", folder / "kept", "--no-registry", "-o", reports / "base.json"} + kAsJson);
  CHECK_THAT(agentscan(Words{"scan-all", folder / ""} + compared).errors,
             Contains("not the report of a whole fleet"));
}

TEST_CASE("a fleet scores as its worst target") {
  const TempFolder folder;
  folder.write("a/agent.py", kShellTool);
  const std::string one = scan_all(folder);
  folder.write("b/agent.py", kShellTool);
  const std::string two = scan_all(folder);
  CHECK(json_at(one, "/scores/posture/score") != "100");
  for (const std::string score : {"/scores/posture/score", "/scores/scorecard/score"})
    CHECK(json_at(one, score) == json_at(two, score));
}

TEST_CASE("no report of a fleet or of one target replaces a data file that was scanned") {
  const TempFolder folder;
  const std::string policy = contents_of(AGENTSCAN_SOURCE_DIR "/fixtures/sdks/openshell-workflow/tight.yaml");
  folder.write("bot/sandbox.yaml", policy);
  for (const char* command : {"scan", "scan-all"}) {
    const Finished run = agentscan({command, folder / "", "-o", folder / "bot/sandbox.yaml"});
    CHECK(run.code == 2);
    CHECK_THAT(run.errors, Contains("it was scanned"));
    CHECK(contents_of(folder / "bot/sandbox.yaml") == policy);
  }
}

}  // namespace
}  // namespace agentscan::testing
