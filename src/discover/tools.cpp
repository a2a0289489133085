#include <set>

#include "agentscan/base/redact.hpp"
#include "drafts.hpp"
#include "handler.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {
namespace {

using model::Presence;

eval::Site name_site(const eval::Closure& closure) {
  const eval::Closure& shown = signature_of(closure);
  return {.unit = shown.unit, .function = shown.function, .span = declaration_of(shown).name_span};
}

model::Setting docstring(const eval::Closure& closure) {
  const std::string_view doc = trim(declaration_of(signature_of(closure)).doc.view());
  return doc.empty() ? model::Setting{}
                     : model::Setting{.presence = Presence::Set, .text = redact_secrets(doc)};
}

struct Reading {
  model::Tool tool;
  Handler handler;
  /// The SDK was given a name that could not be resolved.
  bool name_is_unknown = false;
  const char* name_identity = nullptr;
};

/// A class that only holds a handler stands for many tools, so it locates none of them.
bool is_given_handler(const Sighting& sighting, const Handler& handler) {
  const eval::Closure* closure = closure_of(handler.function);
  return sighting.object != nullptr && sighting.object->site.span.end != 0 && closure != nullptr &&
         closure->owner == nullptr && declaration_of(*closure).parent == 0;
}

Reading read_tool(Drafts& drafts, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const SightingReader reader(drafts.evaluator, sighting);
  eval::Site site = reader.site();
  const Handler handler{.function = reader.handler(),
                        .construct = sighting.construct,
                        .schema = reader.schema(row.schema),
                        .unit = site.unit,
                        .has_timeout = reader.flag(row.timeout) != Presence::Absent};
  model::Tool tool{.name = reader.name(row.name).value_or(row.fixed_name),
                   .sdk = sighting.construct.sdk->id,
                   .server = server_of(drafts, sighting.call),
                   .description = reader.text(row.description),
                   .parameters = parameters_of(drafts.evaluator, handler),
                   .approval = reader.flag(row.approval),
                   .brings_untrusted_content = row.untrusted};
  const bool name_is_unknown = tool.name.empty() && reader.text(row.name).presence != Presence::Absent;
  if (const eval::Closure* closure = closure_of(handler.function);
      closure != nullptr && sighting.call != nullptr) {
    const eval::Site written = name_site(*closure);
    const bool shows_signature = site.unit->ecosystem == model::Ecosystem::Python && row.passes.empty();
    if (tool.name.empty() && (shows_signature || (!name_is_unknown && sighting.call->binding.empty())))
      tool.name = declaration_of(signature_of(*closure)).name.str();
    if (shows_signature && tool.description.presence != Presence::Set &&
        docstring(*closure).presence == Presence::Set)
      tool.description = docstring(*closure);
    // A call in a wrapper registers many tools, so it locates none of them.
    if (shows_signature || declaration_of(*closure).parent != site.function || written.unit != site.unit) {
      const bool is_wrapper = site.function != 0 && sighting.call->binding.empty();
      if (shows_signature || is_wrapper) site = written;
    }
  }
  if (is_given_handler(sighting, handler)) site = sighting.object->site;
  if (!row.fixed_name.empty() && tool.description.presence == Presence::Absent)
    tool.description.presence = Presence::Unresolved;
  tool.language = site.unit->module.language;
  tool.location = locate(site);
  for (const rules::Grant& grant : row.capabilities)
    tool.capabilities.push_back(
        {.kind = grant.kind, .mode = grant.mode, .place = grant.place, .location = tool.location});
  return {.tool = std::move(tool),
          .handler = handler,
          .name_is_unknown = name_is_unknown,
          .name_identity = reader.name_identity(row.name)};
}

void remember_values(Drafts& drafts, const Sighting& sighting, const Handler& handler, std::size_t index) {
  const std::array<const void*, 3> values{sighting.call, sighting.application, sighting.object};
  for (const void* value : values) {
    if (value != nullptr) drafts.tool_by_value.emplace(value, index);
  }
  const eval::Call* applied = sighting.application != nullptr ? sighting.application : sighting.call;
  if (const eval::Closure* closure = closure_of(handler.function);
      closure != nullptr && applied != nullptr && applied->decorates) {
    drafts.tool_by_value.emplace(&declaration_of(signature_of(*closure)), index);
    drafts.tool_by_value.emplace(&signature_of(*closure), index);
  }
}

void add_gaps(Drafts& drafts, const Reading& reading) {
  const model::Tool& tool = reading.tool;
  if (reading.name_is_unknown) {
    drafts.gaps.push_back({.location = tool.location,
                           .kind = model::GapKind::UnresolvedName,
                           .detail = "the name of this tool is computed at run time"});
  }
  if (is_nothing(reading.handler.function) && !reading.handler.construct.row->handler.empty()) {
    drafts.gaps.push_back(
        {.location = tool.location,
         .kind = model::GapKind::UnresolvedHandler,
         .detail = "the handler of tool \"" + tool.name + "\" could not be found, so it was not analysed"});
  }
}

bool sounds_like_tool(std::string_view name) {
  return std::ranges::any_of(std::array{"Tool", "ToolBase", "ToolSpec", "ToolHandler", "ToolDefinition"},
                             [&](std::string_view ending) { return name.ends_with(ending); });
}

/// A documented subclass of a tool class, with a handler of its own. Its base may make a name from the
/// class's.
bool is_described_by_class(Drafts& drafts, const Sighting& sighting) {
  const eval::Object* type = sighting.object->type;
  if (type == nullptr || type->declaration->doc.empty()) return false;
  const std::vector<eval::Object*> classes = lineage(sighting.object->type);
  const auto is_handler = [&](const eval::Member& member) {
    return std::ranges::count(sighting.construct.row->handler, member.name.view(), &rules::Selector::name) >
           0;
  };
  return std::ranges::any_of(type->members, is_handler) &&
         std::ranges::any_of(
             std::span(classes).subspan(1),
             [](const eval::Object* base) { return sounds_like_tool(base->declaration->name.view()); }) &&
         !drafts.base_classes.contains(type);
}

bool is_named_as_tool(const eval::Object& object) {
  if (object.kind != eval::Object::Kind::Instance) return false;
  const std::vector<eval::Object*> classes = lineage(object.type);
  return std::ranges::any_of(
             classes,
             [](const eval::Object* type) { return sounds_like_tool(type->declaration->name.view()); }) ||
         std::ranges::any_of(library_bases(object.type),
                             [](Symbol base) { return sounds_like_tool(eval::last_step(base.view())); });
}

/// A tool that an SDK registered may also be seen as an object of the project's own shape.
bool merge_into_registered(Drafts& drafts, const Reading& reading, std::size_t registered_count) {
  bool merged = false;
  for (std::size_t index = 0; index < registered_count; ++index) {
    const model::Tool& known = drafts.inventory.tools[index];
    std::vector<Handler>& handlers = drafts.handlers[index];
    const eval::Closure* function = closure_of(handlers.front().function);
    const eval::Closure* own = closure_of(reading.handler.function);
    const bool is_same_code = function != nullptr && own != nullptr &&
                              &declaration_of(*function) == &declaration_of(*own) &&
                              known.name.ends_with(reading.tool.name);
    if (!is_same_code && (known.name != reading.tool.name ||
                          ecosystem_of(known.language) != ecosystem_of(reading.tool.language)))
      continue;
    // Elsewhere in a large tree, another tool may have the same name.
    const rules::SdkRow& row = *handlers.front().construct.row;
    const bool is_indirect =
        row.makes == rules::Construct::Dispatcher || (function == nullptr && !row.handler.empty());
    if (!is_same_code && !is_indirect && !drafts.name_identities.contains({index, reading.name_identity}))
      continue;
    handlers.push_back(reading.handler);
    merged = true;
  }
  return merged;
}

}  // namespace

std::string server_of(const Drafts& drafts, const eval::Call* call) {
  for (const eval::Call* candidate : {call, call != nullptr ? call->maker : nullptr}) {
    if (const auto found = drafts.server_names.find(candidate); found != drafts.server_names.end())
      return found->second;
  }
  return {};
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
  if (known.approval != tool.approval) known.approval = Presence::Unresolved;
  if (is_nothing(drafts.handlers[entry->second].front().function))
    drafts.handlers[entry->second].front() = handler;
  return entry->second;
}

std::size_t add_function_tool(Drafts& drafts, eval::Value function, const rules::SdkMatch& agent) {
  const eval::Closure& closure = *closure_of(function);
  const Handler handler{.function = function, .construct = agent, .unit = closure.unit};
  return add_tool(drafts,
                  {.name = declaration_of(signature_of(closure)).name.str(),
                   .sdk = agent.sdk->id,
                   .language = closure.unit->module.language,
                   .location = locate(name_site(closure)),
                   .description = docstring(closure),
                   .parameters = parameters_of(drafts.evaluator, handler)},
                  handler);
}

void find_servers(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::map<model::Location, std::string> names;
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != rules::Construct::Server || sighting.call == nullptr) continue;
    const SightingReader reader(drafts.evaluator, sighting);
    const std::string name =
        reader.name(sighting.construct.row->name)
            .value_or(sighting.call->binding.empty() ? "(unnamed)" : sighting.call->binding.str());
    const auto [entry, is_new] = names.try_emplace(locate(reader.site()), name);
    if (is_new)
      drafts.inventory.mcp_servers.push_back(
          {.name = name, .sdk = sighting.construct.sdk->id, .location = entry->first});
    drafts.server_names.emplace(sighting.call, entry->second);
  }
}

void find_registered_tools(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::vector<std::pair<const Sighting*, Reading>> readings;
  std::set<std::pair<const resolve::Unit*, Span>> resolved_calls;
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != rules::Construct::Tool || sighting.call == nullptr) continue;
    Reading reading = read_tool(drafts, sighting);
    const bool has_handler = !is_nothing(reading.handler.function);
    if (sighting.is_guess && !has_handler) continue;
    if (!reading.name_is_unknown && !reading.tool.name.empty())
      resolved_calls.emplace(sighting.call->site.unit, sighting.call->site.span);
    readings.emplace_back(&sighting, std::move(reading));
  }
  for (auto& [sighting, reading] : readings) {
    // The same call, run without its caller's arguments, adds nothing.
    const bool is_vague = reading.name_is_unknown || reading.tool.name.empty();
    if (is_vague && resolved_calls.contains({sighting->call->site.unit, sighting->call->site.span})) continue;
    if (reading.tool.name.empty())
      reading.tool.name = sighting->call->binding.empty() ? "(unnamed)" : sighting->call->binding.str();
    add_gaps(drafts, reading);
    const std::size_t index = add_tool(drafts, std::move(reading.tool), reading.handler);
    remember_values(drafts, *sighting, reading.handler, index);
    drafts.name_identities.emplace(index, reading.name_identity);
  }
}

void find_toolkit_functions(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::set<const ir::Function*> handled;
  for (const std::vector<Handler>& handlers : drafts.handlers) {
    if (const eval::Closure* closure = closure_of(handlers.front().function))
      handled.insert(&declaration_of(signature_of(*closure)));
  }
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != rules::Construct::Tool || sighting.object == nullptr ||
        sighting.construct.row->tools.empty())
      continue;
    for (const eval::Value list :
         SightingReader(drafts.evaluator, sighting).values(sighting.construct.row->tools)) {
      for (const eval::Item& item : drafts.evaluator.items(list)) {
        const eval::Closure* closure = closure_of(item.value);
        if (closure == nullptr || docstring(*closure).presence != Presence::Set ||
            !handled.insert(&declaration_of(signature_of(*closure))).second)
          continue;
        add_function_tool(drafts, item.value, sighting.construct);
      }
    }
  }
}

void find_tools_by_members(Drafts& drafts, const std::vector<Sighting>& sightings) {
  const std::size_t registered_count = drafts.handlers.size();
  for (const Sighting& sighting : sightings) {
    if (sighting.object == nullptr || sighting.object->type == nullptr) continue;
    const std::vector<eval::Object*> classes = lineage(sighting.object->type);
    drafts.base_classes.insert(classes.begin() + 1, classes.end());
  }
  for (const Sighting& sighting : sightings) {
    const rules::SdkRow& row = *sighting.construct.row;
    if (row.makes != rules::Construct::Tool || sighting.object == nullptr) continue;
    if (!row.tools.empty()) continue;
    const bool is_documented = row.shape && is_described_by_class(drafts, sighting);
    if (row.shape && !is_documented && !SightingReader(drafts.evaluator, sighting).name(row.name)) continue;
    Reading reading = read_tool(drafts, sighting);
    if (is_documented && reading.tool.description.presence != Presence::Set)
      reading.tool.description = {
          .presence = Presence::Set,
          .text = redact_secrets(trim(sighting.object->type->declaration->doc.view()))};
    if (is_nothing(reading.handler.function)) continue;
    if (row.shape) {
      const bool has_schema = reading.handler.schema != nullptr;
      const bool has_description = reading.tool.description.presence != Presence::Absent;
      if (is_named_as_tool(*sighting.object) ? !has_schema && !has_description
                                             : !has_schema || !has_description)
        continue;
      if (merge_into_registered(drafts, reading, registered_count)) continue;
      // Without an SDK's rules, a description that we did not find may be kept anywhere.
      if (!has_description) reading.tool.description.presence = Presence::Unresolved;
    }
    if (reading.tool.name.empty()) reading.tool.name = sighting.object->type->declaration->name.str();
    remember_values(drafts, sighting, reading.handler,
                    add_tool(drafts, std::move(reading.tool), reading.handler));
  }
}

}  // namespace agentscan::discover
