#pragma once

#include <string>

#include "agentscan/formats/document.hpp"

namespace agentscan::sandbox {

/// A JSON object that fits a tool's input schema, as far as its types, bounds and examples tell.
std::string sample_arguments(const formats::Node& schema);

}  // namespace agentscan::sandbox
