#include <algorithm>

#include "agentscan/base/plural.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/dependencies/dependencies.hpp"
#include "agentscan/dependencies/risks.hpp"
#include "checks.hpp"
#include "host_files.hpp"

namespace agentscan::live::audit {
namespace {

using Packages = std::vector<model::Dependency>;

/// No package manager is run: names and versions come from what each leaves on disk.
Packages python_packages(Inquiry& inquiry) {
  constexpr std::string_view kEnding = ".dist-info";
  Packages packages;
  for (const HostFile& file : files_from(inquiry, Probe::PythonPackages)) {
    std::string_view name = base_name(file.path);
    const std::size_t dash = name.rfind('-', name.size() - kEnding.size());
    if (!name.ends_with(kEnding) || dash == std::string_view::npos) {
      inquiry.doubt(file.path + " names no version");
      continue;
    }
    name.remove_suffix(kEnding.size());
    packages.push_back({.name = model::canonical_name(model::PackageKind::PyPI, name.substr(0, dash)),
                        .version = std::string(name.substr(dash + 1)),
                        .location = {.file = file.path.substr(0, file.path.rfind('/'))}});
  }
  return packages;
}

Packages npm_packages(Inquiry& inquiry) {
  Packages packages;
  for (const HostFile& file : files_from(inquiry, Probe::NpmPackages)) {
    const auto document = document_of(inquiry, file);
    if (!document) continue;
    packages.push_back({.name = std::string(document->root.at("name").text),
                        .ecosystem = model::PackageKind::Npm,
                        .version = std::string(document->root.at("version").text),
                        .location = {.file = file.path.substr(0, file.path.rfind('/'))}});
  }
  return packages;
}

Packages installed_packages(Inquiry& inquiry) {
  Packages packages = python_packages(inquiry);
  std::ranges::move(npm_packages(inquiry), std::back_inserter(packages));
  return packages;
}

Packages launched_packages(Inquiry& inquiry) {
  const model::ScanResult& scan = scan_of(inquiry, Probe::ClientConfigs, "");
  Packages packages = dependencies::launched_by(scan.inventory, inquiry.evidence().catalogue);
  for (model::Dependency& package : packages) package.location.file.insert(0, "/");
  return packages;
}

bool is_agent_package(const model::Dependency& package) {
  return is_one_of(
      package.name,
      package.ecosystem == model::PackageKind::Npm
          ? "openclaw clawdbot @anthropic-ai/claude-code @openai/codex @google/gemini-cli opencode-ai "
            "n8n flowise @modelcontextprotocol/inspector"
          : "aider-chat litellm open-webui langflow vllm");
}

/// One flaw for each package, with its worst advisory.
void match_advisories(Inquiry& inquiry, const Packages& packages, const std::string& reason_if_none) {
  if (packages.empty()) {
    inquiry.does_not_apply(reason_if_none);
    return;
  }
  const advisories::Matches matches = advisories::look_up(inquiry.evidence().settings.advisories, packages);
  for (const model::Gap& gap : matches.gaps) inquiry.doubt(gap.detail);
  std::map<std::string, std::vector<const model::Sign*>> by_package;
  for (const model::Sign& sign : matches.signs)
    by_package[sign.location.file + '#' + (sign.advisory ? sign.advisory->package : "")].push_back(&sign);
  for (const auto& [subject, signs] : by_package) {
    const model::Sign* worst = std::ranges::max(signs, {}, &model::Sign::at_most);
    inquiry.flag(subject,
                 worst->location.file + ": " + worst->detail +
                     (signs.size() == 1 ? "" : " (and " + std::to_string(signs.size() - 1) + " more)"),
                 worst->at_most, worst->confidence);
  }
  inquiry.remark(count_of(matches.check.checked, "package") + " matched against advisories of " +
                 matches.check.as_of);
}

std::function<void(Inquiry&)> on_packages(Packages (*list)(Inquiry&), bool wants_agents,
                                          const std::string& reason_if_none) {
  return [=](Inquiry& inquiry) {
    Packages packages = list(inquiry);
    std::erase_if(packages, [&](const model::Dependency& package) {
      return is_agent_package(package) != wants_agents;
    });
    match_advisories(inquiry, packages, reason_if_none);
  };
}

void judge_launched(Inquiry& inquiry) {
  match_advisories(inquiry, launched_packages(inquiry), "no MCP server is launched from PyPI or npm");
}

void judge_lookalikes(Inquiry& inquiry) {
  Packages packages = installed_packages(inquiry);
  std::ranges::move(launched_packages(inquiry), std::back_inserter(packages));
  if (packages.empty()) inquiry.does_not_apply("no package from PyPI or npm was found");
  for (const model::Dependency& package : packages) {
    if (const auto known =
            dependencies::imitated_by(package.ecosystem, package.name, inquiry.evidence().catalogue))
      inquiry.flag(package.name,
                   package.location.file + ": " + package.name + " could be taken for " + *known, {},
                   Confidence::Medium);
  }
}

constexpr const char* kPublicFlaw = "The flaw is public, and the package runs with the agent's rights.";

}  // namespace

std::vector<Row> agent_package_rows() {
  return {{"agent-version",
           Severity::High,
           1395,
           "The installed version of an agent has a known vulnerability",
           kPublicFlaw,
           "Upgrade it, and restart it.",
           {Probe::PythonPackages, Probe::NpmPackages},
           on_packages(installed_packages, true, "no known agent is installed from PyPI or npm")}};
}

std::vector<Row> package_rows() {
  return {
      {"python-vulnerability",
       Severity::High,
       1395,
       "An installed Python package has a known vulnerability",
       kPublicFlaw,
       "Upgrade or remove it.",
       {Probe::PythonPackages},
       on_packages(python_packages, false, "no package from PyPI was found")},
      {"npm-vulnerability",
       Severity::High,
       1395,
       "An installed npm package has a known vulnerability",
       kPublicFlaw,
       "Upgrade or remove it. For one under _npx, delete that folder.",
       {Probe::NpmPackages},
       on_packages(npm_packages, false, "no package from npm was found")},
      {"mcp-vulnerability",
       Severity::High,
       1395,
       "A configured MCP server has a known vulnerability",
       kPublicFlaw,
       "Pin a fixed version.",
       {Probe::ClientConfigs},
       judge_launched},
      {"lookalike-package",
       Severity::Medium,
       1357,
       "A package is named like a well-known one",
       "Malware is published under names that people and models mistype.",
       "If you did not mean this package, remove it and replace the secrets that it could read.",
       {Probe::PythonPackages, Probe::NpmPackages, Probe::ClientConfigs},
       judge_lookalikes},
  };
}

}  // namespace agentscan::live::audit
