#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/manifest/value.hpp"
#include "agentscan/model/assessment.hpp"

namespace agentscan::manifest {

constexpr std::string_view kFileName = "manifest.yaml";
constexpr std::size_t kMaxBytes = std::size_t{16} << 20U;

enum class Scope : std::uint8_t { Read, Write, Execute, Delete, Admin };
constexpr auto names_of(Scope /*tag*/) {
  return std::to_array<std::string_view>({"read", "write", "execute", "delete", "admin"});
}

enum class Runtime : std::uint8_t { Python, Nodejs, Typescript, Go, Rust, Java };
constexpr auto names_of(Runtime /*tag*/) {
  return std::to_array<std::string_view>({"python", "nodejs", "typescript", "go", "rust", "java"});
}

/// Lowercase letters, digits and hyphens, with a letter first and no hyphen last.
bool is_valid_name(std::string_view name);
/// As SemVer 2.0 has it.
bool is_valid_version(std::string_view version);

/// Whether a file of that name means to be an agent's manifest, even a broken one. Other tools use the name
/// too.
bool is_agent_manifest(std::string_view bytes);

struct Validation {
  /// Null if the file is no YAML mapping. A version that lacks its quotes is text here, so pack this one.
  Value document;
  /// In the order of stage, then line. Their file is `path`.
  std::vector<model::Fault> faults;
};

/// The bytes of a file, by its path from the manifest's folder.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

/// Stages 1 to 4, and the types of the format's fields.
Validation validate(std::string_view bytes, const std::string& path, const FileReader& read_beside);

/// No fault is more than a warning.
bool is_valid(const std::vector<model::Fault>& faults);

/// Without `nested_folders`. `folder` is the manifest's, and starts the entry point unless that is unusable.
model::AgentCode code_of(const Value& document, std::string_view folder);

}  // namespace agentscan::manifest
