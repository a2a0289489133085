#include "conclude.hpp"

#include <algorithm>
#include <map>

#include "agentscan/analyze/analyze.hpp"
#include "agentscan/govern/govern.hpp"
#include "agentscan/pipeline/unchecked.hpp"
#include "parts.hpp"

namespace agentscan::fleet {
namespace {

template <typename Visit>
void each_excusable(model::Finding& finding, const Visit& visit) {
  visit(finding);
  for (model::Reach& reach : finding.reaches) visit(reach);
}

template <typename Item>
bool is_excused_by_fleet(const Item& item) {
  return item.excuse && item.excuse->location.file == govern::kSuppressionsFile;
}

/// What a target has excused stays so, by its own excuse.
void suppress_for_fleet(model::ScanResult& result, const rules::Catalogue& catalogue,
                        const govern::Rulings& rulings) {
  std::vector<model::Notice>& notices = result.governance.notices;
  if (rulings.suppressions.empty() && rulings.notices.empty()) return;
  const std::vector<model::Notice> earlier_notices = notices;
  std::vector<std::optional<model::Excuse>> excuses;
  for (model::Finding& finding : result.findings)
    each_excusable(finding, [&](const auto& item) { excuses.push_back(item.excuse); });
  const collect::SourceTree no_files;
  govern::suppress(result, rulings, {.tree = no_files}, catalogue);
  auto earlier = excuses.begin();
  for (model::Finding& finding : result.findings) {
    each_excusable(finding, [&](auto& item) {
      if (*earlier) item.excuse = std::move(*earlier);
      ++earlier;
    });
  }
  // It may match in another shard.
  if (result.fleet && result.fleet->shard)
    std::erase_if(notices,
                  [](const model::Notice& one) { return one.kind == model::NoticeKind::UnusedSuppression; });
  notices.insert(notices.end(), earlier_notices.begin(), earlier_notices.end());
  std::ranges::sort(notices);
}

/// For the skills whose findings the fleet has added to or excused.
void revise_skills(model::ScanResult& result) {
  std::vector<model::Skill>& skills = result.inventory.skills;
  const model::Owners owners(skills);
  std::map<std::size_t, std::optional<model::Severity>> worst;
  std::set<std::size_t> excused;
  for (model::Finding& finding : result.findings) {
    const std::optional<std::size_t> skill = owners.of(finding.location.file);
    if (!skill) continue;
    if (is_excused_by_fleet(finding)) excused.insert(*skill);
    if (finding.status == model::Status::Suppressed) continue;
    worst[*skill] = std::max(worst[*skill], std::optional(finding.severity));
    if (finding.rule == kCrossSkillRule || finding.rule == kRugPullRule)
      skills[*skill].max_severity = std::max(skills[*skill].max_severity, std::optional(finding.severity));
  }
  for (const std::size_t skill : excused) skills[skill].max_severity = worst[skill];
}

}  // namespace

std::vector<model::Finding> findings_of_signs(const std::vector<model::Sign>& signs, std::string_view rule,
                                              const model::ScanResult& result,
                                              const rules::Catalogue& catalogue) {
  const auto info = std::ranges::find(result.rules, rule, &model::RuleInfo::id);
  if (signs.empty() || info == result.rules.end()) return {};
  const model::Owners owners = result.fleet ? model::Owners(*result.fleet) : model::Owners();
  // Target by target, so that no fingerprint depends on the others.
  std::map<std::string_view, std::vector<model::Sign>> by_target;
  for (const model::Sign& sign : signs) {
    const std::optional<std::size_t> owner = owners.of(sign.location.file);
    by_target[owner && result.fleet ? std::string_view(result.fleet->targets[*owner].name) : model::kRootName]
        .push_back(sign);
  }
  std::vector<model::Finding> findings;
  const collect::SourceTree no_files;
  for (const auto& [name, some] : by_target) {
    for (model::Finding& finding : analyze::judge_signs(no_files, some, catalogue)) {
      if (finding.rule != rule) continue;
      tie_to_target(finding, name);
      findings.push_back(std::move(finding));
    }
  }
  return findings;
}

void forget_baseline(model::ScanResult& result) {
  result.comparison.reset();
  std::erase_if(result.findings, [](const model::Finding& finding) { return finding.rule == kRugPullRule; });
  for (model::Finding& finding : result.findings) {
    each_excusable(finding, [](auto& item) {
      item.status = item.excuse ? model::Status::Suppressed : model::Status::New;
    });
  }
}

void reopen(model::ScanResult& result) {
  std::erase_if(result.findings,
                [](const model::Finding& finding) { return finding.rule == kCrossSkillRule; });
  for (model::Finding& finding : result.findings) {
    each_excusable(finding, [](auto& item) {
      if (is_excused_by_fleet(item)) item.excuse.reset();
    });
    // It follows from those of the reaches.
    if (!finding.reaches.empty()) finding.excuse.reset();
  }
  forget_baseline(result);
  std::erase_if(result.governance.notices,
                [](const model::Notice& notice) { return notice.location.file.starts_with(".agentscan/"); });
}

void conclude(model::ScanResult& result, const rules::Catalogue& catalogue,
              const pipeline::ScanOptions& options) {
  // What is hidden here is not counted, since a merge could not tell it from the rest.
  const auto add = [&](std::vector<model::Finding> findings) {
    model::ScanResult chosen{.findings = std::move(findings)};
    govern::select_findings(chosen, catalogue, options.rulings, options.all);
    std::ranges::move(chosen.findings, std::back_inserter(result.findings));
  };
  pipeline::drop_advisory_rule_if_idle(result);
  add(cross_skill_findings(result, catalogue));
  if (options.base) add(compare_targets(result, catalogue, options));
  suppress_for_fleet(result, catalogue, options.rulings);
  put_in_order(result.findings);
  // Those of merged reports were for other policies, and for a part of the agents.
  std::erase_if(result.governance.notices,
                [](const model::Notice& notice) { return notice.kind == model::NoticeKind::UnknownAgent; });
  // A merge could not undo the first, and the agent may be in another shard.
  if (!result.fleet || !result.fleet->shard) {
    revise_skills(result);
    if (options.rulings.policy) govern::note_unknown_agents(*options.rulings.policy, result);
  }
  judge_targets(result, options);
}

}  // namespace agentscan::fleet
