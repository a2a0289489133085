#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::php {

/// Like an interface, an abstract class has no instances of its own, so it is never a tool.
void Lowering::add_class(Node node) {
  const NodeId made = class_value(node, node[Field::Body]);
  if (has_modifier(node, "abstract")) build_.type(build_[made].ref).kind = ir::ClassKind::Interface;
  declare(node[Field::Name], made);
}

bool Lowering::own_member(Node node, ir::ClassId owner) {
  if (node.is(Is::Method)) {
    add_method(node, owner);
    return true;
  }
  if (!node.is(Is::Constant) && !node.is(Is::Impl)) return false;
  for (const Node part : node.children()) {
    if (part.is(Is::Declarator)) add_field(owner, first(part), kNone, last(part), true);
    // A trait is one more base.
    if (node.is(Is::Impl) && (part.is(Is::Identifier) || part.is(Is::Path))) {
      const NodeId used = expression(part);
      build_.type(owner).bases.push_back(used);
    }
  }
  return true;
}

/// A static method has a receiver too: the class that it was called on.
void Lowering::add_method(Node node, ir::ClassId owner) {
  ir::Role role = has_modifier(node, "static") ? ir::Role::Static : ir::Role::Plain;
  if (source(node[Field::Name]) == "__construct") role = ir::Role::Constructor;
  const auto lower_body = [&](ir::FunctionId id) {
    const ScopedValue inside(in_method_, true);
    build_.function(id).is_abstract = !node[Field::Body];
    for (const Node inner : node[Field::Body].items()) statement(inner);
  };
  const ir::FunctionId id = function(node, {.name = node[Field::Name],
                                            .parameters = node[Field::Parameters],
                                            .result = node[Field::ReturnType],
                                            .role = role,
                                            .owner = owner,
                                            .receiver = receiver_name_,
                                            .annotations = attributes_of(node),
                                            .prologue = lower_body});
  build_.type(owner).methods.push_back(id);
}

void Lowering::add_parameter(Node node, ir::FunctionId function) {
  const Node bound = node[Field::Name].is(Is::Wrapper) ? last(node[Field::Name]) : node[Field::Name];
  if (source(bound).empty()) return;
  const bool is_rest = node.is(Is::RestParameter);
  if (is_rest || source(node[Field::Type]) == "array") arrays_.emplace(function, source(bound));
  const ir::Parameter parameter{.name = Symbol(source(bound).substr(1)),
                                .kind = is_rest ? ir::ParameterKind::Rest : ir::ParameterKind::Plain,
                                .target = target(bound),
                                .type = is_rest ? kNone : parameter_type(node),
                                .fallback = optional_expression(node[Field::DefaultValue])};
  build_.function(function).parameters.push_back(parameter);
  if (node.is(Is::Property) && class_ != kNone) promote(parameter, class_, bound.span());
}

/// An attribute that lists the values or gives a pattern narrows the type, as Python's `Annotated` does.
NodeId Lowering::parameter_type(Node node) {
  const NodeId declared = type(node[Field::Type]);
  const Span span = node.span();
  for (const Node group : node.find(Is::Attributes).children()) {
    for (const Node written : group.children()) {
      for (const Node option : written.find(Is::Arguments).children()) {
        if (source(option[Field::Name]) == "enum") return build_.undeclared(span, Symbol("enum"));
        if (source(option[Field::Name]) != "pattern" || declared == kNone) continue;
        return build_.node(Kind::Index, span,
                           {build_.undeclared(span, Symbol("Annotated")),
                            build_.node(Kind::List, span, {declared, attribute(written)})});
      }
    }
  }
  return declared;
}

}  // namespace agentscan::parse::php
