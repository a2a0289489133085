#include "table.hpp"

#include <algorithm>

#include "agentscan/base/redact.hpp"
#include "agentscan/package/describe.hpp"
#include "agentscan/report/printable.hpp"

namespace agentscan::package {
namespace {

constexpr std::size_t kMaxColumnWidth = 48;

}  // namespace

std::string shown(std::string_view text) { return report::printable(redact_secrets(text)); }

std::string table_of(std::vector<Row> rows) {
  std::vector<std::size_t> widths;
  for (Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at) {
      row[at] = shown(row[at]);
      if (at + 1 == row.size()) break;
      widths[at] = std::max(widths[at], std::min(report::display_width(row[at]), kMaxColumnWidth));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t at = 0; at < row.size(); ++at) {
      line.append("  ").append(row[at]);
      line.append(widths[at] - std::min(widths[at], report::display_width(row[at])), ' ');
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
  }
  return text;
}

std::string section_of(const std::string& title, std::vector<Row> rows) {
  return rows.empty() ? "" : title + '\n' + table_of(std::move(rows)) + '\n';
}

}  // namespace agentscan::package
