#include "agentscan/base/text.hpp"
#include "grammar.hpp"
#include "languages.hpp"
#include "lower/scoped_value.hpp"
#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

bool Lowering::add_item(Node node) {
  if (node.is(Is::Attribute)) {
    attributes_.push_back(node);
    return true;
  }
  const bool is_test = std::ranges::any_of(attributes_, [&](Node one) {
    const std::string_view text = source(one);
    return text == "#[cfg(test)]" || text == "#[test]" || text.starts_with("#[tokio::test") ||
           text.starts_with("#[cfg(all(test");
  });
  if (node.is(Is::Function) && !is_test) {
    const bool is_conditional = std::ranges::any_of(attributes_, [&](Node one) { return is_condition(one); });
    const NodeId function = build_.node_with_ref(Kind::Function, node.span(), add_function(node, kNone));
    declare(node[Field::Name], function);
    if (is_conditional && node[Field::Name]) add_twin(node[Field::Name], function);
    return true;
  }
  const std::vector<Node> attributes = std::exchange(attributes_, {});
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
    case Is::Impl: add_type(node, attributes); break;
    default: return false;
  }
  return true;
}

bool Lowering::is_condition(Node node) const {
  return node.is(Is::Attribute) && source(node).starts_with("#[cfg(");
}

void Lowering::add_twin(Node name, NodeId function) {
  const ir::VariableId variable = binder_.declare(symbol(name), Binder::Reach::Block);
  const NodeId earlier = variable == kNone ? kNone : build_.module().variables[variable].alias;
  if (earlier == kNone || earlier == function) return;
  if (++twins_[variable] >= kMostTwins) {
    build_.push(build_.give_up(name.span()));
    return;
  }
  const NodeId either =
      build_.node(Kind::Conditional, name.span(), {build_.unknown(name.span()), earlier, function});
  build_.module().variables[variable].alias = either;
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

NodeId Lowering::type(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) return kNone;
  const bool is_own = node.is(Is::Path) && source(node[Field::Path]) == "Self";
  const auto associated = is_own ? associated_.find(source(last(node))) : associated_.end();
  if (associated != associated_.end()) return braces::Lowering::type(associated->second);
  const std::string_view generic = node.is(Is::Generic) ? source(first(node)) : "";
  // Most projects have their own alias of `Result`.
  const bool stands_for_argument =
      generic.ends_with("Result") || generic.ends_with("Guard") || is_one_of(generic, "AsRef Into Cow");
  return stands_for_argument ? type(first(last(node))) : braces::Lowering::type(node);
}

ir::FunctionId Lowering::add_function(Node node, ir::ClassId owner) {
  const std::vector<Node> attributes = std::exchange(attributes_, {});
  Signature signature{.name = node[Field::Name],
                      .parameters = node[Field::Parameters],
                      .result = node[Field::ReturnType],
                      .body = node[Field::Body],
                      .owner = owner};
  for (const Node one : attributes) {
    if (!is_one_of(source(first(first(one))), "allow cfg inline must_use doc"))
      signature.annotations.push_back(attribute(one));
  }
  if (owner != kNone) {
    const Node own = first(signature.parameters);
    signature.receiver =
        own.is(Is::This) || source(own[Field::Pattern]) == "self" ? receiver_name_ : Symbol();
    signature.role = signature.receiver.empty() ? ir::Role::Static : ir::Role::Plain;
  }
  const ir::FunctionId id = function(node, std::move(signature));
  if (build_.function(id).doc.empty() && !attributes.empty())
    build_.function(id).doc = comment_before(attributes.front().span().begin);
  return id;
}

void Lowering::add_parameter(Node node, ir::FunctionId function) {
  const Node pattern = node.is(Is::Parameter) ? node[Field::Pattern] : node;
  is_aggregate_ |= node.is(Is::Attribute) && source(node).ends_with("(aggr)]");
  if (node.is(Is::This) || node.is(Is::Attribute) || source(pattern) == "self") return;
  const NodeId declared = type(node.is(Is::Parameter) ? node[Field::Type] : Node());
  ir::Parameter parameter{.name = pattern.is(Is::Identifier) ? symbol(pattern) : Symbol(),
                          .target = bindings(pattern),
                          .type = declared};
  // `#[tool(aggr)] x: T` is the old spelling of `Parameters(x): Parameters<T>`.
  if (std::exchange(is_aggregate_, false) && declared != kNone) {
    const Span span = pattern.span();
    const NodeId entry = build_.node(Kind::Entry, span, {build_.text(span, Symbol("0")), parameter.target});
    parameter = {
        .target = build_.node(Kind::Map, span, {entry}),
        .type = build_.node(Kind::Index, span, {build_.undeclared(span, Symbol("Parameters")), declared})};
  }
  build_.function(function).parameters.push_back(parameter);
}

void Lowering::add_impl_items(Node body, ir::ClassId owner) {
  const ScopedValue associated(associated_, {});
  for (const Node item : body.items()) {
    if (item.is(Is::Attribute)) {
      attributes_.push_back(item);
      continue;
    }
    if (item.is(Is::Function)) {
      const ir::FunctionId method = add_function(item, owner);
      build_.type(owner).methods.push_back(method);
    } else if (item.is(Is::Constant) && item[Field::Value]) {
      add_field(owner, item[Field::Name], kNone, item[Field::Value], true);
    } else if (item.is(Is::TypeSpec)) {
      associated_.emplace(source(item[Field::Name]), item[Field::Type]);
      if (item[Field::Type].is(Is::Identifier) || item[Field::Type].is(Is::Path))
        add_field(owner, item[Field::Name], kNone, item[Field::Type], true);
    }
    attributes_.clear();
  }
  attributes_.clear();
}

void Lowering::add_fields(ir::Class& declaration, Node body, std::string_view style) {
  std::vector<Node> attributes;
  for (const Node member : body.children()) {
    const Node field = member[Field::Name];
    if (member.is(Is::Attribute)) {
      attributes.push_back(member);
      continue;
    }
    if (member.is(Is::EnumConstant)) {
      const NodeId value = member[Field::Body] ? build_.undeclared(field.span(), Symbol("__variant"))
                                               : build_.text(field.span(), symbol(field));
      declaration.fields.push_back({.name = symbol(field), .name_span = field.span(), .value = value});
    } else if (member.is(Is::Fields)) {
      declaration.fields.push_back({.name = symbol(field),
                                    .name_span = field.span(),
                                    .type = type(member[Field::Type]),
                                    .wire_name = wire_name(field, attributes, style)});
    } else {
      declaration.fields.push_back({.name = build_.keep(std::to_string(declaration.fields.size())),
                                    .name_span = member.span(),
                                    .type = type(member)});
    }
    attributes.clear();
  }
}

void Lowering::add_type(Node node, std::span<const Node> attributes) {
  Node written = node.is(Is::Impl) ? node[Field::Type] : node[Field::Name];
  while (written.is(Is::Generic) || written.is(Is::Wrapper)) written = first(written);
  const Node short_name = written.is(Is::Path) ? last(written) : written;
  const Node body = node[Field::Body];
  ir::Class declaration{.name = symbol(short_name),
                        .name_span = short_name.span(),
                        .doc = comment_before((attributes.empty() ? node : attributes.front()).span().begin)};
  const bool has_payloads = static_cast<bool>(
      body.find_if([](Node variant) { return variant.is(Is::EnumConstant) && variant[Field::Body]; }));
  if (node.is(Is::Enum) && !has_payloads) declaration.kind = ir::ClassKind::Enum;
  if (node.is(Is::Interface)) declaration.kind = ir::ClassKind::Interface;
  if (node.is(Is::Impl)) {
    declaration.kind = ir::ClassKind::Extension;
    declaration.bases = {expression(written)};
    if (node[Field::Trait]) declaration.bases.push_back(expression(node[Field::Trait]));
  }
  if (node.is(Is::Struct) || node.is(Is::Enum))
    add_fields(declaration, body, serde_option(attributes, "rename_all"));
  // Nearly every struct has attributes, and one that declares a tool describes it.
  for (const Node one : attributes) {
    if (node.is(Is::Struct) && contains(source(one), "description"))
      declaration.annotations.push_back(attribute(one));
  }
  const ir::ClassId id = build_.add_class(std::move(declaration));
  const ScopedValue own(own_type_, short_name);
  if (node.is(Is::Impl) || node.is(Is::Interface)) add_impl_items(body, id);
  if (!node.is(Is::Impl)) declare(written, build_.node_with_ref(Kind::Class, node.span(), id));
}

}  // namespace agentscan::parse::rust

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_rust(ir::Module module) {
  const std::string text = rust::mend_for_parser(*module.text);
  return lower<rust::Lowering>(std::move(module), text, rust::grammar());
}
