#include "record.hpp"

#include <algorithm>

#include "agentscan/base/enum_names.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "agentscan/trust/trust.hpp"

namespace agentscan::package {
namespace {

using manifest::integer_value;
using manifest::text_value;
using manifest::Value;
using model::Level;

/// Of levels 2 to 4.
constexpr auto kSources = std::to_array<std::string_view>({"static", "llm", "sandbox"});

/// A tool's name or a path may come from anywhere, and a manifest is UTF-8.
Value stored_text(std::string_view text) { return text_value(decode_text(redact_secrets(text))); }

Value count_value(std::size_t count) { return integer_value(static_cast<std::int64_t>(count)); }

Value record_of(const model::Discrepancy& discrepancy) {
  const model::Location& place = discrepancy.location;
  Value record;
  record["type"] = text_value(name_of(discrepancy.type));
  record["severity"] = text_value(name_of(discrepancy.weight));
  record["description"] = stored_text(discrepancy.description);
  record["evidence"] = stored_text(
      place.file.empty() ? "" : discrepancy.what + ':' + place.file + ':' + std::to_string(place.line));
  record["source"] = text_value(kSources.at(static_cast<std::size_t>(number_of(discrepancy.level) - 2)));
  return record;
}

Value summary_of(const model::Assessment& assessment) {
  const model::Behaviour& seen = result_of(assessment, Level::Static).behaviour;
  Value summary;
  summary["imports_detected"] = count_value(seen.imports);
  summary["network_calls"] = integer_value(std::ranges::count_if(seen.acts, [](const model::Act& act) {
    return act.kind == model::Act::Kind::Use && act.capability.kind == model::CapabilityKind::Network;
  }));
  summary["tool_registrations"] =
      integer_value(std::ranges::count(seen.tools, true, &model::SeenTool::is_registered));
  summary["undeclared_capabilities"] = integer_value(std::ranges::count(
      assessment.discrepancies, model::DiscrepancyType::Undeclared, &model::Discrepancy::type));
  return summary;
}

model::LevelResult* result_numbered(model::Assessment& assessment, const Value& number) {
  const int level = exact_number<int>(number.text).value_or(0);
  return level < 1 || level > 4 ? nullptr : &assessment.levels.at(static_cast<std::size_t>(level - 1));
}

/// From `what:file:line` or `file:line`.
void read_evidence(std::string_view evidence, model::Discrepancy& discrepancy) {
  const std::size_t colon = evidence.rfind(':');
  const int line =
      colon == std::string_view::npos ? -1 : exact_number<int>(evidence.substr(colon + 1)).value_or(-1);
  if (line < 0) return;
  const std::string_view before = evidence.substr(0, colon);
  discrepancy.location.file = before.substr(before.rfind(':') + 1);
  discrepancy.location.line = static_cast<std::uint32_t>(line);
}

std::optional<model::Discrepancy> read_discrepancy(const Value& record) {
  const auto type = enum_named<model::DiscrepancyType>(record.at("type").text);
  const auto weight = enum_named<model::Weight>(to_lower(record.at("severity").text));
  const auto source =
      static_cast<std::size_t>(std::ranges::find(kSources, record.at("source").text) - kSources.begin());
  if (!type || !weight || source == kSources.size()) return std::nullopt;
  model::Discrepancy discrepancy{.type = *type,
                                 .weight = *weight,
                                 .level = model::kLevels.at(source + 1),
                                 .description = record.at("description").text};
  read_evidence(record.at("evidence").text, discrepancy);
  return discrepancy;
}

}  // namespace

std::set<Level> levels_run_in(const model::Assessment& assessment) {
  std::set<Level> levels;
  for (const model::LevelResult& result : assessment.levels) {
    if (!result.skip_reason) levels.insert(result.level);
  }
  return levels;
}

Value record_of(const model::Assessment& assessment, const std::string& time) {
  Level highest = Level::Structure;
  Value run = manifest::list_value();
  Value skipped = manifest::list_value();
  for (const model::LevelResult& result : assessment.levels) {
    if (result.was_requested) highest = result.level;
    if (!result.skip_reason) {
      run.append(integer_value(number_of(result.level)));
      continue;
    }
    Value& entry = skipped.append({});
    entry["level"] = integer_value(number_of(result.level));
    entry["reason"] = stored_text(*result.skip_reason);
  }
  Value record;
  record["level_requested"] = integer_value(number_of(highest));
  record["levels_run"] = std::move(run);
  record["levels_skipped"] = std::move(skipped);
  record["trust_score"] = integer_value(assessment.score);
  record["trust_label"] = text_value(assessment.label);
  record["discrepancies"] = manifest::list_value();
  for (const model::Discrepancy& discrepancy : assessment.discrepancies)
    record["discrepancies"].append(record_of(discrepancy));
  record["analyzed_at"] = text_value(time);
  record["llm_provider"] = stored_text(result_of(assessment, Level::Model).behaviour.observer);
  record["static_findings_summary"] = summary_of(assessment);
  return record;
}

Result<model::Assessment> read_record(const Value& analysis) {
  const std::optional<int> score = exact_number<int>(analysis.at("trust_score").text);
  if (!score) return failure("`trust_score` is not a whole number");
  model::Assessment recorded{.manifest = std::string(manifest::kFileName),
                             .score = *score,
                             .label = analysis.at("trust_label").text};
  for (const Level level : model::kLevels)
    recorded.levels.push_back({.level = level, .skip_reason = "no reason recorded"});
  for (const Value& entry : analysis.at("levels_skipped").items) {
    if (auto* result = result_numbered(recorded, entry.at("level")))
      result->skip_reason = redact_secrets(entry.at("reason").text);
  }
  for (const Value& number : analysis.at("levels_run").items) {
    model::LevelResult* result = result_numbered(recorded, number);
    if (result == nullptr) return failure("`levels_run` holds something other than 1 to 4");
    result->skip_reason.reset();
    if (result->level == Level::Model)
      result->behaviour.observer = redact_secrets(analysis.at("llm_provider").text);
  }
  for (const Value& entry : analysis.at("discrepancies").items) {
    std::optional<model::Discrepancy> discrepancy = read_discrepancy(entry);
    if (!discrepancy) return failure("a discrepancy has an unknown type, severity or source");
    recorded.discrepancies.push_back(std::move(*discrepancy));
  }
  for (model::LevelResult& result : recorded.levels)
    result.points = trust::points_of(result.level, !result.skip_reason, recorded.discrepancies);
  recorded.ceiling = trust::score_of(levels_run_in(recorded), {});
  return recorded;
}

}  // namespace agentscan::package
