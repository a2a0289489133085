#include <algorithm>
#include <map>

#include "agentscan/base/hash.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/folders.hpp"
#include "agentscan/collect/targets.hpp"
#include "agentscan/model/owners.hpp"
#include "planning.hpp"

namespace agentscan::fleet {
namespace {

/// Without empty steps, and those that lead up or nowhere.
std::string plain_steps(std::string_view path) {
  std::vector<std::string> steps;
  for (const std::string_view step : split(path, '/')) {
    if (!step.empty() && step != "." && step != "..") steps.emplace_back(step);
  }
  return join(steps, "/");
}

/// The host and the path. A password may hold any character, so all up to the last `@` goes.
std::string name_of_url(std::string_view url) {
  const std::size_t scheme_end = url.find("://");
  if (scheme_end != std::string_view::npos) url.remove_prefix(scheme_end + 3);
  const std::size_t query = url.find('?');
  const std::size_t at = url.rfind('@');
  // Either side of such an `@` may be the secret.
  if (at != std::string_view::npos && query < at) return "";
  std::string name(url.substr(0, query).substr(at + 1));
  name.resize(std::min(name.find('#'), name.size()));
  if (scheme_end == std::string_view::npos) std::ranges::replace(name, ':', '/');
  name = plain_steps(name);
  if (name.ends_with(".git")) name.resize(name.size() - 4);
  return plain_steps(name);
}

Planned listed_target(const std::string& entry, const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::path path = (folder / entry).lexically_normal();
  if (!std::filesystem::exists(path, error) && collect::looks_like_git_url(entry))
    return {.name = name_of_url(entry), .kind = model::TargetKind::Url, .source = entry};
  if (collect::is_skill_manifest(path.filename().native())) path = path.parent_path() / "";
  const auto plain = [&](const std::filesystem::path& any) {
    return std::filesystem::absolute(any.empty() ? "." : any, error).lexically_normal();
  };
  const std::string relative = plain(path).lexically_relative(plain(folder / ""));
  const bool is_far = relative.starts_with("..") && entry.starts_with('/');
  std::string name = plain_steps(is_far ? plain(path).string() : relative);
  const auto names = collect::names_in(plain(path));
  const auto marked = names ? marked_kind(*names) : std::nullopt;
  const model::TargetKind kind = std::filesystem::is_regular_file(path, error)
                                     ? model::TargetKind::Archive
                                     : marked.value_or(model::TargetKind::Project);
  return {.name = name.empty() ? std::string(model::kRootName) : name,
          .kind = kind,
          .source = plain(path / "").parent_path()};
}

}  // namespace

void arrange(Plan& plan) {
  std::ranges::sort(plan, {}, &Planned::name);
  model::Owners owners;
  for (const Planned& target : plan) owners.add(target.name);
  for (const Planned& target : plan) {
    const std::size_t slash = target.name.rfind('/');
    const std::optional<std::size_t> around = owners.of(
        slash == std::string::npos ? model::kRootName : std::string_view(target.name).substr(0, slash));
    if (!around || target.name == model::kRootName || target.kind == model::TargetKind::Url) continue;
    Planned& outer = plan[*around];
    const std::string path = std::filesystem::path(target.source).lexically_relative(outer.source);
    if (!path.empty() && !path.starts_with("../")) outer.apart.push_back(path);
  }
}

Result<Plan> listed_targets(std::string_view list, const std::filesystem::path& folder) {
  const std::string text = decode_text(std::string(list));
  std::map<std::string, std::pair<std::size_t, std::string>> seen;
  Plan plan;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    const std::string place = std::to_string(++number) + ": ";
    const std::string entry(trim(line));
    if (entry.empty() || entry.starts_with('#')) continue;
    if (entry.find('\0') != std::string::npos)
      return failure(place + "this is not text. Write one path or URL on each line.");
    Planned target = listed_target(entry, folder);
    if (target.name.empty())
      return failure(place +
                     "this URL gives no name. Write it as https://host/path, with no '@' in a query.");
    const auto [first, is_new] = seen.try_emplace(target.name, number, target.source);
    if (is_new) {
      plan.push_back(std::move(target));
    } else if (first->second.second != target.source) {
      return failure(place + "this target and that of line " + std::to_string(first->second.first) +
                     " would both be named '" + target.name + "'. Keep one, or rename a folder.");
    }
  }
  if (plan.empty()) return failure("1: it lists no target. Write one path or URL on each line.");
  arrange(plan);
  return plan;
}

void keep_shard(Plan& plan, model::Shard& shard) {
  constexpr std::size_t kDigits = 12;
  std::string names;
  for (const Planned& target : plan) names += target.name + '\0';
  shard.plan = sha256_hex(names).substr(0, kDigits);
  std::erase_if(plan, [&](const Planned& target) {
    return std::stoull(sha256_hex(target.name).substr(0, kDigits), nullptr, 16) % shard.count !=
           shard.index - 1;
  });
}

}  // namespace agentscan::fleet
