#include "agentscan/service/scanner.hpp"

#include <algorithm>
#include <optional>

#include "agentscan/base/environment.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/process.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/report/read_report.hpp"

namespace agentscan::service {
namespace {

constexpr std::size_t kMaxReportBytes = std::size_t{128} << 20U;
constexpr std::string_view kProgressStart = R"({"stage":)";
constexpr std::string_view kErrorStart = "error: ";

std::vector<std::string> arguments_for(const Order& order) {
  std::vector<std::string> arguments = {
      "/proc/self/exe", order.is_batch ? "scan-all" : "scan",
      "--untrusted",    "--format=json",
      "--no-registry",  "--jobs=" + std::to_string(std::max(order.jobs, 1U))};
  if (order.all) arguments.emplace_back("--all");
  if (order.vuln_scan) arguments.emplace_back("--vuln-scan");
  for (const auto& path : order.rules) arguments.push_back("--rules=" + path.string());
  for (const auto& path : order.yara) arguments.push_back("--yara=" + path.string());
  arguments.push_back(order.target.string());
  return arguments;
}

/// No key or token of the server reaches the process that reads hostile files.
std::vector<std::string> environment_for(const Order& order) {
  std::vector<const char*> names = {"TMPDIR", "LD_LIBRARY_PATH", "AGENTSCAN_LIBYARA"};
  if (order.vuln_scan) names.insert(names.end(), {"AGENTSCAN_VULNDB", "XDG_CACHE_HOME", "HOME"});
  std::vector<std::string> entries;
  for (const char* name : names) {
    if (const std::string value = environment_variable(name); !value.empty())
      entries.push_back(std::string(name) + '=' + value);
  }
  entries.emplace_back("AGENTSCAN_PROGRESS_FD=1");
  return entries;
}

/// The child's output is lines of progress, then the report.
class ProgressRelay {
 public:
  explicit ProgressRelay(const Order& order) : order_(order) {}

  void hear(std::string_view news) {
    if (has_reached_report_) return;
    unread_ += news;
    for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos; unread_.erase(0, end + 1)) {
      has_reached_report_ = !unread_.starts_with(kProgressStart);
      if (has_reached_report_) return;
      relayed_bytes_ += end + 1;
      if (!order_.progress) continue;
      if (const auto line = formats::read_json(std::string_view(unread_).substr(0, end))) {
        const formats::Node& state = line->root;
        order_.progress(state.at("stage").text, leading_number<std::size_t>(state.at("done").text),
                        leading_number<std::size_t>(state.at("total").text));
      }
    }
  }

  [[nodiscard]] std::size_t relayed_bytes() const { return relayed_bytes_; }

 private:
  const Order& order_;
  std::string unread_;
  std::size_t relayed_bytes_ = 0;
  bool has_reached_report_ = false;
};

std::string cause_of_failure(const ProcessResult& process) {
  std::vector<std::string> causes;
  for (const std::string_view line : split(process.errors, '\n')) {
    if (line.starts_with(kErrorStart)) causes.emplace_back(line.substr(kErrorStart.size()));
  }
  if (!causes.empty()) return join(causes, " ");
  return "the scan ended abruptly, from a lack of memory or a bug. Run 'agentscan scan' on it to see which.";
}

std::optional<Error> fault_of(const ProcessResult& process, const Order& order) {
  switch (process.end) {
    case ProcessResult::End::Cancelled: return Error{"the scan was cancelled."};
    case ProcessResult::End::TimedOut:
      return Error{"the scan was stopped after " + std::to_string(order.time_limit.count()) +
                   " s. Scan a smaller part, or start the server with a longer time limit."};
    case ProcessResult::End::TooMuchOutput:
      return Error{"the report is over " + std::to_string(kMaxReportBytes >> 20U) +
                   " MiB. Scan a smaller part."};
    case ProcessResult::End::Succeeded:
    case ProcessResult::End::Failed: break;
  }
  // 1 is a gate that failed, which the report tells.
  if (process.exit_code == 0 || process.exit_code == 1) return std::nullopt;
  return Error{cause_of_failure(process)};
}

}  // namespace

Result<Scanned> scan_apart(const Order& order) {
  // The command would take a missing, relative path for a git URL or a flag.
  if (!order.target.is_absolute()) return failure("the path to scan is not absolute.");
  ProgressRelay relay(order);
  auto process = run_process({.arguments = arguments_for(order),
                              .environment = environment_for(order),
                              .max_output_bytes = kMaxReportBytes,
                              .time_limit = order.time_limit,
                              .is_cancelled = order.is_cancelled,
                              // A dialogue also keeps the server's sockets from the child.
                              .converse = [&](Turn& turn) {
                                turn.ends_input = true;
                                relay.hear(turn.heard);
                              }});
  if (!process) return failure("the scan could not be started: " + process.error().message() + '.');
  if (auto fault = fault_of(*process, order)) return tl::unexpected(*std::move(fault));

  Scanned scanned{.report = std::move(process->output)};
  scanned.report.erase(0, relay.relayed_bytes());
  Result<model::ScanResult> result = report::read_report(scanned.report);
  if (!result) return failure("the scan's report cannot be read, which is a bug: " + result.error().message);
  scanned.result = *std::move(result);
  for (const std::string_view line : split(process->errors, '\n')) {
    if (line.starts_with("warning: ")) scanned.warnings.emplace_back(line.substr(line.find(' ') + 1));
  }
  return scanned;
}

}  // namespace agentscan::service
