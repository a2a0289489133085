// Names in languages with packages or namespaces. A namespace is a library path, of which the project may
// declare some members.

#include "agentscan/base/text.hpp"
#include "agentscan/eval/evaluator.hpp"
#include "scopes.hpp"

namespace agentscan::eval {

namespace {

constexpr int kMaxReexports = 4;

std::string below(std::string_view package, std::string_view name) {
  return package.empty() ? std::string(name) : std::string(package).append(".").append(name);
}

template <typename Table>
const Table::mapped_type& entries_for(const Table& table, const auto& key) {
  static const typename Table::mapped_type kNothing;
  const auto found = table.find(key);
  return found == table.end() ? kNothing : found->second;
}

}  // namespace

const resolve::Declarations& Evaluator::declarations() const {
  return entries_for(program_.declarations, ecosystem());
}

/// Without a package, in any.
Value Evaluator::declared_in(std::optional<std::string_view> package, Symbol name, int depth) {
  const resolve::Unit& here = *frame_->unit;
  const auto is_visible = [&](const resolve::Unit* unit) {
    return !unit->is_sdk_source || unit->package == here.package;
  };
  const auto is_being_resolved = [&](const resolve::Unit& unit) {
    if (!semantics_of(unit.ecosystem).imports_own_package || &unit != &here) return false;
    const ir::Node& exported = unit.module.nodes[unit.exports.at(name)];
    return exported.kind == ir::Kind::Name && exported.ref != ir::kNone &&
           under_way_.contains({&unit.module.variables[exported.ref], "alias"});
  };
  const resolve::Unit* nearest = nullptr;
  for (const resolve::Unit* unit : entries_for(declarations().by_name, name)) {
    if ((package && unit->package != *package) || !is_visible(unit) || is_being_resolved(*unit)) continue;
    // Several programs in one tree may declare the same name.
    if (nearest == nullptr ||
        resolve::closeness(unit->path, here.path) > resolve::closeness(nearest->path, here.path))
      nearest = unit;
  }
  if (nearest != nullptr) return evaluate_in(run_module(*nearest), nearest->exports.at(name));
  if (!package || !traits_of(ecosystem()).reexports_wildcards || depth == kMaxReexports ||
      !declarations().by_name.contains(name))
    return {};
  for (const resolve::Unit* unit : entries_for(declarations().packages, *package)) {
    for (ir::ImportId id = 0; is_visible(unit) && id < unit->imports.size(); ++id) {
      if (!unit->module.imports[id].reexports_all || ++steps_ > step_limit_ + kStepsPerStart) continue;
      if (const Value found = declared_in(unit->imports[id].path, name, depth + 1); !is_nothing(found))
        return found;
    }
  }
  return {};
}

Value Evaluator::namespace_member(const Atom& atom, Symbol name) {
  const bool is_namespace =
      atom.kind == Atom::Kind::Library && atom.call() == nullptr && traits_of(ecosystem()).has_namespaces;
  return is_namespace ? declared_in(atom.text.view(), name) : Value{};
}

Value Evaluator::qualified(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  const std::string_view package = dot == std::string_view::npos ? "" : path.substr(0, dot);
  const Symbol name = heap_.arena().keep(path.substr(dot + 1));
  if (const Value own = declared_in(package, name); !is_nothing(own)) return own;
  // The step before may be a class or a renamed module.
  const bool may_be_member =
      !package.empty() && declarations().by_name.contains(Symbol(last_step(package))) && depth_ < kMaxDepth;
  const Override depth(depth_, depth_ + 1);
  if (may_be_member) return member(qualified(package), name);
  // An alias may stand for any start of the path.
  Atom step{.kind = Atom::Kind::Library};
  for (const std::string_view part : split(path, '.')) step = library_step(step, Symbol(part));
  return heap_.of(step);
}

Value Evaluator::holder_of(Symbol name) {
  if (!traits_of(ecosystem()).has_implicit_receiver) return {};
  const auto declared = [&](ir::ClassId id) {
    return id == ir::kNone ? nullptr : heap_.attached(&module().classes[id]);
  };
  Object* type = activation_.owner != nullptr ? activation_.owner
                                              : declared(module().functions[frame_->function].enclosing);
  for (; type != nullptr && type->site.unit == frame_->unit; type = declared(type->declaration->outer)) {
    if (!declares(heap_, type, name)) continue;
    for (const Frame* frame = frame_; frame != nullptr; frame = frame->parent) {
      const Object* self = frame->receiver.atoms.empty() ? nullptr : frame->receiver.atoms.front().object();
      if (self != nullptr && self->type != nullptr &&
          std::ranges::count(lineage(self->type), type->declaration, &Object::declaration) > 0)
        return frame->receiver;
    }
    return heap_.of(type);
  }
  return {};
}

Value Evaluator::read_in_namespaces(Symbol name) {
  if (const Value holder = holder_of(name); !is_nothing(holder)) return member(holder, name);
  const resolve::Unit& unit = *frame_->unit;
  const model::Traits traits = traits_of(unit.ecosystem);
  if (const Value own = declared_in(unit.package, name); !is_nothing(own)) return own;
  std::vector<std::string_view> open;
  for (ir::ImportId id = 0; id < unit.imports.size(); ++id) {
    if (unit.module.imports[id].reexports_all) open.emplace_back(unit.imports[id].path);
  }
  open.emplace_back();
  for (const std::string_view package :
       declarations().by_name.contains(name) ? open : std::vector<std::string_view>()) {
    if (const Value imported = declared_in(package, name); !is_nothing(imported)) return imported;
  }
  for (const std::string_view package : open) {
    const bool may_be_class =
        traits.has_implicit_receiver && declarations().by_name.contains(Symbol(last_step(package)));
    for (const Atom& type : may_be_class ? qualified(package).atoms : Atoms()) {
      if (is_object(type, Object::Kind::Class) && declares(heap_, type.object(), name))
        return member(heap_.of(type), name);
    }
  }
  if (const Value anywhere = traits.has_global_imports ? declared_in(std::nullopt, name) : Value{};
      !is_nothing(anywhere))
    return anywhere;
  if (declarations().packages.contains(below(unit.package, name.view())))
    return library(below(unit.package, name.view()));
  if (traits.has_global_imports)
    open.insert(open.end(), declarations().wildcards.begin(), declarations().wildcards.end());
  const auto [known, is_new] = library_names_[unit.ecosystem].try_emplace(name);
  if (is_new) known->second = catalogue_.patterns_ending_in(unit.ecosystem, name.view());
  for (const std::string_view package : known->second.empty() ? std::vector<std::string_view>() : open) {
    const std::string path = below(package, name.view());
    const auto fits = [&](std::string_view pattern) { return rules::matches_pattern(pattern, path); };
    if (std::ranges::any_of(known->second, fits)) return library(path);
  }
  return library_member({.kind = Atom::Kind::Library}, {}, name, {});
}

/// Methods that are declared apart from their type, and the other parts of a partial class.
void Evaluator::add_parts(Object* type) {
  for (const resolve::ClassIn& part : entries_for(declarations().parts, type->declaration->name)) {
    const ir::Class& declaration = part.unit->module.classes[part.type];
    const bool is_same_package = part.unit->package == type->site.unit->package;
    if (&declaration == type->declaration ||
        (!is_same_package && !traits_of(ecosystem()).reexports_wildcards))
      continue;
    Frame* frame = run_module(*part.unit);
    if (frame == nullptr) continue;
    const Scope scope(*this, frame);
    if (declaration.is_partial) {
      if (type->declaration->is_partial) {
        const Value other = make_class(part.type);
        type->items.push_back({.value = other});
      }
      continue;
    }
    const Value extended = evaluate(declaration.bases.front());
    if (std::ranges::count(extended.atoms, type, &Atom::object) == 0) continue;
    for (const ir::NodeId base : std::span(declaration.bases).subspan(1)) {
      const Value implemented = evaluate(base);
      type->items.push_back({.value = implemented});
    }
    add_members(type, declaration);
  }
}

Value Evaluator::extension_method(Symbol name) {
  const auto& holders = entries_for(declarations().extension_methods, name);
  const auto nearest = std::ranges::max_element(holders, {}, [&](const resolve::ClassIn& one) {
    return std::pair(!one.unit->is_sdk_source, resolve::closeness(one.unit->path, frame_->unit->path));
  });
  Frame* frame =
      nearest == holders.end() || nearest->unit->is_sdk_source ? nullptr : run_module(*nearest->unit);
  if (frame == nullptr) return {};
  const Scope scope(*this, frame);
  return member(make_class(nearest->type), name);
}

}  // namespace agentscan::eval
