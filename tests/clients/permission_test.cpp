#include "agentscan/clients/permission.hpp"

#include <catch2/catch.hpp>

#include "agentscan/formats/yaml.hpp"
#include "setup.hpp"

namespace agentscan::clients {
namespace {

std::vector<Permission> permissions_in(const std::string& yaml) {
  return read_permissions(formats::read_yaml(yaml).value().root, "file");
}

Permission rule_of(const std::string& text) { return permissions_in("['" + text + "']").at(0); }

TEST_CASE("rules are split outside brackets") {
  const auto [yaml, expected] = GENERATE(table<std::string, std::string>({
      {"Read, Bash(git add, commit) Grep", "Read=;Bash=git add, commit;Grep=;"},
      {"[Read, 'Bash(*)']", "Read=;Bash=;"},
      {"'[\"Read\", Edit(src/**)]'", "Read=;Edit=src/**;"},
      {"['Bash(echo :) done)']", "Bash=echo :) done;"},
      {"[1, {a: b}, '', '[]']", ""},
  }));
  std::string found;
  for (const Permission& rule : permissions_in(yaml)) found += rule.tool + '=' + rule.scope + ';';
  CHECK(found == expected);
}

TEST_CASE("a runner with a wildcard allows any command") {
  for (const char* text : {"Bash", "*", "Bash(*)", "Bash(npx *)", "Bash(npx -y:*)", "Bash(python3.12 -c *)",
                           "Bash(/bin/sh:*)", "Bash(uv run:*)", "Bash(* --help)"}) {
    CAPTURE(text);
    CHECK(allows_any_command(rule_of(text), built_in_rules()));
  }
  for (const char* text : {"Read", "Bash(git *)", "Bash(npx tsc:*)", "Bash(python3 -m pytest *)", "Bash(env)",
                           "Bash(bash scripts/*)", "Edit(python *)"}) {
    CAPTURE(text);
    CHECK_FALSE(allows_any_command(rule_of(text), built_in_rules()));
  }
}

TEST_CASE("grants become capabilities") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"Bash(curl:*)", "shell/execute:curl * network/read:"},
      {"Edit(docs/**)", "filesystem/mutate:docs/**"},
      {"WebFetch(domain:example.com)", "network/read:example.com"},
      {"mcp__wiki__search", "mcp/execute:wiki"},
      {"TodoWrite", ""},
  }));
  CHECK(described(capabilities_of(rule_of(text), built_in_rules())) == expected);
}

}  // namespace
}  // namespace agentscan::clients
