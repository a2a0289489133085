#include "agentscan/base/text.hpp"

#include <catch2/catch.hpp>

#include "agentscan/base/hash.hpp"
#include "agentscan/base/known_secrets.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/utf8.hpp"
#include "support/sample_text.hpp"

namespace agentscan {

using testing::repeated;
using testing::utf16_bytes;

TEST_CASE("Clean text is decoded unchanged") {
  for (const std::string text : {"", "a", "print('h\u00E9llo \u4E16\u754C \U0001F600')\n"}) {
    CHECK(decode_text(text) == text);
  }
}

TEST_CASE("A BOM is dropped and every line ending becomes a line feed") {
  CHECK(decode_text("\uFEFFa\r\nb\rc\n\r\n\r") == "a\nb\nc\n\n\n");
  CHECK(decode_text("\uFEFF\uFEFFa") == "a");
}

TEST_CASE("UTF-16 is read in both byte orders, with or without a BOM") {
  const bool is_big_endian = GENERATE(false, true);
  const std::u16string bom = GENERATE(u"", u"\uFEFF");
  CHECK(decode_text(utf16_bytes(bom + u"name = '\u4E00\U0001F600'\r\nx\r\n", is_big_endian)) ==
        "name = '\u4E00\U0001F600'\nx\n");
}

TEST_CASE("Broken UTF-16 is still decoded") {
  const std::u16string lone_surrogate = {0xFEFF, u'a', 0xD800, u'b'};
  CHECK(decode_text(utf16_bytes(lone_surrogate) + "c") == "a\uFFFDb");
}

TEST_CASE("A stray byte is read as Latin-1 and takes one column") {
  CHECK(decode_text("caf\xE9 \u4E16 \xE4\xB8") == "caf\u00E9 \u4E16 \u00E4\u00B8");
  // An overlong form and a surrogate.
  CHECK(decode_text("\xC0\xAF\xED\xA0\x80") == "\u00C0\u00AF\u00ED\u00A0\u0080");
  const std::string text = decode_text("one\r\n\xE9x");
  const Position position = LineIndex(text).position(static_cast<std::uint32_t>(text.find('x')));
  CHECK(position.line == 2);
  CHECK(position.column == 2);
}

TEST_CASE("A line that the text does not have is empty") {
  const LineIndex lines("a: [b");
  CHECK(lines.line(1) == "a: [b");
  CHECK(lines.line(2).empty());
}

TEST_CASE("Code points at the edge of each length survive a round trip") {
  for (const char32_t value : {0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF}) {
    std::string text;
    append_utf8(text, value);
    CHECK(static_cast<unsigned>(first_code_point(text).value) == static_cast<unsigned>(value));
    CHECK(first_code_point(text).bytes == text.size());
  }
}

TEST_CASE("SHA-256 gives the standard's example digest") {
  CHECK(sha256_hex("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

namespace {

void check_masks(const std::string& before, const std::string& secret, const std::string& after) {
  CHECK(redact_secrets(before + secret + after) == before + std::string(secret.size(), '*') + after);
}

TEST_CASE("Passwords on a command line and in a pair are masked") {
  for (const std::string_view line :
       {"tool --password Plum7tree go", "mysql -u root -pPlum7tree shop", "curl -s -u admin:Plum7tree $URL",
        "sshpass -p Plum7tree ssh shed", R"(get(url, auth=("admin", "Plum7tree")))"}) {
    CHECK_FALSE(contains(redact_secrets(line), "Plum7tree"));
  }
  CHECK(redact_secrets("mysql -p{password} shop") == "mysql -p{password} shop");
}

}  // namespace

TEST_CASE("Tokens of known shapes are masked wherever they stand") {
  const std::string body = repeated("aB3x", 9);
  for (const std::string prefix : {"sk-", "sk-ant-", "sk_live_", "ghp_", "glpat-", "AIza", "xoxb-", "hf_"}) {
    check_masks("call(", prefix + body, ")");
  }
  check_masks("id ", "AKIA" + repeated("Q7", 8), " x");
  check_masks("", "eyJ" + body + "." + body + "." + body, "");
  check_masks("\xFF ", "ghp_" + body, " \xFF");
}

TEST_CASE("A private key is masked and keeps its lines") {
  const std::string label = std::string("RSA PRIVATE") + " KEY-----";
  CHECK(redact_secrets("-----BEGIN " + label + "\nMIIE\n-----END " + label) ==
        "-----BEGIN " + label + "\n****\n-----END " + label);
  check_masks("-----BEGIN " + label, "MIIEow", "");
}

TEST_CASE("Values are masked by where they stand") {
  const std::string secret = repeated("plum42", 3);
  check_masks("connect('postgres://admin:", secret, "@db/app')");
  check_masks("connect('redis://:", "p@" + secret, "@db')");
  check_masks("get('https://api.test/v1?api_key=", secret, "&q=1')");
  check_masks("DB_PASSWORD = \"", secret, "\"");
  check_masks("api_key: str = '", secret, "'");
  check_masks("{ clientSecret: `", secret, "` }");
  check_masks(R"(headers["X-Api-Key"] = ")", secret, "\"");
  check_masks(R"({"Authorization": ")", "Bearer " + secret, "\"}");
  check_masks("curl -H 'Authorization: Bearer ", secret, "'");
  check_masks("os.getenv('SERVICE_TOKEN', '", secret, "')");
  check_masks("process.env.SERVICE_TOKEN || '", secret, "'");
  check_masks("run('mysql --password=", secret, " app')");
}

TEST_CASE("Values are masked in defaults, URLs, connection strings and short options") {
  const std::string secret = repeated("plum42", 3);
  check_masks("echo ${API_KEY:-", secret, "}");
  check_masks("git clone https://", secret, "@example.com/a");
  check_masks("git clone https://", secret, ":@example.com/a");
  check_masks("https://example.com?sig=", secret, "&a=1");
  check_masks("https://example.com?X-Amz-Signature=", secret, "");
  check_masks("Server=db;Pwd=", secret, ";Port=1");
  check_masks("host=db password=", secret, " port=1");
  check_masks("postgres://u:", "p@s/s#" + secret, "@db.example.com/x");
  check_masks("postgres://u:", "p/" + secret, "@db/x");
  check_masks("Bash(docker login -u a -p ", secret, ")");
  check_masks("Bash(redis-cli -a ", secret, " *)");
  check_masks(R"(["redis-cli", "-h", "db", "-a", ")", secret, "\"]");
  check_masks("sqlcmd -S db -P '", "a " + secret, "'");
  CHECK_FALSE(contains(redact_secrets("'redis-cli -a plum42', 'redis-cli -a plum43'"), "plum"));
}

TEST_CASE("What only stands near such a place is kept") {
  const std::string line =
      GENERATE("${MAX_TOKENS:-4096}", "${SSH_KEY:-~/.ssh/id_rsa}", "ssh://git@example.com/a",
               "docker run -p 8080:80 image", "docker login --password-stdin example.com",
               "docker run mongo --name db", "Server=db;Pwd={password}", "redis-cli -a $PASSWORD");
  CHECK(redact_secrets(line) == line);
}

TEST_CASE("A known secret is masked in any case and when cut short, but a word or a path is not") {
  const KnownSecrets known({"Plum7tree", "Plum7trees", "postgres", "~/.ssh/id_ed25519"});
  CHECK(known.masked("plum7tree.example.com/PLUM7TREET") == "*********.example.com/*********T");
  CHECK(known.masked("a/Plum7tr... Plum7tr") == "a/*******... Plum7tr");
  CHECK(known.masked("postgres ~/.ssh/id_ed25519") == "postgres ~/.ssh/id_ed25519");
}

TEST_CASE("Settings without quotes are masked") {
  for (const std::string before : {"DB_PASSWORD=", "export OPENAI_KEY=", "  password: ", "  - API_TOKEN=",
                                   "client_secret = ", "spring.datasource.password=", "# token: ",
                                   "//registry.example.com/:_authToken=", "secret: >-\n  "}) {
    check_masks("first: line\n" + before, "swordfish", "\nlast: line");
    check_masks(before, "Plum!7#tree", " # the old one");
  }
  check_masks("run -e DB_PASS=", "my_old_one", " image");
}

TEST_CASE("A mask is as many columns wide as the secret") {
  CHECK(redact_secrets("password = 'p\u00E4\u4E16\U0001F600s'") == "password = '*****'");
}

TEST_CASE("Code that only talks about secrets is kept") {
  const std::string line =
      GENERATE("token = os.environ['GITHUB_TOKEN']", R"(headers = {"Authorization": f"Bearer {token}"})",
               "url = `https://${user}:${password}@host`", "token_url = 'https://login.test/oauth'",
               "tokenizer = 'cl100k_base'", "api_key = 'OPENAI_API_KEY'", "key = 'settings.json'",
               "fetch('http://localhost:8080/a@b')", "task-runner-for-all-of-the-things-2", "max_tokens=4096",
               "token: 'The token that the service gave you'", "Basic internationalization support",
               "token = args.token", "password = read_password()", "  api_key=api_key,", "  password: string",
               "TOKEN=$(cat file)", "token: ${{ secrets.TOKEN }}", "  token: AccessToken", "PASSWORD=$1");
  CHECK(redact_secrets(line) == line);
}

TEST_CASE("a secret is masked where its name, sign and value stand on lines of their own") {
  const std::string value = "hq7Lw2Zp9Xc4Vb8N";
  const std::string masked = redact_secrets("title = 'a'\n\nconst password\n\n  =\n\n  '" + value + "';\n");
  CHECK_FALSE(contains(masked, value));
  CHECK(masked.starts_with("title = 'a'"));
}

TEST_CASE("only the letters A to Z are lowered, at any place in a text") {
  for (int byte = 0; byte < 256; ++byte) {
    const int lower = byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
    CHECK(to_lower(std::string(19, static_cast<char>(byte))) == std::string(19, static_cast<char>(lower)));
  }
}

}  // namespace agentscan
