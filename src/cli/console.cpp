#include "console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <string>
#include <tuple>

#include "agentscan/base/environment.hpp"
#include "agentscan/base/files.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/report/printable.hpp"
#include "ci_context.hpp"

namespace agentscan::cli {
namespace {

std::optional<std::size_t> window_width(std::optional<int> descriptor) {
  const auto columns = leading_number<std::uint16_t>(environment_variable("COLUMNS"));
  if (columns > 0) return columns;
  if (winsize window{}; descriptor && ioctl(*descriptor, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    return window.ws_col;
  }
  return std::nullopt;
}

}  // namespace

bool is_terminal(int descriptor) { return isatty(descriptor) == 1 && environment_variable("TERM") != "dumb"; }

report::Display display_for(std::optional<int> descriptor, ColorChoice color, report::Verbosity verbosity) {
  const bool suits_color = descriptor && is_terminal(*descriptor) && environment_variable("NO_COLOR").empty();
  return {.width = window_width(descriptor).value_or(report::Display().width),
          .color = color == ColorChoice::Always || (color == ColorChoice::Auto && suits_color),
          .verbosity = verbosity,
          .ci = ci_context()};
}

Result<Outcome> print(std::string_view text, Outcome outcome) {
  const std::error_code error = write_all(STDOUT_FILENO, text);
  if (!error || error == std::errc::broken_pipe) return outcome;
  return failure("cannot write to standard output: " + error.message() + ". Send it somewhere else.");
}

void print_aside(std::string_view text) { std::ignore = write_all(STDERR_FILENO, text); }

void print_error(std::string_view message) {
  std::string text;
  for (const std::string_view line : split(trim(message), '\n')) {
    text += "error: " + report::printable(line) + "\n";
  }
  print_aside(text);
}

void print_warning(std::string_view message) { print_aside("warning: " + report::printable(message) + '\n'); }

}  // namespace agentscan::cli
