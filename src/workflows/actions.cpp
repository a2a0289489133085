#include "actions.hpp"

#include "agentscan/rules/columns.hpp"

namespace agentscan::workflows {
namespace {

bool is_capability(std::string_view word) {
  const std::size_t slash = word.find('/');
  return enum_named<model::CapabilityKind>(word.substr(0, slash)) &&
         enum_named<model::Mode>(word.substr(slash + 1));
}

Result<Action> read_action(std::string_view columns) {
  Action action;
  const std::string_view deeds = rules::take_column(columns);
  if (deeds.empty()) return failure("it does not say what is done. Add ` => ` and a capability");
  for (const std::string_view word : split(deeds, ' ')) {
    if (word == "sandbox") {
      action.place = model::Place::Sandbox;
    } else if (word == "untrusted") {
      action.is_untrusted = true;
    } else if (is_capability(word)) {
      action.capability = word;
    } else if (!word.empty() && word != "nothing") {
      return failure('`' + shown(word) + "` is no capability, such as `shell/execute`");
    }
  }
  const std::string_view written = rules::take_column(columns);
  if (written.empty()) return action;
  const std::optional<model::SinkKind> sink = enum_named<model::SinkKind>(written);
  if (!sink) return failure('`' + shown(written) + "` is no kind of sink, such as `shell`");
  action.sink = *sink;
  action.sink_at = rules::take_column(columns);
  return action;
}

}  // namespace

std::optional<std::string_view> entry_named(std::string_view list, std::string_view name,
                                            const Declarer& out) {
  for (std::string_view entry : out.catalogue().terms(list)) {
    if (is_among(name, rules::take_column(entry))) return entry;
  }
  return std::nullopt;
}

void add_bad_entry(std::string_view list, std::string_view name, std::string_view fault, Position position,
                   const Declarer& out) {
  out.add_gap(model::GapKind::UnresolvedHandler, position,
              "the entry for `" + shown(name) + "` in the terms `" + std::string(list) +
                  "` was not used: " + std::string(fault));
}

std::optional<Action> action_named(std::string_view list, std::string_view name, Position position,
                                   const Declarer& out) {
  const std::optional<std::string_view> columns = entry_named(list, name, out);
  if (!columns) return std::nullopt;
  const Result<Action> action = read_action(*columns);
  if (action) return *action;
  add_bad_entry(list, name, action.error().message, position, out);
  return std::nullopt;
}

}  // namespace agentscan::workflows
