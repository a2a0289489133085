#include "agentscan/base/version.hpp"

namespace agentscan {

std::string_view version() { return AGENTSCAN_VERSION; }

}  // namespace agentscan
