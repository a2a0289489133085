#include "agentscan/model/capability.hpp"

#include <algorithm>
#include <tuple>

namespace agentscan::model {

void tidy(std::vector<Capability>& capabilities) {
  std::ranges::sort(capabilities);
  const auto repeats = std::ranges::unique(capabilities, {}, [](const Capability& one) {
    return std::tie(one.kind, one.mode, one.target, one.place);
  });
  capabilities.erase(repeats.begin(), repeats.end());
}

}  // namespace agentscan::model
