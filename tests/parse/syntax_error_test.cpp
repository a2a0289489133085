#include <catch2/catch.hpp>

#include "agentscan/ir/print.hpp"
#include "lower.hpp"

namespace agentscan::parse::testing {

TEST_CASE("Valid code that the grammars reject is mended") {
  CHECK(ts("f<typeof import('x')>(); g()") == "(call ?f) (call ?g)");
  CHECK(ts("let a: import('x').Y<string> = b") == "(= a ?b)");
  CHECK(ts("export type * as n from 'y'") == "(export n (import 'y'))");
  CHECK(ts("export {a} from 'x' with {type: 'json'}") == "(export a (. (import 'x') a))");
  CHECK(ts("export import a = require('x')") == "(alias a (import 'x'))");
  CHECK(ts("interface A<in T, out U> { a: T }") == "(= A (interface A (field a :type ?T)))");
  CHECK(ts("class A { static accessor a = 1 }") == "(= A (class A (field a :value 1)))");
  CHECK(ts("interface A {\n  a: T;\n  abstract?: T;\n}") ==
        "(= A (interface A (field a :type ?T) (field abstract :type ?T)))");
  CHECK(ts("for (using a of b) a") == "(for a ?b (block a) _)");
  CHECK(ts("db.$queryRaw<{id: number}[]>`select ${a}`") ==
        "(call :tagged (. ?db $queryRaw) (template 'select ' ?a))");
  CHECK(tsx(R"(<a href="?a=1&b=2">R&D & {b && c}</a>)") == "(unknown (and ?b ?c))");
  CHECK(js("const f = () => {\n}\n\n[a, ...b].map(f)") ==
        "(= f (function f ())) (call (. (list ?a (* ?b)) map) f)");
  CHECK(py("def f[T = int](a=1): pass") == "(= f (function f ((a :default 1))))");
  CHECK(py("a = *[1], 2") == "(= a (list (* (list 1)) 2))");
}

TEST_CASE("Calls that TypeScript's grammar misreads are put right") {
  CHECK(ts("!await f<T>(a)") == "(not (call :awaited ?f ?a))");
  CHECK(ts("a || await f<T>(b)") == "(or ?a (call :awaited ?f ?b))");
  CHECK(ts("await a.f<\n  typeof import('x')\n>('x', b)") == "(call :awaited (. ?a f) 'x' ?b)");
  CHECK(ts("sql<Row>`select ${a}`") == "(call :tagged ?sql (template 'select ' ?a))");
}

TEST_CASE("An empty file is an empty module") {
  CHECK(py("").empty());
  CHECK(ts("// nothing\n").empty());
}

TEST_CASE("A syntax error is recorded, and the code around it is kept") {
  const ir::Module python =
      lower("def a(:\n  return 1\nclass C:\n  def m(self) x:\n    run()\n", Language::Python);
  REQUIRE(python.syntax_errors.size() == 2);
  CHECK(source_of(python, python.syntax_errors[1]) == "x");
  CHECK_THAT(ir::print(python), Catch::Contains("(function m (self) (call ?run))"));

  const ir::Module script =
      lower("<<<<<<< HEAD\nconst a = 1\n=======\n>>>>>>> b\nexport function g() {}", Language::JavaScript);
  CHECK_FALSE(script.syntax_errors.empty());
  CHECK_THAT(ir::print(script), Catch::Contains("(export g g)"));
}

TEST_CASE("Statements inside an error are lowered") {
  const ir::Module module =
      lower("try {\n  const a = run(b);\n  if (a) {\n    go(a);\n    const c = [", Language::TypeScript);
  CHECK_FALSE(module.syntax_errors.empty());
  CHECK_THAT(ir::print(module), Catch::Contains("(= a (call ?run ?b))") && Catch::Contains("(call ?go a)"));
}

TEST_CASE("A return outside any function does not hide what follows") {
  CHECK(py("return\nf()") == "(if (unknown) (block (return _)) _) (call ?f)");
  CHECK(js("return; f()") == "(if (unknown) (return _) _) (call ?f)");
}

TEST_CASE("Only the first few errors are listed") {
  CHECK(lower(repeat("def f(:\n  pass\n", 100), Language::Python).syntax_errors.size() == 16);
}

TEST_CASE("A part that is missing or out of place keeps the contract, and its calls") {
  const auto [text, language] = GENERATE(table<std::string, Language>({
      {"package p\nvar a = map[string]int{f()}", Language::Go},
      {"package p\nfunc g() { f(), b = 1, 2 }", Language::Go},
      {"class A { void G() { var a = f() is { B: 1 } c; } }", Language::CSharp},
      {"<?php [f(), $b] = $c;", Language::Php},
  }));
  CHECK_THAT(ir::print(lower(text, language)), Catch::Contains("(call ?f)"));
}

TEST_CASE("A C# initialiser with half a pair at every level is lowered once") {
  const std::string nested = repeat("{ {a, b}, {", 12) + "f()" + repeat("} }", 12);
  const std::string text = ir::print(lower("var x = new X " + nested + ";", Language::CSharp));
  REQUIRE_THAT(text, Catch::Contains("?f"));
  CHECK(text.find("?f") == text.rfind("?f"));
}

TEST_CASE("Text that is cut off or missing a character still keeps the contract") {
  const auto [text, language] = GENERATE(table<std::string, Language>({
      {"from a import b as c\n@d\nclass A(B):\n  e: 'F' = f'{g!r:>{h}}'\n  def m(self, *a, k=1):\n"
       "    match a:\n      case [1, *b] | {'k': P(x=b)} if b: yield [c for c in a[1:] if c]\n"
       "    try: pass\n    except E as e: raise\n",
       Language::Python},
      {"import a, {b as c} from 'm';\nexport default class A<T> extends B { static s = `a${this}`;\n"
       "constructor(private p: {q: T[]}) { switch (p) { case 1: for (const [, a = 1] of p) f<T>(...a) } } }\n"
       "function g() { return <a b={/c/g} /> }\nexport const e = {g}",
       Language::Tsx},
  }));
  for (std::size_t at = 0; at < text.size(); ++at) {
    CHECK(*lower(text.substr(0, at), language).text == text.substr(0, at));
    CHECK_FALSE(lower(text.substr(0, at) + text.substr(at + 1), language).nodes.empty());
  }
}

}  // namespace agentscan::parse::testing
