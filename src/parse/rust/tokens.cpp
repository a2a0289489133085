// Macros and attributes, whose arguments reach us as bare tokens.

#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

NodeId Lowering::token_macro(Span span, Node macro, Node tree) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(span);
  const std::string_view word = source(macro.is(Is::Path) ? last(macro) : macro);
  if (is_one_of(word, "trace debug info warn error log event span env include_str"))
    return build_.unknown(span);
  const std::vector<Run> runs = runs_in(tree);
  if (word == "format" || word == "formatdoc") return formatted(span, runs);
  if (is_one_of(word, "indoc schema_for dbg") && !runs.empty()) return token_value(runs.front());
  if (word.starts_with("query"))
    return call(span, expression(macro), {}, [&] { push_token_items(tree, false); });
  if (word != "matches" || runs.size() < 2) return tokens(tree);
  const auto mark = build_.mark();
  const NodeId subject = kept(token_value(runs[0]));
  build_.push(token_pattern(runs[1], subject));
  return build_.collect(mark, Kind::Sequence, span);
}

/// Alternatives that are literals, variants, or `Some` of these.
NodeId Lowering::token_pattern(std::span<const Node> run, NodeId subject) {
  const Builder::Level level(build_);
  const Span span{run.front().span().begin, run.back().span().end};
  if (level.too_deep() || contains(build_.source(span), " if ") || contains(build_.source(span), "..="))
    return build_.unknown(span);
  const auto mark = build_.mark();
  for (std::size_t at = 0; at < run.size(); ++at) {
    const std::string_view word = source(run[at]);
    const Node next = at + 1 < run.size() ? run[at + 1] : Node();
    if (run[at].is(Is::Token) || run[at].is(Is::Tokens) || source(next) == "::") continue;
    const std::vector<Run> inner = word == "Some" || word == "Ok" ? runs_in(next) : std::vector<Run>();
    if (!inner.empty()) {
      build_.push(token_pattern(inner.front(), subject));
    } else if (run[at].is(Is::Identifier)) {
      build_.push(is_component(span, word, subject).value_or(build_.unknown(span)));
    } else {
      build_.push(build_.binary(Operator::Equal, span, subject, expression(run[at])));
    }
  }
  return build_.mark() == mark ? build_.unknown(span) : build_.collect_chain(mark, Operator::Or);
}

std::vector<Lowering::Run> Lowering::runs_in(Node tree) const {
  std::vector<Run> runs(1);
  for (const Node token : tree.children_and_tokens()) {
    if (!token.is(Is::Token) || source(token) != ",") {
      runs.back().push_back(token);
    } else if (!runs.back().empty()) {
      runs.emplace_back();
    }
  }
  if (runs.back().empty()) runs.pop_back();
  return runs;
}

NodeId Lowering::tokens(Node tree) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(tree.span());
  const auto mark = build_.mark();
  push_token_items(tree, false);
  if (source(tree).starts_with('{')) return build_.collect(mark, Kind::Map, tree.span());
  if (source(tree).starts_with('[')) return build_.collect(mark, Kind::List, tree.span());
  const bool is_data = tree.only_child().is(Is::Tokens);
  return is_data ? build_.collect_unless_single(mark, Kind::Unknown, tree.span())
                 : build_.collect(mark, Kind::Unknown, tree.span());
}

void Lowering::push_token_items(Node tree, bool as_arguments) {
  const Builder::Level level(build_);
  if (level.too_deep()) return;
  for (const Run& run : runs_in(tree)) {
    const std::span<const Node> item(run);
    const Span span{run.front().span().begin, run.back().span().end};
    const std::string_view sign = run.size() > 2 ? source(run[1]) : "";
    if (as_arguments && sign == "=") {
      build_.push(named(span, symbol(run[0]), token_value(item.subspan(2))));
    } else if (as_arguments && run.size() == 2 && run[1].is(Is::Tokens)) {
      const NodeId group =
          call(span, build_.undeclared(span, Symbol("Group")), {}, [&] { push_token_items(run[1], true); });
      build_.push(named(span, symbol(run[0]), group));
    } else if (sign == ":" && source(tree).starts_with('{')) {
      const NodeId key = token_value(item.first(1));
      build_.push(build_.node(Kind::Entry, span, {key, token_value(item.subspan(2))}));
    } else if (source(tree).starts_with('{')) {
      build_.push(build_.node(Kind::Entry, span, {build_.unknown(span), token_value(item)}));
    } else {
      build_.push(token_value(item));
    }
  }
}

/// A literal, a nested tree, or a path with members and calls. Of several, each is evaluated for its effects.
NodeId Lowering::token_value(std::span<const Node> run) {
  constexpr std::size_t kLongestRun = 128;
  const auto mark = build_.mark();
  NodeId value = kNone;
  Node start;
  Node previous;
  for (const Node token : run.first(std::min(run.size(), kLongestRun))) {
    const Span span{either(start, token).span().begin, token.span().end};
    const bool is_step = value != kNone && (source(previous) == "." || source(previous) == "::");
    const bool is_applied =
        token.is(Is::Tokens) && previous.is(Is::Identifier) && !source(token).starts_with('{');
    if (is_applied && build_.source({previous.span().end, token.span().end}).starts_with('!')) {
      value = token_macro(span, previous, token);
    } else if (is_applied && source(token).starts_with('(')) {
      value = call(span, value, {}, [&] { push_token_items(token, false); });
    } else if (is_applied) {
      value = build_.node(Kind::Index, span,
                          {value, token.only_child() ? expression(first(token)) : build_.unknown(span)});
    } else if (is_step && !token.is(Is::Token)) {
      value = build_.member(span, value, symbol(token));
    } else if (!token.is(Is::Token)) {
      if (value != kNone) build_.push(value);
      start = token;
      value = token.is(Is::Tokens) ? tokens(token) : expression(token);
    }
    previous = token;
  }
  if (value != kNone) build_.push(value);
  return build_.collect_unless_single(mark, Kind::Unknown, {run.front().span().begin, run.back().span().end});
}

}  // namespace agentscan::parse::rust
