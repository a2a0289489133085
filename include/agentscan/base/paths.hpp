#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include "agentscan/base/text.hpp"

namespace agentscan {

// These work on text alone, and views borrow from it.

inline std::string_view base_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// For a path that scanned code gives, which may be written for Windows.
inline std::string_view base_name_on_any_system(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

/// With its `/`, or empty.
inline std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

/// Of a file's name, with the dot. `.env` has none.
inline std::string_view extension_of(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos || dot == 0 ? std::string_view() : name.substr(dot);
}

/// Whether it is the folder, which is given without a final `/`, or lies below it.
inline bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

/// Whether it is relative, and has no empty or `..` step.
inline bool stays_inside(std::string_view path) {
  return std::ranges::none_of(split(path, '/'),
                              [](std::string_view step) { return step.empty() || step == ".."; });
}

/// In bytes: a measure of how near two files are.
inline std::size_t shared_start(std::string_view one, std::string_view other) {
  return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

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
