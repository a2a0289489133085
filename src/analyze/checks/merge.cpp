#include <map>

#include "agentscan/base/hash.hpp"
#include "checks.hpp"

namespace agentscan::analyze {
namespace {

constexpr std::size_t kFingerprintLength = 32;

/// Without what a formatter may change: spacing, the kind of quote and trailing commas.
std::string normalised(std::string_view code) {
  std::string kept;
  for (const char letter : code) {
    if (contains(" \t\n,", {&letter, 1})) continue;
    kept += letter == '\'' ? '"' : letter;
  }
  return kept;
}

auto place(const Hit& hit) { return std::tie(hit.subject, hit.finding.rule, hit.symbol); }

}  // namespace

std::vector<model::Finding> merge_hits(std::vector<Hit> hits) {
  // Findings are large, so only their addresses are sorted.
  std::vector<std::reference_wrapper<Hit>> ordered(hits.begin(), hits.end());
  std::ranges::stable_sort(ordered, [](const Hit& left, const Hit& right) {
    if (place(left) != place(right)) return place(left) < place(right);
    return std::tie(right.finding.severity, right.finding.confidence) <
           std::tie(left.finding.severity, left.finding.confidence);
  });
  std::vector<model::Finding> findings;
  std::map<std::string, int> ordinals;
  const Hit* first_here = nullptr;
  for (const Hit& hit : ordered) {
    if (first_here == nullptr || place(*first_here) != place(hit)) {
      first_here = &hit;
      const std::string identity = join({hit.finding.rule, hit.symbol, normalised(hit.code)}, "\n");
      findings.push_back(hit.finding);
      findings.back().fingerprint =
          sha256_hex(identity + '\n' + std::to_string(ordinals[identity]++)).substr(0, kFingerprintLength);
      continue;
    }
    std::vector<model::Reach>& reaches = findings.back().reaches;
    for (const model::Reach& reach : hit.finding.reaches) {
      const auto is_same_tool = [&](const model::Reach& known) {
        return known.tool == reach.tool && known.tool_location == reach.tool_location;
      };
      if (std::ranges::none_of(reaches, is_same_tool)) reaches.push_back(reach);
    }
  }
  std::ranges::stable_sort(findings, [](const model::Finding& left, const model::Finding& right) {
    return std::tie(right.severity, left.location, left.rule) <
           std::tie(left.severity, right.location, right.rule);
  });
  return findings;
}

}  // namespace agentscan::analyze
