#include "listed_rules.hpp"

#include <algorithm>
#include <utility>

#include "agentscan/authority/authority.hpp"
#include "agentscan/base/nearest.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/signatures/load.hpp"

namespace agentscan::cli {
namespace {

constexpr std::size_t kMaxSuggestions = 4;
constexpr std::size_t kMaxTypos = 3;

std::string_view without_family(std::string_view id) { return id.substr(id.find('/') + 1); }

std::vector<std::string> ids_near(const std::string& typed, std::span<const rules::Check> checks) {
  std::vector<std::pair<std::size_t, std::string>> near;
  for (const rules::Check& check : checks) {
    const std::string id = to_lower(check.info.id);
    const std::size_t distance =
        std::min(edit_distance(typed, id), edit_distance(without_family(typed), without_family(id)));
    if (distance <= kMaxTypos || contains(id, typed)) near.emplace_back(distance, check.info.id);
  }
  std::ranges::sort(near);
  std::vector<std::string> ids;
  for (auto& [distance, id] : near) {
    if (ids.size() < kMaxSuggestions) ids.push_back(std::move(id));
  }
  return ids;
}

/// A user's signature may have the id by which another scanner knows a built-in check.
const rules::Check* check_named(const std::string& typed, std::span<const rules::Check> checks) {
  const rules::Check* by_peer_id = nullptr;
  const auto is_meant = [&](const std::string& id) { return to_lower(id) == to_lower(typed); };
  for (const rules::Check& check : checks) {
    if (check.info.id == typed) return &check;
    if (by_peer_id == nullptr && std::ranges::any_of(check.peer_ids, is_meant)) by_peer_id = &check;
  }
  return by_peer_id;
}

}  // namespace

std::vector<rules::Check> listed_rules(const rules::Catalogue& catalogue) {
  std::vector<rules::Check> all(catalogue.checks().begin(), catalogue.checks().end());
  for (const authority::EscalationRule& rule : authority::escalation_rules())
    all.push_back({.info = rule.info, .peer_ids = rule.peer_ids});
  std::ranges::stable_sort(all, {},
                           [](const rules::Check& check) -> const std::string& { return check.info.id; });
  return all;
}

Result<const rules::Check*> find_listed_rule(const std::string& id, std::span<const rules::Check> listed) {
  if (const rules::Check* check = check_named(id, listed)) return check;
  if (const rules::Check* check = check_named(id, signatures::limit_checks())) return check;
  const std::vector<std::string> near = ids_near(to_lower(id), listed);
  const std::string hint = near.empty() ? "" : "Did you mean " + join(near, " or ") + "? ";
  return failure("there is no rule '" + id + "'. " + hint +
                 "See 'agentscan rules list', and give --rules PATH for a rule of your own.");
}

}  // namespace agentscan::cli
