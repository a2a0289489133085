#include <catch2/catch.hpp>

#include "lower.hpp"

namespace agentscan::parse::testing {

namespace {

std::string in_java_method(const std::string& body) { return "class A { void f() { " + body + " } }"; }
std::string java(const std::string& body) { return printed(in_java_method(body), Language::Java); }

}  // namespace

TEST_CASE("Java's matcher calls become calls on the pattern") {
  CHECK(java("p.matcher(x).find();") == java("p.find(x);"));
  CHECK(java("var m = p.matcher(x); m.matches();") == java("var m = p.matcher(x); p.matches(x);"));
}

TEST_CASE("A Java command is split into words unless it is an array") {
  CHECK_THAT(java("Runtime.getRuntime().exec(line);"), Catch::Contains("split"));
  CHECK_THAT(java("String[] line = g(); Runtime.getRuntime().exec(line);"), !Catch::Contains("split"));
}

TEST_CASE("Java's ways to join texts are one call") {
  CHECK(java("s.collect(Collectors.joining(\",\"));") == java("String.join(\",\", s);"));
  CHECK(java("String.join(\",\", a, b);") == java("String.join(\",\", new String[] {a, b});"));
}

TEST_CASE("A Java method after a syntax error is kept") {
  const ir::Module module = lower("class A { void f() { int = ; } void g() {} }", Language::Java);
  CHECK(!module.syntax_errors.empty());
  CHECK(function_named(module, "g").owner == 0);
}

TEST_CASE("Java's idioms with missing arguments keep the contract") {
  lower(in_java_method("Map.of(a); s.noneMatch(); s.collect(); Runtime.getRuntime().exec(); "
                       "p.matcher().replaceAll(); Arrays.asList();"),
        Language::Java);
}

TEST_CASE("Deep and long Java is lowered or refused") {
  constexpr std::size_t kCount = 20000;
  const std::string body =
      GENERATE_COPY("x = " + repeat("(", kCount) + "1" + repeat(")", kCount) + ";",
                    "a" + repeat(".toString()", kCount) + ";",
                    "x = " + repeat("Map.of(k, ", kCount) + "1" + repeat(")", kCount) + ";",
                    "x = a" + repeat(" + a", kCount) + ";", "x = " + repeat("a -> ", kCount) + "1;",
                    repeat("if (a) b(); else ", kCount) + ";",
                    repeat("switch (a) { default: ", kCount) + repeat("}", kCount),
                    repeat("class B { ", kCount) + repeat("}", kCount));
  if (try_lower(in_java_method(body), Language::Java)) lower(in_java_method(body), Language::Java);
}

}  // namespace agentscan::parse::testing
