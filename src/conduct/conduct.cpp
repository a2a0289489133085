#include "agentscan/conduct/conduct.hpp"

namespace agentscan::conduct {

Conduct follow(const model::Extension& /*extension*/, const std::vector<model::Code>& /*code*/,
               const rules::Catalogue& /*catalogue*/) {
  return {};
}

}  // namespace agentscan::conduct
