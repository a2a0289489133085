#include <algorithm>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/words.hpp"
#include "checks.hpp"
#include "host_files.hpp"
#include "processes.hpp"
#include "sudoers.hpp"

namespace agentscan::live::audit {
namespace {

/// Each line is a name, a colon and a value.
std::vector<std::string> accounts_with(Inquiry& inquiry, Probe probe, std::string_view value) {
  std::vector<std::string> names;
  const std::optional<std::string_view> text = inquiry.output(probe);
  if (!text) return names;
  bool has_root = false;
  for (const std::string_view line : lines_of(*text)) {
    const std::vector<std::string_view> parts = split(line, ':');
    if (parts.size() != 2) inquiry.doubt_output(probe);
    has_root = has_root || parts[0] == "root";
    if (parts.back() == value) names.emplace_back(parts[0]);
  }
  if (!has_root || !text->ends_with('\n')) inquiry.doubt_output(probe);
  return names;
}

void judge_root_accounts(Inquiry& inquiry) {
  for (const std::string& name : accounts_with(inquiry, Probe::Accounts, "0")) {
    if (name != "root") inquiry.flag(name, "the account " + name + " has the user id 0");
  }
}

void judge_empty_passwords(Inquiry& inquiry) {
  for (const std::string& name : accounts_with(inquiry, Probe::Passwords, "empty"))
    inquiry.flag(name, "the account " + name + " has an empty password");
}

/// What `find` printed counts even if some folder was closed to it.
std::vector<std::string> paths_found(Inquiry& inquiry, Probe probe) {
  inquiry.whole_output(probe);
  inquiry.remark("only /usr, /etc, /opt and /srv were searched");
  std::vector<std::string> paths;
  for (const std::string_view line : lines_of(inquiry.ran(probe).output)) {
    if (line.starts_with('/')) {
      paths.emplace_back(line);
    } else if (line != "end") {
      inquiry.doubt_output(probe);
    }
  }
  return paths;
}

void judge_setuid(Inquiry& inquiry) {
  for (const std::string& path : paths_found(inquiry, Probe::Setuid)) {
    if (gives_a_shell(path)) inquiry.flag(path, path + " is setuid root");
  }
}

void judge_world_writable(Inquiry& inquiry) {
  std::vector<std::string> paths = paths_found(inquiry, Probe::WorldWritable);
  std::string folder;
  for (const std::string& path : paths) {
    if (!folder.empty() && path.starts_with(folder)) continue;
    folder = path + '/';
    inquiry.flag(path, "every user may write to " + path);
  }
}

void judge_kernel(Inquiry& inquiry) {
  const std::vector<HostFile> files = files_from(inquiry, Probe::Kernel);
  for (const auto& [name, weak] :
       std::to_array<std::pair<std::string, int>>({{"kernel.randomize_va_space", 0},
                                                   {"fs.protected_symlinks", 0},
                                                   {"fs.protected_hardlinks", 0},
                                                   {"fs.suid_dumpable", 1}})) {
    std::string path = "/proc/sys/" + name;
    std::ranges::replace(path, '.', '/');
    const HostFile* file = file_at(files, path);
    const std::optional<int> value = file == nullptr ? std::nullopt : exact_number<int>(trim(file->text));
    if (!value) inquiry.doubt(name + " could not be read");
    if (value == weak) inquiry.flag(name, name + " is " + std::to_string(weak));
  }
}

std::vector<std::string> waiting_in_apt(Inquiry& inquiry) {
  std::vector<std::string> names;
  const std::optional<std::string_view> text = inquiry.output(Probe::AptUpdates);
  if (!text) return names;
  if (!contains(*text, " newly installed, ") || !text->ends_with('\n'))
    inquiry.doubt_output(Probe::AptUpdates);
  for (const std::string_view line : lines_of(*text)) {
    if (line.starts_with("Inst ") &&
        contains(line.substr(std::min(line.find('('), line.size())), "-security"))
      names.emplace_back(fields_of(line)[1]);
  }
  return names;
}

std::vector<std::string> waiting_in_dnf(Inquiry& inquiry) {
  std::vector<std::string> names;
  for (const std::string_view line : lines_of(inquiry.whole_output(Probe::DnfUpdates).value_or(""))) {
    const std::vector<std::string_view> fields = fields_of(line);
    if (fields.size() == 3 && (contains(fields[1], "Sec.") || fields[1] == "security")) {
      names.emplace_back(fields[2]);
    } else if (fields.size() > 3 && fields[1] == "security") {
      names.emplace_back(fields[3]);
    } else if (fields[0] != "Name" && !contains(line, "Subscription Management")) {
      inquiry.doubt_output(Probe::DnfUpdates);
    }
  }
  return names;
}

void judge_updates(Inquiry& inquiry) {
  constexpr std::size_t kMostNamed = 5;
  const bool has_apt = inquiry.ran(Probe::AptUpdates).end != Ran::End::NotFound;
  std::vector<std::string> names = has_apt ? waiting_in_apt(inquiry) : waiting_in_dnf(inquiry);
  if (const auto lists = inquiry.whole_output(Probe::FreshLists); lists && !lists->starts_with('/'))
    inquiry.doubt("no package list was refreshed in the last 14 days");
  if (names.empty()) return;
  const std::string count = count_of(names.size(), "security update");
  names.resize(std::min(names.size(), kMostNamed));
  inquiry.flag("updates", count + " not installed, such as " + join(names, ", "));
}

void judge_logging(Inquiry& inquiry) {
  const bool has_logger = std::ranges::any_of(processes_of(inquiry), [](const Process& process) {
    return is_one_of(process.program, "auditd systemd-journald rsyslogd syslog-ng syslogd");
  });
  if (!has_logger && !inquiry.has_doubts())
    inquiry.flag("logging", "none of auditd, journald and syslog is running");
}

}  // namespace

std::vector<Row> system_rows() {
  return {
      {"sudo-without-password",
       Severity::Medium,
       250,
       "A user becomes root without a password",
       "Whatever runs as that user, an agent's shell tool included, is root in one step.",
       "Remove NOPASSWD, or allow only exact commands with their arguments.",
       {Probe::Sudoers, Probe::Processes},
       judge_sudoers},
      {"second-root",
       Severity::High,
       269,
       "Another account has root's user id",
       "It is root under another name, which is a common back door.",
       "Remove the account, or give it its own id.",
       {Probe::Accounts},
       judge_root_accounts},
      {"empty-password",
       Severity::High,
       258,
       "An account has an empty password",
       "Any local process may be able to switch to it.",
       "Lock it with 'passwd -l', or set a password.",
       {Probe::Passwords},
       judge_empty_passwords},
      {"setuid-shell",
       Severity::Critical,
       269,
       "A shell, interpreter or file tool is setuid root",
       "Whoever may run it becomes root.",
       "Run chmod u-s on it, and find out who set the bit.",
       {Probe::Setuid},
       judge_setuid},
      {"world-writable",
       Severity::Medium,
       732,
       "Every user may change a system file",
       "A changed program or setting runs with the rights of whoever uses it next.",
       "Run chmod o-w on it.",
       {Probe::WorldWritable},
       judge_world_writable},
      {"kernel-protection-off",
       Severity::Medium,
       693,
       "A protection of the kernel is off",
       "Distributions turn these on, because they stop common ways from a local user to root.",
       "Set randomize_va_space to 2, protected_symlinks and protected_hardlinks to 1, and suid_dumpable to "
       "0, in /etc/sysctl.d.",
       {Probe::Kernel},
       judge_kernel},
      {"security-updates",
       Severity::Medium,
       1395,
       "Security updates are waiting",
       "The flaws that they fix are public.",
       "Install them, and turn on unattended-upgrades or dnf-automatic.",
       {Probe::AptUpdates, Probe::DnfUpdates, Probe::FreshLists},
       judge_updates},
      {"no-system-log",
       Severity::Low,
       778,
       "Nothing records logins and system events",
       "After an incident nothing shows what the agent or an intruder did.",
       "Run auditd, journald or a syslog daemon.",
       {Probe::Processes},
       judge_logging},
  };
}

}  // namespace agentscan::live::audit
