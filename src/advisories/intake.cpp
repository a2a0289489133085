#include "intake.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <algorithm>
#include <memory>

#include "agentscan/base/files.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/formats/large_json.hpp"
#include "descriptor.hpp"

namespace agentscan::advisories {
namespace {

constexpr std::size_t kMaxJsonBytes = std::size_t{64} << 20U;
constexpr std::size_t kZipBlockBytes = std::size_t{16} << 10U;

/// Hidden files, such as the `._` twins that macOS adds, are no advisories.
bool has_ending(std::string_view path, std::string_view ending) {
  const std::string name = to_lower(base_name(path));
  return name.ends_with(ending) && !name.starts_with('.');
}

/// It stops just over the limit. False if the archive is damaged.
bool read_member(archive* zip, std::string& bytes) {
  std::array<char, kZipBlockBytes> block{};
  bytes.clear();
  while (bytes.size() <= kMaxJsonBytes) {
    const la_ssize_t count = archive_read_data(zip, block.data(), block.size());
    if (count <= 0) return count == 0;
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return true;
}

Result<std::vector<std::filesystem::path>> advisory_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator walk(folder, error); !error && walk != end(walk);
       walk.increment(error)) {
    const std::string name = walk->path().filename().string();
    if (name.starts_with('.')) walk.disable_recursion_pending();
    if (has_ending(name, ".json") || has_ending(name, ".zip")) files.push_back(walk->path());
  }
  if (error) return failure("a folder in it cannot be read: " + error.message());
  std::ranges::sort(files, {},
                    [](const std::filesystem::path& file) -> const std::string& { return file.native(); });
  return files;
}

}  // namespace

Intake::Intake(RecordWriter& writer, Tally& tally, const Listener& listener, std::string stage)
    : writer_(&writer), tally_(&tally), listener_(&listener), stage_(std::move(stage)) {}

void Intake::pass_over(const std::string& fault) {
  ++tally_->broken;
  listener_->warn(fault + ". It was left out.");
}

void Intake::take_json(const std::string& name, std::string_view bytes) {
  listener_->progress(stage_, ++count_, 0);
  if (bytes.size() > kMaxJsonBytes) {
    pass_over(name + ": it is over " + std::to_string(kMaxJsonBytes >> 20U) + " MiB");
    return;
  }
  const Result<formats::Document> document = formats::read_json_of_any_size(bytes);
  if (!document) {
    pass_over(name + ':' + document.error().message);
    return;
  }
  const formats::Node& root =
      document->root.at("vulns").is_list() ? document->root.at("vulns") : document->root;
  for (const formats::Node& node : root.is_list() ? root.items : std::span(&root, 1)) {
    if (Result<Record> record = read_record(node)) {
      writer_->add(*std::move(record));
    } else {
      pass_over(name + ':' + record.error().message);
    }
  }
}

std::optional<Error> Intake::take_zip(const std::string& name, int descriptor) {
  const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
  // By the directory at its end, so that a zip that is cut short is not taken for a small one.
  archive_read_support_format_zip_seekable(zip.get());
  if (lseek(descriptor, 0, SEEK_SET) != 0 ||
      archive_read_open_fd(zip.get(), descriptor, kZipBlockBytes) != ARCHIVE_OK)
    return Error{name + " is not a zip, or is cut short"};
  std::string bytes;
  while (true) {
    archive_entry* member = nullptr;
    const int status = archive_read_next_header(zip.get(), &member);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) break;
    // libarchive drops a name that is not ASCII.
    const char* path = archive_entry_pathname(member);
    if (archive_entry_filetype(member) != AE_IFREG || (path != nullptr && !has_ending(path, ".json")))
      continue;
    if (!read_member(zip.get(), bytes)) break;
    take_json(name + "!/" + (path == nullptr ? "?" : path), bytes);
  }
  return Error{name + " is damaged or encrypted"};
}

std::optional<Error> Intake::take_file(const std::filesystem::path& file) {
  const auto start = read_file(file, 2);
  if (start && (*start == "PK" || has_ending(file.native(), ".zip"))) {
    const Descriptor zip(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    return take_zip(file.string(), zip.number());
  }
  if (const auto bytes = read_file(file, kMaxJsonBytes + 1)) {
    take_json(file.string(), *bytes);
  } else {
    pass_over(file.string() + ": it cannot be read: " + bytes.error().message());
  }
  return std::nullopt;
}

std::optional<Error> Intake::take_path(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!is_directory(path, ignored)) return take_file(path);
  const auto files = advisory_files_in(path);
  if (!files) return files.error();
  for (const std::filesystem::path& file : *files) {
    if (auto error = take_file(file)) return error;
  }
  return std::nullopt;
}

}  // namespace agentscan::advisories
