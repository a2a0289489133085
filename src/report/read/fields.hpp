#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "agentscan/base/enum_names.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/result.hpp"
#include "agentscan/formats/document.hpp"
#include "agentscan/model/scan_result.hpp"

namespace agentscan::report {

/// One object of a JSON report. Reading goes on after a fault, and the first one is kept.
class Fields {
 public:
  Fields(const formats::Node& node, std::optional<Error>& fault) : node_(&node), fault_(&fault) {}

  [[nodiscard]] bool has(std::string_view key) const { return node_->find(key) != nullptr; }
  [[nodiscard]] std::vector<std::string_view> keys() const;
  [[nodiscard]] Fields object(std::string_view key) const;
  [[nodiscard]] std::string text(std::string_view key) const;
  [[nodiscard]] std::string text_if_any(std::string_view key) const { return has(key) ? text(key) : ""; }
  [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
  [[nodiscard]] bool boolean(std::string_view key) const;
  /// 7.5 is read as 75.
  [[nodiscard]] int tenths(std::string_view key) const;
  /// Positions in a list of `count` items.
  [[nodiscard]] std::vector<std::size_t> indexes(std::string_view key, std::size_t count) const;
  /// From `file`, `line` and `column`, and the end where one is given.
  [[nodiscard]] model::Location place() const;
  void reject(std::string_view key, std::string_view why) const;

  template <typename Number = std::size_t>
  [[nodiscard]] Number number(std::string_view key) const {
    return number_in<Number>(value(key, formats::Node::Kind::Number), key);
  }

  template <typename Enum>
  [[nodiscard]] Enum named(std::string_view key) const {
    const std::optional<Enum> found = enum_named<Enum>(text(key));
    if (!found) reject(key, "has a value that this release does not know");
    return found.value_or(Enum{});
  }

  template <typename Read>
  [[nodiscard]] auto list(std::string_view key, const Read& read) const {
    std::vector<std::invoke_result_t<Read, const Fields&>> items;
    for (const formats::Node& item : value(key, formats::Node::Kind::List).items)
      items.push_back(read(Fields(item, *fault_)));
    return items;
  }

  template <typename Read>
  [[nodiscard]] auto list_if_any(std::string_view key, const Read& read) const {
    return has(key) ? list(key, read) : decltype(list(key, read))();
  }

 private:
  [[nodiscard]] const formats::Node& value(std::string_view key, formats::Node::Kind kind) const;

  template <typename Number>
  [[nodiscard]] Number number_in(const formats::Node& node, std::string_view key) const {
    const std::optional<Number> number = exact_number<Number>(node.text);
    if (!number) reject(key, "is not a whole number in its range");
    return number.value_or(0);
  }

  const formats::Node* node_;
  std::optional<Error>* fault_;
};

model::Inventory read_inventory(const Fields& inventory);
model::Fleet read_fleet(const Fields& all);
model::Assessment read_assessment(const Fields& manifest);
std::optional<model::Excuse> read_excuse(const Fields& excused);
std::optional<model::Advisory> read_advisory(const Fields& finding);
std::optional<model::VulnerabilityCheck> read_vulnerability_check(const Fields& report);
/// After the findings.
void read_live(const Fields& report, model::ScanResult& result);
/// The comparison, policy, notices, scores and assurance.
void read_governance(const Fields& report, model::ScanResult& result);

}  // namespace agentscan::report
