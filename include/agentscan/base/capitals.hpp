#pragma once

#include <string>
#include <string_view>

namespace agentscan {

/// Only ASCII letters change.
inline std::string to_upper(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

}  // namespace agentscan
