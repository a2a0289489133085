#include "grammar.hpp"
#include "languages.hpp"
#include "lowering.hpp"

namespace agentscan::parse::php {

void Lowering::begin_module() {
  receiver_name_ = Symbol("$this");
  find_empty_maps();
}

bool Lowering::own_statement(Node node) {
  switch (node.kind()) {
    case Is::Package:
      if (build_.module().package.empty()) build_.module().package = build_.keep(dotted(node[Field::Name]));
      for (const Node inner : node[Field::Body].items()) statement(inner);
      break;
    case Is::Import: add_imports(node, ""); break;
    case Is::Constant:
      for (const Node element : node.children()) {
        if (element.is(Is::Declarator)) declare(first(element), expression(last(element)));
      }
      break;
    case Is::Class: add_class(node); break;
    case Is::Let:
      for (const Node variable : node.children()) binder_.use_global(symbol(variable));
      break;
    case Is::Variables:
      // A static variable may still hold what an earlier call left in it.
      for (const Node variable : node.children()) {
        const NodeId kept_value = assignment(target(variable[Field::Name]), build_.unknown(variable.span()));
        if (variable[Field::Value])
          build_.push(assignment(target(variable[Field::Name]), expression(variable[Field::Value])));
        build_.push(build_.maybe(kept_value));
      }
      break;
    case Is::ForEach: push_for_each(node); break;
    case Is::Switch: push_cases(node); break;
    default: return false;
  }
  return true;
}

void Lowering::add_imports(Node node, const std::string& prefix) {
  for (const Node clause : node.children()) {
    if (clause.is(Is::ImportGroup) && prefix.empty()) add_imports(clause, dotted(first(node)) + '.');
    if (!clause.is(Is::ImportAlias)) continue;
    const std::string full = prefix + dotted(first(clause));
    const Symbol bound =
        clause[Field::Alias] ? symbol(clause[Field::Alias]) : build_.keep(full.substr(full.rfind('.') + 1));
    alias(bound, import(clause.span(), full));
  }
}

void Lowering::push_for_each(Node node) {
  const Node bound = node.child(1);
  const bool wants_key = bound.is(Is::Entry);
  const NodeId items =
      call_built_in(node.span(), wants_key ? "__entries" : "array_values", {expression(first(node))});
  const NodeId item = wants_key
                          ? build_.node(Kind::List, bound.span(), {target(first(bound)), target(last(bound))})
                          : target(bound);
  build_.push(build_.node(Kind::ForEach, node.span(), {item, items, block(node[Field::Body]), kNone}));
}

void Lowering::push_cases(Node node) {
  const auto mark = build_.mark();
  build_.push(expression(node[Field::Condition]));
  for (const Node clause : node[Field::Body].children()) {
    const NodeId label = optional_expression(clause[Field::Value]);
    push_case(clause.span(), label, block(clause.span(), [&] {
                for (const Node part : clause.children()) {
                  if (part.field() != Field::Value) statement(part);
                }
              }));
  }
  build_.push(build_.collect(mark, Kind::Switch, node.span()));
}

void Lowering::push_arms(Node node, Destination destination) {
  const NodeId subject = kept(expression(node[Field::Condition]));
  const auto mark = build_.mark();
  for (const Node arm : node[Field::Body].children()) {
    const auto choices = build_.mark();
    if (arm.is(Is::Default)) build_.push(constant(Kind::True, arm.span()));
    for (const Node label : arm.is(Is::Default) ? Node().children() : first(arm).children())
      build_.push(build_.binary(Operator::Equal, label.span(), subject, expression(label)));
    build_.push(build_.collect_chain(choices, Operator::Or));
    build_.push(block(arm.span(), [&] { deliver(expression(last(arm)), destination); }));
  }
  build_.push(build_.node(Kind::Throw, node.span(), {kNone}));
  build_.push(build_.collect_branches(mark, node.span()));
}

}  // namespace agentscan::parse::php

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_php(ir::Module module) {
  const std::string_view text = *module.text;
  return lower<php::Lowering>(std::move(module), text, php::grammar());
}
