#pragma once

#include <string>
#include <string_view>

#include "agentscan/base/text.hpp"

namespace agentscan::skills {

/// In lower case, without a port, brackets or the punctuation of a sentence around it.
inline std::string bare_host(std::string_view written) {
  if (written.starts_with('[')) return to_lower(written.substr(1, written.find(']') - 1));
  written = written.substr(0, written.find(':'));
  return to_lower(written.substr(0, written.find_last_not_of(".,;!*]") + 1));
}

}  // namespace agentscan::skills
