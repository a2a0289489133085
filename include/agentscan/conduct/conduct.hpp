#pragma once

#include <vector>

#include "agentscan/model/coverage.hpp"
#include "agentscan/model/extension.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::conduct {

/// What an extension's code does.
struct Conduct {
  std::vector<model::Sign> signs;
  /// Of all code but what is only shown.
  std::vector<model::Capability> capabilities;
  std::vector<model::Gap> gaps;
};

/// Follows all the code together, so that one script sees what another defines or has written.
Conduct follow(const model::Extension& extension, const std::vector<model::Code>& code,
               const rules::Catalogue& catalogue);

}  // namespace agentscan::conduct
