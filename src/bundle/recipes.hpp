#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "agentscan/bundle/bundle.hpp"
#include "ledger.hpp"

// The commands in files that a tool runs.
namespace agentscan::bundle {

enum class RecipeTool : std::uint8_t { Make, Just, Docker, Npm };

/// For a name in lower case.
std::optional<RecipeTool> recipe_tool_of(std::string_view name);

/// Fills the item's commands. What cannot be followed goes to the ledger.
void take_recipes(RecipeTool tool, Item& item, Ledger& ledger);

}  // namespace agentscan::bundle
