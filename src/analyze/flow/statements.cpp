#include "statements.hpp"

#include "agentscan/base/text.hpp"
#include "capabilities.hpp"
#include "sinks.hpp"

namespace agentscan::analyze {
namespace {

/// The last parameter of a query holds the values that are bound.
bool is_spread_into_last(const eval::Call& call, const eval::Argument& argument) {
  const std::string_view text = *call.site.unit->module.text;
  return eval::semantics_of(call.site.unit->ecosystem).spreads_only_last &&
         text.substr(0, argument.span.end).ends_with("...");
}

/// Once a query is given by position, an argument that is named like it is a value to bind.
bool is_bound_by_name(const eval::Call& call, const eval::Argument& argument) {
  using Kind = eval::Argument::Kind;
  return (argument.kind == Kind::Named || argument.kind == Kind::MoreNamed) && !call.arguments.empty() &&
         call.arguments.front().kind == Kind::Positional &&
         std::ranges::any_of(call.arguments.front().value.atoms, [](const eval::Atom& atom) {
           return atom.kind == eval::Atom::Kind::Text && reads_like_query(atom.text.view());
         });
}

bool asks_for_read_only(eval::Evaluator& evaluator, const EffectTerms& terms,
                        const eval::Argument& argument) {
  if (has(argument.value, eval::Object::Kind::Map)) {
    return std::ranges::any_of(terms.all(EffectTerm::ReadOnlyOptions), [&](std::string_view name) {
      return is_surely_on(evaluator.field(argument.value, Symbol(name)).value_or(eval::Value{}));
    });
  }
  return !argument.value.atoms.empty() &&
         std::ranges::all_of(argument.value.atoms, [&](const eval::Atom& atom) {
           return atom.kind == eval::Atom::Kind::Text &&
                  terms.occurs_in(EffectTerm::ReadOnlyAddresses, atom.text.view());
         });
}

/// The text, which is in lower case, after `explain` and its options.
std::string_view after_explain(const EffectTerms& terms, std::string_view text) {
  constexpr std::string_view kExplain = "explain ";
  constexpr std::string_view kGaps = " \n\t=";
  const std::size_t start = text.find_first_not_of(kGaps);
  if (start == std::string_view::npos || !text.substr(start).starts_with(kExplain)) return text;
  text.remove_prefix(start + kExplain.size());
  if (text.starts_with('(') && contains(text, ")")) text.remove_prefix(text.find(')') + 1);
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(kGaps), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(kGaps));
    if (!terms.has(EffectTerm::ExplainOptions, word)) return text;
    text.remove_prefix(word.size());
  }
}

}  // namespace

bool holds_bound_values(const eval::Call& call, const eval::Argument& argument) {
  return is_spread_into_last(call, argument) || is_bound_by_name(call, argument);
}

std::string opening_of_statement(const eval::Call& call) {
  if (call.arguments.empty()) return {};
  const auto atoms = call.arguments.front().value.atoms;
  const auto* text = std::ranges::find(atoms, eval::Atom::Kind::Text, &eval::Atom::kind);
  const std::string statement = text == atoms.end() ? "" : to_lower(text->text.view());
  return statement.substr(0,
                          std::min({statement.find('('), statement.find("set "), statement.find("where")}));
}

bool starts_statement(const EffectTerms& terms, const eval::Taint& taint) {
  return after_explain(terms, to_lower(taint.before.view())).empty();
}

bool continues_query(const EffectTerms& terms, const eval::Call& call, Span span) {
  const auto argument = std::ranges::find(call.arguments, span, &eval::Argument::span);
  if (argument == call.arguments.end()) return false;
  return std::ranges::any_of(argument->value.atoms, [&](const eval::Atom& atom) {
    if (atom.kind != eval::Atom::Kind::Text) return false;
    const std::string lower = to_lower(atom.text.view());
    const std::string_view text = after_explain(terms, lower);
    if (!text.starts_with(eval::kHole)) return false;
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto* begin = std::ranges::find_if(text, is_letter);
    const std::string word(begin, std::find_if_not(begin, text.end(), is_letter));
    return !word.empty() && !terms.has(EffectTerm::QueryTails, word);
  });
}

bool is_on_read_only_connection(eval::Evaluator& evaluator, const EffectTerms& terms,
                                const eval::Call& call) {
  for (const eval::Call* maker = call.maker; maker != nullptr; maker = maker->maker) {
    const auto asks = [&](const eval::Argument& argument) {
      return asks_for_read_only(evaluator, terms, argument);
    };
    if (std::ranges::any_of(maker->arguments, asks)) return true;
  }
  return false;
}

}  // namespace agentscan::analyze
