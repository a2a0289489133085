#pragma once

#include <cstddef>

#include "agentscan/model/finding.hpp"
#include "page.hpp"

namespace agentscan::report {

/// The columns left of the `|`.
std::size_t gutter_width(const model::Finding& finding);

/// The finding's place, then its source line or each step of its trace, underlined.
void write_snippet(Page& page, const model::Finding& finding);

}  // namespace agentscan::report
