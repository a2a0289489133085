#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::braces {

void Lowering::statement(Node node) {
  const Builder::Level level(build_);
  const Span span = node.span();
  if (level.too_deep()) build_.push(build_.give_up(span));
  if (!node || level.too_deep() || own_statement(node)) return;
  switch (node.kind()) {
    case Is::Ignored:
    case Is::Attributes:
    case Is::Attribute:
    case Is::Modifier: break;
    case Is::Block: build_.push(block(node)); break;
    case Is::Statements:
      for (const Node inner : node.items()) statement(inner);
      break;
    case Is::ExpressionStatement:
    case Is::Else: statement(last(node)); break;
    case Is::If: push_if(node); break;
    case Is::While:
    case Is::Do: {
      const NodeId loop = build_.node(Kind::Loop, span,
                                      {expression(node[Field::Condition]), block(node[Field::Body]), kNone});
      build_.push(node.is(Is::Do) ? build_.flagged(loop, ir::kBodyFirst) : loop);
      break;
    }
    case Is::For: push_for(node); break;
    case Is::ForEach: {
      const Binder::Scope scope(binder_);
      const NodeId collection = expression(either(node[Field::Value], node[Field::Right]));
      const NodeId item = local(either(node[Field::Name], node[Field::Left]), type(node[Field::Type]));
      build_.push(build_.node(Kind::ForEach, span, {item, collection, block(node[Field::Body]), kNone}));
      break;
    }
    case Is::Return: build_.push(build_.node(Kind::Return, span, {optional_expression(first(node))})); break;
    case Is::Break: build_.push(constant(Kind::Break, span)); break;
    case Is::Continue: build_.push(constant(Kind::Continue, span)); break;
    case Is::Try: push_try(node); break;
    case Is::Variables: push_variables(node); break;
    case Is::Function:
      declare(node[Field::Name],
              function_value(node, {.name = node[Field::Name],
                                    .parameters = node[Field::Parameters],
                                    .result = either(node[Field::Result],
                                                     either(node[Field::ReturnType], node[Field::Type])),
                                    .body = node[Field::Body],
                                    .annotations = attributes_of(node)}));
      break;
    case Is::Class:
    case Is::Interface:
    case Is::Enum: declare(node[Field::Name], class_value(node, node[Field::Body])); break;
    default: build_.push(expression(node));
  }
}

NodeId Lowering::block(Node node) {
  return block(node.span(), [&] {
    if (!node.is(Is::Block)) {
      statement(node);
      return;
    }
    for (const Node inner : node.items()) statement(inner);
  });
}

NodeId Lowering::block(Span span, const std::function<void()>& lower) {
  const Binder::Scope scope(binder_);
  const auto mark = build_.mark();
  lower();
  return build_.collect(mark, Kind::Block, span);
}

void Lowering::push_if(Node node) {
  const auto mark = build_.mark();
  build_.push(expression(node[Field::Condition]));
  build_.push(block(either(node[Field::Consequence], node[Field::Body])));
  for (const Node other : node.children()) {
    if (other.field() != Field::Alternative) continue;
    // PHP lists its `elseif` clauses side by side.
    if (other.is(Is::Clause)) build_.push(expression(other[Field::Condition]));
    build_.push(block(other.is(Is::Clause) ? other[Field::Body] : other));
  }
  build_.push(build_.collect_branches(mark, node.span()));
}

void Lowering::push_for(Node node) {
  const Node header = either(node.find(Is::Clause), node);
  const auto each_in = [&](std::initializer_list<Field> fields) {
    for (const Node part : header.children()) {
      if (std::ranges::count(fields, part.field()) > 0) statement(part);
    }
  };
  build_.push(block(node.span(), [&] {
    each_in({Field::Init, Field::Initialize, Field::Initializer});
    const NodeId condition = optional_expression(header[Field::Condition]);
    const NodeId step = block(node.span(), [&] { each_in({Field::Update}); });
    build_.push(build_.node(Kind::Loop, node.span(), {condition, block(node[Field::Body]), step}));
  }));
}

void Lowering::push_try(Node node) {
  const auto mark = build_.mark();
  build_.push(block(node.span(), [&] {
    statement(node[Field::Resources]);
    statement(node[Field::Body]);
  }));
  build_.push(kNone);
  build_.push(node.has(Is::Finally) ? block(last(node.find(Is::Finally))) : kNone);
  for (const Node handler : node.children()) {
    if (!handler.is(Is::Catch)) continue;
    const Binder::Scope scope(binder_);
    const Node caught = handler.find(Is::Parameter)[Field::Name];
    const NodeId error = caught ? local(caught) : kNone;
    build_.push(build_.node(Kind::Catch, handler.span(), {error, block(handler[Field::Body])}));
  }
  build_.push(build_.collect(mark, Kind::Try, node.span()));
}

void Lowering::push_variables(Node node) {
  const ScopedValue expected(expected_type_, node[Field::Type]);
  for (const Node declarator : node.children()) {
    if (!declarator.is(Is::Declarator)) continue;
    const Node bound = first(declarator);
    const NodeId value = last(declarator) == bound ? kNone : expression(last(declarator));
    const NodeId variable = local(bound, type(node[Field::Type]));
    if (value != kNone) build_.push(assignment(variable, value));
  }
}

NodeId Lowering::local(Node name, NodeId declared_type) {
  const Builder::Level level(build_);
  if (name.is(Is::Tuple) && !level.too_deep()) {
    const auto mark = build_.mark();
    for (const Node part : name.children()) build_.push(local(part));
    return build_.collect(mark, Kind::List, name.span());
  }
  if (!name.is(Is::Identifier) || source(name) == "_") return build_.unknown(name.span());
  const NodeId variable = binder_.target(name.span(), Binder::Reach::Block);
  binder_.set_type(build_[variable].ref, declared_type);
  return variable;
}

void Lowering::deliver(NodeId value, Destination destination) {
  if (destination.is == Destination::Is::Result)
    value = build_.node(Kind::Return, build_[value].span, {value});
  build_.push(destination.is == Destination::Is::Variable ? assignment(destination.variable, value) : value);
}

NodeId Lowering::value_of(Span span, const std::function<void(Destination)>& lower) {
  const NodeId result = temporary(span);
  const auto mark = build_.mark();
  lower({.is = Destination::Is::Variable, .variable = result});
  build_.push(result);
  return build_.collect(mark, Kind::Sequence, span);
}

void Lowering::push_switch(Span span, const std::function<void()>& lower) {
  const auto mark = build_.mark();
  build_.push(constant(Kind::True, span));
  lower();
  build_.push(build_.collect(mark, Kind::Switch, span));
}

}  // namespace agentscan::parse::braces
