#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/resolve/paths.hpp"
#include "agentscan/resolve/program.hpp"

namespace agentscan::resolve {

struct FoundImport {
  ImportTarget target;
  /// Every file that using the import may run.
  std::vector<std::string> files;
};

/// How one ecosystem turns import specifiers into files. Safe to share between threads.
class ModuleLookup {
 public:
  ModuleLookup() = default;
  ModuleLookup(const ModuleLookup&) = delete;
  ModuleLookup& operator=(const ModuleLookup&) = delete;
  virtual ~ModuleLookup() = default;

  [[nodiscard]] virtual FoundImport find(std::string_view importer, const ir::Import& import) const = 0;
  [[nodiscard]] virtual std::string package_of(std::string_view /*path*/, const ir::Module& module) const {
    return module.package.str();
  }
  /// The settings that would have said where imports lead, and could not be read.
  [[nodiscard]] virtual std::vector<model::Skip> unread_settings() const { return {}; }
};

std::unique_ptr<ModuleLookup> python_lookup(const collect::SourceTree& tree,
                                            const rules::Catalogue& catalogue);
std::unique_ptr<ModuleLookup> javascript_lookup(const collect::SourceTree& tree,
                                                const rules::Catalogue& catalogue);

std::unique_ptr<ModuleLookup> namespace_lookup(const collect::SourceTree& tree,
                                               const rules::Catalogue& catalogue, model::Ecosystem ecosystem);

}  // namespace agentscan::resolve
