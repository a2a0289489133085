#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/collect/file_view.hpp"
#include "agentscan/collect/ignore_list.hpp"
#include "agentscan/model/coverage.hpp"

namespace agentscan::collect {

/// Why a file of this name and size is not used, if it is an ignore file that is too large.
std::optional<std::string> why_ignore_file_is_unused(std::string_view name, std::uintmax_t size);

/// The ignore files in force in one folder. Cheap to copy. Paths are steps from the repository's root.
class IgnoreScope {
 public:
  IgnoreScope() = default;
  /// `own_file` is a literal: the name of the ignore file that overrules git's.
  explicit IgnoreScope(std::string_view own_file) : own_file_(own_file) {}
  /// Reads the ignore files through `view`, which outlives it.
  explicit IgnoreScope(const FileView& view) : view_(&view) {}

  /// With the ignore files above an absolute folder in its repository. Fills in the steps to the folder.
  [[nodiscard]] IgnoreScope above(const std::filesystem::path& folder, std::vector<std::string>& steps) const;

  /// Those that `above` leaves out for their size, by their paths from the folder.
  [[nodiscard]] std::vector<model::Skip> unused_above(const std::filesystem::path& folder) const;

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

  std::string_view own_file_ = ".agentscanignore";
  const FileView* view_ = &disk();
  std::shared_ptr<const Layer> innermost_;
};

}  // namespace agentscan::collect
