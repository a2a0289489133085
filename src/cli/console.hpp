#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "agentscan/base/result.hpp"
#include "agentscan/report/display.hpp"

namespace agentscan::cli {

enum class Outcome : std::uint8_t { Passed, Failed };

enum class ColorChoice : std::uint8_t { Auto, Always, Never };
constexpr auto names_of(ColorChoice /*tag*/) {
  return std::to_array<std::string_view>({"auto", "always", "never"});
}

/// True for a terminal that understands escape sequences.
bool is_terminal(int descriptor);

/// For text that goes to that descriptor or, without one, to a file.
report::Display display_for(std::optional<int> descriptor, ColorChoice color,
                            report::Verbosity verbosity = report::Verbosity::Normal);

/// Writes to standard output and passes the outcome on. A reader that has gone, such as `head`, is no error.
Result<Outcome> print(std::string_view text, Outcome outcome);

/// Writes to standard error. If that fails, there is nowhere left to say so.
void print_aside(std::string_view text);

/// Writes any text to standard error, safely.
void print_error(std::string_view message);
/// The same, on one line.
void print_warning(std::string_view message);

}  // namespace agentscan::cli
