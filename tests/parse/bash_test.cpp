#include <catch2/catch.hpp>

#include "lower.hpp"

namespace agentscan::parse::testing {
namespace {

std::string bash(const std::string& text) { return printed(text, Language::Bash); }

}  // namespace

TEST_CASE("Bash: quotes and escapes are taken off a word") {
  CHECK_THAT(bash(R"(c\u'r'"l" $'\x2ds')"), Catch::Contains("(call ?run 'curl' '-s'"));
}

TEST_CASE("Bash: a command is given what the one before it prints") {
  CHECK_THAT(bash("first | second"), Catch::Contains("piped"));
  CHECK_THAT(bash("first; second"), !Catch::Contains("piped"));
}

TEST_CASE("Bash: redirects read and write files") {
  CHECK_THAT(bash("sort <in"), Catch::Contains("(call ?read 'in')"));
  CHECK_THAT(bash("sort >>out"), Catch::Contains("(call ?write 'out'"));
  CHECK_THAT(bash("sort 2>log"), !Catch::Contains("?write"));
}

TEST_CASE("Bash: a here-document is expanded unless its name is quoted") {
  CHECK_THAT(bash("cat <<END\n$(inner)\nEND\n"), Catch::Contains("(call ?run 'inner'"));
  CHECK_THAT(bash("cat <<'END'\n$(inner)\nEND\n"), !Catch::Contains("(call ?run 'inner'"));
}

TEST_CASE("Bash: the lines after a long pipeline are commands of their own") {
  const std::string lowered = bash("a | b | c # note\nd\ne >f\n");
  for (const char* program : {"c", "d", "e"})
    CHECK_THAT(lowered, Catch::Contains(std::string("(call ?run '") + program + "' ("));
}

TEST_CASE("Bash: deep and long scripts lower") {
  CHECK(lower("a" + repeat(" && a", 5000), Language::Bash).syntax_errors.empty());
  const auto nested = try_lower(repeat("$(", 3000) + "a" + repeat(")", 3000), Language::Bash);
  CHECK((!nested || !nested->syntax_errors.empty()));
}

TEST_CASE("Bash: a script that stops anywhere still lowers") {
  const std::string script = R"sh(f() { local a="${1:-x}" b=(1 2); case $a in x) echo "${b[@]}" ;; esac; }
while read -r line; do if [[ $(g) ]]; then f <(h) 2>&1; else cat <<END | sh; fi
$line
END
done <"$file"
)sh";
  for (std::size_t length = 0; length <= script.size(); ++length)
    CHECK_FALSE(lower(script.substr(0, length), Language::Bash).functions.empty());
}

}  // namespace agentscan::parse::testing
