#include "user_files.hpp"

#include "agentscan/base/files.hpp"
#include "agentscan/report/read_report.hpp"

namespace agentscan::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxBaselineBytes = std::size_t{512} << 20U;

}  // namespace

FoundFile read_if_present(const fs::path& file, std::size_t limit) {
  auto bytes = read_file(file, limit + 1);
  if (bytes && bytes->size() > limit) return failure("it is over " + std::to_string(limit >> 20U) + " MiB.");
  if (bytes) return *std::move(bytes);
  if (bytes.error() == std::errc::no_such_file_or_directory || bytes.error() == std::errc::not_a_directory)
    return std::nullopt;
  return failure("it cannot be read: " + bytes.error().message() + '.');
}

govern::SettingsReader settings_in_folder(const fs::path& folder) {
  return [folder](std::string_view path) { return read_if_present(folder / path, kMaxSettingsBytes); };
}

Result<model::ScanResult> read_report_file(const std::string& flag, const fs::path& file, bool is_live) {
  const FoundFile bytes = read_if_present(file, kMaxBaselineBytes);
  if (!bytes) return failure(flag + " '" + file.string() + "': " + bytes.error().message);
  const std::optional<std::string>& found = *bytes;
  const std::string remedy = std::string(" Write one with 'agentscan ") + (is_live ? "live ..." : "scan") +
                             " --format json --output FILE'.";
  if (!found) return failure(flag + ": there is no file '" + file.string() + "'." + remedy);
  Result<model::ScanResult> report = report::read_report(*found);
  if (!report) return failure(file.string() + ':' + report.error().message);
  if (report->live.has_value() == is_live) return report;
  return failure(flag + " '" + file.string() + "': this is not the report of a " +
                 (is_live ? "live run." : "scan.") + remedy);
}

}  // namespace agentscan::cli
