#include "syntax/grammar.hpp"

#include <tree_sitter/api.h>

#include <algorithm>
#include <array>

namespace agentscan::parse {
namespace {

constexpr auto kFieldNames = std::to_array<std::string_view>(
    {"",          "alias",       "alternative", "argument",    "arguments",    "attribute",  "body",
     "condition", "consequence", "constructor", "declaration", "definition",   "expression", "finalizer",
     "flags",     "function",    "guard",       "handler",     "increment",    "index",      "initializer",
     "key",       "kind",        "left",        "module",      "module_name",  "name",       "object",
     "operator",  "operators",   "parameter",   "parameters",  "pattern",      "property",   "return_type",
     "right",     "source",      "subject",     "subscript",   "superclasses", "type",       "type_arguments",
     "value"});
static_assert(kFieldNames.size() == static_cast<std::size_t>(Field::Value) + 1);

Grammar::Treatment treatment_of(const TSLanguage* language, TSSymbol symbol, std::span<const KindRow> rows) {
  const std::string_view name = ts_language_symbol_name(language, symbol);
  const bool is_token = ts_language_symbol_type(language, symbol) != TSSymbolTypeRegular;
  for (const KindRow& row : rows) {
    if ((row.shape == Shape::Token) == is_token && row.name == name) return {row.kind, row.shape};
  }
  return {.shape = is_token ? Shape::Dropped : Shape::Branch};
}

}  // namespace

Grammar::Grammar(const TSLanguage* language, std::span<const KindRow> rows)
    : language_(language), fields_(ts_language_field_count(language) + 1, Field::None) {
  for (std::uint32_t symbol = 0; symbol < ts_language_symbol_count(language); ++symbol) {
    treatments_.push_back(treatment_of(language, static_cast<TSSymbol>(symbol), rows));
  }
  for (std::size_t id = 1; id < fields_.size(); ++id) {
    const std::string_view name = ts_language_field_name_for_id(language, static_cast<TSFieldId>(id));
    const auto* found = std::ranges::find(kFieldNames, name);
    if (found != kFieldNames.end()) fields_[id] = static_cast<Field>(found - kFieldNames.begin());
  }
}

}  // namespace agentscan::parse
