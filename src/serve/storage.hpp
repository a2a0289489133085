#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace agentscan::serve {

/// A client's name for a file, made safe as one step of a path.
std::string safe_file_name(std::string_view name, std::string_view fallback);

/// A message without the server's own folder in its paths.
std::string without_folder(std::string message, const std::filesystem::path& folder);

/// A new folder with a random name, removed with all it holds.
class OwnedFolder {
 public:
  /// If it cannot be made, writing in it fails.
  explicit OwnedFolder(const std::filesystem::path& parent);
  OwnedFolder(const OwnedFolder&) = delete;
  OwnedFolder& operator=(const OwnedFolder&) = delete;
  ~OwnedFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace agentscan::serve
