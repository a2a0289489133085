#include "recorder.hpp"

#include "agentscan/base/environment.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/registry/record.hpp"
#include "ci_context.hpp"
#include "location.hpp"
#include "target.hpp"

namespace agentscan::cli {
namespace {

namespace fs = std::filesystem;

fs::path resolved(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path, error), error);
}

/// Empty if the file lies outside the folder.
std::string path_within(const fs::path& folder, const fs::path& file) {
  const fs::path relative = resolved(file).lexically_relative(resolved(folder));
  return relative.empty() || *relative.begin() == ".." ? "" : relative.generic_string();
}

registry::Checkout checkout_of(const Scan& command, const std::string& configured_name) {
  if (command.installed) {
    registry::Project project =
        registry::project_of_path(fs::path(environment_variable("HOME")) / "(installed)");
    project.name = "installed";
    return {.project = project};
  }
  std::error_code error;
  // A scan of one file has a history of its own, or all its neighbours' findings would seem to come and go.
  if (fs::is_directory(command.target, error))
    return registry::checkout_at(resolved(command.target), configured_name);
  return {.project = fs::exists(command.target, error) ? registry::project_of_path(command.target)
                                                       : registry::project_of_url(command.target.native())};
}

/// An archive, a URL or a live target is not at the job's commit.
model::CiContext ci_context_of(const Scan& command) {
  model::CiContext ci = ci_context();
  if (command.is_live || !is_on_disk(command)) ci.commit = ci.branch = "";
  return ci;
}

}  // namespace

Recorder::Recorder(const Scan& command) : command_(&command) {
  if (!command.no_registry) choose_file();
}

void Recorder::choose_file() {
  file_ = named_registry(command_->registry);
  if (!file_.empty()) return;
  const Result<fs::path> usual = default_registry();
  const std::string ci = to_lower(environment_variable("CI"));
  is_obstacle_usual_ = true;
  if (usual) file_ = *usual;
  if (!ci.empty() && !is_one_of(ci, "false 0")) {
    obstacle_ = {"CI is set, so there is no registry unless --registry or AGENTSCAN_REGISTRY names one."};
  } else if (!usual) {
    obstacle_ = usual.error();
  } else if (!command_->installed && !command_->is_live && !path_within(command_->target, file_).empty()) {
    is_obstacle_usual_ = false;
    obstacle_ = {"the registry '" + file_.string() +
                 "' lies in the scanned folder. Name one with --registry, or add --no-registry."};
  }
}

void Recorder::hide_from(collect::SourceTree& tree) const {
  if (file_.empty() || !is_on_disk(*command_)) return;
  const std::string path = path_within(folder_of_target(resolved(command_->target)), file_);
  if (path.empty()) return;
  std::erase_if(tree.files, [&](const collect::File& file) {
    return file.path == path ||
           (file.path.starts_with(path) && is_one_of(file.path.substr(path.size()), "-wal -shm -journal"));
  });
}

std::optional<Error> Recorder::record(const ScanInputs& inputs, const model::ScanResult& result) const {
  using std::chrono::system_clock;
  if (command_->no_registry || (obstacle_ && is_obstacle_usual_ && !command_->strict_registry))
    return std::nullopt;
  std::optional<Error> fault = obstacle_;
  if (!fault) {
    Paths rule_paths = command_->rules;
    rule_paths.insert(rule_paths.end(), command_->yara.begin(), command_->yara.end());
    const auto duration = std::chrono::duration_cast<std::chrono::milliseconds>(system_clock::now() - start_);
    const registry::Occasion occasion{
        .checkout = result.live ? registry::Checkout{.project = registry::project_of_run(result.live->run)}
                                : checkout_of(*command_, inputs.config.project),
        .setup = registry::setup_of(inputs.config, inputs.options, rule_paths, result),
        .ci = ci_context_of(*command_),
        .started_at = system_clock::to_time_t(start_),
        .duration_ms = duration.count()};
    fault = registry::record(file_, occasion, result);
  }
  if (!fault) return std::nullopt;
  fault->message.insert(0, result.live ? "the run was not recorded: " : "the scan was not recorded: ");
  if (command_->strict_registry) return fault;
  print_warning(fault->message);
  return std::nullopt;
}

}  // namespace agentscan::cli
