#pragma once

#include <array>
#include <string_view>

namespace agentscan::manifest {

/// The values that the manifest format allows for `framework.name`.
constexpr auto kFrameworks =
    std::to_array<std::string_view>({"langchain", "crewai", "autogen", "llamaindex", "haystack",
                                     "semantic-kernel", "dspy", "smolagents", "pydantic-ai", "custom"});

}  // namespace agentscan::manifest
