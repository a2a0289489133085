#pragma once

#include <string>
#include <string_view>

#include "agentscan/base/text.hpp"

namespace agentscan::parse::rust {

/// `spaced_words` has a space before and after each word.
inline bool is_among(std::string_view spaced_words, std::string_view word) {
  return word.size() < spaced_words.size() && contains(spaced_words, ' ' + std::string(word) + ' ');
}

inline bool is_capitalised(std::string_view word) {
  return !word.empty() && word.front() >= 'A' && word.front() <= 'Z';
}

}  // namespace agentscan::parse::rust
