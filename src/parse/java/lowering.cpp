#include "braces/lowering.hpp"

#include <unordered_set>

#include "grammar.hpp"
#include "languages.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::java {

namespace {

using braces::Is;
using braces::Node;
using ir::Kind;
using ir::Operator;

class Lowering final : public braces::Lowering {
 public:
  using braces::Lowering::Lowering;

 private:
  void begin_module() override { import({}, "java.lang", true); }

  std::optional<NodeId> own_expression(Node node) override {
    const Span span = node.span();
    switch (node.kind()) {
      case Is::MethodCall: {
        const Node method = node[Field::Name];
        const NodeId callee = node[Field::Object]
                                  ? build_.member(span, expression(node[Field::Object]), symbol(method))
                                  : method_name(method);
        return call(span, callee, node[Field::Arguments]);
      }
      case Is::New: {
        const NodeId named_type = expression(node[Field::Type]);
        const Node body = node.find(Is::Statements);
        return build_.flagged(
            call(span, body ? class_value(node, body, named_type) : named_type, node[Field::Arguments]),
            ir::kNew);
      }
      case Is::ArrayNew: return list_of(node[Field::Value]);
      case Is::IsPattern: return bind_as(kNone, node[Field::Left], node[Field::Right], node[Field::Name]);
      case Is::Switch: return value_of(span, [&](Destination destination) { push_cases(node, destination); });
      default: return std::nullopt;
    }
  }

  /// Methods and variables do not hide each other.
  NodeId method_name(Node node) {
    return imported_.contains(symbol(node)) ? name(node) : build_.undeclared(node.span(), symbol(node));
  }

  /// A test of a type, which names the value if it passes.
  NodeId bind_as(NodeId subject, Node tested, Node of_type, Node bound) {
    const Span span = of_type.span();
    const NodeId value = converted(span, subject == kNone ? expression(tested) : subject, of_type);
    return build_.node(Kind::Sequence, span, {assignment(local(bound), value), build_.unknown(span)});
  }

  bool own_statement(Node node) override {
    const Span span = node.span();
    switch (node.kind()) {
      case Is::Package: build_.module().package = build_.keep(dotted(last(node))); break;
      case Is::Import: {
        const Node path =
            node.find_if([](Node child) { return child.is(Is::Member) || child.is(Is::Identifier); });
        const NodeId imported = import(span, dotted(path), node.has(Is::Wildcard));
        if (!node.has(Is::Wildcard))
          alias(*imported_.insert(symbol(either(last(path), path))).first, imported);
        break;
      }
      case Is::Switch: push_cases(node, {}); break;
      case Is::Yield:
        deliver(expression(first(node)), yields_to_);
        build_.push(constant(Kind::Break, span));
        break;
      case Is::Resource:
        if (const NodeId value = optional_expression(node[Field::Value]); value != kNone)
          build_.push(assignment(local(node[Field::Name], type(node[Field::Type])), value));
        break;
      case Is::Delegation: {
        const NodeId callee = first(node).is(Is::This)
                                  ? build_.member(span, receiver(span), Symbol("(constructor)"))
                                  : constant(Kind::Super, span);
        build_.push(call(span, callee, node[Field::Arguments]));
        break;
      }
      default: return false;
    }
    return true;
  }

  NodeId condition_of(Node label, NodeId subject) {
    if (!first(label)) return kNone;
    const auto mark = build_.mark();
    for (const Node choice : label.children()) {
      if (choice.is(Is::Guard)) continue;
      const Node pattern = last(choice);
      // A constant of an enum is written bare, and stands for its name.
      const bool is_bare = choice.is(Is::Identifier);
      if (is_bare)
        build_.push(build_.binary(Operator::Equal, choice.span(), subject,
                                  build_.text(choice.span(), symbol(choice))));
      build_.push(pattern.is(Is::TypePattern)
                      ? bind_as(subject, {}, first(pattern), last(pattern))
                      : build_.binary(Operator::Equal, choice.span(), subject, expression(choice)));
    }
    return build_.collect_chain(mark, Operator::Or);
  }

  void push_cases(Node node, Destination destination) {
    const ScopedValue yielding(yields_to_, destination);
    const Binder::Scope scope(binder_);
    const NodeId subject = kept(expression(node[Field::Condition]));
    push_switch(node.span(), [&] {
      for (const Node group : node[Field::Body].children()) {
        for (const Node label : group.children()) {
          if (label.is(Is::Label))
            push_case(label.span(), condition_of(label, subject), build_.node(Kind::Block, label.span()));
        }
        const auto mark = build_.mark();
        for (const Node part : group.children()) {
          if (group.is(Is::Clause) && part.is(Is::ExpressionStatement)) {
            deliver(expression(first(part)), destination);
          } else if (!part.is(Is::Label)) {
            statement(part);
          }
        }
        if (group.is(Is::Clause)) build_.push(constant(Kind::Break, group.span()));
        const NodeId body = build_.collect(mark, Kind::Block, group.span());
        push_case(group.span(), constant(Kind::False, group.span()), body);
      }
    });
  }

  Destination yields_to_;
  std::unordered_set<Symbol> imported_;
};

}  // namespace

}  // namespace agentscan::parse::java

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_java(ir::Module module) {
  const std::string_view text = *module.text;
  return lower<java::Lowering>(std::move(module), text, java::grammar());
}
