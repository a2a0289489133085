#include "agentscan/model/extension.hpp"

namespace agentscan::model {

Location place_in_file(const Placement& placement, const Location& in_text) {
  const Location& start = placement.start;
  if (!placement.keeps_lines) return start;
  return {.file = start.file,
          .line = start.line + in_text.line - 1,
          .column = start.column + in_text.column - 1,
          .end_line = start.line + in_text.end_line - 1,
          .end_column = start.column + in_text.end_column - 1};
}

}  // namespace agentscan::model
