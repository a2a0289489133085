#include "conclusion.hpp"

#include "agentscan/live/conclude.hpp"
#include "delivery.hpp"
#include "registry/location.hpp"
#include "registry/recorder.hpp"

namespace agentscan::cli {
namespace {

Result<live::Baseline> baseline_for(const model::LiveRun& run, const pipeline::Base& base) {
  const auto& report = std::get<model::ScanResult>(base.content);
  const auto describe = [](const model::LiveRun& one) {
    return "the " + std::string(name_of(one.scope)) + " of " + one.target;
  };
  if (report.live && describe(report.live->run) != describe(run)) {
    return failure("--baseline '" + base.name + "' is a report on " + describe(report.live->run) +
                   ", and this is " + describe(run) + ". Give an earlier report on the same target.");
  }
  return live::Baseline{.name = base.name, .result = report};
}

Result<Outcome> conclude_run(const Scan& scan, const Recorder& recorder, const ScanInputs& inputs,
                             const live::Terms& terms, model::LiveRun run) {
  if (run.scope != model::LiveScope::Plan)
    run.settings.emplace_back("fail-on", terms.gates.fail_on ? name_of(*terms.gates.fail_on) : "none");
  if (terms.baseline) run.settings.emplace_back("baseline", terms.baseline->name);
  if (scan.reads_settings) run.settings.emplace_back("settings", scan.target.string());

  const model::ScanResult result = live::conclude(std::move(run), terms);
  Result<Outcome> outcome = deliver_reports(scan, result);
  if (auto error = recorder.record(inputs, result); error && outcome)
    return tl::unexpected(*std::move(error));
  if (outcome && result.live && result.live->is_unfinished)
    return failure("the run is incomplete. " + result.verdict.reasons.front());
  return outcome;
}

}  // namespace

void add_conclusion_flags(const Flags& flags, Conclusion& conclusion) {
  Scan& scan = conclusion.scan;
  add_report_flags(flags, scan);
  add_baseline_flags(flags, scan);
  add_finding_gate_flags(flags, scan);
  add_settings_folder(flags, "Apply the suppressions, severities and policy in DIR/.agentscan", scan);
  add_registry_file(flags, scan.registry);
  flags.toggle("--no-registry", "Do not record the run", scan.no_registry);
  flags.toggle("--strict-registry", "Exit 2 if the run cannot be recorded", scan.strict_registry);
}

Result<Conclude> prepare_conclusion(const Conclusion& conclusion, const model::LiveRun& run,
                                    UsedFiles files) {
  const Scan& scan = conclusion.scan;
  if (auto error = check_outputs(scan, std::move(files))) return tl::unexpected(*std::move(error));

  // A project's own gates are for its scans. With `fail_on: none` there, a leaky agent would pass.
  Scan gated = scan;
  gated.changes.emplace(gated.changes.begin(),
                        [&run](govern::Config& config) { config.gates = live::default_gates(run.scope); });
  Result<ScanInputs> inputs = gather_inputs(gated);
  if (!inputs) return tl::unexpected(inputs.error());
  live::Terms terms{.gates = inputs->config.gates, .rulings = inputs->options.rulings};
  if (const auto& base = inputs->options.base) {
    Result<live::Baseline> baseline = baseline_for(run, *base);
    if (!baseline) return tl::unexpected(baseline.error());
    terms.baseline = *std::move(baseline);
  }
  return [&scan, recorder = Recorder(scan), gathered = std::make_shared<ScanInputs>(*std::move(inputs)),
          terms = std::move(terms)](const model::LiveRun& finished) {
    return conclude_run(scan, recorder, *gathered, terms, finished);
  };
}

}  // namespace agentscan::cli
