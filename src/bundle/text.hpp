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
/// Whether a Python script declares a coding, such as UTF-7, in which ASCII does not stand for itself.
bool has_foreign_coding(std::string_view text);

std::optional<ScriptKind> script_in(const FileName& name, std::string_view text);
bool is_prose(const FileName& name, std::string_view text, bool is_script);

}  // namespace agentscan::bundle
