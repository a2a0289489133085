#include <algorithm>
#include <map>
#include <set>

#include "agentscan/base/lists.hpp"
#include "agentscan/govern/govern.hpp"
#include "agentscan/model/inventory.hpp"
#include "parts.hpp"

namespace agentscan::fleet {
namespace {

/// Targets may set a rule's severity differently.
void add_rules(std::vector<model::RuleInfo>& all, std::vector<model::RuleInfo>& more) {
  for (model::RuleInfo& rule : more) {
    const auto place = std::ranges::lower_bound(all, rule.id, {}, &model::RuleInfo::id);
    if (place == all.end() || place->id != rule.id) {
      all.insert(place, std::move(rule));
    } else {
      place->severity = std::max(place->severity, rule.severity);
    }
  }
}

void add_check(model::VulnerabilityCheck& all, model::VulnerabilityCheck& more) {
  all.state = std::max(all.state, more.state);
  all.as_of = std::min(all.as_of, more.as_of);
  all.advisories = std::min(all.advisories, more.advisories);
  all.checked += more.checked;
  move_onto(all.unchecked, more.unchecked);
}

void add_comparison(model::Comparison& all, model::Comparison& more) {
  if (all.base != more.base) all.base = "several baselines";
  move_onto(all.escalations, more.escalations);
  move_onto(all.changes, more.changes);
  move_onto(all.resolved, more.resolved);
}

void add_review(model::ModelReview& all, model::ModelReview& more) {
  if (all.model != more.model) all.model = "several models";
  all.skills += more.skills;
  all.tools += more.tools;
}

void add_targets(model::Fleet& all, model::Fleet& more) { move_onto(all.targets, more.targets); }

template <typename Value>
void add_if_any(std::optional<Value>& all, std::optional<Value>& more, void (*add)(Value&, Value&)) {
  if (all && more) add(*all, *more);
  if (!all) all = std::move(more);
}

}  // namespace

void append(model::ScanResult& all, model::ScanResult part) {
  model::append(all.inventory, part.inventory);
  move_onto(all.findings, part.findings);
  all.hidden_findings += part.hidden_findings;
  add_rules(all.rules, part.rules);
  move_onto(all.manifests, part.manifests);
  add_if_any(all.model_review, part.model_review, add_review);
  add_if_any(all.comparison, part.comparison, add_comparison);
  add_if_any(all.vulnerability_check, part.vulnerability_check, add_check);
  add_if_any(all.fleet, part.fleet, add_targets);
  move_onto(all.governance.notices, part.governance.notices);
  all.coverage.files_scanned += part.coverage.files_scanned;
  all.coverage.files_parsed += part.coverage.files_parsed;
  all.coverage.other_files += part.coverage.other_files;
  move_onto(all.coverage.skipped, part.coverage.skipped);
  move_onto(all.coverage.gaps, part.coverage.gaps);
}

void put_in_order(std::vector<model::Finding>& findings) {
  std::ranges::sort(findings, {}, &model::Finding::fingerprint);
  govern::settle(findings);
}

void put_in_order(model::Comparison& comparison) {
  std::ranges::stable_sort(comparison.escalations, std::greater{}, &model::Escalation::severity);
  std::map<std::string_view, std::size_t> ranks;
  for (const model::Escalation& escalation : comparison.escalations)
    ranks.emplace(escalation.subject, ranks.size());
  std::ranges::stable_sort(comparison.changes, {}, [&](const model::SubjectChange& change) {
    const auto rank = ranks.find(change.subject);
    return std::pair(rank == ranks.end() ? ranks.size() : rank->second, std::string_view(change.subject));
  });
  std::ranges::stable_sort(comparison.resolved, std::greater{}, &model::Finding::severity);
}

void put_in_order(model::ScanResult& all) {
  model::merge(all.inventory, std::exchange(all.inventory, {}));
  put_in_order(all.findings);
  std::ranges::stable_sort(all.manifests, {}, &model::Assessment::manifest);
  if (all.comparison) put_in_order(*all.comparison);
  if (all.vulnerability_check)
    std::ranges::stable_sort(all.vulnerability_check->unchecked, {},
                             &model::VulnerabilityCheck::Unchecked::location);
  if (all.fleet) std::ranges::stable_sort(all.fleet->targets, {}, &model::Target::name);
  std::ranges::sort(all.governance.notices);
  std::ranges::stable_sort(all.coverage.skipped, {}, &model::Skip::file);
  std::ranges::sort(all.coverage.gaps);
}

}  // namespace agentscan::fleet
