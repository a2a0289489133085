#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/rules/catalogue.hpp"
#include "pattern_set.hpp"
#include "user_rule.hpp"

namespace agentscan::signatures {

enum class FileType : std::uint8_t {
  Python,
  Bash,
  JavaScript,
  TypeScript,
  Markdown,
  Manifest,
  Binary,
  Other
};
constexpr auto names_of(FileType /*tag*/) {
  return std::to_array<std::string_view>(
      {"python", "bash", "javascript", "typescript", "markdown", "manifest", "binary", "other"});
}

struct Signature {
  UserRule rule;
  /// Empty for all text.
  std::vector<FileType> file_types;
  /// Numbers in `SignatureSet::exclusions`.
  std::vector<std::size_t> exclusions;
};

struct SignatureSet {
  std::vector<Signature> signatures;
  PatternSet patterns;
  /// For each of `patterns`, its place in `signatures`.
  std::vector<std::size_t> owners;
  PatternSet exclusions;
};

/// Reads the catalogue's signature files. What cannot be used adds a line to `warnings`.
SignatureSet read_signatures(const rules::Catalogue& catalogue, std::vector<std::string>& warnings);

}  // namespace agentscan::signatures
