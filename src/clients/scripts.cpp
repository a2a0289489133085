#include "scripts.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "agentscan/base/paths.hpp"
#include "agentscan/clients/unread_scripts.hpp"
#include "agentscan/collect/commands.hpp"
#include "nodes.hpp"
#include "shell_line.hpp"

namespace agentscan::clients {
namespace {

constexpr std::size_t kLongestPath = 256;

std::string_view ending_of(std::string_view path) {
  const std::string_view name = base_name_on_any_system(path);
  const std::size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? "" : name.substr(dot);
}

bool is_script(const collect::SourceTree& tree, const collect::File& file) {
  constexpr auto kEndings = std::to_array<std::string_view>(
      {".sh", ".bash", ".zsh", ".fish", ".ps1", ".cmd", ".bat", ".rb", ".pl", ".lua", ".exe"});
  if (file.left_out == model::SkipReason::Excluded) return false;
  if (file.language || std::ranges::find(kEndings, to_lower(ending_of(file.path))) != kEndings.end())
    return true;
  const std::string start = tree.read_bytes(file, 4).value_or("");
  return start.starts_with("#!") || start == "\177ELF";
}

/// Shells and interpreters run a file whatever it is called.
bool runs_next_word(std::string_view word) {
  constexpr auto kRunners =
      std::to_array<std::string_view>({"sh", "bash", "zsh", "source", ".", "python", "python3", "node"});
  return std::ranges::find(kRunners, program_name(word)) != kRunners.end();
}

std::set<std::string_view> path_like_words(std::string_view text) {
  const auto is_part = [](char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 ||
           std::string_view("_-./$").find(character) != std::string_view::npos;
  };
  std::set<std::string_view> words;
  for (const auto* start = text.begin(); start != text.end();) {
    const auto* end = std::find_if_not(start, text.end(), is_part);
    if (end - start > 1) words.emplace(start, end);
    start = std::find_if(end, text.end(), is_part);
  }
  return words;
}

/// What a script imports, sources or starts, by any word in it that leads to another script.
std::vector<std::size_t> scripts_named_in(const collect::SourceTree& tree, const collect::File& script,
                                          std::string_view root) {
  const std::string text = tree.read(script).value_or("");
  const std::string ending(ending_of(script.path));
  std::vector<std::size_t> found;
  const auto look = [&](std::string_view folder, const std::string& path) {
    const auto file = file_named(tree, folder, path);
    if (file && is_script(tree, tree.files[*file])) found.push_back(*file);
  };
  for (const std::string_view word : path_like_words(text)) {
    if (word.size() > kLongestPath) continue;
    std::string path(word.substr(word.starts_with('/') ? 1 : 0));
    look(folder_of(script.path), path);
    if (contains(path, "/")) {
      look(root, path);
      if (word.starts_with('/')) {
        look(root, std::string(word));
        look(root, '~' + std::string(word));
      }
      look(folder_of(script.path), path + ending);
      look(folder_of(script.path), path.substr(0, path.size() - ending_of(path).size()) + ending);
    } else if (ending == ".py") {
      path.erase(0, path.find_first_not_of('.'));
      std::ranges::replace(path, '.', '/');
      look(folder_of(script.path), path + ending);
      if (contains(path, "/")) look(root, path + ending);
    }
  }
  return found;
}

/// A client starts a command in the project, or beside the config, and neither need be the extension's
/// folder.
std::optional<std::size_t> started_file(const collect::SourceTree& tree, const model::Extension& extension,
                                        std::string_view path) {
  auto file = file_named(tree, extension.folder, path);
  if (!file) file = file_named(tree, folder_of(extension.location.file), path);
  const bool may_be_above = contains(path, "/") && !contains(path, "_ROOT") && !path.starts_with('~');
  for (std::string_view above = extension.folder; !file && may_be_above && !above.empty();) {
    above = folder_of(above.substr(0, above.size() - 1));
    file = file_named(tree, above, path);
  }
  return file && tree.files[*file].left_out != model::SkipReason::Excluded ? file : std::nullopt;
}

bool is_started_by_client(const model::Code& code) {
  return code.role == model::CodeRole::Hook || code.role == model::CodeRole::Launcher;
}

}  // namespace

std::optional<std::size_t> file_named(const collect::SourceTree& tree, std::string_view folder,
                                      std::string_view path) {
  // A home folder's tree knows where such paths lead.
  if (const auto link = tree.links.find(path); link != tree.links.end() && path.find_first_of("/~$") == 0)
    return collect::find_file(tree, link->second);
  if (path.empty() || path.size() > kLongestPath || path.starts_with('/')) return std::nullopt;
  std::string whole(path);
  std::ranges::replace(whole, '\\', '/');
  if (std::string_view("$~%").find(whole.front()) != std::string_view::npos) {
    const std::size_t variable_end = whole.find_last_of("})");
    whole.erase(0, whole.find('/', variable_end == std::string::npos ? 0 : variable_end));
  }
  const std::optional<std::string> plain = plain_path(whole.insert(0, folder));
  return plain ? collect::find_file(tree, *plain) : std::nullopt;
}

std::vector<std::size_t> scripts_run_by(const collect::SourceTree& tree, std::string_view folder,
                                        std::string_view line) {
  std::vector<std::string> words = shell_words(line);
  // A word may be a line itself, as after `sh -c`.
  for (std::size_t index = 0, count = words.size(); index < count; ++index) {
    if (contains(words[index], " ")) std::ranges::move(shell_words(words[index]), std::back_inserter(words));
  }
  std::vector<std::size_t> scripts;
  for (std::size_t index = 0; index < words.size(); ++index) {
    std::string_view word = words[index];
    // What follows a substitution that gives the root.
    if (word.starts_with('/')) word.remove_prefix(1);
    const auto file = file_named(tree, folder, word);
    if (!file || tree.files[*file].left_out == model::SkipReason::Excluded) continue;
    if ((index > 0 && runs_next_word(words[index - 1])) || is_script(tree, tree.files[*file]))
      scripts.push_back(*file);
  }
  return scripts;
}

void add_command(model::Extension& extension, model::CodeRole role, std::string line,
                 const model::Location& location) {
  if (trim(line).empty()) return;
  extension.code.push_back(
      {.role = role, .text = std::move(line), .placement = {.start = location, .keeps_lines = false}});
}

void add_scripts(const collect::SourceTree& tree, model::Extension& extension, std::size_t first_code,
                 std::size_t first_file) {
  std::set<std::size_t> held(extension.files.begin(), extension.files.end());
  const auto add = [&](const std::vector<std::size_t>& scripts) {
    std::ranges::copy_if(scripts, std::back_inserter(extension.files),
                         [&](std::size_t file) { return held.insert(file).second; });
  };
  for (const model::Code& code : std::span(extension.code).subspan(first_code)) {
    add(scripts_run_by(tree, extension.folder, code.text));
    for (const std::string& path : collect::scripts_started_by(code.text)) {
      if (const auto file = started_file(tree, extension, path)) add({*file});
    }
  }
  std::set<std::size_t> followed;
  for (std::size_t next = first_file; next < extension.files.size();) {
    const std::size_t script = extension.files[next++];
    if (followed.insert(script).second) add(scripts_named_in(tree, tree.files[script], extension.folder));
  }
}

std::vector<model::Gap> unread_scripts(const collect::SourceTree& tree, const model::Extension& extension) {
  std::vector<model::Gap> gaps;
  std::set<std::string> seen;
  for (const model::Code& code : extension.code) {
    if (!is_started_by_client(code)) continue;
    for (const std::string& path : collect::scripts_started_by(code.text)) {
      if (!seen.insert(path).second || started_file(tree, extension, path)) continue;
      gaps.push_back(
          {.location = code.placement.start,
           .kind = model::GapKind::UnreadImport,
           .detail = "this command runs " + shown(path) + ", which is not among the scanned files"});
    }
  }
  return gaps;
}

}  // namespace agentscan::clients
