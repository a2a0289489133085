#include <catch2/catch.hpp>

#include "lower.hpp"

namespace agentscan::parse::testing {

namespace {

std::string cs(const std::string& text) { return printed(text, Language::CSharp); }

}  // namespace

TEST_CASE("C# sugar lowers to what it stands for") {
  CHECK(cs("await Load(a).ConfigureAwait(false);") == cs("await Load(a);"));
  CHECK(cs("Use(nameof(a.Name));") == cs(R"(Use("Name");)"));
  CHECK(cs(R"(Use(@"a""\d");)") == cs(R"(Use("a\"\\d");)"));
  CHECK(cs("Use(string.Empty);") == cs(R"(Use("");)"));
  CHECK(cs("Use(a?.B!);") == cs("Use(a.B);"));
}

TEST_CASE("A bare C# new takes its type from where it stands") {
  CHECK(cs("Job job = new(1);") == cs("Job job = new Job(1);"));
  CHECK(cs("List<Job> jobs = [new(1)];") == cs("List<Job> jobs = [new Job(1)];"));
  CHECK(cs("async Task<Job> F() { return new(1); }") == cs("async Task<Job> F() { return new Job(1); }"));
  CHECK(cs("Job F() { a = new(1); }") != cs("Job F() { a = new Job(1); }"));
}

TEST_CASE("A C# params parameter takes the rest") {
  const ir::Module module = lower("class A { void Run(int a, params string[] rest) {} }", Language::CSharp);
  const std::vector<ir::Parameter>& parameters = function_named(module, "Run").parameters;
  REQUIRE(parameters.size() == 2);
  CHECK(parameters.back().kind == ir::ParameterKind::Rest);
}

TEST_CASE("C# that the grammar rejects is mended") {
  CHECK(cs(R"(Use($"");)") == cs(R"(Use("");)"));
  CHECK(cs("#region A\nUse();\n#endregion") == cs("Use();"));
  CHECK_THAT(cs("void F() { required = 1; required.Use(); }"), Catch::Contains("required"));
}

TEST_CASE("C# after a syntax error is kept") {
  const ir::Module module =
      lower("class A { void Bad() { x = ; } void Good() { Run(); } }", Language::CSharp);
  CHECK_FALSE(module.syntax_errors.empty());
  CHECK_FALSE(function_named(module, "Good").is_abstract);
}

TEST_CASE("Every start of a C# file lowers") {
  const std::string text = R"(using static A.B; namespace N; [T] record R(int A) : S(A) {
    [GeneratedRegex(@"a""")] partial Regex P(); string Q { set {} get => $"{A}"; }
    bool F(out int a, params int[] b) => G(out var c, d: out _) && c is { E: "e" or not null } f
      && (f with { A = 1 }) switch { > 1 => new Uri(b[1..], c), _ => new() { [1] = new { a } } }; })";
  for (std::size_t length = 0; length <= text.size(); ++length)
    CHECK(try_lower(text.substr(0, length), Language::CSharp));
}

TEST_CASE("Hostile C# is lowered or refused") {
  constexpr std::size_t kTimes = 20000;
  const std::string text = GENERATE_COPY(
      "x = " + repeat("(", kTimes) + "1" + repeat(")", kTimes) + ";", "x = a" + repeat("?.B()", kTimes) + ";",
      "x = a" + repeat(" + a", kTimes) + ";", "x = a is 1" + repeat(" or 1", kTimes) + ";",
      "x = " + repeat("new A { B = ", kTimes) + "1" + repeat(" }", kTimes) + ";",
      "x = a is " + repeat("{ B: ", kTimes) + "1" + repeat(" }", kTimes) + ";",
      repeat("class A { ", kTimes) + repeat("}", kTimes), repeat("if (a) b(); else ", kTimes) + "c();");
  if (try_lower(text, Language::CSharp)) lower(text, Language::CSharp);
}

}  // namespace agentscan::parse::testing
