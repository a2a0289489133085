#include <algorithm>
#include <optional>

#include "agentscan/base/files.hpp"
#include "agentscan/base/parallel.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/draft/draft.hpp"
#include "agentscan/pipeline/assess.hpp"
#include "agentscan/report/printable.hpp"
#include "commands.hpp"
#include "common_flags.hpp"
#include "destinations.hpp"
#include "load_rules.hpp"

namespace agentscan::cli {
namespace {

struct Generate {
  std::filesystem::path folder = ".";
  std::filesystem::path output;
  bool force = false;
  pipeline::LevelOptions levels;
  RuleRequest rules;
  unsigned jobs = 1;
};

/// What the draft could not take into account, and what still differs from the code.
void tell_shortfalls(const model::Assessment& assessment) {
  for (const model::LevelResult& result : assessment.levels) {
    const std::string level = "level " + std::to_string(number_of(result.level));
    if (result.was_requested && result.skip_reason)
      print_warning(level + " did not run: " + *result.skip_reason);
    for (const std::string& note : result.behaviour.notes)
      print_warning(std::string(level).append(": ").append(note));
  }
  for (const model::Discrepancy& discrepancy : assessment.discrepancies) {
    const model::Location& place = discrepancy.location;
    print_warning(discrepancy.description +
                  (place.file.empty() ? "" : " (" + place.file + ':' + std::to_string(place.line) + ')'));
  }
  if (assessment.discrepancies.empty()) return;
  print_warning("no manifest can cure what is left, so the draft scores " + std::to_string(assessment.score) +
                " where these levels can give " + std::to_string(assessment.ceiling) +
                ". Change the code to mend it.");
}

Result<manifest::Value> draft_from_code(const Generate& command, const collect::SourceTree& tree,
                                        const rules::Catalogue& catalogue) {
  const Result<draft::Outline> outline = draft::outline(tree, catalogue, command.jobs);
  if (!outline) return tl::unexpected(outline.error());
  const pipeline::AgentStudy study(tree, catalogue, outline->code, command.jobs);
  const Result<model::Behaviour> behaviour = study.behaviour(model::Level::Static, outline->code, {});
  if (!behaviour) return tl::unexpected(behaviour.error());

  std::error_code ignored;
  const std::string folder_name = std::filesystem::canonical(command.folder, ignored).filename().string();
  manifest::Value document =
      draft::draft_manifest(*outline, folder_name, study.inventory(), *behaviour, catalogue);
  pipeline::LevelOptions levels = command.levels;
  levels.requested.insert({model::Level::Structure, model::Level::Static});
  model::Assessment assessment = study.assess(document, levels);
  for (const std::string& change : study.repair(document, assessment))
    print_aside("After comparing the draft with the code: " + report::printable(change) + '\n');
  tell_shortfalls(assessment);
  return document;
}

std::size_t reviews_in(const manifest::Value& value) {
  std::size_t count = 0;
  for (const manifest::Value& item : value.items) count += reviews_in(item);
  for (const manifest::Field& field : value.fields)
    count += reviews_in(field.value) + (field.comment.empty() ? 0 : 1);
  return count;
}

/// `--force` replaces a manifest or an earlier draft, and never the code or the rules that it is made from.
bool holds_other_than_manifest(const std::filesystem::path& file) {
  std::error_code error;
  if (std::filesystem::canonical(file, error).filename() == manifest::kFileName) return false;
  const std::string bytes = read_file(file, manifest::kMaxBytes).value_or("");
  return !bytes.empty() && (check_source_is_spared(file) || !manifest::is_agent_manifest(bytes));
}

Result<Outcome> generate_manifest(const Generate& command) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(command.folder, ignored))
    return failure(command.folder.string() +
                   " is not a folder. Name the folder that holds the agent's source.");
  const std::filesystem::path output =
      command.output.empty() ? (command.folder / manifest::kFileName).lexically_normal() : command.output;
  const bool is_printed = output == "-";
  if (!is_printed && !command.force && std::filesystem::is_regular_file(output, ignored)) {
    print_error(
        output.string() +
        " exists already, and was left as it is. Use --force to replace it, or --output to write elsewhere.");
    return Outcome::Failed;
  }
  if (!is_printed && holds_other_than_manifest(output))
    return tl::unexpected(write_error(output, "it exists and is no manifest. Choose another file."));
  Result<collect::SourceTree> tree = collect::from_disk(command.folder, {});
  if (!tree) return tl::unexpected(tree.error());
  draft::leave_out_other_agents(*tree);
  const Result<rules::Catalogue> catalogue = load_catalogue(command.rules);
  if (!catalogue) return tl::unexpected(catalogue.error());

  Result<manifest::Value> document;
  // The evaluator needs a worker's stack.
  parallel_for(1, 1, [&](std::size_t) { document = draft_from_code(command, *tree, *catalogue); });
  if (!document)
    return failure("cannot draft a manifest for " + command.folder.string() + ": " +
                   document.error().message);
  const std::string text = manifest::write(*document);
  if (is_printed) return print(text, Outcome::Passed);
  if (const std::error_code error = write_file(output, text))
    return failure("cannot write " + output.string() + ": " + error.message() +
                   ". Choose another place with --output.");

  const manifest::Value& runtime = document->at("runtime");
  const std::size_t reviews = reviews_in(*document);
  return print(report::printable("Wrote " + output.string() + ": " + runtime.at("language").text +
                                 ", starts in " + runtime.at("entry_point").text + ", " +
                                 count_of(document->at("capabilities").at("tools").items.size(), "tool")) +
                   (reviews == 0 ? "\n" : "\nCheck the " + count_of(reviews, "value") + " marked REVIEW.\n"),
               Outcome::Passed);
}

}  // namespace

void add_generate(const Flags& program) {
  const Flags flags = program.command("generate", "Draft a manifest from an agent's code");
  Generate& generate = flags.runs(generate_manifest);
  flags.argument("DIR", "The agent's folder (default: here)", into(generate.folder));
  flags.value("-o,--output", "PATH",
              "Where to write it, or - for standard output (default: DIR/manifest.yaml)",
              into(generate.output));
  flags.toggle("--force", "Replace a manifest that exists", generate.force);
  add_level_flags(flags, generate.levels, "2");
  flags.repeatable("--rules", "PATH", "Add your own rules from a file or folder; repeatable",
                   onto(generate.rules.rules));
  add_jobs(flags, generate.jobs);
}

}  // namespace agentscan::cli
