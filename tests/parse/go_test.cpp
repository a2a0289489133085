#include <catch2/catch.hpp>

#include "lower.hpp"

namespace agentscan::parse::testing {

namespace {

std::string in_go_function(const std::string& body) { return "package p\nfunc f() {\n" + body + "\n}\n"; }

std::string go_body(const std::string& body) { return printed(in_go_function(body), Language::Go); }

}  // namespace

TEST_CASE("Go: append makes a new list") {
  CHECK_THAT(go_body("a = append(b, c)"), Catch::Contains("(list (* ?b) ?c)"));
}

TEST_CASE("Go: a formatted write is a write of formatted text") {
  CHECK_THAT(go_body(R"(fmt.Fprintf(&b, "%s", c))"),
             Catch::Contains("(call (. ?b WriteString) (call ?__format '%s' ?c))"));
}

TEST_CASE("Go: an HTTP method is its name") {
  CHECK_THAT(go_body("g(http.MethodPut)"), Catch::Contains("(call ?g 'Put')"));
}

TEST_CASE("Go: a range over an iterator gives items, and over anything else keys") {
  CHECK_THAT(go_body("for a := range maps.Values(b) {}"), Catch::Contains("?__values"));
  CHECK_THAT(go_body("for a := range b {}"), Catch::Contains("?__keys"));
}

TEST_CASE("Go: the code around a syntax error is kept") {
  const ir::Module module = lower("package p\nfunc a() { b := }\nfunc c() { run() }\n", Language::Go);
  CHECK_FALSE(module.syntax_errors.empty());
  CHECK(function_named(module, "c").body != ir::kNone);
}

TEST_CASE("Go: a file that stops anywhere still lowers") {
  const std::string text = R"(package p
import ("strings"; . "fmt"; _ "")
type T[K any] struct { A, B map[K][]*T[K] `json:"a"`; io.Reader }
const (a = iota; b)
func (t *T[K]) m(c ...int) (d error) {
  e, f, _ := strings.Cut(g, "=")
  for h, i := range []T{{A: nil}} { defer fmt.Fprintf(j, "%v", h[1:]) }
  switch k := l.(type) { case int: fallthrough; default: }
  select { case m := <-n: o <- make(chan int) }
  if p, q := r[s]; p != nil { return } else if q { go func() {}() }
})";
  for (std::size_t length = 0; length <= text.size(); ++length) lower(text.substr(0, length), Language::Go);
}

TEST_CASE("Go: deep nesting and long chains neither crash nor hang") {
  constexpr std::size_t kMany = 20'000;
  for (const std::string& body : {
           "a = " + repeat("(", kMany) + "b" + repeat(")", kMany),
           "a = b" + repeat(".c()", kMany),
           "a = b" + repeat(" + c", kMany),
           "a = []T" + repeat("{", kMany) + repeat("}", kMany),
           "a = " + repeat("append(", kMany) + "b" + repeat(", c)", kMany),
           "a = " + repeat("strings.Cut(", kMany) + "b" + repeat(", c)", kMany),
           "var a " + repeat("map[string]", kMany) + "int",
           "var a " + repeat("struct{b ", kMany) + "int" + repeat("}", kMany),
           repeat("if a {} else ", kMany) + "{}",
           repeat("func() {", kMany) + repeat("}()", kMany),
           repeat("a, b := c[func() int {", 200) + repeat("}()]", 200),
       })
    CHECK_NOTHROW(try_lower(in_go_function(body), Language::Go));
}

}  // namespace agentscan::parse::testing
