#include "zip_layout.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::bundle {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kZipMemberMark = "PK\3\4";
constexpr std::string_view kZipEndMark = "PK\5\6\0\0\0\0"sv;
constexpr std::size_t kMemberHeaderBytes = 30;
constexpr std::size_t kDirectoryEntryBytes = 46;
constexpr std::size_t kEndRecordBytes = 22;
/// The sizes that may follow a member's data.
constexpr std::size_t kDescriptorBytes = 24;
/// In place of a number that is kept in a 64-bit field.
constexpr std::uint64_t kWideNumber = 0xFFFFFFFF;

std::string_view bytes_from(std::string_view bytes, std::uint64_t at) {
  return bytes.substr(std::min<std::uint64_t>(at, bytes.size()));
}

/// Where a directory entry's member starts and ends in the body.
std::pair<std::uint64_t, std::uint64_t> extent_of(std::string_view entry, std::string_view body) {
  std::string_view extra = bytes_from(entry, kDirectoryEntryBytes + little_endian(entry, 28, 2))
                               .substr(0, little_endian(entry, 30, 2));
  while (!extra.empty() && little_endian(extra, 0, 2) != 1)
    extra = bytes_from(extra, 4 + little_endian(extra, 2, 2));
  std::size_t next_wide = little_endian(entry, 24, 4) == kWideNumber ? 12 : 4;
  const auto field = [&](std::size_t at) {
    std::uint64_t number = little_endian(entry, at, 4);
    if (number == kWideNumber) number = little_endian(extra, std::exchange(next_wide, next_wide + 8), 8);
    return std::min<std::uint64_t>(number, body.size());
  };
  const std::uint64_t size = field(20);
  const std::uint64_t start = field(42);
  return {start, start + kMemberHeaderBytes + little_endian(body, start + 26, 2) +
                     little_endian(body, start + 28, 2) + size};
}

}  // namespace

bool has_stray_zip_bytes(std::string_view bytes) {
  const std::size_t end = bytes.rfind(kZipEndMark);
  if (end == std::string_view::npos) return false;
  const std::string_view tail = bytes_from(bytes, end + kEndRecordBytes + little_endian(bytes, end + 20, 2));
  if (tail.find_first_not_of("\0\r\n "sv) != std::string_view::npos) return true;

  constexpr std::size_t kWideRecordsBytes = 76;
  const bool is_wide =
      end >= kWideRecordsBytes && bytes.substr(end - kWideRecordsBytes).starts_with("PK\6\6");
  const std::size_t records = is_wide ? end - kWideRecordsBytes : end;
  const std::uint64_t size =
      is_wide ? little_endian(bytes, records + 40, 8) : little_endian(bytes, end + 12, 4);
  const std::uint64_t offset =
      is_wide ? little_endian(bytes, records + 48, 8) : little_endian(bytes, end + 16, 4);
  if (size > records || offset > records - size) return true;
  const std::size_t base = records - size - offset;
  const std::string_view body = bytes.substr(base, offset);

  std::vector<std::pair<std::uint64_t, std::uint64_t>> extents{{body.size(), body.size()}};
  std::string_view entry = bytes.substr(records - size, size);
  while (entry.starts_with("PK\1\2")) {
    extents.push_back(extent_of(entry, body));
    entry = bytes_from(entry, kDirectoryEntryBytes + little_endian(entry, 28, 2) +
                                  little_endian(entry, 30, 2) + little_endian(entry, 32, 2));
  }
  std::ranges::sort(extents);
  std::uint64_t covered = extents.front().first;
  const std::string_view front = bytes.substr(0, base + covered);
  if (!entry.empty() || contains(front, kZipEndMark) || front.starts_with(kZipMemberMark)) return true;
  for (const auto& [start, stop] : extents) {
    if (start > covered + kDescriptorBytes) return true;
    covered = std::max(covered, stop);
  }
  return false;
}

}  // namespace agentscan::bundle
