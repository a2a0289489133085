#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace agentscan::report {

/// One line that is safe for a terminal or a CI log. Controls, invisible characters and invalid bytes are
/// spelled out as `\x1B` or `\u{202E}`.
std::string printable(std::string_view text);

/// The terminal columns that printable text takes.
std::size_t display_width(std::string_view text);

}  // namespace agentscan::report
