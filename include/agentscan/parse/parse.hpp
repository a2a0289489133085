#pragma once

#include <string>

#include "agentscan/base/result.hpp"
#include "agentscan/ir/module.hpp"
#include "agentscan/model/language.hpp"

namespace agentscan::parse {

/// Lowers decoded text to IR. Syntax errors are recorded and the rest is kept. Fails only when a
/// guard against hostile input trips, with the guard's name. No IR nests deeper than 1,000 nodes,
/// counting through nested functions. Thread-safe.
Result<ir::Module> parse_module(std::string text, model::Language language);

}  // namespace agentscan::parse
