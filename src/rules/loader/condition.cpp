#include "condition.hpp"

#include "agentscan/base/text.hpp"

#include <algorithm>
#include <array>

namespace agentscan::rules {
namespace {

using Test = Condition::Test;

/// Ordered so that `all` is the minimum and `any` the maximum.
enum class Truth : std::uint8_t { False, Unknown, True };

bool accepts(const Condition& condition, const Field& field) {
  if (condition.test == Test::IsSet) return field.presence == model::Presence::Set;
  if (condition.test == Test::IsAbsent) return field.presence == model::Presence::Absent;
  return std::ranges::any_of(field.values, [&](const std::string& value) {
    return condition.test == Test::Matches
               ? RE2::PartialMatch(value, *condition.regex)
               : std::ranges::find(condition.values, value) != condition.values.end();
  });
}

Truth evaluate(const Condition& condition, const Fields& fields) {
  if (condition.test == Test::All || condition.test == Test::Any) {
    Truth truth = condition.test == Test::All ? Truth::True : Truth::False;
    for (const Condition& operand : condition.operands) {
      const Truth next = evaluate(operand, fields);
      truth = condition.test == Test::All ? std::min(truth, next) : std::max(truth, next);
    }
    return truth;
  }
  if (condition.test == Test::Not) {
    const Truth truth = evaluate(condition.operands.front(), fields);
    if (truth == Truth::Unknown) return truth;
    return truth == Truth::True ? Truth::False : Truth::True;
  }
  static const Field kAbsent;
  const auto found = fields.find(condition.field);
  if (found == fields.end() && std::ranges::count(model::kOptionNames, condition.field) > 0)
    return Truth::Unknown;
  const Field& field = found == fields.end() ? kAbsent : found->second;
  if (field.presence == model::Presence::Unresolved) return Truth::Unknown;
  return accepts(condition, field) ? Truth::True : Truth::False;
}

Condition read_flow(FileReader& reader, const Node& node, Subject subject) {
  Condition both;
  if (subject != Subject::Flow) reader.fault(node.position, "`flow` needs `subject: flow`");
  if (!reader.expect_map(node, "`flow`", {}, {"from", "to"})) return both;
  const auto add_end = [&](std::string_view end, std::string_view what,
                           std::span<const std::string_view> names) {
    const Node& given = node.at(end);
    if (given.is_null()) return;
    for (const Node& item : one_or_many(given)) reader.one_of(item.text, item.position, what, names);
    both.operands.push_back({.test = Test::Equals, .field = std::string(end), .values = reader.texts(given)});
  };
  add_end("from", "source", names_of(model::SourceKind{}));
  add_end("to", "sink", names_of(model::SinkKind{}));
  return both;
}

std::unique_ptr<const RE2> read_regex(FileReader& reader, const Node& node) {
  auto regex = std::make_unique<const RE2>(std::string(reader.text(node)), RE2::Quiet);
  if (!regex->ok()) reader.fault(node.position, "bad regex: " + regex->error());
  return regex;
}

Condition read_field_test(FileReader& reader, const Node& node, Subject subject) {
  const Node& field = node.at("field");
  reader.one_of(field.text, field.position, std::string(name_of(subject)) + " field", fields_of(subject));
  Condition condition{.field = std::string(field.text)};
  const bool one_test = node.entries.size() == 2;
  if (const Node* presence = node.find("is"); one_test && presence != nullptr) {
    constexpr auto kPresences = std::to_array<std::string_view>({"set", "absent"});
    reader.one_of(presence->text, presence->position, "presence", kPresences);
    condition.test = presence->text == "set" ? Test::IsSet : Test::IsAbsent;
  } else if (const Node* values = node.find("equals"); one_test && values != nullptr) {
    condition.test = Test::Equals;
    condition.values = reader.texts(*values);
  } else if (const Node* regex = node.find("matches"); one_test && regex != nullptr) {
    condition.test = Test::Matches;
    condition.regex = read_regex(reader, *regex);
  } else {
    reader.fault(node.position, "`field` needs exactly one of is, equals, matches");
  }
  return condition;
}

}  // namespace

Condition read_condition(FileReader& reader, const Node& node, Subject subject) {
  if (!reader.expect_map(node, "a condition", {},
                         {"all", "any", "not", "flow", "field", "is", "equals", "matches"})) {
    return {};
  }
  if (node.find("field") != nullptr) return read_field_test(reader, node, subject);

  const std::string_view key = node.entries.size() == 1 ? node.entries.front().key : "";
  const Node& value = node.at(key);
  if (key == "flow") return read_flow(reader, value, subject);
  Condition condition;
  if (key == "not") {
    condition.test = Test::Not;
    condition.operands.push_back(read_condition(reader, value, subject));
  } else if (key == "all" || key == "any") {
    condition.test = key == "all" ? Test::All : Test::Any;
    for (const Node& operand : one_or_many(value)) {
      condition.operands.push_back(read_condition(reader, operand, subject));
    }
    if (value.is_list() && value.items.empty()) reader.fault(value.position, backticked(key) + " is empty");
  } else {
    reader.fault(node.position, "a condition needs exactly one of all, any, not, flow, field");
  }
  return condition;
}

bool holds(const Condition& condition, const Fields& fields) {
  return evaluate(condition, fields) == Truth::True;
}

std::span<const std::string_view> fields_of(Subject subject) {
  const auto fields = [](std::string_view words, bool has_options) {
    std::vector<std::string_view> names = split(words, ' ');
    for (const std::string_view option : model::kOptionNames) {
      if (has_options && std::ranges::count(names, option) == 0) names.push_back(option);
    }
    if (has_options) names.emplace_back("defaulted");
    return names;
  };
  // In the order of `Subject`.
  static const std::array kFields{
      fields(
          "name kind sdk language server provided description approval can_ask parameters untyped_parameters "
          "capabilities place chooses changes throws prints",
          true),
      fields("name sdk language tools tools_complete capabilities delegates is_delegate picked_by_model "
             "executing_tools "
             "executing_delegates changing_tools untrusted_sources path_in path_data path_out",
             true),
      fields("tool api capability target timeout takes_input approval", false),
      fields("tool argument api from to program sandboxed approval", false),
      fields("agent tool sdk language provided approval can_ask capabilities place chooses alike bypassed "
             "executing_tools",
             true),
      fields("name sdk role capabilities", true),
      fields("name kind sdk capabilities targets count", true),
      fields("name language imported declared supported found", false),
      fields("sdks tracing_sdks agent_guide skipped_rules", false),
      fields("sign in name detail file", false)};
  return kFields.at(static_cast<std::size_t>(subject));
}

}  // namespace agentscan::rules
