#include "agentscan/parse/parse.hpp"

#include <memory>
#include <utility>

#include "javascript/grammar.hpp"
#include "javascript/lowering.hpp"
#include "python/grammar.hpp"
#include "python/lowering.hpp"
#include "syntax/read_tree.hpp"

namespace agentscan::parse {
namespace {

template <typename Lowering>
Result<ir::Module> lower(ir::Module module, const Grammar& grammar, Mender mend) {
  const Result<SyntaxTree> tree = read_tree(*module.text, grammar, mend);
  if (!tree) return tl::unexpected(tree.error());
  Lowering(module, *tree).run();
  return module;
}

}  // namespace

Result<ir::Module> parse_module(std::string text, model::Language language) {
  ir::Module module{.language = language, .text = std::make_unique<const std::string>(std::move(text))};
  if (language == model::Language::Python) {
    return lower<python::Lowering>(std::move(module), python::grammar(), python::mend);
  }
  return lower<javascript::Lowering>(std::move(module), javascript::grammar(language), javascript::mend);
}

}  // namespace agentscan::parse
