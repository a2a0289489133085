#pragma once

#include <memory>
#include <string>
#include <vector>

#include "agentscan/rules/catalogue.hpp"
#include "agentscan/rules/matcher.hpp"

namespace agentscan::signatures {

/// For the catalogue's signature files. What cannot be used adds a line to `warnings`.
std::shared_ptr<const rules::Matcher> compile_signatures(const rules::Catalogue& catalogue,
                                                         std::vector<std::string>& warnings);

}  // namespace agentscan::signatures
