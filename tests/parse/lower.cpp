#include "lower.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <utility>

#include "agentscan/base/parallel.hpp"
#include "agentscan/ir/print.hpp"
#include "agentscan/parse/parse.hpp"
#include "invariants.hpp"

namespace agentscan::parse::testing {
namespace {

template <typename T>
const T& named(const std::vector<T>& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](const T& item) { return item.name == name; });
  REQUIRE(found != items.end());
  return *found;
}

}  // namespace

Result<ir::Module> try_lower(const std::string& text, Language language) {
  Result<ir::Module> module;
  parallel_for(1, 1, [&](std::size_t /*index*/) { module = parse_module(text, language); });
  return module;
}

ir::Module lower(const std::string& text, Language language) {
  Result<ir::Module> module = try_lower(text, language);
  const std::string problem = module ? broken_invariant(*module) : module.error().message;
  INFO(problem << " in: " << text.substr(0, 500));
  REQUIRE(problem.empty());
  return std::move(*module);
}

std::string printed(const std::string& text, Language language) {
  const ir::Module module = lower(text, language);
  INFO(text.substr(0, 500));
  CHECK(module.syntax_errors.empty());
  return ir::print(module);
}

const ir::Function& function_named(const ir::Module& module, std::string_view name) {
  return named(module.functions, name);
}

const ir::Variable& variable_named(const ir::Module& module, std::string_view name) {
  return named(module.variables, name);
}

std::string source_of(const ir::Module& module, Span span) {
  return module.text->substr(span.begin, span.end - span.begin);
}

std::string repeat(std::string_view text, std::size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

}  // namespace agentscan::parse::testing
