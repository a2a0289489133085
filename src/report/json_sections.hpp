#pragma once

#include <optional>

#include "agentscan/model/scan_result.hpp"
#include "agentscan/report/json_writer.hpp"

namespace agentscan::report {

constexpr std::size_t kSchemaVersion = 1;
/// By `Act::Kind`. A use goes by the kind of its capability.
constexpr auto kActKinds =
    std::to_array<std::string_view>({"", "model", "listen", "environment", "database-library", "decoy"});

void write_place(JsonWriter& json, const model::Location& location);
void write_inventory(JsonWriter& json, const model::Inventory& inventory);
void write_assessment(JsonWriter& json, const model::Assessment& assessment);
void write_excuse(JsonWriter& json, const std::optional<model::Excuse>& excuse);
void write_comparison(JsonWriter& json, const std::optional<model::Comparison>& comparison);
void write_governance(JsonWriter& json, const model::Governance& governance);
void write_severity_counts(JsonWriter& json, const model::Scores& scores);
void write_scores(JsonWriter& json, const model::Scores& scores);
void write_assurance(JsonWriter& json, const model::Assurance& assurance);

/// All but its trials.
void write_live_run(JsonWriter& json, const model::ScanResult& result, const model::LiveResult& live);
void write_live_trials(JsonWriter& json, const model::LiveRun& run);
/// What a live finding has that a scan's has not.
void write_live_evidence(JsonWriter& json, const model::LiveResult& live, const model::Finding& finding);

}  // namespace agentscan::report
