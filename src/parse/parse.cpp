#include "agentscan/parse/parse.hpp"

#include <memory>
#include <utility>

#include "javascript/grammar.hpp"
#include "javascript/lowering.hpp"
#include "languages.hpp"
#include "python/grammar.hpp"
#include "python/lowering.hpp"

namespace agentscan::parse {
Result<ir::Module> parse_module(std::string text, model::Language language) {
  ir::Module module{.language = language, .text = std::make_unique<const std::string>(std::move(text))};
  const std::string_view own = *module.text;
  switch (language) {
    case model::Language::Python:
      return lower<python::Lowering>(std::move(module), own, python::grammar(), python::mend);
    case model::Language::Go: return lower_go(std::move(module));
    case model::Language::CSharp: return lower_csharp(std::move(module));
    case model::Language::Php: return lower_php(std::move(module));
    case model::Language::Rust: return lower_rust(std::move(module));
    case model::Language::Java: return lower_java(std::move(module));
    case model::Language::Bash: return lower_bash(std::move(module));
    default:
      return lower<javascript::Lowering>(std::move(module), own, javascript::grammar(language),
                                         javascript::mend);
  }
}

}  // namespace agentscan::parse
