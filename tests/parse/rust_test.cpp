#include <catch2/catch.hpp>

#include "lower.hpp"

namespace agentscan::parse::testing {

namespace {

std::string in_rust_function(const std::string& body) { return "fn f() { " + body + " }"; }
std::string rust(const std::string& body) { return printed(in_rust_function(body), Language::Rust); }

}  // namespace

TEST_CASE("Rust format macros keep their constant parts") {
  CHECK_THAT(rust(R"(g(format!("ls {a} {}", b));)"), Catch::Contains("'ls ' ?a ' ' ?b"));
  CHECK_THAT(rust(R"(g(json!({"k": format!("ls {a}")}));)"), Catch::Contains("'ls ' ?a"));
}

TEST_CASE("Rust tests of single characters become a regex") {
  CHECK_THAT(rust("g(s.chars().all(|c| matches!(c, 'a'..='c') || c == '_'));"), Catch::Contains("^[_abc]*$"));
  CHECK_THAT(rust("g(s.contains([';', '&']));"), Catch::Contains("[&;]"));
}

TEST_CASE("Rust doc comments are found above attributes of several lines") {
  const ir::Module module = lower("/// Adds.\n#[tool(\n  name = \"a\"\n)]\nfn f() {}", Language::Rust);
  CHECK(function_named(module, "f").doc == "Adds.");
}

TEST_CASE("Rust functions survive a syntax error in another") {
  const ir::Module module = lower("fn a() { let = ; x.( }\nfn b() { g() }", Language::Rust);
  CHECK(!module.syntax_errors.empty());
  CHECK(function_named(module, "b").body != ir::kNone);
}

TEST_CASE("Deep, long and broken Rust is lowered or refused") {
  constexpr std::size_t kMany = 20000;
  const auto nested = [](const std::string& open, const std::string& close) {
    return repeat(open, kMany) + "x" + repeat(close, kMany);
  };
  for (const std::string& body :
       {nested("(", ")"), nested("{", "}"), nested("|| ", ""), nested("", ".map(f)?"), nested("", ".clone()"),
        nested("", ".chars().all(f)"), nested("m!(", ")"), nested("format!(\"{}\", ", ")"),
        nested("mod m {", "}"), "json!(" + nested("{\"a\": f(", ")}") + ")",
        "matches!(x, " + nested("Some(", ")") + ")", "let " + nested("Some(", ")") + " = y;",
        "let x: " + nested("Into<", ">") + ";", "s.chars().all(|c| " + nested("", " || c == 'a'") + ")",
        repeat("let a = a.b();", kMany),
        std::string("impl T for S { type A = Self::A; fn g(a: Self::A) {} }"),
        std::string(
            "format!(); matches!(,); write!(); m!(a = , : , ::); x.map(); s.chars().map(); lazy_static!")}) {
    const Result<ir::Module> module = try_lower(in_rust_function(body), Language::Rust);
    CHECK((module || module.error().message.starts_with("parser")));
  }
}

}  // namespace agentscan::parse::testing
