#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/fleet.hpp"
#include "agentscan/model/inventory.hpp"

namespace agentscan::model {

/// The name of the target that is a fleet's folder itself.
constexpr std::string_view kRootName = ".";

/// Tells which target or skill a path belongs to: the innermost.
class Owners {
 public:
  Owners() = default;
  explicit Owners(const Fleet& fleet) {
    for (const Target& target : fleet.targets) add(target.name);
  }
  explicit Owners(const std::vector<Skill>& skills) {
    for (const Skill& skill : skills) {
      const std::string folder = skill.folder.empty() ? "./" : skill.folder;
      add(skill.is_command ? skill.location.file : folder.substr(0, folder.size() - 1));
    }
  }

  void add(const std::string& name) { indexes_.emplace(name, count_++); }

  [[nodiscard]] std::optional<std::size_t> named(std::string_view name) const {
    const auto found = indexes_.find(name);
    return found == indexes_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] std::optional<std::size_t> of(std::string_view path) const {
    while (!path.empty()) {
      if (const auto index = named(path)) return index;
      if (const auto index = path.ends_with('!') ? named(path.substr(0, path.size() - 1)) : std::nullopt)
        return index;
      const std::size_t slash = path.rfind('/');
      path = path.substr(0, slash == std::string_view::npos ? 0 : slash);
    }
    return named(kRootName);
  }

 private:
  std::map<std::string, std::size_t, std::less<>> indexes_;
  std::size_t count_ = 0;
};

/// What the paths of a target's files start with.
inline std::string prefix_of(std::string_view name, TargetKind kind) {
  return name == kRootName ? "" : std::string(name) + (kind == TargetKind::Archive ? "!/" : "/");
}

}  // namespace agentscan::model
