#include <algorithm>
#include <string>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/text.hpp"
#include "javascript/lowering.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::javascript {
namespace {

using ir::Kind;

std::string without_markers(std::string_view comment) {
  comment.remove_prefix(std::min(comment.size(), std::string_view("/**").size()));
  comment.remove_suffix(std::min(comment.size(), std::string_view("*/").size()));
  std::string text;
  for (std::string_view line : split(comment, '\n')) {
    line = trim(line);
    if (line.starts_with('*')) line.remove_prefix(line.starts_with("* ") ? 2 : 1);
    text += line;
    text += '\n';
  }
  return text;
}

/// The names that a lowered pattern binds.
void bound_names(Builder& build, NodeId target, std::vector<Span>& names) {
  const ir::Node node = build[target];
  if (node.kind == Kind::Name) names.push_back(node.span);
  if (node.kind == Kind::Default || node.kind == Kind::Spread)
    bound_names(build, build.child(target, 0), names);
  if (node.kind == Kind::Entry) bound_names(build, build.child(target, 1), names);
  if (node.kind != Kind::List && node.kind != Kind::Map) return;
  for (const NodeId part : ir::children(build.module(), node)) bound_names(build, part, names);
}

/// The value of an enum member that has none written. `previous` is `kNone` for the first member.
NodeId next_in_enum(Builder& build, NodeId previous, Span span) {
  if (previous == kNone) return build.node_with_text(Kind::Number, span, Symbol("0"));
  if (build[previous].kind != Kind::Number) return build.unknown(span);
  const std::optional<std::int32_t> value = exact_number<std::int32_t>(build.text_of(previous).view());
  if (!value) return build.unknown(span);
  return build.node_with_text(Kind::Number, span, build.keep(std::to_string(std::int64_t{*value} + 1)));
}

}  // namespace

Lowering::Declaration Lowering::unwrap(Node statement) {
  Declaration declared{.node = statement, .statement = statement};
  if (statement.is(Is::Export)) declared.node = statement[Field::Declaration];
  if (declared.node.is(Is::Ambient)) {
    declared.node = declared.node.child(0);
    declared.is_ambient = true;
  }
  return declared;
}

void Lowering::declaration(Declaration declared) {
  switch (declared.node.kind()) {
    case Is::ClassDeclaration: class_declaration(declared); return;
    case Is::Enum: enum_declaration(declared); return;
    case Is::Interface:
    case Is::TypeAlias: type_declaration(declared); return;
    case Is::FunctionSignature: return;
    default: break;
  }
  // `declare const process` describes a global, and must not hide it.
  if (declared.is_ambient) return;
  switch (declared.node.kind()) {
    case Is::LexicalDeclaration:
    case Is::VarDeclaration: variables(declared); break;
    case Is::FunctionDeclaration: function_declaration(declared); break;
    case Is::Namespace: namespace_declaration(declared); break;
    case Is::ImportAlias: import_alias(declared); break;
    default: build_.push(expression(declared.node));
  }
}

void Lowering::variables(Declaration declared) {
  const Reach reach = declared.node.is(Is::VarDeclaration) ? Reach::Function : Reach::Block;
  const Node first = declared.node.child(0);
  for (const Node each : declared.node.children()) {
    const NodeId place = target(each[Field::Name], reach);
    if (const Node annotation = each[Field::Type]; annotation && build_[place].kind == Kind::Name) {
      const NodeId declared_type = type(annotation);
      names_.set_type(build_[place].ref, declared_type);
    }
    if (const Node value = each[Field::Value]) {
      note_require_maker(each);
      const Node documented = each == first ? declared.statement : each;
      build_.push(assign(each.span(), place, expression(value), documented));
    }
    if (!declared.statement.is(Is::Export)) continue;
    std::vector<Span> names;
    bound_names(build_, place, names);
    for (const Span each_name : names) export_declared(declared, each_name);
  }
}

void Lowering::function_declaration(Declaration declared) {
  const Span span = declared.node[Field::Name].span();
  const NodeId place = names_.target(span, Reach::Block);
  const NodeId value = function_value(declared.node, {.name = build_.symbol(span), .name_span = span});
  build_.push(assign(declared.node.span(), place, value, declared.statement));
  export_declared(declared, span);
}

void Lowering::class_declaration(Declaration declared) {
  const Span span = declared.node[Field::Name].span();
  const NodeId place = names_.target(span, Reach::Block);
  ClassBody members{.variable = build_[place].ref};
  const NodeId value = class_value(declared.node, declared.statement, members);
  build_.push(assign(declared.node.span(), place, value, declared.statement));
  for (const NodeId each : members.static_statements) build_.push(each);
  export_declared(declared, span);
}

void Lowering::enum_declaration(Declaration declared) {
  const Node node = declared.node;
  const Span span = node[Field::Name].span();
  const ir::ClassId id =
      build_.add_class({.name = build_.symbol(span), .name_span = span, .kind = ir::ClassKind::Enum});
  NodeId value = kNone;
  for (const Node each : node[Field::Body].children()) {
    const Node word = each.is(Is::EnumAssignment) ? each[Field::Name] : each;
    value = each[Field::Value] ? expression(each[Field::Value]) : next_in_enum(build_, value, word.span());
    build_.type(id).fields.push_back({.name = key_name(word), .name_span = word.span(), .value = value});
  }
  build_.push(assign(node.span(), names_.target(span, Reach::Block),
                     build_.node_with_ref(Kind::Class, node.span(), id), declared.statement));
  export_declared(declared, span);
}

void Lowering::namespace_declaration(Declaration declared) {
  const Span span = declared.node.span();
  Node path = declared.node[Field::Name];
  if (path.is(Is::String)) return;

  std::vector<ir::Export> members;
  {
    const Binder::Scope scope(names_, Reach::Function);
    const ScopedValue into(exporter_, {.exports = &members, .function = names_.function()});
    statements(declared.node[Field::Body]);
  }
  const auto as_map = [&] {
    const auto mark = build_.mark();
    for (const ir::Export& each : members) {
      build_.push(build_.node(Kind::Entry, span, {build_.text(span, each.name), each.value}));
    }
    return build_.collect(mark, Kind::Map, span);
  };
  for (; path.is(Is::Member); path = path[Field::Object]) {
    members = {{.name = build_.symbol(path[Field::Property].span()), .value = as_map()}};
  }

  // It adds to a class, function or namespace of the same name.
  if (names_.has_value(build_.symbol(path.span()))) {
    for (const ir::Export& each : members) {
      build_.push(assign(span, build_.member(span, name(path.span()), each.name), each.value));
    }
    return;
  }
  build_.push(assign(span, names_.target(path.span(), Reach::Block), as_map()));
  export_declared(declared, path.span());
}

void Lowering::type_declaration(Declaration declared) {
  const Node node = declared.node;
  const Span span = node[Field::Name].span();
  const Symbol word = build_.symbol(span);
  if (names_.has_value(word)) {
    export_declared(declared, span);
    return;
  }

  const ir::VariableId variable = names_.declare(word, Reach::Block, Meaning::Type);
  if (node.is(Is::TypeAlias)) {
    const NodeId value = type(node[Field::Value]);
    build_.describe(value, word, doc_before(declared.statement));
    names_.set_alias(variable, value);
  } else {
    const auto [entry, is_new] = interfaces_.try_emplace(variable, kNone);
    if (is_new) {
      entry->second = build_.add_class({.name = word, .name_span = span, .kind = ir::ClassKind::Interface});
      const NodeId value = build_.node_with_ref(Kind::Class, node.span(), entry->second);
      build_.push(assign(node.span(), names_.name_of(variable, span), value, declared.statement));
    }
    const ir::ClassId id = entry->second;
    heritage(node.find(Is::Implements), build_.type(id));
    interface_members(node[Field::Body], id);
  }
  export_declared(declared, span);
}

void Lowering::export_declared(Declaration declared, Span name) {
  if (!declared.statement.is(Is::Export)) return;
  const Symbol word = build_.symbol(name);
  add_export(declared.statement.has(Is::DefaultKeyword) ? Symbol("default") : word,
             names_.use(name, word, Meaning::Type));
}

Symbol Lowering::doc_before(Node node) {
  const std::uint32_t begin = node.span().begin;
  const auto after = std::ranges::upper_bound(doc_comments_, begin, {}, &Span::end);
  if (after == doc_comments_.begin()) return {};
  const Span comment = *std::prev(after);
  // Searching from the end gives up at once when other code stands between.
  if (build_.source({comment.end, begin}).find_last_not_of(" \t\r\n") != std::string_view::npos) return {};
  return build_.keep(trim(without_markers(build_.source(comment))));
}

}  // namespace agentscan::parse::javascript
