#include "javascript/lowering.hpp"

namespace agentscan::parse::javascript {

using ir::Kind;

void Lowering::add_export(Symbol name, NodeId value) {
  // A missing brace can leave an `export` inside a function, whose variables the module cannot see.
  if (names_.function() == exporter_.function) exporter_.exports->push_back({.name = name, .value = value});
}

ir::ImportId Lowering::add_import(Node source, bool types_only) {
  return build_.add_import({.specifier = string_value(source), .types_only = types_only});
}

NodeId Lowering::imported(Span span, ir::ImportId id, Symbol name) {
  build_.import(id).names.push_back(name);
  return build_.member(span, build_.node_with_ref(Kind::Import, span, id), name);
}

void Lowering::import_statement(Node node) {
  const Node require = node.find(Is::ImportRequire);
  const Node source = (require ? require : node)[Field::Source];
  if (!source) return;
  const ir::ImportId id = add_import(source, node.has(Is::TypeKeyword) || node.has(Is::TypeOf));
  if (require) {
    const NodeId value = build_.node_with_ref(Kind::Import, source.span(), id);
    names_.set_alias(names_.declare(build_.symbol(require.child(0).span()), Reach::Block), value);
  }
  import_names(node.find(Is::ImportClause), id, source.span());
}

void Lowering::import_names(Node clause, ir::ImportId id, Span source) {
  unsigned types = 0;
  unsigned all = 0;
  const auto bind = [&](Node word, NodeId value) {
    ++all;
    names_.set_alias(names_.declare(build_.symbol(word.span()), Reach::Block), value);
  };
  for (const Node part : clause.children()) {
    if (part.is(Is::Identifier)) bind(part, imported(part.span(), id, Symbol("default")));
    if (part.is(Is::NamespaceBinding)) bind(part.child(0), build_.node_with_ref(Kind::Import, source, id));
    if (!part.is(Is::NamedImports)) continue;
    for (const Node each : part.children()) {
      const Node word = each[Field::Name];
      const Node alias = each[Field::Alias];
      bind(alias ? alias : word, imported(each.span(), id, key_name(word)));
      if (each.has(Is::TypeKeyword)) ++types;
    }
  }
  if (all > 0 && types == all) build_.import(id).types_only = true;
}

/// `import a = b.c`
void Lowering::import_alias(Declaration declared) {
  const Span word = declared.node.child(0).span();
  const NodeId value = type_name(declared.node.child(1));
  names_.set_alias(names_.declare(build_.symbol(word), Reach::Block), value);
  export_declared(declared, word);
}

void Lowering::export_statement(Node node) {
  if (node[Field::Declaration]) {
    declaration(unwrap(node));
  } else if (node[Field::Value]) {
    export_default(node);
  } else if (node.has(Is::ExportClause) || node[Field::Source]) {
    export_clause(node);
  } else if (node.has(Is::Assigns)) {
    export_assignment(node);
  }
}

void Lowering::export_clause(Node node) {
  const Node source = node[Field::Source];
  const Node clause = node.find(Is::ExportClause);
  const Node whole = node.find(Is::NamespaceBinding);
  // The text tells of `export type *`, whose `type` was removed so that it would parse.
  const bool types_only =
      node.has(Is::TypeKeyword) || build_.source(node.span()).starts_with("export type *");
  const ir::ImportId id = source ? add_import(source, types_only) : kNone;

  if (whole) {
    add_export(whole.child(0) ? key_name(whole.child(0)) : Symbol("default"),
               build_.node_with_ref(Kind::Import, source.span(), id));
  } else if (!clause) {
    build_.import(id).reexports_all = true;
  }
  for (const Node each : clause.children()) {
    const Symbol word = key_name(each[Field::Name]);
    const Node alias = each[Field::Alias];
    add_export(alias ? key_name(alias) : word,
               source ? imported(each.span(), id, word) : names_.use(each.span(), word, Meaning::Type));
  }
}

void Lowering::export_default(Node node) {
  const Symbol word("default");
  const Node value = node[Field::Value];
  // A name may be a type or an import, which has no value to assign at this point.
  if (value.is(Is::Identifier)) {
    add_export(word, names_.use(value.span(), build_.symbol(value.span()), Meaning::Type));
    return;
  }
  const NodeId holder =
      names_.name_of(names_.hidden(names_.function(), word), node.find(Is::DefaultKeyword).span());
  build_.push(assign(node.span(), holder, expression(value), node));
  add_export(word, holder);
}

}  // namespace agentscan::parse::javascript
