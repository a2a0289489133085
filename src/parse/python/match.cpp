#include "agentscan/base/text.hpp"
#include "python/lowering.hpp"

namespace agentscan::parse::python {
namespace {

using ir::Kind;

/// Looks through wrappers and grouping parentheses. A `CasePattern` stays if it is `_` or a negative number.
Node unwrap(Node pattern, const Builder& build) {
  while (pattern.only_child() && !pattern.has(Is::Minus)) {
    const Node inner = pattern.only_child();
    const bool is_group =
        pattern.is(Is::TuplePattern) &&
        build.source({inner.span().end, pattern.span().end}).find(',') == std::string_view::npos;
    if (!is_group && !pattern.is(Is::CasePattern)) break;
    pattern = inner;
  }
  return pattern;
}

bool is_capture(Node pattern) { return pattern.is(Is::DottedName) && pattern.only_child(); }

bool is_wildcard(Node pattern) {
  return pattern.is(Is::Underscore) || (pattern.is(Is::CasePattern) && pattern.has(Is::Underscore));
}

/// A bare `case a, b:` is a sequence too.
bool is_sequence(Node pattern) {
  return pattern.is(Is::List) || pattern.is(Is::TuplePattern) || pattern.is(Is::Case);
}

bool has_parts(Node pattern) {
  return is_sequence(pattern) || pattern.is(Is::DictionaryPattern) || pattern.is(Is::ClassPattern);
}

}  // namespace

void Lowering::match_statement(Node node) {
  const auto subjects = build_.mark();
  for (const Node each : node.children()) {
    if (each.field() == Field::Subject) build_.push(item(each));
  }
  const Span span = node[Field::Subject].span();
  NodeId subject = build_.collect_unless_single(subjects, Kind::List, span);
  // A name is tested directly, so that what a case proves about it holds in the case's body.
  if (build_[subject].kind != Kind::Name) {
    const NodeId temporary = names_.name_of(names_.hidden(names_.function()), span);
    build_.push(build_.node(Kind::Assign, span, {temporary, subject}));
    subject = temporary;
  }

  const Node cases = node[Field::Body];
  for (const Node each : cases.items()) {
    if (!each.is(Is::Case)) statement(each);
  }
  const auto mark = build_.mark();
  for (const Node each : cases.items()) {
    if (each.is(Is::Case) && !case_clause(each, subject)) break;
  }
  build_.push(build_.collect_branches(mark, node.span()));
}

/// Pushes the condition and the body, or only the body and returns false if the case always matches.
bool Lowering::case_clause(Node node, NodeId subject) {
  const Node first = node.child(0);
  const bool is_bare_sequence = trim(build_.source({first.span().end, node.span().end})).starts_with(',');
  const Node pattern = is_bare_sequence ? node : first;
  const Node guard = node[Field::Guard];
  NodeId condition = pattern_test(pattern, subject);
  if (guard) {
    const auto steps = build_.mark();
    captures(pattern, subject);
    build_.push(expression(guard.child(0)));
    const NodeId passes = build_.collect_unless_single(steps, Kind::Sequence, guard.span());
    condition =
        condition == kNone ? passes : build_.binary(ir::Operator::And, guard.span(), condition, passes);
  }
  if (condition != kNone) build_.push(condition);

  const auto body = build_.mark();
  if (!guard) captures(pattern, subject);
  statements(node[Field::Consequence]);
  build_.push(build_.collect(body, Kind::Block, node[Field::Consequence].span()));
  return condition != kNone;
}

/// `kNone` if the pattern matches anything.
NodeId Lowering::pattern_test(Node pattern, NodeId subject) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(pattern.span());
  pattern = unwrap(pattern, build_);
  if (is_capture(pattern) || is_wildcard(pattern)) return kNone;
  if (has_parts(pattern)) return build_.unknown(pattern.span());
  if (pattern.is(Is::As)) return pattern_test(pattern.child(0), subject);
  if (!pattern.is(Is::UnionPattern)) {
    return build_.binary(ir::Operator::Equal, pattern.span(), subject, pattern_value(pattern));
  }

  const auto mark = build_.mark();
  Node previous;
  for (const Node each : pattern.children_and_tokens()) {
    if (previous.is(Is::Minus)) {
      const NodeId number = build_.negative_number({previous.span().begin, each.span().end}, each.span());
      build_.push(build_.binary(ir::Operator::Equal, each.span(), subject, number));
    } else if (!each.is(Is::Bar) && !each.is(Is::Minus)) {
      const NodeId test = pattern_test(each, subject);
      build_.push(test == kNone ? build_.node(Kind::True, each.span()) : test);
    }
    previous = each;
  }
  return build_.collect_chain(mark, ir::Operator::Or);
}

NodeId Lowering::pattern_value(Node pattern) {
  if (pattern.is(Is::CasePattern)) return build_.negative_number(pattern.span(), pattern.child(0).span());
  if (!pattern.is(Is::DottedName)) return expression(pattern);
  NodeId value = kNone;
  for (const Node part : pattern.children()) {
    value = value == kNone
                ? name(part.span())
                : build_.member({pattern.span().begin, part.span().end}, value, build_.symbol(part.span()));
  }
  return value == kNone ? build_.unknown(pattern.span()) : value;
}

/// Pushes the assignments that a match makes.
void Lowering::captures(Node pattern, NodeId subject) {
  const Builder::Level level(build_);
  if (level.too_deep()) {
    build_.push(build_.give_up(pattern.span()));
    return;
  }
  pattern = unwrap(pattern, build_);
  if (is_capture(pattern)) {
    build_.push(assign(pattern.span(), target(pattern.child(0)), subject));
  } else if (pattern.is(Is::As)) {
    captures(pattern.child(0), subject);
    build_.push(assign(pattern.span(), target(pattern.child(1)), subject));
  } else if (pattern.is(Is::UnionPattern)) {
    for (const Node each : pattern.children()) captures(each, subject);
  } else if (has_parts(pattern)) {
    destructure(pattern, subject);
  }
}

void Lowering::destructure(Node pattern, NodeId subject) {
  std::vector<Submatch> later;
  const auto mark = build_.mark();
  if (is_sequence(pattern)) {
    for (const Node each : pattern.children()) {
      if (each.is(Is::CasePattern)) build_.push(pattern_target(each, later));
    }
    build_.push(assign(pattern.span(), build_.collect(mark, Kind::List, pattern.span()), subject));
  } else if (const NodeId entries = pattern_entries(pattern, later); build_[entries].child_count > 0) {
    build_.push(assign(pattern.span(), entries, subject));
  }
  for (const Submatch& each : later) {
    captures(each.pattern,
             each.subject == kNone ? subject : names_.name_of(each.subject, each.pattern.span()));
  }
}

/// What one part of a pattern is assigned to. A part with parts of its own goes through a temporary.
NodeId Lowering::pattern_target(Node pattern, std::vector<Submatch>& later) {
  pattern = unwrap(pattern, build_);
  if (is_capture(pattern)) return target(pattern.child(0));
  if (pattern.is(Is::SplatPattern))
    return build_.node(Kind::Spread, pattern.span(), {target(pattern.child(0))});
  if (!has_parts(pattern) && !pattern.is(Is::As) && !pattern.is(Is::UnionPattern)) {
    return build_.unknown(pattern.span());
  }
  later.push_back({.pattern = pattern, .subject = names_.hidden(names_.function())});
  return names_.name_of(later.back().subject, pattern.span());
}

/// The `Map` target for a mapping or class pattern.
NodeId Lowering::pattern_entries(Node pattern, std::vector<Submatch>& later) {
  const auto mark = build_.mark();
  Node key;
  for (const Node child : pattern.children()) {
    const Node each = unwrap(child, build_);
    if (child.field() == Field::Key) {
      key = child;
    } else if (child.field() == Field::Value) {
      build_.push(build_.node(Kind::Entry, child.span(), {pattern_value(key), pattern_target(child, later)}));
    } else if (each.is(Is::SplatPattern)) {
      build_.push(pattern_target(each, later));
    } else if (child.is(Is::CasePattern)) {
      // The grammar reads `key=part as name` as `(key=part) as name`.
      const Node keyword = each.is(Is::As) ? unwrap(each.child(0), build_) : each;
      if (!keyword.is(Is::KeywordPattern)) {
        // Which attribute a positional part takes is unknown here, so it takes the whole subject.
        later.push_back({.pattern = each});
        continue;
      }
      const Span word = keyword.child(0).span();
      const auto entry = [&](NodeId part) {
        build_.push(build_.node(Kind::Entry, each.span(), {build_.text(word, build_.symbol(word)), part}));
      };
      entry(pattern_target(keyword.child(1), later));
      if (each.is(Is::As)) entry(target(each.child(1)));
    }
  }
  return build_.collect(mark, Kind::Map, pattern.span());
}

}  // namespace agentscan::parse::python
