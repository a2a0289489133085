#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agentscan/model/finding.hpp"
#include "agentscan/model/inventory.hpp"

namespace agentscan::rules {

/// What a check is asked about. A grant is one tool as one agent holds it.
enum class Subject : std::uint8_t { Tool, Agent, Call, Flow, Grant, Server, Component, Sdk, Repo, Sign };

constexpr auto names_of(Subject /*tag*/) {
  return std::to_array<std::string_view>(
      {"tool", "agent", "call", "flow", "grant", "server", "component", "sdk", "repo", "sign"});
}

/// The fields that conditions may test and messages may show as `{field}`. docs/rule-format.md describes
/// them.
std::span<const std::string_view> fields_of(Subject subject);

/// A field holds no, one or several values.
struct Field {
  model::Presence presence = model::Presence::Absent;
  std::vector<std::string> values;
};
using Fields = std::map<std::string_view, Field>;

/// Parsed from `when:`, which is one of `all: [...]`, `any: [...]`, `not: ...`,
/// `flow: {from: tool-argument, to: shell}` (short for tests on those two fields), or `field: NAME` with
/// `is: set|absent`, `equals: VALUE or [VALUES]` or `matches: REGEX`.
class Condition;

struct Example {
  /// Pairs of path and text.
  std::vector<std::pair<std::string, std::string>> files;
};

/// A file of kind `check`.
struct Check {
  model::RuleInfo info;
  Subject subject = Subject::Tool;
  std::shared_ptr<const Condition> when;
  std::string message;
  /// For a flow whose whole argument is the command, query or URL. Defaults to `message`.
  std::string message_by_design;
  /// What other scanners call this check.
  std::vector<std::string> peer_ids;
  Example fires;
  Example quiet;
  /// The file that it was loaded from.
  std::string origin;
};

/// Logic has three values, so that a test on an unresolved field never makes a check fire, even under `not`.
bool holds(const Condition& condition, const Fields& fields);

/// Fills each `{field}` with the field's values, joined by commas.
std::string fill_message(std::string_view message, const Fields& fields);

}  // namespace agentscan::rules
