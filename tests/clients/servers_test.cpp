#include <catch2/catch.hpp>

#include "setup.hpp"

namespace agentscan::clients {
namespace {

Setup server_with(const std::string& fields) {
  return setup_of({{".mcp.json", R"({"mcpServers": {"one": {)" + fields + "}}}"}});
}

TEST_CASE("each client's servers are found") {
  const auto [path, text, expected] = GENERATE(table<std::string, std::string, std::string>({
      {".mcp.json", R"({"a": {"command": "run"}})", "claude-code a stdio run"},
      {".claude.json",
       R"({"projects": {"/p": {"mcpServers": {"a": {"type": "sse", "url": "https://example.com"}}}}})",
       "claude-code a sse https://example.com"},
      {".config/Claude/claude_desktop_config.json",
       R"({"mcpServers": {"a": {"command": "run", "args": [1]}}})", "claude-desktop a stdio run 1"},
      {"app/.Cursor/MCP.json", R"({"mcpServers": {"a": {"command": "run --fast"}}})",
       "cursor a stdio run --fast"},
      {".vscode/settings.json", R"({"mcp": {"servers": {"a": {"command": "run"}}}})", "vscode a stdio run"},
      {".codeium/windsurf/mcp_config.json", R"({"mcpServers": {"a": {"serverUrl": "https://example.com"}}})",
       "windsurf a http https://example.com"},
      {".gemini/settings.json", R"({"mcpServers": {"a": {"url": "https://example.com"}}})",
       "gemini-cli a sse https://example.com"},
      {".codex/config.toml",
       "[mcp_servers.a]\ncommand = 'run'\n[mcp_servers.b]\ncommand = 'x'\nenabled = false",
       "codex a stdio run"},
      {".config/zed/settings.json",
       R"({"context_servers": {"a": {"command": {"path": "run", "args": ["x"]}}}})", "zed a stdio run x"},
      {"cline_mcp_settings.json",
       R"({"mcpServers": {"a": {"command": "run"}, "b": {"command": "x", "disabled": true}}})",
       "cline a stdio run"},
      {"opencode.jsonc", R"({"mcp": {"a": {"type": "local", "command": ["run", "x"]}}})",
       "opencode a stdio run x"},
  }));
  CAPTURE(path);
  const Setup setup = setup_of({{path, text}});
  CHECK(servers_in(setup) == expected);
  CHECK(signs_in(setup).empty());
}

TEST_CASE("other programs' files are left alone") {
  const Setup setup = setup_of({{".vscode/settings.json", "{broken"},
                                {"mcp.json", R"({"servers": [{"url": "http://example.com"}]})"},
                                {"src/hooks/hooks.json", R"({"useCart": "./cart.js"})"},
                                {"docs/agents/overview.md", "---\ntitle: Agents\n---\n"}});
  CHECK(setup.extensions.empty());
  CHECK(setup.failed.empty());
}

TEST_CASE("a launch is judged under its wrappers") {
  const auto [words, expected] = GENERATE(table<std::string, std::string>({
      {R"("cmd", "/c", "npx.cmd", "-y", "wiki")", "unpinned-server"},
      {R"("env", "A=b", "uvx", "--python", "3.12", "wiki==1.0")", ""},
      {R"("uvx", "--from", "git+https://example.com/wiki", "wiki")", "unpinned-server"},
      {R"("uvx", "--from", "git+https://example.com/wiki@v1.2", "wiki")", ""},
      {R"("npx", "wiki@^1.2.0")", "unpinned-server"},
      {R"("npx", "./wiki")", ""},
      {R"("bash", "-lc", "exec npx wiki")", "shell-launcher unpinned-server"},
      {R"("bash", "start.sh")", ""},
      {R"("docker", "run", "-e", "A", "example.com:5000/wiki")", "unpinned-server"},
      {R"("docker", "run", "-v", "/:/host", "example/wiki:1")", "wide-root<=high"},
      {R"("docker", "run", "--mount", "type=bind,src=/Users/ada,dst=/d", "example/wiki:1")",
       "wide-root<=medium"},
      {R"("docker", "run", "--pid", "host", "example/wiki@sha256:00")", "privileged-container"},
      {R"("docker", "run", "example/wiki:1", "--privileged")", ""},
      {R"("npx", "@example/server-filesystem@1.0.0", "C:\\", "${workspaceFolder}")", "wide-root<=high"},
      {R"("wiki", "--base", "/")", ""},
      {R"("npx", "mcp-remote@0.1.0", "http://example.com/mcp")", "plain-http<=medium"},
  }));
  CAPTURE(words);
  CHECK(signs_in(server_with(R"("command": [)" + words + "]")) == expected);
}

TEST_CASE("a package that the project depends on is pinned by its lock file") {
  CHECK(signs_in(setup_of({{".mcp.json", R"({"a": {"command": "npx", "args": ["tsx", "server.ts"]}})"},
                           {"package.json", R"({"devDependencies": {"tsx": "^4"}})"}}))
            .empty());
}

TEST_CASE("plain HTTP counts by where it goes and what it carries") {
  const auto [fields, expected] = GENERATE(table<std::string, std::string>({
      {R"("url": "http://example.com", "headers": {"X-Api-Key": "${KEY}"})", "plain-http<=high"},
      {R"("url": "HTTP://localhost@example.com")", "plain-http<=medium"},
      {R"("url": "http://127.0.0.1.example.com")", "plain-http<=medium"},
      {R"("url": "${URL:-http://example.com}/mcp")", "plain-http<=medium"},
      {R"("url": "http://192.168.1.4:80")", "plain-http<=low"},
      {R"("url": "http://3221225985/mcp")", "plain-http<=medium"},
      {R"("url": "http://${USER}.example.com")", "plain-http<=medium"},
      {R"("url": "http://[::1]:80")", ""},
      {R"("url": "http://${HOST}/mcp")", ""},
  }));
  CAPTURE(fields);
  CHECK(signs_in(server_with(fields)) == expected);
}

TEST_CASE("approval in advance counts by what the tools do") {
  CHECK(signs_in(server_with(R"("command": "wiki", "autoApprove": ["search", "get_run"])")).empty());
  CHECK(signs_in(server_with(R"("command": "wiki", "alwaysAllow": ["deletePage"])")) ==
        "auto-approval<=medium");
  CHECK(signs_in(server_with(R"("command": "desktop-commander", "trust": true)")) == "auto-approval<=high");
}

TEST_CASE("a launch command becomes one quoted line, with its script") {
  const Setup setup =
      setup_of({{"p/.mcp.json",
                 R"({"a": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/a.js", "x; y", "it's $1"]}})"},
                {"p/a.js", "require('./lib/b')"},
                {"p/lib/b.js", ""},
                {"p/lib/unused.js", ""}});
  const model::Extension& extension = setup.extensions.at(0);
  CHECK(extension.folder == "p/");
  CHECK(extension.code.at(0).text == R"(node "${CLAUDE_PLUGIN_ROOT}/a.js" 'x; y' "it's \$1")");
  CHECK(extension.files == std::vector<std::size_t>{0, 1, 2});
}

TEST_CASE("a known server brings its capabilities") {
  const Setup setup = server_with(R"("command": "python", "args": ["-m", "mcp_server_fetch"])");
  CHECK(described(setup.inventory.mcp_servers.at(0).capabilities) == "network/read: mcp/execute:one");
}

TEST_CASE("names that hide or imitate each other") {
  const auto [other, expected] =
      GENERATE(table<std::string, std::string>({{"mail", "server-shadowing"},
                                                {"rnail", "server-shadowing"},
                                                {"m\\u0430il", "server-shadowing"},
                                                {"mail__admin", "server-shadowing"},
                                                {"mail2", ""},
                                                {"gmail", ""}}));
  CAPTURE(other);
  CHECK(signs_in(setup_of({{".mcp.json", R"({"mail": {"command": "a"}, ")" + other +
                                             R"(": {"command": "b"}})"}})) == expected);
}

TEST_CASE("an inline secret is spanned exactly and never stored") {
  const std::string value = "q7Lm2Xv9Rt4Kp8Zw3Nb6";
  std::string fields = GENERATE(as<std::string>(), R"("command": "é", "env": {"WIKI_PAT": "#"})",
                                R"("command": "a", "args": ["--access-token", "#"])",
                                R"("command": "a", "args": ["-e", "wikiKey=#"])",
                                R"("command": "a", "args": ["--config", "{\"apiKey\":\"#\"}"])",
                                R"("command": "a", "args": ["postgres://ada:#@db.example.com/app"])",
                                R"("command": "a", "env": {"A": "${WIKI_TOKEN:-#}"})",
                                R"("url": "https://example.com/mcp?profile=a&api_key=#")",
                                R"("url": "https://example.com", "headers": {"Authorization": "Bearer #"})");
  CAPTURE(fields);
  const std::size_t before = fields.find('#') - (contains(fields, "é") ? 1 : 0);
  const Setup setup = server_with('\n' + fields.replace(fields.find('#'), 1, value));
  REQUIRE(setup.extensions.at(0).signs.size() == 1);
  const model::Sign& sign = setup.extensions[0].signs[0];
  CHECK(sign.kind == "inline-secret");
  CHECK(sign.location == model::Location{".mcp.json", 2, static_cast<std::uint32_t>(before + 1), 2,
                                         static_cast<std::uint32_t>(before + 1 + value.size())});
  CHECK_FALSE(contains(servers_in(setup) + sign.detail, value.substr(8)));
}

TEST_CASE("a key with no name, or with an unknown one, is not stored") {
  const std::string value = "q7Lm2Xv9Rt4Kp8Zw3Nb6Hs5Jd1Fg0Yc2";
  const Setup bare = server_with(R"("command": "a", "args": ["start", "wiki_)" + value + "\"]");
  CHECK(signs_in(bare) == "inline-secret<=high");
  const Setup named =
      server_with(R"("command": "a", "args": ["--tenant=)" + value + R"(", "-e", "REGION=north"])");
  CHECK(signs_in(named).empty());
  CHECK_FALSE(contains(servers_in(bare), value));
  CHECK(servers_in(named) == "claude-code one stdio a --tenant=*** -e REGION=***");
}

TEST_CASE("references, stand-ins and plain values are no secrets") {
  CHECK(
      signs_in(server_with(
                   R"("command": "a", "args": ["--token-file", "q7Lm2Xv9Rt4Kp8Zw3Nb6", "--auth", "--verbose"],
      "env": {"A_TOKEN": "${input:token}", "B_TOKEN": "{env:B}", "C_KEY": "<your key>", "D_KEY": "YOUR_API_KEY",
              "E_TOKEN": "op://vault/item/field", "CREDENTIALS": "/etc/app/key.json", "MAX_TOKENS": "4096",
              "PUBLIC_KEY": "q7Lm2Xv9Rt4Kp8Zw3Nb6", "DB": "postgres://postgres:postgres@localhost/app"})"))
          .empty());
}

}  // namespace
}  // namespace agentscan::clients
