#include "agentscan/workflows/workflows.hpp"

namespace agentscan::workflows {

Declarations read_declarations(const collect::SourceTree& /*tree*/, const rules::Catalogue& /*catalogue*/,
                               unsigned /*jobs*/) {
  return {};
}

}  // namespace agentscan::workflows
