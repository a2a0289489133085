#include "fixes.hpp"

#include <unistd.h>

#include "agentscan/base/files.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/folders.hpp"
#include "agentscan/report/printable.hpp"
#include "target.hpp"

namespace agentscan::cli {
namespace {

/// Returns why not, or nothing.
std::string write_patch(const std::filesystem::path& folder, const fix::Patch& patch) {
  std::error_code error;
  const std::filesystem::path root = std::filesystem::canonical(folder, error);
  const std::filesystem::path file = std::filesystem::canonical(root / patch.file, error);
  if (error) return error.message();
  if (!collect::is_within(file, root)) return "it is a link to a file outside the target";
  if (access(file.c_str(), W_OK) != 0) return "it is read-only";
  if (read_file(file, patch.bytes_before.size() + 1) != patch.bytes_before)
    return "it changed during the scan";
  error = write_file(file, patch.bytes_after);
  return error ? error.message() : "";
}

}  // namespace

std::vector<model::Finding> static_findings(const ScanInputs& inputs, const collect::SourceTree& tree) {
  const pipeline::ScanOptions& given = inputs.options;
  return pipeline::scan(tree, inputs.catalogue,
                        {.jobs = given.jobs,
                         .all = given.all,
                         .parse_everything = given.parse_everything,
                         .rulings = given.rulings})
      .findings;
}

bool is_plain_scan(const pipeline::ScanOptions& options) {
  return !options.base && options.levels.requested == pipeline::LevelOptions().requested;
}

fix::Plan plan_fixes(const ScanInputs& inputs, const std::vector<model::Finding>& findings) {
  return fix::plan(inputs.tree, inputs.catalogue, findings,
                   [&](const collect::SourceTree& tree) { return static_findings(inputs, tree); });
}

Result<std::size_t> apply_fixes(const Scan& command, const ScanInputs& inputs,
                                const std::vector<model::Finding>& findings) {
  const fix::Plan plan = plan_fixes(inputs, findings);
  std::string done;
  std::vector<std::string> failures;
  std::size_t fixed = 0;
  for (const fix::Patch& patch : plan.patches) {
    const std::string name = report::printable(redact_secrets(patch.file));
    if (const std::string cause = write_patch(folder_of_target(command.target), patch); !cause.empty()) {
      failures.push_back("cannot fix '" + name + "': ");
      failures.back() += cause + '.';
      continue;
    }
    for (const auto& [index, fix] : plan.fixes) {
      const model::Finding& finding = findings[index];
      if (finding.location.file != patch.file) continue;
      ++fixed;
      done += name + ':' + std::to_string(finding.location.line) + ": " + finding.rule + ": " +
              fix.description + ".\n";
    }
  }
  print_aside(done +
              (fixed == 0 ? "No finding was fixed.\n" : "Fixed " + count_of(fixed, "finding") + ".\n"));
  if (!failures.empty()) return failure(join(failures, "\n"));
  return fixed;
}

std::string preview_of(const fix::Plan& plan) {
  std::string preview;
  for (const fix::Patch& patch : plan.patches) {
    const std::string name = report::printable(redact_secrets(patch.file));
    preview.append("--- a/").append(name).append("\n+++ b/").append(name).append("\n");
    for (const std::string_view line :
         split(std::string_view(patch.hunks).substr(0, patch.hunks.size() - 1), '\n')) {
      for (const std::string_view cell : split(line, '\t')) preview += report::printable(cell) + '\t';
      preview.back() = '\n';
    }
  }
  return preview;
}

}  // namespace agentscan::cli
