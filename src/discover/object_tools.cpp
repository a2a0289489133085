// Tools that are objects: subclasses of an SDK's base class, and a project's own classes and records.

#include "agentscan/base/redact.hpp"
#include "sighting_reader.hpp"
#include "tool_reading.hpp"

namespace agentscan::discover {

namespace {

using model::Presence;

std::string name_of_class(const eval::Object& type, const rules::SdkRow& row) {
  if (!row.kebab_name) return type.declaration->name.str();
  std::string name;
  for (const char letter : type.declaration->name.view()) {
    if (letter >= 'A' && letter <= 'Z' && !name.empty()) name += '-';
    name += letter;
  }
  return to_lower(name);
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
         std::ranges::any_of(std::span(classes).subspan(1),
                             [&](const eval::Object* base) {
                               return drafts.evaluator.terms().has(rules::CodeTerm::ToolClasses,
                                                                   base->declaration->name.view());
                             }) &&
         !drafts.base_classes.contains(type);
}

bool is_named_as_tool(const rules::CodeTerms& terms, const eval::Object& object) {
  if (object.kind != eval::Object::Kind::Instance) return false;
  const std::vector<eval::Object*> classes = lineage(object.type);
  return std::ranges::any_of(classes,
                             [&](const eval::Object* type) {
                               return terms.has(rules::CodeTerm::ToolClasses, type->declaration->name.view());
                             }) ||
         std::ranges::any_of(library_bases(object.type), [&](Symbol base) {
           return terms.has(rules::CodeTerm::ToolClasses, eval::last_step(base.view()));
         });
}

/// Whether the object takes its name from another tool that it holds, and so only wraps it.
bool wraps_a_tool(Drafts& drafts, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const char* own = SightingReader(drafts.evaluator, sighting).name_identity(row.name);
  for (const eval::Member& member : own != nullptr ? sighting.object->members : std::vector<eval::Member>()) {
    for (const eval::Atom& held : member.value.atoms) {
      if (!is_object(held, eval::Object::Kind::Instance) || held.object() == sighting.object) continue;
      const Sighting inner{.construct = sighting.construct, .object = held.object()};
      const SightingReader reader(drafts.evaluator, inner);
      if (reader.name_identity(row.name) == own && !is_nothing(reader.handler())) return true;
    }
  }
  return false;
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
    if (!known.name.ends_with(reading.tool.name)) continue;
    std::vector<Handler>& handlers = drafts.handlers[index];
    const eval::Closure* function = closure_of(handlers.front().function);
    const eval::Closure* own = closure_of(reading.handler.function);
    const bool is_same_code =
        function != nullptr && own != nullptr && &declaration_of(*function) == &declaration_of(*own);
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

/// Whether the function's own body names both the class and the method.
bool uses_by_name(const eval::Closure& function, Symbol type, Symbol method) {
  const ir::Module& module = function.unit->module;
  const ir::NodeId body = declaration_of(function).body;
  if (body == ir::kNone) return false;
  const Span span = module.nodes[body].span;
  const std::string_view text = std::string_view(*module.text).substr(span.begin, span.end - span.begin);
  const auto holds = [&](ir::Kind kind, Symbol name) {
    return std::ranges::any_of(module.nodes, [&](const ir::Node& node) {
      const bool is_variable = node.kind == ir::Kind::Name && node.ref != ir::kNone;
      return node.kind == kind &&
             (is_variable ? module.variables[node.ref].name : text_of(module, node)) == name &&
             node.span.begin >= span.begin && node.span.end <= span.end;
    });
  };
  return contains(text, type.view()) && holds(ir::Kind::Name, type) && holds(ir::Kind::Member, method);
}

/// A nameless class that a registered tool makes and runs is that tool's helper, and gets its arguments from
/// code.
bool helps_registered(const Drafts& drafts, const Sighting& sighting, const Reading& reading,
                      std::size_t registered_count) {
  const eval::Closure* method = closure_of(reading.handler.function);
  if (!reading.tool.name.empty() || sighting.object->type == nullptr || method == nullptr) return false;
  return std::ranges::any_of(
      std::span(drafts.handlers).first(registered_count), [&](const std::vector<Handler>& handlers) {
        const eval::Closure* function = closure_of(handlers.front().function);
        return function != nullptr && handlers.front().construct.row->makes != rules::Construct::Dispatcher &&
               uses_by_name(signature_of(*function), sighting.object->type->declaration->name,
                            declaration_of(signature_of(*method)).name);
      });
}

/// Where the names are written of the descriptions that an SDK is given.
std::set<const char*> names_described(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::set<const char*> names;
  for (const Sighting& sighting : sightings) {
    const rules::SdkRow& row = *sighting.construct.row;
    if (row.by_name && !row.passes.empty())
      names.insert(SightingReader(drafts.evaluator, sighting).name_identity(row.name));
  }
  names.erase(nullptr);
  return names;
}

/// Nothing, unless the object has enough of a tool's members to be one.
std::optional<Reading> read_own_tool(Drafts& drafts, const Sighting& sighting) {
  if (sighting.object->type != nullptr && wraps_a_tool(drafts, sighting)) return std::nullopt;
  const bool is_documented = is_described_by_class(drafts, sighting);
  if (!is_documented && !SightingReader(drafts.evaluator, sighting).name(sighting.construct.row->name))
    return std::nullopt;
  Reading reading = read_tool(drafts, sighting);
  model::Setting& description = reading.tool.description;
  if (is_documented && description.presence != Presence::Set)
    description = {.presence = Presence::Set,
                   .text = redact_secrets(trim(sighting.object->type->declaration->doc.view()))};
  const bool has_schema = reading.handler.schema != nullptr;
  const bool has_description = description.presence != Presence::Absent;
  if (is_named_as_tool(drafts.evaluator.terms(), *sighting.object) ? !has_schema && !has_description
                                                                   : !has_schema || !has_description)
    return std::nullopt;
  // Without an SDK's rules, a description that we did not find may be kept anywhere.
  if (!has_description) description.presence = Presence::Unresolved;
  return reading;
}

/// Those of an SDK's base class, which agents can then hold, or those of the project's own that none did.
void add_listed_functions(Drafts& drafts, const std::vector<Sighting>& sightings, bool by_shape) {
  std::set<const ir::Function*> handled;
  for (const std::vector<Handler>& handlers : drafts.handlers) {
    if (const eval::Closure* closure = closure_of(handlers.front().function))
      handled.insert(&declaration_of(signature_of(*closure)));
  }
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != rules::Construct::Tool || sighting.object == nullptr ||
        sighting.construct.row->tools.empty() || sighting.construct.row->shape != by_shape)
      continue;
    for (const eval::Value list :
         SightingReader(drafts.evaluator, sighting).values(sighting.construct.row->tools)) {
      for (const eval::Item& item : drafts.evaluator.items(list)) {
        const std::optional<Symbol> method = by_shape ? std::nullopt : constant_text(item.value);
        const eval::Value function =
            method ? drafts.evaluator.member(drafts.evaluator.heap().of(sighting.object), *method)
                   : item.value;
        const eval::Closure* closure = closure_of(function);
        if (closure == nullptr || (by_shape && docstring(*closure).presence != Presence::Set) ||
            !handled.insert(&declaration_of(signature_of(*closure))).second)
          continue;
        add_function_tool(drafts, function, sighting.construct);
      }
    }
  }
}

}  // namespace

void find_tools_by_members(Drafts& drafts, const std::vector<Sighting>& sightings) {
  const std::size_t registered_count = drafts.handlers.size();
  for (const Sighting& sighting : sightings) {
    if (sighting.object == nullptr || sighting.object->type == nullptr) continue;
    const std::vector<eval::Object*> classes = lineage(sighting.object->type);
    drafts.base_classes.insert(classes.begin() + 1, classes.end());
  }
  const std::set<const char*> described = names_described(drafts, sightings);
  for (const Sighting& sighting : sightings) {
    const rules::SdkRow& row = *sighting.construct.row;
    if (!makes_tool(row) || sighting.object == nullptr || !row.tools.empty()) continue;
    std::optional<Reading> reading =
        row.shape ? read_own_tool(drafts, sighting) : read_tool(drafts, sighting);
    if (!reading || is_nothing(reading->handler.function) || described.contains(reading->name_identity))
      continue;
    if (row.shape && (take_over_provided(drafts, sighting, *reading) ||
                      helps_registered(drafts, sighting, *reading, registered_count) ||
                      merge_into_registered(drafts, *reading, registered_count)))
      continue;
    if (reading->tool.name.empty() && sighting.object->type == nullptr) continue;
    if (reading->tool.name.empty()) reading->tool.name = name_of_class(*sighting.object->type, row);
    remember_values(drafts, sighting, reading->handler,
                    add_tool(drafts, std::move(reading->tool), reading->handler));
  }
}

void find_listed_methods(Drafts& drafts, const std::vector<Sighting>& sightings) {
  add_listed_functions(drafts, sightings, false);
}

void find_toolkit_functions(Drafts& drafts, const std::vector<Sighting>& sightings) {
  add_listed_functions(drafts, sightings, true);
}

}  // namespace agentscan::discover
