#include "agentscan/model/language.hpp"

#include <utility>

namespace agentscan::model {

std::optional<Language> language_of(std::string_view path) {
  static constexpr auto kExtensions = std::to_array<std::pair<std::string_view, Language>>({
      {".py", Language::Python},
      {".pyw", Language::Python},
      {".ts", Language::TypeScript},
      {".mts", Language::TypeScript},
      {".cts", Language::TypeScript},
      {".tsx", Language::Tsx},
      {".js", Language::JavaScript},
      {".mjs", Language::JavaScript},
      {".cjs", Language::JavaScript},
      {".jsx", Language::JavaScript},
      {".go", Language::Go},
      {".cs", Language::CSharp},
      {".php", Language::Php},
      {".rs", Language::Rust},
      {".java", Language::Java},
  });
  for (const auto& [extension, language] : kExtensions) {
    if (path.ends_with(extension)) return language;
  }
  return std::nullopt;
}

}  // namespace agentscan::model
