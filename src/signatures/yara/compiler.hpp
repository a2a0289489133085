#pragma once

#include <memory>
#include <string>
#include <vector>

#include "library.hpp"
#include "source.hpp"

namespace agentscan::signatures {

/// Takes each statement that does not compile out of its unit, with a line in `warnings`. The namespace of a
/// rule is its unit's number.
Result<std::shared_ptr<YR_RULES>> compile_units(const YaraLibrary& library, std::vector<YaraUnit>& units,
                                                std::vector<std::string>& warnings);

}  // namespace agentscan::signatures
