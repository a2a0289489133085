#pragma once

#include <string>
#include <string_view>

namespace agentscan {

/// Masks what looks like a credential with one `*` for each code point, so columns stay right.
/// All scanned text passes through here before it enters a result.
std::string redact_secrets(std::string_view text);

}  // namespace agentscan
