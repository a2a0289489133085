#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::rules {

/// The lists of terms that an enum names, looked up once and split at their spaces. Safe to share between
/// threads. The catalogue outlives it.
template <typename List>
class TermLists {
 public:
  explicit TermLists(const Catalogue& catalogue) {
    for (const std::string_view name : names_of(List{})) {
      std::vector<std::string_view>& words = lists_.emplace_back();
      for (const std::string& entry : catalogue.terms(name)) {
        const std::vector<std::string_view> pieces = split(entry, ' ');
        words.insert(words.end(), pieces.begin(), pieces.end());
      }
      std::erase(words, "");
    }
  }

  [[nodiscard]] std::span<const std::string_view> all(List list) const {
    return lists_.at(static_cast<std::size_t>(list));
  }

  /// Whether a term, as a path pattern, matches the whole name.
  [[nodiscard]] bool has(List list, std::string_view name) const {
    return !name.empty() && std::ranges::any_of(all(list), [&](std::string_view pattern) {
      return (pattern.front() == '*' || pattern.front() == name.front()) && matches_pattern(pattern, name);
    });
  }

  /// Whether a term stands anywhere in the text.
  [[nodiscard]] bool occurs_in(List list, std::string_view text) const {
    return std::ranges::any_of(all(list), [&](std::string_view term) { return contains(text, term); });
  }

 private:
  std::vector<std::vector<std::string_view>> lists_;
};

}  // namespace agentscan::rules
