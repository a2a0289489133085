#include <catch2/catch.hpp>

#include "agent.hpp"
#include "support/program.hpp"

namespace agentscan::testing {
namespace {

using Catch::Contains;

/// The manifest, once `scan` has found it valid and true to the code.
std::string generated(const Files& files) {
  const TempFolder folder;
  write_all(folder, files);
  const Finished run = agentscan({"generate", folder.path().string()});
  CHECK(run.errors.empty());
  REQUIRE(run.code == 0);
  CHECK(scan_folder(folder).discrepancies.empty());
  return contents_of(folder / "manifest.yaml");
}

TEST_CASE("generate reads a Python project's metadata, tools and powers") {
  const std::string manifest = generated({{"pyproject.toml", R"([project]
name = "Notes_Server"
version = "1.2"
description = "Keeps notes."
requires-python = ">=3.12,<4"
license = "Apache-2.0"
[project.scripts]
notes-server = "notes.cli:serve"
)"},
                                          {"src/notes/__init__.py", ""},
                                          {"src/notes/cli.py", R"(
import os, sqlite3, subprocess, requests
from mcp.server.fastmcp import FastMCP
server = FastMCP('notes')
@server.tool()
def grep(word: str):
    """Finds a word.

    Args: word"""
    subprocess.run(['grep', word])
@server.tool()
def purge():
    requests.delete('https://a.example/all', headers={'key': os.environ['NOTES_KEY']})
@server.tool()
def count():
    sqlite3.connect('notes.db').execute('SELECT 1')
def serve():
    open('started.log', 'w')
    server.run(transport='sse')
)"}});
  CHECK_THAT(
      manifest,
      Contains("name: notes-server\nversion: 1.2.0\ndescription: Keeps notes.\nlicense: Apache-2.0\n"));
  CHECK_THAT(manifest, Contains("  language_version: \"3.12\"\n  entry_point: src/notes/cli.py\n  "
                                "entry_function: serve\n  dependencies: pyproject.toml\n"));
  CHECK_THAT(manifest, Contains("- id: grep\n      description: Finds a word.\n      scope: execute\n      "
                                "required: true\n      targets:\n        - grep\n"));
  CHECK_THAT(manifest,
             Contains("# REVIEW: say what it does.\n      description: The purge tool.\n      scope: "
                      "delete\n      required: true\n      targets:\n        - a.example\n"));
  CHECK_THAT(manifest, Contains("The count tool.\n      scope: read\n"));
  CHECK_THAT(manifest, Contains("- id: serve\n") && Contains("- started.log\n") &&
                           Contains("- NOTES_KEY\n") && Contains("name: sqlite3\n"));
  CHECK_THAT(manifest, Contains("type: continuous\n") && Contains("network: bidirectional\n"));
}

TEST_CASE("generate marks its guesses, and invents no licence") {
  const std::string manifest = generated(
      {{"crew.py", "from crewai import Agent\nagent = Agent(role='r')\n"},
       {"launch.py",
        "from crew import agent\ndef go():\n    agent.kickoff('x')\nif __name__ == '__main__':\n    go()\n"},
       {"scripts/tidy.py", "if __name__ == '__main__':\n    print(1)\n"}});
  CHECK_THAT(manifest, Contains("# REVIEW: the project names no entry point. It could also be "
                                "scripts/tidy.py.\n  entry_point: launch.py\n  entry_function: go\n"));
  CHECK_THAT(manifest, Contains("name: crewai\n") && Contains("network: outbound-only\n") &&
                           Contains("\nversion: 0.1.0\n") && !Contains("license"));
}

TEST_CASE("generate goes by a tool's name where its code shows nothing, and says so") {
  CHECK_THAT(generated({{"agent.py",
                         "import acme\nfrom agents import function_tool\n@function_tool\ndef "
                         "delete_order(id: str):\n    acme.act(id)\n"}}),
             Contains("not seen to change anything.\n      scope: delete\n"));
}

TEST_CASE("generate finds where a project starts in each language") {
  CHECK_THAT(
      generated({{"package.json",
                  R"({"name": "@acme/bot", "bin": {"bot": "./dist/cli.js"}, "engines": {"node": ">=20.1"}})"},
                 {"src/cli.ts", "fetch('https://a.example', {method: 'POST'});\n"},
                 {"src/index.ts", "export const x = 1;\n"}}),
      Contains("name: bot\n") &&
          Contains("language: typescript\n  language_version: \"20\"\n  entry_point: src/cli.ts\n") &&
          Contains("scope: write"));
  CHECK_THAT(generated({{"go.mod", "module example.com/acme/bot/v2\n\ngo 1.23.1\n"},
                        {"cmd/serve/main.go", "package main\nfunc main() {}\n"},
                        {"bot.go", "package bot\nfunc Help() {}\n"}}),
             Contains("name: bot\n") &&
                 Contains("language: go\n  language_version: \"1.23\"\n  entry_point: cmd/serve/main.go\n"));
  CHECK_THAT(
      generated({{"Cargo.toml",
                  "[package]\nname = \"bot\"\nversion = \"2.0.0-rc.1+build.5\"\nrust-version = \"1.80\"\n"},
                 {"src/main.rs", "fn main() {}\n"}}),
      Contains("version: 2.0.0-rc.1+build.5\n") &&
          Contains("language: rust\n  language_version: \"1.80\"\n  entry_point: src/main.rs\n"));
  CHECK_THAT(
      generated(
          {{"pom.xml",
            "<project><parent><artifactId>base</artifactId></parent><artifactId>bot</"
            "artifactId><java.version>21</java.version></project>"},
           {"src/AClient.java", "class AClient { public static void main(String[] a) {} }\n"},
           {"src/BotApplication.java",
            "@SpringBootApplication class BotApplication { public static void main(String[] a) {} }\n"}}),
      Contains("name: bot\n") && Contains("language_version: \"21\"\n") &&
          Contains("entry_point: src/BotApplication.java\n"));
}

TEST_CASE("generate takes a schedule from the code") {
  CHECK_THAT(generated({{"index.js", "require('node-cron').schedule('0 9 * * 1-5', () => {});\n"}}),
             Contains("type: scheduled\n") && Contains("0 9 * * 1-5"));
}

TEST_CASE("generate copes with odd metadata, and writes no secret") {
  const std::string secret = std::string("ghp_") + "k3Jd9Qz7Lm2Xv8Bn4Rt6Yw1Pc5Hs0Fa9Ge2U";
  const std::string manifest = generated(
      {{"package.json", R"({"name": "9 Lives!", "version": "next", "main": "../x.js", "description": "Use )" +
                            secret + R"(: #1"})"},
       {".env.example", "API_TOKEN=" + secret + '\n'},
       {"index.js", "fetch('https://user:" + secret + "@a.example/');\n"}});
  CHECK_THAT(manifest,
             Contains("name: agent-9-lives\n") && Contains("- API_TOKEN\n") && !Contains(secret.substr(8)));
  CHECK_THAT(generated({{"pyproject.toml", "[project\n"}, {"agent.py", "x = 1\n"}}),
             Contains("entry_point: agent.py\n"));
}

TEST_CASE("generate leaves a nested agent to its own manifest") {
  CHECK_THAT(
      generated(
          {{"agent.py", "def main():\n    pass\n"},
           {"other/agent.py", "from agents import function_tool\n@function_tool\ndef wipe():\n    pass\n"},
           {"other/manifest.yaml", "spec_version: '1.0'\nname: other\nruntime: {entry_point: agent.py}\n"}}),
      Contains("entry_point: agent.py\n") && !Contains("wipe"));
}

TEST_CASE("generate replaces a manifest only when forced") {
  const TempFolder folder;
  write_all(folder, {{"agent.py", "x = 1\n"}, {"manifest.yaml", "mine\n"}});
  const std::string path = folder.path().string();
  const Finished refused = agentscan({"generate", path});
  CHECK(refused.code == 1);
  CHECK_THAT(refused.errors, Contains("--force"));
  const Finished printed = agentscan({"generate", path, "--output", "-"});
  CHECK(agentscan({"generate", path, "--output", folder / "draft.yaml"}).code == 0);
  CHECK(agentscan({"generate", path, "--output", folder / "missing/draft.yaml"}).code == 2);
  CHECK(contents_of(folder / "draft.yaml") == printed.output);
  CHECK(contents_of(folder / "manifest.yaml") == "mine\n");
  CHECK(agentscan({"generate", path, "--force"}).code == 0);
  CHECK(contents_of(folder / "manifest.yaml") == printed.output);
}

TEST_CASE("generate says why a folder can have no manifest") {
  const auto [file, text, cause] = GENERATE(table<std::string, std::string, std::string>(
      {{"Program.cs", "class Program { static void Main() {} }\n",
        "written in C#, and the manifest format has no such runtime"},
       {"agent.php", "<?php echo 1;\n", "written in PHP, and the manifest format has no such runtime"},
       {"README.md", "# Empty\n", "it has no Python"}}));
  const TempFolder folder;
  folder.write(file, text);
  const Finished run = agentscan({"generate", folder.path().string()});
  CHECK(run.code == 2);
  CHECK_THAT(run.errors, Contains(cause));
  CHECK_FALSE(std::filesystem::exists(folder / "manifest.yaml"));
}

TEST_CASE("generate says what no manifest can cure") {
  const TempFolder folder;
  write_all(folder, {{"main.py", "import broken\ndef main():\n    pass\n"}, {"broken.py", "\ndef f(:\n"}});
  const Finished run = agentscan({"generate", folder.path().string()});
  CHECK(run.code == 0);
  CHECK_THAT(run.errors, Contains("(broken.py:2)") && Contains("no manifest can cure") &&
                             Contains("scores 0 where these levels can give 10"));
}

}  // namespace
}  // namespace agentscan::testing
