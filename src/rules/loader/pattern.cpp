#include "pattern.hpp"

#include <algorithm>
#include <optional>

#include "agentscan/rules/catalogue.hpp"

namespace agentscan::rules {
namespace {

constexpr std::size_t kMaxChoices = 4096;

/// An open `{`: the choices that are complete, and those still growing since the last comma.
struct Group {
  std::vector<std::string> complete;
  std::vector<std::string> growing{""};

  void end_choice() {
    complete.insert(complete.end(), std::make_move_iterator(growing.begin()),
                    std::make_move_iterator(growing.end()));
    growing.assign(1, "");
  }
};

std::vector<std::string> every_pairing(const std::vector<std::string>& heads,
                                       const std::vector<std::string>& tails) {
  std::vector<std::string> pairings;
  pairings.reserve(heads.size() * tails.size());
  for (const std::string& head : heads) {
    for (const std::string& tail : tails) pairings.push_back(head + tail);
  }
  return pairings;
}

/// Where to resume if the text after a wildcard turns out not to match.
struct Retry {
  std::size_t in_choice = 0;
  std::size_t in_path = 0;
};

}  // namespace

Result<std::vector<std::string>> expand_braces(std::string_view pattern) {
  std::vector<Group> groups(1);
  while (true) {
    const std::size_t stop = pattern.find_first_of("{,}");
    for (std::string& choice : groups.back().growing) choice += pattern.substr(0, stop);
    if (stop == std::string_view::npos) break;
    const char mark = pattern[stop];
    pattern.remove_prefix(stop + 1);
    if (mark == '{') {
      groups.emplace_back();
      continue;
    }
    if (groups.size() == 1) return failure(std::string("has a `") + mark + "` outside braces");
    groups.back().end_choice();
    std::vector<std::string>& heads = groups[groups.size() - 2].growing;
    if (heads.size() * groups.back().complete.size() > kMaxChoices) {
      return failure("has more than " + std::to_string(kMaxChoices) + " choices");
    }
    if (mark == '}') {
      heads = every_pairing(heads, groups.back().complete);
      groups.pop_back();
    }
  }
  if (groups.size() > 1) return failure("has a `{` that is not closed");
  return std::move(groups.front().growing);
}

// Only the latest `*` and the latest `**` ever need to grow, so nothing else is remembered.
bool matches_wildcards(std::string_view choice, std::string_view path) {
  std::optional<Retry> step_wildcard;
  std::optional<Retry> deep_wildcard;
  Retry here;
  while (here.in_path < path.size()) {
    const std::string_view wanted = choice.substr(here.in_choice);
    if (wanted.starts_with("**")) {
      here.in_choice += 2;
      deep_wildcard = here;
      step_wildcard.reset();
    } else if (wanted.starts_with('*')) {
      ++here.in_choice;
      step_wildcard = here;
    } else if (wanted.starts_with(path[here.in_path])) {
      ++here.in_choice;
      ++here.in_path;
    } else if (step_wildcard && path[step_wildcard->in_path] != '.') {
      ++step_wildcard->in_path;
      here = *step_wildcard;
    } else if (deep_wildcard) {
      ++deep_wildcard->in_path;
      here = *deep_wildcard;
      step_wildcard.reset();
    } else {
      return false;
    }
  }
  return choice.find_first_not_of('*', here.in_choice) == std::string_view::npos;
}

std::vector<std::string> final_names(std::string_view pattern) {
  std::vector<std::string> names;
  for (const std::string& choice : expand_braces(pattern).value_or(std::vector<std::string>())) {
    std::string_view name = last_step(choice);
    while (name.ends_with("()")) name.remove_suffix(2);
    if (!has_wildcard(name) && std::ranges::find(names, name) == names.end()) names.emplace_back(name);
  }
  return names;
}

}  // namespace agentscan::rules
