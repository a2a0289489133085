#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/result.hpp"
#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/fleet.hpp"

namespace agentscan::fleet {

struct Planned {
  /// As in `model::Target`.
  std::string name;
  model::TargetKind kind = model::TargetKind::Project;
  /// A path, or a URL that may hold credentials.
  std::string source;
  /// The targets within it, by their paths from it.
  std::vector<std::string> apart;
};

/// Sorted by name, and never empty.
using Plan = std::vector<Planned>;

/// Everything under the folder belongs to exactly one of them.
Result<Plan> find_targets(const std::filesystem::path& folder, const collect::Options& options);

/// One for each line, with paths taken from `folder`. An error reads `line: message`.
Result<Plan> listed_targets(std::string_view list, const std::filesystem::path& folder);

/// Keeps the targets of one shard, which follows from a target's name alone, and sets `shard.plan`.
void keep_shard(Plan& plan, model::Shard& shard);

}  // namespace agentscan::fleet
