#include <catch2/catch.hpp>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/signatures/signatures.hpp"
#include "made_up.hpp"
#include "support/program.hpp"
#include "support/sample_text.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::testing {
namespace {

std::string secrets_in(const std::string& text) {
  std::vector<std::string> details;
  for (const model::Sign& sign : signatures::find_secrets("a", text)) details.push_back(sign.detail);
  return join(details, "; ");
}

TEST_CASE("A token is named by its provider, and masked") {
  const auto [prefix, body, what] = GENERATE(table<std::string, std::string, std::string>({
      {"sk-ant-api03-", made_up(95), "an Anthropic key"},
      {"sk-proj-", made_up(156), "an OpenAI key"},
      {"sk-", made_up(32, kHex), "a model provider's key"},
      {"hf_", made_up(34), "a Hugging Face token"},
      {"ghp_", made_up(36), "a GitHub token"},
      {"glpat-", made_up(20), "a GitLab token"},
      {"AKIA", made_up(16, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"), "an AWS access key id"},
      {"aws_secret_access_key = ", made_up(40), "an AWS secret key"},
      {"AccountKey=", made_up(86), "an Azure storage key"},
      {"xoxb-", "5820417736-9027351184462-" + made_up(24), "a Slack token"},
      {"5820417736:AA", made_up(33), "a Telegram bot token"},
      {"sk_live_", made_up(24), "a live Stripe key"},
      {"npm_", made_up(36), "an npm token"},
      {"SEARCH_API_KEY=", made_up(40, kHex), "a key"},
      {"MAPS_API_KEY=AIza", made_up(35), "a Google API key"},
  }));
  const auto [before, after] = GENERATE(table<std::string, std::string>(
      {{"", ""}, {"use ", "."}, {R"("text\n)", R"(\n")"}, {"${KEY:-", "}"}, {"a%20", "&b"}}));
  const std::string text = before + prefix + body + after;
  CHECK(secrets_in(text) == what);
  CHECK_FALSE(contains(redact_secrets(text), body.substr(8, 6)));
}

TEST_CASE("Few random tokens are taken for placeholders") {
  int found = 0;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    found += static_cast<int>(!secrets_in("ghp_" + made_up(36, kBase62, seed)).empty());
    found += static_cast<int>(!secrets_in("sk-" + made_up(32, kHex, seed)).empty());
  }
  CHECK(found >= 990);
}

TEST_CASE("What only resembles a secret is left alone") {
  const std::string text =
      GENERATE(values<std::string>({"ghp_" + repeated("x", 36),
                                    "ghp_" + repeated("aB3dE9kQ2", 4),
                                    "ghp_" + made_up(20),
                                    "task-" + made_up(48),
                                    "sha256 = " + made_up(64, kHex),
                                    std::string("sk-") + "abc123def456ghi789jkl012mno345pqr678",
                                    std::string("sk-") + "Your-Own-Key-Goes-Here-4721-x9Qz7Lm2",
                                    "sk-learn-and-other-libraries-compared-2025",
                                    std::string("AKIA") + "IOSFODNN7EXAMPLE",
                                    "X-Amz-Credential=AKIA" + made_up(16, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"),
                                    "apiKey: 'AIza" + made_up(35) + "', authDomain: 'a.example.com'",
                                    "api_key = readTheKeyFromWhereverItIsKept2025Edition()",
                                    pem("\n...\n"),
                                    pem("\nMIIE" + made_up(60) + "\n"),
                                    pem("\n" + repeated("AbCd", 32) + "\n"),
                                    "postgres://app:Plum7Kettle41@localhost/shop",
                                    "amqp://app:Plum7Kettle41@queue:5672",
                                    "mysql://app:MyPassword1@db.example.com",
                                    "https://app:on%2F%2Fe@example.com",
                                    "mysql://app:${PW_2025}@db.example.com",
                                    "https://example.com:8443?mail=a1@example.com"}));
  CAPTURE(text);
  CHECK(secrets_in(text).empty());
}

TEST_CASE("A private key is found and masked however code spells its lines") {
  const std::string between = GENERATE("\n", "\\n", "\n      ", "\\n\" +\n  \"");
  const std::string text = "a\nkey = " + pem(key_lines(between)) + "\nlast";
  const auto signs = signatures::find_secrets("a", text);
  REQUIRE(signs.size() == 1);
  CHECK(signs[0].location.line == 2);
  CHECK_FALSE(contains(redact_secrets(text), made_up(8, kBase62, 57)));
  CHECK(redact_secrets(text).ends_with("\nlast"));
}

TEST_CASE("In a test a signing key is mild, and a provider's token is not") {
  const auto severity_of = [](const std::string& text) {
    return signatures::find_secrets("a", text, true).at(0).at_most;
  };
  CHECK(severity_of(pem(key_lines("\n"))) == model::Severity::Low);
  CHECK(severity_of("whsec_" + made_up(32)) == model::Severity::Low);
  CHECK(severity_of("ghp_" + made_up(36)) == model::Severity::Critical);
}

TEST_CASE("A key's header alone does not hide the rest of a file") {
  const std::string text = "if line == '-----BEGIN " + std::string("PRIVATE KEY-----':\n  read(line)\n");
  CHECK(redact_secrets(text) == text);
}

TEST_CASE("A URL's password is found once, as a token if it is one") {
  CHECK(secrets_in(repeated("redis://:Plum7Kettle41@db.example.com\n", 2)) == "a password in a URL");
  CHECK(secrets_in("https://git:ghp_" + made_up(36) + "@example.com/a") == "a GitHub token");
}

TEST_CASE("A long list of secrets is cut short, says so, and keeps the worst") {
  std::string text;
  for (std::uint64_t seed = 0; seed < 200; ++seed) text += "AIza" + made_up(35, kBase62, seed) + "\n";
  CHECK(
      secrets_in(text + "ghp_" + made_up(36)).ends_with("a GitHub token, and more secrets than are listed"));
}

TEST_CASE("Megabytes of prefixes hold no secret") {
  const std::string piece = GENERATE("sk-", "sk-1", "://a:", "API_KEY=", "-----BEGIN PRIVATE KEY", "eyJ.");
  const std::string text = repeated(piece, 200'000);
  CHECK(secrets_in(text).empty());
  CHECK(redact_secrets(text).size() == text.size());
}

TEST_CASE("No report holds a secret's value") {
  const std::string token = made_up(36);
  const std::string password = made_up(14, kBase62, 9);
  const std::string both = "ghp_" + token + " https://app:" + password + "@db.example.com";
  const TempFolder folder;
  folder.write("tree/notes.txt", both + "\n" + pem(key_lines("\\n")) + "\n");
  folder.write("tree/skill/SKILL.md",
               "---\nname: skill\ndescription: Calls " + both + "\n---\nUse " + both + "\n");
  folder.write("tree/server.py",
               "import os\nfrom mcp.server.fastmcp import FastMCP\nmcp = FastMCP('a')\n"
               "@mcp.tool()\ndef run(x: str):\n  '''Uses " +
                   both +
                   "'''\n"
                   "  os.system('fetch " +
                   both + " ' + x)\n  API_KEY = '" + password + "'\n  open(f'/srv/{API_KEY}.json')\n");
  folder.write("mine.yaml",
               "- {id: PART, description: d, severity: LOW, category: c, patterns: ['ghp_\\w{9}']}");
  const std::string format = GENERATE("text", "json", "sarif", "markdown");
  const Finished run =
      agentscan({"scan", folder / "tree", "--all", "-v", "-f", format, "--rules", folder / "mine.yaml"});
  CHECK(run.code == 1);
  for (const char* shown : {"secret/hardcoded", "a private key", "tool/shell-injection", "PART"})
    CHECK(contains(run.output, shown));
  for (const std::string& value : {token, password, made_up(64, kBase62, 50)})
    CHECK_FALSE(contains(run.output + run.errors, value.substr(0, 8)));
}

TEST_CASE("A password's value does not enter its fingerprint") {
  const auto report_on = [](std::uint64_t seed) {
    const TempFolder folder;
    folder.write("notes.txt", "postgres://app:" + made_up(16, kBase62, seed) + "@db.internal.acme.io/app\n");
    return agentscan({"scan", folder.path().string(), "-f", "json"}).output;
  };
  CHECK(contains(report_on(1), "secret/hardcoded"));
  CHECK(report_on(1) == report_on(2));
}

}  // namespace
}  // namespace agentscan::testing
