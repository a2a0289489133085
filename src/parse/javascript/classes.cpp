#include <utility>

#include "javascript/lowering.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::javascript {
namespace {

using ir::Kind;

/// Whether code in it runs with the class as `this`.
bool has_static_code(Node members) {
  return members.find_if([](Node each) {
    return each.is(Is::StaticBlock) || (each.is(Is::FieldDefinition) && each.has(Is::Static));
  }) != Node();
}

}  // namespace

/// The class gets a variable only if its own code may refer to it.
NodeId Lowering::class_expression(Node node) {
  const Binder::Scope scope(names_);
  const Node word = node[Field::Name];
  const Symbol own_name = build_.symbol(word.span());
  const auto declare = [&] {
    return word ? names_.declare(own_name, Reach::Block) : names_.hidden(names_.function());
  };
  const std::size_t earlier_uses = names_.use_count();

  ClassBody members;
  if (has_static_code(node[Field::Body])) members.variable = declare();
  const NodeId value = class_value(node, node, members);
  if (members.variable == kNone) {
    const bool is_used = word && names_.used_since(earlier_uses, own_name);
    if (!is_used && members.static_statements.empty()) return value;
    members.variable = declare();
  }

  const NodeId holder = names_.name_of(members.variable, build_.type(members.id).name_span);
  const NodeId made = build_.node(Kind::Assign, node.span(), {holder, value});
  if (members.static_statements.empty()) return made;
  const auto mark = build_.mark();
  build_.push(made);
  for (const NodeId each : members.static_statements) build_.push(each);
  build_.push(holder);
  return build_.collect(mark, Kind::Sequence, node.span());
}

/// `statement` is the `export` around it, which may hold its decorators.
NodeId Lowering::class_value(Node node, Node statement, ClassBody& body) {
  const Node word = node[Field::Name];
  body.id = build_.add_class(
      {.name = build_.symbol(word.span()), .name_span = word ? word.span() : first_token(node)});
  ir::Class& declared = build_.type(body.id);
  for (const Node holder : {statement == node ? Node() : statement, node}) {
    for (const Node each : holder.children()) {
      if (each.is(Is::Decorator)) declared.decorators.push_back(expression(each.child(0)));
    }
  }
  for (const Node clause : node.find(Is::Heritage).children()) heritage(clause, declared);
  for (const Node each : node[Field::Body].items()) class_member(each, body);

  if (declared.initializer != kNone) {
    const auto mark = build_.mark();
    for (const NodeId each : body.instance_values) build_.push(each);
    build_.function(declared.initializer).body = build_.collect(mark, Kind::Block, node[Field::Body].span());
  }
  return build_.node_with_ref(Kind::Class, node.span(), body.id);
}

void Lowering::heritage(Node clause, ir::Class& declared) {
  if (clause.is(Is::Implements)) {
    for (const Node each : clause.children()) declared.bases.push_back(type(each));
  } else if (clause.is(Is::Extends)) {
    const Node base = clause.child(0);
    const Span span{base.span().begin, clause.span().end};
    declared.bases.push_back(
        with_arguments(base ? span : clause.span(), expression(base), clause.find(Is::TypeArguments)));
  } else if (clause) {
    declared.bases.push_back(expression(clause));
  }
}

void Lowering::class_member(Node node, ClassBody& body) {
  switch (node.kind()) {
    case Is::Decorator: body.decorators.push_back(node); break;
    case Is::Method:
    case Is::AbstractMethod: method(node, body); break;
    case Is::MethodSignature: break;
    case Is::FieldDefinition: field(node, body); break;
    default: {
      if (node.size() == 1) break;
      // A static block, or what parsed inside an error. A function keeps its statements out of an expression.
      const ir::FunctionId id =
          build_.add_function({.name_span = first_token(node), .parent = names_.function()});
      const Binder::Scope scope(names_, id);
      const ScopedValue as_class(receiver_, {.type = body.variable});
      const auto mark = build_.mark();
      statement(node.is(Is::StaticBlock) ? node[Field::Body] : node);
      build_.function(id).body = build_.collect(mark, Kind::Block, node.span());
      body.static_statements.push_back(
          build_.node(Kind::Call, node.span(), {build_.node_with_ref(Kind::Function, node.span(), id)}));
    }
  }
}

void Lowering::method(Node node, ClassBody& body) {
  ir::Function header = method_header(node);
  header.owner = body.id;
  if (header.name == "constructor" && header.role == ir::Role::Plain) header.role = ir::Role::Constructor;
  header.is_abstract = header.role != ir::Role::Constructor && is_placeholder(node[Field::Body]);

  if (header.doc.empty() && !body.decorators.empty()) header.doc = doc_before(body.decorators[0]);
  for (const Node each : node.children()) {
    if (each.is(Is::Decorator)) body.decorators.push_back(each);
  }
  for (const Node each : std::exchange(body.decorators, {}))
    header.decorators.push_back(expression(each.child(0)));
  const ir::FunctionId id = function(node, std::move(header));
  build_.type(body.id).methods.push_back(id);
}

void Lowering::field(Node node, ClassBody& body) {
  const Node word = node[Field::Name] ? node[Field::Name] : node[Field::Property];
  const Node value = node[Field::Value];
  ir::Class& declared = build_.type(body.id);
  ir::Field made{.name = key_name(word), .name_span = word.span(), .type = optional_type(node[Field::Type])};

  if (value && node.has(Is::Static)) {
    const ScopedValue as_class(receiver_, {.type = body.variable});
    made.value = expression(value);
    build_.describe(made.value, made.name, doc_before(node));
  } else if (value) {
    if (declared.initializer == kNone) {
      declared.initializer = build_.add_function(
          {.name_span = declared.name_span, .parent = names_.function(), .owner = body.id});
    }
    const Binder::Scope scope(names_, declared.initializer);
    const ScopedValue as_instance(receiver_, {.function = declared.initializer});
    const NodeId instance = receiver(word.span());
    const NodeId place = made.name.empty() ? build_.node(Kind::Index, word.span(), {instance, key(word)})
                                           : build_.member(word.span(), instance, made.name);
    body.instance_values.push_back(assign(node.span(), place, expression(value), node));
  }
  declared.fields.push_back(made);
}

}  // namespace agentscan::parse::javascript
