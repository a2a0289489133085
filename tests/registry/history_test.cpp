#include "agentscan/registry/query.hpp"
#include "workspace.hpp"

namespace agentscan::testing {
namespace {

TEST_CASE_METHOD(Workspace, "A finding is new, existing, resolved and regressed within its own project") {
  scan();
  CHECK(standings() == "new:1");
  folder.write("bot/tools.py", "\n\n" + flawed_tool());
  scan();
  CHECK(standings() == "existing:1");
  CHECK(ask({"diff", "bot"}).code == 0);
  folder.write("bot/tools.py", harmless_tool());
  scan();
  CHECK(standings() == "resolved:1");
  CHECK(ask({"diff", "bot"}).code == 0);

  folder.write("other/tools.py", flawed_tool());
  scan({}, "other");
  CHECK(standings("other") == "new:1");

  folder.write("bot/tools.py", flawed_tool());
  scan();
  CHECK(standings() == "regressed:1");
  const Finished run = ask({"diff", "bot"});
  CHECK(run.code == 1);
  CHECK_THAT(run.output, Catch::Contains("escalation/shell-added") && Catch::Contains("regressed"));
  CHECK(ask({"diff", "bot", "--from", "first"}).code == 0);
  CHECK(ask({"diff", "bot", "--from", "3", "--to", "2"}).code == 1);
}

TEST_CASE_METHOD(Workspace, "A scan of one file leaves its folder's history alone") {
  folder.write("bot/other.py");
  scan();
  scan({}, "bot/other.py");
  scan();
  CHECK(standings() == "existing:1");
  CHECK_FALSE(contains(ask({"history", "bot"}).output, "left out"));
}

TEST_CASE_METHOD(Workspace, "A scan that looks at less fixes nothing") {
  scan();
  std::string reason;
  SECTION("fewer files") {
    scan({"--exclude", "tools.py"});
    reason = "tools.py was left out (excluded)";
    CHECK(contains(ask({"history", "bot"}).output, "Scan 2 left out 1 path"));
  }
  SECTION("fewer rules") {
    folder.write("bot/.agentscan/config.yaml", "severity:\n  tool/shell-injection: off\n");
    scan();
    std::filesystem::remove_all(folder / "bot/.agentscan");
    reason = "its rule did not run";
    CHECK(contains(ask({"diff", "bot"}).output, "Scan 2 did not run 1 rule (tool/shell-injection)"));
  }
  SECTION("code that cannot be read") {
    folder.write("bot/tools.py", harmless_tool() + "\ndef ((( :\n");
    scan();
    folder.write("bot/tools.py", flawed_tool());
    reason = "its code was analysed only in part";
  }
  CHECK(standings() == "unchecked:1");
  CHECK(json_at(json({"diff", "bot"}), "/findings/0/reason") == reason);
  scan();
  CHECK(standings() == "existing:1");
}

TEST_CASE_METHOD(Workspace, "An agent's history holds only what it can reach, and outlives it") {
  folder.write("bot/oncall.py", agent_with("oncall", "tail_logs"));
  folder.write("bot/greeter.py", agent_with("greeter", ""));
  scan();
  CHECK(standings("greeter").empty());
  CHECK(standings("oncall") == standings());

  folder.write("bot/greeter.py", agent_with("greeter", "tail_logs"));
  std::filesystem::rename(folder / "bot/oncall.py", folder / "bot/moved.py");
  scan();
  CHECK(ask({"diff", "oncall"}).code == 0);
  CHECK(ask({"diff", "greeter"}).code == 1);
  CHECK(json_at(json({"diff", "greeter"}), "/escalations/0/subject") == "agent:greeter");

  std::filesystem::remove(folder / "bot/greeter.py");
  scan();
  CHECK(json_at(json({"show", "greeter"}), "/scan/number") == "2");
  CHECK(ask({"show", "greeter", "--scan", "latest"}).code == 2);
  CHECK(contains(ask({"history", "greeter"}).output, "absent"));
}

TEST_CASE_METHOD(Workspace, "Diff sees changes in text that is stored only as a hash") {
  const auto server = [](const std::string& fields) {
    return R"({"mcpServers": {"wiki": {)" + fields + "}}}";
  };
  const auto rules = [](const std::string& list, const std::string& rule) {
    return R"({"permissions": {")" + list + R"(": [")" + rule + R"("]}})";
  };
  const std::string settings = ".claude/settings.json";
  const auto [path, before, after, code] = GENERATE_COPY(table<std::string, std::string, std::string, int>({
      {".mcp.json", server(R"("url": "https://example.com/a")"), server(R"("url": "https://example.com/b")"),
       1},
      {".mcp.json", server(R"("command": "npx", "args": ["a@1.0.0"])"),
       server(R"("command": "npx", "args": ["b@1.0.0"])"), 1},
      {settings, rules("allow", "Bash(npm test)"), rules("allow", "Bash(*)"), 1},
      {settings, rules("allow", "Bash(git push origin main)"), rules("allow", "Bash(git push origin:*)"), 1},
      {settings, rules("allow", "Bash(git push origin:*)"), rules("allow", "Bash(git push origin main)"), 0},
      {settings, rules("deny", "Bash(rm -rf:*)"), rules("deny", "Bash(rm -rf build)"), 1},
  }));
  CAPTURE(before, after);
  folder.write("bot/" + path, before);
  scan();
  folder.write("bot/" + path, after);
  scan();
  CHECK(ask({"diff", "bot"}).code == code);
  CHECK(std::min<int>(json_size(json({"diff", "bot"}), "/escalations"), 1) == code);
}

TEST_CASE_METHOD(Workspace, "Diff finds the escalations that a baseline does") {
  std::filesystem::remove(folder / "bot/tools.py");
  folder.write("bot/notes.txt");
  scan({"--report", "json=" + folder / "base.json"});
  std::filesystem::copy(AGENTSCAN_SOURCE_DIR "/fixtures/flows/exfiltration", folder / "bot");
  const auto escalations_in = [](const std::string& answer) {
    Words found;
    for (std::size_t index = 0; index < json_size(answer, "/escalations"); ++index) {
      for (const char* field : {"/rule", "/severity", "/subject"})
        found.push_back(json_at(answer, "/escalations/" + std::to_string(index) + field));
    }
    return found;
  };
  const Words expected = escalations_in(scan({"-f", "json", "--baseline", folder / "base.json"}).output);
  CHECK_THAT(expected, Catch::VectorContains(std::string("escalation/exfiltration-path")));
  CHECK(escalations_in(json({"diff", "bot"})) == expected);
}

TEST_CASE_METHOD(Workspace, "A changed description is shown, and adds no risk by itself") {
  scan();
  std::string source = flawed_tool();
  folder.write("bot/tools.py", source.replace(source.find("latest"), 6, "oldest"));
  scan();
  CHECK(json_at(json({"diff", "bot"}), "/changes/0/description_changed") == "true");
  CHECK(ask({"diff", "bot"}).code == 0);
}

TEST_CASE_METHOD(Workspace, "What has not changed is stored once") {
  folder.write("bot/agent.py", agent_with("oncall", "tail_logs"));
  scan();
  const int rows = std::stoi(value("SELECT seq FROM head"));
  scan();
  scan({"--format", "sarif"});
  CHECK(std::stoi(value("SELECT seq FROM head")) == rows + 2);

  folder.write("bot/greeter.py", agent_with("greeter", ""));
  scan();
  CHECK(value("SELECT count(*) FROM reports") == "2");
  CHECK(value("SELECT count(*) FROM snapshots WHERE kind = 'agents'") == "2");
  CHECK(value("SELECT count(*) FROM snapshots WHERE kind = 'tools'") == "1");
  CHECK(value("SELECT count(*) FROM snapshots WHERE kind = 'rules'") == "1");
  CHECK(value("SELECT count(*) FROM snapshots WHERE NOT json_valid(json)") == "0");
}

TEST_CASE_METHOD(Workspace, "Export adds earlier scans and suppressed findings only when asked") {
  folder.write("bot/tools.py", harmless_tool());
  scan();
  std::string source = flawed_tool();
  folder.write("bot/tools.py",
               source.insert(source.size() - 1, "  # agentscan: ignore[tool/shell-injection] for now"));
  scan();
  const std::string plain = ask({"export", "bot"}).output;
  CHECK(json_size(plain, "/projects/0/scans") == 1);
  CHECK(json_at(plain, "/projects/0/scans/0/suppressed") == "1");
  CHECK_FALSE(contains(plain, "\"fingerprint\""));

  CHECK(ask({"export", "bot", "--include-history", "--include-suppressed", "-o", folder / "all.json"}).code ==
        0);
  const std::string full = contents_of(folder / "all.json");
  CHECK(json_at(full, "/projects/0/scans/1/evidence/findings/0/status") == "suppressed");
  CHECK(json_at(full, "/head") == json_at(json({"verify"}), "/head"));
}

TEST_CASE_METHOD(Workspace, "A project is fresh for a week, and stale after thirty days") {
  scan();
  const std::int64_t scanned = std::stoll(value("SELECT started_at FROM scans"));
  const auto freshness_after = [&](std::int64_t days) {
    const auto answer =
        registry::list({.file = file, .format = registry::Format::Json, .now = scanned + days * 86400});
    return json_at(answer.value().text, "/projects/0/freshness");
  };
  CHECK(freshness_after(7) == "fresh");
  CHECK(freshness_after(8) == "aging");
  CHECK(freshness_after(30) == "aging");
  CHECK(freshness_after(31) == "stale");
}

TEST_CASE_METHOD(Workspace, "Evidence may have more values than a scanned file") {
  std::string requirements;
  for (int index = 0; index < 52'000; ++index) requirements += 'p' + std::to_string(index) + "==1.0\n";
  folder.write("bot/requirements.txt", requirements);
  scan();
  CHECK(contains(json({"show", "bot"}), R"("name": "p51999")"));
}

}  // namespace
}  // namespace agentscan::testing
