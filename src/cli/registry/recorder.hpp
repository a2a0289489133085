#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

#include "scan_inputs.hpp"

namespace agentscan::cli {

/// Keeps one scan in the registry, if there is to be one. Make it as the scan starts.
class Recorder {
 public:
  explicit Recorder(const Scan& command);

  /// Takes the registry's own files out of the tree, so that no report depends on them.
  void hide_from(collect::SourceTree& tree) const;
  /// Empty if there is none.
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  /// A failure is printed as a warning, and is an error only with `--strict-registry`.
  [[nodiscard]] std::optional<Error> record(const ScanInputs& inputs, const model::ScanResult& result) const;

 private:
  void choose_file();

  const Scan* command_;
  std::chrono::system_clock::time_point start_ = std::chrono::system_clock::now();
  std::filesystem::path file_;
  /// Why the scan will not be recorded.
  std::optional<Error> obstacle_;
  /// It is how the user has set things up, and so deserves no warning.
  bool is_obstacle_usual_ = false;
};

}  // namespace agentscan::cli
