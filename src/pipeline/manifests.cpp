#include "manifests.hpp"

#include <algorithm>

#include "agentscan/analyze/survey.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/collect/test_code.hpp"
#include "agentscan/trust/trust.hpp"
#include "start_file.hpp"

namespace agentscan::pipeline {
namespace {

using model::Level;

bool is_named_as_manifest(std::string_view path) { return base_name(path) == manifest::kFileName; }

/// It is a folder, as a Go entry point may be, or it lies in one that was not entered, as `dist/` often is.
bool may_exist(const collect::SourceTree& tree, const std::string& path) {
  const auto is_inside = [&](const collect::File& file) { return file.path.starts_with(path + '/'); };
  const auto is_around = [&](const model::Skip& skip) {
    return skip.file.ends_with('/') && (path + '/').starts_with(skip.file);
  };
  return std::ranges::any_of(tree.files, is_inside) || std::ranges::any_of(tree.skipped, is_around);
}

/// Judged from the nearest manifest's folder, since a whole agent may lie among tests.
bool is_test_of(const std::vector<Declared>& manifests, std::string_view path) {
  std::size_t folder_length = 0;
  for (const Declared& declared : manifests) {
    if (path.starts_with(declared.agent.folder))
      folder_length = std::max(folder_length, declared.agent.folder.size());
  }
  return collect::is_test_path(path.substr(folder_length));
}

}  // namespace

std::vector<Declared> find_manifests(const collect::SourceTree& tree) {
  std::vector<Declared> found;
  for (std::size_t index = 0; index < tree.files.size(); ++index) {
    const collect::File& file = tree.files[index];
    if (file.left_out || !is_named_as_manifest(file.path)) continue;
    const auto bytes = tree.read_bytes(file, manifest::kMaxBytes + 1);
    if (!bytes || !manifest::is_agent_manifest(*bytes)) continue;
    const std::string folder(folder_of(file.path));
    const auto read_beside = [&](const std::string& path) -> std::optional<std::string> {
      const std::optional<std::size_t> beside = collect::find_file(tree, folder + path);
      if (!beside) return may_exist(tree, folder + path) ? std::optional<std::string>("") : std::nullopt;
      return tree.read_bytes(tree.files[*beside], tree.files[*beside].size).value_or("");
    };
    manifest::Validation validation = manifest::validate(*bytes, file.path, read_beside);
    model::AgentCode agent = manifest::code_of(validation.document, folder);
    found.push_back({index, file.path, std::move(validation), std::move(agent)});
  }
  for (Declared& outer : found) {
    for (const Declared& inner : found) {
      if (&inner != &outer && inner.agent.folder.starts_with(outer.agent.folder))
        outer.agent.nested_folders.push_back(inner.agent.folder);
    }
  }
  return found;
}

std::vector<std::string> entry_points_of(const collect::SourceTree& tree,
                                         const std::vector<Declared>& manifests) {
  std::vector<std::string> paths;
  paths.reserve(manifests.size());
  for (const Declared& declared : manifests)
    paths.push_back(start_file_of(tree, declared.agent).value_or(""));
  return paths;
}

std::optional<collect::SourceTree> without_tests(const collect::SourceTree& tree,
                                                 const resolve::Program& program,
                                                 const std::vector<Declared>& manifests) {
  const auto is_scanned_test = [&](const collect::File& file) {
    return !file.left_out && is_test_of(manifests, file.path);
  };
  const auto is_parsed_test = [&](const collect::File& file) {
    return is_scanned_test(file) && find_unit(program, file.path) != nullptr;
  };
  if (manifests.empty() || std::ranges::none_of(tree.files, is_parsed_test)) return std::nullopt;
  collect::SourceTree rest = tree;
  for (collect::File& file : rest.files) {
    if (is_scanned_test(file)) file.left_out = model::SkipReason::Test;
  }
  return rest;
}

LoadedCode::LoadedCode(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                       const resolve::LoadOptions& options)
    : program(resolve::load_program(tree, catalogue, options)),
      discovery(discover::discover(tree, program, catalogue,
                                   workflows::read_declarations(tree, catalogue, options.jobs))),
      code{.tree = tree, .program = program, .discovery = discovery, .jobs = options.jobs} {}

Result<model::Behaviour> behaviour_at(Level level, const Code& code, model::AgentCode agent,
                                      const LevelOptions& options) {
  if (level == Level::Structure) return model::Behaviour{};
  const Result<std::string> start = start_file_of(code.tree, agent);
  // A runtime may know how to start a folder that the other levels cannot read.
  if (!start && level != Level::Sandbox) return tl::unexpected(start.error());
  if (start) agent.entry_point = *start;
  switch (level) {
    case Level::Static: return analyze::survey(code.tree, code.program, code.discovery, agent, code.jobs);
    case Level::Model: return review::derive_behaviour(code.tree, code.program, agent, options.review);
    default: return sandbox::observe(code.tree, agent, options.sandbox);
  }
}

model::Assessment assess_declared(const Code& code, const Declared& declared, const LevelOptions& options) {
  const manifest::Value& document = declared.validation.document;
  model::Assessment assessment{.manifest = declared.path,
                               .name = redact_secrets(document.at("name").text),
                               .version = redact_secrets(document.at("version").text),
                               .faults = declared.validation.faults};
  for (const Level level : model::kLevels) {
    model::LevelResult& result = assessment.levels.emplace_back(
        model::LevelResult{.level = level, .was_requested = options.requested.contains(level)});
    if (!result.was_requested) {
      result.skip_reason = "not requested";
    } else if (level != Level::Structure && !trust::can_be_compared(document)) {
      result.skip_reason = "the manifest cannot be read";
    } else if (Result<model::Behaviour> seen = behaviour_at(level, code, declared.agent, options)) {
      result.behaviour = std::move(*seen);
    } else {
      result.skip_reason = seen.error().message;
    }
  }
  trust::judge(assessment, document);
  return assessment;
}

}  // namespace agentscan::pipeline
