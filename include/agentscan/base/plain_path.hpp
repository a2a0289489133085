#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "agentscan/base/text.hpp"

namespace agentscan {

/// Without empty, `.` and `..` steps. Nothing if it leaves the folder that it starts in.
inline std::optional<std::string> plain_path(std::string_view path) {
  std::string plain;
  for (const std::string_view step : split(path, '/')) {
    if (step == "..") {
      if (plain.empty()) return std::nullopt;
      plain.resize(contains(plain, "/") ? plain.rfind('/') : 0);
    } else if (!step.empty() && step != ".") {
      plain.append(plain.empty() ? "" : "/").append(step);
    }
  }
  return plain;
}

}  // namespace agentscan
