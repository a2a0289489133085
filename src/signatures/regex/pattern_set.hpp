#pragma once

#include <re2/filtered_re2.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "backtracker.hpp"

namespace agentscan::signatures {

/// Python regexes, each run only on text that holds its literals. They are numbered from 0 as added.
class PatternSet {
 public:
  Result<std::size_t> add(std::string_view python);
  /// Comes after the last `add`.
  void finish();

  [[nodiscard]] std::size_t size() const { return patterns_.size(); }
  [[nodiscard]] bool spans_lines(std::size_t pattern) const { return patterns_[pattern].spans_lines; }
  /// The patterns that may match somewhere in the text, in order.
  [[nodiscard]] std::vector<int> candidates(std::string_view text) const;
  /// As `Backtracker::find`. What RE2 runs takes no steps.
  [[nodiscard]] std::optional<std::string_view> find(std::size_t pattern, std::string_view text,
                                                     std::size_t from, std::int64_t& steps) const;

 private:
  static constexpr int kKeyBytes = 3;

  struct Pattern {
    /// Where there is one, RE2 holds only a wider pattern.
    std::optional<Backtracker> backtracker;
    bool spans_lines = false;
  };

  std::vector<Pattern> patterns_;
  re2::FilteredRE2 filter_{kKeyBytes};
  /// In lower case.
  std::vector<std::string> literals_;
  /// By a hash of their first bytes.
  std::vector<std::vector<int>> literals_by_start_;
  /// Those beyond ASCII, whose letter case the search cannot fold.
  std::vector<int> unicode_literals_;
};

}  // namespace agentscan::signatures
