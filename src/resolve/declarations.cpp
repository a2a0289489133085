#include "declarations.hpp"

#include <unordered_set>

#include "agentscan/base/text.hpp"

namespace agentscan::resolve {

namespace {

/// The SDK's own code is described by its rows. Its examples are users of it, whatever their namespace.
bool is_sdk_source(const Unit& unit, const rules::Catalogue& catalogue) {
  const std::string path = to_lower(unit.path);
  const bool is_example = std::ranges::any_of(std::array{"example", "sample", "demo", "tutorial", "test"},
                                              [&](std::string_view word) { return contains(path, word); });
  return !is_example && std::ranges::any_of(catalogue.sdks(), [&](const rules::Sdk& sdk) {
    return sdk.ecosystem == unit.ecosystem && !sdk.rows.empty() &&
           (belongs_to(sdk, unit.package) ||
            std::ranges::any_of(unit.module.exports, [&](const ir::Export& entry) {
              return belongs_to(sdk, unit.package + '.' + entry.name.str());
            }));
  });
}

/// The methods that a project's trait gives to a library's type, as in `impl Fields for serde_json::Value`.
void index_traits_on_libraries(Program& program) {
  std::vector<ClassIn> implementations;
  std::unordered_set<Symbol> own_types;
  for (const auto& unit : program.units) {
    if (!traits_of(unit->ecosystem).reexports_wildcards) continue;
    for (ir::ClassId id = 0; id < unit->module.classes.size(); ++id) {
      const ir::Class& type = unit->module.classes[id];
      if (type.kind != ir::ClassKind::Extension) {
        own_types.insert(type.name);
      } else if (type.bases.size() > 1 && type.bases.back() != ir::kNone) {
        implementations.push_back({.unit = unit.get(), .type = id});
      }
    }
  }
  for (const ClassIn& implementation : implementations) {
    const ir::Module& module = implementation.unit->module;
    const ir::Class& type = module.classes[implementation.type];
    if (own_types.contains(type.name) || !own_types.contains(text_of(module, type.bases.back()))) continue;
    Declarations& index = program.declarations[implementation.unit->ecosystem];
    for (const ir::FunctionId method : type.methods) {
      if (module.functions[method].receiver != ir::kNone)
        index.extension_methods[module.functions[method].name].push_back(implementation);
    }
  }
}

}  // namespace

void index_declarations(Program& program, const rules::Catalogue& catalogue) {
  for (const auto& unit : program.units) {
    if (!traits_of(unit->ecosystem).has_namespaces) continue;
    Declarations& index = program.declarations[unit->ecosystem];
    unit->is_sdk_source = is_sdk_source(*unit, catalogue);
    index.packages[unit->package].push_back(unit.get());
    for (const ir::Export& entry : unit->module.exports) index.by_name[entry.name].push_back(unit.get());
    for (ir::ImportId id = 0; id < unit->imports.size(); ++id) {
      if (unit->module.imports[id].reexports_all) index.wildcards.insert(unit->imports[id].path);
    }
    for (ir::ClassId id = 0; id < unit->module.classes.size(); ++id) {
      const ir::Class& type = unit->module.classes[id];
      if (type.kind == ir::ClassKind::Extension || type.is_partial)
        index.parts[type.name].push_back({.unit = unit.get(), .type = id});
      for (const ir::FunctionId method : type.methods) {
        const ir::Function& function = unit->module.functions[method];
        if (function.extends_first_parameter)
          index.extension_methods[function.name].push_back({.unit = unit.get(), .type = id});
      }
    }
  }
  index_traits_on_libraries(program);
}

}  // namespace agentscan::resolve
