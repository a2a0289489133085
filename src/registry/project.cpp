#include "agentscan/registry/project.hpp"

#include <algorithm>

#include "agentscan/base/files.hpp"
#include "agentscan/base/hash.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/repository.hpp"
#include "agentscan/model/live_run.hpp"

namespace agentscan::registry {
namespace {

namespace fs = std::filesystem;

std::string git_file(const fs::path& file) {
  constexpr std::size_t kMaxBytes = std::size_t{16} << 20U;
  return std::string(trim(read_file(file, kMaxBytes).value_or("")));
}

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path absolute = fs::absolute(path.empty() ? "." : path, error);
  const fs::path real = fs::canonical(absolute, error);
  return error ? absolute : real;
}

/// In a linked worktree or a submodule, `.git` is a file that names the folder.
fs::path git_folder_in(const fs::path& root) {
  constexpr std::string_view kPointer = "gitdir: ";
  const std::string text = git_file(root / ".git");
  return root / (text.starts_with(kPointer) ? text.substr(kPointer.size()) : ".git");
}

std::string origin_url_in(const std::string& config) {
  bool is_in_origin = false;
  for (std::string_view line : split(config, '\n')) {
    line = trim(line);
    if (line.starts_with('[')) is_in_origin = to_lower(line).starts_with(R"([remote "origin"])");
    const std::size_t equals = line.find('=');
    if (!is_in_origin || equals == std::string_view::npos || to_lower(trim(line.substr(0, equals))) != "url")
      continue;
    const std::string_view value = trim(line.substr(equals + 1));
    if (value.starts_with('"')) return std::string(value.substr(1, value.find('"', 1) - 1));
    return std::string(trim(value.substr(0, value.find_first_of("#;"))));
  }
  return "";
}

std::string commit_at(const fs::path& common, const std::string& reference) {
  if (std::string loose = git_file(common / reference); !loose.empty()) return loose;
  const std::string packed = git_file(common / "packed-refs");
  for (const std::string_view line : split(packed, '\n')) {
    if (line.ends_with(' ' + reference)) return std::string(line.substr(0, line.find(' ')));
  }
  return "";
}

void read_head(const fs::path& git, const fs::path& common, Checkout& checkout) {
  constexpr std::string_view kPointer = "ref: ";
  constexpr std::string_view kOnBranch = "ref: refs/heads/";
  std::string head = git_file(git / "HEAD");
  // No real name has a step that starts with a dot, so this also keeps the look-up within the folder.
  if (head.starts_with(kOnBranch) && !contains(head, "/.") && !contains(head, "\n")) {
    checkout.branch = head.substr(kOnBranch.size(), 255);
    head = commit_at(common, head.substr(kPointer.size()));
  }
  if ((head.size() == 40 || head.size() == 64) &&
      head.find_first_not_of("0123456789abcdef") == std::string::npos)
    checkout.commit = head;
}

/// One spelling for the HTTPS, SSH and scp forms.
std::string plain_origin(std::string_view url) {
  const std::size_t scheme_end = url.find("://");
  const bool has_scheme = scheme_end != std::string_view::npos;
  if (has_scheme) url.remove_prefix(scheme_end + 3);
  if (!url.starts_with('/')) url.remove_prefix(url.rfind('@') + 1);
  url = url.substr(0, url.find_first_of("?#"));
  while (url.ends_with('/')) url.remove_suffix(1);
  if (url.ends_with(".git")) url.remove_suffix(4);
  while (url.ends_with('/')) url.remove_suffix(1);

  const std::size_t host_end = std::min(url.find_first_of(":/"), url.size());
  std::string_view path = url.substr(has_scheme ? std::min(url.find('/'), url.size()) : host_end);
  path.remove_prefix(std::min(path.find_first_not_of(":/"), path.size()));
  return to_lower(url.substr(0, host_end)) + '/' + std::string(path);
}

Project project_in(const std::string& origin, const std::string& folder) {
  const std::string name = std::string(base_name(origin)) + (folder.empty() ? "" : '/' + folder);
  return {.id = "git-" + sha256_hex(origin).substr(0, 16) + '-' + sha256_hex(folder).substr(0, 8),
          .name = redact_secrets(name),
          .origin = redact_secrets(origin)};
}

}  // namespace

Project project_of_url(std::string_view url) { return project_in(plain_origin(url), ""); }

Project project_of_path(const fs::path& path) {
  const fs::path real = real_path(path);
  return {.id = "local-" + sha256_hex(real.native()).substr(0, 16),
          .name = redact_secrets(real.filename().native())};
}

Project project_of_run(const model::LiveRun& run) {
  const std::string lead = std::string(name_of(run.scope)) + ' ';
  // A query may be the credential.
  return {.id = "live-" + sha256_hex(lead + run.target).substr(0, 16),
          .name = lead + run.target.substr(0, run.target.find('?'))};
}

Checkout checkout_at(const fs::path& folder, const std::string& configured_name) {
  const fs::path real = real_path(folder);
  Checkout checkout{.project = project_of_path(real)};
  const fs::path root = collect::repository_root_of(real);
  const fs::path git = git_folder_in(root);
  const fs::path common = git / git_file(git / "commondir");
  read_head(git, common, checkout);
  if (std::string url = origin_url_in(git_file(common / "config")); !url.empty()) {
    if (url.starts_with('.')) url = (root / url).lexically_normal();
    checkout.project =
        project_in(plain_origin(url), root == real ? "" : real.lexically_relative(root).string());
  }
  if (!configured_name.empty()) checkout.project.id = checkout.project.name = redact_secrets(configured_name);
  return checkout;
}

}  // namespace agentscan::registry
