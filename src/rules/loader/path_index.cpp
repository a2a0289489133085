#include "path_index.hpp"

#include <algorithm>
#include <ranges>

#include "pattern.hpp"

namespace agentscan::rules {
namespace {

std::string_view root_of(std::string_view path) {
  const auto ends_root = [](char letter) { return letter == '.' || letter == '/' || letter == '('; };
  return {path.begin(), std::ranges::find_if(path, ends_root)};
}

std::size_t literal_length(std::string_view choice) {
  return choice.size() - static_cast<std::size_t>(std::ranges::count(choice, '*'));
}

auto bucket(const auto& buckets, std::string_view key) {
  const auto [first, last] = buckets.equal_range(key);
  return std::ranges::subrange(first, last);
}

}  // namespace

/// Visits each wildcard pattern that might match.
template <typename Visit>
void PathIndex::each_pattern_for(std::string_view path, const Visit& visit) const {
  for (const auto& [step, candidate] : bucket(by_last_step_, last_step(path))) visit(candidate);
  for (const auto& [root, candidate] : bucket(by_root_, root_of(path))) visit(candidate);
  for (const Candidate& candidate : unanchored_) visit(candidate);
}

void PathIndex::add(std::string_view choice, Row row) {
  auto* copy = static_cast<char*>(memory_.allocate(choice.size(), 1));
  const std::string_view kept(copy, choice.copy(copy, choice.size()));
  const auto package_end = kept.find_first_of("./*", kept.starts_with('@') ? kept.find('/') + 1 : 0);
  if (package_end != std::string_view::npos) packages_.insert(kept.substr(0, package_end));
  choices_.push_back(kept);
  const Candidate candidate{.choice = kept, .row = row};
  if (!has_wildcard(kept)) {
    exact_.emplace(kept, candidate);
  } else if (!has_wildcard(last_step(kept))) {
    by_last_step_.emplace(last_step(kept), candidate);
  } else if (!has_wildcard(root_of(kept))) {
    by_root_.emplace(root_of(kept), candidate);
  } else {
    unanchored_.push_back(candidate);
  }
}

std::optional<PathIndex::Row> PathIndex::owner(std::string_view choice) const {
  std::optional<Row> earliest;
  const auto consider = [&](const Candidate& candidate) {
    if (candidate.choice == choice) earliest = std::min(earliest.value_or(candidate.row), candidate.row);
  };
  if (has_wildcard(choice)) {
    each_pattern_for(choice, consider);
  } else {
    for (const auto& [path, candidate] : bucket(exact_, choice)) consider(candidate);
  }
  return earliest;
}

std::optional<PathIndex::Row> PathIndex::best(std::string_view path) const {
  if (const auto exact = exact_.find(path); exact != exact_.end()) return exact->second.row;
  std::optional<Row> winner;
  std::size_t winning_length = 0;
  each_pattern_for(path, [&](const Candidate& candidate) {
    if (!matches_wildcards(candidate.choice, path)) return;
    const std::size_t length = literal_length(candidate.choice);
    if (!winner || length > winning_length || (length == winning_length && candidate.row < *winner)) {
      winner = candidate.row;
      winning_length = length;
    }
  });
  return winner;
}

std::vector<PathIndex::Row> PathIndex::all(std::string_view path) const {
  std::vector<Row> rows;
  for (const auto& [exact, candidate] : bucket(exact_, path)) rows.push_back(candidate.row);
  each_pattern_for(path, [&](const Candidate& candidate) {
    if (matches_wildcards(candidate.choice, path)) rows.push_back(candidate.row);
  });
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  return rows;
}

}  // namespace agentscan::rules
