#include <catch2/catch.hpp>

#include "setup.hpp"
#include "support/sample_text.hpp"

namespace agentscan::clients {
namespace {

std::string replaced(std::string text, const std::string& old_part, const std::string& new_part) {
  for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos; at += new_part.size())
    text.replace(at, old_part.size(), new_part);
  return text;
}

std::string result_of(const std::string& path, const std::string& bytes) {
  const Setup setup = setup_of({{path, bytes}});
  std::string result = servers_in(setup) + signs_in(setup);
  for (const model::Sign& sign : setup.extensions.at(0).signs) result += ';' + sign.detail;
  return result;
}

TEST_CASE("a config gives the same result however it was saved") {
  const auto [path, clean, signs] = GENERATE(table<std::string, std::string, std::string>({
      {".mcp.json",
       "{\n  \"mcpServers\": {\n    \"café\": {\"command\": \"npx\", \"args\": [\"wiki\"],\n"
       "      \"env\": {\"WIKI_KEY\": \"q7Lm2Xv9Rt4Kp8Zw3Nb6\"}}\n  }\n}\n",
       "unpinned-server inline-secret<=high"},
      {".claude/settings.json",
       "{\n  \"permissions\": {\n    \"allow\": [\"Bash\", \"Edit(../café/**)\"]\n  }\n}\n",
       "blanket-grant<=high outside-project<=low"},
  }));
  REQUIRE(signs_in(setup_of({{path, clean}})) == signs);
  const std::string latin1 = replaced(clean, "é", "\xE9");
  std::u16string units = u"\uFEFF";
  for (const char byte : latin1) units += static_cast<unsigned char>(byte);
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), latin1,
        testing::utf16_bytes(units), testing::utf16_bytes(units, true), replaced(clean, "é", "\\u00e9"),
        replaced(clean, "  ", "\t"), replaced(clean, "\n", ""), replaced(clean, "\n", " // note\n"),
        replaced(replaced(clean, "]", ",]"), "\n}", ",\n}"), "\n\n" + replaced(clean, "\": ", "\"  :  ")}) {
    CAPTURE(saved);
    CHECK(result_of(path, saved) == result_of(path, clean));
  }
  CHECK(result_of(replaced(replaced(path, "json", "JSON"), "claude", "Claude"), clean) ==
        result_of(path, clean));
}

TEST_CASE("a file that cannot be read is in coverage, with its cause") {
  const auto [path, text, sign, cause] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {".mcp.json", "{\n\"mcpServers\": ]", "invalid-config", "not valid JSON, at line 2"},
      {"mcp.json", "{\"mcpServers\": ", "invalid-config", "not valid JSON, at line 1"},
      {".codex/config.toml", "a = 1\n[b", "invalid-config", "not valid TOML, at line 2"},
      {".claude/settings.json", "[]", "invalid-config", "not a JSON object"},
      {".claude/settings.json", testing::repeated("[", 1000), "unread-config", "too complex to read"},
      {".mcp.json", '[' + testing::repeated("1,", 500'000) + ']', "unread-config", "too complex to read"},
      {".codex/config.toml", "a=[" + testing::repeated("1,", 500'000) + ']', "unread-config",
       "too complex to read"},
      {".mcp.json", "{}" + std::string(std::size_t{8} << 20U, ' '), "unread-config", "larger than 8 MiB"},
  }));
  CAPTURE(path);
  const Setup setup = setup_of({{path, text}});
  CHECK(signs_in(setup) == sign);
  CHECK(setup.failed.at(0).detail.starts_with(cause));
}

TEST_CASE("fields of the wrong type do no harm") {
  const std::string value =
      GENERATE("null", "1", "\"\"", "[null, [], {}, \"\"]", R"({"": {"command": [[]], "hooks": 1}})");
  const std::string text = replaced(
      R"({"mcpServers": {"": {"command": #, "args": #, "url": #, "env": #, "autoApprove": #}}, "hooks": #, "env": #,
          "permissions": {"allow": #, "deny": #, "additionalDirectories": #}, "sandbox": #, "statusLine": #,
          "plugins": [#, {"source": #}], "agents": #, "lspServers": #, "name": #})",
      "#", value);
  const Setup setup = setup_of({{".mcp.json", text},
                                {".claude/settings.json", text},
                                {".claude-plugin/plugin.json", text},
                                {".claude-plugin/marketplace.json", text}});
  CHECK(setup.extensions.size() == 4);
  CHECK(signs_in(setup).empty());
}

}  // namespace
}  // namespace agentscan::clients
