#include <algorithm>
#include <catch2/catch.hpp>

#include "rule_folder.hpp"

namespace agentscan::rules {
namespace {

using model::Presence;

Check load_check(const std::string& text) {
  const Catalogue catalogue = catalogue_with(text);
  return *std::ranges::find(catalogue.checks(), "acme/check",
                            [](const Check& check) { return check.info.id; });
}

TEST_CASE("a check's keys fill its fields") {
  const Check check = load_check(check_file("{field: name, is: set}") + "cwe: CWE-78\n");
  CHECK(check.info.severity == model::Severity::High);
  CHECK(check.info.confidence == model::Confidence::High);
  CHECK(check.info.cwe == std::vector<std::string>{"CWE-78"});
  CHECK(check.info.why == "Because.");
  CHECK(check.message_by_design == "found");
  CHECK(check.quiet.files.at(0).second == "good");
  CHECK_THAT(check.origin, Catch::EndsWith("mine.yaml"));
}

TEST_CASE("conditions have three values") {
  const Fields fields = {{"name", {.presence = Presence::Set, .values = {"run_job"}}},
                         {"parameters", {.presence = Presence::Set, .values = {"a", "b"}}},
                         {"description", {.presence = Presence::Unresolved}}};
  const auto [when, expected] = GENERATE(table<std::string, bool>({
      {"{field: name, is: set}", true},
      {"{field: server, is: absent}", true},
      {"{field: parameters, equals: [b, c]}", true},
      {"{field: parameters, equals: c}", false},
      {"{field: name, matches: job$}", true},
      {"{not: {field: server, matches: .}}", true},
      {"{field: description, is: absent}", false},
      {"{not: {field: description, is: set}}", false},
      {"{any: [{field: description, is: set}, {field: name, is: set}]}", true},
      {"{all: [{field: description, is: set}, {field: name, is: set}]}", false},
      {"{not: {all: [{field: description, is: set}, {field: name, is: absent}]}}", true},
      {"{not: {any: [{field: description, is: set}, {field: name, is: absent}]}}", false},
  }));
  CAPTURE(when);
  CHECK(holds(*load_check(check_file(when)).when, fields) == expected);
}

TEST_CASE("a flow condition tests both ends") {
  const Check check = load_check(check_file("{flow: {from: tool-argument, to: shell}}", "found", "flow"));
  Fields fields = {{"from", {.presence = Presence::Set, .values = {"tool-argument"}}},
                   {"to", {.presence = Presence::Set, .values = {"shell"}}}};
  CHECK(holds(*check.when, fields));
  fields["to"].values = {"path"};
  CHECK_FALSE(holds(*check.when, fields));
}

TEST_CASE("messages are filled once, and other braces kept") {
  const Fields fields = {{"name", {.values = {"{tools}"}}}, {"tools", {.values = {"a", "b"}}}};
  CHECK(fill_message("{name} has {tools}{sdk} {} { x", fields) == "{tools} has a, b {} { x");
}

}  // namespace
}  // namespace agentscan::rules
