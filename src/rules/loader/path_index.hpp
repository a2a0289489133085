#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace agentscan::rules {

/// Finds the rows whose patterns match a library path. Rows are known by number.
class PathIndex {
 public:
  using Row = std::uint32_t;

  /// `choice` has no braces.
  void add(std::string_view choice, Row row);
  /// The earliest row that was added with this very choice.
  [[nodiscard]] std::optional<Row> owner(std::string_view choice) const;

  /// Whether a pattern starts with this package and goes on to a member of it.
  [[nodiscard]] bool has_package(std::string_view package) const { return packages_.contains(package); }

  /// An exact path wins, then the pattern with more literal characters, then the earlier row.
  [[nodiscard]] std::optional<Row> best(std::string_view path) const;
  [[nodiscard]] std::span<const std::string_view> choices() const { return choices_; }
  /// Ascending, without repeats.
  [[nodiscard]] std::vector<Row> all(std::string_view path) const;

 private:
  struct Candidate {
    std::string_view choice;
    Row row = 0;
  };
  using Buckets = std::pmr::unordered_multimap<std::string_view, Candidate>;

  template <typename Visit>
  void each_pattern_for(std::string_view path, const Visit& visit) const;

  // Thousands of small entries are made at every start, and freed together.
  std::pmr::monotonic_buffer_resource memory_;
  Buckets exact_{&memory_};
  Buckets by_last_step_{&memory_};
  /// Patterns whose last step is wild, by the package or scope that they start with.
  Buckets by_root_{&memory_};
  /// Patterns that are wild at both ends.
  std::vector<Candidate> unanchored_;
  std::vector<std::string_view> choices_;
  std::pmr::unordered_set<std::string_view> packages_{&memory_};
};

}  // namespace agentscan::rules
