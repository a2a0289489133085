#include "agentscan/base/text.hpp"
#include "grammar.hpp"
#include "languages.hpp"
#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::csharp {

/// The namespaces that projects import unless they opt out.
void Lowering::begin_module() {
  for (const std::string_view name : {"System", "System.Collections.Generic", "System.IO", "System.Linq",
                                      "System.Net.Http", "System.Threading", "System.Threading.Tasks"})
    import({}, name, true);
}

bool Lowering::own_statement(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Package:
      if (build_.module().package.empty()) build_.module().package = build_.keep(dotted(node[Field::Name]));
      statement(node[Field::Body]);
      break;
    case Is::Import: {
      const bool is_alias = node[Field::Name] && node[Field::Name] != last(node);
      const NodeId imported = import(span, dotted(last(node)), !is_alias);
      if (is_alias) alias(symbol(node[Field::Name]), imported);
      break;
    }
    case Is::ExpressionStatement: {
      // A bare `new()` here has the type of the member that it is assigned to, and never the function's.
      const Node left = last(node)[Field::Left];
      const auto member = member_types_.find(source(first(left).is(Is::This) ? last(left) : left));
      const ScopedValue expected(expected_type_, member == member_types_.end() ? Node() : member->second);
      statement(last(node));
      break;
    }
    case Is::Statements:
      if (binder_.function() == 0 || !source(node).starts_with('#')) return false;
      build_.push(conditional_code(node));
      break;
    case Is::Switch: push_sections(node); break;
    case Is::Yield:
      if (!first(node)) {
        build_.push(build_.node(Kind::Return, span, {kNone}));
        break;
      }
      build_.function(binder_.function()).is_generator = true;
      build_.push(build_.node(Kind::Yield, span, {expression(first(node))}));
      break;
    case Is::Delegation: {
      const NodeId callee = node.has(Is::This) ? build_.member(span, receiver(span), kConstructor)
                                               : constant(Kind::Super, span);
      build_.push(call(span, callee, node.find(Is::Arguments)));
      break;
    }
    default: return false;
  }
  return true;
}

NodeId Lowering::conditional_code(Node node) {
  const auto side = [&](Field field) {
    const auto mark = build_.mark();
    for (const Node part : node.items()) {
      if (part.field() == field) statement(part);
    }
    return build_.collect(mark, Kind::Block, node.span());
  };
  const NodeId then = side(Field::None);
  if (!node[Field::Condition]) return then;
  return build_.node(Kind::If, node.span(), {build_.unknown(node.span()), then, side(Field::Alternative)});
}

bool Lowering::own_member(Node node, ir::ClassId owner) {
  if (add_generated_regex(node, owner)) return true;
  const Node variables = node.find(Is::Variables);
  if (variables) member_types_[source(first(last(variables)))] = variables[Field::Type];
  if (node.is(Is::Property)) member_types_[source(node[Field::Name])] = node[Field::Type];
  if (node.is(Is::Property)) add_property(node, owner);
  return node.is(Is::Property);
}

void Lowering::add_property(Node node, ir::ClassId owner) {
  const bool is_static = has_modifier(node, "static");
  const Node value = node[Field::Value];
  const auto is_getter = [&](Node accessor) {
    const Node body = accessor[Field::Body];
    return body && trim(build_.source({accessor.span().begin, body.span().begin})).ends_with("get");
  };
  const Node getter =
      source(value).starts_with("=>") ? value : node[Field::Accessors].find_if(is_getter)[Field::Body];
  const ScopedValue expected(expected_type_, node[Field::Type]);
  if (!getter) {
    add_field(owner, node[Field::Name], type(node[Field::Type]), value, is_static);
    build_.type(owner).fields.back().wire_name = symbol(first(attribute_value(node, "JsonPropertyName")));
    return;
  }
  const ir::FunctionId id = function(node, {.name = node[Field::Name],
                                            .result = node[Field::Type],
                                            .body = getter,
                                            .role = ir::Role::Getter,
                                            .owner = owner,
                                            .receiver = is_static ? Symbol() : receiver_name_});
  build_.type(owner).methods.push_back(id);
}

/// The compiler writes the body of a member marked `[GeneratedRegex(pattern)]`.
bool Lowering::add_generated_regex(Node node, ir::ClassId owner) {
  const Node pattern = attribute_value(node, "GeneratedRegex");
  if (!pattern || (!node.is(Is::Method) && !node.is(Is::Property))) return false;
  const auto compile = [&](ir::FunctionId) {
    deliver(call_built_in(pattern.span(), "(regex)", {expression(pattern)}), {.is = Destination::Is::Result});
  };
  const ir::FunctionId id = function(node, {.name = node[Field::Name],
                                            .role = node.is(Is::Method) ? ir::Role::Static : ir::Role::Getter,
                                            .owner = owner,
                                            .prologue = compile});
  build_.type(owner).methods.push_back(id);
  return true;
}

Node Lowering::attribute_value(Node declaration, std::string_view name) const {
  for (const Node list : declaration.children()) {
    if (!list.is(Is::Attributes)) continue;
    const Node found = list.find_if([&](Node one) { return source(one[Field::Name]) == name; });
    if (found) return last(first(found.find(Is::Arguments)));
  }
  return {};
}

/// The grammar puts the type and name of a `params` parameter straight into the list.
void Lowering::add_parameter(Node node, ir::FunctionId function) {
  if (node.field() == Field::Type) return;
  braces::Lowering::add_parameter(node, function);
  if (node.is(Is::Identifier) && node.field() == Field::Name) {
    ir::Parameter& rest = build_.function(function).parameters.back();
    rest.kind = ir::ParameterKind::Rest;
    // The caller may pass an array in place of the items.
    build_.push(assignment(name(node), call_built_in(node.span(), "(flatten)", {name(node)})));
  }
  if (!has_modifier(node, "out")) return;
  if (std::exchange(outputs_owner_, function) != function) outputs_ = {};
  outputs_.insert(source(node[Field::Name]));
}

/// `[Name]` is the class `NameAttribute`, and not another that is called `Name`.
NodeId Lowering::attribute(Node node) {
  constexpr std::string_view kSuffix = "Attribute";
  const NodeId made = braces::Lowering::attribute(node);
  const NodeId callee = build_.child(made, 0);
  if (const Symbol name = build_.text_of(callee); !name.view().ends_with(kSuffix))
    build_.set_text(callee, build_.keep(name.str().append(kSuffix)));
  return made;
}

}  // namespace agentscan::parse::csharp

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_csharp(ir::Module module) {
  const std::string_view text = *module.text;
  return lower<csharp::Lowering>(std::move(module), text, csharp::grammar(), csharp::mend);
}
