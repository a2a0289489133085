#include "zip_limits.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>

#include "agentscan/base/numbers.hpp"

namespace agentscan::serve {
namespace {

/// Fewer bytes at the end of the file.
std::string bytes_at(std::ifstream& file, std::uint64_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  file.clear();
  file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), static_cast<std::streamsize>(count));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

/// The offset of the central directory, from the records at the end. APPNOTE.TXT 4.3.14 to 4.3.16.
std::optional<std::uint64_t> find_zip_directory(std::ifstream& file) {
  constexpr std::size_t kEndBytes = 22;
  constexpr std::size_t kEnd64Bytes = 56 + 20;
  constexpr std::size_t kTailBytes = kEnd64Bytes + kEndBytes + UINT16_MAX;
  const auto size = static_cast<std::uint64_t>(file.seekg(0, std::ios::end).tellg());
  const std::string tail = bytes_at(file, size - std::min<std::uint64_t>(size, kTailBytes), kTailBytes);
  const std::size_t end = tail.rfind("PK\5\6");
  if (end == std::string::npos || end + kEndBytes > tail.size()) return std::nullopt;
  if (end >= kEnd64Bytes && tail.compare(end - kEnd64Bytes, 4, "PK\6\6") == 0)
    return little_endian(tail, end - kEnd64Bytes + 48, 8);
  return little_endian(tail, end + 16, 4);
}

/// APPNOTE.TXT 4.3.12 and 4.5.3.
std::uint64_t unpacked_size(std::string_view entry, std::string_view extra) {
  const std::uint64_t size = little_endian(entry, 24, 4);
  while (size == UINT32_MAX && extra.size() >= 12) {
    if (little_endian(extra, 0, 2) == 1) return std::min(size, little_endian(extra, 4, 8));
    extra.remove_prefix(std::min<std::size_t>(extra.size(), 4 + little_endian(extra, 2, 2)));
  }
  return size;
}

}  // namespace

OrProblem<void> check_zip(const std::filesystem::path& file, ZipLimits limits) {
  constexpr std::size_t kEntryBytes = 46;
  std::ifstream zip(file, std::ios::binary);
  const std::optional<std::uint64_t> directory = find_zip_directory(zip);
  if (!directory || bytes_at(zip, 0, 2) != "PK" || bytes_at(zip, *directory, 4) != "PK\1\2")
    return problem(400, "the upload is not a whole zip archive with a file in it. Pack it again.");

  std::size_t entries = 0;
  std::uint64_t bytes = 0;
  for (std::uint64_t offset = *directory;;) {
    const std::string entry = bytes_at(zip, offset, kEntryBytes);
    if (entry.size() < kEntryBytes || !entry.starts_with("PK\1\2")) return {};
    const std::string name = bytes_at(zip, offset + kEntryBytes, little_endian(entry, 28, 2));
    const std::string extra = bytes_at(zip, offset + kEntryBytes + name.size(), little_endian(entry, 30, 2));
    offset += kEntryBytes + name.size() + extra.size() + little_endian(entry, 32, 2);
    bytes += unpacked_size(entry, extra);
    entries += name.ends_with('/') ? 0 : 1;
    if (entries > limits.entries || bytes > limits.unpacked_bytes) {
      return problem(413, "the archive holds over " + std::to_string(limits.entries) + " files or " +
                              std::to_string(limits.unpacked_bytes >> 20U) + " MiB. Send it to /v1/scans.");
    }
  }
}

}  // namespace agentscan::serve
