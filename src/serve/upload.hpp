#pragma once

#include <filesystem>
#include <memory>

#include "http.hpp"
#include "storage.hpp"

namespace agentscan::serve {

struct Upload {
  std::unique_ptr<OwnedFolder> folder;
  std::filesystem::path file;
  Texts options;
};

/// Writes an archive to disk as it arrives: the whole body, or the part of a form that is named `file`.
OrProblem<Upload> receive_upload(const Request& request, const std::filesystem::path& scratch,
                                 std::size_t max_bytes);

}  // namespace agentscan::serve
