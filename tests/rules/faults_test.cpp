#include <catch2/catch.hpp>

#include "rule_folder.hpp"

namespace agentscan::rules {
namespace {

using Catch::Contains;
using Catch::StartsWith;

TEST_CASE("a bad API row is reported at its line") {
  const auto [row, fault] = GENERATE(table<std::string, std::string>({
      {"{call: a, does: same, sink: 0}", "unknown key `sink` in a row; use one of call, value,"},
      {"{call: a, sinks: {shel: 0}}", "unknown sink `shel`; use one of shell, argument,"},
      {"{call: a, sinks: {url: }}", "`url` has no value"},
      {"{call: a, sinks: {url: 0x}}", "bad selector `0x`"},
      {"{call: a, sinks: {url: a..}}", "bad selector `a..`"},
      {"{call: a, sinks: {url: 99999999999}}", "bad selector"},
      {"{call: a, capability: network}", "write a capability as `kind/mode`"},
      {"{call: a, capability: network/get}", "unknown mode `get`"},
      {"{call: a, untrusted: yes}", "expected true or false"},
      {"{call: a, does: [same]}", "expected one value"},
      {"{call: a, does: same, place: sandbox}", "`place` has no effect without capability"},
      {"{call: a, process: {shell: 0}}", "`process` needs `program` or `command`"},
      {"{call: a, does: same, does: trim}", "the key `does` is given twice"},
      {"{call: 'a.{b', does: same}", "the pattern `a.{b` has a `{` that is not closed"},
      {"{call: 'a,b', does: same}", "the pattern `a,b` has a `,` outside braces"},
      {"{call: 'a.{b, c}', does: same}", "the pattern `a.{b, c}` has a space"},
      {"{call: {a,b}, does: same}", "expected text, not a map; put quotes"},
      {"{does: same}", "a row needs one of call,"},
      {"{call: a}", "a row needs one of capability,"},
      {"text", "a row must be a map"},
  }));
  CHECK_THAT(faults_in("kind: apis\nlanguage: python\nrows:\n- " + row), StartsWith("mine.yaml:4: " + fault));
}

TEST_CASE("a pattern cannot expand without bound") {
  std::string pattern;
  for (int repeat = 0; repeat < 40; ++repeat) pattern += "{a,b}";
  CHECK_THAT(faults_in("kind: apis\nlanguage: python\nrows: {does: same, call: '" + pattern + "'}"),
             Contains("has more than 4096 choices"));
}

TEST_CASE("a bad condition is reported at its line") {
  const auto [when, fault] = GENERATE(table<std::string, std::string>({
      {"{field: nam, is: set}", "unknown tool field `nam`; use one of name,"},
      {"{field: name, is: unresolved}", "unknown presence `unresolved`"},
      {"{field: name, matches: '('}", "bad regex: missing )"},
      {"{field: name, is: set, equals: a}", "`field` needs exactly one of"},
      {"{is: set}", "a condition needs exactly one of"},
      {"{all: []}", "`all` is empty"},
      {"{flow: {to: shell}}", "`flow` needs `subject: flow`"},
  }));
  CHECK_THAT(faults_in(check_file(when)), StartsWith("mine.yaml:6: " + fault));
}

TEST_CASE("a check needs known fields in its message, and examples") {
  const std::string good = check_file("{field: name, is: set}");
  const std::string without_examples = good.substr(0, good.find("examples"));
  CHECK_THAT(faults_in(check_file("{field: name, is: set}", "in {nam}")),
             StartsWith("mine.yaml:7: unknown tool field `nam`"));
  CHECK(faults_in(without_examples) == "mine.yaml:1: a check needs `examples`");
  CHECK(faults_in(without_examples + "examples: {fires: {a.py: x}}") ==
        "mine.yaml:11: `examples` needs `quiet`");
  CHECK_THAT(faults_in(without_examples + "examples: {fires: {../a.py: x}, quiet: {a.py: y}}"),
             Contains("must be relative"));
}

TEST_CASE("a bad file is reported at its line") {
  const auto [text, fault] = GENERATE(table<std::string, std::string>({
      {"", "1: a rule file needs `kind: apis`"},
      {"\nkind: api", "2: a rule file needs `kind: apis`"},
      {"kind: apis\nrows: 'open", "2: found unexpected end of stream"},
      {"kind: apis\nrows: []", "1: an apis file with rows or aliases needs `language`"},
      {"kind: apis\nlanguage: cobol\nrows: []", "2: unknown language `cobol`"},
      {"kind: sdk\nid: a\nlanguage: python\nrows:\n- {makes: tool}", "5: a row needs exactly one of"},
      {"kind: sdk\nid: a\nlanguage: python\nrows:\n- {makes: tool, call: a, passes: args}",
       "5: unknown passed argument `args`"},
  }));
  CHECK_THAT(faults_in(text), StartsWith("mine.yaml:" + fault));
}

TEST_CASE("every clash between files is listed") {
  const RuleFolder folder;
  const std::string apis = "kind: apis\nlanguage: python\nrows: {call: 'acme.*', does: same}";
  folder.write("a.yaml", check_file("{field: name, is: set}"));
  folder.write("b/again.yml", check_file("{field: name, is: set}"));
  folder.write("c.yaml", apis);
  folder.write("d.yaml", apis);
  CHECK(folder.faults() ==
        "b/again.yml:2: the id `acme/check` is already used by a.yaml\n"
        "d.yaml:3: `acme.*` already has a row at c.yaml:3");
}

TEST_CASE("a file named twice is read once") {
  const RuleFolder folder;
  folder.write("a.yaml", check_file("{field: name, is: set}"));
  CHECK(Catalogue::load({folder.path(), folder.path() / "a.yaml"}).has_value());
}

TEST_CASE("a path must lead to rule files") {
  const RuleFolder folder;
  folder.write("notes.txt", "");
  folder.write(".github/ci.yaml", "on: push");
  CHECK_THAT(folder.faults(), Contains("this folder has no rule files"));
  const Result<Catalogue> missing = Catalogue::load({folder.path() / "missing.yaml"});
  REQUIRE_FALSE(missing.has_value());
  CHECK_THAT(missing.error().message, Contains("missing.yaml: No such file or directory"));
}

}  // namespace
}  // namespace agentscan::rules
