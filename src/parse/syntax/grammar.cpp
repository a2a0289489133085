#include "syntax/grammar.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "agentscan/base/words.hpp"
#include "syntax/runtime.h"

namespace agentscan::parse {
namespace {

constexpr auto kFieldNames = std::to_array<std::string_view>({"",
                                                              "accessors",
                                                              "alias",
                                                              "alternative",
                                                              "argument",
                                                              "arguments",
                                                              "attribute",
                                                              "body",
                                                              "communication",
                                                              "condition",
                                                              "consequence",
                                                              "constructor",
                                                              "declaration",
                                                              "default_value",
                                                              "definition",
                                                              "element",
                                                              "end",
                                                              "expression",
                                                              "finalizer",
                                                              "flags",
                                                              "function",
                                                              "guard",
                                                              "handler",
                                                              "increment",
                                                              "index",
                                                              "init",
                                                              "initialize",
                                                              "initializer",
                                                              "key",
                                                              "left",
                                                              "field",
                                                              "module_name",
                                                              "name",
                                                              "object",
                                                              "operand",
                                                              "operator",
                                                              "operators",
                                                              "parameter",
                                                              "parameters",
                                                              "path",
                                                              "pattern",
                                                              "property",
                                                              "receiver",
                                                              "resources",
                                                              "result",
                                                              "return_type",
                                                              "returns",
                                                              "right",
                                                              "source",
                                                              "start",
                                                              "subject",
                                                              "subscript",
                                                              "superclasses",
                                                              "tag",
                                                              "trait",
                                                              "type",
                                                              "type_arguments",
                                                              "update",
                                                              "value"});
static_assert(kFieldNames.size() == static_cast<std::size_t>(Field::Value) + 1);

Grammar::Treatment treatment_of(const TSLanguage* language, TSSymbol symbol, std::span<const KindRow> rows) {
  const std::string_view name = ts_language_symbol_name(language, symbol);
  const bool is_token = ts_language_symbol_type(language, symbol) != TSSymbolTypeRegular;
  for (const KindRow& row : rows) {
    if ((row.shape == Shape::Token) == is_token &&
        (row.is_list ? is_one_of(name, row.name) : row.name == name))
      return {row.kind, row.shape};
  }
  return {.shape = is_token ? Shape::Dropped : Shape::Branch};
}

}  // namespace

Grammar::Grammar(const TSLanguage* language, std::span<const KindRow> rows)
    : language_(language),
      lexer_steps_(new_lexer_steps(), std::free),
      fields_(ts_language_field_count(language) + 1, Field::None) {
  for (std::uint32_t symbol = 0; symbol < ts_language_symbol_count(language); ++symbol) {
    treatments_.push_back(treatment_of(language, static_cast<TSSymbol>(symbol), rows));
  }
  for (std::size_t id = 1; id < fields_.size(); ++id) {
    const std::string_view name = ts_language_field_name_for_id(language, static_cast<TSFieldId>(id));
    const auto* found = std::ranges::find(kFieldNames, name);
    if (found != kFieldNames.end()) fields_[id] = static_cast<Field>(found - kFieldNames.begin());
  }
}

const TSLanguage* Grammar::language_for(std::size_t text_size) const {
  constexpr std::size_t kBytesWorthACopy = 200'000;
  if (bytes_parsed_.fetch_add(text_size) + text_size < kBytesWorthACopy) return language_;
  std::call_once(made_dense_, [&] { dense_language_ = with_dense_table(language_); });
  return dense_language_;
}

}  // namespace agentscan::parse
