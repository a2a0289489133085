#include "agentscan/vet/vet.hpp"

namespace agentscan::vet {

std::vector<model::Sign> vet_tools(const model::Inventory& /*inventory*/, const prose::Reader& /*reader*/) {
  return {};
}

}  // namespace agentscan::vet
