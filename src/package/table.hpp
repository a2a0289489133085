#pragma once

#include <string>
#include <vector>

namespace agentscan::package {

using Row = std::vector<std::string>;

/// Indented, with the columns lined up, and each cell as `shown` gives it.
std::string table_of(std::vector<Row> rows);

/// Nothing if there is no row.
std::string section_of(const std::string& title, std::vector<Row> rows);

}  // namespace agentscan::package
