// What is done with the result of a scan.
#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/fix/fix.hpp"
#include "agentscan/fleet/fleet.hpp"
#include "agentscan/live/eval.hpp"
#include "agentscan/report/read_report.hpp"
#include "agentscan/report/report.hpp"
#include "samples.hpp"

namespace agentscan::fuzz {
namespace {

bool stored_report(std::string_view bytes) {
  const Result<model::ScanResult> read = report::read_report(bytes);
  if (!read) return false;
  write_report(*read, bytes.size());
  static_cast<void>(live::eval::list_cases({.scan = *read}).has_value());
  Result<fleet::Merged> merged = fleet::merge({{"a.json", *read}}, false);
  if (!merged) return true;
  fleet::conclude(merged->result, built_in(), {});
  write_report(merged->result, bytes.size());
  return true;
}

/// Compares the other files with `baseline.json`.
bool against_baseline(std::string_view input) {
  Files files = files_in(input);
  Result<model::ScanResult> base = report::read_report(bytes_of(files, "baseline.json"));
  if (!base) return false;
  std::erase_if(files, [](const auto& file) { return file.first == "baseline.json"; });
  write_report(scan(collect::from_memory(files), {.base = pipeline::Base{"base", *std::move(base)}}),
               input.size());
  return true;
}

bool plan_fixes(std::string_view input) {
  const collect::SourceTree tree = collect::from_memory(files_in(input));
  const fix::Rescan findings_of = [](const collect::SourceTree& changed) { return scan(changed).findings; };
  return !fix::plan(tree, built_in(), findings_of(tree), findings_of).patches.empty();
}

/// Without its indentation and the rules that found nothing, so that most changes hit what is read.
std::string small_report(model::ScanResult result) {
  std::erase_if(result.rules, [&](const model::RuleInfo& rule) {
    return std::ranges::count(result.findings, rule.id, &model::Finding::rule) == 0;
  });
  const std::string whole = report::render(report::Format::Json, result, {});
  std::string text;
  for (const std::string_view line : split(whole, '\n')) text.append(trim(line)).append("\n");
  return text;
}

/// For a few checks of each subject: the report of the example that fires, and the one that is quiet.
Seeds baselines() {
  std::map<rules::Subject, int> counts;
  Seeds seeds;
  for (const rules::Check& check : built_in().checks()) {
    if (++counts[check.subject] % 12 != 1) continue;
    Files files = check.fires.files;
    files.emplace_back("baseline.json", small_report(scan(collect::from_memory(check.quiet.files))));
    seeds.push_back(as_input(files));
  }
  return seeds;
}

Seeds stored_reports() {
  Seeds seeds{small_report(report::read_report(fixture("reports/schema-1.json")).value())};
  for (const std::string& seed : projects_with({"manifest.yaml", "advisories.json", "agent.py"})) {
    if (seed.size() % 8 != 0) continue;
    const model::ScanResult result = scan(collect::from_memory(files_in(seed)));
    Result<fleet::Merged> merged = fleet::merge({{"a.json", result}}, false);
    fleet::conclude(merged.value().result, built_in(), {});
    seeds.insert(seeds.end(), {small_report(result), small_report(merged.value().result)});
  }
  return seeds;
}

Seeds fixable_examples() {
  Seeds seeds;
  for (const rules::Check& check : built_in().checks()) {
    const std::string& id = check.info.id;
    if (contains(id, "timeout") || contains(id, "deserialize") || contains(id, "shell-injection") ||
        contains(id, "inline-secret") || contains(id, "invisible"))
      seeds.push_back(as_input(check.fires.files));
  }
  return seeds;
}

}  // namespace

Target result_target() {
  return {"results",
          {{"report", stored_report, stored_reports},
           {"baseline", against_baseline, baselines},
           {"fixes", plan_fixes, fixable_examples}}};
}

}  // namespace agentscan::fuzz
