#pragma once

#include <cstddef>
#include <filesystem>

#include "http.hpp"

namespace agentscan::serve {

struct ZipLimits {
  std::size_t entries = 0;
  std::size_t unpacked_bytes = 0;
};

/// By what the archive's directory declares, so nothing is unpacked in the server. The scan counts what
/// really comes out, against its own limits.
OrProblem<void> check_zip(const std::filesystem::path& file, ZipLimits limits);

}  // namespace agentscan::serve
