#include <algorithm>
#include <catch2/catch.hpp>

#include "agentscan/base/parallel.hpp"
#include "agentscan/ir/print.hpp"
#include "agentscan/parse/parse.hpp"
#include "lower.hpp"

namespace agentscan::parse::testing {

namespace {

std::string refusal(const std::string& text, Language language) {
  const Result<ir::Module> module = try_lower(text, language);
  return module ? "accepted" : module.error().message;
}

}  // namespace

TEST_CASE("Text over the size limit is refused") {
  CHECK_THAT(refusal(repeat(" ", (4U << 20U) + 1), Language::JavaScript),
             Catch::StartsWith("parser size limit"));
}

TEST_CASE("A long run of comments in a Python block trips the read limit") {
  CHECK_THAT(refusal("def f():\n  a\n" + repeat("  #\n", 24000) + "  b\n", Language::Python),
             Catch::StartsWith("parser read limit"));
  CHECK(py("def f():\n  a\n" + repeat("  # An ordinary comment.\n", 100) + "  b\n") ==
        "(= f (function f () ?a ?b))");
}

TEST_CASE("Endless ambiguity in TypeScript trips the memory limit, and the next file is unharmed") {
  std::string refused;
  std::string next;
  parallel_for(1, 1, [&](std::size_t /*index*/) {
    const Result<ir::Module> hostile = parse_module(repeat("a<", 100000), Language::TypeScript);
    if (!hostile) refused = hostile.error().message;
    next = ir::print(parse_module("f()", Language::TypeScript).value());
  });
  CHECK_THAT(refused, Catch::StartsWith("parser memory limit"));
  CHECK(next == "(call ?f)");
}

TEST_CASE("More indent levels than the Python scanner can save do not overrun its buffer") {
  std::string text;
  for (std::size_t level = 0; level < 520; ++level) text += repeat(" ", level) + "if a:\n";
  CHECK_FALSE(lower(text + repeat(" ", 520) + "f('text')\n", Language::Python).syntax_errors.empty());
}

TEST_CASE("Deep nesting is cut off and recorded, and later code is kept") {
  const auto [head, open, middle, close, language] =
      GENERATE(table<std::string, std::string, std::string, std::string, Language>({
          {"", "[", "", "]", Language::Python},
          {"", "f(a=", "1", ")", Language::Python},
          {"", "lambda: ", "1", "", Language::Python},
          {"", "", "a", ".b()", Language::Python},
          {"", "a = ", "1", "", Language::Python},
          {"a: ", "b[", "c", "]", Language::Python},
          {"[a for a in b", " if c", "]", "", Language::Python},
          {"if a: b", "\nelif c: d", "", "", Language::Python},
          {"match a:\n  case ", "[", "b", "]", Language::Python},
          {"", "{", "", "}", Language::JavaScript},
          {"a = ", "{b:", "1", "}", Language::JavaScript},
          {"", "function f() {", "", "}", Language::JavaScript},
          {"", "a => ", "1", "", Language::JavaScript},
          {"", "class A { m() {", "", "} }", Language::JavaScript},
          {"", "if (a) b; else ", "c", "", Language::JavaScript},
          {"", "`${", "a", "}`", Language::JavaScript},
          {"", "<a>", "", "</a>", Language::JavaScript},
          {"let ", "[", "a", "]", Language::JavaScript},
          {"type A = ", "{b:", "C", "}", Language::TypeScript},
          {"", "namespace A {", "", "}", Language::TypeScript},
      }));
  INFO(head << open << middle << close);
  const std::string end = head.starts_with("match") ? ": pass\nlast()" : "\nlast()";
  const ir::Module module = lower(head + repeat(open, 2000) + middle + repeat(close, 2000) + end, language);
  CHECK_FALSE(module.syntax_errors.empty());
  CHECK_THAT(ir::print(module), Catch::Contains("(call ?last)"));
}

TEST_CASE("Deep nesting in an attribute is cut off too") {
  const std::string attribute = "#[B(match ($c) {" + repeat("1 => 2, ", 2000) + "})] ";
  const std::string declaration = GENERATE("class A {}", "function f() {}");
  CHECK_FALSE(lower("<?php " + attribute + declaration, Language::Php).syntax_errors.empty());
}

TEST_CASE("Nesting of 100,000 levels does not overflow the stack") {
  const Language language = GENERATE(Language::Python, Language::JavaScript);
  CHECK_FALSE(
      lower("a = " + repeat("(  ", 100000) + "1" + repeat("  )", 100000), language).syntax_errors.empty());
}

TEST_CASE("A long chain of one operator loses nothing") {
  const auto [head, link, language] = GENERATE(table<std::string, std::string, Language>({
      {"a = term", " + term", Language::Python},
      {"a: term", " | term", Language::Python},
      {"a = term", " || term", Language::JavaScript},
      {"type A = term", " | term", Language::TypeScript},
  }));
  const ir::Module module = lower(head + repeat(link, 4999), language);
  CHECK(module.syntax_errors.empty());
  CHECK(std::ranges::count_if(module.nodes,
                              [&](const ir::Node& node) { return text_of(module, node) == "term"; }) == 5000);
}

TEST_CASE("Nested updates do not double in size at each level") {
  CHECK(js(repeat("a[", 40) + "0" + repeat("]++", 40)).size() < 4000);
}

TEST_CASE("Threads give the same module") {
  const std::string text = repeat("export function f(a: A) { return g(`${a}`) }\n", 200);
  std::vector<std::string> results(8);
  parallel_for(results.size(), 4, [&](std::size_t index) {
    results[index] = ir::print(parse_module(text, Language::TypeScript).value());
  });
  CHECK(results == std::vector(results.size(), ts(text)));
}

}  // namespace agentscan::parse::testing
