#include "trace.hpp"

#include "agentscan/base/redact.hpp"

namespace agentscan::analyze {
namespace {

using eval::Step;

std::string note_for(const Step& step, model::SinkKind kind, model::SourceKind source) {
  const std::string name = '`' + redact_secrets(step.name.view()) + '`';
  if (step.kind <= Step::Kind::Picked && source == model::SourceKind::ModelReply) return "the model's reply";
  if (step.kind <= Step::Kind::Picked && source == model::SourceKind::OutsideInput)
    return name + " comes from outside";
  switch (step.kind) {
    case Step::Kind::Source:
      return step.name.empty() ? "the model chooses the tool's arguments" : "the model chooses " + name;
    case Step::Kind::Picked: return "the model chooses " + name;
    case Step::Kind::Joined:
      return kind == model::SinkKind::Path ? "joined into a path" : "joined into a string";
    case Step::Kind::Written: return "written to a file";
    case Step::Kind::Unresolved:
      return "passes through " + (step.name.empty() ? "a call" : name) + ", which was not analysed";
    case Step::Kind::Passed: return step.name.empty() ? "passed to a callback" : "passed to " + name;
  }
  return {};
}

std::string_view what_happens(const Arrival& arrival) {
  constexpr auto kByKind = std::to_array<std::string_view>(
      {"run by a shell", "given to a program, where it can be an option", "run as code",
       "used as a file path", "used as the address of a request", "run as a query",
       "made part of a system prompt"});
  return arrival.role.empty() ? kByKind.at(static_cast<std::size_t>(arrival.kind)) : arrival.role;
}

model::TraceStep locate(const eval::Site& site, std::string note) {
  const model::Location location = resolve::locate(*site.unit, site.span);
  return {.location = location, .note = std::move(note), .source_line = source_line(*site.unit, location)};
}

}  // namespace

std::string source_line(const resolve::Unit& unit, const model::Location& location) {
  return redact_secrets(unit.lines.line(location.line));
}

std::string argument_name(const eval::Origin& origin) {
  if (origin.is_part) return argument_name(*origin.parent);
  const std::string outer = origin.parent != nullptr ? argument_name(*origin.parent) : "";
  return (outer.empty() ? outer : outer + '.') + redact_secrets(origin.name.view());
}

std::vector<model::TraceStep> build_trace(const Arrival& arrival, const eval::Call& sink,
                                          std::span<const Step> call_stack) {
  std::vector<Step> steps;
  for (const Step* step = arrival.taint.trace; step != nullptr; step = step->previous) {
    // The story starts where the argument gets its own name.
    if (steps.empty() || steps.back().kind != Step::Kind::Picked) steps.push_back(*step);
  }
  const std::uint64_t start = steps.back().time;
  std::ranges::copy_if(call_stack, std::back_inserter(steps), [&](const Step& call) {
    return call.time > start && call.site.span.end != 0 && !call.name.empty();
  });
  std::ranges::stable_sort(steps, {}, &Step::time);

  // A decorator's wrapper passes the call on under the same name.
  const auto repeats = std::ranges::unique(steps, [](const Step& first, const Step& second) {
    return first.kind == Step::Kind::Passed && second.kind == Step::Kind::Passed && first.name == second.name;
  });
  steps.erase(repeats.begin(), repeats.end());

  std::vector<model::TraceStep> trace;
  trace.reserve(steps.size() + 1);
  for (const Step& step : steps)
    trace.push_back(locate(step.site, note_for(step, arrival.kind, root_of(*arrival.taint.origin).source)));
  trace.push_back(locate({.unit = sink.site.unit, .span = arrival.span}, std::string(what_happens(arrival))));
  return trace;
}

}  // namespace agentscan::analyze
