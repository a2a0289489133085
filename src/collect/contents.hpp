#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "agentscan/collect/source_tree.hpp"

namespace agentscan::collect {

constexpr std::size_t kStartBytes = std::size_t{64} << 10U;

constexpr std::size_t kMaxFileBytes = std::size_t{2} << 20U;

using Contents = tl::expected<std::string, model::Skip>;

/// The decoded text, unless it is too large, binary or minified.
Contents analysable_text(const File& file, std::string bytes);
Contents read_analysable_text(const std::filesystem::path& root, const File& file);

/// By the `#!` line.
std::optional<model::Language> language_of_script(const std::filesystem::path& path);

}  // namespace agentscan::collect
