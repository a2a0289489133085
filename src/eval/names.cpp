#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::string_view kPackageFile = "__init__.py";
constexpr std::size_t kVariablesPerStep = 64;

std::optional<std::string> package_folder(const Atom& module) {
  if (module.unit() == nullptr) return module.text.empty() ? "" : module.text.str() + '/';
  const std::string& path = module.unit()->path;
  return path.ends_with(kPackageFile) ? std::optional(path.substr(0, path.size() - kPackageFile.size()))
                                      : std::nullopt;
}

}  // namespace

Value Evaluator::evaluate_in(Frame* frame, ir::NodeId node) {
  if (frame == nullptr || depth_ > kMaxDepth) return unknown();
  const Scope scope(*this, frame);
  return evaluate(node);
}

Frame* Evaluator::frame_of(const ir::Variable& variable) const {
  Frame* frame = frame_;
  while (frame != nullptr && frame->function != variable.owner) frame = frame->parent;
  return frame;
}

Value Evaluator::read_name(const ir::Node& name) {
  if (name.ref == ir::kNone) return read_global(text(name));
  const ir::Variable& variable = module().variables[name.ref];
  Frame* frame = frame_of(variable);
  return frame == nullptr ? unknown() : read_variable(frame, variable);
}

Value Evaluator::read_variable(Frame* frame, const ir::Variable& variable) {
  const auto stored = [&] {
    const Value value = heap_.read(frame).slots[variable.slot];
    return is_nothing(value) && frame->original != nullptr ? heap_.read(frame->original).slots[variable.slot]
                                                           : value;
  };
  Value value = stored();
  // A declaration may refer to itself.
  if (variable.alias != ir::kNone && traits_of(frame->unit->ecosystem).has_namespaces) {
    const ir::Kind kind = frame->unit->module.nodes[variable.alias].kind;
    if (kind == ir::Kind::Class || (kind == ir::Kind::Function && variable.owner != 0))
      return evaluate_in(frame, variable.alias);
  }
  if (variable.alias != ir::kNone) {
    Value aliased;
    if (const Value* known = aliases_.find(&variable)) {
      aliased = *known;
    } else if (under_way_.emplace(&variable, "alias").second) {
      aliased = evaluate_in(frame, variable.alias);
      under_way_.erase({&variable, "alias"});
      // An unknown part may come from an import cycle, or from a variable that can still change.
      if (!has(aliased, Atom::Kind::Unknown) && aliased.taints.empty()) aliases_[&variable] = aliased;
    }
    value = is_nothing(value) ? aliased : heap_.join(aliased, without_null(heap_, value));
  }
  if (!variable.outside_writers.empty() && (frame != frame_ || variable.owner == 0)) {
    if (!is_resolved(value) && value.taints.empty()) {
      run_variable_writers(frame, variable);
      value = stored();
    }
    value = heap_.join(value, unknown());
  }
  return typed(is_nothing(value) ? unknown() : value, frame, variable.type);
}

void Evaluator::write_variable(const ir::Variable& variable, Value value) {
  Frame* frame = frame_of(variable);
  if (frame == nullptr) return;
  value = with_own_origins(value, variable);
  const bool replaces = frame == frame_ && activation_.optional_depth == 0;
  for (; frame != nullptr; frame = frame->original) {
    Value& slot = heap_.write(frame).slots[variable.slot];
    slot = replaces ? value : heap_.join(slot, value);
  }
}

Value Evaluator::read_global(Symbol name) {
  const resolve::Unit& unit = *frame_->unit;
  if (traits_of(unit.ecosystem).has_namespaces) return read_in_namespaces(name);
  for (ir::ImportId id = 0; id < unit.imports.size() && semantics_of(unit.ecosystem).has_star_imports; ++id) {
    if (!unit.module.imports[id].reexports_all) continue;
    const resolve::ImportTarget& target = unit.imports[id];
    if (target.kind == resolve::ImportTarget::Kind::Library) {
      const std::string path = target.path + '.' + name.str();
      const bool is_listed = catalogue_.call(unit.ecosystem, path) != nullptr ||
                             !catalogue_.constructs_called(unit.ecosystem, path).empty();
      if (is_listed && catalogue_.call(unit.ecosystem, name.view()) == nullptr) return library(path);
    } else if (const Value imported = import_value(unit, id); has(imported, Atom::Kind::Module)) {
      if (const Value found = module_member(imported.atoms.front(), name);
          !is_nothing(found) && found.atoms.front().kind != Atom::Kind::Library)
        return found;
      if (const resolve::Unit* from = imported.atoms.front().unit();
          from != nullptr && from->exports.contains(name))
        return member(imported, name);
    }
  }
  return library_member({.kind = Atom::Kind::Library}, {}, name, {});
}

Value Evaluator::library(std::string_view path, const Call* call) {
  return heap_.of(Atom{.kind = Atom::Kind::Library,
                       .text = heap_.arena().keep(catalogue_.canonical(ecosystem(), path)),
                       .referent = call});
}

Value Evaluator::import_value(const resolve::Unit& unit, ir::ImportId id) {
  const resolve::ImportTarget& target = unit.imports[id];
  switch (target.kind) {
    case resolve::ImportTarget::Kind::Library:
      return traits_of(unit.ecosystem).has_namespaces ? qualified(target.path) : library(target.path);
    case resolve::ImportTarget::Kind::Local: return local_module(target.path);
    default: return unknown();
  }
}

Value Evaluator::local_module(std::string_view path) {
  if (const resolve::Unit* unit = resolve::find_unit(program_, path)) return module_value(*unit);
  if (!path.empty() && !resolve::has_units_under(program_, path)) return {};
  return heap_.of(Atom{.kind = Atom::Kind::Module, .text = heap_.arena().keep(path)});
}

Value Evaluator::module_value(const resolve::Unit& unit) {
  if (unit.module.exports_variable == ir::kNone || !unit.exports.empty())
    return heap_.of(Atom{.kind = Atom::Kind::Module, .referent = &unit});
  Frame* frame = run_module(unit);
  return frame == nullptr ? unknown()
                          : read_variable(frame, unit.module.variables[unit.module.exports_variable]);
}

Value Evaluator::local_scope() {
  if (frame_->function == 0) return module_value(*frame_->unit);
  Object* map = new_object(Object::Kind::Map);
  map->keyed = true;
  for (const ir::Variable& variable : module().variables) {
    if (variable.owner != frame_->function) continue;
    const Value value = heap_.read(frame_).slots[variable.slot];
    if (!is_nothing(value)) store(map, variable.name, heap_.under(value, facts_));
  }
  steps_ += module().variables.size() / kVariablesPerStep;
  return heap_.of(map);
}

Value Evaluator::import_by_name(std::string_view name) {
  std::string stem(name.substr(std::min(name.find_first_not_of('.'), name.size())));
  std::ranges::replace(stem, '.', '/');
  const std::array endings{'/' + stem + ".py", '/' + stem + '/' + std::string(kPackageFile)};
  for (const auto& unit : program_.units) {
    for (const std::string_view ending : endings) {
      if (unit->path.ends_with(ending) || unit->path == ending.substr(1)) return module_value(*unit);
    }
  }
  return library(name);
}

Value Evaluator::module_member(const Atom& module, Symbol name) {
  Value found;
  const resolve::Unit* unit = module.unit();
  if (unit != nullptr) {
    if (const auto exported = unit->exports.find(name); exported != unit->exports.end())
      found = evaluate_in(run_module(*unit), exported->second);
    if (is_resolved(found)) return found;
  }
  if (const auto folder = package_folder(module)) {
    const std::string stem = *folder + name.str();
    for (const std::string& path : {stem + '/' + std::string(kPackageFile), stem + ".py", stem}) {
      if (const Value submodule = local_module(path); !is_nothing(submodule)) return submodule;
    }
  }
  if (unit == nullptr || !is_nothing(found) || depth_ > kMaxDepth ||
      !under_way_.emplace(unit, name.view()).second)
    return found;
  const Override depth(depth_, depth_ + 1);
  for (ir::ImportId id = 0; id < unit->imports.size(); ++id) {
    if (!unit->module.imports[id].reexports_all) continue;
    const Value source = import_value(*unit, id);
    if (source.atoms.empty()) continue;
    const Value candidate = has(source, Atom::Kind::Module) ? module_member(source.atoms.front(), name)
                                                            : field(source, name).value_or(Value{});
    if (!is_resolved(candidate)) continue;
    found = candidate;
    // A library has every name, so it is the last resort.
    if (!has(source, Atom::Kind::Library)) break;
  }
  under_way_.erase({unit, name.view()});
  return found;
}

std::vector<Member> Evaluator::module_members(const resolve::Unit& unit) {
  std::vector<Member> members;
  if (depth_ > kMaxDepth || !under_way_.emplace(&unit, "").second) return members;
  const Override depth(depth_, depth_ + 1);
  members.reserve(unit.module.exports.size());
  for (const ir::Export& entry : unit.module.exports)
    members.push_back({.name = entry.name, .value = evaluate_in(run_module(unit), entry.value)});
  for (ir::ImportId id = 0; id < unit.imports.size(); ++id) {
    const resolve::Unit* source =
        unit.module.imports[id].reexports_all ? resolve::find_unit(program_, unit.imports[id].path) : nullptr;
    if (source != nullptr) std::ranges::copy(module_members(*source), std::back_inserter(members));
  }
  under_way_.erase({&unit, ""});
  return members;
}

}  // namespace agentscan::eval
