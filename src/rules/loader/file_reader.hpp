#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/formats/document.hpp"
#include "agentscan/formats/one_or_many.hpp"
#include "agentscan/rules/api_row.hpp"
#include "agentscan/rules/selector.hpp"

namespace agentscan::rules {

using formats::Node;

/// In backticks, as messages show what a user wrote.
std::string backticked(std::string_view text);
std::string listed(std::span<const std::string_view> names);

/// Reads typed values from one rule file. A bad value is recorded as a fault and reads as a default, so
/// that one run reports every fault. A missing key reads as the default too.
class FileReader {
 public:
  using Keys = std::initializer_list<std::string_view>;

  explicit FileReader(std::string origin) : origin_(std::move(origin)) {}

  [[nodiscard]] const std::string& origin() const { return origin_; }
  void fault(Position position, std::string message);
  /// As `file:line: message`, by line.
  [[nodiscard]] std::vector<std::string> faults() const;

  /// True if `node` is a map. Unknown keys, missing keys and keys with no value are faults.
  bool expect_map(const Node& node, std::string_view what, Keys required, Keys optional);
  /// The entries of a map whose keys are free.
  std::span<const formats::Entry> entries(const Node& node, std::string_view what);

  std::string_view text(const Node& node);
  std::vector<std::string> texts(const Node& node);
  bool flag(const Node& node);
  Selectors selectors(const Node& node);
  /// The choices of one path pattern.
  std::vector<std::string> choices(const Node& node);
  /// `kind/mode`, at the place that `place` names.
  Grant grant(const Node& node, const Node& place);
  /// `{at:, is: [...]}`
  void value_test(const Node& node, std::string_view what, Selectors& picked,
                  std::vector<std::string>& values);

  /// The index of `name` in `names`.
  std::optional<std::size_t> one_of(std::string_view name, Position position, std::string_view what,
                                    std::span<const std::string_view> names);

  template <typename Enum>
  Enum named(std::string_view name, Position position, std::string_view what) {
    return static_cast<Enum>(one_of(name, position, what, names_of(Enum{})).value_or(0));
  }

  template <typename Enum>
  Enum named(const Node& node, std::string_view what, Enum fallback = Enum{}) {
    const std::string_view name = text(node);
    return node.is_scalar() ? named<Enum>(name, node.position, what) : fallback;
  }

 private:
  std::string origin_;
  std::multimap<std::uint32_t, std::string> faults_by_line_;
};

}  // namespace agentscan::rules
