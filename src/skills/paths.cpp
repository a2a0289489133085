#include "paths.hpp"

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::skills {

std::string_view parent_of(std::string_view folder) { return folder_of(folder.substr(0, folder.size() - 1)); }

std::string suffix_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return contains(name, ".") ? to_lower(name.substr(name.rfind('.') + 1)) : "";
}

std::optional<std::string> resolved(std::string_view folder, std::string_view path) {
  return plain_path(std::string(folder).append(path));
}

}  // namespace agentscan::skills
