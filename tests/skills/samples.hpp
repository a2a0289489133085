#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "agentscan/skills/skills.hpp"

namespace agentscan::skills {

using Files = std::vector<std::pair<std::string, std::string>>;

inline const rules::Catalogue& built_in() {
  static const rules::Catalogue kCatalogue = rules::Catalogue::load({}).value();
  return kCatalogue;
}

inline std::string skill_text(const std::string& description, const std::string& fields = "",
                              const std::string& body = "List the decisions.") {
  return "---\nname: minutes\ndescription: " + description + "\n" + fields + "\n---\n" + body + "\n";
}

inline std::vector<model::Extension> extensions_in(Files files) {
  return find_extensions(collect::from_memory(std::move(files)), built_in(), 1);
}

/// The details of those of one kind that are reported by default, a line each.
inline std::string details_of(const std::vector<model::Sign>& signs, std::string_view kind) {
  std::string details;
  for (const model::Sign& sign : signs) {
    if (sign.kind == kind && sign.confidence != model::Confidence::Low)
      details += (details.empty() ? "" : "\n") + sign.detail;
  }
  return details;
}

}  // namespace agentscan::skills
