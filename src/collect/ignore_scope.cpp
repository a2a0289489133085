#include "agentscan/collect/ignore_scope.hpp"

#include <sys/stat.h>

#include <array>
#include <utility>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/repository.hpp"

namespace agentscan::collect {
namespace {

/// A larger file is not used at all, which can only make the scan wider.
constexpr off_t kMaxIgnoreFileBytes = off_t{256} << 10U;

IgnoreList load(const FileView& view, const std::filesystem::path& file) {
  IgnoreList list;
  // Like git, follow no link: it could lead out of the tree.
  const auto status = view.status(file);
  if (!status || !S_ISREG(status->st_mode) || status->st_size > kMaxIgnoreFileBytes) return list;
  if (auto bytes = view.bytes(file, kMaxIgnoreFileBytes)) list.add_lines(decode_text(std::move(*bytes)));
  return list;
}

}  // namespace

std::optional<std::string> why_ignore_file_is_unused(std::string_view name, std::uintmax_t size) {
  if (std::cmp_less_equal(size, kMaxIgnoreFileBytes) ||
      (name != ".gitignore" && name != ".agentscanignore" && name != ".agentignore"))
    return std::nullopt;
  return "this ignore file is over " + std::to_string(kMaxIgnoreFileBytes / 1024) + " KiB, and was not used";
}

IgnoreScope IgnoreScope::above(const std::filesystem::path& folder, std::vector<std::string>& steps) const {
  IgnoreScope scope = *this;
  std::filesystem::path outer = repository_root_of(folder);
  if (outer == folder) return scope;
  for (const std::filesystem::path& step : folder.lexically_relative(outer)) {
    scope = scope.entering(outer, steps.size());
    steps.push_back(step.string());
    // The user asked for this folder, so rules that hide it are not meant for what it holds.
    if (scope.ignored_by(steps, true)) scope = *this;
    outer /= step;
  }
  return scope;
}

std::vector<model::Skip> IgnoreScope::unused_above(const std::filesystem::path& folder) const {
  std::vector<model::Skip> unused;
  const std::filesystem::path root = repository_root_of(folder);
  std::string way_up;
  for (std::filesystem::path outer = folder; outer != root;) {
    outer = outer.parent_path();
    way_up += "../";
    for (const std::string_view name : {std::string_view(".gitignore"), own_file_}) {
      const auto status = view_->status(outer / name);
      if (!status || !S_ISREG(status->st_mode)) continue;
      if (auto why = why_ignore_file_is_unused(name, static_cast<std::uintmax_t>(status->st_size)))
        unused.push_back({way_up + std::string(name), model::SkipReason::TooLarge, *std::move(why)});
    }
  }
  return unused;
}

IgnoreScope IgnoreScope::entering(const std::filesystem::path& folder, std::size_t depth) const {
  IgnoreScope inner = *this;
  // Weakest first.
  for (const auto name : std::to_array<std::string_view>({".git/info/exclude", ".gitignore", own_file_})) {
    IgnoreList list = load(*view_, folder / name);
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
