#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "agentscan/base/enum_names.hpp"

namespace agentscan::model {

enum class Language : std::uint8_t { Python, JavaScript, TypeScript, Tsx };
constexpr auto names_of(Language /*tag*/) {
  return std::to_array<std::string_view>({"python", "javascript", "typescript", "tsx"});
}

/// Languages that share libraries, and so share rule rows.
enum class Ecosystem : std::uint8_t { Python, JavaScript };
constexpr auto names_of(Ecosystem /*tag*/) {
  return std::to_array<std::string_view>({"python", "javascript"});
}

constexpr Ecosystem ecosystem_of(Language language) {
  return language == Language::Python ? Ecosystem::Python : Ecosystem::JavaScript;
}

/// By file extension.
std::optional<Language> language_of(std::string_view path);

}  // namespace agentscan::model
