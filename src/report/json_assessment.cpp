#include <algorithm>

#include "agentscan/base/redact.hpp"
#include "json_sections.hpp"
#include "trust_wording.hpp"

namespace agentscan::report {
namespace {

void write_level(JsonWriter& json, const model::LevelResult& result) {
  json.integer("level", number_of(result.level));
  json.boolean("ran", !result.skip_reason);
  if (result.skip_reason) json.text("reason", *result.skip_reason);
  json.integer("points", result.points);
  if (!result.behaviour.observer.empty()) json.text("observer", result.behaviour.observer);
  json.texts("notes", result.behaviour.notes);
  json.objects("observed", result.behaviour.acts, [&](const model::Act& act) {
    const bool is_use = act.kind == model::Act::Kind::Use;
    json.text("kind",
              is_use ? name_of(act.capability.kind) : kActKinds.at(static_cast<std::size_t>(act.kind)));
    if (is_use) json.text("mode", name_of(act.capability.mode));
    if (!act.capability.target.empty()) json.text("target", act.capability.target);
    if (!act.call.empty()) json.text("call", act.call);
    if (!act.tool.empty()) json.text("tool", act.tool);
    if (!act.capability.location.file.empty()) write_place(json, act.capability.location);
  });
}

}  // namespace

void write_assessment(JsonWriter& json, const model::Assessment& assessment) {
  json.text("file", assessment.manifest);
  json.text("name", assessment.name);
  json.text("version", assessment.version);
  json.boolean("valid", std::ranges::all_of(assessment.faults, &model::Fault::is_warning));
  if (!assessment.faults.empty()) {
    json.objects("faults", assessment.faults, [&](const model::Fault& fault) {
      json.integer("stage", fault.stage);
      json.boolean("warning", fault.is_warning);
      json.text("message", redact_secrets(fault.message));
      if (!fault.location.file.empty()) write_place(json, fault.location);
    });
  }
  json.integer("trust_score", assessment.score);
  json.integer("trust_ceiling", assessment.ceiling);
  json.text("trust_label", assessment.label);
  json.objects("levels", assessment.levels,
               [&](const model::LevelResult& result) { write_level(json, result); });
  json.objects("discrepancies", assessment.discrepancies, [&](const model::Discrepancy& discrepancy) {
    json.text("type", name_of(discrepancy.type));
    json.text("severity", name_of(discrepancy.weight));
    json.text("source", source_of(discrepancy.level));
    json.text("description", discrepancy.description);
    if (!discrepancy.location.file.empty()) write_place(json, discrepancy.location);
    json.boolean("corroborated", discrepancy.is_corroborated);
  });
}

}  // namespace agentscan::report
