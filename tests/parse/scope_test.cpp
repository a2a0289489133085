#include <catch2/catch.hpp>

#include "lower.hpp"

namespace agentscan::parse::testing {

TEST_CASE("A Python assignment makes a name local to its whole function") {
  CHECK(py("a = 1\ndef f():\n  a\n  if c: a = 2\ndef g(): a") ==
        "(= a 1) (= f (function f () a#2 (if ?c (block (= a#2 2)) _))) (= g (function g () a))");
  CHECK(py("def f(): later\nlater = 1") == "(= f (function f () later)) (= later 1)");
  CHECK(py("a = 1\ndef f(a=a): a") == "(= a 1) (= f (function f ((a#2 :default a)) a#2))");
}

TEST_CASE("global and nonlocal reach outwards") {
  CHECK(py("def f():\n  a = 1\n  def g():\n    global a\n    a = 2\n  def h():\n    nonlocal a\n    a = "
           "3\na") ==
        "(= f (function f () (= a 1) (= g (function g () (= a#2 2))) (= h (function h () (= a 3))))) a#2");
}

TEST_CASE("A comprehension has its own variables, but a walrus escapes it") {
  CHECK(py("a = [a for a in a]") == "(= a#2 (comprehension (for a a#2 (collect a) _)))");
  CHECK(py("[(b := a) for a in c]\na, b") == "(comprehension (for a ?c (collect (= b a)) _)) ?a b");
}

TEST_CASE("A Python class body sees its earlier members, and its methods do not") {
  CHECK(py("a = 1\nclass C:\n  a = a\n  b = a\n  def m(): a") ==
        "(= a 1) (= C (class C (field a :value (= a#2 a)) (field b :value a#2) (function m () a)))");
  CHECK(py("class C:\n  a = 1\n  a = a + 1") ==
        "(= C (class C (field a :value (sequence (= a 1) (+ a 1)))))");
  CHECK(py("class C:\n  def m(): f\n  n = m") ==
        "(= C (class C (field n :value (function m () ?f)) (function m () ?f)))");
  CHECK(py("class C:\n  class D: pass\n  list = 1\n  a: list[D]") ==
        "(= C (class C (field D :value (= D (class D))) (field list :value 1) (field a :type (index ?list "
        "D))))");
}

TEST_CASE("var reaches its function, and let its block") {
  CHECK(js("a; { var a = 1; let b = a; { const b = 2; b } b } b") ==
        "a (block (= a 1) (= b a) (block (= b#2 2) b#2) b) ?b");
  CHECK(js("for (let a of a) a; a") == "(for a ?a (block a) _) ?a");
  CHECK(js("try {} catch (e) { e } e") == "(try (block) _ _ (catch e (block e))) ?e");
  CHECK(js("{ f(); function f() {} } f") == "(block (= f (function f ())) (call f)) ?f");
}

TEST_CASE("The name of a function or class expression is visible only inside it") {
  CHECK(js("g(function f() { f() }); f") == "(call ?g (= f (function f () (call f)))) ?f");
  CHECK(js("g(function f() {}); f") == "(call ?g (function f ())) ?f");
  CHECK(js("g(class A { m() { A } }); A") == "(call ?g (= A (class A (function m () A)))) ?A");
}

TEST_CASE("this belongs to the nearest function that is not an arrow") {
  CHECK(js("function f() { () => this; (function () { this }) } this") ==
        "(= f (function f :receiver this () (function () (return this)) (function :receiver this#2 () "
        "this#2))) ?this");
}

TEST_CASE("A type never hides or overwrites a value") {
  CHECK(ts("interface A { a: 1 } const A = f(); type B = C; const B = g()") ==
        "(= A (call ?f)) (= B (call ?g))");
  CHECK(ts("interface Request {} (a: Request) => new Request()") ==
        "(= Request (interface Request)) (function ((a :type Request)) (return (call :new ?Request)))");
}

TEST_CASE("A variable lists each other function that assigns it, once") {
  using Writers = std::vector<ir::FunctionId>;
  const ir::Module python =
      lower("a = b = 0\ndef f():\n  global a\n  a += 1\n  a = c = b\n  def g():\n    nonlocal c\n    c = 1",
            Language::Python);
  CHECK(variable_named(python, "a").outside_writers == Writers{1});
  CHECK(variable_named(python, "b").outside_writers.empty());
  CHECK(variable_named(python, "c").outside_writers == Writers{2});

  const ir::Module script =
      lower("() => { [a] = b; a++ }; () => { a = b.c = 1; module.exports = 1 }; let a, b; a = 1",
            Language::JavaScript);
  CHECK(variable_named(script, "a").outside_writers == Writers{1, 2});
  CHECK(variable_named(script, "b").outside_writers.empty());
  CHECK(script.variables.at(script.exports_variable).outside_writers == Writers{2});
}

TEST_CASE("Block variables are slots of their function") {
  const ir::Module module = lower("function f(a) { { let b } { let b } }", Language::JavaScript);
  CHECK(module.functions.at(0).slot_count == 1);
  CHECK(function_named(module, "f").slot_count == 3);
}

}  // namespace agentscan::parse::testing
