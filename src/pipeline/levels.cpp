#include <algorithm>
#include <map>

#include "agentscan/base/redact.hpp"
#include "manifests.hpp"

namespace agentscan::pipeline {
namespace {

model::Gap skipped_level(std::string file, model::Level level, const std::string& reason) {
  return {.location = {.file = std::move(file)},
          .kind = model::GapKind::LevelSkipped,
          .detail = "level " + std::to_string(number_of(level)) + " did not run: " + reason};
}

void add_gaps(const model::Assessment& assessment, std::vector<model::Gap>& gaps) {
  for (const model::LevelResult& result : assessment.levels) {
    if (result.was_requested && result.skip_reason)
      gaps.push_back(skipped_level(assessment.manifest, result.level, *result.skip_reason));
    for (const std::string& note : result.behaviour.notes) {
      gaps.push_back({.location = {.file = assessment.manifest},
                      .kind = model::GapKind::LevelPartial,
                      .detail = "level " + std::to_string(number_of(result.level)) + ": " + note});
    }
  }
}

model::Sign sign_of(const model::Discrepancy& discrepancy, const std::string& manifest) {
  const bool has_place = !discrepancy.location.file.empty();
  model::Sign sign{.kind = "manifest-" + std::string(name_of(discrepancy.type)),
                   .location = has_place ? discrepancy.location : model::Location{.file = manifest},
                   .detail = discrepancy.description};
  std::ranges::replace(sign.kind, '_', '-');
  if (discrepancy.weight == model::Weight::Minor) sign.at_most = model::Severity::Low;
  if (discrepancy.level == model::Level::Sandbox) sign.note = "seen in a run of the agent (level 4)";
  if (discrepancy.level == model::Level::Model) {
    sign.confidence = has_place ? model::Confidence::Medium : model::Confidence::Low;
    sign.note = has_place ? "a model's reading of the code (level 3)"
                          : "a model's reading of the code (level 3), with no citation that holds";
  }
  return sign;
}

std::vector<model::Sign> signs_of(const model::Assessment& assessment) {
  std::vector<model::Sign> signs;
  signs.reserve(assessment.faults.size() + assessment.discrepancies.size());
  for (const model::Fault& fault : assessment.faults) {
    signs.push_back({.kind = "manifest-fault",
                     .location = fault.location,
                     .detail = fault.message,
                     .at_most = fault.is_warning ? model::Severity::Low : model::Severity::Critical});
  }
  for (const model::Discrepancy& discrepancy : assessment.discrepancies) {
    // The first level to find it speaks for the others.
    if (!discrepancy.is_corroborated || discrepancy.level == model::Level::Static)
      signs.push_back(sign_of(discrepancy, assessment.manifest));
  }
  for (model::Sign& sign : signs) {
    sign.holder = model::Holder::Manifest;
    sign.holder_name = assessment.name;
    sign.detail = redact_secrets(sign.detail);
  }
  return signs;
}

void add_opinion(const Code& code, const model::Inventory& extensions, const review::Settings& settings,
                 LevelFindings& found) {
  model::Inventory inventory = code.discovery.inventory;
  model::merge(inventory, extensions);
  const bool has_texts = !inventory.skills.empty() || !inventory.tools.empty();
  if (!has_texts && !found.assessments.empty()) return;
  Result<review::Opinion> opinion = has_texts ? review::review_texts(code.tree, inventory, settings)
                                              : failure("there is no manifest, skill or tool to review");
  if (!opinion) {
    found.gaps.push_back(skipped_level(".", model::Level::Model, opinion.error().message));
    return;
  }
  found.review = std::move(opinion->review);
  found.settled_skills = std::move(opinion->settled_skills);
  std::ranges::move(opinion->signs, std::back_inserter(found.signs));
  std::ranges::move(opinion->gaps, std::back_inserter(found.gaps));
}

}  // namespace

std::vector<model::Sign> add_package_faults(std::vector<model::Fault> faults,
                                            std::vector<Declared>& manifests) {
  for (model::Fault& fault : faults) {
    if (fault.location.file.empty()) fault.location.file = manifest::kFileName;
  }
  const auto top = std::ranges::find(manifests, manifest::kFileName, &Declared::path);
  if (top == manifests.end()) return signs_of({.faults = std::move(faults)});
  std::ranges::move(faults, std::back_inserter(top->validation.faults));
  return {};
}

LevelFindings run_levels(const Code& code, const std::vector<Declared>& manifests,
                         const model::Inventory& extensions, const LevelOptions& options) {
  LevelFindings found;
  const std::optional<collect::SourceTree> rest = without_tests(code.tree, code.program, manifests);
  std::optional<LoadedCode> own;
  if (rest) {
    own.emplace(*rest, code.discovery.evaluator->catalogue(),
                resolve::LoadOptions{
                    .jobs = code.jobs, .roots = entry_points_of(*rest, manifests), .lender = &code.program});
  }
  for (const Declared& declared : manifests) {
    const model::Assessment& assessment =
        found.assessments.emplace_back(assess_declared(own ? own->code : code, declared, options));
    std::ranges::move(signs_of(assessment), std::back_inserter(found.signs));
    add_gaps(assessment, found.gaps);
  }
  if (!options.requested.contains(model::Level::Static))
    found.gaps.push_back(
        skipped_level(".", model::Level::Static, "it was not requested, so no code was checked"));
  if (options.requested.contains(model::Level::Model)) add_opinion(code, extensions, options.review, found);
  if (options.requested.contains(model::Level::Sandbox) && manifests.empty()) {
    found.gaps.push_back(skipped_level(".", model::Level::Sandbox,
                                       "no manifest names an entry point. 'agentscan generate' drafts one"));
  }
  return found;
}

}  // namespace agentscan::pipeline
