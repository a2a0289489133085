#pragma once

#include <string_view>

#include "path_reach.hpp"

namespace agentscan::analyze {

/// Why a flow to this path is of low severity, or empty if it keeps that of its rule.
std::string_view why_path_is_minor(const PathReach& path);

}  // namespace agentscan::analyze
