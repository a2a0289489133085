#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "agentscan/base/result.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::signatures {

struct LoadedRules {
  rules::Catalogue catalogue;
  /// Each signature or YARA rule that was left out or changed, as `file:line: message`.
  std::vector<std::string> warnings;
};

/// As `Catalogue::load`, with the signature and YARA files among `paths` compiled. A file in `yara_paths` is
/// YARA whatever its name. It is an error if rules of either kind were given and none of them loads.
Result<LoadedRules> load_rules(const std::vector<std::filesystem::path>& paths,
                               const std::vector<std::filesystem::path>& yara_paths,
                               const std::set<model::Ecosystem>* only = nullptr);

/// The checks that say a user's rule gave up on a file. A catalogue has them only beside such rules.
std::span<const rules::Check> limit_checks();

}  // namespace agentscan::signatures
