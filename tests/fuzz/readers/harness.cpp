#include "harness.hpp"

#include <algorithm>
#include <stdexcept>

#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"
#include "agentscan/prose/prose.hpp"
#include "agentscan/report/read_report.hpp"
#include "agentscan/report/report.hpp"
#include "package/zip.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::fuzz {
namespace {

constexpr std::string_view kFileMark = "\n==> ";

bool is_possible_path(std::string_view path) {
  return path.find('\0') == std::string_view::npos &&
         std::ranges::none_of(split(path, '/'), [](std::string_view step) {
           return step.empty() || step == "." || step == "..";
         });
}

bool is_utf8(std::string_view text) {
  for (CodePoint next; !text.empty(); text.remove_prefix(next.bytes)) {
    next = first_code_point(text);
    if (!next.valid) return false;
  }
  return true;
}

}  // namespace

Files files_in(std::string_view input) {
  Files files;
  if (!input.starts_with(kFileMark.substr(1))) return files;
  for (std::size_t start = kFileMark.size() - 1; start < input.size();) {
    const std::size_t end = std::min(input.find(kFileMark, start), input.size());
    const std::string_view file = input.substr(start, end - start);
    const std::string_view path = file.substr(0, file.find('\n'));
    if (is_possible_path(path)) files.emplace_back(path, file.substr(std::min(path.size() + 1, file.size())));
    start = end + kFileMark.size();
  }
  return files;
}

std::string as_input(const Files& files) {
  std::string input;
  for (const auto& [path, bytes] : files) input.append(kFileMark).append(path).append("\n").append(bytes);
  return input.erase(0, 1);
}

std::string bytes_of(const Files& files, std::string_view path) {
  const auto file = std::ranges::find(files, path, &Files::value_type::first);
  return file == files.end() ? "" : file->second;
}

std::string zip_of(const Files& files) {
  std::vector<package::ZipMember> members;
  members.reserve(files.size());
  for (const auto& [path, bytes] : files) {
    // Stored, so that a change to the archive can reach a member's text.
    members.push_back({.path = path, .data = bytes, .size = bytes.size(), .crc = package::crc_of(bytes)});
  }
  return package::write_zip(members, 1'700'000'000);
}

const std::filesystem::path& scratch() {
  static const testing::TempFolder kFolder;
  return kFolder.path();
}

std::filesystem::path on_disk(const std::string& name, std::string_view bytes) {
  // Overwriting would make some file systems wait for the disk.
  std::filesystem::remove(scratch() / name);
  std::ofstream(scratch() / name, std::ios::binary) << bytes;
  return scratch() / name;
}

const rules::Catalogue& built_in() {
  static const rules::Catalogue kCatalogue = rules::Catalogue::load({}).value();
  return kCatalogue;
}

model::ScanResult scan(const collect::SourceTree& tree, pipeline::ScanOptions options) {
  static const prose::Reader kReader(built_in());
  options.all = true;
  options.parse_everything = true;
  options.rulings.honours_comments = true;
  options.reader = &kReader;
  return pipeline::scan(tree, built_in(), options);
}

model::ScanResult scan_and_report(const collect::SourceTree& tree, std::size_t choice) {
  model::ScanResult result = scan(tree);
  write_report(result, choice);
  return result;
}

void write_report(const model::ScanResult& result, std::size_t choice) {
  const auto format = static_cast<report::Format>(choice % names_of(report::Format{}).size());
  const std::string text = report::render(format, result, {});
  // The HTML report is mostly its own script and styles, which take long to go through.
  require(format == report::Format::Html || is_utf8(text), "a report is not UTF-8");
  if (format != report::Format::Json) return;
  const Result<model::ScanResult> again = report::read_report(text);
  if (!again) require(false, "a report cannot be read back: " + again.error().message);
}

void require(bool holds, const std::string& fault) {
  if (!holds) throw std::logic_error(fault);
}

}  // namespace agentscan::fuzz
