#include <catch2/catch.hpp>

#include "agentscan/ir/print.hpp"
#include "lower.hpp"

namespace agentscan::parse::testing {

TEST_CASE("Python literals") {
  CHECK(py("f(None, True, False, 0x1F, -2.5, - 3, ...)") ==
        "(call ?f null true false 0x1F -2.5 -3 (unknown))");
  CHECK(py(R"(f('a\n\x41\101\u00e9\q', r'\n', b'\x41\u0041', 'a' 'b', '', '''x'y'''))") ==
        R"((call ?f 'a\nAAé\\q' '\\n' 'A\\u0041' 'ab' '' 'x\'y'))");
  CHECK(py("f('a\\\nb', '\\ud800')") == "(call ?f 'ab' '\uFFFD')");
}

TEST_CASE("Python f-strings keep their constant parts") {
  CHECK(py("f'ls {path} {{x}}' '!'") == "(template 'ls ' ?path ' {x}' '!')");
  CHECK(py("x = f'a' f'{{b}}'") == "(= x 'a{b}')");
  CHECK(py("f'{a!r} {b:d} {c:.2f} {d:>{width}} {e:%Y-%m-%d}'") ==
        "(template (call ?repr ?a) ' ' (arithmetic ?b) ' ' (arithmetic ?c) ' ' (sequence ?width ?d) ' ' ?e)");
}

TEST_CASE("Python operators") {
  CHECK(py("a + b + c - d") == "(arithmetic (+ (+ ?a ?b) ?c) ?d)");
  CHECK(py("a / b, a % b, a | b, -a, a // b") ==
        "(/ ?a ?b) (% ?a ?b) (| ?a ?b) (arithmetic ?a) (arithmetic ?a ?b)");
  CHECK(py("not a and b or c") == "(or (and (not ?a) ?b) ?c)");
  CHECK(py("a is None, a is not b, a not in b, a in b") ==
        "(== ?a null) (!= ?a ?b) (not-in ?a ?b) (in ?a ?b)");
  CHECK(py("0 < a <= 9") == "(and (order 0 ?a) (order ?a 9))");
  CHECK(py("0 < f() < 9") == "(and (order 0 (= #1 (call ?f))) (order #1 9))");
  CHECK(py("a if b else c") == "(?: ?b ?a ?c)");
}

TEST_CASE("Python calls, members and containers") {
  CHECK(py("await a.b(c, *d, e=1, **g)") == "(call :awaited (. ?a b) ?c (* ?d) (named e 1) (** ?g))");
  CHECK(py(R"(f([*a.b(), c], {1, 2}, (), {"k": v, **more}))") ==
        "(call ?f (list (* (call (. ?a b))) ?c) (list 1 2) (list) (map (: 'k' ?v) (* ?more)))");
  CHECK(py("a[1], a[1, 2], a[1:], a[:2], a[::3], a[1:2:3]") ==
        "(index ?a 1) (index ?a (list 1 2)) (slice ?a 1 _) (slice ?a _ 2) (slice ?a _ _) (slice ?a 1 2)");
  CHECK(py("f(x for x in y)") == "(call ?f (comprehension (for x ?y (collect x) _)))");
  CHECK(py("{k: v for k, v in a if k for w in v}") ==
        "(comprehension :map (for (list k v) ?a (if k (for w v (collect k v) _) _) _))");
  CHECK(py("print \"a\"\nexec code") == "(call ?print 'a') (call ?exec ?code)");
}

TEST_CASE("Python assignments") {
  CHECK(py("a = b = f()") == "(= a (= b (call ?f)))");
  CHECK(py("a, (b, *c), (d), e.f, g[0] = v") == "(= (list a (list b (* c)) d (. ?e f) (index ?g 0)) ?v)");
  CHECK(py("a.b += c") == "(= (. ?a b) (+ (. ?a b) ?c))");
  CHECK(py("a[1:] = b") == "(= (index ?a (unknown)) ?b)");
  CHECK(py("a: int").empty());
  CHECK(py("del a[0]") == "(unknown (index ?a 0))");
  CHECK(py("(n := a if b else c)") == "(= n (?: ?b ?a ?c))");
}

TEST_CASE("Python control flow") {
  CHECK(py("if a: b\nelif c: d\nelse: e") == "(if ?a (block ?b) (if ?c (block ?d) (block ?e)))");
  CHECK(py("for a in b: continue\nelse: c") == "(for a ?b (block (continue)) (block ?c))");
  CHECK(py("while a: break\nelse: b") == "(loop ?a (block (break)) _) (if (unknown) (block ?b) _)");
  CHECK(py("try: a\nexcept E as e: raise\nexcept: raise b from c\nelse: d\nfinally: f") ==
        "(try (block ?a) (block ?d) (block ?f) (catch e (block (throw _))) (catch _ (block (throw ?b))))");
  CHECK(py(R"(assert a, "why")") == "(if (not ?a) (throw 'why') _)");
  CHECK(py("with a as b, c:\n  d") == "(= b (enter ?a)) ?c ?d");
  CHECK(py("with (a as b, c as d): pass") == "(= b (enter ?a)) (= d (enter ?c))");
  CHECK(py("with a if b else c as d: pass") == "(= d (enter (?: ?b ?a ?c)))");
}

TEST_CASE("Python match becomes a chain of ifs") {
  CHECK(py("match f():\n  case \"a\" | -1: b\n  case K.X: c\n  case other: d") ==
        "(= #1 (call ?f)) (if (or (== #1 'a') (== #1 -1)) (block ?b) (if (== #1 (. ?K X)) (block ?c) (block "
        "(= other #1) ?d)))");
  CHECK(py("match a:\n  case [b, *c] if b: d\n  case _: e") ==
        "(if (and (unknown) (sequence (= (list b (* c)) ?a) b)) (block ?d) (block ?e))");
  CHECK(py("match a:\n  case {\"k\": [b], **c}: pass") ==
        "(if (unknown) (block (= (map (: 'k' #1) (* c)) ?a) (= (list b) #1)) _)");
  CHECK(py("match a:\n  case P(x=b) as c: pass\n  case str(d): pass") ==
        "(if (unknown) (block (= (map (: 'x' b)) ?a) (= c ?a)) (if (unknown) (block (= d ?a)) _))");
  CHECK(py("match a, b:\n  case c,: pass") == "(= #1 (list ?a ?b)) (if (unknown) (block (= (list c) #1)) _)");
}

TEST_CASE("Python functions") {
  CHECK(py("@a\n@b(1)\nasync def f(p, /, q: int = 1, *r, s, **t) -> str: return") ==
        "(= f (function f :decorator ?a :decorator (call ?b 1) (p (q :type ?int :default 1) (r :rest) (s "
        ":named-only) (t :named-rest)) :type ?str (return _)))");
  CHECK(py("def f(*, a): yield from a") == "(= f (function f :generator ((a :named-only)) (yield (* a))))");
  CHECK(py("f = lambda a=1: a") == "(= f (function f ((a :default 1)) (return a)))");
  CHECK(py("@overload\ndef f(a: int): ...\ndef f(a): pass") == "(= f (function f (a)))");
}

TEST_CASE("Python classes") {
  CHECK(py("@d\nclass A(B[T], metaclass=M):\n  a: int = 1\n  b: str\n  class C: pass") ==
        "(= A (class A :decorator ?d :base (index ?B ?T) (field a :type ?int :value 1) (field b :type ?str) "
        "(field C :value (class C))))");
  CHECK(py("class A:\n  def __init__(self):\n    super().__init__()\n    self.a: T = 1") ==
        "(= A (class A (field a :type ?T) (function __init__ :constructor (self) (call (. super __init__)) "
        "(= (. self a) 1))))");
  CHECK(py("class A:\n  @staticmethod\n  def a(): f\n  @classmethod\n  def b(c): f\n  "
           "@functools.cached_property\n  def d(s): f\n  @d.setter\n  def d(t): f") ==
        "(= A (class A (function a :static () ?f) (function b :class-method (c) ?f) (function d :getter (s) "
        "?f) (function d :setter (t) ?f)))");
  CHECK(py("class A:\n  @abc.abstractmethod\n  def a(): f\n  def b(): ...\n  def c(): raise "
           "NotImplementedError(\"c\")\n  def d(): raise E") ==
        "(= A (class A (function a :abstract () ?f) (function b :abstract ()) (function c :abstract () "
        "(throw (call ?NotImplementedError 'c'))) (function d () (throw ?E))))");
  CHECK(py("class A:\n  if c:\n    a = 1\n  else:\n    def m(): f") ==
        "?c (= A (class A (field a :value 1) (function m () ?f)))");
}

TEST_CASE("Python annotations") {
  CHECK(py(R"(def f(a: list[str], b: A | None, c: t.Dict[K, "V"]): pass)") ==
        "(= f (function f ((a :type (index ?list ?str)) (b :type (| ?A null)) (c :type (index (. ?t Dict) "
        "(list ?K ?V))))))");
  CHECK(py(R"(def f(a: "m.A", b: "list[A] | None", c: "not a type"): pass)") ==
        "(= f (function f ((a :type (. ?m A)) (b :type (| (index ?list ?A) null)) (c :type (unknown)))))");
  CHECK(py(R"(def f(a: Literal["x"], b: Annotated["A", "doc"]): pass)") ==
        "(= f (function f ((a :type (index ?Literal 'x')) (b :type (index ?Annotated (list ?A 'doc'))))))");
  CHECK(py("type A[T] = list[T]") == "(alias A (index ?list ?T))");
}

TEST_CASE("Python imports become aliases") {
  CHECK(py("from a.b import c as d, e") == "(alias d (. (import 'a.b') c)) (alias e (. (import 'a.b') e))");
  CHECK(py("import a.b.c, d.e as f") == "(alias a (import 'a')) (alias f (import 'd.e'))");
  CHECK(py("from . import a\nfrom ..b import c") ==
        "(alias a (. (import '.') a)) (alias c (. (import '..b') c))");
  CHECK(py("try: import a as m\nexcept E: import b as m\nelse: import c as m\nm = None") ==
        "(try (block) (block) _ (catch _ (block))) (= m null) (alias m (import 'a'))");
}

TEST_CASE("Python docstrings are cleaned and leave the body") {
  const std::string text = "def f():\n  '''Run it.\n\n  Args:\n    a: b\n  '''\nclass A:\n  'One ' 'line'";
  const ir::Module module = lower(text, Language::Python);
  CHECK(function_named(module, "f").doc == "Run it.\n\nArgs:\n  a: b");
  CHECK(source_of(module, function_named(module, "f").name_span) == "f");
  CHECK(module.classes.at(0).doc == "One line");
  CHECK(py(text) == "(= f (function f ())) (= A (class A))");
}

TEST_CASE("Python lists its imports and exports") {
  const ir::Module module =
      lower("import a.b\nfrom c import d as e\nfrom f import *\nif t.TYPE_CHECKING:\n  import g\nh: int = 1",
            Language::Python);
  REQUIRE(module.imports.size() == 5);
  CHECK(module.imports[1].specifier == "a.b");
  CHECK(module.imports[2].names == std::vector{Symbol("d")});
  CHECK(module.imports[3].reexports_all);
  CHECK_FALSE(module.imports[3].types_only);
  CHECK(module.imports[4].types_only);

  std::string exported;
  for (const ir::Export& each : module.exports) exported += ir::print(module, each.value);
  CHECK(exported == "aegh");
  CHECK(ir::print(module, variable_named(module, "h").type) == "?int");
  CHECK(module.receiver_is_first_parameter);
}

}  // namespace agentscan::parse::testing
