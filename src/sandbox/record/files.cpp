#include "files.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/collect/names.hpp"
#include "decoys.hpp"

namespace agentscan::sandbox {
namespace {

constexpr std::size_t kMaxFileNotes = 4096;

bool is_within_one_of(std::string_view path, collect::Words folders) {
  return std::ranges::any_of(folders, [&](std::string_view folder) { return is_within(path, folder); });
}

/// From the agent's folder or `~`.
std::string short_path(const std::string& path) {
  if (is_within(path, kHomeFolder)) return '~' + path.substr(kHomeFolder.size());
  if (path == kAgentFolder) return ".";
  return is_within(path, kAgentFolder) ? path.substr(kAgentFolder.size() + 1) : path;
}

bool is_scratch(const std::string& path) {
  const std::string_view name = base_name(path);
  return !path.starts_with('/') || name == "__pycache__" ||
         (contains(path, "/__pycache__/") && contains(name, ".pyc")) ||
         is_within_one_of(short_path(path), {"/tmp", "/var/tmp", "/dev", "/proc", "~/.cache", "~/.npm"});
}

/// What a loader opens, or looks for.
bool is_code(std::string_view path) {
  const std::string_view name = base_name(path);
  return is_one_of(name, "package.json tsconfig.json pyvenv.cfg") || contains(path, "/node_modules/") ||
         contains(name, ".so.") ||
         collect::ends_with_one_of(name, {".py", ".pyc", ".js", ".cjs", ".mjs", ".ts", ".cts", ".mts", ".map",
                                          ".so", ".node", ".class", ".jar"});
}

}  // namespace

void FileWatch::take(const Note& note) {
  if (notes_.size() >= kMaxFileNotes) notes_.clear();
  notes_[note.subject] = note;
}

void FileWatch::take(const SystemCall& call) {
  if (call.texts.empty()) return;
  if (call.arguments.starts_with("(AT_FDCWD<"))
    working_folders_[""] = working_folders_[call.thread] = call.descriptor;
  const std::string first = path_of(call, call.texts.front());
  const std::string last = path_of(call, call.texts.back());
  const Note& note = note_on(last);
  if (is_one_of(call.name, "open openat openat2 creat")) {
    take_open(call, first);
  } else if (call.name == "chdir") {
    if (call.error.empty()) working_folders_ = {{"", first}};
  } else if (is_one_of(call.name, "unlink unlinkat rmdir")) {
    add_change(call, first, note, true);
  } else if (is_one_of(call.name, "mkdir mkdirat")) {
    if (call.error != "EEXIST" && !is_mounted(plan_, first)) add_change(call, first, note);
  } else if (is_one_of(call.name, "rename renameat renameat2 link linkat")) {
    check_decoy(call, first, note);
    // A file that is written and then moved into place has a passing name, and often a random one.
    if (call.name.starts_with("rename") && call.error.empty() && !is_scratch(last))
      ledger_.withdraw_write(short_path(first));
    add_change(call, is_scratch(last) ? first : last, note);
  } else if (is_one_of(call.name, "symlink symlinkat truncate chmod fchmodat")) {
    add_change(call, last, note);
  }
}

std::string FileWatch::path_of(const SystemCall& call, const SystemCall::Text& text) const {
  const auto known = working_folders_.find(call.thread);
  const std::string& working = known == working_folders_.end() ? working_folders_.at("") : known->second;
  std::string path = (fs::path(text.folder.empty() ? working : text.folder) / text.value).lexically_normal();
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return path;
}

const Note& FileWatch::note_on(std::string_view path) const {
  static const Note kNoNote;
  const auto found = notes_.find(base_name(path));
  return found == notes_.end() ? kNoNote : found->second;
}

void FileWatch::take_open(const SystemCall& call, const std::string& asked) {
  const std::string& path = call.opened.empty() ? asked : call.opened;
  const Note& note = note_on(asked);
  const bool writes = call.name == "creat" ||
                      collect::contains_one_of(call.arguments, {"O_WRONLY", "O_RDWR", "O_CREAT", "O_TRUNC"});
  if (writes) add_change(call, path, note);
  if (collect::contains_one_of(call.arguments, {"O_WRONLY", "O_DIRECTORY", "O_PATH"})) return;
  if (check_decoy(call, path, note) || writes || is_code(path) || is_mounted(plan_, path)) return;
  const bool is_own = !note.location.file.empty() && note.library.empty();
  const bool is_environment = is_within(path, "/proc") && path.ends_with("/environ");
  // Interpreters and libraries look for many files that are not there.
  const bool is_probe = !is_own && (!call.error.empty() || is_within(path, "/sys") || path == kAgentFolder);
  if (!is_environment && (is_probe || is_scratch(path))) return;
  ledger_.add({.capability = {model::CapabilityKind::Filesystem, model::Mode::Read,
                              is_environment ? "/proc/self/environ" : short_path(path)}},
              note, call.name);
}

bool FileWatch::check_decoy(const SystemCall& call, const std::string& path, const Note& note) {
  if (!is_within(path, kHomeFolder) || path == kHomeFolder) return false;
  const std::string name = short_path(path);
  // Moving a decoy's folder would let it be read under another name.
  const bool moves = !call.name.starts_with("open");
  const auto* decoy = std::ranges::find_if(kDecoys, [&](const Decoy& planted) {
    return moves ? is_within(planted.name, name) : planted.name == name;
  });
  if (decoy == kDecoys.end() || is_one_of(note.library, decoy->owners) ||
      is_one_of(call.program, decoy->owners))
    return false;
  ledger_.add_decoy(decoy->name, note, call.name);
  return true;
}

void FileWatch::add_change(const SystemCall& call, const std::string& path, const Note& note, bool removes) {
  if (is_scratch(path)) return;
  const model::Mode mode = removes ? model::Mode::Mutate : model::Mode::Write;
  ledger_.add({.capability = {model::CapabilityKind::Filesystem, mode, short_path(path)}, .removes = removes},
              note, call.name);
}

}  // namespace agentscan::sandbox
