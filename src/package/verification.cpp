#include "agentscan/package/describe.hpp"
#include "agentscan/report/assessment.hpp"
#include "table.hpp"

namespace agentscan::package {
namespace {

std::vector<Row> signature_rows(const Package& package, const Signature& signature) {
  std::vector<Row> rows = {{"key", signature.key_fingerprint}};
  if (!signature.signer.empty())
    rows.push_back({"signer", signature.signer + " (a claim: only the key says who signed)"});
  if (!signature.signed_at.empty()) rows.push_back({"signed at", signature.signed_at + " (a claim)"});
  if (package.covers_code) {
    rows.push_back({"covers", package.recorded ? "the manifest, the files and the analysis"
                                               : "the manifest and the files"});
  } else {
    rows.push_back({"covers", "only the manifest: code not covered, nor any score"});
    rows.push_back(
        {"", "Anyone could have replaced those since. A package that agentscan packs covers them."});
  }
  return rows;
}

std::vector<Row> record_rows(const Package& package) {
  if (!package.recorded) return {{"unverified (no analysis performed)"}};
  const model::Assessment& recorded = *package.recorded;
  std::vector<Row> rows = {{"score", std::to_string(recorded.score) + " of 100 (" + recorded.label +
                                         "), which its record bears out; its levels give at most " +
                                         std::to_string(recorded.ceiling)}};
  const std::string word = package.covers_code ? "taken on the signer's word" : "not redone, and not signed";
  for (const model::LevelResult& result : recorded.levels) {
    const std::string how = result.level <= model::Level::Static ? "redone below" : word;
    rows.push_back({"level " + std::to_string(number_of(result.level)),
                    result.skip_reason ? "skipped" : std::to_string(result.points) + " points, " + how});
  }
  return rows;
}

}  // namespace

std::string describe_verification(const Package& package, const Signature& signature,
                                  model::Assessment redone, const report::Display& display) {
  for (model::LevelResult& result : redone.levels) {
    if (!result.was_requested) result.skip_reason = "verify sends and runs nothing";
  }
  return section_of("The signature holds", signature_rows(package, signature)) +
         section_of("Recorded by the packer", record_rows(package)) +
         "Levels 1 and 2, run here and now:\n\n" + report::render_assessment(redone, display) + '\n';
}

}  // namespace agentscan::package
