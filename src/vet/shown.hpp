#pragma once

#include <vector>

#include "agentscan/bundle/bundle.hpp"
#include "agentscan/prose/prose.hpp"

namespace agentscan::vet {

/// Code that a text shows in order to forbid it, or to talk about it, is not what the text does.
void weigh_by_stance(std::vector<model::Sign>& signs, const std::vector<model::Code>& code,
                     const bundle::Contents& contents, const prose::Reader& reader);

/// Gives low confidence to wording that is nearly always harmless outside a skill's own text.
/// `signs` are those that reading this item gave.
void weigh_wording(std::vector<model::Sign>& signs, const bundle::Item& item,
                   const model::Extension& extension);

}  // namespace agentscan::vet
