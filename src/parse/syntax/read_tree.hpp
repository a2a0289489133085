#pragma once

#include <span>
#include <string>
#include <string_view>

#include "agentscan/base/result.hpp"
#include "syntax/grammar.hpp"
#include "syntax/syntax.hpp"

namespace agentscan::parse {

/// Rewrites valid code that a grammar rejects into code that it accepts, without moving any byte.
/// It is given the lines that hold errors.
using Mender = void (*)(std::string& text, std::span<const Span> lines);

/// Parses within the guards against hostile input. Text with errors is mended and parsed once more, and
/// the second tree is used if it has fewer.
Result<SyntaxTree> read_tree(std::string_view text, const Grammar& grammar, Mender mend);

}  // namespace agentscan::parse
