#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "agentscan/rules/catalogue.hpp"
#include "agentscan/rules/matcher.hpp"
#include "source.hpp"

namespace agentscan::signatures {

/// Each rule that does not compile adds a line to `warnings`. No id is one of the catalogue's.
Result<std::shared_ptr<const rules::Matcher>> compile_yara(std::span<const YaraFile> files,
                                                           const rules::Catalogue& catalogue,
                                                           std::vector<std::string>& warnings);

}  // namespace agentscan::signatures
