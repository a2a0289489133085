#include <algorithm>
#include <catch2/catch.hpp>
#include <set>

#include "rule_folder.hpp"

namespace agentscan::rules {
namespace {

constexpr auto kPython = model::Ecosystem::Python;
constexpr auto kJavaScript = model::Ecosystem::JavaScript;

Catalogue with_rows(const std::string& rows) {
  return catalogue_with("kind: apis\nlanguage: python\nrows:\n" + rows);
}

TEST_CASE("path patterns match by step") {
  const auto [pattern, path, matches] = GENERATE(table<std::string, std::string, bool>({
      {"acme.run", "acme.run", true},
      {"acme.run", "acme.run()", false},
      {"acme.{a,b{,c}}.run", "acme.bc.run", true},
      {"acme.{a,b{,c}}.run", "acme.c.run", false},
      {"acme.*.run", "acme.Client().run", true},
      {"acme.*.run", "acme.a.b.run", false},
      {"acme.**.run", "acme.a().b.run", true},
      {"acme.**.run", "acme.run", false},
      {"acme.**.run", "acmeish.a.run", false},
      {"acme.get*", "acme.get", true},
      {"acme.get*", "acme.get_all.run", false},
      {"acme**", "acme_tools.a.b", true},
      {"acme.**.x*y.run", "acme.xa.xby.run", true},
      {"@acme/*.*Command", "@acme/s3.GetCommand", true},
  }));
  CAPTURE(pattern, path);
  const Catalogue catalogue = with_rows("- {call: '" + pattern + "', returns: hit}");
  CHECK((catalogue.call(kPython, path) != nullptr) == matches);
}

TEST_CASE("many wildcards do not take exponential time") {
  std::string pattern = "acme.";
  for (int repeat = 0; repeat < 30; ++repeat) pattern += "**a*a";
  const Catalogue catalogue = with_rows("- {call: '" + pattern + "b', returns: hit}");
  CHECK(catalogue.call(kPython, "acme." + std::string(300, 'a')) == nullptr);
}

TEST_CASE("an exact path wins, then the more literal pattern") {
  const Catalogue catalogue = with_rows(R"(
- {call: "acme.**", returns: loose}
- {call: "acme.*.run", returns: tight}
- {call: acme.a.run, returns: exact})");
  CHECK(catalogue.call(kPython, "acme.a.run")->returns == "exact");
  CHECK(catalogue.call(kPython, "acme.b.run")->returns == "tight");
  CHECK(catalogue.call(kPython, "acme.b.stop")->returns == "loose");
  CHECK(catalogue.call(kJavaScript, "acme.a.run") == nullptr);
}

TEST_CASE("a user's pattern wins over a built-in exact path") {
  CHECK(with_rows("- {call: 'os.sys*', returns: mine}").call(kPython, "os.system")->returns == "mine");
}

TEST_CASE("a row for both paths and names becomes two rows") {
  const Catalogue catalogue = with_rows("- {call: acme.cut, value: acme.CUT, method: cut,  does: trim}");
  CHECK_FALSE(catalogue.call(kPython, "acme.cut")->takes_receiver);
  CHECK_FALSE(catalogue.value(kPython, "acme.CUT")->takes_receiver);
  CHECK(catalogue.method(kPython, "cut")->takes_receiver);
  CHECK(catalogue.knows_library(kPython, "acme.sub"));
  CHECK_FALSE(catalogue.knows_library(kPython, "acm"));
  CHECK(catalogue.value(kPython, "acme.cut") == nullptr);
}

TEST_CASE("a row's keys fill its fields") {
  const Catalogue catalogue = with_rows(R"(
- call: acme.send
  capability: network/write
  place: sandbox
  sinks: {url: [0.url, uri], path: 2..}
  timeout: made.0.timeout
  mode_from: last
  safe_when: {at: self, is: [true, Safe]}
  process: {program: acme, command: 1}
  clears: [shell, query])");
  const ApiRow& row = *catalogue.call(kPython, "acme.send");
  CHECK(row.capability.value_or(Grant{}).mode == model::Mode::Write);
  CHECK(row.capability.value_or(Grant{}).place == model::Place::Sandbox);
  REQUIRE(row.target.size() == 2);
  CHECK(row.target[0].fields == std::vector<std::string>{"url"});
  CHECK(row.target[1].name == "uri");
  CHECK(row.sinks.at(1).at.at(0).from == Selector::From::PositionsFrom);
  CHECK(row.sinks.at(1).at.at(0).position == 2);
  CHECK(row.timeout.at(0).of_maker);
  CHECK(row.mode_from.at(0).from == Selector::From::Last);
  CHECK(row.safe_when_at.at(0).from == Selector::From::Receiver);
  CHECK(row.safe_when_is == std::vector<std::string>{"true", "Safe"});
  CHECK(row.process.value_or(ProcessRow{}).program == "acme");
  CHECK(row.clears == (only(model::SinkKind::Shell) | only(model::SinkKind::Query)));
}

TEST_CASE("aliases replace whole paths only") {
  const Catalogue catalogue =
      catalogue_with("kind: apis\nlanguage: javascript\naliases: {acme/lite: acme, top: ''}");
  CHECK(catalogue.canonical(kJavaScript, "acme/lite") == "acme");
  CHECK(catalogue.canonical(kJavaScript, "acme/lite.run") == "acme/lite.run");
  CHECK(catalogue.canonical(kJavaScript, "top").empty());
  CHECK(catalogue.canonical(kPython, "top") == "top");
}

TEST_CASE("the program named * is found only by that name") {
  const Catalogue catalogue = catalogue_with(R"(
kind: apis
programs:
- {names: "acme*", runs: code, script_options: -e}
- {names: "*", switches: --anything})");
  CHECK(catalogue.program("acme2")->runs == model::SinkKind::Code);
  CHECK(catalogue.program("unheard-of") == nullptr);
  CHECK(catalogue.program("*")->switches == std::vector<std::string>{"--anything"});
}

TEST_CASE("every matching SDK row is given, in file order") {
  const Catalogue catalogue = catalogue_with(R"(
kind: sdk
id: acme
language: python
modules: acme
rows:
- {makes: dispatcher, call: "acme.**.on", passes: [other, {params: {name: tool-name}}]}
- {makes: tool, call: [acme.Server().on, "acme.*.on"], capabilities: code/execute, place: sandbox}
- {makes: agent, extends: acme.Agent})");
  const std::vector<SdkMatch> matches = catalogue.constructs_called(kPython, "acme.Server().on");
  REQUIRE(matches.size() == 2);
  CHECK(matches[0].sdk == catalogue.sdks().data());
  const Passed& name = matches[0].row->passes.at(1).fields.at(0).fields.at(0);
  CHECK(name.key == "name");
  CHECK(name.what == Passed::What::ToolName);
  CHECK(matches[1].row->capabilities.at(0).place == model::Place::Sandbox);
  CHECK(catalogue.constructs_extending(kPython, "acme.Agent").size() == 1);
  CHECK(catalogue.constructs_called(kPython, "acme.Agent").empty());
}

TEST_CASE("checks are sorted by id") {
  const Catalogue catalogue = catalogue_with(check_file("{field: name, is: set}"));
  CHECK(std::ranges::is_sorted(catalogue.checks(), {}, [](const Check& check) { return check.info.id; }));
}

TEST_CASE("no two built-in checks answer to the same peer id") {
  const Catalogue catalogue = Catalogue::load({}).value();
  std::set<std::string> seen;
  for (const Check& check : catalogue.checks()) {
    for (const std::string& id : check.peer_ids) {
      CAPTURE(id);
      CHECK(seen.insert(id).second);
    }
  }
}

TEST_CASE("final names leave out calls and wildcards") {
  CHECK(final_names("acme.{tool(),tool,Agent,get*}") == std::vector<std::string>{"tool", "Agent"});
  CHECK(final_names("acme.**.run") == std::vector<std::string>{"run"});
}

}  // namespace
}  // namespace agentscan::rules
