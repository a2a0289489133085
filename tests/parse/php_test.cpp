#include <catch2/catch.hpp>

#include "lower.hpp"

namespace agentscan::parse::testing {
namespace {

std::string php(const std::string& text) { return printed("<?php " + text, Language::Php); }

}  // namespace

TEST_CASE("PHP patterns lose their delimiters") {
  CHECK(php("f('/^a$/m', '/usr/bin/', '#[a]#i');") ==
        "(call ?f (regex :multiline '^a$') '/usr/bin/' (regex '[a]'))");
  CHECK(php("preg_match('{a}', $b);") == "(call ?preg_match (regex 'a') ?$b)");
}

TEST_CASE("PHP comparisons of positions are tests") {
  CHECK(php("0 === strpos($a, 'b');") == php("str_starts_with($a, 'b');"));
  CHECK(php("strpos($a, 'b') === false;") == php("!str_contains($a, 'b');"));
  CHECK(php("substr($a, 0, 1) !== '-';") == php("!str_starts_with($a, '-');"));
}

TEST_CASE("PHP heredocs keep their line breaks") { CHECK(php("f(<<<X\na\nb\nX);") == R"((call ?f 'a\nb'))"); }

TEST_CASE("PHP heredocs have the escapes of other strings") {
  CHECK(php("f(<<<X\na\\x41\\u{42}\\103\\$\\n\nX);") == R"((call ?f 'aABC$\n'))");
}

TEST_CASE("A PHP class may name itself") {
  const ir::Module module = lower(
      "<?php class A { const B = self::C; function f(): static { return new self(); } }", Language::Php);
  CHECK(module.syntax_errors.empty());
}

TEST_CASE("PHP after a syntax error is still lowered") {
  const ir::Module module = lower("<?php function a() { $b = ; } function c($d) {}", Language::Php);
  CHECK_FALSE(module.syntax_errors.empty());
  CHECK(function_named(module, "c").parameters.size() == 1);
}

TEST_CASE("Hostile PHP neither crashes nor hangs") {
  constexpr std::size_t kMany = 20'000;
  for (const std::string& text :
       {repeat("(", kMany) + "1" + repeat(")", kMany), repeat("[", kMany) + repeat("]", kMany),
        "$a" + repeat("->b()", kMany), "$a" + repeat(" . $b", kMany), repeat("fn() => ", kMany) + "1",
        repeat("str_replace(['a', 'b'], '', ", kMany) + "$a" + repeat(")", kMany),
        repeat("parse_url(", kMany) + "$a" + repeat(")", kMany), "[" + repeat(",", kMany) + "$a] = $b",
        repeat("if ($a) {", kMany) + repeat("}", kMany)}) {
    CHECK_NOTHROW(try_lower("<?php " + text + ";", Language::Php));
  }
}

}  // namespace agentscan::parse::testing
