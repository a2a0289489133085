#include "subject.hpp"

#include <algorithm>

#include "agentscan/base/files.hpp"
#include "agentscan/base/nearest.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/govern/settings.hpp"

namespace agentscan::registry {
namespace {

namespace fs = std::filesystem;

struct Candidate {
  std::string id;
  std::string name;
  const StoredProject* project = nullptr;
  const StoredAgent* agent = nullptr;
};

std::string configured_name_in(const fs::path& folder) {
  constexpr std::size_t kMaxBytes = std::size_t{4} << 20U;
  const Result<govern::Config> config =
      govern::read_config([&](std::string_view path) -> Result<std::optional<std::string>> {
        if (auto bytes = read_file(folder / path, kMaxBytes)) return *std::move(bytes);
        return std::nullopt;
      });
  if (!config) throw Refusal(config.error().message);
  return config->project;
}

/// Lower is better. Nothing if the name does not fit.
std::optional<int> fit_of(const Candidate& candidate, const std::string& name) {
  if (candidate.id == name) return 0;
  if (candidate.name == name) return candidate.agent == nullptr ? 1 : 2;
  if (candidate.id.starts_with(name) || to_lower(candidate.name).starts_with(to_lower(name))) return 3;
  return std::nullopt;
}

std::vector<Candidate> best_fits(const std::vector<Candidate>& all, const std::string& name) {
  std::map<int, std::vector<Candidate>> by_fit;
  for (const Candidate& candidate : all) {
    if (const auto fit = fit_of(candidate, name)) by_fit[*fit].push_back(candidate);
  }
  return by_fit.empty() ? std::vector<Candidate>() : by_fit.begin()->second;
}

[[noreturn]] void refuse_unknown(const std::vector<Candidate>& all, const std::string& name) {
  std::vector<std::string_view> names;
  for (const Candidate& candidate : all) names.insert(names.end(), {candidate.name, candidate.id});
  const std::optional<std::string_view> near = nearest(name, names);
  throw Refusal("the registry has no project or agent '" + name + "'. " +
                (near ? "Did you mean " + std::string(*near) + '?' : "See 'agentscan registry list'."));
}

[[noreturn]] void refuse_ambiguous(const std::vector<Candidate>& fits, const std::string& name) {
  constexpr std::size_t kMostShown = 10;
  std::string message = "'" + name + "' fits " + count_of(fits.size(), "record") + ". Give an id, such as:";
  for (const Candidate& fit : std::span(fits).first(std::min(fits.size(), kMostShown)))
    message +=
        "\n  " + fit.id + (fit.agent == nullptr ? ", the project " : ", an agent of ") + fit.project->name;
  throw Refusal(message);
}

Subject subject_in_folder(Database& database, const std::string& folder) {
  const std::optional<StoredProject> project = project_around(database, folder);
  if (!project) {
    throw Refusal("the registry has no scan of the folder '" + folder +
                  "'. Scan it, or name a project or agent from 'agentscan registry list'.");
  }
  return {.project = *project, .scans = scans_of(database, *project)};
}

}  // namespace

std::vector<Subject> every_project(Database& database) {
  std::vector<Subject> subjects;
  for (const StoredProject& project : stored_projects(database))
    subjects.push_back({.project = project, .scans = scans_of(database, project)});
  return subjects;
}

std::optional<StoredProject> project_around(Database& database, const fs::path& folder) {
  const std::vector<StoredProject> projects = stored_projects(database);
  std::error_code error;
  for (fs::path above = fs::canonical(folder, error); !above.empty(); above = above.parent_path()) {
    // A scan with --untrusted does not take the configured name.
    for (const std::string& name : {configured_name_in(above), std::string()}) {
      const auto found = std::ranges::find(projects, checkout_at(above, name).project.id, &Project::id);
      if (found != projects.end()) return *found;
    }
    if (!above.has_relative_path() || fs::exists(above / ".git", error)) break;
  }
  return std::nullopt;
}

Subject subject_named(Database& database, const std::string& name) {
  if (name.empty()) return subject_in_folder(database, ".");
  const std::vector<StoredProject> projects = stored_projects(database);
  const std::vector<StoredAgent> agents = stored_agents(database);
  std::vector<Candidate> all;
  for (const StoredProject& project : projects) {
    all.push_back({.id = project.id, .name = project.name, .project = &project});
    for (const StoredAgent& agent : agents) {
      if (agent.project == project.seq) all.push_back({agent.id, agent.name, &project, &agent});
    }
  }
  std::vector<Candidate> fits = best_fits(all, name);
  std::error_code error;
  const bool is_exact = !fits.empty() && (fits.front().id == name || fits.front().name == name);
  if (!is_exact && fs::is_directory(name, error) && (fits.empty() || name.starts_with('.')))
    return subject_in_folder(database, name);
  if (fits.empty()) refuse_unknown(all, name);
  if (fits.size() > 1) {
    const std::optional<StoredProject> here = project_around(database, ".");
    const auto is_elsewhere = [&](const Candidate& fit) { return !here || fit.project->seq != here->seq; };
    if (!is_exact || std::ranges::count_if(fits, is_elsewhere) + 1 != std::ssize(fits))
      refuse_ambiguous(fits, name);
    std::erase_if(fits, is_elsewhere);
  }
  Subject subject{.project = *fits.front().project, .scans = scans_of(database, *fits.front().project)};
  if (fits.front().agent != nullptr) subject.agent = *fits.front().agent;
  return subject;
}

const StoredScan& scan_named(const Subject& subject, const std::string& flag, const std::string& name) {
  constexpr std::size_t kShortestPrefix = 4;
  const std::vector<StoredScan>& scans = subject.scans;
  if (name == "latest") return scans.back();
  if (name == "first") return scans.front();
  if (name == "previous") {
    if (scans.size() > 1) return scans[scans.size() - 2];
    throw Refusal(subject.project.name + " has only one scan, so there is no previous one. Scan it again.");
  }
  const std::size_t number = exact_number<std::size_t>(name).value_or(0);
  if (number >= 1 && number <= scans.size()) return scans[number - 1];

  // Of several scans of one commit, the last counts.
  std::map<std::string_view, const StoredScan*> fits;
  for (const StoredScan& scan : scans) {
    for (const std::string* key : {&scan.id, &scan.occasion.checkout.commit}) {
      if (name.size() >= kShortestPrefix && key->starts_with(name)) fits[*key] = &scan;
    }
  }
  if (fits.size() == 1) return *fits.begin()->second;
  if (!fits.empty()) throw Refusal(flag + ": '" + name + "' fits several scans. Give more of it.");
  throw Refusal(flag + ": " + subject.project.name + " has no scan '" + name + "'. Give a number from 1 to " +
                std::to_string(scans.size()) +
                ", the start of a scan's id or commit, first, previous or latest.");
}

}  // namespace agentscan::registry
