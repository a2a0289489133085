#pragma once

#include <string>
#include <string_view>

#include "agentscan/base/text.hpp"

namespace agentscan {

/// Without case and separators, and with one spelling for characters that pass for each other.
inline std::string outline_of_name(std::string_view name) {
  std::string outline;
  for (const char letter : to_lower(name)) {
    if (letter == '_' || letter == '-' || letter == '.' || letter == ' ') continue;
    if (letter == 'n' && outline.ends_with('r')) {
      outline.back() = 'm';
    } else if (letter == '1' || letter == 'i') {
      outline += 'l';
    } else {
      outline += letter == '0' ? 'o' : letter;
    }
  }
  return outline;
}

}  // namespace agentscan
