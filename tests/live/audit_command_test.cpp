#include <catch2/catch.hpp>

#include "agentscan/base/text.hpp"
#include "agentscan/live/audit.hpp"
#include "support/loopback_sshd.hpp"
#include "support/program.hpp"

namespace agentscan::live::audit {
namespace {

using Catch::Matchers::Contains;

/// Checks that read only the home folder.
constexpr const char* kHomeChecks = "agent-credential-mode,agent-approvals-off,agent-inline-secret";

/// Each program that would ask a daemon, the kernel or the whole disk is a stand-in that prints recorded
/// output.
struct AuditedHost {
  testing::TempFolder folder;

  AuditedHost() {
    folder.write("home/.claude/settings.json", "{}");
    for (const auto& [program, probe] : {std::pair{"ps", "processes"},
                                         {"ss", "listeners"},
                                         {"journalctl", "journal"},
                                         {"apt-get", "apt-updates"}})
      stand_in(program, "cat '" + recording(probe) + '\'');
    for (const char* program : {"docker", "podman"})
      stand_in(program,
               "case $* in *inspect*) cat '" + recording(program) + "';; *) echo 4f2a9c1d7b3e;; esac");
    for (const char* program : {"nft", "iptables-save", "ip6tables-save", "dnf", "find"})
      stand_in(program, "");
  }

  static std::string recording(const std::string& probe) {
    return AGENTSCAN_SOURCE_DIR "/fixtures/live-audit/bad/" + probe + ".txt";
  }

  void stand_in(const std::string& program, const std::string& script) const {
    folder.write("bin/" + program,
                 "#!/bin/sh\necho \"" + program + " $*\" >>'" + folder / "calls" + "'\n" + script + '\n');
    std::filesystem::permissions(folder / ("bin/" + program), std::filesystem::perms::owner_all);
  }

  void spoil(const std::string& home) const {
    folder.write(home + "/.claude/.credentials.json", "{}");
    folder.write(home + "/.claude.json",
                 R"({"mcpServers": {"a": {"command": "a", "env": {"API_KEY": "inert-Zk39qLw7Tx41"}}}})");
    for (const char* path : {"", "/.claude", "/.claude/.credentials.json"})
      std::filesystem::permissions(folder / (home + path), static_cast<std::filesystem::perms>(0755));
  }

  [[nodiscard]] testing::Finished audit(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"live", "audit", "--log", folder / "log"});
    return testing::agentscan(
        arguments, {.environment = {"PATH=" + folder / "bin" + ":/usr/bin:/bin", "HOME=" + folder / "home"}});
  }

  [[nodiscard]] std::string text_of(const std::string& name) const {
    return testing::contents_of(folder / name);
  }
};

TEST_CASE_METHOD(AuditedHost,
                 "A local audit runs the real commands, and keeps secrets out of its report and log") {
  spoil("home");
  const testing::Finished run = audit({"--local"});
  CHECK(run.code == 1);
  CHECK_THAT(run.output, Contains("every user can read") &&
                             Contains(folder / "home/.claude/.credentials.json") &&
                             Contains("the container worker has every privilege") && Contains("API_KEY"));
  CHECK_THAT(run.output + run.errors + text_of("log"), !Contains("Zk39qLw7Tx41"));
  CHECK(testing::agentscan({"live", "verify-log", folder / "log"}).code == 0);
}

TEST_CASE_METHOD(AuditedHost, "Only container ids go from one command to the next") {
  stand_in("docker", "echo '--help'");
  CHECK_THAT(audit({"--local", "--only", "docker-privileged"}).output, Contains("skipped"));
  CHECK(text_of("calls") == "ps -eww -o pid= -o user:32= -o args=\ndocker --context default ps -q\n");
}

TEST_CASE_METHOD(AuditedHost, "Another home folder can be audited") {
  spoil("agent's $(home)");
  CHECK(audit({"--local", "--only", kHomeChecks}).code == 0);
  CHECK(audit({"--local", "--only", kHomeChecks, "--home", folder / "agent's $(home)/"}).code == 1);
  CHECK_THAT(audit({"--local", "--home", folder / "missing"}).errors, Contains("is no folder on the host"));
  CHECK_THAT(audit({"--local", "--home", "agent"}).errors, Contains("whole path"));
}

TEST_CASE_METHOD(AuditedHost, "A dry run of an audit prints a line for each check and runs nothing") {
  stand_in("ssh", "");
  const testing::Finished run = audit({"--ssh", "127.0.0.1:1", "--dry-run"});
  CHECK(run.code == 0);
  CHECK(split(trim(run.output), '\n').size() == all_checks().size());
  CHECK(audit({"--dry-run", "--only", "Linux,host/agent-root", "--skip", "linux"}).output ==
        "host/agent-root\tps -eww -o pid= -o user:32= -o args=\n");
  CHECK_THAT(audit({"--local", "--only", "firewal"}).errors, Contains("'firewal' is no check"));
  CHECK(audit({"--local", "--only", "linux", "--skip", "linux"}).code == 2);
  CHECK_THAT(audit({}).errors, Contains("--local, or --ssh"));
  CHECK_FALSE(std::filesystem::exists(folder / "calls"));
  CHECK_FALSE(std::filesystem::exists(folder / "log"));
}

TEST_CASE_METHOD(AuditedHost, "An audit goes through a real sshd, and only with an authorization for it") {
  const testing::LoopbackSshd sshd;
  const auto audit_with = [&](const std::string& scope, const std::string& expires, const std::string& home) {
    folder.write("authorization.yaml", "targets: ['" + sshd.user() +
                                           "@127.0.0.1:" + std::to_string(sshd.port()) + "']\nscopes: [" +
                                           scope + "]\nauthorized_by: The owner\nexpires: " + expires + '\n');
    return audit({"--ssh", testing::LoopbackSshd::kHost, "--ssh-config", sshd.config(), "--authorization",
                  folder / "authorization.yaml", "--only", kHomeChecks, "--home", folder / home});
  };
  CHECK(audit_with("plan", "2999-01-01", "home").code == 2);
  CHECK(audit_with("audit", "2001-01-01", "home").code == 2);
  CHECK_THAT(sshd.log(), !Contains("Accepted publickey"));

  CHECK(audit_with("audit", "2999-01-01", "home").code == 0);
  spoil("agent's $(home)");
  const testing::Finished run = audit_with("audit", "2999-01-01", "agent's $(home)");
  CAPTURE(run.errors);
  CHECK(run.code == 1);
  CHECK_THAT(run.output, Contains("every user can read") && Contains("API_KEY") && !Contains("Zk39qLw7Tx41"));
  CHECK_THAT(sshd.log(), Contains("Accepted publickey"));
}

TEST_CASE_METHOD(AuditedHost, "Flags that a dry run or a local run would ignore are refused") {
  const auto [mode, flag, value] =
      GENERATE(table<std::string, std::string, std::string>({{"--dry-run", "--format", "json"},
                                                             {"--dry-run", "--output", "-"},
                                                             {"--dry-run", "--report", "json=-"},
                                                             {"--local", "--identity", "key"},
                                                             {"--local", "--ssh-config", "config"},
                                                             {"--local", "--known-hosts", "hosts"}}));
  const testing::Finished run = audit({mode, flag, value});
  CHECK(run.code == 2);
  CHECK_THAT(run.errors, Contains(mode) && Contains(flag));
}

}  // namespace
}  // namespace agentscan::live::audit
