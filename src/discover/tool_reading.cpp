#include "tool_reading.hpp"

#include "agentscan/base/redact.hpp"
#include "handler.hpp"
#include "options.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

using model::Presence;

/// A class that only holds a handler stands for many tools, so it locates none of them.
bool is_given_handler(const Sighting& sighting, const Handler& handler) {
  const eval::Closure* closure = closure_of(handler.function);
  return sighting.object != nullptr && sighting.object->site.span.end != 0 && closure != nullptr &&
         closure->owner == nullptr && declaration_of(*closure).parent == 0;
}

std::string name_of_handler(const rules::CodeTerms& terms, const eval::Closure& closure) {
  const eval::Closure& shown = signature_of(closure);
  const ir::Function& function = declaration_of(shown);
  if (!function.name.empty() && !terms.has(rules::CodeTerm::HandlerKeys, function.name.view()))
    return function.name.str();
  if (shown.owner != nullptr && function.name.view().starts_with("__"))
    return shown.owner->declaration->name.str();
  const bool is_inline =
      function.parent != 0 && !eval::semantics_of(shown.unit->ecosystem).inner_handlers_are_named;
  return (is_inline ? shown.unit->module.functions[function.parent] : function).name.str();
}

/// Takes from the handler what the SDK's call leaves out, and gives the best place to show the tool.
eval::Site complete_from_handler(const rules::CodeTerms& terms, Reading& reading, const Sighting& sighting,
                                 const eval::Closure& closure) {
  model::Tool& tool = reading.tool;
  const eval::Site site = sighting.call->site;
  const eval::Site written = name_site(closure);
  const bool is_signature = shows_signature(reading.handler);
  const bool is_unbound = sighting.call->binding.empty();
  if (tool.name.empty() && (is_signature || (!reading.name_is_unknown && is_unbound)))
    tool.name = name_of_handler(terms, closure);
  if (is_signature && tool.description.presence != Presence::Set &&
      docstring(closure).presence == Presence::Set)
    tool.description = docstring(closure);
  // A call in a wrapper registers many tools, so it locates none of them.
  const bool is_wrapper = site.function != 0 && is_unbound &&
                          (declaration_of(closure).parent != site.function || written.unit != site.unit);
  return is_signature || is_wrapper ? written : site;
}

eval::Site complete_without_handler(Drafts& drafts, Reading& reading, const SightingReader& reader) {
  const eval::Value given = reader.stand_in();
  if (has(given, eval::Object::Kind::Class)) {
    describe_by_class(drafts, reading, given.atoms.front().object());
    return given.atoms.front().object()->site;
  }
  reading.handler.function = given;
  reading.handler.given_at = reader.site().span;
  const rules::SdkRow& row = *reading.handler.construct.row;
  reading.has_no_code = eval::semantics_of(reader.site().unit->ecosystem).handlers_are_optional &&
                        !picks_self(row.schema) && reader.values(row.handler).empty();
  return reader.site();
}

model::ToolKind kind_of(rules::Construct makes) {
  if (makes == rules::Construct::Resource) return model::ToolKind::Resource;
  return makes == rules::Construct::Prompt ? model::ToolKind::Prompt : model::ToolKind::Tool;
}

}  // namespace

eval::Site name_site(const eval::Closure& closure) {
  const eval::Closure& shown = signature_of(closure);
  return {.unit = shown.unit, .function = shown.function, .span = declaration_of(shown).name_span};
}

model::Setting docstring(const eval::Closure& closure) {
  const std::string_view doc = trim(declaration_of(signature_of(closure)).doc.view());
  return doc.empty() ? model::Setting{}
                     : model::Setting{.presence = Presence::Set, .text = redact_secrets(doc)};
}

void describe_by_class(Drafts& drafts, Reading& reading, eval::Object* type) {
  const std::string_view doc = trim(type->declaration->doc.view());
  if (reading.tool.name.empty()) reading.tool.name = type->declaration->name.str();
  if (!doc.empty()) reading.tool.description = {.presence = Presence::Set, .text = redact_secrets(doc)};
  reading.handler.schema = schema_of(drafts.evaluator, drafts.evaluator.heap().of(type));
  reading.has_no_code = true;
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
    site = complete_from_handler(drafts.evaluator.terms(), reading, sighting, *closure);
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

}  // namespace agentscan::discover
