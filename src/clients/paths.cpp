#include "paths.hpp"

#include <algorithm>
#include <array>

#include "nodes.hpp"

namespace agentscan::clients {
namespace {

/// In lower case, without `.`, a drive, and the wildcards at its end. `..` is resolved where it can be.
std::vector<std::string> steps_of(std::string_view path) {
  std::vector<std::string> steps;
  for (const std::string_view step : split(path, '/')) {
    if (step == ".." && !steps.empty() && steps.back() != ".." && steps.back() != "~") {
      steps.pop_back();
    } else if (!step.empty() && step != ".") {
      steps.emplace_back(step);
    }
  }
  while (!steps.empty() && steps.back().find_first_not_of('*') == std::string::npos) steps.pop_back();
  return steps;
}

bool starts_with_one_of(std::span<const std::string> steps, std::span<const std::string> folders) {
  const std::string path = join({steps.begin(), steps.end()}, "/") + '/';
  return std::ranges::any_of(folders,
                             [&](const std::string& folder) { return path.starts_with(folder + '/'); });
}

Extent extent_in_home(std::span<const std::string> steps, const rules::Catalogue& catalogue) {
  if (steps.empty() || steps.front() == "..") return Extent::Home;
  const bool is_sensitive =
      starts_with_one_of(steps, catalogue.terms("sensitive-home-paths")) ||
      (steps.size() == 1 && is_listed(catalogue.terms("sensitive-home-folders"), steps.front()));
  return is_sensitive ? Extent::Sensitive : Extent::Outside;
}

}  // namespace

Extent extent_of(std::string_view path, const rules::Catalogue& catalogue) {
  std::string lower = to_lower(trim(path));
  std::ranges::replace(lower, '\\', '/');
  if (lower.size() > 1 && lower[1] == ':') lower.replace(0, 2, "/");
  const std::vector<std::string> all = steps_of(lower);
  std::span<const std::string> steps = all;
  if (!lower.starts_with('/')) {
    if (steps.empty()) return Extent::Inside;
    if (is_listed(catalogue.terms("home-variables"), steps.front()))
      return extent_in_home(steps.subspan(1), catalogue);
    return steps.front() == ".." ? Extent::Outside : Extent::Inside;
  }
  // Drives as Git Bash and WSL show them.
  if (steps.size() > 1 && steps[0] == "mnt" && steps[1].size() == 1) steps = steps.subspan(1);
  if (!steps.empty() && steps.front().size() == 1) steps = steps.subspan(1);
  if (steps.empty()) return Extent::Disk;
  if (steps.front() == "root") return extent_in_home(steps.subspan(1), catalogue);
  if (steps.front() == "home" || steps.front() == "users")
    return extent_in_home(steps.subspan(std::min<std::size_t>(2, steps.size())), catalogue);
  if (starts_with_one_of(steps, catalogue.terms("temporary-folders"))) return Extent::Inside;
  const bool is_system =
      is_listed(catalogue.terms("system-folders"), join({steps.begin(), steps.end()}, "/"));
  return is_system ? Extent::Sensitive : Extent::Outside;
}

std::string_view wording_of(Extent extent) {
  constexpr auto kWordings = std::to_array<std::string_view>({"the project", "a place outside the project",
                                                              "a place for keys, start-up or system files",
                                                              "a whole home folder", "the whole disk"});
  return kWordings.at(static_cast<std::size_t>(extent));
}

}  // namespace agentscan::clients
