#pragma once

#include "party.hpp"

namespace agentscan::authority {

/// Between backticks, on one line, and cut to a length that a message can show.
std::string in_ticks(std::string_view text);
/// The first three, quoted, and how many more there are.
std::string listed(const Texts& texts);
/// ` (was ...)`, or nothing for no texts.
std::string was(const Texts& texts);

/// Such as "writes `out/`" or "runs any command", with one clause for each kind and mode.
std::string deeds_of(const Party& party, const Capabilities& capabilities);

/// Its authority in a few words, with the details in which it differs from its twin.
std::string summary_of(const Party& party);

}  // namespace agentscan::authority
