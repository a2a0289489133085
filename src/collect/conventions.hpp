#pragma once

#include <optional>
#include <string_view>

#include "agentscan/model/language.hpp"

// What the name of a file or folder says about it.
namespace agentscan::collect {

bool is_version_control_folder(std::string_view name);
bool is_cache_folder(std::string_view name);
/// Filled by a package manager.
bool is_package_folder(std::string_view name);
/// Other people's code, kept in the repository.
bool is_vendored_folder(std::string_view name);
bool is_test_folder(std::string_view name);
bool is_test_file(std::string_view name);

/// As `model::language_of`, but not for type declarations, which hold no code.
std::optional<model::Language> parsed_language_of(std::string_view path);
/// The name of the programming language, if it is one that is not parsed.
std::optional<std::string_view> unsupported_language_of(std::string_view path);

}  // namespace agentscan::collect
