#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "file_name.hpp"

// What a text file is, from its name and its content together.
namespace agentscan::bundle {

constexpr std::size_t kMaxTextBytes = std::size_t{8} << 20U;

/// Decodes the first `kMaxTextBytes`.
std::string text_of(std::string_view bytes);
bool has_binary_tail(std::string_view bytes);

std::optional<ScriptKind> script_in(const FileName& name, std::string_view text);
bool is_prose(const FileName& name, std::string_view text, bool is_script);

}  // namespace agentscan::bundle
