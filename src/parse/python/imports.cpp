#include <string>

#include "python/lowering.hpp"

namespace agentscan::parse::python {

using ir::Kind;

ir::ImportId Lowering::add_import(Span specifier) {
  constexpr std::string_view kPadding = " \t\n\\";
  Symbol written = build_.symbol(specifier);
  if (written.view().find_first_of(kPadding) != std::string_view::npos) {
    std::string tight = written.str();
    std::erase_if(tight, [&](char byte) { return kPadding.find(byte) != std::string_view::npos; });
    written = build_.keep(tight);
  }
  return build_.add_import({.specifier = written, .types_only = types_only_});
}

void Lowering::import_statement(Node node) {
  for (const Node each : node.children()) {
    const bool is_renamed = each.is(Is::AliasedImport);
    const Node bound = is_renamed ? each[Field::Alias] : each.child(0);
    const Span module = is_renamed ? each[Field::Name].span() : bound.span();
    const NodeId value = build_.node_with_ref(Kind::Import, module, add_import(module));
    names_.set_alias(names_.declare(build_.symbol(bound.span()), Reach::Function), value);
    // `import a.b` binds `a`, but loads `a.b` too.
    if (!is_renamed && each.child(1)) add_import(each.span());
  }
}

void Lowering::import_from_statement(Node node) {
  const Span module = node[Field::ModuleName].span();
  const ir::ImportId id = add_import(module);
  build_.import(id).reexports_all = node.has(Is::Wildcard);
  for (const Node each : node.children()) {
    if (each.field() != Field::Name) continue;
    const bool is_renamed = each.is(Is::AliasedImport);
    const Symbol taken = build_.symbol((is_renamed ? each[Field::Name] : each).span());
    const Symbol bound = is_renamed ? build_.symbol(each[Field::Alias].span()) : taken;
    build_.import(id).names.push_back(taken);
    const NodeId value = build_.member(each.span(), build_.node_with_ref(Kind::Import, module, id), taken);
    names_.set_alias(names_.declare(bound, Reach::Function), value);
  }
}

}  // namespace agentscan::parse::python
