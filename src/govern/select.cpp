#include <algorithm>
#include <utility>

#include "agentscan/govern/govern.hpp"

namespace agentscan::govern {
namespace {

bool is_turned_off(const Rulings& rulings, std::string_view rule) {
  const auto chosen = rulings.severities.find(rule);
  return chosen != rulings.severities.end() && !chosen->second;
}

std::optional<model::Severity> chosen_severity(const Rulings& rulings, std::string_view rule) {
  const auto chosen = rulings.severities.find(rule);
  return chosen == rulings.severities.end() ? std::nullopt : chosen->second;
}

void list_rule(model::ScanResult& result, const model::RuleInfo& rule, const Rulings& rulings, bool all) {
  const std::optional<model::Severity> chosen = chosen_severity(rulings, rule.id);
  if (is_turned_off(rulings, rule.id) || (rule.opt_in && !all && !chosen)) return;
  result.rules.push_back(rule);
  result.rules.back().severity = chosen.value_or(rule.severity);
}

void select_by_listed_rules(model::ScanResult& result, const Rulings& rulings, bool all) {
  result.hidden_findings += std::erase_if(result.findings, [&](const model::Finding& finding) {
    return (!all && finding.confidence == model::Confidence::Low) ||
           !std::ranges::binary_search(result.rules, finding.rule, {}, &model::RuleInfo::id);
  });
  for (model::Finding& finding : result.findings) {
    const std::optional<model::Severity> chosen = chosen_severity(rulings, finding.rule);
    if (!chosen) continue;
    if (*chosen != finding.severity)
      finding.notes.push_back(std::string(kConfigFile) + " changes its severity from " +
                              std::string(name_of(finding.severity)));
    finding.severity = *chosen;
    for (model::Reach& reach : finding.reaches) reach.severity = *chosen;
  }
}

}  // namespace

void select_findings(model::ScanResult& result, const rules::Catalogue& catalogue, const Rulings& rulings,
                     bool all) {
  result.rules.clear();
  for (const rules::Check& check : catalogue.checks()) list_rule(result, check.info, rulings, all);
  select_by_listed_rules(result, rulings, all);
}

void select_live_findings(model::ScanResult& result, const Rulings& rulings) {
  for (const model::RuleInfo& rule : std::exchange(result.rules, {})) list_rule(result, rule, rulings, true);
  select_by_listed_rules(result, rulings, true);
}

void select_escalations(std::vector<model::Escalation>& escalations, const Rulings& rulings) {
  std::erase_if(escalations, [&](const model::Escalation& one) { return is_turned_off(rulings, one.rule); });
  for (model::Escalation& one : escalations)
    one.severity = chosen_severity(rulings, one.rule).value_or(one.severity);
  std::ranges::stable_sort(escalations, std::greater{}, &model::Escalation::severity);
}

void settle(std::vector<model::Finding>& findings) {
  for (model::Finding& finding : findings) {
    if (finding.reaches.empty()) continue;
    finding.status = std::ranges::min(finding.reaches, {}, &model::Reach::status).status;
    if (finding.status == model::Status::Suppressed) {
      finding.excuse = finding.reaches.front().excuse;
      continue;
    }
    finding.severity = model::Severity::Info;
    for (const model::Reach& reach : finding.reaches) {
      if (reach.status != model::Status::Suppressed)
        finding.severity = std::max(finding.severity, reach.severity);
    }
  }
  std::ranges::stable_sort(findings, [](const model::Finding& left, const model::Finding& right) {
    return std::tie(right.severity, left.location, left.rule) <
           std::tie(left.severity, right.location, right.rule);
  });
}

std::set<std::string> rules_named_in(const Rulings& rulings) {
  std::set<std::string> ids;
  for (const auto& chosen : rulings.severities) ids.insert(chosen.first);
  for (const Suppression& one : rulings.suppressions) ids.insert(one.rules.begin(), one.rules.end());
  return ids;
}

}  // namespace agentscan::govern
