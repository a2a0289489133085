#include <sys/stat.h>

#include <algorithm>
#include <map>

#include "agentscan/base/numbers.hpp"
#include "agentscan/collect/archive.hpp"
#include "paths.hpp"
#include "zip.hpp"

namespace agentscan::package {
namespace {

constexpr std::size_t kEndRecordBytes = 22;
constexpr std::size_t kDirectoryEntryBytes = 46;

struct DirectoryEntry {
  std::string_view path;
  std::size_t mode = 0;
  std::size_t crc = 0;
  std::size_t size = 0;
};

/// Whether the member that a directory entry points at has that entry's path, method and length.
bool agrees_with_member(std::string_view zip, std::string_view entry, std::string_view path) {
  constexpr std::size_t kMemberHeaderBytes = 30;
  constexpr std::size_t kLengthFollowsData = 1U << 3U;
  const std::string_view member = zip.substr(std::min(little_endian(entry, 42, 4), zip.size()));
  if (member.size() < kMemberHeaderBytes || !member.starts_with(kZipMemberMark)) return false;
  const std::size_t length = little_endian(member, 18, 4);
  const bool has_length = (little_endian(member, 6, 2) & kLengthFollowsData) == 0 && length != 0xFFFF'FFFF;
  return member.substr(kMemberHeaderBytes, little_endian(member, 26, 2)) == path &&
         member.substr(6, 4) == entry.substr(8, 4) && (!has_length || length == little_endian(entry, 20, 4));
}

/// Other unpackers go by this list, whereas libarchive goes by each member's header and tidies its path.
std::optional<std::vector<DirectoryEntry>> directory_of(std::string_view zip) {
  const std::size_t end = zip.rfind(kZipEndMark);
  if (end == std::string_view::npos || end + kEndRecordBytes > zip.size()) return std::nullopt;
  const std::size_t size = little_endian(zip, end + 12, 4);
  const std::size_t start = little_endian(zip, end + 16, 4);
  if (start + size > end || end + kEndRecordBytes + little_endian(zip, end + 20, 2) != zip.size())
    return std::nullopt;
  const std::string_view gap = zip.substr(start + size, end - start - size);
  constexpr std::size_t kZip64EndBytes = 76;
  if (!gap.empty() && (gap.size() != kZip64EndBytes || !gap.starts_with("PK\6\6") ||
                       little_endian(gap, 40, 8) != size || little_endian(gap, 48, 8) != start))
    return std::nullopt;

  std::vector<DirectoryEntry> entries;
  for (std::string_view rest = zip.substr(start, size); !rest.empty();) {
    if (rest.size() < kDirectoryEntryBytes || !rest.starts_with(kZipDirectoryMark)) return std::nullopt;
    const std::size_t path_size = little_endian(rest, 28, 2);
    const std::size_t whole =
        kDirectoryEntryBytes + path_size + little_endian(rest, 30, 2) + little_endian(rest, 32, 2);
    if (whole > rest.size()) return std::nullopt;
    const std::string_view path = rest.substr(kDirectoryEntryBytes, path_size);
    if (!agrees_with_member(zip, rest, path)) return std::nullopt;
    entries.push_back({.path = path,
                       .mode = little_endian(rest, 40, 2),
                       .crc = little_endian(rest, 16, 4),
                       .size = little_endian(rest, 24, 4)});
    rest.remove_prefix(whole);
  }
  return entries;
}

std::string member_named(std::string_view path) {
  return "the member `" + std::string(path.substr(0, 200)) + '`';
}

using Listing = std::map<std::string_view, DirectoryEntry>;

Result<Listing> files_listed_in(const std::vector<DirectoryEntry>& directory) {
  Listing listing;
  std::vector<std::string> paths;
  for (const DirectoryEntry& entry : directory) {
    const auto& [path, mode, crc, size] = entry;
    const bool is_folder = path.ends_with('/');
    if (const auto flaw = flaw_of(path.substr(0, path.size() - (is_folder ? 1 : 0))))
      return failure("the path of " + member_named(path) + ' ' + std::string(*flaw));
    if (S_ISLNK(mode)) return failure(member_named(path) + " is a link");
    if (is_folder) continue;
    if ((mode & S_IFMT) != 0 && !S_ISREG(mode)) return failure(member_named(path) + " is not a regular file");
    if (!listing.emplace(path, entry).second) return failure(member_named(path) + " is there twice");
    paths.emplace_back(path);
  }
  if (const auto clashes = clashes_among(paths); !clashes.empty())
    return failure(member_named(clashes.front().first) + " collides with " +
                   member_named(clashes.front().second));
  return listing;
}

}  // namespace

Result<Files> read_zip(std::string_view bytes) {
  if (!bytes.starts_with(kZipMemberMark)) return failure("it is not a ZIP archive that holds files");
  const auto directory = directory_of(bytes);
  if (!directory) return failure("it is damaged or cut short");
  const Result<Listing> listing = files_listed_in(*directory);
  if (!listing) return tl::unexpected(listing.error());

  collect::UnpackBudget budget{.limits = collect::kTargetLimits, .packed_bytes = bytes.size()};
  collect::Unpacked unpacked = collect::unpack(bytes, "", budget);
  if (!unpacked.faults.empty()) {
    const model::Skip& fault = unpacked.faults.front();
    return failure(fault.detail + (fault.file.empty() ? "" : " (`" + fault.file + "`)"));
  }
  Files files;
  for (collect::Member& member : unpacked.members) {
    if (member.kind == collect::Member::Kind::Folder) continue;
    if (member.kind == collect::Member::Kind::Link) return failure(member_named(member.path) + " is a link");
    const auto listed = listing->find(member.path);
    if (listed == listing->end())
      return failure(member_named(member.path) + " is not in the archive's directory");
    if (listed->second.size != member.bytes.size() || listed->second.crc != crc_of(member.bytes))
      return failure(member_named(member.path) + " is damaged");
    files.push_back({std::move(member.path), std::move(member.bytes), (listed->second.mode & S_IXUSR) != 0});
  }
  if (files.size() != listing->size()) return failure("its directory lists members that it does not hold");
  std::ranges::sort(files, {}, &File::path);
  return files;
}

}  // namespace agentscan::package
