#pragma once

#include "agentscan/base/result.hpp"
#include "agentscan/ir/module.hpp"
#include "syntax/read_tree.hpp"

namespace agentscan::parse {

/// Parses `text`, which has the offsets of the module's own, and lowers it.
template <typename Lowering>
Result<ir::Module> lower(ir::Module module, std::string_view text, const Grammar& grammar,
                         Mender mend = nullptr) {
  const Result<SyntaxTree> tree = read_tree(text, grammar, mend);
  if (!tree) return tl::unexpected(tree.error());
  Lowering(module, *tree).run();
  return module;
}

// Each completes a module that has only its text.
Result<ir::Module> lower_bash(ir::Module module);
Result<ir::Module> lower_csharp(ir::Module module);
Result<ir::Module> lower_go(ir::Module module);
Result<ir::Module> lower_java(ir::Module module);
Result<ir::Module> lower_php(ir::Module module);
Result<ir::Module> lower_rust(ir::Module module);

}  // namespace agentscan::parse
