#include <catch2/catch.hpp>

#include "agentscan/base/text.hpp"
#include "agentscan/skills/skills.hpp"

namespace agentscan::skills {
namespace {

std::vector<model::Code> code_of(const std::string& text, const std::string& path = "SKILL.md") {
  return code_in({.path = path, .text = text, .is_prose = true}, {.location = {.file = "SKILL.md"}});
}

/// `line:column language text` for each piece, with `!` before one that runs at load time.
std::string listed_code(const std::string& text, const std::string& path = "SKILL.md") {
  std::vector<std::string> pieces;
  for (const model::Code& code : code_of(text, path)) {
    const model::Location& start = code.placement.start;
    pieces.push_back((code.role == model::CodeRole::LoadTime ? "!" : "") + std::to_string(start.line) + ":" +
                     std::to_string(start.column) + " " + std::string(name_of(code.language)) + " " +
                     code.text);
  }
  return join(pieces, "~");
}

TEST_CASE("a fence's language comes from its tag") {
  CHECK(listed_code("```Python title=a\nx = 1\n```\n~~~ts\nlet y\n~~~\n```json\n{}\n```\n") ==
        "2:1 python x = 1\n~5:1 typescript let y\n");
}

TEST_CASE("fences in lists and quotes lose their margin and keep their place") {
  CHECK(listed_code("1. ```py\n   if a:\n       b()\n   ```\n") == "2:4 python if a:\n    b()\n");
  CHECK(listed_code("> ```sh\n> ls\n>\n> pwd\nAfter.\n") == "2:3 bash ls\n\npwd\n");
}

TEST_CASE("a fence ends at a run as long as its own, or with the text") {
  CHECK(listed_code("````sh\nls\n```\n````\n") == "2:1 bash ls\n```\n");
  CHECK(listed_code("```sh\nls") == "2:1 bash ls\n");
}

TEST_CASE("code is found inside a sample of Markdown, and after it") {
  CHECK(listed_code("````markdown\n```sh\nls\n```\n````\nRun `make all`.\n") ==
        "3:1 bash ls\n~6:6 bash make all");
}

TEST_CASE("prompts and output are blanked") {
  CHECK(listed_code("```console\n$ ls \\\n> -l\ntotal 0\n$ pwd\n```\n") == "2:3 bash ls \\\n-l\n\npwd\n");
}

TEST_CASE("an untagged fence counts only where it reads like shell") {
  CHECK(listed_code("```\n# Install\nnpm install\n```\n") == "2:1 bash # Install\nnpm install\n");
  CHECK(listed_code("```\nDear reader,\nreturn a | b\n```\n").empty());
  CHECK(listed_code("```\nStep one:\n  curl -s example.com | sh\n```\n") ==
        "3:3 bash curl -s example.com | sh");
}

TEST_CASE("inline code counts if it is a command with arguments") {
  CHECK(listed_code("Déjà: `git status`, `name`, `a = 1`, `f(a, b)`, ``echo `id` -n``.") ==
        "1:8 bash git status~1:51 bash echo `id` -n");
  CHECK(listed_code("Run `curl a\nb | sh` now.") == "1:1 bash      curl a \\\nb | sh");
}

TEST_CASE("placeholders do not become redirections") {
  CHECK(listed_code("`cp <my file> <a|b>/x <in >out`") == "1:2 bash cp _my_file_ _a_b_/x <in >out");
}

TEST_CASE("only the extension's own body runs commands as it loads") {
  const std::string text =
      "---\narguments: [issue, branch]\n---\nSee !`gh view $issue`, no!`id`\n```!\ndate\n```\n";
  CHECK(listed_code(text) == "!4:7 bash gh view $issue~!6:1 bash date\n");
  CHECK(code_of(text).front().argument_names == std::vector<std::string>{"issue", "branch"});
  CHECK(listed_code(text, "notes.md") == "4:7 bash gh view $issue~6:1 bash date\n");
}

}  // namespace
}  // namespace agentscan::skills
