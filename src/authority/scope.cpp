#include "scope.hpp"

#include <algorithm>
#include <map>

#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/clients/permission.hpp"
#include "built_in.hpp"

namespace agentscan::authority {
namespace {

/// A star in `text` is matched only by a star that reaches as far.
bool glob_covers(std::string_view pattern, std::string_view text, bool is_path) {
  constexpr std::size_t kLongest = 1000;
  if (pattern.size() > kLongest || text.size() > kLongest || !contains(pattern, "*")) return pattern == text;
  const std::size_t fixed = pattern.find('*');
  if (!text.starts_with(pattern.substr(0, fixed))) return false;
  // Whether the pattern so far matches the text up to each length.
  std::vector<char> ends(text.size() + 1, 0);
  ends[fixed] = 1;
  for (pattern.remove_prefix(fixed); !pattern.empty();) {
    const bool is_folders = is_path && pattern.starts_with("**/");
    const bool is_deep = !is_path || pattern.starts_with("**");
    std::vector<char> next(ends.size(), 0);
    bool is_open = false;
    for (std::size_t at = 0; at <= text.size(); ++at) {
      const char last = at == 0 ? '\0' : text[at - 1];
      if (pattern.front() != '*') {
        next[at] = static_cast<char>(at > 0 && ends[at - 1] != 0 && last == pattern.front());
        continue;
      }
      if (!is_deep && at > 0 && (last == '/' || text.substr(at - 1, 2) == "**")) is_open = false;
      next[at] = static_cast<char>(ends[at] != 0 || (is_open && (!is_folders || last == '/')));
      is_open = is_open || ends[at] != 0;
    }
    ends = std::move(next);
    const std::size_t stars = std::min(pattern.find_first_not_of('*'), pattern.size());
    pattern.remove_prefix(is_folders ? 3 : std::max<std::size_t>(stars, 1));
  }
  return ends.back() != 0;
}

std::string plain_words(std::string_view words) {
  std::string plain(trim(words));
  if (plain.ends_with(":*") && plain != "domain:*") plain[plain.size() - 2] = ' ';
  plain.erase(
      std::ranges::unique(plain, [](char left, char right) { return left == ' ' && right == ' '; }).begin(),
      plain.end());
  return plain;
}

std::string_view plain_path(std::string_view path) {
  if (path.starts_with("./")) path.remove_prefix(2);
  if (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  return path == "." || path.empty() ? "**" : path;
}

std::string_view without_root(std::string_view path, std::string_view root) {
  return path.starts_with(root) && path != root ? path.substr(root.size()) : path;
}

struct Scoped {
  std::string tool;
  std::string_view scope;
};

Scoped scoped(std::string_view rule) {
  const std::size_t open = rule.ends_with(')') ? rule.find('(') : std::string_view::npos;
  Scoped parts{.tool = std::string(trim(rule.substr(0, open)))};
  if (open != std::string_view::npos) parts.scope = trim(rule.substr(open + 1, rule.size() - open - 2));
  if (parts.scope == "*" || parts.scope == "*:*" || parts.scope == ":*") parts.scope = {};
  parts.tool = clients::ruling_tool(parts.tool, built_in_catalogue());
  if (parts.tool.starts_with("mcp__") && parts.tool.find("__", 5) == std::string::npos) parts.tool += "__*";
  return parts;
}

bool covers_rule(const Scoped& outer, const Scoped& inner) {
  if (!glob_covers(outer.tool, inner.tool, false)) return false;
  if (outer.scope.empty()) return true;
  const bool is_path = is_one_of(inner.tool, "Read Edit additionalDirectories") ||
                       inner.tool.starts_with("sandbox.filesystem");
  return !inner.scope.empty() && (is_path ? covers_path : covers_words)(outer.scope, inner.scope);
}

}  // namespace

bool covers_words(std::string_view outer, std::string_view inner) {
  const std::string pattern = plain_words(outer);
  const std::string text = plain_words(inner);
  return glob_covers(pattern, text, false) ||
         (pattern.ends_with(" *") && glob_covers(pattern, text + ' ', false));
}

bool leaves_project(std::string_view path) {
  return path.starts_with('/') || path.starts_with('~') || path.starts_with('$') || contains(path, "..");
}

bool covers_path(std::string_view outer, std::string_view inner) {
  outer = plain_path(outer);
  inner = plain_path(inner);
  if (outer == inner) return true;
  if (contains(inner.substr(inner.starts_with(outer) ? outer.size() : 0), "..") && !outer.starts_with(".."))
    return false;
  if (outer.starts_with('*') && leaves_project(inner)) return false;
  if (outer == "/" || outer == "//**") return true;
  return glob_covers(outer, inner, true) || glob_covers(std::string(outer) + "/**", inner, true);
}

Texts plain_launch(std::string line) {
  std::erase_if(
      line, [](char letter) { return letter == '"' || letter == '\'' || letter == '{' || letter == '}'; });
  std::ranges::replace(line, '\n', ' ');
  Texts words;
  for (std::string_view word : split(line, ' ')) {
    if (word.starts_with('$')) {
      for (const std::string& variable : built_in_catalogue().terms("project-variables"))
        word = without_root(word, '$' + variable + '/');
    }
    word = without_root(word, "./");
    if (word.ends_with("@latest")) word.remove_suffix(7);
    if (word.size() > 2 && word.ends_with('/')) word.remove_suffix(1);
    if (!word.empty() && !is_one_of(word, "-y --yes")) words.emplace_back(word);
  }
  return words;
}

Texts uncovered(const Texts& rules, const Texts& others) {
  Texts rest = without(rules, others);
  if (rest.empty()) return rest;
  std::vector<Scoped> outers;
  std::ranges::transform(others, std::back_inserter(outers), scoped);
  // Beyond this, a rule counts as covered only by its own text.
  constexpr std::size_t kMostPairs = 4'000'000;
  if (rest.size() * outers.size() > kMostPairs) return rest;
  std::erase_if(rest, [&](const std::string& rule) {
    const Scoped inner = scoped(rule);
    return std::ranges::any_of(outers, [&](const Scoped& outer) { return covers_rule(outer, inner); });
  });
  return rest;
}

}  // namespace agentscan::authority
