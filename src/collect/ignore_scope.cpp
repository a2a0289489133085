#include "ignore_scope.hpp"

#include <sys/stat.h>

#include <array>
#include <utility>

#include "agentscan/base/files.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::collect {
namespace {

/// Weakest first.
constexpr auto kIgnoreFiles =
    std::to_array<std::string_view>({".git/info/exclude", ".gitignore", ".agentscanignore"});

/// A larger file is not used at all, which can only make the scan wider.
constexpr off_t kMaxIgnoreFileBytes = off_t{256} << 10U;

IgnoreList load(const std::filesystem::path& file) {
  IgnoreList list;
  // Like git, follow no link: it could lead out of the tree.
  struct stat status{};
  if (lstat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > kMaxIgnoreFileBytes) {
    return list;
  }
  if (auto bytes = read_file(file, kMaxIgnoreFileBytes)) list.add_lines(decode_text(std::move(*bytes)));
  return list;
}

}  // namespace

IgnoreScope IgnoreScope::entering(const std::filesystem::path& folder, std::size_t depth) const {
  IgnoreScope inner = *this;
  for (const std::string_view name : kIgnoreFiles) {
    IgnoreList list = load(folder / name);
    if (list.empty()) continue;
    inner.innermost_ = std::make_shared<const Layer>(
        Layer{.list = std::move(list), .file_name = name, .depth = depth, .outer = inner.innermost_});
  }
  return inner;
}

std::optional<std::string_view> IgnoreScope::ignored_by(std::span<const std::string> steps,
                                                        bool is_folder) const {
  for (const Layer* layer = innermost_.get(); layer != nullptr; layer = layer->outer.get()) {
    if (const auto ignored = layer->list.ignores(steps.subspan(layer->depth), is_folder)) {
      return *ignored ? std::optional(layer->file_name) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace agentscan::collect
