#include "agentscan/collect/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <memory>
#include <optional>
#include <set>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::collect {
namespace {

using model::SkipReason;
using namespace std::string_view_literals;

constexpr std::size_t kMaxMemberPathBytes = 1024;
/// A tar header and the padding after a member.
constexpr std::size_t kHeaderBytes = 4096;

std::optional<int> compression_of(std::string_view bytes) {
  if (bytes.starts_with("\x1F\x8B\x08")) return ARCHIVE_FILTER_GZIP;
  if (bytes.starts_with("BZh") && bytes.size() > 10 && bytes.substr(4).starts_with("1AY&SY"))
    return ARCHIVE_FILTER_BZIP2;
  if (bytes.starts_with("\xFD\x37zXZ\0"sv)) return ARCHIVE_FILTER_XZ;
  return std::nullopt;
}

/// By the header's checksum, since the oldest tar format has no magic bytes.
bool is_tar(std::string_view bytes) {
  if (bytes.size() < kArchiveSampleBytes || !contains(bytes.substr(0, kArchiveSampleBytes), "\0"sv))
    return false;
  unsigned long sum = 0;
  for (std::size_t at = 0; at < kArchiveSampleBytes; ++at)
    sum += at >= 148 && at < 156 ? ' ' : static_cast<unsigned char>(bytes[at]);
  return std::strtoul(std::string(bytes.substr(148, 8)).c_str(), nullptr, 8) == sum;
}

/// libarchive gives names in the thread's encoding, and drops those that it cannot convert.
class Utf8Names {
 public:
  Utf8Names() {
    static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(kUtf8);
  }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(previous_); }

 private:
  locale_t previous_;
};

std::string with_slashes(const char* name) {
  std::string path = name == nullptr ? "" : name;
  std::ranges::replace(path, '\\', '/');
  return path;
}

bool is_rooted(std::string_view path) { return path.starts_with('/') || path.substr(0, 3).ends_with(":/"); }

/// Empty if the path leaves the folder that it starts in.
std::optional<std::string> path_inside(std::string_view path) {
  return is_rooted(path) ? std::nullopt : plain_path(path);
}

std::string shown_path(std::string_view path) { return '`' + redact_secrets(path).substr(0, 200) + '`'; }

class Unpacker {
 public:
  Unpacker(std::string_view name, UnpackBudget& budget) : name_(name), budget_(budget) {}

  Unpacked run(std::string_view bytes) && {
    archive_read_support_format_tar(reader_.get());
    // One layer of compression at a time, or the bytes between layers would not be counted.
    if (const auto compression = compression_of(bytes)) {
      archive_read_append_filter(reader_.get(), *compression);
      archive_read_support_format_raw(reader_.get());
      is_compressed_ = true;
    } else {
      archive_read_support_format_zip(reader_.get());
    }
    int status = archive_read_open_memory(reader_.get(), bytes.data(), bytes.size());
    archive_entry* entry = nullptr;
    while (status >= ARCHIVE_WARN) {
      status = archive_read_next_header(reader_.get(), &entry);
      if (status == ARCHIVE_EOF) break;
      if (status == ARCHIVE_RETRY) status = ARCHIVE_FATAL;
      if (status >= ARCHIVE_WARN && !take(entry)) break;
    }
    if (status < ARCHIVE_WARN)
      fault("", SkipReason::Unreadable, "the archive is damaged, and was not read to its end");
    return std::move(unpacked_);
  }

 private:
  void fault(std::string member, SkipReason reason, std::string detail) {
    unpacked_.faults.push_back({.file = std::move(member), .reason = reason, .detail = std::move(detail)});
  }

  /// False once a limit is reached.
  bool spend(std::size_t bytes) {
    budget_.bytes += bytes;
    const UnpackLimits& limits = budget_.limits;
    if (budget_.bytes > std::max(limits.harmless_bytes, budget_.packed_bytes * kMaxUnpackRatio)) {
      fault("", SkipReason::ParserLimit,
            "the archive unpacks to over " + std::to_string(kMaxUnpackRatio) + " times its size");
    } else if (budget_.bytes > limits.bytes) {
      fault("", SkipReason::TooLarge,
            "the archive holds over " + std::to_string(limits.bytes >> 20U) +
                " MiB, and the rest was not read");
    } else if (budget_.members > limits.members) {
      fault("", SkipReason::TooLarge,
            "the archive has over " + std::to_string(limits.members) + " members, and the rest was not read");
    } else {
      return true;
    }
    return false;
  }

  /// What was decompressed on the way to this member, beyond an ordinary header.
  std::size_t unseen_bytes() {
    const auto position = static_cast<std::size_t>(archive_filter_bytes(reader_.get(), 0));
    return is_compressed_ && position > position_ + kHeaderBytes ? position - position_ - kHeaderBytes : 0;
  }

  std::string path_of(archive_entry* entry) const {
    if (archive_format(reader_.get()) == ARCHIVE_FORMAT_RAW)
      return std::string(name_.substr(0, name_.rfind('.')));
    const std::string path = with_slashes(archive_entry_pathname(entry));
    return path.empty() ? "member-" + std::to_string(budget_.members) : path;
  }

  bool take(archive_entry* entry) {
    ++budget_.members;
    if (!spend(unseen_bytes())) return false;
    const std::string written = path_of(entry);
    const auto inside = path_inside(written);
    Member member{.path = inside.value_or(written), .escapes = !inside};
    if (member.escapes) {
      fault("", SkipReason::LinkOutsideTree,
            "the member " + shown_path(written) + " would be written outside the archive's folder");
    }
    if (member.path.size() <= kMaxMemberPathBytes && lies_under_link(member.path)) {
      fault(member.path, SkipReason::LinkOutsideTree, "this member would be written through a link");
    }
    bool goes_on = true;
    if (member.path.size() > kMaxMemberPathBytes) {
      fault("", SkipReason::Unreadable, "a member's path is too long");
      goes_on = read_data(member).value_or(true);
    } else if (archive_entry_symlink(entry) != nullptr || archive_entry_hardlink(entry) != nullptr) {
      take_link(entry, std::move(member));
    } else if (archive_entry_filetype(entry) == AE_IFDIR) {
      member.kind = Member::Kind::Folder;
      unpacked_.members.push_back(std::move(member));
    } else if (archive_entry_is_encrypted(entry) != 0) {
      fault(member.path, SkipReason::Unreadable, "this member is encrypted");
    } else {
      goes_on = take_file(std::move(member));
    }
    position_ = static_cast<std::size_t>(archive_filter_bytes(reader_.get(), 0));
    return goes_on;
  }

  /// Links that each stay inside can lead out together.
  [[nodiscard]] bool lies_under_link(std::string_view path) const {
    for (std::size_t at = path.find('/'); at != std::string_view::npos; at = path.find('/', at + 1)) {
      if (links_.contains(path.substr(0, at))) return true;
    }
    return false;
  }

  void take_link(archive_entry* entry, Member link) {
    const bool is_symbolic = archive_entry_symlink(entry) != nullptr;
    const std::string written =
        with_slashes(is_symbolic ? archive_entry_symlink(entry) : archive_entry_hardlink(entry));
    const std::string folder(is_symbolic && !is_rooted(written) ? folder_of(link.path) : "");
    if (written.size() > kMaxMemberPathBytes) {
      fault(link.path, SkipReason::Unreadable, "this link's path is too long");
    } else if (auto target = path_inside(folder + written)) {
      links_.insert(link.path);
      link.kind = Member::Kind::Link;
      link.bytes = std::move(*target);
      unpacked_.members.push_back(std::move(link));
    } else if (!link.escapes) {
      fault(link.path, SkipReason::LinkOutsideTree,
            "this link leads out of the archive, to " + shown_path(written));
    }
  }

  bool take_file(Member file) {
    const std::optional<bool> is_within_limits = read_data(file);
    if (!is_within_limits) fault(file.path, SkipReason::Unreadable, "this member is damaged");
    if (!is_within_limits.value_or(true)) return false;
    if (!paths_.insert(file.path).second)
      fault(file.path, SkipReason::Unreadable,
            "two members have this path, and unpackers differ on which wins");
    if (is_within_limits || !file.bytes.empty()) unpacked_.members.push_back(std::move(file));
    return true;
  }

  /// False at a limit, and empty if the data is damaged.
  std::optional<bool> read_data(Member& member) {
    while (true) {
      const la_ssize_t count = archive_read_data(reader_.get(), buffer_.data(), buffer_.size());
      if (count < 0) return std::nullopt;
      if (count == 0) break;
      if (!spend(static_cast<std::size_t>(count))) return false;
      member.bytes.append(buffer_.data(), static_cast<std::size_t>(count));
    }
    member.bytes.shrink_to_fit();
    return true;
  }

  Utf8Names utf8_names_;
  std::unique_ptr<archive, int (*)(archive*)> reader_{archive_read_new(), archive_read_free};
  std::string_view name_;
  UnpackBudget& budget_;
  bool is_compressed_ = false;
  /// In the decompressed stream, after the last member.
  std::size_t position_ = 0;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{64} << 10U);
  std::set<std::string> paths_;
  std::set<std::string, std::less<>> links_;
  Unpacked unpacked_;
};

}  // namespace

bool is_archive(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06") || compression_of(bytes) ||
         is_tar(bytes);
}

bool ends_with_zip(std::string_view bytes) {
  constexpr std::size_t kEndRecordReach = std::size_t{64} << 10U;
  const std::string_view tail = bytes.substr(bytes.size() - std::min(bytes.size(), kEndRecordReach));
  return contains(tail, "PK\x05\x06\0\0\0\0"sv) && contains(bytes, "PK\x03\x04");
}

Unpacked unpack(std::string_view bytes, std::string_view name, UnpackBudget& budget) {
  return Unpacker(name, budget).run(bytes);
}

}  // namespace agentscan::collect

#ifdef __SANITIZE_THREAD__
// libarchive dates a zip's entries with mktime, whose lock inside the C library ThreadSanitizer cannot see.
extern "C" const char* __tsan_default_suppressions() { return "race:zip_time\n"; }
#endif
