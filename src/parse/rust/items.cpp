#include "agentscan/base/text.hpp"
#include "grammar.hpp"
#include "languages.hpp"
#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::rust {

bool Lowering::add_item(Node node) {
  if (node.is(Is::Attribute)) {
    attributes_.push_back(node);
    return true;
  }
  const bool is_test =
      std::ranges::any_of(attributes_, [&](Node one) { return source(one) == "#[cfg(test)]"; });
  if (node.is(Is::Function) && !is_test) {
    declare(node[Field::Name], function_value(node, signature_of(node)));
    return true;
  }
  attributes_.clear();
  if (is_test) return true;
  switch (node.kind()) {
    case Is::Import: add_use(node[Field::Argument], ""); break;
    case Is::Package:
      // A module written in place shares the file's names.
      if (node[Field::Body]) declare(node[Field::Name], import(node.span(), "self"));
      if (!node[Field::Body])
        alias(symbol(node[Field::Name]), import(node.span(), source(node[Field::Name])));
      statement(node[Field::Body]);
      break;
    case Is::Constant: declare(node[Field::Name], expression(node[Field::Value])); break;
    case Is::TypeSpec:
      if (const NodeId meaning = type(node[Field::Type]); meaning != kNone)
        declare(node[Field::Name], meaning);
      break;
    case Is::Struct:
    case Is::Enum:
    case Is::Interface:
    case Is::Impl: add_type(node); break;
    default: return false;
  }
  return true;
}

void Lowering::add_use(Node node, const std::string& prefix) {
  const Builder::Level level(build_);
  if (level.too_deep() || !node) return;
  const auto below = [&](Node path) {
    if (!path || (source(path) == "self" && !prefix.empty())) return prefix;
    return prefix.empty() ? dotted(path) : prefix + '.' + dotted(path);
  };
  if (node.is(Is::ImportGroup)) {
    for (const Node inner : node.children()) add_use(inner, prefix);
  } else if (node.is(Is::Clause)) {
    add_use(last(node), below(node[Field::Path]));
  } else if (node.is(Is::Wildcard)) {
    import(node.span(), below(first(node)), true);
  } else {
    const std::string full = below(node.is(Is::ImportAlias) ? first(node) : node);
    const Symbol bound =
        node.is(Is::ImportAlias) ? symbol(last(node)) : build_.keep(full.substr(full.rfind('.') + 1));
    alias(bound, import(node.span(), full));
    if (binder_.function() == 0)
      build_.module().exports.push_back({.name = bound, .value = binder_.use(node.span(), bound)});
  }
}

NodeId Lowering::attribute(Node node) {
  const Node inner = first(node);
  return call(node.span(), expression(first(inner)), {},
              [&] { push_token_items(inner[Field::Arguments], true); });
}

braces::Lowering::Signature Lowering::signature_of(Node node) {
  Signature signature{.name = node[Field::Name],
                      .parameters = node[Field::Parameters],
                      .result = node[Field::ReturnType],
                      .body = node[Field::Body]};
  for (const Node one : std::exchange(attributes_, {})) signature.annotations.push_back(attribute(one));
  return signature;
}

void Lowering::add_parameter(Node node, ir::FunctionId function) {
  const Node pattern = node.is(Is::Parameter) ? node[Field::Pattern] : node;
  if (node.is(Is::This) || node.is(Is::Attribute) || source(pattern) == "self") return;
  const NodeId declared = type(node.is(Is::Parameter) ? node[Field::Type] : Node());
  const ir::Parameter parameter{.name = pattern.is(Is::Identifier) ? symbol(pattern) : Symbol(),
                                .target = bindings(pattern),
                                .type = declared};
  build_.function(function).parameters.push_back(parameter);
}

void Lowering::add_impl_items(Node body, ir::ClassId owner) {
  for (const Node item : body.items()) {
    if (item.is(Is::Attribute)) {
      attributes_.push_back(item);
    } else if (item.is(Is::Function)) {
      Signature signature = signature_of(item);
      const Node own = first(signature.parameters);
      signature.owner = owner;
      signature.receiver =
          own.is(Is::This) || source(own[Field::Pattern]) == "self" ? receiver_name_ : Symbol();
      signature.role = signature.receiver.empty() ? ir::Role::Static : ir::Role::Plain;
      const ir::FunctionId method = function(item, std::move(signature));
      build_.type(owner).methods.push_back(method);
    } else if (item.is(Is::Constant) && item[Field::Value]) {
      add_field(owner, item[Field::Name], kNone, item[Field::Value], true);
    }
  }
  attributes_.clear();
}

void Lowering::add_type(Node node) {
  Node written = node.is(Is::Impl) ? node[Field::Type] : node[Field::Name];
  while (written.is(Is::Generic) || written.is(Is::Wrapper)) written = first(written);
  const Node short_name = written.is(Is::Path) ? last(written) : written;
  const Node body = node[Field::Body];
  ir::Class declaration{.name = symbol(short_name), .name_span = short_name.span()};
  const bool has_payloads = static_cast<bool>(
      body.find_if([](Node variant) { return variant.is(Is::EnumConstant) && variant[Field::Body]; }));
  if (node.is(Is::Enum) && !has_payloads) declaration.kind = ir::ClassKind::Enum;
  if (node.is(Is::Interface)) declaration.kind = ir::ClassKind::Interface;
  if (node.is(Is::Impl)) {
    declaration.kind = ir::ClassKind::Extension;
    declaration.bases = {expression(written)};
    if (node[Field::Trait]) declaration.bases.push_back(expression(node[Field::Trait]));
  }
  for (const Node member : node.is(Is::Struct) || node.is(Is::Enum) ? body.children() : Node().children()) {
    const Node field = member[Field::Name];
    if (member.is(Is::EnumConstant)) {
      const NodeId value = member[Field::Body] ? build_.undeclared(field.span(), Symbol("__variant"))
                                               : build_.text(field.span(), symbol(field));
      declaration.fields.push_back({.name = symbol(field), .name_span = field.span(), .value = value});
    } else if (member.is(Is::Fields)) {
      declaration.fields.push_back(
          {.name = symbol(field), .name_span = field.span(), .type = type(member[Field::Type])});
    } else if (!member.is(Is::Attribute)) {
      declaration.fields.push_back({.name = build_.keep(std::to_string(declaration.fields.size())),
                                    .name_span = member.span(),
                                    .type = type(member)});
    }
  }
  const ir::ClassId id = build_.add_class(std::move(declaration));
  const ScopedValue own(own_type_, short_name);
  if (node.is(Is::Impl) || node.is(Is::Interface)) add_impl_items(body, id);
  if (!node.is(Is::Impl)) declare(written, build_.node_with_ref(Kind::Class, node.span(), id));
}

}  // namespace agentscan::parse::rust

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_rust(ir::Module module) {
  const std::string text = rust::expose_macro_arguments(*module.text);
  return lower<rust::Lowering>(std::move(module), text, rust::grammar());
}
