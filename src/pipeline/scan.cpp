#include "agentscan/pipeline/scan.hpp"

#include "agentscan/analyze/analyze.hpp"
#include "agentscan/authority/authority.hpp"
#include "agentscan/base/keep_until_exit.hpp"
#include "agentscan/govern/baseline.hpp"
#include "agentscan/govern/govern.hpp"
#include "agentscan/pipeline/unchecked.hpp"
#include "agentscan/score/score.hpp"
#include "analysis.hpp"
#include "vulnerabilities.hpp"

namespace agentscan::pipeline {
namespace {

/// By the same settings as the tree.
void govern_base(Analysed& base, const rules::Catalogue& catalogue, const ScanOptions& options) {
  govern::select_findings(base.result, catalogue, options.rulings, options.all);
  govern::suppress(base.result, options.rulings, {.tree = base.tree, .files = base.files_with_comments},
                   catalogue);
}

}  // namespace

model::ScanResult scan(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                       const ScanOptions& options) {
  auto [head, base] = analyse(tree, catalogue, options);
  if (options.advisories) {
    add_vulnerabilities(*head, *options.advisories, catalogue);
    if (base) add_vulnerabilities(*base, *options.advisories, catalogue);
  }
  model::ScanResult result = std::move(head->result);

  const model::ScanResult* earlier = nullptr;
  if (options.base) {
    if (base) govern_base(*base, catalogue, options);
    earlier = base ? &base->result : &std::get<model::ScanResult>(options.base->content);
    authority::Difference difference =
        authority::compare(*earlier, result, govern::rules_named_in(options.rulings));
    std::ranges::move(analyze::judge_signs(tree, difference.signs, catalogue),
                      std::back_inserter(result.findings));
    govern::select_escalations(difference.escalations, options.rulings);
    result.comparison = {.base = options.base->name,
                         .escalations = std::move(difference.escalations),
                         .changes = std::move(difference.changes)};
  }
  govern::select_findings(result, catalogue, options.rulings, options.all);
  govern::Comments comments{
      .tree = tree, .files = head->files_with_comments, .is_under_review = base != nullptr};
  if (earlier != nullptr && result.comparison) {
    comments.base = &earlier->findings;
    comments.earlier =
        govern::pair_findings({result.findings, &tree}, {earlier->findings, base ? &base->tree : nullptr});
    result.comparison->resolved = govern::mark_existing(result.findings, comments.earlier, earlier->findings);
    drop_unproven_fixes(result.comparison->resolved, result);
  }
  drop_advisory_rule_if_idle(result);
  govern::suppress(result, options.rulings, comments, catalogue);
  govern::settle(result.findings);
  vet::judge_skills(result.inventory.skills, result.findings, head->vetting);

  if (const auto& policy = options.rulings.policy) {
    result.governance.policy = govern::decide(*policy, result);
    govern::note_unknown_agents(*policy, result);
  }
  result.scores = score::compute(result, options.gates.fail_on);
  result.assurance = score::assurance_of(result, options.levels.requested.contains(model::Level::Static));
  result.verdict = gate::decide(result, options.gates);
  if (options.is_last_work) {
    keep_until_exit(std::move(head));
    keep_until_exit(std::move(base));
  }
  return result;
}

}  // namespace agentscan::pipeline
