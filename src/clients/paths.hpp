#pragma once

#include <cstdint>
#include <string_view>

#include "agentscan/rules/catalogue.hpp"

namespace agentscan::clients {

enum class Extent : std::uint8_t {
  /// In the project, or a temporary folder.
  Inside,
  Outside,
  /// Where keys or start-up files are kept, or a system folder.
  Sensitive,
  Home,
  Disk
};

/// Of a file, a folder or a glob, as a shell would read it on any system.
Extent extent_of(std::string_view path, const rules::Catalogue& catalogue);

/// Such as "the whole disk".
std::string_view wording_of(Extent extent);

}  // namespace agentscan::clients
