#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace agentscan {

/// An enum gets its public spelling from a function `names_of(Enum)` beside it, which returns the
/// names in the order of the enumerators.
template <typename Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(Enum{}).at(static_cast<std::size_t>(value));
}

template <typename Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
  constexpr auto kNames = names_of(Enum{});
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    if (kNames.at(index) == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace agentscan
