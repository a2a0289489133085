#pragma once

#include <cstddef>
#include <string_view>

namespace agentscan::report {

/// A control character, or one that draws nothing or reorders the text around it.
bool is_invisible(char32_t code_point);

/// 0, 1 or 2.
std::size_t columns_of(char32_t code_point);

/// CI runners obey `##[...]` and `##vso[...]` anywhere in a line of their log.
inline bool starts_ci_command(std::string_view text) {
  return text.starts_with("##[") || text.starts_with("##vso[");
}

}  // namespace agentscan::report
