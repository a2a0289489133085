#include <set>

#include "agentscan/base/redact.hpp"
#include "drafts.hpp"
#include "handler.hpp"
#include "sighting_reader.hpp"
#include "tool_reading.hpp"

namespace agentscan::discover {
namespace {

using model::Presence;

void add_handler(std::vector<Handler>& handlers, const Handler& handler) {
  constexpr std::size_t kMostHandlers = 4;
  if (is_nothing(handlers.front().function)) {
    handlers.front() = handler;
  } else if (handlers.size() < kMostHandlers) {
    handlers.push_back(handler);
  }
}

void add_gaps(Drafts& drafts, const Reading& reading) {
  const model::Tool& tool = reading.tool;
  if (reading.name_is_unknown) {
    drafts.gaps.push_back({.location = tool.location,
                           .kind = model::GapKind::UnresolvedName,
                           .detail = "the name of this tool is computed at run time"});
  }
  if (is_nothing(reading.handler.function) && !reading.has_no_code &&
      !reading.handler.construct.row->handler.empty()) {
    drafts.gaps.push_back(
        {.location = tool.location,
         .kind = model::GapKind::UnresolvedHandler,
         .detail = "the handler of tool \"" + tool.name + "\" could not be found, so it was not analysed"});
  }
}

}  // namespace

std::optional<std::size_t> tool_for(const Drafts& drafts, const eval::Atom& atom) {
  const eval::Closure* shown = atom.closure() != nullptr ? &signature_of(*atom.closure()) : nullptr;
  const std::array<const void*, 5> keys{atom.call(), atom.call() != nullptr ? atom.call()->maker : nullptr,
                                        atom.object(), shown,
                                        shown != nullptr ? &declaration_of(*shown) : nullptr};
  for (const void* key : keys) {
    if (const auto found = drafts.tool_by_value.find(key); found != drafts.tool_by_value.end())
      return found->second;
  }
  return std::nullopt;
}

std::size_t name_by_key(Drafts& drafts, std::size_t tool, Symbol key) {
  const auto unnamed = drafts.unnamed_tools.find(tool);
  if (unnamed == drafts.unnamed_tools.end()) return tool;
  model::Tool named = drafts.inventory.tools[tool];
  named.name = redact_secrets(key.view());
  if (std::exchange(unnamed->second, true))
    return add_tool(drafts, std::move(named), Handler(drafts.handlers[tool].front()));
  drafts.tool_by_identity.emplace(std::tuple(named.location, named.name, named.sdk), tool);
  drafts.inventory.tools[tool] = std::move(named);
  return tool;
}

std::size_t add_class_tool(Drafts& drafts, eval::Object* type, const rules::SdkMatch& agent) {
  Reading reading{.tool = {.sdk = agent.sdk->id,
                           .language = type->site.unit->module.language,
                           .location = locate(type->site)},
                  .handler = {.construct = agent, .unit = type->site.unit}};
  describe_by_class(drafts, reading, type);
  reading.tool.parameters = parameters_of(drafts.evaluator, reading.handler);
  return add_tool(drafts, std::move(reading.tool), reading.handler);
}

std::size_t add_sighted_tool(Drafts& drafts, const Sighting& sighting, Symbol key) {
  Reading reading = read_tool(drafts, sighting);
  if (reading.tool.name.empty()) reading.tool.name = key.empty() ? "(unnamed)" : redact_secrets(key.view());
  const std::size_t index = add_tool(drafts, std::move(reading.tool), reading.handler);
  remember_values(drafts, sighting, reading.handler, index);
  return index;
}

std::size_t add_tool(Drafts& drafts, model::Tool tool, const Handler& handler) {
  const auto [entry, is_new] =
      drafts.tool_by_identity.try_emplace({tool.location, tool.name, tool.sdk}, drafts.handlers.size());
  if (is_new) {
    drafts.inventory.tools.push_back(std::move(tool));
    drafts.handlers.push_back({handler});
    return entry->second;
  }
  model::Tool& known = drafts.inventory.tools[entry->second];
  if (known.server.empty()) known.server = tool.server;
  if (known.description.presence != Presence::Set && tool.description.presence == Presence::Set)
    known.description = tool.description;
  if (known.approval != tool.approval && !tool.is_provided) known.approval = Presence::Unresolved;
  if (is_nothing(drafts.handlers[entry->second].front().function))
    drafts.handlers[entry->second].front() = handler;
  return entry->second;
}

std::size_t add_function_tool(Drafts& drafts, eval::Value function, const rules::SdkMatch& agent,
                              Symbol key) {
  const eval::Closure& closure = *closure_of(function);
  const Handler handler{.function = function, .construct = agent, .unit = closure.unit};
  return add_tool(
      drafts,
      {.name = key.empty() ? declaration_of(signature_of(closure)).name.str() : redact_secrets(key.view()),
       .sdk = agent.sdk->id,
       .language = closure.unit->module.language,
       .location = locate(name_site(closure)),
       .description = docstring(closure),
       .parameters = parameters_of(drafts.evaluator, handler)},
      handler);
}

void find_registered_tools(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::vector<std::pair<const Sighting*, Reading>> readings;
  std::set<std::pair<const resolve::Unit*, Span>> resolved_calls;
  for (const Sighting& sighting : sightings) {
    if (!makes_tool(*sighting.construct.row) || sighting.call == nullptr) continue;
    Reading reading = read_tool(drafts, sighting);
    const bool has_handler = !is_nothing(reading.handler.function);
    if (sighting.is_guess && !has_handler) continue;
    // A subclass that sets up its base is found by its members.
    if (sighting.call->instance != nullptr && !has_handler && !reading.tool.is_provided) continue;
    if (!reading.name_is_unknown && !reading.tool.name.empty())
      resolved_calls.emplace(sighting.call->site.unit, sighting.call->site.span);
    readings.emplace_back(&sighting, std::move(reading));
  }
  std::vector<std::pair<std::size_t, const Reading*>> added;
  for (auto& [sighting, reading] : readings) {
    // The same call, run without its caller's arguments, adds nothing.
    const bool is_vague = reading.name_is_unknown || reading.tool.name.empty();
    if (is_vague && resolved_calls.contains({sighting->call->site.unit, sighting->call->site.span})) continue;
    if (reading.tool.name.empty())
      reading.tool.name = sighting->call->binding.empty() ? "(unnamed)" : sighting->call->binding.str();
    // One description may be registered with several transports.
    const bool is_shared =
        reading.name_identity != nullptr && traits_of(reading.handler.unit->ecosystem).has_namespaces;
    const auto known =
        is_shared ? drafts.tool_by_literal.find(reading.name_identity) : drafts.tool_by_literal.end();
    const bool is_known = known != drafts.tool_by_literal.end() &&
                          drafts.inventory.tools[known->second].kind == reading.tool.kind;
    const std::size_t index = is_known ? known->second : add_tool(drafts, reading.tool, reading.handler);
    if (is_known) add_handler(drafts.handlers[index], reading.handler);
    if (is_shared) drafts.tool_by_literal.emplace(reading.name_identity, index);
    added.emplace_back(index, &reading);
    remember_values(drafts, *sighting, reading.handler, index);
    drafts.name_identities.emplace(index, reading.name_identity);
    drafts.tool_by_sighting.emplace(sighting, index);
    if (reading.is_unnamed) drafts.unnamed_tools.emplace(index, false);
  }
  // Another run of the same call may have found what this one did not.
  for (const auto& [index, reading] : added) {
    if (reading->name_is_unknown || is_nothing(drafts.handlers[index].front().function))
      add_gaps(drafts, *reading);
  }
}

}  // namespace agentscan::discover
