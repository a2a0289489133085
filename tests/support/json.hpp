#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

// Reads reports with a strict parser that is not the product's. Each throws on invalid JSON or UTF-8.
namespace agentscan::testing {

/// The string at a JSON pointer, any other value as compact JSON, or "(missing)".
std::string json_at(const std::string& json, const std::string& pointer);
std::size_t json_size(const std::string& json, const std::string& pointer);

/// "valid", or a list of the faults.
std::string check_schema(const std::filesystem::path& schema, const std::string& json);

inline std::filesystem::path report_schema() { return AGENTSCAN_SOURCE_DIR "/schemas/report.schema.json"; }

}  // namespace agentscan::testing
