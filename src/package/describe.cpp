#include "agentscan/package/describe.hpp"

#include <algorithm>

#include "agentscan/base/plural.hpp"
#include "agentscan/report/assessment.hpp"
#include "outline.hpp"
#include "stages.hpp"
#include "table.hpp"

namespace agentscan::package {
namespace {

constexpr std::size_t kRowsShown = 30;

std::vector<Row> cut_short(std::vector<Row> rows, const report::Display& display) {
  if (display.verbosity == report::Verbosity::Verbose || rows.size() <= kRowsShown + 1) return rows;
  const std::size_t more = rows.size() - kRowsShown;
  rows.resize(kRowsShown);
  rows.push_back({"and " + std::to_string(more) + " more, which -v lists"});
  return rows;
}

std::string files_section(const Files& files, const report::Display& display) {
  std::vector<Row> rows;
  for (const File& file : files)
    rows.push_back(
        {file.path, count_of(file.bytes.size(), "byte") + (file.is_executable ? ", executable" : "")});
  return section_of("Files", cut_short(std::move(rows), display));
}

std::string metadata_section(const Package& package) {
  std::vector<Row> rows;
  for (const manifest::Field& field : package.document.at(kPackageKey).fields) {
    if (!field.value.text.empty()) rows.push_back({field.key.text, field.value.text});
  }
  if (!rows.empty())
    rows.push_back({"a signature covers", package.covers_code ? "the manifest, the files and any analysis"
                                                              : "only the manifest: code not covered"});
  return section_of("Package", std::move(rows));
}

}  // namespace

std::string describe_package(const Package& package, const report::Display& display) {
  std::vector<Row> rows;
  for (const Leaf& leaf : outline_of(package.document))
    rows.push_back({leaf.path, std::string(trim(masked_value(leaf)))});
  std::string text = section_of("Manifest", std::move(rows)) + metadata_section(package) +
                     files_section(package.files, display);
  // The analysis of a package that was changed speaks of something else.
  if (!manifest::is_valid(package.faults)) return text;
  if (!package.recorded) return text + "Trust score: unverified (no analysis performed).\n\n";
  return text +
         "The packer recorded this analysis. It was not redone here: 'agentscan verify' redoes levels 1 and "
         "2.\n\n" +
         report::render_assessment(*package.recorded, display) + '\n';
}

std::string describe_validation(const std::vector<model::Fault>& faults, Validated what,
                                const report::Display& display) {
  constexpr auto kTitles = std::to_array<std::string_view>(
      {"pre-flight", "identity", "file presence", "consistency", "checksums", "package integrity"});
  std::vector<Row> rows;
  const auto errors_in = [&](int stage) {
    return static_cast<std::size_t>(std::ranges::count_if(
        faults, [&](const model::Fault& fault) { return fault.stage == stage && !fault.is_warning; }));
  };
  const int last_stage = what == Validated::Folder ? kChecksumStage - 1 : kIntegrityStage;
  for (int stage = 1; stage <= last_stage && display.verbosity == report::Verbosity::Verbose; ++stage) {
    const bool is_hidden = what == Validated::RefusedArchive || (errors_in(1) > 0 && stage != kChecksumStage);
    const char* clean = is_hidden ? "not reached" : "passed";
    rows.push_back({std::to_string(stage), std::string(kTitles.at(static_cast<std::size_t>(stage - 1))),
                    errors_in(stage) > 0 ? count_of(errors_in(stage), "error") : clean});
  }
  return section_of("Stages", std::move(rows)) + report::render_faults(faults, display);
}

std::string describe_source(const Source& source, const report::Display& display) {
  std::vector<Row> rows;
  rows.reserve(source.left_out.size());
  for (const LeftOut& entry : source.left_out) rows.push_back({entry.path, entry.reason});
  return (display.verbosity == report::Verbosity::Verbose ? files_section(source.files, display) : "") +
         section_of("Left out", cut_short(std::move(rows), display));
}

}  // namespace agentscan::package
