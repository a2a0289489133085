#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "agentscan/base/result.hpp"

namespace agentscan {

/// At most `limit` bytes from the start of a regular file. Pipes and devices are never opened.
tl::expected<std::string, std::error_code> read_file(const std::filesystem::path& path, std::size_t limit);

/// Writes all the bytes to an open descriptor.
std::error_code write_all(int descriptor, std::string_view bytes);

/// Replaces a regular file in one step, so that no reader sees half of it, and keeps its permissions.
/// A link is followed. A pipe, a device or one of the process's own streams is written in place.
std::error_code write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace agentscan
