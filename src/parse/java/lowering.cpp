#include "lowering.hpp"

#include "agentscan/base/words.hpp"
#include "grammar.hpp"
#include "languages.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::java {

std::optional<NodeId> Lowering::own_expression(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::MethodCall: return method_call(node);
    case Is::New: {
      const NodeId named_type = expression(node[Field::Type]);
      const Node body = node.find(Is::Statements);
      return build_.flagged(
          call(span, body ? class_value(node, body, named_type) : named_type, node[Field::Arguments]),
          ir::kNew);
    }
    case Is::Member: return bound_test(node);
    case Is::Attribute: return attribute(node);
    case Is::ArrayNew: return list_of(node[Field::Value]);
    case Is::IsPattern: return bind_as(kNone, node[Field::Left], node[Field::Right], node[Field::Name]);
    case Is::Switch: return value_of(span, [&](Destination destination) { push_cases(node, destination); });
    default: return std::nullopt;
  }
}

NodeId Lowering::method_call(Node node) {
  const Span span = node.span();
  const Node method = node[Field::Name];
  if (const std::optional<NodeId> checked = assertion(node)) return *checked;
  // In `Outer.this.run()`, the method is found as it is without a receiver.
  if (!node[Field::Object] ||
      (node[Field::Object].is(Is::Member) && last(node[Field::Object]).is(Is::This))) {
    // Methods and variables do not hide each other.
    const NodeId callee =
        imported_.contains(symbol(method)) ? name(method) : build_.undeclared(method.span(), symbol(method));
    return call(span, callee, node[Field::Arguments]);
  }
  if (const std::optional<NodeId> lowered = idiom(node)) return *lowered;
  return call(span, build_.member(span, expression(node[Field::Object]), symbol(method)),
              node[Field::Arguments]);
}

bool Lowering::own_member(Node node, ir::ClassId owner) {
  if (node.is(Is::Class)) components_[symbol(node[Field::Name])] = node[Field::Parameters];
  if (!node.is(Is::Constructor) || node[Field::Parameters]) return false;
  const Node components = components_[build_.type(owner).name];
  if (!components) return true;
  // Only one is valid, and each would lower the components again.
  components_.erase(build_.type(owner).name);
  const auto check_and_store = [&](ir::FunctionId id) {
    statement(node[Field::Body]);
    for (const ir::Parameter& parameter : std::vector(build_.function(id).parameters))
      build_.push(
          assignment(build_.member(node.span(), receiver(node.span()), parameter.name), parameter.target));
  };
  const ir::FunctionId id = function(node, {.parameters = components,
                                            .role = ir::Role::Constructor,
                                            .owner = owner,
                                            .receiver = receiver_name_,
                                            .prologue = check_and_store});
  build_.function(id).name = kConstructor;
  build_.type(owner).methods.push_back(id);
  checked_records_.push_back(owner);
  return true;
}

void Lowering::end_module() {
  // The implied constructor was added last.
  for (const ir::ClassId record : checked_records_) {
    ir::Function& implied = build_.function(build_.type(record).methods.back());
    implied.name = Symbol("(unused)");
    implied.role = ir::Role::Plain;
  }
  for (const ir::ClassId owner : delegating_classes_) {
    for (const ir::FunctionId method : build_.type(owner).methods) {
      if (build_.function(method).role == ir::Role::Constructor)
        build_.function(method).name = own_constructor(owner);
    }
  }
}

Symbol Lowering::own_constructor(ir::ClassId owner) {
  constexpr std::size_t kLongestName = 200;
  delegating_classes_.insert(owner);
  return build_.keep("new " + std::string(build_.type(owner).name.view().substr(0, kLongestName)));
}

void Lowering::add_parameter(Node node, ir::FunctionId function) {
  const bool is_rest = node.is(Is::RestParameter);
  note_variable(is_rest ? first(node.find(Is::Declarator)) : either(node[Field::Name], node),
                is_rest || node[Field::Type].is(Is::ArrayType), {});
  braces::Lowering::add_parameter(node, function);
}

void Lowering::push_locals(Node node) {
  const Node declared = node[Field::Type];
  const bool is_number = is_one_of(source(declared), "int long double float Integer Long Double");
  for (const Node declarator : node.children()) {
    if (!declarator.is(Is::Declarator)) continue;
    const Node written = declarator[Field::Value];
    NodeId value = optional_expression(written);
    // Whatever an unknown method does with its input, a number holds none of it. A position says if a search
    // failed.
    if (is_number && written.is(Is::MethodCall) && !source(written[Field::Name]).ends_with("ndexOf"))
      value = build_.unary(Operator::Arithmetic, written.span(), value);
    note_variable(first(declarator), declared.is(Is::ArrayType) || is_array(written), written);
    const NodeId variable = local(first(declarator), type(declared));
    if (value != kNone) build_.push(assignment(variable, value));
  }
}

NodeId Lowering::bind_as(NodeId subject, Node tested, Node of_type, Node bound) {
  const Span span = of_type.span();
  const NodeId value = converted(span, subject == kNone ? expression(tested) : subject, of_type);
  return build_.node(Kind::Sequence, span, {assignment(local(bound), value), build_.unknown(span)});
}

bool Lowering::own_statement(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Package: build_.module().package = build_.keep(dotted(last(node))); break;
    case Is::Import: {
      const Node path =
          node.find_if([](Node child) { return child.is(Is::Member) || child.is(Is::Identifier); });
      const NodeId imported = import(span, dotted(path), node.has(Is::Wildcard));
      if (!node.has(Is::Wildcard)) alias(*imported_.insert(symbol(either(last(path), path))).first, imported);
      break;
    }
    case Is::Class: components_[symbol(node[Field::Name])] = node[Field::Parameters]; return false;
    case Is::Variables: push_locals(node); break;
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
      const NodeId callee = first(node).is(Is::This) && class_ != kNone
                                ? build_.member(span, receiver(span), own_constructor(class_))
                                : constant(Kind::Super, span);
      build_.push(call(span, callee, node[Field::Arguments]));
      break;
    }
    default: return false;
  }
  return true;
}

NodeId Lowering::condition_of(Node label, NodeId subject) {
  if (!first(label)) return kNone;
  const auto mark = build_.mark();
  for (const Node choice : label.children()) {
    if (choice.is(Is::Guard)) continue;
    const Node pattern = last(choice);
    // A constant of an enum is written bare, and stands for its name.
    const bool is_bare = choice.is(Is::Identifier);
    if (is_bare)
      build_.push(
          build_.binary(Operator::Equal, choice.span(), subject, build_.text(choice.span(), symbol(choice))));
    build_.push(pattern.is(Is::TypePattern)
                    ? bind_as(subject, {}, first(pattern), last(pattern))
                    : build_.binary(Operator::Equal, choice.span(), subject, expression(choice)));
  }
  return build_.collect_chain(mark, Operator::Or);
}

void Lowering::push_cases(Node node, Destination destination) {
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

}  // namespace agentscan::parse::java

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_java(ir::Module module) {
  const std::string_view text = *module.text;
  return lower<java::Lowering>(std::move(module), text, java::grammar());
}
