#include <algorithm>

#include "agentscan/base/digits.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/fleet/fleet.hpp"
#include "agentscan/pipeline/scan.hpp"
#include "agentscan/report/printable.hpp"
#include "commands.hpp"

namespace agentscan::cli {
namespace {

constexpr std::string_view kBaseFolder = "base/";

/// The example itself, or its baseline. A file named `NAME.base64` stands for the bytes of `NAME`.
collect::SourceTree tree_of(const rules::Example& example, bool is_base) {
  constexpr std::string_view kSuffix = ".base64";
  auto files = example.files;
  std::erase_if(files, [&](const auto& file) { return file.first.starts_with(kBaseFolder) != is_base; });
  for (auto& [path, content] : files) {
    if (is_base) path.erase(0, kBaseFolder.size());
    if (!path.ends_with(kSuffix)) continue;
    path.resize(path.size() - kSuffix.size());
    std::erase_if(content, [](char letter) { return !contains(kBase64Alphabet, {&letter, 1}); });
    content = from_digits(content, kBase64Alphabet, "").value_or("");
  }
  return collect::from_memory(std::move(files));
}

/// An example's files under `rules/` count as the user's rule files that need a newer release. Its
/// `model-reply.json` turns on level 3, and stands for the model. Those under `base/` are its baseline.
/// Its `advisories.json` turns on `--vuln-scan`, and stands for the database.
model::ScanResult scan_example(const rules::Example& example, const rules::Catalogue& catalogue) {
  rules::Catalogue own = catalogue;
  pipeline::ScanOptions options{.all = true};
  for (const auto& [path, text] : example.files) {
    if (path.starts_with("rules/")) own.note_if_newer(path, text);
    if (path == "advisories.json") options.advisories = {.records = text};
    if (path != "model-reply.json") continue;
    options.levels.requested.insert(model::Level::Model);
    options.levels.review.recorded_reply = text;
  }
  if (collect::SourceTree base = tree_of(example, true); !base.files.empty())
    options.base = {.name = "base", .content = std::move(base)};
  model::ScanResult result = pipeline::scan(tree_of(example, false), own, options);
  std::ranges::move(fleet::cross_skill_findings(result, own), std::back_inserter(result.findings));
  return result;
}

/// A broken example would be quiet for the wrong reason.
void check_parsed(const model::Coverage& coverage, const std::string& name,
                  std::vector<std::string>& faults) {
  const bool has_syntax_error = std::ranges::any_of(
      coverage.gaps, [](const model::Gap& gap) { return gap.kind == model::GapKind::SyntaxError; });
  if (has_syntax_error) faults.push_back("the '" + name + "' example has a syntax error");
  if (coverage.files_scanned == 0)
    faults.push_back("the '" + name + "' example has no file that can be scanned");
}

std::vector<std::string> faults_of(const rules::Check& check, const rules::Catalogue& catalogue) {
  std::vector<std::string> faults;
  const model::ScanResult fires = scan_example(check.fires, catalogue);
  check_parsed(fires.coverage, "fires", faults);
  if (std::ranges::find(fires.findings, check.info.id, &model::Finding::rule) == fires.findings.end()) {
    faults.emplace_back(fires.inventory.tools.empty() && fires.inventory.agents.empty()
                            ? "it does not fire on the 'fires' example, in which no tool or agent was found"
                            : "it does not fire on the 'fires' example");
  }

  const model::ScanResult quiet = scan_example(check.quiet, catalogue);
  check_parsed(quiet.coverage, "quiet", faults);
  const auto finding = std::ranges::find(quiet.findings, check.info.id, &model::Finding::rule);
  if (finding != quiet.findings.end()) {
    faults.push_back("it fires on the 'quiet' example at " + finding->location.file + ":" +
                     std::to_string(finding->location.line));
  }
  return faults;
}

bool is_among(const rules::Check& check, std::span<const rules::Check> others) {
  return std::ranges::any_of(others, [&](const rules::Check& other) {
    return other.info.id == check.info.id && other.origin == check.origin;
  });
}

Result<Outcome> test_rules(const Paths& paths) {
  const Result<rules::Catalogue> built_in = rules::Catalogue::load({});
  const Result<rules::Catalogue> catalogue = rules::Catalogue::load(paths);
  if (!catalogue || !built_in) return tl::unexpected(catalogue ? built_in.error() : catalogue.error());

  std::string text;
  std::size_t tested = 0;
  std::size_t failed = 0;
  for (const rules::Check& check : catalogue->checks()) {
    if (!paths.empty() && is_among(check, built_in->checks())) continue;
    const std::vector<std::string> faults = faults_of(check, *catalogue);
    ++tested;
    if (!faults.empty()) ++failed;
    text += report::printable(faults.empty() ? "ok      " + check.info.id
                                             : "FAILED  " + check.info.id + " (" + check.origin +
                                                   "): " + join(faults, "; "));
    text += '\n';
  }
  if (tested == 0)
    return failure("these rules hold no check to test. Give a path with a file of kind 'check'.");
  text += "\n" + count_of(tested, "check") + " tested, " + std::to_string(failed) + " failed\n";
  return print(text, failed == 0 ? Outcome::Passed : Outcome::Failed);
}

}  // namespace

void add_test_rules(const Flags& rules) {
  const Flags flags = rules.command("test", "Run each check on its two examples");
  flags.arguments("PATH", "Rule files or folders (default: the built-in checks)",
                  onto(flags.runs(test_rules)));
}

}  // namespace agentscan::cli
