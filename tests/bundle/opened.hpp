#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "agentscan/bundle/bundle.hpp"

namespace agentscan::bundle {

using Lines = std::vector<std::string>;

/// A tree that is one skill.
struct Opened : Contents {
  explicit Opened(const collect::SourceTree& tree, const std::string& folder = "", bool keeps_bytes = false) {
    model::Extension skill{.location = {.file = folder + "SKILL.md"}, .folder = folder};
    for (std::size_t index = 0; index < tree.files.size(); ++index) {
      if (tree.files[index].path.starts_with(folder)) skill.files.push_back(index);
    }
    static_cast<Contents&>(*this) = open(tree, skill, keeps_bytes);
  }
  Opened(const std::string& path, const std::string& bytes) : Opened(collect::from_memory({{path, bytes}})) {}

  const Item& item(const std::string& path) const {
    const auto found = std::ranges::find(items, path, &Item::path);
    if (found == items.end()) throw std::runtime_error("no item " + path);
    return *found;
  }

  /// Each is "kind path", and then the severity if it is lowered.
  Lines seen() const {
    Lines lines;
    for (const model::Sign& sign : signs) {
      lines.push_back(sign.kind + " " + sign.location.file);
      if (sign.at_most < model::Severity::High) lines.back() += " " + std::string(name_of(sign.at_most));
    }
    return lines;
  }
};

inline std::string png_bytes() {
  return std::string("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16) + std::string(64, '\0') + "IEND\xAE\x42\x60\x82";
}
inline std::string elf_bytes() { return "\177ELF\2\1\1" + std::string(57, '\0'); }

}  // namespace agentscan::bundle
