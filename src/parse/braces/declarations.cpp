#include "agentscan/base/text.hpp"
#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::braces {

void Lowering::run() {
  begin_module();
  for (const Node node : root_.items()) statement(node);
  end_module();
  binder_.resolve();
  binder_.record_writers();
  build_.finish();
}

ir::FunctionId Lowering::function(Node node, Signature signature) {
  const Span start{node.span().begin, std::min(node.span().begin + 1, node.span().end)};
  const ir::FunctionId id =
      build_.add_function({.name = symbol(signature.name),
                           .name_span = signature.name ? signature.name.span() : start,
                           .parent = binder_.function(),
                           .owner = signature.owner,
                           .role = signature.role,
                           .annotations = std::move(signature.annotations),
                           .return_type = type(signature.result),
                           .doc = signature.name ? comment_before(node.span().begin) : Symbol(),
                           .is_abstract = !signature.body && !signature.prologue,
                           .enclosing = class_});
  const Binder::Scope scope(binder_, id);
  const ScopedValue expected(expected_type_, signature.result);
  if (!signature.receiver.empty())
    build_.function(id).receiver = binder_.declare(signature.receiver, Binder::Reach::Function);
  const auto mark = build_.mark();
  if (signature.parameters.is(Is::Identifier)) add_parameter(signature.parameters, id);
  for (const Node parameter : signature.parameters.children()) add_parameter(parameter, id);
  if (signature.prologue) signature.prologue(id);
  if (signature.body) function_body(signature.body);
  build_.function(id).body = build_.collect(mark, Kind::Block, node.span());
  return id;
}

NodeId Lowering::function_value(Node node, Signature signature) {
  return build_.node_with_ref(Kind::Function, node.span(), function(node, std::move(signature)));
}

void Lowering::function_body(Node body) {
  if (!body.is(Is::Block)) {
    deliver(expression(body), {.is = Destination::Is::Result});
    return;
  }
  for (const Node inner : body.items()) statement(inner);
}

void Lowering::add_parameter(Node node, ir::FunctionId function) {
  const bool is_rest = node.is(Is::RestParameter);
  if (!node.is(Is::Parameter) && !node.is(Is::Identifier) && !is_rest) return;
  const Node bound =
      node.is(Is::Identifier) ? node : either(node[Field::Name], first(node.find(Is::Declarator)));
  const bool has_fallback = !is_rest && last(node) && last(node).span().begin >= bound.span().end &&
                            between(bound, last(node)) == "=";
  const NodeId declared = is_rest ? kNone : type(node[Field::Type]);
  const ir::Parameter parameter{.name = symbol(bound),
                                .kind = is_rest ? ir::ParameterKind::Rest : ir::ParameterKind::Plain,
                                .target = local(bound),
                                .type = declared,
                                .fallback = has_fallback ? expression(last(node)) : kNone};
  build_.function(function).parameters.push_back(parameter);
  build_.function(function).extends_first_parameter |= has_modifier(node, "this");
}

void Lowering::declare(Node name, NodeId value) {
  if (!name) return;
  alias(symbol(name), value);
  if (binder_.function() == 0)
    build_.module().exports.push_back({.name = symbol(name), .value = this->name(name)});
  // Discovery learns of a declaration when it is evaluated.
  if (build_[value].kind == Kind::Class || build_[value].kind == Kind::Function) build_.push(value);
}

void Lowering::alias(Symbol name, NodeId value) {
  binder_.set_alias(binder_.declare(name, Binder::Reach::Block), value);
}

NodeId Lowering::import(Span span, std::string_view path, bool is_wildcard) {
  return build_.node_with_ref(
      Kind::Import, span, build_.add_import({.specifier = build_.keep(path), .reexports_all = is_wildcard}));
}

std::string Lowering::dotted(Node node) const {
  std::string path;
  for (const char letter : source(node)) {
    if (letter == '<') break;
    const bool separates = letter == '.' || letter == ':' || letter == '\\';
    if (separates && !path.empty() && path.back() != '.') path += '.';
    if (!separates && !contains(" \t\n", {&letter, 1})) path += letter;
  }
  return path.starts_with("global.") ? path.substr(path.find('.') + 1) : path;
}

}  // namespace agentscan::parse::braces
