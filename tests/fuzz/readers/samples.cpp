#include "samples.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <set>

#include "support/temp_folder.hpp"

namespace agentscan::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargeProjectBytes = 4096;

/// An example's `NAME.base64` stands for the bytes of `NAME`.
Files with_bytes(Files files) {
  constexpr std::string_view kSuffix = ".base64";
  for (auto& [path, text] : files) {
    if (!path.ends_with(kSuffix)) continue;
    path.resize(path.size() - kSuffix.size());
    std::erase(text, '\n');
    const std::vector<unsigned char> letters(text.begin(), text.end());
    std::vector<unsigned char> bytes(letters.size());
    const int size = EVP_DecodeBlock(bytes.data(), letters.data(), static_cast<int>(letters.size()));
    require(size >= 0, path + " is not in Base64");
    text.assign(bytes.begin(), bytes.begin() + size - std::ranges::count(letters, '='));
  }
  return files;
}

const std::vector<Files>& sample_projects() {
  static const std::vector<Files> kProjects = [] {
    std::vector<Files> projects;
    for (const char* group : {"capabilities", "cases", "discovery", "flows", "sandbox", "sdks", "skills"}) {
      const fs::path folder = fs::path(AGENTSCAN_SOURCE_DIR) / "fixtures" / group;
      for (const fs::path& one : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        if (fs::is_directory(one))
          projects.push_back(files_under(fs::exists(one / "input") ? one / "input" : one));
      }
    }
    for (const rules::Check& check : built_in().checks())
      projects.insert(projects.end(), {with_bytes(check.fires.files), with_bytes(check.quiet.files)});
    return projects;
  }();
  return kProjects;
}

bool has_ending(std::string_view path, Endings endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return path.ends_with(ending); });
}

}  // namespace

std::string fixture(const std::string& path) {
  return testing::contents_of(fs::path(AGENTSCAN_SOURCE_DIR) / "fixtures" / path);
}

Files files_under(const std::string& folder) {
  const fs::path top = fs::path(AGENTSCAN_SOURCE_DIR) / folder;
  Files files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(top)) {
    if (entry.is_regular_file())
      files.emplace_back(entry.path().lexically_relative(top), testing::contents_of(entry.path()));
  }
  std::ranges::sort(files);
  return files;
}

Seeds projects_with(Endings endings) {
  const auto is_wanted = [&](const auto& file) { return has_ending(file.first, endings); };
  Seeds seeds;
  for (const Files& project : sample_projects()) {
    if (std::ranges::none_of(project, is_wanted)) continue;
    if (std::string whole = as_input(project); whole.size() <= kLargeProjectBytes) {
      seeds.push_back(std::move(whole));
      continue;
    }
    for (const auto& file : project) {
      if (is_wanted(file)) seeds.push_back(as_input({file}));
    }
  }
  return seeds;
}

Seeds files_ending(Endings endings) {
  Seeds seeds;
  for (const Files& project : sample_projects()) {
    for (const auto& [path, bytes] : project) {
      if (has_ending(path, endings)) seeds.push_back(bytes);
    }
  }
  return seeds;
}

Seeds written_seeds(const std::string& kind) {
  constexpr std::string_view kDivider = "\n=====\n";
  const std::string text = fixture("fuzz/" + kind + ".txt");
  Seeds seeds;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find(kDivider, start), text.size());
    seeds.push_back(text.substr(start, end - start));
    start = end + kDivider.size();
  }
  return seeds;
}

}  // namespace agentscan::fuzz
