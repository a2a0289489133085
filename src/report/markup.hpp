#pragma once

#include <string>
#include <string_view>
#include <vector>

// Markdown that shows any text as itself. `prose` and `code` are safe inside a line or a table cell, but
// not at the start of a line.
namespace agentscan::report::markup {

std::string prose(std::string_view text);
std::string code(std::string_view text);
/// For messages, which mark names with pairs of backticks.
std::string prose_with_code(std::string_view text);
/// The lines must be printable already.
std::string fenced(std::string_view lines, std::string_view language);

std::string table_head(const std::vector<std::string>& titles);
std::string table_row(const std::vector<std::string>& cells);

}  // namespace agentscan::report::markup
