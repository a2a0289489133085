#include "storage.hpp"

#include <algorithm>
#include <system_error>
#include "agentscan/base/digits.hpp"
#include "agentscan/base/fresh_id.hpp"

namespace agentscan::serve {
namespace {

/// A version 4 UUID.
std::string random_id() {
  std::string id = fresh_id();
  id[12] = '4';
  id[16] = kHexAlphabet[8 + (kHexAlphabet.find(id[16]) % 4)];
  for (const std::size_t place : {8, 13, 18, 23}) id.insert(place, "-");
  return id;
}

}  // namespace

std::string safe_file_name(std::string_view name, std::string_view fallback) {
  constexpr std::size_t kMaxNameBytes = 128;
  name.remove_prefix(name.find_last_of("/\\") + 1);
  // The end tells the kind of file.
  name.remove_prefix(name.size() - std::min(name.size(), kMaxNameBytes));
  std::string safe(name.find_first_not_of('.') == std::string_view::npos ? fallback : name);
  std::ranges::replace_if(safe, [](unsigned char byte) { return byte < ' ' || byte == '\x7F'; }, '_');
  return safe;
}

std::string without_folder(std::string message, const std::filesystem::path& folder) {
  const std::string prefix = folder.string() + '/';
  for (std::size_t at = 0; (at = message.find(prefix, at)) != std::string::npos;)
    message.erase(at, prefix.size());
  return message;
}

OwnedFolder::OwnedFolder(const std::filesystem::path& parent) : path_(parent / random_id()) {
  std::error_code ignored;
  std::filesystem::create_directory(path_, ignored);
}

OwnedFolder::~OwnedFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace agentscan::serve
