#pragma once

#include <string>
#include <vector>

#include "agentscan/model/scan_result.hpp"
#include "agentscan/report/json_writer.hpp"
#include "markdown_page.hpp"
#include "page.hpp"

namespace agentscan::report {

/// "40 targets: 2 failed, 1 not scanned, 37 passed", and the shard if it is one.
std::string count_targets(const model::Fleet& fleet);

/// The summary table. Nothing in it is escaped.
struct TargetTable {
  std::vector<std::string> titles;
  /// The worst first. A row starts with the name and the verdict.
  std::vector<std::vector<std::string>> rows;
};
TargetTable table_of(const model::Fleet& fleet);

void write_fleet(JsonWriter& json, const model::Fleet& fleet);
/// Unless `is_whole` or verbose, a long table is cut short.
void write_targets(Page& page, const model::Fleet& fleet, bool is_whole);
void write_targets(MarkdownPage& page, const model::Fleet& fleet);

}  // namespace agentscan::report
