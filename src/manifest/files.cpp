#include <filesystem>
#include <set>

#include "agentscan/base/hash.hpp"
#include "agentscan/formats/json.hpp"
#include "stages.hpp"

namespace agentscan::manifest {
namespace {

void check_file(const Value& runtime, const std::string& key, const FileReader& read_beside, Faults& faults) {
  const Value& written = runtime.at(key);
  if (written.kind != Value::Kind::String || written.text.empty()) return;
  const std::string name = "`runtime." + key + "`";
  const std::optional<std::string> path = path_within(written.text);
  if (!path) {
    faults.error(Stage::Presence, written.position,
                 name +
                     " is absolute or leads out of the agent's folder. Give a path from the folder "
                     "of the manifest to a file within it.");
    return;
  }
  if (path->empty() || read_beside(*path)) return;
  std::string remedy = "Give its path from the folder of the manifest.";
  if (contains(*path, ":")) remedy = "Give the file alone, and a function in `entry_function`.";
  if (contains(*path, "\\")) remedy = "Write paths with `/`.";
  faults.error(Stage::Presence, written.position,
               name + " names " + shown_or(*path, "a file") + ", which is missing or left out. " + remedy);
}

}  // namespace

std::optional<std::string> path_within(std::string_view written) {
  const bool has_drive = written.size() > 2 && written[1] == ':' && contains("/\\", written.substr(2, 1));
  if (has_drive || written.starts_with('/') || written.starts_with('\\') || written.starts_with("~/") ||
      contains(written, {"\0", 1}))
    return std::nullopt;
  std::string path = std::filesystem::path(written).lexically_normal().generic_string();
  if (path.ends_with('/')) path.pop_back();
  if (path == ".." || path.starts_with("../")) return std::nullopt;
  return path == "." ? "" : path;
}

void check_files(const Value& document, const FileReader& read_beside, Faults& faults) {
  for (const char* key : {"entry_point", "dependencies"})
    check_file(document.at("runtime"), key, read_beside, faults);
}

void check_memory_bundle(const FileReader& read_beside, Faults& faults) {
  const std::optional<std::string> bytes = read_beside("intelligence/air.json");
  if (!bytes) return;
  const auto warn = [&](const std::string& cause) {
    faults.warn(
        Stage::Consistency, {},
        "`intelligence/air.json` " + cause + ", which agentpk 0.3 refuses. Export the memory bundle again.");
  };
  const Result<formats::Document> index = formats::read_json(*bytes);
  if (!index) {
    warn("is not JSON");
    return;
  }
  if (index->root.at("air_version").is_null()) warn("has no `air_version`");
  if (!index->root.at("components").is_list()) warn("has no list of `components`");
  std::set<std::string_view> seen;
  for (const formats::Node& component : index->root.at("components").items) {
    if (!seen.insert(component.text).second) continue;
    const std::string file = std::string(component.text) + (component.text == "audit" ? ".jsonl" : ".json");
    const std::optional<std::string> path = path_within("intelligence/" + file);
    const std::optional<std::string> content = path ? read_beside(*path) : std::nullopt;
    if (!content) {
      warn("lists " + shown_or(file, "a file") + " that is missing");
      continue;
    }
    const std::string_view hash = index->root.at("component_hashes").at(component.text).text;
    if (!hash.empty() && hash.substr(hash.find(':') + 1) != sha256_hex(*content))
      warn("has another hash for " + shown_or(file, "a file"));
  }
}

model::AgentCode code_of(const Value& document, std::string_view folder) {
  const Value& runtime = document.at("runtime");
  model::AgentCode agent{.folder = std::string(folder),
                         .language = runtime.at("language").text,
                         .entry_function = runtime.at("entry_function").text};
  if (agent.entry_function.empty()) agent.entry_function = "main";
  const std::string& written = runtime.at("entry_point").text;
  if (const auto path = path_within(written); path && !written.empty())
    agent.entry_point = agent.folder + (path->empty() ? "." : *path);
  for (const Value& tool : document.at("capabilities").at("tools").items) {
    if (!tool.at("id").text.empty()) agent.tool_ids.push_back(tool.at("id").text);
  }
  return agent;
}

}  // namespace agentscan::manifest
