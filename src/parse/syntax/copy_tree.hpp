#pragma once

#include <string_view>

#include "syntax/grammar.hpp"
#include "syntax/syntax.hpp"

struct TSTree;

namespace agentscan::parse {

/// The one walk over tree-sitter's tree. It does not recurse, so any depth is safe.
SyntaxTree copy_tree(const TSTree* tree, const Grammar& grammar, std::string_view text);

}  // namespace agentscan::parse
