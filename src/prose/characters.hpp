#pragma once

#include <string_view>
#include <vector>

#include "letters.hpp"
#include "sighting.hpp"

namespace agentscan::prose {

/// Adds `invisible-unicode` and `homoglyph`, and returns what the invisible characters spell.
std::vector<HiddenText> inspect_characters(std::string_view text, const Letters& letters, Sightings& found);

}  // namespace agentscan::prose
