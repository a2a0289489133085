#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::braces {

bool Lowering::has_modifier(Node declaration, std::string_view word) const {
  const auto is_word = [&](Node child) { return child.is(Is::Modifier) && source(child) == word; };
  return declaration.find_if(is_word) || declaration.find(Is::Modifiers).find_if(is_word);
}

NodeId Lowering::attribute(Node node) {
  return call(node.span(), expression(either(node[Field::Name], first(node))), node.find(Is::Arguments));
}

std::vector<NodeId> Lowering::attributes_of(Node declaration) {
  std::vector<NodeId> found;
  std::vector<Node> holders{declaration};
  for (std::size_t at = 0; at < holders.size(); ++at) {
    for (const Node child : holders[at].children()) {
      if (child.is(Is::Attributes) || child.is(Is::Modifiers)) holders.push_back(child);
      if (child.is(Is::Attribute)) found.push_back(attribute(child));
    }
  }
  return found;
}

NodeId Lowering::class_value(Node node, Node body, NodeId base) {
  const Node written = base == kNone ? node[Field::Name] : Node();
  ir::Class declaration{.name = symbol(written),
                        .name_span = written ? written.span() : node.span(),
                        .annotations = attributes_of(node),
                        .doc = comment_before(node.span().begin),
                        .outer = class_,
                        .is_partial = has_modifier(node, "partial")};
  if (node.is(Is::Interface)) declaration.kind = ir::ClassKind::Interface;
  if (node.is(Is::Enum)) declaration.kind = ir::ClassKind::Enum;
  if (base != kNone) declaration.bases.push_back(base);
  std::vector<Node> lists{node};
  for (std::size_t at = 0; at < lists.size(); ++at) {
    for (const Node child : lists[at].children()) {
      if (child.is(Is::Bases)) {
        lists.push_back(child);
      } else if (const NodeId named_base = at > 0 ? type(child) : kNone; named_base != kNone) {
        declaration.bases.push_back(named_base);
      }
    }
  }
  const ir::ClassId id = build_.add_class(std::move(declaration));
  const ScopedValue inside(class_, id);
  const ScopedValue values(instance_values_, {});
  add_members(body, id);
  add_initializer(node, id);
  return build_.node_with_ref(Kind::Class, node.span(), id);
}

void Lowering::add_members(Node body, ir::ClassId owner) {
  const Builder::Level level(build_);
  if (level.too_deep()) return;
  for (const Node member : body.items()) {
    if (!own_member(member, owner)) add_member(member, owner);
  }
}

void Lowering::add_member(Node node, ir::ClassId owner) {
  const bool is_static = has_modifier(node, "static") || has_modifier(node, "const");
  switch (node.kind()) {
    case Is::Method:
    case Is::Constructor: {
      const bool constructs =
          (node.is(Is::Constructor) && !is_static) || source(node[Field::Name]) == "__construct";
      const ir::Role role = is_static ? ir::Role::Static : ir::Role::Plain;
      const Node delegation = node.find(Is::Delegation);
      Signature signature{
          .name = node[Field::Name],
          .parameters = node[Field::Parameters],
          .result = either(node[Field::Returns], either(node[Field::ReturnType], node[Field::Type])),
          .body = node[Field::Body],
          .role = constructs ? ir::Role::Constructor : role,
          .owner = owner,
          .receiver = is_static ? Symbol() : receiver_name_,
          .annotations = attributes_of(node)};
      if (delegation) signature.prologue = [&](ir::FunctionId) { statement(delegation); };
      const ir::FunctionId id = function(node, std::move(signature));
      if (node.is(Is::Constructor)) build_.function(id).name = kConstructor;
      build_.type(owner).methods.push_back(id);
      break;
    }
    case Is::Fields: {
      const Node variables = either(node.find(Is::Variables), node);
      const ScopedValue expected(expected_type_, variables[Field::Type]);
      for (const Node declarator : variables.children()) {
        if (!declarator.is(Is::Declarator)) continue;
        add_field(owner, first(declarator), type(variables[Field::Type]),
                  last(declarator) == first(declarator) ? Node() : last(declarator),
                  is_static || build_.type(owner).kind == ir::ClassKind::Interface);
      }
      break;
    }
    case Is::EnumConstant: {
      const Node constant_name = node[Field::Name];
      const NodeId value = node[Field::Value].is(Is::String)
                               ? expression(node[Field::Value])
                               : build_.text(constant_name.span(), symbol(constant_name));
      build_.type(owner).fields.push_back(
          {.name = symbol(constant_name), .name_span = constant_name.span(), .value = value});
      break;
    }
    case Is::Class:
    case Is::Interface:
    case Is::Enum: {
      const NodeId nested = class_value(node, node[Field::Body]);
      alias(symbol(node[Field::Name]), nested);
      build_.type(owner).fields.push_back(
          {.name = symbol(node[Field::Name]), .name_span = node[Field::Name].span(), .value = nested});
      break;
    }
    case Is::Block:
      build_.type(owner).fields.push_back({.name_span = node.span(), .value = block(node)});
      break;
    case Is::Statements: add_members(node, owner); break;
    default: break;
  }
}

void Lowering::add_field(ir::ClassId owner, Node name, NodeId declared_type, Node value, bool is_static) {
  const std::string_view written = source(name);
  const NodeId shared = value && is_static ? expression(value) : kNone;
  build_.type(owner).fields.push_back({.name = Symbol(written.substr(written.starts_with('$') ? 1 : 0)),
                                       .name_span = name.span(),
                                       .type = declared_type,
                                       .value = shared});
  if (value && !is_static)
    instance_values_.push_back({.name = name, .value = value, .declared_type = expected_type_});
}

void Lowering::promote(const ir::Parameter& parameter, ir::ClassId owner, Span span) {
  build_.type(owner).fields.push_back({.name = parameter.name, .name_span = span, .type = parameter.type});
  build_.push(assignment(build_.member(span, receiver(span), parameter.name), parameter.target));
}

/// With a primary constructor the fields' values may use its parameters, so the two are one function.
void Lowering::add_initializer(Node node, ir::ClassId owner) {
  const Node primary = node.find(Is::Parameters);
  if (!primary && instance_values_.empty()) return;
  const std::vector<InstanceValue> values = instance_values_;
  const auto set_fields = [&](ir::FunctionId id) {
    for (const ir::Parameter& parameter : std::vector(build_.function(id).parameters))
      promote(parameter, owner, build_[parameter.target].span);
    for (const InstanceValue& field : values) {
      const ScopedValue expected(expected_type_, field.declared_type);
      const std::string_view written = source(field.name);
      const Span span = field.name.span();
      const NodeId value = expression(field.value);
      build_.push(assignment(
          build_.member(span, receiver(span), Symbol(written.substr(written.starts_with('$') ? 1 : 0))),
          value));
    }
  };
  const ir::FunctionId id = function(node, {.parameters = primary,
                                            .role = primary ? ir::Role::Constructor : ir::Role::Plain,
                                            .owner = owner,
                                            .receiver = receiver_name_,
                                            .prologue = set_fields});
  if (primary) {
    build_.function(id).name = kConstructor;
    build_.type(owner).methods.push_back(id);
  } else {
    build_.type(owner).initializer = id;
  }
}

}  // namespace agentscan::parse::braces
