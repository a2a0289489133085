#include "agentscan/package/package.hpp"

#include <algorithm>

#include "agentscan/base/files.hpp"
#include "agentscan/collect/archive.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/folders.hpp"
#include "stages.hpp"
#include "zip.hpp"

namespace agentscan::package {
namespace {

namespace fs = std::filesystem;

Package refused(const std::string& why) {
  return {
      .faults = {{kChecksumStage, {}, "The archive is refused: " + why + '.' + std::string(kGetAnother)}}};
}

void add_packages(const fs::path& folder, const std::vector<std::string>& names, bool is_recursive,
                  std::vector<fs::path>& found) {
  std::error_code error;
  for (const std::string& name : names) {
    const fs::path path = folder / name;
    if (name.ends_with(kExtension) && fs::is_regular_file(path, error))
      found.push_back(path.lexically_normal());
    if (!is_recursive || !fs::is_directory(fs::symlink_status(path, error))) continue;
    if (const auto inner = collect::names_in(path); inner && !collect::is_version_control_folder(name))
      add_packages(path, *inner, true, found);
  }
}

}  // namespace

const File* find_file(const Files& files, std::string_view path) {
  const auto found = std::ranges::lower_bound(files, path, std::less{}, &File::path);
  return found == files.end() || found->path != path ? nullptr : &*found;
}

manifest::FileReader reader_of(const Files& files) {
  return [&files](const std::string& path) -> std::optional<std::string> {
    const File* file = find_file(files, path);
    if (file != nullptr) return file->bytes;
    // A Go entry point may be a folder.
    const auto is_inside = [&](const File& other) { return other.path.starts_with(path + '/'); };
    return std::ranges::any_of(files, is_inside) ? std::optional<std::string>("") : std::nullopt;
  };
}

manifest::Validation validate_manifest(const manifest::FileReader& beside) {
  const std::string name(manifest::kFileName);
  if (const std::optional<std::string> bytes = beside(name)) return manifest::validate(*bytes, name, beside);
  return {.faults = {{.message = "There is no " + name +
                                 " at the top. 'agentscan generate' drafts one from the code."}}};
}

Package read_package(std::string_view bytes) {
  Result<Files> files = read_zip(bytes);
  if (!files) return refused(files.error().message);
  manifest::Validation validation = validate_manifest(reader_of(*files));
  Package package{.files = std::move(*files),
                  .document = std::move(validation.document),
                  .faults = std::move(validation.faults)};
  std::ranges::move(check_checksums(package.files), std::back_inserter(package.faults));
  if (package.document.kind == manifest::Value::Kind::Map) check_integrity(package);
  return package;
}

Result<Package> open_package(const fs::path& file) {
  const auto cannot_open = [&](const std::string& why) {
    return failure("cannot open '" + file.string() + "': " + why + ". Give the path of an .agent file.");
  };
  std::error_code error;
  if (fs::is_directory(file, error)) return cannot_open("it is a folder");
  constexpr std::size_t kMaxBytes = collect::kTargetLimits.bytes;
  if (fs::file_size(file, error) > kMaxBytes && !error)
    return refused("it is over " + std::to_string(kMaxBytes >> 20U) + " MiB");
  const auto bytes = read_file(file, kMaxBytes);
  if (!bytes) return cannot_open(bytes.error().message());
  return read_package(*bytes);
}

Result<std::vector<fs::path>> find_packages(const fs::path& folder, bool is_recursive) {
  const auto names = collect::names_in(folder);
  if (!names)
    return failure("cannot list '" + folder.string() + "': " + names.error().message() + ". Give a folder.");
  std::vector<fs::path> found;
  add_packages(folder, *names, is_recursive, found);
  return found;
}

std::vector<model::Fault> validate_folder(const fs::path& folder) {
  return validate_manifest([&](const std::string& path) -> std::optional<std::string> {
           std::error_code error;
           // As `reader_of` does.
           if (fs::is_directory(folder / path, error) && !fs::is_empty(folder / path, error)) return "";
           auto bytes = read_file(folder / path, collect::kTargetLimits.bytes);
           return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
         })
      .faults;
}

std::string full_name(const manifest::Value& document) {
  std::string name = document.at("name").text + '-' + document.at("version").text;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '.' && letter != '+'; },
      '-');
  return name;
}

}  // namespace agentscan::package
