#include "snapshot.hpp"

#include <algorithm>
#include "agentscan/base/paths.hpp"

namespace agentscan::collect {
namespace {

namespace fs = std::filesystem;
using NodeKind = Snapshot::Node::Kind;

constexpr int kMaxLinksFollowed = 40;

tl::unexpected<std::error_code> refusal(std::errc cause) {
  return tl::unexpected(std::make_error_code(cause));
}

std::string folder_above(const std::string& path) { return path.substr(0, path.rfind('/')); }

}  // namespace

Snapshot::Snapshot(const fs::path& root) : root_(root == "/" ? "" : root.string()) { nodes_[root_]; }

Snapshot::Node& Snapshot::add(const std::string& path, Node node) {
  node.number = nodes_.size();
  const auto [entry, is_new] = nodes_.try_emplace(path, std::move(node));
  Node& added = entry->second;
  if (is_new && path.starts_with(root_ + '/')) add(folder_above(path), {}).names.emplace(base_name(path));
  return added;
}

const Snapshot::Node* Snapshot::find(std::string path) const {
  if (const auto found = nodes_.find(path); found != nodes_.end())
    return found->second.kind == NodeKind::Absent ? nullptr : &found->second;
  while (path.size() > root_.size()) {
    if (path.ends_with("/.git")) return &on_disk_;
    path.resize(path.rfind('/'));
    if (const auto found = nodes_.find(path); found != nodes_.end())
      return found->second.kind == NodeKind::OnDisk ? &on_disk_ : nullptr;
  }
  return &on_disk_;
}

bool Snapshot::is_same_on_disk(const std::string& file) const {
  const Node* node = find(file);
  if (node == nullptr) return false;
  return node->kind == NodeKind::Same ||
         (node->kind == NodeKind::OnDisk && real_path(file) == fs::path(file));
}

FileView::Answer<std::string> Snapshot::without_links(std::string path, bool follows_last_link) const {
  std::string real;
  for (int links = 0; !path.empty();) {
    const std::string step = path.substr(0, path.find('/'));
    path.erase(0, step.size() + 1);
    if (step == "..") real = folder_above(real);
    if (step.empty() || step == "." || step == "..") continue;
    real += '/' + step;
    const Node* node = find(real);
    if (node == nullptr) return refusal(std::errc::no_such_file_or_directory);
    if (path.empty() && !follows_last_link) break;
    std::string text = node->kind == NodeKind::Link ? node->content.value_or("") : "";
    if (node->kind == NodeKind::OnDisk) {
      const auto link = disk().link_text(real);
      if (!link && link.error() != std::errc::invalid_argument) return tl::unexpected(link.error());
      text = link.value_or("");
    }
    if (text.empty()) continue;
    if (++links > kMaxLinksFollowed) return refusal(std::errc::too_many_symbolic_link_levels);
    real = text.starts_with('/') ? "" : folder_above(real);
    path.insert(0, text + '/');
  }
  return real;
}

FileView::Answer<Snapshot::Found> Snapshot::locate(const fs::path& path, bool follows_last_link) const {
  // Most paths lead through no link.
  if (const auto found = nodes_.find(path.native()); found != nodes_.end()) {
    const NodeKind kind = found->second.kind;
    if (kind <= NodeKind::Same || kind == NodeKind::File) return Found{&found->second, path};
  } else if (const auto above = nodes_.find(folder_above(path.native()));
             above != nodes_.end() && above->second.kind == NodeKind::Folder &&
             !path.native().ends_with('.') && !path.native().ends_with('/') && find(path) == nullptr) {
    return refusal(std::errc::no_such_file_or_directory);
  }
  return without_links(path, follows_last_link).map([&](std::string real) {
    const Node* node = find(real);
    return Found{node, real.empty() ? "/" : std::move(real)};
  });
}

FileView::Answer<std::vector<std::string>> Snapshot::names(const fs::path& folder) const {
  return locate(folder, true).and_then([](const Found& found) -> Answer<std::vector<std::string>> {
    if (found.node->kind == NodeKind::OnDisk) return disk().names(found.path);
    if (found.node->kind != NodeKind::Folder) return refusal(std::errc::not_a_directory);
    return std::vector(found.node->names.begin(), found.node->names.end());
  });
}

FileView::Answer<struct stat> Snapshot::status(const fs::path& path) const {
  return locate(path, false).and_then([](const Found& found) -> Answer<struct stat> {
    const Node& node = *found.node;
    if (node.kind == NodeKind::OnDisk) return disk().status(found.path);
    struct stat made{};
    made.st_mode = node.kind == NodeKind::Folder ? S_IFDIR : S_IFREG;
    if (node.kind == NodeKind::Link) made.st_mode = S_IFLNK;
    made.st_ino = node.number;
    made.st_size = static_cast<off_t>(node.size);
    return made;
  });
}

FileView::Answer<std::string> Snapshot::bytes(const fs::path& file, std::size_t limit) const {
  return locate(file, true).and_then([&](const Found& found) -> Answer<std::string> {
    const Node& node = *found.node;
    if (node.kind == NodeKind::Folder) return refusal(std::errc::is_a_directory);
    if (node.kind != NodeKind::File) return disk().bytes(found.path, limit);
    if (node.content) return node.content->substr(0, limit);
    const Result<std::string> content = Git(node.repository).ask({"cat-file", "blob", node.id}, {}, limit);
    if (!content) return refusal(std::errc::io_error);
    return content->substr(0, limit);
  });
}

FileView::Answer<fs::path> Snapshot::link_text(const fs::path& link) const {
  return locate(link, false).and_then([](const Found& found) -> Answer<fs::path> {
    if (found.node->kind == NodeKind::OnDisk) return disk().link_text(found.path);
    if (found.node->kind != NodeKind::Link) return refusal(std::errc::invalid_argument);
    return found.node->content.value_or("");
  });
}

FileView::Answer<fs::path> Snapshot::real_path(const fs::path& path) const {
  return locate(path, true).map([](const Found& found) { return fs::path(found.path); });
}

}  // namespace agentscan::collect
