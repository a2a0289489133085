#pragma once

#include <string>
#include <vector>
#include "agentscan/base/lists.hpp"
#include "agentscan/model/finding.hpp"

namespace agentscan::model {

/// Each name once, the worst first.
inline std::vector<std::string> tools_reaching(const Finding& finding) {
  std::vector<std::string> names;
  for (const Reach& reach : finding.reaches) add_once(names, reach.tool);
  return names;
}

}  // namespace agentscan::model
