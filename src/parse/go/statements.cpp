#include "lowering.hpp"

namespace agentscan::parse::go {

bool Lowering::own_statement(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Import: add_import(node); break;
    case Is::Function:
    case Is::Method: add_function(node); break;
    case Is::TypeSpec:
    case Is::Constant:
    case Is::Declarator: add_specs(node); break;
    case Is::Let:
      push_assignment(node[Field::Left], node[Field::Right],
                      between(node[Field::Left], node[Field::Right]) == ":=");
      break;
    case Is::Assignment:
      if (between(node[Field::Left], node[Field::Right]) != "=") return false;
      push_assignment(node[Field::Left], node[Field::Right], false);
      break;
    case Is::If: push_if(node); break;
    case Is::For:
      if (node.has(Is::Clause)) return false;
      if (node.has(Is::Range)) {
        push_range(node, node.find(Is::Range));
      } else {
        const NodeId condition = first(node) == node[Field::Body] ? kNone : expression(first(node));
        build_.push(build_.node(Kind::Loop, span, {condition, block(node[Field::Body]), kNone}));
      }
      break;
    case Is::Switch: build_.push(block(span, [&] { push_cases(node); })); break;
    case Is::Return: push_return(node); break;
    case Is::Defer: build_.push(build_.maybe(expression(first(node)))); break;
    case Is::Send:
      build_.push(assignment(build_.node(Kind::Index, span, {expression(first(node)), build_.unknown(span)}),
                             expression(last(node))));
      break;
    default: return false;
  }
  return true;
}

void Lowering::push_assignment(Node left, Node right, bool declares) {
  const Node only = right.is(Is::Tuple) ? right.only_child() : right;

  NodeId value = feed_input(left, expression(right));
  // `value, found := table[key]`
  if (only.is(Is::Index) && left.child(1) && build_[value].kind == Kind::Index) {
    const auto parts = ir::children(build_.module(), build_[value]);
    const NodeId found = build_.binary(Operator::In, only.span(), parts[1], parts[0]);
    value = build_.flagged(build_.node(Kind::List, only.span(), {value, found}), ir::kResults);
  }
  // A new variable is not yet in scope in its own value.
  if (declares) binder_.open_until_end();
  const auto mark = build_.mark();
  for (const Node part : left.children()) {
    const bool is_blank = source(part) == "_";
    build_.push(declares || is_blank ? local(part) : target(part));
  }
  if (!left) {
    build_.push(value);
  } else if (left.only_child()) {
    build_.push(assignment(build_.collect_unless_single(mark, Kind::List, left.span()), value));
  } else {
    build_.push(
        assignment(build_.flagged(build_.collect(mark, Kind::List, left.span()), ir::kResults), value));
  }
}

void Lowering::push_if(Node node) {
  build_.push(block(node.span(), [&] {
    statement(node[Field::Initializer]);
    const Node test = node[Field::Condition];
    const NodeId condition = expression(test);
    const NodeId then = block(node.span(), [&] {
      // What is returned from here is then known to be an error.
      if (test[Field::Left].is(Is::Identifier) && test[Field::Right].is(Is::Null) &&
          between(test[Field::Left], test[Field::Right]) == "!=") {
        const NodeId tested = name(test[Field::Left]);
        build_.push(build_.unary(Operator::Present, test.span(), tested));
      }
      statement(node[Field::Consequence]);
    });
    build_.push(
        build_.node(Kind::If, node.span(),
                    {condition, then, node[Field::Alternative] ? block(node[Field::Alternative]) : kNone}));
  }));
}

void Lowering::push_range(Node node, Node clause) {
  const NodeId collection = expression(clause[Field::Right]);
  const Binder::Scope scope(binder_);
  const Node names = clause[Field::Left];
  const bool wants_key = source(names.child(0)) != "_" && !yields_values(clause[Field::Right]);
  const bool wants_both = wants_key && names.child(1);
  const std::string_view one = wants_key ? "__keys" : "__values";
  const NodeId items = call_built_in(clause.span(), wants_both ? "__entries" : one, {collection});
  const NodeId item = local(wants_both ? names : last(names));
  build_.push(build_.node(Kind::ForEach, node.span(), {item, items, block(node[Field::Body]), kNone}));
}

void Lowering::push_cases(Node node) {
  statement(node[Field::Initializer]);
  const NodeId subject = node[Field::Value] ? kept(expression(node[Field::Value])) : kNone;
  const auto condition_of = [&](Node clause) {
    if (clause.is(Is::Default)) return kNone;
    if (!clause[Field::Value]) return build_.unknown(clause.span());
    const auto mark = build_.mark();
    for (const Node label : clause[Field::Value].children())
      build_.push(subject == kNone
                      ? expression(label)
                      : build_.binary(Operator::Equal, label.span(), subject, expression(label)));
    return build_.collect_chain(mark, Operator::Or);
  };
  push_switch(node.span(), [&] {
    for (const Node clause : node.children()) {
      if (!clause.is(Is::Case) && !clause.is(Is::Default)) continue;
      const NodeId condition = condition_of(clause);
      push_case(clause.span(), condition, block(clause.span(), [&] {
                  if (node[Field::Alias] && subject != kNone) {
                    // With several types in a case, the value is none of them for certain.
                    const bool has_one = !clause.child(1) || clause.child(1).is(Is::Statements);
                    const NodeId value =
                        has_one ? narrowed(clause.span(), subject, clause[Field::Type]) : subject;
                    build_.push(assignment(local(first(node[Field::Alias])), value));
                  }
                  statement(clause[Field::Communication]);
                  statement(clause.find(Is::Statements));
                  if (source(last(clause.find(Is::Statements))) != "fallthrough")
                    build_.push(constant(Kind::Break, clause.span()));
                }));
    }
  });
}

void Lowering::push_return(Node node) {
  NodeId value = optional_expression(first(node));
  if (const auto named = named_results_.find(binder_.function());
      value == kNone && named != named_results_.end()) {
    const auto mark = build_.mark();
    // By name, since `:=` may have assigned to it again.
    for (const Node result : named->second) build_.push(name(result));
    value = named->second.size() == 1
                ? build_.collect_unless_single(mark, Kind::List, node.span())
                : build_.flagged(build_.collect(mark, Kind::List, node.span()), ir::kResults);
  }
  build_.push(build_.node(Kind::Return, node.span(), {value}));
}

}  // namespace agentscan::parse::go
