#include <algorithm>
#include <map>
#include <set>

#include "agentscan/base/text.hpp"
#include "agentscan/pipeline/unchecked.hpp"
#include "conclude.hpp"
#include "parts.hpp"

namespace agentscan::fleet {
namespace {

const model::Shard* shard_of(const Report& report) {
  const std::optional<model::Fleet>& fleet = report.result.fleet;
  return fleet && fleet->shard ? &*fleet->shard : nullptr;
}

std::string both_of(const Report& one, const Report& other) {
  return "'" + one.file + "' and '" + other.file + "'";
}

std::optional<Error> check_alike(const Report& first, const Report& other) {
  const model::Shard& one = *shard_of(first);
  const model::Shard& two = *shard_of(other);
  const std::string both = both_of(first, other) + " are not shards of one run: ";
  if (one.count != two.count) {
    return Error{both + "one is of " + std::to_string(one.count) + ", and one of " +
                 std::to_string(two.count) + ". Remove the reports of the earlier run."};
  }
  if (one.plan != two.plan || first.result.repository_prefix != other.result.repository_prefix) {
    return Error{both +
                 "they saw different targets. Give every shard the same folder or list, and write the "
                 "reports outside it."};
  }
  std::vector<std::string> differences;
  std::ranges::set_symmetric_difference(one.setup, two.setup, std::back_inserter(differences));
  if (differences.empty()) return std::nullopt;
  return Error{both + "they differ in " + join(differences, ", ") + ". Run every shard the same way."};
}

std::optional<Error> check_shards(const std::vector<Report>& reports) {
  constexpr std::size_t kMostNamed = 10;
  std::map<std::size_t, const Report*> by_index;
  std::size_t count = 0;
  for (const Report& report : reports) {
    const model::Shard* shard = shard_of(report);
    if (shard == nullptr) continue;
    if (auto error = by_index.empty() ? std::nullopt : check_alike(*by_index.begin()->second, report))
      return error;
    count = shard->count;
    if (const auto [known, is_new] = by_index.emplace(shard->index, &report); !is_new) {
      return Error{both_of(*known->second, report) + " are both shard " + std::to_string(shard->index) + '/' +
                   std::to_string(count) + ". Give each shard once."};
    }
  }
  std::vector<std::string> missing;
  for (std::size_t index = 1; index <= count && missing.size() < kMostNamed; ++index) {
    if (!by_index.contains(index)) missing.push_back(std::to_string(index) + '/' + std::to_string(count));
  }
  if (missing.empty()) return std::nullopt;
  const std::size_t more = count - by_index.size() - missing.size();
  return Error{(missing.size() == 1 ? "shard " : "shards ") + join(missing, ", ") +
               (more > 0 ? " and " + std::to_string(more) + " more" : "") +
               (missing.size() == 1 ? " is" : " are") +
               " missing. Run 'agentscan scan-all --shard I/N' for each, and give all the reports."};
}

std::string without_extension(const std::filesystem::path& file) {
  std::filesystem::path name;
  for (const std::filesystem::path& step : file.lexically_normal().relative_path()) {
    if (step != "..") name /= step;
  }
  return name.replace_extension();
}

/// By the scanned folders' places in their repository, or else by the files: the first way that tells all
/// apart.
void name_plain_reports(std::vector<Report>& reports) {
  using Namer = std::string (*)(const Report&);
  constexpr auto kNamers = std::to_array<Namer>(
      {[](const Report& one) {
         return one.result.repository_prefix.substr(0, one.result.repository_prefix.rfind('/'));
       },
       [](const Report& one) { return std::filesystem::path(one.file).stem().string(); },
       [](const Report& one) { return without_extension(one.file); }});
  const auto* namer = std::find_if(kNamers.begin(), kNamers.end() - 1, [&](Namer name_of_report) {
    std::set<std::string> names{"", std::string(model::kRootName)};
    return std::ranges::all_of(reports, [&](const Report& one) {
      return one.result.fleet || names.insert(name_of_report(one)).second;
    });
  });
  for (Report& report : reports) {
    if (!report.result.fleet)
      relocate(report.result, {.name = (*namer)(report), .kind = model::TargetKind::Report});
  }
}

std::optional<Error> check_targets(const std::vector<Report>& reports) {
  std::map<std::string_view, const Report*> holders;
  for (const Report& report : reports) {
    if (!report.result.fleet) continue;
    for (const model::Target& target : report.result.fleet->targets) {
      const Report* first = holders.emplace(target.name, &report).first->second;
      // Within one run, names are alike only where a report masks them.
      if (first == &report || (shard_of(*first) != nullptr && shard_of(report) != nullptr)) continue;
      return Error{both_of(*first, report) + " both hold the target '" + target.name +
                   "'. Give each report once, or scan the folder above both."};
    }
  }
  return std::nullopt;
}

/// If only some reports were checked for known vulnerabilities, the packages of the others count as
/// unchecked.
void count_unchecked_reports(std::vector<Report>& reports) {
  constexpr std::string_view kReason = "its scan had no --vuln-scan, or no advisory database";
  const auto checked = std::ranges::find_if(reports, pipeline::has_checked_advisories, &Report::result);
  if (checked == reports.end()) return;
  model::VulnerabilityCheck blank = checked->result.vulnerability_check.value_or(model::VulnerabilityCheck());
  blank.checked = 0;
  blank.unchecked.clear();
  for (Report& report : reports) {
    model::ScanResult& result = report.result;
    if (pipeline::has_checked_advisories(result)) continue;
    model::VulnerabilityCheck& check = result.vulnerability_check.emplace(blank);
    std::set<std::string_view> files;
    for (const model::Dependency& dependency : result.inventory.dependencies) {
      check.unchecked.push_back({dependency.name, dependency.location, std::string(kReason)});
      if (!files.insert(dependency.location.file).second) continue;
      result.coverage.gaps.push_back({.location = dependency.location,
                                      .kind = model::GapKind::AdvisoriesUnchecked,
                                      .detail = std::string(kReason)});
    }
  }
}

}  // namespace

Result<Merged> merge(std::vector<Report> reports, bool has_baseline) {
  std::ranges::stable_sort(reports, {}, &Report::file);
  if (auto error = check_shards(reports)) return tl::unexpected(*std::move(error));
  for (Report& report : reports) {
    if (report.result.fleet) reopen(report.result);
    if (has_baseline) forget_baseline(report.result);
  }
  name_plain_reports(reports);
  if (auto error = check_targets(reports)) return tl::unexpected(*std::move(error));
  count_unchecked_reports(reports);

  Merged merged{.result = {.fleet = model::Fleet()}};
  std::set<std::string> prefixes;
  for (Report& report : reports) {
    if (const model::Shard* shard = shard_of(report)) merged.setup = shard->setup;
    prefixes.insert(report.result.repository_prefix);
    append(merged.result, std::move(report.result));
  }
  if (prefixes.size() == 1) merged.result.repository_prefix = *prefixes.begin();
  put_in_order(merged.result);
  return merged;
}

}  // namespace agentscan::fleet
