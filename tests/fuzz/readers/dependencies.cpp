#include "agentscan/dependencies/dependencies.hpp"

#include "agentscan/advisories/cvss.hpp"
#include "agentscan/advisories/look_up.hpp"
#include "agentscan/advisories/version.hpp"
#include "agentscan/base/text.hpp"
#include "samples.hpp"

namespace agentscan::fuzz {
namespace {

std::vector<model::Dependency> listed_in(const Files& files) {
  return dependencies::read_files(collect::from_memory(files), 1).dependencies;
}

/// In a skill, where ranges and sources are judged too.
bool lockfiles_of_skill(std::string_view input) {
  Files files = files_in(input);
  files.emplace_back("SKILL.md", "---\nname: a\ndescription: Sorts notes.\n---\n");
  return !scan_and_report(collect::from_memory(files), input.size()).inventory.dependencies.empty();
}

bool advisories_for_lockfiles(std::string_view input) {
  const Files files = files_in(input);
  const advisories::Source source{.records = bytes_of(files, "advisories.json")};
  return !source.records.empty() && !advisories::look_up(source, listed_in(files)).signs.empty();
}

/// A line each, in every ecosystem.
bool versions(std::string_view input) {
  bool has_pair = false;
  for (std::size_t kind = 0; kind < names_of(model::PackageKind{}).size(); ++kind) {
    std::optional<advisories::Version> last;
    for (const std::string_view line : split(input, '\n')) {
      const auto next = advisories::Version::parse(static_cast<model::PackageKind>(kind), line);
      if (!next) continue;
      has_pair |= last.has_value();
      require(!last || (*last < *next) == (*next > *last), "two versions are in no order");
      last = next;
    }
  }
  return advisories::cvss3_score(input).has_value() || has_pair;
}

}  // namespace

Target dependency_target() {
  return {"dependencies",
          {{"lockfiles", [](auto input) { return !listed_in(files_in(input)).empty(); }},
           {"skill-lockfiles", lockfiles_of_skill, [] { return written_seeds("lockfiles"); }},
           {"advisories", advisories_for_lockfiles, [] { return projects_with({"advisories.json"}); }},
           {"versions", versions}}};
}

}  // namespace agentscan::fuzz
