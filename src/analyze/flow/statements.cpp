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

}  // namespace

bool holds_bound_values(const eval::Call& call, const eval::Argument& argument) {
  return is_spread_into_last(call, argument) || is_bound_by_name(call, argument);
}

std::string opening_of_statement(const eval::Call& call) {
  if (call.arguments.empty()) return {};
  const auto atoms = call.arguments.front().value.atoms;
  const auto text = std::ranges::find(atoms, eval::Atom::Kind::Text, &eval::Atom::kind);
  const std::string statement = text == atoms.end() ? "" : to_lower(text->text.view());
  return statement.substr(0,
                          std::min({statement.find('('), statement.find("set "), statement.find("where")}));
}

bool continues_query(const EffectTerms& terms, const eval::Call& call, Span span) {
  const auto argument = std::ranges::find(call.arguments, span, &eval::Argument::span);
  if (argument == call.arguments.end()) return false;
  return std::ranges::any_of(argument->value.atoms, [&](const eval::Atom& atom) {
    if (atom.kind != eval::Atom::Kind::Text || !atom.text.view().starts_with(eval::kHole)) return false;
    const std::string text = to_lower(atom.text.view());
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto begin = std::ranges::find_if(text, is_letter);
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
