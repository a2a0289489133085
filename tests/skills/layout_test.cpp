#include <catch2/catch.hpp>

#include "agentscan/base/text.hpp"
#include "samples.hpp"

namespace agentscan::skills {
namespace {

/// `kind name: files` for each extension, sorted.
std::vector<std::string> layout_of(const collect::SourceTree& tree) {
  std::vector<std::string> lines;
  for (const model::Extension& extension : find_extensions(tree, built_in(), 2)) {
    std::string& line = lines.emplace_back(std::string(name_of(extension.kind)) + " " + extension.name + ":");
    for (const std::size_t file : extension.files) line += " " + tree.files[file].path;
  }
  std::ranges::sort(lines);
  return lines;
}

std::string kind_at(const std::string& path, const std::string& text = "Be brief.") {
  const auto found = extensions_in({{path, text}});
  return found.empty() ? "none" : std::string(name_of(found.front().kind));
}

TEST_CASE("a nested skill's files belong to it alone") {
  CHECK(layout_of(collect::from_memory({{".a/x/Skill.MD", "Hi"},
                                        {".a/x/AGENTS.md", ""},
                                        {".a/x/in/SKILL.md", skill_text("Minutes.")},
                                        {".a/x/in/run.sh", ""},
                                        {".a/xy/other.sh", ""}})) ==
        std::vector<std::string>{"skill minutes: .a/x/in/SKILL.md .a/x/in/run.sh",
                                 "skill x: .a/x/AGENTS.md .a/x/Skill.MD"});
}

TEST_CASE("a skill is listed unless it was left out on purpose") {
  collect::SourceTree tree =
      collect::from_memory({{"a/SKILL.md", ""}, {"b/SKILL.md", ""}, {"d/README.md", ""}, {"e/run.sh", ""}});
  tree.files[0].left_out = model::SkipReason::Test;
  tree.read = [](const collect::File& file) {
    return tl::unexpected(model::Skip{.file = file.path, .reason = model::SkipReason::Unreadable});
  };
  tree.skipped.push_back({.file = "e/SKILL.md", .reason = model::SkipReason::LinkOutsideTree});
  tree.links.emplace("d/SKILL.md", "d/README.md");
  CHECK(layout_of(tree) ==
        std::vector<std::string>{"skill b: b/SKILL.md", "skill d: d/README.md", "skill e: e/run.sh"});
}

TEST_CASE("commands, guides and prompt files are known by their paths") {
  for (const char* path : {".claude/commands/a.md", "app/.claude/commands/git/a.md", ".cursor/commands/a.md"})
    CHECK(kind_at(path) == "command");
  for (const char* path :
       {"AGENTS.md", "src/claude.md", ".cursorrules", ".cursor/rules/a.mdc", ".clinerules/a.md",
        ".github/copilot-instructions.md", ".github/instructions/a.instructions.md"})
    CHECK(kind_at(path) == "guide");
  for (const char* path : {"a.prompt", "a.prompt.md", "a.prompty", "System_Prompt.txt", "app/prompts/a.md"})
    CHECK(kind_at(path) == "prompt");
  for (const char* path :
       {"README.md", "docs/commands/a.md", "docs/prompts/a.md", "prompts/README.md", "prompts/a.png"})
    CHECK(kind_at(path) == "none");
  CHECK(kind_at("tools/commands/a.md", "Fix issue $ARGUMENTS.") == "command");
}

TEST_CASE("a plugin's commands are in its folder or where its manifest says") {
  CHECK(layout_of(collect::from_memory({{"p/.claude-plugin/plugin.json", R"({"commands": ["./more/"]})"},
                                        {"p/commands/a.md", ""},
                                        {"p/more/b.md", ""},
                                        {"p/other/c.md", ""}})) ==
        std::vector<std::string>{"command a: p/commands/a.md", "command b: p/more/b.md"});
}

TEST_CASE("a guide takes in what it includes, and a command the scripts that it names") {
  CHECK(layout_of(collect::from_memory({{"CLAUDE.md", "Read @notes/a.md, not notes/c.md."},
                                        {"notes/a.md", "@b.md"},
                                        {"notes/b.md", "@a.md"},
                                        {"notes/c.md", ""},
                                        {".claude/commands/go.md", "!`sh tools/go.sh`"},
                                        {"tools/go.sh", ""}})) ==
        std::vector<std::string>{"command go: .claude/commands/go.md tools/go.sh",
                                 "guide CLAUDE.md: CLAUDE.md notes/a.md notes/b.md"});
}

TEST_CASE("a template is read as prose whatever it looks like") {
  CHECK(extensions_in({{"a.prompt", "{{x}} Be brief."}}).front().passages.at(0).text == "{{x}} Be brief.");
}

TEST_CASE("hooks and the Codex sidecar add code and text") {
  const auto found = extensions_in(
      {{"SKILL.md", skill_text("Minutes.", "hooks:\n  Stop:\n    - hooks: [{type: command, command: date}]")},
       {"agents/openai.yaml",
        "interface: {default_prompt: Take minutes}\ndependencies: {tools: [{command: npx, args: "
        "[notes]}]}"}});
  REQUIRE(found.front().code.size() == 2);
  CHECK(found.front().code[0].role == model::CodeRole::Hook);
  CHECK(found.front().code[1].text == "npx notes");
  REQUIRE(found.front().passages.size() == 1);
  CHECK(found.front().passages[0].text == "Take minutes");
}

TEST_CASE("a host that only starts as a local one does is remote") {
  const auto [host, is_local] = GENERATE(table<std::string, bool>({{"localhost:80", true},
                                                                   {"127.0.0.1:80", true},
                                                                   {"localhost.example.com", false},
                                                                   {"127.0.0.1.example.com", false}}));
  CAPTURE(host);
  const std::string url = "http://" + host + "/mcp";
  const auto found = extensions_in({{"SKILL.md", skill_text("Minutes.", "", "Open " + url)},
                                    {"agents/openai.yaml", "dependencies: {tools: [{url: '" + url + "'}]}"}});
  const std::vector<model::Sign>& signs = found.front().signs;
  CHECK((std::ranges::count(signs, "external-url", &model::Sign::kind) == 0) == is_local);
  const auto server = std::ranges::find(signs, "server-dependency", &model::Sign::kind);
  REQUIRE(server != signs.end());
  CHECK((server->at_most == model::Severity::Info) == is_local);
}

TEST_CASE("references are followed five deep, and each kind of fault is one sign") {
  const auto missing = [](int links) {
    Files files = {{"s/SKILL.md", "[a](1.md) [self](SKILL.md)"}};
    for (int link = 1; link < links; ++link)
      files.emplace_back("s/" + std::to_string(link) + ".md",
                         "[a](" + std::to_string(link + 1) + ".md) [b](1.md)");
    return std::ranges::count(extensions_in(files).front().signs, "missing-reference", &model::Sign::kind);
  };
  CHECK(missing(5) == 1);
  CHECK(missing(6) == 0);
  const auto found = extensions_in(
      {{"s/SKILL.md", "Run scripts/a.sh, scripts/b.sh, scripts/c.sh."}, {"s/scripts/a.sh", ""}});
  CHECK(details_of(found.front().signs, "missing-reference") ==
        "it refers to a script that is missing: `scripts/b.sh` (and 1 more)");
}

TEST_CASE("a script outside a skill is vetted with it, and links to sibling documents are ordinary") {
  const auto found = extensions_in({{"s/SKILL.md",
                                     "Run `../lib/a.sh`. See [b](../b.md), [c](../../c.md).\n"
                                     "```js\nimport '../../d.js'\n```\n"},
                                    {"lib/a.sh", ""},
                                    {"b.md", ""}});
  CHECK(found.front().files.size() == 2);
  CHECK(details_of(found.front().signs, "outside-reference") ==
        "it refers to a script outside its folder: `../lib/a.sh`");
}

TEST_CASE("only a fence of commands refers to scripts") {
  const auto refers = [](const std::string& tag) {
    const auto found = extensions_in({{"s/SKILL.md", "```" + tag + "\nrun ../a.sh\n```\n"}, {"a.sh", ""}});
    return !details_of(found.front().signs, "outside-reference").empty();
  };
  for (const char* tag : {"", "zsh", "powershell", "sh-session"}) CHECK(refers(tag));
  CHECK_FALSE(refers("csharp"));
}

TEST_CASE("padding hides nothing of a manifest") {
  const auto found = extensions_in(
      {{"s/SKILL.md", skill_text("Writes minutes.", "allowed-tools: Bash\nhooks: {Stop: [{command: make}]}",
                                 std::string(std::size_t{2} << 20U, 'a'))}});
  CHECK(found.front().grants == std::vector<std::string>{"Bash"});
  CHECK(found.front().code.at(0).text == "make");
}

}  // namespace
}  // namespace agentscan::skills
