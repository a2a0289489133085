#include <catch2/catch.hpp>

#include "agentscan/ir/print.hpp"
#include "lower.hpp"

namespace agentscan::parse::testing {

TEST_CASE("JavaScript literals") {
  CHECK(js(R"(f(null, undefined, true, false, 1_0n, -2, /a\/b/gm))") ==
        R"((call ?f null null true false 1_0n -2 (regex :global :multiline 'a\\/b')))");
  CHECK(js(R"(f("a\n\x41\u00e9\u{1F600}\uD83D\uDE00\q", ""))") == R"((call ?f 'a\nAé😀😀q' ''))");
  CHECK(js(R"(f(`a`, `a${b}\`${c}`))") == "(call ?f 'a' (template 'a' ?b '`' ?c))");
  CHECK(js("sql`select`") == "(call :tagged ?sql (template 'select'))");
}

TEST_CASE("JavaScript operators") {
  CHECK(js("a + b + c * d") == "(+ (+ ?a ?b) (arithmetic ?c ?d))");
  CHECK(js("!a && b || (c ?? d)") == "(or (and (not ?a) ?b) (coalesce ?c ?d))");
  CHECK(js(R"(f(typeof a === "x", a != b, a in b, a instanceof B, a < b))") ==
        "(call ?f (== (typeof ?a) 'x') (!= ?a ?b) (in ?a ?b) (instanceof ?a ?B) (order ?a ?b))");
  CHECK(js("a ? b : c, d") == "(sequence (?: ?a ?b ?c) ?d)");
  CHECK(js("void f(); void 0; delete a.b") == "(sequence (call ?f) null) null (unknown (. ?a b))");
  CHECK(js("a++; b.c += 1; d ||= e; f ?\?= g") ==
        "(= ?a (arithmetic ?a 1)) (= (. ?b c) (+ (. ?b c) 1)) (= ?d (or ?d ?e)) (= ?f (coalesce ?f ?g))");
}

TEST_CASE("JavaScript calls, members and containers") {
  CHECK(js("await a?.b?.[c]?.(...d)") == "(call :awaited (index (. ?a b) ?c) (* ?d))");
  CHECK(js("new A; new a.B(c)") == "(call :new ?A) (call :new (. ?a B) ?c)");
  CHECK(js(R"(f([a, , ...b], {c, "d": 1, [e]: 2, 3: 4, ...g}))") ==
        "(call ?f (list ?a (unknown) (* ?b)) (map (: 'c' ?c) (: 'd' 1) (: ?e 2) (: 3 4) (* ?g)))");
  CHECK(
      js("f({m() {}, get g() { return this }})") ==
      "(call ?f (map (: 'm' (function m ())) (: 'g' (function g :getter :receiver this () (return this)))))");
  CHECK(js("(0, a.f)(b)") == "(call (. ?a f) ?b)");
  CHECK(js("import.meta.url") == "(. (. ?import meta) url)");
}

TEST_CASE("JavaScript destructuring") {
  CHECK(js("const {a, b: [, c, /* , */ , ...d], e = 1, ...f} = g") ==
        "(= (map (: 'a' a) (: 'b' (list (unknown) c (unknown) (* d))) (: 'e' (default e 1)) (* f)) ?g)");
  CHECK(js("[a.b, c = 1] = d") == "(= (list (. ?a b) (default ?c 1)) ?d)");
  CHECK(js("let a; var b").empty());
}

TEST_CASE("JavaScript control flow") {
  CHECK(js("if (a) b; else if (c) d; else { e }") == "(if ?a (block ?b) (if ?c (block ?d) (block ?e)))");
  CHECK(js("switch (a) { case 1: case 2: break; default: b }") ==
        "(switch ?a (case 1 (block)) (case 2 (block (break))) (case _ (block ?b)))");
  CHECK(js("for (let i = 0; i < 2; f()) continue") ==
        "(= i 0) (loop (order i 2) (block (continue)) (call ?f))");
  CHECK(js("for (;;) {} while (a) {} do {} while (b)") ==
        "(loop _ (block) _) (loop ?a (block) _) (loop :body-first ?b (block) _)");
  CHECK(js("for (const a in b) {} for await (c of d) {}") ==
        "(for :keys a ?b (block) _) (for ?c ?d (block) _)");
  CHECK(js("try { throw a } catch ({b}) { b } finally { c }") ==
        "(try (block (throw ?a)) _ (block ?c) (catch (map (: 'b' b)) (block b)))");
  CHECK(js("out: while (true) { for (;;) break out }") ==
        "(loop (unknown) (block (loop _ (block (break)) _)) _)");
  CHECK(js("out: { break out }") == "(loop :body-first false (block (break)) _)");
}

TEST_CASE("JavaScript functions") {
  CHECK(js("f(); function f(a, b = 1, ...c) { return }") ==
        "(= f (function f (a (b :default 1) (c :rest)) (return _))) (call f)");
  CHECK(js("const f = a => ({a})") == "(= f (function f (a) (return (map (: 'a' a)))))");
  CHECK(js("a.b = function* () { yield* c }") == "(= (. ?a b) (function b :generator () (yield (* ?c))))");
}

TEST_CASE("JavaScript classes") {
  CHECK(js("class A extends B { constructor() { super(); super.m() } static s() { f } set v(a) { f } }") ==
        "(= A (class A :base ?B (function constructor :constructor :receiver this () (call super) (call (. "
        "super m))) (function s :static () ?f) (function v :setter (a) ?f)))");
  CHECK(js("class A { a = 1; #b = () => this.a; static c = this.d }") ==
        "(= A (class A (field a) (field #b) (field c :value (. A d)) :initializer (function :receiver this "
        "() (= (. this a) 1) (= (. this #b) (function #b () (return (. this a)))))))");
  CHECK(js("class A { static { this.a = 1 } }") ==
        "(= A (class A)) (call (function () (block (= (. A a) 1))))");
  CHECK(js(R"(const A = class { a() {} b() { throw new Error("Not implemented") } })") ==
        "(= A (class A (function a :abstract ()) (function b :abstract () (throw (call :new ?Error 'Not "
        "implemented')))))");
}

TEST_CASE("JSX keeps only its expressions") {
  CHECK(js(R"(<A b={c} d="e" {...f}>text {g} <h>{i()}</h></A>)") == "(unknown ?c ?f ?g (call ?i))");
  CHECK(tsx("<A<T> b={c as D} />") == "(unknown (cast ?c ?D))");
}

TEST_CASE("TypeScript wrappers vanish") {
  CHECK(ts("f(a!, b satisfies B, c as const, g<T>, d as D, <E>e)") ==
        "(call ?f ?a ?b ?c ?g (cast ?d ?D) (cast ?e ?E))");
  CHECK(ts("function f(a: A): B; function f(this: T, a?: A) {}") == "(= f (function f ((a :type ?A))))");
  CHECK(ts("declare const process: P; declare function g(): void; process.exit(g)") ==
        "(call (. ?process exit) ?g)");
}

TEST_CASE("TypeScript types are expressions") {
  CHECK(ts("function f(a: string, b: m.A<B, C>, c: readonly A[], d: [A, B]) {}") ==
        "(= f (function f ((a :type ?string) (b :type (index (. ?m A) (list ?B ?C))) (c :type (list ?A)) (d "
        ":type (list ?A ?B)))))");
  CHECK(ts(R"(function f(a: | "x" | -1 | null, b: typeof c.d, e: () => void, g: import("m").G) {})") ==
        "(= f (function f ((a :type (| (| 'x' -1) null)) (b :type (. ?c d)) (e :type (unknown)) (g :type (. "
        "(import 'm') G)))))");
  CHECK(ts("type A = {a?: string; m(): void}") ==
        "(alias A (interface A (field a :type ?string) (function m :abstract () :type ?void)))");
}

TEST_CASE("TypeScript declarations") {
  CHECK(ts(R"(f(); enum E { A, B = 5, C, D = "d" })") ==
        "(= E (enum E (field A :value 0) (field B :value 5) (field C :value 6) (field D :value 'd'))) (call "
        "?f)");
  CHECK(ts("f(); interface I extends J<K> { a: A; m(b: B): C }") ==
        "(= I (interface I :base (index ?J ?K) (field a :type ?A) (function m :abstract ((b :type ?B)) :type "
        "?C))) (call ?f)");
  CHECK(ts("interface I { a: A } interface I { b: B }") ==
        "(= I (interface I (field a :type ?A) (field b :type ?B)))");
  CHECK(ts("@d export abstract class A extends B<T> implements I { abstract m(): void; @f n() { g } }") ==
        "(= A (class A :decorator ?d :base (index ?B ?T) :base ?I (function m :abstract () :type ?void) "
        "(function n :decorator ?f () ?g))) (export A A)");
  CHECK(ts("class A { constructor(private a: T, readonly b, c) { f() } }") ==
        "(= A (class A (field a :type ?T) (field b) (function constructor :constructor :receiver this ((a "
        ":type ?T) b c) (= (. this a) a) (= (. this b) b) (call ?f))))");
  CHECK(ts("namespace A.B { export const a = 1; const b = 2 }") ==
        "(= a 1) (= b 2) (= A (map (: 'B' (map (: 'a' a)))))");
  CHECK(ts("function f() {} namespace f { export const a = 1 }") ==
        "(= f (function f ())) (= a 1) (= (. f a) a)");
  CHECK(ts("using a = f()") == "(= a (call ?f))");
}

TEST_CASE("ES imports and exports") {
  CHECK(js(R"(import a, {b as c, d} from "m"; import * as n from "n")") ==
        "(alias a (. (import 'm') default)) (alias c (. (import 'm') b)) (alias d (. (import 'm') d)) (alias "
        "n (import 'n'))");
  CHECK(js("export const a = 1, {b, c: [d]} = e; export function f() {}") ==
        "(= f (function f ())) (= a 1) (= (map (: 'b' b) (: 'c' (list d))) ?e) (export f f) (export a a) "
        "(export b b) (export d d)");
  CHECK(js(R"(const a = 1; export {a as b}; export {c as d} from "m"; export * as n from "n")") ==
        "(= a 1) (export b a) (export d (. (import 'm') c)) (export n (import 'n'))");
  CHECK(js("export default f()") == "(= default (call ?f)) (export default default)");
  CHECK(js("export default function () {}") == "(= default (function default ())) (export default default)");
  CHECK(js("export default class A {}") == "(= A (class A)) (export default A)");
  CHECK(ts("export default I; interface I {}") == "(= I (interface I)) (export default I)");
  CHECK(ts(R"(import a = require("m"); import b = a.c; export type T = b)") ==
        "(alias a (import 'm')) (alias b (. a c)) (alias T b) (export T T)");
}

TEST_CASE("CommonJS") {
  CHECK(js(R"(const a = require("m"), b = await import(`n`), c = require(d))") ==
        "(= a (import 'm')) (= b (import 'n')) (= c (call ?require ?d))");
  CHECK(js(R"(const require = createRequire(u), load = m.createRequire(u); require("a"); load("b"))") ==
        "(= require (call ?createRequire ?u)) (= load (call (. ?m createRequire) ?u)) (import 'a') (import "
        "'b')");
  CHECK(js("exports.a = 1; module.exports = b") == "(= exports (map)) (= (. exports a) 1) (= exports ?b)");
  CHECK(js("function f(module, exports) { module.exports = exports }") ==
        "(= f (function f (module exports) (= (. module exports) exports)))");
  CHECK(ts("export = a") == "(= exports (map)) (= exports ?a)");
  CHECK(js("const m = __importDefault(require(\"m\")); Object.defineProperty(exports, \"a\", {get: function "
           "() { return m.a }})") == "(= exports (map)) (= m (import 'm')) (= (. exports a) (. m a))");
}

TEST_CASE("Doc comments go to what follows them") {
  const std::string text = R"(
    /**
     * Runs it.
     * @param a b
     */
    export function run(a) {}
    /** Arrow. */ const arrow = async () => 1, second = () => 2;
    // Plain.
    function plain() {}
    /** Type. */ class A { /** Method. */ @d method() {} }
    f({ /** Key. */ key: function () {} }))";
  const ir::Module module = lower(text, Language::TypeScript);
  CHECK(function_named(module, "run").doc == "Runs it.\n@param a b");
  CHECK(function_named(module, "arrow").doc == "Arrow.");
  CHECK(source_of(module, function_named(module, "arrow").name_span) == "async");
  CHECK(function_named(module, "second").doc.empty());
  CHECK(function_named(module, "plain").doc.empty());
  CHECK(function_named(module, "method").doc == "Method.");
  CHECK(function_named(module, "key").doc == "Key.");
  CHECK(module.classes.at(0).doc == "Type.");
}

TEST_CASE("TypeScript lists its imports") {
  const std::string text = R"(
    import "a"; import type {B} from "b"; import {type C, d} from "c";
    export * from "e"; export type * from "f";
    __exportStar(require("g"), exports); let h: B)";
  const ir::Module module = lower(text, Language::TypeScript);
  std::string listed;
  for (const ir::Import& each : module.imports) {
    listed += each.specifier.str() + (each.reexports_all ? "*" : "") + (each.types_only ? ":types " : " ");
  }
  CHECK(listed == "a b:types c e* f*:types g* ");
  CHECK(module.imports.at(2).names == std::vector{Symbol("C"), Symbol("d")});
  CHECK(ir::print(module, variable_named(module, "h").type) == "B");
  CHECK_FALSE(module.receiver_is_first_parameter);
}

}  // namespace agentscan::parse::testing
