#pragma once

#include <string>

#include "agentscan/base/result.hpp"
#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/behaviour.hpp"

namespace agentscan::pipeline {

/// The agent's entry point or, if that is the folder of a Go package, the file there in which it starts.
/// Any other folder is an error.
Result<std::string> start_file_of(const collect::SourceTree& tree, const model::AgentCode& agent);

}  // namespace agentscan::pipeline
