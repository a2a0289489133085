#include "agentscan/clients/clients.hpp"

namespace agentscan::clients {

Setup read_setup(const collect::SourceTree& /*tree*/, const rules::Catalogue& /*catalogue*/,
                 unsigned /*jobs*/) {
  return {};
}

}  // namespace agentscan::clients
