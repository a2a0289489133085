#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/scan_result.hpp"
#include "agentscan/report/display.hpp"

// Phrases that several formats share. Nothing here is escaped.
namespace agentscan::report {

/// How many entries of a list to show. One more entry is no longer than the note that it was left off.
std::size_t shown_count(std::size_t count, std::size_t cap, Verbosity verbosity);
/// "a, b and 3 more".
std::string list_of(const std::vector<std::string>& items, std::size_t shown);
/// Prose from a rule file, with each run of white space as one space.
std::string one_line(std::string_view prose);

std::string file_and_line(const model::Location& location);
std::string file_line_and_column(const model::Location& location);
std::string_view language_name(model::Language language);

/// Null when the result does not list the finding's rule.
const model::RuleInfo* rule_of(const model::ScanResult& result, const model::Finding& finding);
bool is_minor(const model::Finding& finding);
/// Who can call the tool, and whether a person must approve.
std::string describe(const model::Reach& reach, const model::Finding& finding);
/// Each of its reaches: the new ones, the existing, then the suppressed.
std::vector<std::string> describe_reaches(const model::Finding& finding);

/// "shell/execute (git, make)" for each kind, mode and place, strongest first.
std::vector<std::string> describe(const std::vector<model::Capability>& capabilities, Verbosity verbosity);

/// For an agent's tools, servers or delegates.
template <typename Item>
std::vector<std::string> names_at(const std::vector<std::size_t>& indexes, const std::vector<Item>& items) {
  std::vector<std::string> names;
  names.reserve(indexes.size());
  for (const std::size_t index : indexes) names.push_back(items.at(index).name);
  return names;
}

std::string_view kind_of(const model::Skill& skill);
/// `unsafe`, `incomplete` or `safe`.
std::string_view verdict_of(const model::Skill& skill);
/// "1 unsafe, 199 safe".
std::string count_verdicts(const std::vector<model::Skill>& skills);

/// Each list has the worst first. A long collection has a row only for those that need a look.
struct SkillListing {
  std::vector<const model::Skill*> in_rows;
  std::vector<std::string> by_name;
};
SkillListing list_skills(const std::vector<model::Skill>& skills, Verbosity verbosity);

bool is_empty(const model::Inventory& inventory);
/// "1 agent, 3 tools".
std::string count_inventory(const model::Inventory& inventory);
/// "No agent code found", and among what.
std::string no_agent_code(const model::Coverage& coverage);

/// "2 findings (1 high, 1 low)".
std::string count_findings(const model::ScanResult& result);
/// "2 findings (1 high, 1 low), 3 hidden; 41 files scanned, 1 skipped".
std::string summarise(const model::ScanResult& result);

}  // namespace agentscan::report
