#include "javascript/lowering.hpp"

namespace agentscan::parse::javascript {

using ir::Kind;

/// A call that loads a module, or that a compiler emits in place of `import` and `export`. Otherwise `kNone`.
NodeId Lowering::module_call(Node node) {
  const Node called = node[Field::Function];
  const Node first = node[Field::Arguments].child(0);
  const Node last_word = called.is(Is::Member) ? called[Field::Property] : called;
  const std::string_view word = build_.source(last_word.span());

  if (word == "__importStar" || word == "__importDefault" || word == "__toESM") return required(first);
  if (word == "__exportStar") {
    const NodeId module = required(first);
    if (module != kNone) build_.import(build_[module].ref).reexports_all = true;
    return module;
  }
  if (build_.source(called.span()) == "Object.defineProperty") return define_export(node);
  return required(node);
}

/// The `Import` for `require("x")` or `import("x")`. Otherwise `kNone`.
NodeId Lowering::required(Node node) {
  if (!node.is(Is::Call)) return kNone;
  const Node called = node[Field::Function];
  const bool is_require =
      called.is(Is::Identifier) && (build_.source(called.span()) == "require" ||
                                    (!requires_.empty() && requires_.contains(build_.symbol(called.span()))));
  if (!is_require && !called.is(Is::ImportKeyword)) return kNone;
  const Node source = node[Field::Arguments].child(0);
  const bool is_constant =
      source.is(Is::String) || (source.is(Is::Template) && !source.has(Is::Substitution));
  return is_constant ? build_.node_with_ref(Kind::Import, node.span(), add_import(source, in_type_)) : kNone;
}

/// `Object.defineProperty(exports, "a", {get: function () { return b; }})` as `exports.a = b`. Otherwise
/// `kNone`.
NodeId Lowering::define_export(Node node) {
  const Node arguments = node[Field::Arguments];
  if (build_.source(arguments.child(0).span()) != "exports" || !arguments.child(1).is(Is::String))
    return kNone;
  for (const Node each : arguments.child(2).children()) {
    const std::string_view option = build_.source(each[Field::Key].span());
    const Node returned = each[Field::Value][Field::Body].only_child();
    const Node value = option == "get" && returned.is(Is::Return) ? returned.child(0) : Node();
    if (!value && option != "value") continue;
    const NodeId place =
        build_.member(node.span(), expression(arguments.child(0)), string_value(arguments.child(1)));
    return assign(node.span(), place, expression(value ? value : each[Field::Value]));
  }
  return kNone;
}

void Lowering::note_require_maker(Node declarator) {
  const Node value = declarator[Field::Value];
  if (value.is(Is::Call) && build_.source(value[Field::Function].span()).ends_with("createRequire")) {
    requires_.insert(build_.symbol(declarator[Field::Name].span()));
  }
}

/// TypeScript's `export = value`.
void Lowering::export_assignment(Node node) {
  build_.push(
      assign(node.span(), names_.name_of(exports_variable(), node.span()), expression(node.child(0)), node));
}

ir::VariableId Lowering::exports_variable() {
  ir::VariableId& id = build_.module().exports_variable;
  if (id == kNone) id = names_.hidden(0, Symbol("exports"));
  return id;
}

/// Runs once names are resolved, with the top-level statements still on the stack.
void Lowering::bind_commonjs() {
  for (const NodeId use : commonjs_uses_) {
    const NodeId word = build_[use].kind == Kind::Member ? build_.child(use, 0) : use;
    if (build_[word].ref != kNone) continue;
    build_[use] = {.kind = Kind::Name, .ref = exports_variable(), .span = build_[use].span};
    build_.set_text(use, Symbol("exports"));
  }
  if (build_.module().exports_variable == kNone) return;
  const auto mark = build_.mark();
  build_.push(
      build_.node(Kind::Assign, {}, {names_.name_of(exports_variable(), {}), build_.node(Kind::Map, {})}));
  build_.hoist(mark, Builder::Mark{});
}

}  // namespace agentscan::parse::javascript
