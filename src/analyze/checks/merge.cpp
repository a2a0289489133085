#include <compare>
#include <map>

#include "agentscan/model/fingerprint.hpp"
#include "checks.hpp"

namespace agentscan::analyze {
namespace {

/// Completes each fingerprint from its first part. The findings are in order of place.
void tell_apart(const std::vector<std::reference_wrapper<model::Finding>>& findings) {
  std::map<std::string, std::map<std::string_view, std::size_t>> files_by_likeness;
  for (const model::Finding& finding : findings)
    files_by_likeness[finding.fingerprint][finding.location.file] = 0;
  for (model::Finding& finding : findings) {
    auto& files = files_by_likeness[finding.fingerprint];
    const std::string_view file = finding.location.file;
    finding.fingerprint =
        model::make_fingerprint(finding.fingerprint, files.size() > 1 ? file : "", files[file]++);
  }
}

/// A finding that is hidden by default must not stand for one that is shown.
auto rank(const model::Finding& finding) {
  return std::tuple(finding.confidence != model::Confidence::Low, finding.severity, finding.confidence);
}

auto place(const Hit& hit) { return std::tie(hit.subject, hit.finding.rule, hit.symbol); }

}  // namespace

std::vector<model::Finding> merge_hits(Hits hits) {
  std::ranges::stable_sort(hits, [](const auto& left, const auto& right) {
    if (const auto order = place(*left) <=> place(*right); std::is_neq(order)) return std::is_lt(order);
    return rank(right->finding) < rank(left->finding);
  });
  std::vector<std::reference_wrapper<model::Finding>> kept;
  const Hit* first_here = nullptr;
  for (const auto& held : hits) {
    Hit& hit = *held;
    if (first_here == nullptr || place(*first_here) != place(hit)) {
      first_here = &hit;
      const std::string identity =
          join({hit.finding.rule, hit.symbol, model::without_layout(hit.code)}, "\n");
      hit.finding.fingerprint = model::make_likeness(identity);
      kept.emplace_back(hit.finding);
      continue;
    }
    std::vector<model::Reach>& reaches = kept.back().get().reaches;
    for (const model::Reach& reach : hit.finding.reaches) {
      const auto is_same_tool = [&](const model::Reach& known) {
        return known.tool == reach.tool && known.tool_location == reach.tool_location;
      };
      if (std::ranges::none_of(reaches, is_same_tool)) reaches.push_back(reach);
    }
  }
  tell_apart(kept);
  std::ranges::stable_sort(kept, [](const model::Finding& left, const model::Finding& right) {
    return std::tie(right.severity, left.location, left.rule) <
           std::tie(left.severity, right.location, right.rule);
  });
  std::vector<model::Finding> findings;
  findings.reserve(kept.size());
  for (model::Finding& finding : kept) findings.push_back(std::move(finding));
  return findings;
}

}  // namespace agentscan::analyze
