#include <set>

#include "agentscan/base/redact.hpp"
#include "drafts.hpp"
#include "handler.hpp"
#include "options.hpp"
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
  bool is_unnamed = false;
  /// It is only a description, and the project has no code for it.
  bool has_no_code = false;
  const char* name_identity = nullptr;
};

/// A class that only holds a handler stands for many tools, so it locates none of them.
bool is_given_handler(const Sighting& sighting, const Handler& handler) {
  const eval::Closure* closure = closure_of(handler.function);
  return sighting.object != nullptr && sighting.object->site.span.end != 0 && closure != nullptr &&
         closure->owner == nullptr && declaration_of(*closure).parent == 0;
}

/// What handlers are called when they are only a key of the tool's options.
constexpr auto kHandlerKeys =
    std::to_array<std::string_view>({"", "execute", "func", "handler", "run", "__call__", "__invoke"});

std::string name_of_handler(const eval::Closure& closure) {
  const eval::Closure& shown = signature_of(closure);
  const ir::Function& function = declaration_of(shown);
  if (std::ranges::count(kHandlerKeys, function.name.view()) == 0) return function.name.str();
  if (shown.owner != nullptr && function.name.view().starts_with("__"))
    return shown.owner->declaration->name.str();
  const bool is_inline = function.parent != 0 && shown.unit->ecosystem != model::Ecosystem::Python;
  return (is_inline ? shown.unit->module.functions[function.parent] : function).name.str();
}

/// Takes from the handler what the SDK's call leaves out, and gives the best place to show the tool.
eval::Site complete_from_handler(Reading& reading, const Sighting& sighting, const eval::Closure& closure) {
  model::Tool& tool = reading.tool;
  const eval::Site site = sighting.call->site;
  const eval::Site written = name_site(closure);
  const bool is_signature = shows_signature(reading.handler);
  const bool is_unbound = sighting.call->binding.empty();
  if (tool.name.empty() && (is_signature || (!reading.name_is_unknown && is_unbound)))
    tool.name = name_of_handler(closure);
  if (is_signature && tool.description.presence != Presence::Set &&
      docstring(closure).presence == Presence::Set)
    tool.description = docstring(closure);
  // A call in a wrapper registers many tools, so it locates none of them.
  const bool is_wrapper = site.function != 0 && is_unbound &&
                          (declaration_of(closure).parent != site.function || written.unit != site.unit);
  return is_signature || is_wrapper ? written : site;
}

void describe_by_class(Drafts& drafts, Reading& reading, eval::Object* type) {
  const std::string_view doc = trim(type->declaration->doc.view());
  if (reading.tool.name.empty()) reading.tool.name = type->declaration->name.str();
  if (!doc.empty()) reading.tool.description = {.presence = Presence::Set, .text = redact_secrets(doc)};
  reading.handler.schema = schema_of(drafts.evaluator, drafts.evaluator.heap().of(type));
  reading.has_no_code = true;
}

eval::Site complete_without_handler(Drafts& drafts, Reading& reading, const SightingReader& reader) {
  const eval::Value given = reader.stand_in();
  if (has(given, eval::Object::Kind::Class)) {
    describe_by_class(drafts, reading, given.atoms.front().object);
    return given.atoms.front().object->site;
  }
  reading.handler.function = given;
  reading.handler.given_at = reader.site().span;
  // Where a handler is optional, a tool without one is run by the caller.
  reading.has_no_code = reader.site().unit->ecosystem == model::Ecosystem::JavaScript &&
                        reader.values(reading.handler.construct.row->handler).empty();
  return reader.site();
}

model::ToolKind kind_of(rules::Construct makes) {
  if (makes == rules::Construct::Resource) return model::ToolKind::Resource;
  return makes == rules::Construct::Prompt ? model::ToolKind::Prompt : model::ToolKind::Tool;
}

bool makes_tool(const rules::SdkRow& row) {
  return !row.by_name && (row.makes == rules::Construct::Tool || kind_of(row.makes) != model::ToolKind::Tool);
}

Reading read_tool(Drafts& drafts, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const SightingReader reader(drafts.evaluator, sighting);
  eval::Site site = reader.site();
  Reading reading{
      .tool = {.name = reader.name(row.name).value_or(""),
               .sdk = sighting.construct.sdk->id,
               .server = server_of(drafts, sighting),
               .description = reader.text(row.description),
               .kind = kind_of(row.makes),
               .is_provided = row.handler.empty() && sighting.application == nullptr && !row.by_name,
               .options = reader.options()},
      .handler = {.function = reader.handler(),
                  .construct = sighting.construct,
                  .schema = reader.schema(row.schema),
                  .unit = site.unit},
      .name_identity = reader.name_identity(row.name)};
  model::Tool& tool = reading.tool;
  Handler& handler = reading.handler;
  if (is_nothing(handler.function)) site = complete_without_handler(drafts, reading, reader);
  handler.has_timeout = switch_of(tool.options, "timeout") != Presence::Absent;
  if (handler.schema == nullptr || handler.schema->properties.empty()) {
    if (const eval::Schema* declared = declared_schema(drafts.evaluator, handler)) handler.schema = declared;
  }
  tool.parameters = parameters_of(drafts.evaluator, handler);
  reading.is_unnamed = tool.name.empty();
  if (tool.name.empty() && tool.is_provided)
    tool.name =
        row.fixed_name.empty() && sighting.call != nullptr ? sighting.call->name.str() : row.fixed_name;
  reading.name_is_unknown = tool.name.empty() && reader.text(row.name).presence != Presence::Absent;
  if (const eval::Closure* closure = closure_of(handler.function);
      closure != nullptr && sighting.call != nullptr)
    site = complete_from_handler(reading, sighting, *closure);
  site = reader.description_site(row.name).value_or(site);
  if (is_given_handler(sighting, handler)) site = sighting.object->site;
  if (tool.is_provided && tool.description.presence == Presence::Absent)
    tool.description.presence = Presence::Unresolved;
  tool.language = site.unit->module.language;
  tool.location = locate(site);
  apply_row(tool, row);
  return reading;
}

void remember_values(Drafts& drafts, const Sighting& sighting, const Handler& handler, std::size_t index) {
  const std::array<const void*, 4> values{sighting.call, sighting.application, sighting.object,
                                          sighting.call != nullptr ? sighting.call->instance : nullptr};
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

void add_handler(std::vector<Handler>& handlers, const Handler& handler) {
  constexpr std::size_t kMostHandlers = 4;
  if (is_nothing(handlers.front().function)) {
    handlers.front() = handler;
  } else if (handlers.size() < kMostHandlers) {
    handlers.push_back(handler);
  }
}

/// Whether the object takes its name from another tool that it holds, and so only wraps it.
bool wraps_a_tool(Drafts& drafts, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const char* own = SightingReader(drafts.evaluator, sighting).name_identity(row.name);
  for (const eval::Member& member : own != nullptr ? sighting.object->members : std::vector<eval::Member>()) {
    for (const eval::Atom& held : member.value.atoms) {
      if (!is_object(held, eval::Object::Kind::Instance) || held.object == sighting.object) continue;
      const Sighting inner{.construct = sighting.construct, .object = held.object};
      const SightingReader reader(drafts.evaluator, inner);
      if (reader.name_identity(row.name) == own && !is_nothing(reader.handler())) return true;
    }
  }
  return false;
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

std::string name_of_class(const eval::Object& type, const rules::SdkRow& row) {
  if (!row.kebab_name) return type.declaration->name.str();
  std::string name;
  for (const char letter : type.declaration->name.view()) {
    if (letter >= 'A' && letter <= 'Z' && !name.empty()) name += '-';
    name += letter;
  }
  return to_lower(name);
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

/// A subclass of a provided tool is one tool, with the base's capabilities.
bool take_over_provided(Drafts& drafts, const Sighting& sighting, const Reading& reading) {
  const auto base = drafts.tool_by_value.find(sighting.object);
  if (base == drafts.tool_by_value.end() ||
      drafts.handlers[base->second].front().construct.row->capabilities.empty())
    return false;
  model::Tool& tool = drafts.inventory.tools[base->second];
  tool.name = reading.tool.name;
  tool.location = reading.tool.location;
  tool.description = reading.tool.description;
  tool.parameters = reading.tool.parameters;
  drafts.handlers[base->second].push_back(reading.handler);
  return true;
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

std::optional<std::size_t> tool_for(const Drafts& drafts, const eval::Atom& atom) {
  const eval::Closure* shown = atom.closure != nullptr ? &signature_of(*atom.closure) : nullptr;
  const std::array<const void*, 5> keys{atom.call, atom.call != nullptr ? atom.call->maker : nullptr,
                                        atom.object, shown,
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
        const std::optional<Symbol> method =
            sighting.construct.row->shape ? std::nullopt : constant_text(item.value);
        const eval::Value function =
            method ? drafts.evaluator.member(drafts.evaluator.heap().of(sighting.object), *method)
                   : item.value;
        const eval::Closure* closure = closure_of(function);
        if (closure == nullptr ||
            (sighting.construct.row->shape && docstring(*closure).presence != Presence::Set) ||
            !handled.insert(&declaration_of(signature_of(*closure))).second)
          continue;
        add_function_tool(drafts, function, sighting.construct);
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
  // A holder of an SDK's description is not a tool of the project's own kind.
  std::set<const char*> described;
  for (const Sighting& sighting : sightings) {
    const rules::SdkRow& row = *sighting.construct.row;
    if (row.by_name && !row.passes.empty())
      described.insert(SightingReader(drafts.evaluator, sighting).name_identity(row.name));
  }
  described.erase(nullptr);
  for (const Sighting& sighting : sightings) {
    const rules::SdkRow& row = *sighting.construct.row;
    if (!makes_tool(row) || sighting.object == nullptr) continue;
    if (!described.empty() &&
        described.contains(SightingReader(drafts.evaluator, sighting).name_identity(row.name)))
      continue;
    if (!row.tools.empty()) continue;
    if (row.shape && sighting.object->type != nullptr && wraps_a_tool(drafts, sighting)) continue;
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
      if (take_over_provided(drafts, sighting, reading) ||
          merge_into_registered(drafts, reading, registered_count))
        continue;
      // Without an SDK's rules, a description that we did not find may be kept anywhere.
      if (!has_description) reading.tool.description.presence = Presence::Unresolved;
    }
    if (reading.tool.name.empty() && sighting.object->type == nullptr) continue;
    if (reading.tool.name.empty()) reading.tool.name = name_of_class(*sighting.object->type, row);
    remember_values(drafts, sighting, reading.handler,
                    add_tool(drafts, std::move(reading.tool), reading.handler));
  }
}

}  // namespace agentscan::discover
