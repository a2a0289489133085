#pragma once

#include <string_view>

#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"

namespace agentscan::parse::rust {

inline bool is_capitalised(std::string_view word) {
  return !word.empty() && word.front() >= 'A' && word.front() <= 'Z';
}

}  // namespace agentscan::parse::rust
