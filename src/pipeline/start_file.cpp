#include "start_file.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"

namespace agentscan::pipeline {
namespace {

/// A package often holds generators that no build includes, each with a `main` of its own.
std::tuple<bool, bool, bool> fitness_as_start(std::string_view source, const std::string& entry_function) {
  return {!contains(source, "//go:build ignore"), contains(source, "\nfunc " + entry_function + '('),
          contains(source, "\nfunc main(")};
}

}  // namespace

Result<std::string> start_file_of(const collect::SourceTree& tree, const model::AgentCode& agent) {
  if (agent.entry_point.empty()) return failure("the entry point is outside the agent's folder");
  const std::string folder = base_name(agent.entry_point) == "." ? agent.folder : agent.entry_point + '/';
  const auto is_inside = [&](const collect::File& file) { return file.path.starts_with(folder); };
  if (std::ranges::none_of(tree.files, is_inside)) return agent.entry_point;

  std::vector<const collect::File*> package;
  for (const collect::File& file : tree.files) {
    if (file.language == model::Language::Go && folder_of(file.path) == folder &&
        !file.path.ends_with("_test.go"))
      package.push_back(&file);
  }
  if (agent.language != "go" || package.empty()) {
    return failure("the entry point " + redact_secrets(agent.entry_point) +
                   " is a folder, and no Go package. Name the file that starts the agent");
  }
  return std::ranges::max(package, {},
                          [&](const collect::File* file) {
                            return fitness_as_start(tree.read(*file).value_or(""), agent.entry_function);
                          })
      ->path;
}

}  // namespace agentscan::pipeline
