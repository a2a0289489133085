#include "module_lookup.hpp"

namespace agentscan::resolve {

std::string_view parent_folder(std::string_view path) {
  const auto slash = path.rfind('/');
  return slash == std::string_view::npos ? std::string_view() : path.substr(0, slash);
}

std::string join_path(std::string_view folder, std::string_view relative) {
  std::string path(folder);
  for (const std::string_view step : split(relative, '/')) {
    if (step.empty() || step == ".") continue;
    if (step == ".." && !path.empty() && base_name(path) != "..") {
      path.resize(parent_folder(path).size());
      continue;
    }
    if (!path.empty()) path += '/';
    path += step;
  }
  return path;
}

std::vector<std::string_view> folders_above(std::string_view path) {
  std::vector<std::string_view> folders;
  while (!path.empty()) {
    path = parent_folder(path);
    folders.push_back(path);
  }
  return folders;
}

bool lies_within(std::string_view path, std::string_view library) {
  if (!path.starts_with(library)) return false;
  const std::string_view rest = path.substr(library.size());
  // `github` is not where `github.com/acme/tool` lies.
  return rest.empty() || rest.starts_with('/') || rest.starts_with('(') ||
         (rest.starts_with('.') && !contains(rest, "/"));
}

}  // namespace agentscan::resolve
