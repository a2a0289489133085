#pragma once

#include <cstdint>
#include <string_view>

namespace agentscan::bundle {

enum class FormatKind : std::uint8_t { Text, Archive, Native, Bytecode, Pdf, Ole, Media, Opaque };

struct Format {
  FormatKind kind = FormatKind::Opaque;
  /// With its article: "an ELF executable".
  std::string_view name;
};

/// By content alone. Fonts and a desktop's metadata count as media.
Format format_of(std::string_view bytes);

}  // namespace agentscan::bundle
