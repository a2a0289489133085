#include "step_summary.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <tuple>

#include "agentscan/base/environment.hpp"
#include "agentscan/base/files.hpp"
#include "console.hpp"

namespace agentscan::cli {
namespace {

// GitHub drops a larger one whole.
constexpr std::size_t kMaxSummaryBytes = std::size_t{1} << 20U;

std::string step_summary_file() { return environment_variable("GITHUB_STEP_SUMMARY"); }

std::error_code append_report(int descriptor, report::Format wanted, const model::ScanResult& result,
                              const report::Display& display) {
  const off_t used = std::max(lseek(descriptor, 0, SEEK_END), off_t{0});
  for (const report::Format format : {wanted, report::Format::PrComment}) {
    const std::string text = (used > 0 ? "\n\n" : "") + report::render(format, result, display);
    if (static_cast<std::size_t>(used) + text.size() > kMaxSummaryBytes) continue;
    const std::error_code error = write_all(descriptor, text);
    if (error) std::ignore = ftruncate(descriptor, used);
    if (!error && format != wanted)
      print_warning("the report does not fit in the step summary, which gets a short one.");
    return error;
  }
  return std::make_error_code(std::errc::file_too_large);
}

}  // namespace

bool is_step_summary(const std::filesystem::path& file) {
  std::error_code error;
  return !file.empty() &&
         (file == step_summary_file() || std::filesystem::equivalent(file, step_summary_file(), error));
}

void add_step_summary(const Scan& command, const model::ScanResult& result, const report::Display& display) {
  const std::string file = step_summary_file();
  const auto named = std::ranges::find_if(command.reports, is_step_summary, &Destination::file);
  const bool is_named = named != command.reports.end();
  if (file.empty() || (!is_named && command.reports.front().format != report::Format::Github)) return;

  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOCTTY, 0666);
  std::error_code error(descriptor < 0 ? errno : 0, std::generic_category());
  if (!error) {
    error = append_report(descriptor, is_named ? named->format : report::Format::Markdown, result, display);
    close(descriptor);
  }
  if (error) {
    print_warning("cannot add to the step summary '" + file + "': " + error.message() +
                  ". Check GITHUB_STEP_SUMMARY, or scan in a step of its own.");
  }
}

}  // namespace agentscan::cli
