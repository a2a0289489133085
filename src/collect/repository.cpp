#include "agentscan/collect/repository.hpp"

namespace agentscan::collect {

std::filesystem::path repository_root_of(const std::filesystem::path& folder) {
  std::error_code error;
  for (std::filesystem::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (std::filesystem::exists(above / ".git", error)) return above;
  }
  return folder;
}

}  // namespace agentscan::collect
