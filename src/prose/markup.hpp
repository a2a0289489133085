#pragma once

#include <vector>

#include "outline.hpp"
#include "sighting.hpp"

namespace agentscan::prose {

/// Comments, hidden elements, metadata, and what follows a long stretch of blank space.
std::vector<HiddenText> find_unrendered(const Vocabulary& vocabulary, const Outline& outline);

/// Adds `instruction-override` for a token of a chat format, such as `<|im_start|>`, in running text.
void find_role_markers(const Vocabulary& vocabulary, Outline& outline, Sightings& found);

/// Adds `input-placeholder` for the first slot of a template that is named like a user's input.
void find_placeholder(const Vocabulary& vocabulary, std::string_view text, Sightings& found);

}  // namespace agentscan::prose
