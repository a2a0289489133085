#pragma once

#include <string_view>

#include "agentscan/base/credentials.hpp"

namespace agentscan::signatures {

/// False for a placeholder, a manual's example, a fill and a local default. `text` holds the credential.
bool is_real(const Credential& credential, std::string_view text);

}  // namespace agentscan::signatures
