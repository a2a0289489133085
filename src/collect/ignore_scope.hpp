#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ignore_list.hpp"

namespace agentscan::collect {

/// The ignore files in force in one folder. Cheap to copy. Paths are steps from the repository's root.
class IgnoreScope {
 public:
  /// With the ignore files of a folder that lies `depth` steps below the root.
  [[nodiscard]] IgnoreScope entering(const std::filesystem::path& folder, std::size_t depth) const;

  /// The name of the file that ignores the path, if one does. The nearest file that matches decides.
  [[nodiscard]] std::optional<std::string_view> ignored_by(std::span<const std::string> steps,
                                                           bool is_folder) const;

 private:
  struct Layer {
    IgnoreList list;
    std::string_view file_name;
    std::size_t depth = 0;
    std::shared_ptr<const Layer> outer;
  };

  std::shared_ptr<const Layer> innermost_;
};

}  // namespace agentscan::collect
