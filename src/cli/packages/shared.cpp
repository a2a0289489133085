#include "shared.hpp"

#include <unistd.h>

#include "agentscan/base/files.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "agentscan/report/assessment.hpp"
#include "agentscan/report/printable.hpp"

namespace agentscan::cli {

report::Display output_display(const Look& look) {
  return display_for(STDOUT_FILENO, look.color, look.verbosity);
}

void add_verbose(const Flags& flags, Look& look, const std::string& help) {
  flags.toggle("-v,--verbose", help, [&look] { look.verbosity = report::Verbosity::Verbose; });
}

void add_path(const Flags& flags, const std::string& name, const std::string& help,
              std::filesystem::path& path) {
  flags.argument(name, help, into(path));
  flags.require(name);
}

std::string quoted_path(const std::filesystem::path& path) {
  return '\'' + report::printable(path.string()) + '\'';
}

Outcome failed(const std::string& message) {
  print_error(message);
  return Outcome::Failed;
}

void warn(const std::string& message) { print_warning(redact_secrets(message)); }

bool accept(const std::vector<model::Fault>& faults, const Look& look, const std::string& consequence) {
  print_aside(report::render_faults(faults, display_for(STDERR_FILENO, look.color)));
  const bool is_valid = manifest::is_valid(faults);
  if (!is_valid) print_aside(consequence + '\n');
  return is_valid;
}

Result<std::string> read_small_file(const std::filesystem::path& file) {
  constexpr std::size_t kMaxBytes = std::size_t{64} << 10U;
  auto bytes = read_file(file, kMaxBytes);
  if (!bytes) return failure("cannot read '" + file.string() + "': " + bytes.error().message() + '.');
  return std::move(*bytes);
}

}  // namespace agentscan::cli
