#include <algorithm>
#include <map>
#include <set>

#include "agentscan/authority/authority.hpp"
#include "agentscan/govern/govern.hpp"
#include "agentscan/pipeline/unchecked.hpp"
#include "conclude.hpp"
#include "parts.hpp"

namespace agentscan::fleet {
namespace {

/// Two targets may each have a tool of one name.
model::Comparison joined(std::map<std::string, model::Comparison>& by_target) {
  std::map<std::string, std::size_t> uses;
  for (const auto& entry : by_target) {
    for (const model::SubjectChange& change : entry.second.changes) ++uses[change.subject];
  }
  model::ScanResult all{.comparison = model::Comparison()};
  for (auto& entry : by_target) {
    const auto tell_apart = [&](auto& item) {
      if (uses[item.subject] > 1) item.subject += " in " + entry.first;
    };
    std::ranges::for_each(entry.second.escalations, tell_apart);
    std::ranges::for_each(entry.second.changes, tell_apart);
    append(all, {.comparison = std::move(entry.second)});
  }
  return std::move(all.comparison).value_or(model::Comparison());
}

void take_statuses(model::Finding& finding, const model::Finding& compared) {
  if (finding.status != model::Status::Suppressed) finding.status = compared.status;
  for (std::size_t index = 0; index < finding.reaches.size(); ++index) {
    model::Reach& reach = finding.reaches[index];
    if (reach.status != model::Status::Suppressed) reach.status = compared.reaches[index].status;
  }
}

}  // namespace

std::vector<model::Finding> compare_targets(model::ScanResult& result, const rules::Catalogue& catalogue,
                                            const pipeline::ScanOptions& options) {
  const auto* base = options.base ? std::get_if<model::ScanResult>(&options.base->content) : nullptr;
  if (!options.base || base == nullptr || !base->fleet || !result.fleet) return {};
  const Slicer now(result);
  const Slicer before(*base);
  const std::set<std::string> kept_apart = govern::rules_named_in(options.rulings);
  const bool is_shard = result.fleet->shard.has_value();
  std::map<std::string, model::Comparison> by_target;
  std::vector<model::Sign> signs;
  const auto compare = [&](const std::string& name, const model::ScanResult& earlier,
                           model::ScanResult& part) {
    authority::Difference difference = authority::compare(earlier, part, kept_apart);
    std::ranges::move(difference.signs, std::back_inserter(signs));
    govern::select_escalations(difference.escalations, options.rulings);
    std::vector<model::Finding> resolved = govern::match_baseline(part.findings, earlier.findings);
    pipeline::drop_unproven_fixes(resolved, part);
    // A shard may lack the other skill.
    if (is_shard)
      std::erase_if(resolved, [](const model::Finding& one) { return one.rule == kCrossSkillRule; });
    by_target[name] = {.escalations = std::move(difference.escalations),
                       .changes = std::move(difference.changes),
                       .resolved = std::move(resolved)};
  };

  const std::vector<model::Target>& targets = result.fleet->targets;
  for (std::size_t index = 0; index < targets.size(); ++index) {
    // What could not be scanned is not resolved.
    if (!targets[index].error.empty()) continue;
    const std::optional<std::size_t> earlier = before.owners().named(targets[index].name);
    model::ScanResult part = now.part(index);
    compare(targets[index].name, earlier ? before.part(*earlier) : model::ScanResult(), part);
    for (std::size_t at = 0; at < part.findings.size(); ++at)
      take_statuses(result.findings[now.findings_of(index)[at]], part.findings[at]);
  }
  for (std::size_t index = 0; index < base->fleet->targets.size() && !is_shard; ++index) {
    const std::string& name = base->fleet->targets[index].name;
    model::ScanResult nothing;
    if (result.vulnerability_check)
      nothing.vulnerability_check = {.state = result.vulnerability_check->state};
    if (!now.owners().named(name)) compare(name, before.part(index), nothing);
  }
  model::Comparison comparison = joined(by_target);
  comparison.base = options.base->name;
  put_in_order(comparison);
  result.comparison = std::move(comparison);
  return findings_of_signs(signs, kRugPullRule, result, catalogue);
}

}  // namespace agentscan::fleet
