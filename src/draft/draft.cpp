// The parts of a manifest that say what the agent is and how it runs.

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/manifest/frameworks.hpp"
#include "fields.hpp"

namespace agentscan::draft {
namespace {

using manifest::Value;

std::string name_from(std::string_view written) {
  // An npm scope is no part of it.
  std::string name = to_lower(redact_secrets(base_name(written)));
  for (char& letter : name) {
    if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = '-';
  }
  RE2::GlobalReplace(&name, "-+", "-");
  RE2::GlobalReplace(&name, "^-|-$", "");
  if (name.empty()) return "agent";
  return manifest::is_valid_name(name) ? name : "agent-" + name;
}

/// Empty unless it is SemVer, or only lacks its last numbers.
std::string version_from(std::string written) {
  while (RE2::FullMatch(written, R"(\d+(\.\d+)?)")) written += ".0";
  return manifest::is_valid_version(written) && redact_secrets(written) == written ? written : "";
}

void declare_identity(Value& document, const Metadata& metadata, std::string_view folder_name) {
  const std::string name = name_from(metadata.name.empty() ? folder_name : metadata.name);
  const std::string version = version_from(metadata.version);
  const std::string description = summary_of(metadata.description);
  put(document, "spec_version", "1.0");
  put(document, "name", name);
  put(document, "version", version.empty() ? "0.1.0" : version,
      version.empty() ? "the project gives no version in this form." : "");
  put(document, "description", description.empty() ? "The " + name + " agent." : description,
      description.empty() ? "say what the agent does." : "");
  if (!metadata.author.empty()) put(document, "author", metadata.author);
  // A licence's whole text, or a pointer to it, is not its name.
  if (RE2::FullMatch(metadata.license, R"([\w.+() -]{2,60})") && !metadata.license.starts_with("SEE "))
    put(document, "license", metadata.license);
}

std::string_view usual_version_of(std::string_view language) {
  if (language == "python") return "3.11";
  if (language == "go") return "1.22";
  if (language == "rust") return "1.85";
  return language == "java" ? "17" : "18";
}

std::string doubt_about_start(const Outline& outline) {
  constexpr std::size_t kMostShown = 3;
  if (outline.is_start_certain) return "";
  std::vector<std::string> others = outline.other_starts;
  others.resize(std::min(others.size(), kMostShown));
  return "the project names no entry point." +
         (others.empty() ? "" : " It could also be " + join(others, " or ") + '.');
}

void declare_runtime(Value& runtime, const Outline& outline) {
  const std::string& version = outline.metadata.language_version;
  put(runtime, "language", outline.code.language);
  put(runtime, "language_version", version.empty() ? usual_version_of(outline.code.language) : version,
      version.empty() ? "the project does not say." : "");
  put(runtime, "entry_point", outline.code.entry_point, doubt_about_start(outline));
  if (!outline.code.entry_function.empty()) put(runtime, "entry_function", outline.code.entry_function);
  if (!outline.metadata.dependencies.empty()) put(runtime, "dependencies", outline.metadata.dependencies);
}

void declare_framework(Value& document, const model::Inventory& inventory) {
  std::vector<std::string_view> sdks;
  sdks.reserve(inventory.agents.size());
  // An agent may borrow its tools from another framework.
  for (const model::Agent& agent : inventory.agents) sdks.emplace_back(agent.sdk);
  if (sdks.empty()) {
    for (const model::Tool& tool : inventory.tools) sdks.emplace_back(tool.sdk);
    for (const model::Component& component : inventory.components) sdks.emplace_back(component.sdk);
  }
  const auto known = std::ranges::find_first_of(sdks, manifest::kFrameworks);
  put(document["framework"], "name", known == sdks.end() ? "custom" : *known);
}

void declare_execution(Value& execution, const Outline& outline, const model::Behaviour& behaviour,
                       const rules::Catalogue& catalogue) {
  const auto imports = [&](std::string_view list) {
    return std::ranges::any_of(
        outline.libraries, [&](const std::string& library) { return is_listed(catalogue, list, library); });
  };
  if (imports("scheduler-libraries") && !outline.schedule.empty()) {
    put(execution, "type", "scheduled");
    put(execution, "schedule", outline.schedule, "this is the first cron expression in the code.");
  } else if (imports("scheduler-libraries")) {
    put(execution, "type", "continuous",
        "it uses a scheduler. For `scheduled`, add a `schedule` in cron form.");
  } else if (imports("event-libraries") || outline.code.entry_function == "lambda_handler") {
    put(execution, "type", "triggered", "it seems to wait for events. List them under `triggers`.");
  } else if (std::ranges::count(behaviour.acts, model::Act::Kind::Listen, &model::Act::kind) > 0) {
    put(execution, "type", "continuous",
        "it can run as a server. Make this `on-demand` if it is started for each use.");
  } else {
    put(execution, "type", "on-demand");
  }
}

}  // namespace

Value draft_manifest(const Outline& outline, std::string_view folder_name, const model::Inventory& inventory,
                     const model::Behaviour& behaviour, const rules::Catalogue& catalogue) {
  Value document = manifest::map_value();
  declare_identity(document, outline.metadata, folder_name);
  declare_runtime(document["runtime"], outline);
  declare_framework(document, inventory);
  declare_tools(document, inventory, behaviour, catalogue);
  declare_permissions(document, outline, behaviour);
  declare_execution(document["execution"], outline, behaviour, catalogue);
  declare_network(document, outline, behaviour, catalogue);
  return document;
}

}  // namespace agentscan::draft
