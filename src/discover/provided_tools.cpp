// Tools whose code is in an SDK or a library.

#include "agentscan/base/redact.hpp"
#include "drafts.hpp"
#include "options.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

void apply_row(model::Tool& tool, const rules::SdkRow& row) {
  tool.approval = switch_of(tool.options, "approval");
  tool.brings_untrusted_content = row.untrusted;
  const bool is_sandboxed = switch_of(tool.options, "sandbox") == model::Presence::Set;
  for (const rules::Grant& grant : row.capabilities) {
    tool.capabilities.push_back({.kind = grant.kind,
                                 .mode = grant.mode,
                                 .place = is_sandboxed ? model::Place::Sandbox : grant.place,
                                 .location = tool.location});
  }
}

std::size_t add_provided_tool(Drafts& drafts, const rules::SdkMatch& construct, std::string_view name,
                              std::string_view scope, const eval::Site& site, eval::Object* settings) {
  const rules::SdkRow& row = *construct.row;
  model::Tool tool{.name = row.fixed_name.empty() ? redact_secrets(name) : row.fixed_name,
                   .sdk = construct.sdk->id,
                   .language = site.unit->module.language,
                   .location = locate(site),
                   .description = {.presence = model::Presence::Unresolved},
                   .is_provided = true};
  for (const rules::OptionRow& option : row.options)
    tool.options[option.name] = read_option(drafts.evaluator, option, {});
  if (settings != nullptr)
    tool.options = SightingReader(drafts.evaluator, {.construct = construct, .object = settings}).options();
  const bool is_narrowed = scope.find_first_not_of("*:/. ") != std::string_view::npos;
  if (is_narrowed)
    tool.options["restriction"] = read_option(drafts.evaluator, {}, {drafts.evaluator.heap().text(scope)});
  apply_row(tool, row);
  const model::Tool added = tool;
  const std::size_t count = drafts.handlers.size();
  const std::size_t index = add_tool(drafts, std::move(tool), {.construct = construct, .unit = site.unit});
  model::Options& options = drafts.inventory.tools[index].options;
  // A second permission for the same tool can only widen the first.
  if (index < count && is_narrowed && is_on(option_of(options, "restriction")))
    overlay(options, added.options);
  if (index < count && !is_narrowed && drafts.inventory.tools[index].approval != model::Presence::Set &&
      options.contains("restriction"))
    options["restriction"] = {};
  return index;
}

std::size_t add_library_tool(Drafts& drafts, const rules::Sdk& sdk, std::string_view name,
                             const eval::Site& site) {
  static const rules::SdkRow kUnknown;
  drafts.gaps.push_back(
      {.location = locate(site),
       .kind = model::GapKind::UnresolvedHandler,
       .detail = "tool \"" + std::string(name) + "\" comes from a library, and what it can do is not known"});
  return add_provided_tool(drafts, {.sdk = &sdk, .row = &kUnknown}, name, "", site);
}

}  // namespace agentscan::discover
