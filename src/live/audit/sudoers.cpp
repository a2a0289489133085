#include "sudoers.hpp"
#include <re2/re2.h>
#include <algorithm>
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/words.hpp"
#include "host_files.hpp"
#include "processes.hpp"

namespace agentscan::live::audit {
namespace {

/// For a command of a sudo rule, with its arguments.
bool is_way_to_root(const std::vector<std::string_view>& words) {
  static const RE2 kEveryProgram(R"(ALL|/(?:usr/)?s?bin/\*?)");
  static const RE2 kLogin(R"(/\S*/(?:su|sudo)(?: (?:-|-l|-i|--login|root|\*))*)");
  static const RE2 kFreeArguments(R"(/\S+(?:(?: -[ce])? \*)?|/\S*sh -[il]+)");
  const std::string line = join({words.begin(), words.end()}, " ");
  return RE2::FullMatch(line, kEveryProgram) || RE2::FullMatch(line, kLogin) ||
         (RE2::FullMatch(line, kFreeArguments) && gives_a_shell(words[0]));
}

/// A tag holds for the commands after it, until its opposite.
bool grants_root_freely(Inquiry& inquiry, std::string_view rule) {
  static const RE2 kAlias(R"([A-Z][A-Z\d_]*)");
  static const RE2 kCommand(R"(\s*(?:\(([^)]*)\))?\s*((?:[A-Z_]+:\s*)*)([^,]*),?)", RE2::Latin1);
  const std::string list(rule.substr(rule.find('=') + 1));
  re2::StringPiece rest(list);
  bool is_free = false;
  bool is_as_root = true;
  for (std::string as, tags, command; !rest.empty() && RE2::Consume(&rest, kCommand, &as, &tags, &command);) {
    const std::string users = as.substr(0, as.find(':'));
    if (!as.empty()) is_as_root = contains(users, "ALL") || contains(users, "root") || contains(users, "#0");
    if (contains(tags, "PASSWD:")) is_free = contains(tags, "NOPASSWD:");
    const std::vector<std::string_view> words = fields_of(command);
    if (is_free && is_as_root && is_way_to_root(words)) return true;
    if (is_free && is_as_root && words.size() == 1 && RE2::FullMatch(std::string(words[0]), kAlias))
      inquiry.doubt("sudo asks no password for the alias " + std::string(words[0]) +
                    ", which was not expanded");
  }
  return false;
}

void judge_sudo_line(Inquiry& inquiry, const HostFile& file, std::string_view line,
                     const std::vector<Process>& processes) {
  const std::vector<std::string_view> fields = fields_of(line);
  const std::string who(fields[0]);
  if (is_one_of(who, "#include @include #includedir @includedir")) {
    if (fields.back() != "/etc/sudoers.d")
      inquiry.doubt("sudo includes " + std::string(fields.back()) + ", which was not read");
    return;
  }
  const bool is_comment = who.starts_with('#') && !exact_number<int>(fields[0].substr(1));
  if (is_comment || who == "root" || who == "#0") return;
  line = line.substr(0, line.find(" #"));
  if (who.starts_with("Defaults")) {
    if (contains(line, "!authenticate") && !who.starts_with("Defaults!"))
      inquiry.flag(who, file.path + " turns off sudo's password for " + who);
    return;
  }
  if (!grants_root_freely(inquiry, line)) return;
  const auto agent = std::ranges::find_if(
      processes, [&](const Process& process) { return process.user == who && !process.agent.empty(); });
  const std::string message = file.path + " lets " + who + " become root without a password";
  if (agent != processes.end()) {
    inquiry.flag(who, message + ", and " + agent->agent + " runs as that user", Severity::High);
  } else if (base_name(file.path) != "90-cloud-init-users") {
    // That file is how a cloud image lets its one administrator in, who has no password.
    inquiry.flag(who, message);
  }
}

}  // namespace

bool gives_a_shell(std::string_view path) {
  static const RE2 kProgram(
      R"((?:ba|da|z|k|fi|tc)?sh|(?:python|perl|ruby|php|lua)[\d.]*|node|busybox|env|find|[gm]?awk|sed|tar|cp|dd|)"
      R"(tee|chmod|chown|vim?(?:\.\w+)?|nano|less|xargs|docker|gdb)");
  return RE2::FullMatch(std::string(base_name(path)), kProgram);
}

void judge_sudoers(Inquiry& inquiry) {
  static const RE2 kContinued(R"(\\\n)");
  std::vector<HostFile> files = files_or_none(inquiry, Probe::Sudoers, "sudo is not configured");
  if (files.empty()) return;
  const std::vector<Process> processes = processes_of(inquiry);
  for (HostFile& file : files) {
    // sudo passes over such names.
    if (contains(base_name(file.path), ".") || file.path.ends_with('~')) continue;
    RE2::GlobalReplace(&file.text, kContinued, " ");
    for (const std::string_view line : lines_of(file.text)) judge_sudo_line(inquiry, file, line, processes);
  }
}

}  // namespace agentscan::live::audit
