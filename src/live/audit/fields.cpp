#include "fields.hpp"
#include <algorithm>
#include "agentscan/base/text.hpp"

namespace agentscan::live::audit {

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  for (std::string_view& line : lines) line = trim(line);
  std::erase(lines, "");
  return lines;
}

std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  while (!(line = trim(line)).empty()) {
    fields.push_back(line.substr(0, line.find_first_of(" \t")));
    line.remove_prefix(fields.back().size());
  }
  return fields;
}

std::vector<std::string_view> quoted_fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  while (!(line = trim(line)).empty()) {
    std::string_view ends = " \t";
    if (line.front() == '"' || line.front() == '{') {
      ends = line.front() == '"' ? "\"" : "}";
      line.remove_prefix(1);
    }
    std::size_t size = 0;
    while (size < line.size() && ends.find(line[size]) == std::string_view::npos)
      size += line[size] == '\\' ? 2 : 1;
    fields.push_back(line.substr(0, size));
    line.remove_prefix(std::min(size + 1, line.size()));
  }
  return fields;
}

}  // namespace agentscan::live::audit
