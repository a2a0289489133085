#define ZLIB_CONST
#include <sys/stat.h>
#include <zlib.h>

#include <algorithm>
#include <ctime>

#include "agentscan/collect/archive.hpp"
#include "zip.hpp"

namespace agentscan::package {
namespace {

constexpr unsigned kZipVersion = 20;
constexpr unsigned kMadeOnUnix = 3U << 8U;
constexpr unsigned kUtf8Names = 1U << 11U;
/// The least that a member's two headers take.
constexpr std::size_t kHeadersBytes = 76;

/// Lowest byte first.
std::string zip_field(std::size_t value, int width) {
  std::string bytes;
  for (; width > 0; --width, value >>= 8U) bytes += static_cast<char>(value & 0xFFU);
  return bytes;
}

/// In UTC, and within the years that the format can hold.
std::string dos_time(std::int64_t time) {
  constexpr std::int64_t kStartOf1980 = 315'532'800;
  constexpr std::int64_t kStartOf2107 = 4'323'283'200;
  const std::time_t clamped = std::clamp(time, kStartOf1980, kStartOf2107);
  std::tm parts{};
  gmtime_r(&clamped, &parts);
  return zip_field(parts.tm_hour << 11 | parts.tm_min << 5 | parts.tm_sec / 2, 2) +
         zip_field((parts.tm_year - 80) << 9 | (parts.tm_mon + 1) << 5 | parts.tm_mday, 2);
}

const Bytef* as_zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

std::optional<std::string> deflated(std::string_view bytes) {
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
    return std::nullopt;
  std::string data(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = as_zlib_bytes(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(data.data());
  stream.avail_out = static_cast<uInt>(data.size());
  const bool is_whole = deflate(&stream, Z_FINISH) == Z_STREAM_END;
  const std::size_t size = stream.total_out;
  deflateEnd(&stream);
  return is_whole ? std::optional(data.substr(0, size)) : std::nullopt;
}

}  // namespace

std::uint32_t crc_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, as_zlib_bytes(bytes), bytes.size()));
}

ZipMember zip_member(const File& file) {
  const std::size_t size = file.bytes.size();
  ZipMember member{
      .path = file.path, .size = size, .crc = crc_of(file.bytes), .is_executable = file.is_executable};
  std::optional<std::string> data = deflated(file.bytes);
  // What shrinks too well is stored, or the package would be refused as a bomb.
  if (data && data->size() < size && (data->size() + kHeadersBytes) * collect::kMaxUnpackRatio > size) {
    member.is_deflated = true;
    member.data = std::move(*data);
  } else {
    member.data = file.bytes;
  }
  return member;
}

std::string write_zip(const std::vector<ZipMember>& members, std::int64_t time) {
  const std::string modified = dos_time(time);
  std::string zip;
  std::string directory;
  for (const ZipMember& member : members) {
    const std::string header = zip_field(kZipVersion, 2) + zip_field(kUtf8Names, 2) +
                               zip_field(member.is_deflated ? Z_DEFLATED : 0, 2) + modified +
                               zip_field(member.crc, 4) + zip_field(member.data.size(), 4) +
                               zip_field(member.size, 4) + zip_field(member.path.size(), 2) + zip_field(0, 2);
    const std::size_t mode = S_IFREG | (member.is_executable ? 0755U : 0644U);
    directory += std::string(kZipDirectoryMark) + zip_field(kMadeOnUnix | kZipVersion, 2) + header +
                 zip_field(0, 6) + zip_field(mode << 16U, 4) + zip_field(zip.size(), 4) + member.path;
    zip.append(kZipMemberMark).append(header).append(member.path).append(member.data);
  }
  const std::string count = zip_field(members.size(), 2);
  zip += directory + std::string(kZipEndMark) + zip_field(0, 4) + count + count +
         zip_field(directory.size(), 4) + zip_field(zip.size(), 4) + zip_field(0, 2);
  return zip;
}

}  // namespace agentscan::package
