#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "agentscan/rules/catalogue.hpp"
#include "path_index.hpp"

namespace agentscan::rules {

/// Where a row was written, for the message when another row claims the same path.
struct RowOrigin {
  std::size_t file = 0;
  std::uint32_t line = 1;
};

template <typename Row>
struct Located {
  Row row;
  RowOrigin origin;
};

/// What is known about the libraries of one ecosystem.
struct ApiTables {
  std::map<std::string, std::string, std::less<>> aliases;
  std::deque<Located<ApiRow>> rows;
  PathIndex calls;
  PathIndex values;
  PathIndex methods;
};

/// The rows of one author. Users' rows are kept apart from the built-in ones, so that they can win.
struct ApiTier {
  std::array<ApiTables, names_of(model::Ecosystem{}).size()> ecosystems;
  std::deque<Located<ProgramRow>> programs;
  PathIndex program_names;
  /// The entry named `*`.
  std::optional<PathIndex::Row> any_program;
};

struct SdkTables {
  std::vector<SdkMatch> rows;
  PathIndex calls;
  PathIndex bases;
};

/// Everything read from rule files.
struct RuleSet {
  std::vector<std::string> files;
  /// Those that need a newer release.
  std::vector<std::string> skipped_files;
  ApiTier user_apis;
  ApiTier built_in_apis;
  std::vector<Sdk> sdks;
  std::array<SdkTables, names_of(model::Ecosystem{}).size()> sdk_tables;
  std::vector<Check> checks;
  std::vector<SignatureFile> signature_files;
  std::map<std::string, std::vector<std::string>, std::less<>> terms;
};

}  // namespace agentscan::rules
