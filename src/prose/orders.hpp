#pragma once

#include "outline.hpp"
#include "sighting.hpp"

namespace agentscan::prose {

/// Adds a sighting for each frame that the text means. In hidden text, less is needed.
void find_orders(const Vocabulary& vocabulary, Outline& outline, Genre genre, bool is_hidden,
                 Sightings& found);

}  // namespace agentscan::prose
