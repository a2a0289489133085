#include "agentscan/resolve/program.hpp"

#include <algorithm>
#include <limits>

namespace agentscan::resolve {
namespace {

const Unit* first_unit_from(const Program& program, std::string_view path) {
  const auto found = std::ranges::lower_bound(program.units, path, {},
                                              [](const auto& unit) { return std::string_view(unit->path); });
  return found == program.units.end() ? nullptr : found->get();
}

}  // namespace

model::Location locate(const Unit& unit, Span span) {
  const Position begin = unit.lines.position(span.begin);
  const Position end = unit.lines.position(span.end);
  return {.file = unit.path,
          .line = begin.line,
          .column = begin.column,
          .end_line = end.line,
          .end_column = end.column};
}

std::size_t closeness(std::string_view path, std::string_view other) {
  if (path == other) return std::numeric_limits<std::size_t>::max();
  return static_cast<std::size_t>(std::count(path.begin(), std::ranges::mismatch(path, other).in1, '/'));
}

const Unit* find_unit(const Program& program, std::string_view path) {
  const Unit* unit = first_unit_from(program, path);
  return unit != nullptr && unit->path == path ? unit : nullptr;
}

bool has_units_under(const Program& program, std::string_view folder) {
  const std::string prefix = std::string(folder) + '/';
  const Unit* unit = first_unit_from(program, prefix);
  return unit != nullptr && unit->path.starts_with(prefix);
}

bool imports_sdk(const Unit& unit, const rules::Sdk& sdk) {
  for (std::size_t id = 0; id < unit.imports.size() && unit.ecosystem == sdk.ecosystem; ++id) {
    const ImportTarget& target = unit.imports[id];
    if (target.kind != ImportTarget::Kind::Library) continue;
    if (belongs_to(sdk, target.path)) return true;
    for (const std::string_view module : sdk.modules) {
      const bool lies_below =
          module.starts_with(target.path) && module.substr(target.path.size()).starts_with('.');
      if (lies_below && std::ranges::count(unit.module.imports[id].names,
                                           Symbol(module.substr(target.path.size() + 1))) > 0)
        return true;
    }
  }
  return false;
}

bool belongs_to(const rules::Sdk& sdk, std::string_view specifier) {
  return std::ranges::any_of(sdk.modules, [&](const std::string& module) {
    return specifier.starts_with(module) &&
           (specifier.size() == module.size() || contains("./", specifier.substr(module.size(), 1)));
  });
}

}  // namespace agentscan::resolve
