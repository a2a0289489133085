#pragma once

#include <string>

#include "agentscan/eval/evaluator.hpp"
#include "effect_terms.hpp"

namespace agentscan::analyze {

/// Whether this argument of a query holds values that are bound to it, and so is not its text.
bool holds_bound_values(const eval::Call& call, const eval::Argument& argument);

/// As far as its table, if the first argument is a statement.
std::string opening_of_statement(const eval::Call& call);

/// Whether nothing but `EXPLAIN` and its options stands before the input.
bool starts_statement(const EffectTerms& terms, const eval::Taint& taint);

/// Whether the code goes on with the query after the input, as in `{table} | getschema`, and does more than
/// limit or format its rows. `span` is the argument's.
bool continues_query(const EffectTerms& terms, const eval::Call& call, Span span);

/// Whether the call is made on a connection that was surely opened for reading alone.
bool is_on_read_only_connection(eval::Evaluator& evaluator, const EffectTerms& terms, const eval::Call& call);

}  // namespace agentscan::analyze
