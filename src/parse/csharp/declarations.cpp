#include "grammar.hpp"
#include "languages.hpp"
#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::csharp {

/// The namespaces that projects import unless they opt out.
void Lowering::begin_module() {
  for (const std::string_view name : {"System", "System.Collections.Generic", "System.IO", "System.Linq",
                                      "System.Net.Http", "System.Threading.Tasks"})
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
      const NodeId callee = node.has(Is::This) ? build_.member(span, receiver(span), Symbol("(constructor)"))
                                               : constant(Kind::Super, span);
      build_.push(call(span, callee, node.find(Is::Arguments)));
      break;
    }
    default: return false;
  }
  return true;
}

bool Lowering::own_member(Node node, ir::ClassId owner) {
  if (!node.is(Is::Property)) return false;
  const bool is_static = has_modifier(node, "static");
  const Node value = node[Field::Value];
  const bool is_computed = source(value).starts_with("=>");
  const Node getter = is_computed ? value : node[Field::Accessors].find(Is::Accessor)[Field::Body];
  const ScopedValue expected(expected_type_, node[Field::Type]);
  if (!getter) {
    add_field(owner, node[Field::Name], type(node[Field::Type]), value, is_static);
    return true;
  }
  const ir::FunctionId id = function(node, {.name = node[Field::Name],
                                            .result = node[Field::Type],
                                            .body = getter,
                                            .role = ir::Role::Getter,
                                            .owner = owner,
                                            .receiver = is_static ? Symbol() : receiver_name_});
  build_.type(owner).methods.push_back(id);
  return true;
}

/// `[NameAttribute]` is `[Name]`.
NodeId Lowering::attribute(Node node) {
  constexpr std::string_view kSuffix = "Attribute";
  const NodeId made = braces::Lowering::attribute(node);
  ir::Node& callee = build_[build_.child(made, 0)];
  const std::string_view written = callee.text.view();
  if (written.ends_with(kSuffix)) callee.text = Symbol(written.substr(0, written.size() - kSuffix.size()));
  return made;
}

}  // namespace agentscan::parse::csharp

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_csharp(ir::Module module) {
  const std::string_view text = *module.text;
  return lower<csharp::Lowering>(std::move(module), text, csharp::grammar());
}
