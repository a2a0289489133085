#include "lower/scoped_value.hpp"
#include "python/lowering.hpp"

namespace agentscan::parse::python {

using ir::Kind;

Lowering::Lowering(ir::Module& module, const SyntaxTree& tree)
    : root_(tree.nodes.data()), build_(module, tree), names_(build_) {}

void Lowering::run() {
  const Node doc_statement = docstring(root_);
  build_.function(0).doc = doc(doc_statement);
  statements(root_, doc_statement);
  names_.resolve();
  names_.record_writers();

  ir::Module& module = build_.module();
  module.receiver_is_first_parameter = true;
  for (const ir::VariableId id : names_.top_level_variables()) {
    module.exports.push_back({.name = names_.variable(id).name, .value = names_.name_of(id, {})});
  }
  build_.finish();
}

NodeId Lowering::block(Node node) {
  const auto mark = build_.mark();
  statements(node);
  return build_.collect(mark, Kind::Block, node.span());
}

void Lowering::statements(Node container, Node skipped) {
  for (const Node each : container.items()) {
    if (each == skipped) continue;
    const bool leaves =
        each.is(Is::Return) || each.is(Is::Raise) || each.is(Is::Break) || each.is(Is::Continue);
    const auto mark = build_.mark();
    statement(each);
    // An error may have swallowed the `if` or `def` above a jump, so it must not hide what follows.
    if (leaves && (each.is_recovered() || (container == root_ && !each.is(Is::Raise)))) {
      build_.push(build_.maybe(build_.collect(mark, Kind::Block, each.span())));
    }
  }
}

void Lowering::statement(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) {
    build_.push(build_.give_up(node.span()));
    return;
  }
  switch (node.kind()) {
    case Is::ExpressionStatement: expression_statement(node); break;
    case Is::FunctionDefinition:
    case Is::ClassDefinition:
    case Is::Decorated: definition(node); break;
    case Is::Import: import_statement(node); break;
    case Is::ImportFrom: import_from_statement(node); break;
    case Is::If: if_statement(node); break;
    case Is::For: for_statement(node); break;
    case Is::While: while_statement(node); break;
    case Is::Try: try_statement(node); break;
    case Is::With: with_statement(node); break;
    case Is::Match: match_statement(node); break;
    case Is::Assert: assert_statement(node); break;
    case Is::Return: return_statement(node); break;
    case Is::TypeAlias: type_alias(node); break;
    case Is::Print: keyword_call(node, "print"); break;
    case Is::Exec: keyword_call(node, "exec"); break;
    case Is::Raise:
      build_.push(build_.node(Kind::Throw, node.span(), {optional_expression(node.child(0))}));
      break;
    case Is::Break: build_.push(build_.node(Kind::Break, node.span())); break;
    case Is::Continue: build_.push(build_.node(Kind::Continue, node.span())); break;
    case Is::Global:
      for (const Node each : node.children()) names_.use_global(build_.symbol(each.span()));
      break;
    case Is::Nonlocal:
      for (const Node each : node.children()) names_.use_outer(build_.symbol(each.span()));
      break;
    case Is::Block: build_.push(build_.maybe(block(node))); break;
    case Is::Elif:
    case Is::Else:
    case Is::Except:
    case Is::Finally:
    case Is::Case: stray_clause(node); break;
    case Is::Pass: break;
    default: build_.push(expression(node));
  }
}

void Lowering::expression_statement(Node node) {
  for (const Node each : node.children()) {
    if (each.is(Is::Assignment) && !each[Field::Right]) {
      annotate(each);
    } else if (!each.is(Is::Ellipsis) && (!each.is(Is::String) || each.has(Is::Interpolation))) {
      build_.push(expression(each));
    }
  }
}

void Lowering::if_statement(Node node) {
  const auto mark = build_.mark();
  const Node condition = node[Field::Condition];
  build_.push(expression(condition));
  {
    const ScopedValue checking(types_only_, types_only_ || last_name(condition) == "TYPE_CHECKING");
    build_.push(block(node[Field::Consequence]));
  }
  for (const Node clause : node.children()) {
    if (clause.is(Is::Elif)) {
      build_.push(expression(clause[Field::Condition]));
      build_.push(block(clause[Field::Consequence]));
    } else if (clause.is(Is::Else)) {
      build_.push(block(clause[Field::Body]));
    }
  }
  build_.push(build_.collect_branches(mark, node.span()));
}

void Lowering::for_statement(Node node) {
  const Node otherwise = node[Field::Alternative][Field::Body];
  build_.push(build_.node(Kind::ForEach, node.span(),
                          {target(node[Field::Left]), expression(node[Field::Right]),
                           block(node[Field::Body]), otherwise ? block(otherwise) : kNone}));
}

void Lowering::while_statement(Node node) {
  build_.push(build_.node(Kind::Loop, node.span(),
                          {expression(node[Field::Condition]), block(node[Field::Body]), kNone}));
  // A `break` skips the `else`.
  if (const Node otherwise = node[Field::Alternative])
    build_.push(build_.maybe(block(otherwise[Field::Body])));
}

void Lowering::try_statement(Node node) {
  const auto optional_block = [&](Is clause) {
    return node.has(clause) ? block(node.find(clause).find(Is::Block)) : kNone;
  };
  const NodeId body = block(node[Field::Body]);
  // The handlers are lowered first because they stand first, and the first import of a name wins.
  const auto mark = build_.mark();
  for (const Node clause : node.children()) {
    if (clause.is(Is::Except)) build_.push(except_clause(clause));
  }
  const auto head = build_.mark();
  build_.push(body);
  build_.push(optional_block(Is::Else));
  build_.push(optional_block(Is::Finally));
  build_.hoist(head, mark);
  build_.push(build_.collect(mark, Kind::Try, node.span()));
}

NodeId Lowering::except_clause(Node node) {
  const Node caught = node[Field::Value];
  const Node alias = caught.is(Is::As) ? caught[Field::Alias].child(0) : node[Field::Alias];
  return build_.node(Kind::Catch, node.span(), {alias ? target(alias) : kNone, block(node.find(Is::Block))});
}

void Lowering::with_statement(Node node) {
  for (const Node each : node.find(Is::WithClause).children()) with_item(each[Field::Value]);
  statements(node[Field::Body]);
}

void Lowering::with_item(Node node) {
  // `with (a as b, c as d):` can parse as a tuple.
  if (node.is(Is::List)) {
    for (const Node each : node.children()) build_.push(expression(each));
  } else {
    build_.push(expression(node));
  }
}

void Lowering::assert_statement(Node node) {
  const Node condition = node.child(0);
  const NodeId failed = build_.unary(ir::Operator::Not, condition.span(), expression(condition));
  const NodeId raise = build_.node(Kind::Throw, node.span(), {optional_expression(node.child(1))});
  build_.push(build_.node(Kind::If, node.span(), {failed, raise, kNone}));
}

void Lowering::return_statement(Node node) {
  build_.push(build_.node(Kind::Return, node.span(), {optional_expression(node.child(0))}));
}

/// Python 2's `print x` and `exec x`.
void Lowering::keyword_call(Node node, std::string_view name) {
  const auto mark = build_.mark();
  const std::uint32_t begin = node.span().begin;
  build_.push(build_.undeclared({begin, begin + static_cast<std::uint32_t>(name.size())}, Symbol(name)));
  for (const Node each : node.children()) build_.push(expression(each));
  build_.push(build_.collect(mark, Kind::Call, node.span()));
}

/// A clause that an error has cut off from its statement.
void Lowering::stray_clause(Node node) {
  for (const Node each : node.children()) statement(each);
}

}  // namespace agentscan::parse::python
