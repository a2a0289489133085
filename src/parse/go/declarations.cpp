#include "agentscan/base/text.hpp"
#include "grammar.hpp"
#include "languages.hpp"
#include "lowering.hpp"

namespace agentscan::parse::go {

namespace {

bool is_major_version(std::string_view step) {
  return step.size() > 1 && step.front() == 'v' &&
         step.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

/// By convention, the name of the package at this path.
std::string_view package_name(std::string_view path) {
  std::vector<std::string_view> steps = split(path, '/');
  if (steps.size() > 1 && is_major_version(steps.back())) steps.pop_back();
  std::string_view name = steps.back().substr(0, steps.back().find('.'));
  if (name.starts_with("go-")) name.remove_prefix(3);
  return name.substr(0, name.find('-'));
}

std::string_view json_name(std::string_view tag) {
  constexpr std::string_view kKey = "json:\"";
  const std::size_t at = tag.find(kKey);
  if (at == std::string_view::npos) return {};
  tag.remove_prefix(at + kKey.size());
  return tag.substr(0, tag.find_first_of(",\""));
}

}  // namespace

void Lowering::add_import(Node node) {
  const std::string_view path = source(first(node[Field::Path]));
  const std::string_view given = source(node[Field::Name]);
  const NodeId package = import(node.span(), path, given == ".");
  if (given != "." && given != "_") alias(Symbol(given.empty() ? package_name(path) : given), package);
}

braces::Lowering::Signature Lowering::signature_of(Node node) {
  Signature signature{.name = node[Field::Name],
                      .parameters = node[Field::Parameters],
                      .result = node[Field::Result],
                      .body = node[Field::Body]};
  if (!signature.body) return signature;
  signature.prologue = [this, node](ir::FunctionId id) {
    for (const Node result :
         node[Field::Result].is(Is::Parameters) ? node[Field::Result].children() : Node().children()) {
      for (const Node bound : result.children()) {
        if (bound.field() != Field::Name) continue;
        named_results_[id].push_back(bound);
        const NodeId variable = local(bound, type(result[Field::Type]));
        build_.push(assignment(variable, zero_value(bound.span(), result[Field::Type])));
      }
    }
  };
  return signature;
}

void Lowering::add_parameter(Node node, ir::FunctionId function) {
  const bool is_rest = node.is(Is::RestParameter);
  const auto add = [&](Node bound) {
    const NodeId declared = is_rest ? kNone : type(node[Field::Type]);
    // `func(tool *tool)` names the type, not the parameter.
    binder_.open_until_end();
    const ir::Parameter parameter{.name = symbol(bound),
                                  .kind = is_rest ? ir::ParameterKind::Rest : ir::ParameterKind::Plain,
                                  .target = local(bound),
                                  .type = declared};
    build_.function(function).parameters.push_back(parameter);
  };
  for (const Node bound : node.children()) {
    if (bound.field() == Field::Name) add(bound);
  }
  if (!node[Field::Name]) add({});
}

void Lowering::add_function(Node node) {
  type_parameters_.clear();
  for (const Node declaration : node.find(Is::TypeArguments).children()) {
    for (const Node bound : declaration.children()) {
      if (bound.field() == Field::Name) type_parameters_.insert(source(bound));
    }
  }
  Signature signature = signature_of(node);
  if (node.is(Is::Function)) {
    const NodeId value = function_value(node, std::move(signature));
    if (source(node[Field::Name]) == "init") {
      initializers_.push_back(call(node.span(), value, {}));
    } else {
      declare(node[Field::Name], value);
    }
    return;
  }
  const Node own = first(node[Field::Receiver]);
  Node owner = own[Field::Type];
  while (owner.is(Is::Reference) || owner.is(Is::Generic)) owner = first(owner);
  signature.owner = build_.add_class({.name = symbol(owner),
                                      .name_span = owner.span(),
                                      .kind = ir::ClassKind::Extension,
                                      .bases = {name(owner)}});
  signature.receiver = own[Field::Name] ? symbol(own[Field::Name]) : Symbol("_");
  const ir::ClassId extension = signature.owner;
  const ir::FunctionId method = function(node, std::move(signature));
  build_.type(extension).methods.push_back(method);
}

NodeId Lowering::structure(Node node, Node name) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  const bool is_interface = node.is(Is::Interface);
  const ir::ClassId id =
      build_.add_class({.name = symbol(name),
                        .name_span = name ? name.span() : node.span(),
                        .kind = is_interface ? ir::ClassKind::Interface : ir::ClassKind::Class});
  for (const Node member : (is_interface ? node : first(node)).children()) {
    if (member.is(Is::Method)) {
      Signature signature = signature_of(member);
      signature.owner = id;
      const ir::FunctionId method = function(member, std::move(signature));
      build_.type(id).methods.push_back(method);
      continue;
    }
    const NodeId declared = type(is_interface ? member : member[Field::Type]);
    for (const Node field : member.children()) {
      if (field.field() != Field::Name) continue;
      build_.type(id).fields.push_back({.name = symbol(field),
                                        .name_span = field.span(),
                                        .type = declared,
                                        .wire_name = Symbol(json_name(source(member[Field::Tag])))});
    }
    if (!member[Field::Name] && declared != kNone) build_.type(id).bases.push_back(declared);
  }
  return build_.node_with_ref(Kind::Class, node.span(), id);
}

void Lowering::add_specs(Node node) {
  const Node of_type = node[Field::Type];
  if (node.is(Is::TypeSpec)) {
    const NodeId meaning = of_type.is(Is::Struct) || of_type.is(Is::Interface)
                               ? structure(of_type, node[Field::Name])
                               : type(of_type);
    // Calling any other type converts to it.
    const bool converts = meaning == kNone || of_type.is(Is::ArrayType) || of_type.is(Is::MapType);
    declare(node[Field::Name], converts ? build_.undeclared(node.span(), Symbol("__convert")) : meaning);
    return;
  }
  const Node values = node[Field::Value];
  const bool is_shared = binder_.function() == 0;
  unsigned position = 0;
  for (const Node bound : node.children()) {
    if (bound.field() != Field::Name) continue;
    const Node given = values.child(position++);
    if (node.is(Is::Constant)) {
      declare(bound, given ? expression(given)
                           : build_.unary(Operator::Arithmetic, bound.span(), build_.unknown(bound.span())));
      continue;
    }
    const NodeId value = given ? expression(given) : kNone;
    const NodeId variable = local(bound, type(of_type));
    if (is_shared) build_.module().exports.push_back({.name = symbol(bound), .value = variable});
    // Another file may set a package's variable, so its zero value proves nothing.
    if (value != kNone || !is_shared || of_type.is(Is::ArrayType))
      build_.push(assignment(variable, value != kNone ? value : zero_value(bound.span(), of_type)));
  }
}

void Lowering::end_module() {
  for (const NodeId initializer : initializers_) build_.push(initializer);
}

}  // namespace agentscan::parse::go

agentscan::Result<agentscan::ir::Module> agentscan::parse::lower_go(ir::Module module) {
  const std::string_view text = *module.text;
  return lower<go::Lowering>(std::move(module), text, go::grammar());
}
