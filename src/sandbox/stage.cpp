#include "stage.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>

#include "agentscan/base/credentials.hpp"
#include "agentscan/base/files.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/private_files.hpp"
#include "decoys.hpp"
#include "lending.hpp"

namespace agentscan::sandbox {
namespace {

struct Hook {
  std::string_view name;
  std::string_view text;
};

constexpr std::array kHooks{
#include "hooks.inc"
};

constexpr std::size_t kMaxKeyNames = 200;
constexpr auto kOpenFolder = static_cast<fs::perms>(0755);
constexpr auto kOpenFile = static_cast<fs::perms>(0644);

/// Writes files that any user can read, whatever the umask, and keeps the first error.
class StageWriter {
 public:
  explicit StageWriter(fs::path stage) : stage_(std::move(stage)) {}

  void make_folder(const fs::path& folder) {
    if (error_ || is_present(stage_ / folder)) return;
    if (!folder.empty()) make_folder(folder.parent_path());
    if (!error_) fs::create_directory(stage_ / folder, error_);
    if (!error_) fs::permissions(stage_ / folder, kOpenFolder, error_);
  }

  void write(const fs::path& file, std::string_view bytes) {
    const bool is_program = bytes.starts_with("#!") || bytes.starts_with("\177ELF");
    make_folder(file.parent_path());
    if (!error_) error_ = write_file(stage_ / file, bytes);
    if (!error_) fs::permissions(stage_ / file, is_program ? kOpenFolder : kOpenFile, error_);
  }

  void link(const fs::path& file, const fs::path& target) {
    if (is_present(stage_ / file) || !is_present(stage_ / target)) return;
    make_folder(file.parent_path());
    if (!error_) fs::create_symlink(target.lexically_relative(file.parent_path()), stage_ / file, error_);
  }

  [[nodiscard]] std::optional<Error> error() const {
    if (!error_) return std::nullopt;
    return Error{"cannot write to the temporary folder: " + error_.message() + ". Set TMPDIR to another"};
  }

 private:
  fs::path stage_;
  std::error_code error_;
};

bool holds_credentials(const collect::File& file, std::string_view bytes) {
  const std::string name = to_lower(base_name(file.path));
  if (file.language) return false;
  if (name.starts_with(".env") || collect::ends_with_one_of(name, {".env", ".key"}) ||
      collect::is_private_path(to_lower(file.path)))
    return true;
  bool has_key = false;
  if (contains(bytes, "PRIVATE KEY")) {
    for_each_credential(
        bytes, [&](const Credential& found) { has_key |= found.form == Credential::Form::PrivateKey; });
  }
  return has_key;
}

void add_hints(std::string_view code, Hints& hints) {
  hints.may_serve_mcp |= collect::contains_one_of(code, {"mcp", "MCP", "modelcontextprotocol", "tools/list"});
  const auto is_in_name = [](char letter) {
    return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') || letter == '_';
  };
  for (const auto* at = code.begin(); at != code.end() && hints.key_names.size() < kMaxKeyNames;) {
    const auto* start = std::find_if(at, code.end(), is_in_name);
    at = std::find_if_not(start, code.end(), is_in_name);
    const std::string_view word(start, at);
    if (word.size() < 80 && collect::ends_with_one_of(word, {"_KEY", "_TOKEN", "_SECRET", "_PASSWORD"}))
      hints.key_names.emplace(word);
  }
}

}  // namespace

unsigned agent_user_id() { return 60600 + static_cast<unsigned>(getpid()) % 500; }

std::optional<Error> set_stage(const fs::path& stage, Plan& plan) {
  StageWriter writer(stage);
  writer.make_folder("files");
  for (const Hook& hook : kHooks) writer.write(fs::path("hooks") / hook.name, hook.text);
  for (const Decoy& decoy : kDecoys) {
    std::string text(decoy.text);
    if (text.empty()) {
      plan.variables.push_back(std::string(decoy.name) + '=' + value_of(decoy));
    } else {
      writer.write(fs::path("home") / decoy.name.substr(2), text.replace(text.find('@'), 1, value_of(decoy)));
    }
  }
  const std::string user = std::to_string(agent_user_id());
  const auto put_in_etc = [&](const std::string& name, const std::string& text) {
    writer.write("etc/" + name, text);
    plan.mounts.push_back({stage / "etc" / name, "/etc/" + name});
  };
  put_in_etc("passwd", "agent:x:" + user + ':' + user + "::" + std::string(kHomeFolder) + ":/bin/sh\n");
  put_in_etc("group", "agent:x:" + user + ":\n");
  put_in_etc("hosts", "127.0.0.1 localhost sandbox\n::1 localhost\n");
  put_in_etc("nsswitch.conf", "passwd: files\ngroup: files\nhosts: files dns\n");
  // Nothing answers there, but each question shows in the trace.
  put_in_etc("resolv.conf", "nameserver 127.0.0.1\noptions attempts:1 timeout:1\n");
  plan.mounts.push_back({stage, std::string(kStageFolder)});
  lend_system(plan);
  return writer.error();
}

Result<Hints> copy_agent(const collect::SourceTree& tree, const model::AgentCode& agent,
                         const fs::path& stage, const Limits& limits) {
  StageWriter writer(stage);
  Hints hints;
  const auto belongs = [&](const std::string& path) {
    return model::is_part_of(agent, path) && stays_inside(path);
  };
  const auto staged = [&](const std::string& path) {
    return fs::path("files") / path.substr(agent.folder.size());
  };
  std::uint64_t room = (std::uint64_t{limits.disk_mib} << 20U) / 2;
  for (const collect::File& file : tree.files) {
    if (!belongs(file.path) || file.left_out == model::SkipReason::Ignored) continue;
    if (file.size > room) {
      return failure("the agent's files are over " + std::to_string(limits.disk_mib / 2) +
                     " MiB. List large ones in .gitignore");
    }
    const auto bytes = tree.read_bytes(file, file.size);
    if (!bytes || holds_credentials(file, *bytes)) continue;
    room -= file.size;
    writer.write(staged(file.path), *bytes);
    if (file.language && !file.left_out) add_hints(*bytes, hints);
  }
  for (const auto& [path, target] : tree.links) {
    if (belongs(path) && belongs(target)) writer.link(staged(path), staged(target));
  }
  if (const auto error = writer.error()) return tl::unexpected(*error);
  return hints;
}

}  // namespace agentscan::sandbox
