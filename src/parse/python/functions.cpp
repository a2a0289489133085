#include "lower/scoped_value.hpp"
#include "python/lowering.hpp"

namespace agentscan::parse::python {
namespace {

using ir::Kind;
using ir::Role;

/// `Role::Plain` for a decorator that does not give one.
Role role_of(std::string_view decorator, bool is_dotted) {
  if (decorator == "staticmethod") return Role::Static;
  if (decorator == "classmethod") return Role::ClassMethod;
  if (decorator == "property" || decorator == "cached_property" || decorator == "abstractproperty") {
    return Role::Getter;
  }
  if (is_dotted && decorator == "getter") return Role::Getter;
  return is_dotted && (decorator == "setter" || decorator == "deleter") ? Role::Setter : Role::Plain;
}

}  // namespace

void Lowering::definition(Node node) {
  const Node defined = node.is(Is::Decorated) ? node[Field::Definition] : node;
  NodeId value = kNone;
  if (defined.is(Is::ClassDefinition)) {
    value = class_value(node);
  } else if (const ir::FunctionId id = function(node, nullptr); id != kNone) {
    value = build_.node_with_ref(Kind::Function, node.span(), id);
  } else {
    return;
  }
  build_.push(assign(node.span(), target(defined[Field::Name]), value));
}

/// `kNone` for an `@overload` stub.
ir::FunctionId Lowering::function(Node decorated, ClassBody* owner) {
  const Node node = decorated.is(Is::Decorated) ? decorated[Field::Definition] : decorated;
  const Span name_span = node[Field::Name].span();
  ir::Function header{.name = build_.symbol(name_span),
                      .name_span = name_span,
                      .parent = names_.function(),
                      .owner = owner == nullptr ? kNone : owner->id};
  header.is_async = build_.source(node.span()).starts_with("async");
  if (owner != nullptr && header.name == "__init__") header.role = Role::Constructor;
  if (!apply_decorators(decorated, header)) return kNone;
  const std::vector<Node> parameter_names = parameters(node[Field::Parameters], header);
  header.return_type = optional_type(node[Field::ReturnType]);

  const Node body = node[Field::Body];
  const Node doc_statement = docstring(body);
  header.doc = doc(doc_statement);
  if (owner != nullptr && header.role != Role::Constructor && is_placeholder(body)) header.is_abstract = true;
  const bool has_receiver = owner != nullptr && header.role != Role::Static && !header.parameters.empty();
  const ScopedValue method(method_, has_receiver ? Method{owner, header.parameters[0].name} : Method{});
  const ScopedValue outside_class(class_body_, nullptr);

  const ir::FunctionId id = build_.add_function(std::move(header));
  const Binder::Scope scope(names_, id);
  bind_parameters(parameter_names, build_.function(id));
  const auto mark = build_.mark();
  statements(body, doc_statement);
  build_.function(id).body = build_.collect(mark, Kind::Block, body.span());
  return id;
}

/// Returns false if the function is only an `@overload` stub.
bool Lowering::apply_decorators(Node decorated, ir::Function& function) {
  for (const Node each : decorated.children()) {
    if (!each.is(Is::Decorator)) continue;
    const Node decorator = each.child(0);
    const std::string_view word = decorator.is(Is::Call) ? "" : last_name(decorator);
    if (word == "overload") return false;
    const bool is_method = function.owner != kNone;
    const Role role = is_method ? role_of(word, decorator.is(Is::Attribute)) : Role::Plain;
    const bool marks_abstract = is_method && (word == "abstractmethod" || word == "abstractproperty");
    if (role != Role::Plain) function.role = role;
    if (marks_abstract) function.is_abstract = true;
    if (role == Role::Plain && !marks_abstract) function.decorators.push_back(expression(decorator));
  }
  return true;
}

NodeId Lowering::lambda(Node node) {
  constexpr auto kKeywordLength = static_cast<std::uint32_t>(std::string_view("lambda").size());
  ir::Function header{.name_span = {node.span().begin, node.span().begin + kKeywordLength},
                      .parent = names_.function()};
  const std::vector<Node> parameter_names = parameters(node[Field::Parameters], header);
  const ScopedValue outside_class(class_body_, nullptr);

  const ir::FunctionId id = build_.add_function(std::move(header));
  const Binder::Scope scope(names_, id);
  bind_parameters(parameter_names, build_.function(id));
  const Node body = node[Field::Body];
  const NodeId result = build_.node(Kind::Return, body.span(), {expression(body)});
  build_.function(id).body = build_.node(Kind::Block, body.span(), {result});
  return build_.node_with_ref(Kind::Function, node.span(), id);
}

/// Lowers the types and defaults, which belong to the enclosing scope. Returns the names still to bind.
std::vector<Node> Lowering::parameters(Node node, ir::Function& function) {
  std::vector<Node> declared;
  auto plain = ir::ParameterKind::Plain;
  for (const Node each : node.children()) {
    if (each.is(Is::KeywordSeparator)) plain = ir::ParameterKind::NamedOnly;
    if (each.is(Is::KeywordSeparator) || each.is(Is::PositionalSeparator)) continue;

    Node word = each.is(Is::DefaultParameter) || each.is(Is::TypedParameter) ? each.child(0) : each;
    ir::ParameterKind kind = plain;
    if (word.is(Is::ListSplat) || word.is(Is::DictionarySplat)) {
      kind = word.is(Is::ListSplat) ? ir::ParameterKind::Rest : ir::ParameterKind::NamedRest;
      plain = ir::ParameterKind::NamedOnly;
      word = word.child(0);
    }
    declared.push_back(word);
    function.parameters.push_back({.name = word.is(Is::Identifier) ? build_.symbol(word.span()) : Symbol(),
                                   .kind = kind,
                                   .type = optional_type(each[Field::Type]),
                                   .fallback = optional_expression(each[Field::Value])});
  }
  return declared;
}

void Lowering::bind_parameters(const std::vector<Node>& names, ir::Function& function) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    ir::Parameter& parameter = function.parameters[index];
    parameter.target = target(names[index]);
    // The annotation on `*args` is the type of its items.
    const bool is_single =
        parameter.kind == ir::ParameterKind::Plain || parameter.kind == ir::ParameterKind::NamedOnly;
    if (is_single && !parameter.name.empty()) names_.set_type(build_[parameter.target].ref, parameter.type);
  }
}

/// Whether the body only passes or raises `NotImplementedError`.
bool Lowering::is_placeholder(Node body) const {
  const Node doc_statement = docstring(body);
  for (const Node each : body.items()) {
    const bool does_nothing = each == doc_statement || each.is(Is::Pass) ||
                              (each.is(Is::ExpressionStatement) && each.only_child().is(Is::Ellipsis));
    if (!does_nothing) return each.is(Is::Raise) && last_name(each.child(0)).starts_with("NotImplemented");
  }
  return true;
}

}  // namespace agentscan::parse::python
