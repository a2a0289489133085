#include "javascript/lowering.hpp"

namespace agentscan::parse::javascript {
namespace {

using ir::Kind;

/// When a statement is lowered, relative to the others in its block.
enum class Turn : std::uint8_t { Hoisted, InPlace, Type };

Turn turn_of(Node declared) {
  if (declared.is(Is::FunctionDeclaration) || declared.is(Is::Enum)) return Turn::Hoisted;
  return declared.is(Is::Interface) || declared.is(Is::TypeAlias) ? Turn::Type : Turn::InPlace;
}

bool is_jump(Node node) {
  return node.is(Is::Return) || node.is(Is::Throw) || node.is(Is::Break) || node.is(Is::Continue);
}

}  // namespace

Lowering::Lowering(ir::Module& module, const SyntaxTree& tree)
    : root_(tree.nodes.data()),
      doc_comments_(tree.doc_comments),
      build_(module, tree),
      names_(build_),
      exporter_{.exports = &module.exports} {}

void Lowering::run() {
  statements(root_);
  names_.resolve();
  bind_commonjs();
  names_.record_writers();
  build_.finish();
}

NodeId Lowering::block(Node node) {
  const Binder::Scope scope(names_);
  const auto mark = build_.mark();
  statements(node);
  return build_.collect(mark, Kind::Block, node.span());
}

/// The body of a branch or loop, with or without braces.
NodeId Lowering::body(Node node) {
  const auto mark = build_.mark();
  if (node.is(Is::Block)) return block(node);
  if (node) statement(node);
  return build_.collect(mark, Kind::Block, node.span());
}

void Lowering::statements(Node container) {
  const auto lower_all = [&](Turn turn) {
    for (const Node each : container.items()) {
      // A case's value is among its items.
      if (turn_of(unwrap(each).node) != turn || each.field() == Field::Value) continue;
      const auto mark = build_.mark();
      statement(each);
      // An error may have swallowed the `if` or `function` before a jump, so it must not hide what follows.
      const bool lost_context = each.is_recovered() || container == root_;
      if (lost_context && (is_jump(each) || (each.is(Is::Block) && each.is_recovered()))) {
        build_.push(build_.maybe(build_.collect_unless_single(mark, Kind::Block, each.span())));
      }
    }
  };

  const auto start = build_.mark();
  lower_all(Turn::Hoisted);
  lower_all(Turn::InPlace);
  // Types give way to values of the same name, so they are lowered last, though they stand first.
  const auto types = build_.mark();
  lower_all(Turn::Type);
  build_.hoist(types, start);
}

void Lowering::statement(Node node) {
  const Builder::Level level(build_);
  const Span span = node.span();
  if (level.too_deep()) {
    build_.push(build_.give_up(span));
    return;
  }
  switch (node.kind()) {
    case Is::ExpressionStatement: expression_statement(node); break;
    case Is::Block: build_.push(block(node)); break;
    case Is::If: if_statement(node); break;
    case Is::Switch: switch_statement(node); break;
    case Is::For:
    case Is::While:
    case Is::Do: loop(node); break;
    case Is::ForIn: for_in_statement(node); break;
    case Is::Labelled: labelled_statement(node); break;
    case Is::Try: try_statement(node); break;
    case Is::Return:
      build_.push(build_.node(Kind::Return, span, {optional_expression(node.child(0))}));
      break;
    case Is::Throw: build_.push(build_.node(Kind::Throw, span, {optional_expression(node.child(0))})); break;
    case Is::Break: build_.push(build_.node(Kind::Break, span)); break;
    case Is::Continue: build_.push(build_.node(Kind::Continue, span)); break;
    case Is::With:
      build_.push(expression(node[Field::Object]));
      build_.push(body(node[Field::Body]));
      break;
    case Is::Import: import_statement(node); break;
    case Is::Export: export_statement(node); break;
    case Is::Clause:
    case Is::Case:
    case Is::ClassBody: stray_clause(node); break;
    default: declaration(unwrap(node));
  }
}

void Lowering::expression_statement(Node node) {
  const Node value = node.child(0);
  if (value.is(Is::Namespace)) {
    namespace_declaration({.node = value, .statement = node});
  } else if (!value.is(Is::String)) {
    build_.push(expression(value));
  }
}

void Lowering::if_statement(Node node) {
  const auto mark = build_.mark();
  Node branch = node;
  for (; branch.is(Is::If); branch = branch[Field::Alternative].child(0)) {
    build_.push(expression(branch[Field::Condition]));
    build_.push(body(branch[Field::Consequence]));
  }
  if (branch) build_.push(body(branch));
  build_.push(build_.collect_branches(mark, node.span()));
}

void Lowering::switch_statement(Node node) {
  const auto mark = build_.mark();
  build_.push(expression(node[Field::Value]));
  const Binder::Scope scope(names_);
  for (const Node each : node[Field::Body].children()) {
    const NodeId value = optional_expression(each[Field::Value]);
    const auto steps = build_.mark();
    statements(each);
    build_.push(
        build_.node(Kind::Case, each.span(), {value, build_.collect(steps, Kind::Block, each.span())}));
  }
  build_.push(build_.collect(mark, Kind::Switch, node.span()));
}

void Lowering::loop(Node node, bool is_labelled) {
  const Binder::Scope scope(names_);
  if (const Node first = node[Field::Initializer]) statement(first);
  Node test = node[Field::Condition];
  if (test.is(Is::ExpressionStatement)) test = test.child(0);
  NodeId condition = optional_expression(test);
  // `Break` has no label and leaves only the innermost loop or switch, so this loop must be able to end
  // itself.
  if (is_labelled && (condition == kNone || build_[condition].kind == Kind::True)) {
    condition = build_.unknown(node.span());
  }
  const NodeId result =
      build_.node(Kind::Loop, node.span(),
                  {condition, body(node[Field::Body]), optional_expression(node[Field::Increment])});
  build_.push(build_.flagged(result, node.is(Is::Do) ? ir::kBodyFirst : 0));
}

void Lowering::for_in_statement(Node node) {
  const NodeId collection = expression(node[Field::Right]);
  const Binder::Scope scope(names_);
  Declares declares;
  if (node.has(Is::Let) || node.has(Is::Using)) declares = Reach::Block;
  if (node.has(Is::Var)) declares = Reach::Function;
  const NodeId result =
      build_.node(Kind::ForEach, node.span(),
                  {target(node[Field::Left], declares), collection, body(node[Field::Body]), kNone});
  build_.push(build_.flagged(result, node.has(Is::In) ? ir::kOverKeys : 0));
}

void Lowering::labelled_statement(Node node) {
  const Node inner = node[Field::Body];
  if (inner.is(Is::For) || inner.is(Is::While) || inner.is(Is::Do)) {
    loop(inner, true);
  } else if (inner.is(Is::Block) || inner.is(Is::If) || inner.is(Is::Try)) {
    // A loop that runs once gives `break label` something to leave.
    const NodeId once =
        build_.node(Kind::Loop, node.span(), {build_.node(Kind::False, node.span()), body(inner), kNone});
    build_.push(build_.flagged(once, ir::kBodyFirst));
  } else if (inner) {
    statement(inner);
  }
}

void Lowering::try_statement(Node node) {
  const auto mark = build_.mark();
  const Node finalizer = node[Field::Finalizer];
  build_.push(block(node[Field::Body]));
  build_.push(kNone);
  build_.push(finalizer ? block(finalizer[Field::Body]) : kNone);
  if (const Node handler = node[Field::Handler]) {
    const Binder::Scope scope(names_);
    const Node caught = handler[Field::Parameter];
    build_.push(build_.node(Kind::Catch, handler.span(),
                            {caught ? target(caught, Reach::Block) : kNone, block(handler[Field::Body])}));
  }
  build_.push(build_.collect(mark, Kind::Try, node.span()));
}

/// A clause that an error has cut off from its statement.
void Lowering::stray_clause(Node node) {
  const auto mark = build_.mark();
  for (const Node each : node.children()) statement(each);
  build_.push(build_.maybe(build_.collect(mark, Kind::Block, node.span())));
}

}  // namespace agentscan::parse::javascript
