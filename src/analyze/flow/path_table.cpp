// Which flows to a path are minor. docs/accuracy.md says how the rows were chosen, and what they cost.

#include "path_table.hpp"

#include <algorithm>
#include <array>

namespace agentscan::analyze {
namespace {

using Act = PathReach::Act;
using Name = PathReach::Name;

struct PathRow {
  bool (*applies)(const PathReach&);
  std::string_view why_minor;
};

constexpr std::string_view kSerious;

/// The first row that applies decides.
constexpr auto kPathTable = std::to_array<PathRow>({
    {[](const PathReach& path) { return path.uses_any_found; }, kSerious},
    {[](const PathReach& path) { return path.act == Act::List; }, "the folder is only searched"},
    {[](const PathReach& path) { return path.act == Act::Make; },
     "only a folder or a temporary file is made"},
    {[](const PathReach& path) { return path.name == Name::Model; }, kSerious},
    {[](const PathReach& path) { return path.is_sensitive; }, kSerious},
    {[](const PathReach& path) { return path.act == Act::Read; },
     "only files that the code picks can be read"},
    {[](const PathReach& path) { return path.has_base; }, kSerious},
    {[](const PathReach& path) { return path.name == Name::Code; },
     "only a data file that the code names can be changed"},
    {[](const PathReach& path) { return path.is_filled_by_model; }, kSerious},
});

}  // namespace

std::string_view why_path_is_minor(const PathReach& path) {
  const auto* row = std::ranges::find_if(kPathTable, [&](const PathRow& one) { return one.applies(path); });
  return row != kPathTable.end() ? row->why_minor
                                 : "the model chooses the folder, but not the file or its content";
}

}  // namespace agentscan::analyze
