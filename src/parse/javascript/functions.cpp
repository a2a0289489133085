#include <algorithm>
#include <string>
#include <utility>

#include "agentscan/base/text.hpp"
#include "javascript/lowering.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::javascript {

using ir::Kind;
using ir::Role;

NodeId Lowering::function_expression(Node node) {
  const Node word = node[Field::Name];
  if (!word) return function_value(node, {.name_span = first_token(node)});

  // Its name is visible only inside it, and needs a variable only if it is used there.
  const Binder::Scope scope(names_);
  const Symbol own_name = build_.symbol(word.span());
  const std::size_t earlier_uses = names_.use_count();
  const NodeId value = function_value(node, {.name = own_name, .name_span = word.span()});
  if (!names_.used_since(earlier_uses, own_name)) return value;
  return assign(node.span(), names_.target(word.span(), Reach::Block), value);
}

NodeId Lowering::function_value(Node node, ir::Function header) {
  return build_.node_with_ref(Kind::Function, node.span(), function(node, std::move(header)));
}

ir::FunctionId Lowering::function(Node node, ir::Function header) {
  header.parent = names_.function();
  header.is_generator = node.has(Is::Star);
  const std::string_view written = build_.source(node.span());
  const std::string_view head = written.substr(0, written.find_first_of("(="));
  header.is_async =
      head == "async" || head.starts_with("async ") || head.find(" async ") != std::string_view::npos;
  const ir::FunctionId id = build_.add_function(std::move(header));
  ir::Function& made = build_.function(id);
  const Binder::Scope scope(names_, id);
  const ScopedValue own_receiver(receiver_, node.is(Is::Arrow) ? receiver_ : Receiver{.function = id});

  const Node list = node[Field::Parameters];
  if (const Node only = node[Field::Parameter]) parameter(only, made);
  for (const Node each : list.children()) parameter(each, made);
  made.return_type = optional_type(node[Field::ReturnType]);

  const Node code = node[Field::Body];
  const auto mark = build_.mark();
  if (made.role == Role::Constructor) parameter_properties(list, made);
  if (code.is(Is::Block)) {
    statements(code);
  } else if (code) {
    build_.push(build_.node(Kind::Return, code.span(), {expression(code)}));
  }
  made.body = build_.collect(mark, Kind::Block, (code ? code : node).span());
  return id;
}

ir::Function Lowering::method_header(Node node) {
  ir::Function header{
      .name = key_name(node[Field::Name]), .name_span = node[Field::Name].span(), .doc = doc_before(node)};
  if (node.has(Is::Static)) header.role = Role::Static;
  if (node.has(Is::Get)) header.role = Role::Getter;
  if (node.has(Is::Set)) header.role = Role::Setter;
  return header;
}

void Lowering::parameter(Node node, ir::Function& function) {
  if (node.is(Is::Decorator)) return;
  Node pattern = node;
  Node fallback;
  if (node.is(Is::Parameter)) {
    pattern = node[Field::Pattern];
    fallback = node[Field::Value];
  } else if (node.is(Is::Default)) {
    pattern = node[Field::Left];
    fallback = node[Field::Right];
  }
  // TypeScript's `this: T` takes no argument.
  if (pattern.is(Is::This)) return;
  const bool is_rest = pattern.is(Is::Spread);
  if (is_rest) pattern = pattern.child(0);

  const ir::Parameter made{.name = pattern.is(Is::Identifier) ? build_.symbol(pattern.span()) : Symbol(),
                           .kind = is_rest ? ir::ParameterKind::Rest : ir::ParameterKind::Plain,
                           .target = target(pattern, Reach::Function),
                           .type = optional_type(node[Field::Type]),
                           .fallback = optional_expression(fallback)};
  if (!made.name.empty()) names_.set_type(build_[made.target].ref, made.type);
  function.parameters.push_back(made);
}

/// `constructor(private x: T)` declares a field and assigns it.
void Lowering::parameter_properties(Node list, ir::Function& constructor) {
  for (const Node each : list.children()) {
    const Node word = each[Field::Pattern];
    if (!each.has(Is::Modifier) || !word.is(Is::Identifier)) continue;
    const Span span = word.span();
    const Symbol property = build_.symbol(span);
    const ir::VariableId id = names_.declare(property, Reach::Function);
    build_.type(constructor.owner)
        .fields.push_back({.name = property, .name_span = span, .type = names_.variable(id).type});
    build_.push(assign(each.span(), build_.member(span, receiver(span), property), names_.name_of(id, span)));
  }
}

/// Whether the body is missing, empty, or only throws "not implemented".
bool Lowering::is_placeholder(Node body) const {
  if (body.size() == 1) return true;
  if (!body.only_child().is(Is::Throw)) return false;
  std::string thrown = to_lower(build_.source(body.only_child().span()));
  std::erase(thrown, ' ');
  return contains(thrown, "notimplemented") || contains(thrown, "unimplemented");
}

Span Lowering::first_token(Node node) const {
  const std::string_view source = build_.source(node.span());
  const std::size_t length =
      std::min(std::max<std::size_t>(source.find_first_of(" \t\n(<{*=/"), 1), source.size());
  return {node.span().begin, node.span().begin + static_cast<std::uint32_t>(length)};
}

NodeId Lowering::receiver(Span span) {
  if (receiver_.type != kNone) return names_.name_of(receiver_.type, span);
  if (receiver_.function == kNone) return build_.undeclared(span, Symbol("this"));
  ir::VariableId& id = build_.function(receiver_.function).receiver;
  if (id == kNone) id = names_.hidden(receiver_.function, Symbol("this"));
  return names_.name_of(id, span);
}

}  // namespace agentscan::parse::javascript
