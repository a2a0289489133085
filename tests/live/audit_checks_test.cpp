#include <catch2/catch.hpp>
#include <map>

#include "agentscan/base/text.hpp"
#include "agentscan/live/audit.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::live::audit {
namespace {

using Catch::Matchers::Contains;
using model::TrialEnd;
using Outputs = std::map<Probe, Ran>;

std::filesystem::path recordings() { return AGENTSCAN_SOURCE_DIR "/fixtures/live-audit"; }

/// A folder named after the check holds what differs for it.
Ran recorded(const std::string& host, const std::string& check_id, Probe probe) {
  const std::string name = std::string(name_of(probe)) + ".txt";
  for (const auto& file : {recordings() / host / check_id.substr(5) / name, recordings() / host / name}) {
    if (std::filesystem::exists(file)) return {.output = testing::contents_of(file)};
  }
  return {.end = Ran::End::NotFound, .exit_code = 127};
}

Settings every_check() {
  Settings settings{.advisories = {.records = testing::contents_of(recordings() / "advisories.json")}};
  for (const Check& check : all_checks()) settings.checks.push_back(&check);
  return settings;
}

model::Trial trial_of(const std::string& id, const Runner& runner) {
  Settings settings = every_check();
  std::erase_if(settings.checks, [&](const Check* check) { return check->rule.id != id; });
  std::vector<model::Trial> trials;
  REQUIRE_FALSE(run_checks(settings, runner, trials));
  return trials.at(0);
}

/// On the good host, but for these outputs.
model::Trial trial_with(const std::string& name, const Outputs& outputs) {
  return trial_of("host/" + name, [&](const std::string& id, Probe probe) {
    return outputs.contains(probe) ? outputs.at(probe) : recorded("good", id, probe);
  });
}

std::string end_with(const std::string& name, const Outputs& outputs) {
  return std::string(name_of(trial_with(name, outputs).end));
}

Ran listing_of(const std::map<std::string, std::string>& files) {
  Ran ran;
  for (const auto& [path, text] : files) {
    ran.output += "file " + path + '\n';
    for (const std::string_view line : split(text, '\n')) ran.output += ' ' + std::string(line) + '\n';
  }
  ran.output += "end\n";
  return ran;
}

Ran listening_on(const std::string& address, const std::string& users = "") {
  return {.output = "State Recv-Q Send-Q Local Address:Port Peer Address:Port\nLISTEN 0 128 " + address +
                    " *:* " + users + '\n'};
}

TEST_CASE("Every check passes on the good host's output and fails on the bad host's") {
  CHECK(all_checks().size() >= 35);
  for (const Check& check : all_checks()) {
    const auto on = [&](const std::string& host) {
      return trial_of(check.rule.id,
                      [&](const std::string& id, Probe probe) { return recorded(host, id, probe); });
    };
    const model::Trial good = on("good");
    const model::Trial bad = on("bad");
    CAPTURE(check.rule.id, good.reason, bad.reason);
    CHECK(name_of(good.end) == "pass");
    CHECK(name_of(bad.end) == "fail");
    CHECK_FALSE((check.rule.title.empty() || check.rule.why.empty() || check.rule.fix.empty()));
    CHECK_THAT(testing::contents_of(AGENTSCAN_SOURCE_DIR "/docs/live-audit.md"),
               Contains('`' + check.rule.id.substr(5) + '`'));
  }
}

TEST_CASE("A check is skipped, with a reason, if any command that it needs goes wrong") {
  const std::map<std::string, std::function<Ran(Ran)>> faults{
      {"refused", [](const Ran&) { return Ran{.exit_code = 1, .errors = "Permission denied\n"}; }},
      {"empty", [](const Ran&) { return Ran{}; }},
      {"garbled", [](const Ran&) { return Ran{.output = "Welcome to \xff\nthis host\nend\n"}; }},
      {"timed out", [](const Ran& ran) { return Ran{.end = Ran::End::TimedOut, .output = ran.output}; }},
      {"cut", [](const Ran& ran) { return Ran{.end = Ran::End::TooMuchOutput, .output = ran.output}; }},
      {"partial", [](const Ran& ran) { return Ran{.output = ran.output.substr(0, ran.output.size() - 2)}; }}};
  for (const Check& check : all_checks()) {
    for (const Probe broken : check.probes) {
      for (const auto& fault : faults) {
        bool was_asked = false;
        const model::Trial trial = trial_of(check.rule.id, [&](const std::string& id, Probe probe) {
          was_asked = was_asked || probe == broken;
          return probe == broken ? fault.second(recorded("good", id, probe)) : recorded("good", id, probe);
        });
        CAPTURE(check.rule.id, name_of(broken), fault.first);
        CHECK(name_of(trial.end) == (was_asked ? "skipped" : "pass"));
        CHECK((!was_asked || !trial.reason.empty()));
      }
    }
  }
}

TEST_CASE("With no program at all, every check is skipped") {
  std::vector<model::Trial> trials;
  REQUIRE_FALSE(run_checks(
      every_check(), [](const std::string& id, Probe probe) { return recorded("none", id, probe); }, trials));
  CHECK(std::ranges::count(trials, TrialEnd::Skipped, &model::Trial::end) == std::ssize(all_checks()));
}

TEST_CASE("A shared command runs once, and no secret is in a trial") {
  std::set<Probe> asked;
  std::vector<model::Trial> trials;
  const auto runner = [&](const std::string& id, Probe probe) {
    CHECK(asked.insert(probe).second);
    return recorded("bad", id, probe);
  };
  REQUIRE_FALSE(run_checks(every_check(), runner, trials));
  for (const model::Trial& trial : trials) {
    std::string text = trial.reason;
    for (const model::Flaw& flaw : trial.flaws) text += flaw.subject + flaw.message;
    for (const auto& entry : trial.transcript) text += entry.second;
    CHECK_THAT(text, !Contains("Zk39qLw7Tx41"));
  }
}

TEST_CASE("After the connection is lost, the checks that are left are errors") {
  std::vector<model::Trial> trials;
  const auto runner = [](const std::string& id, Probe probe) -> Result<Ran> {
    if (probe == Probe::SshdConfig) return failure("lost");
    return recorded("good", id, probe);
  };
  CHECK(run_checks(every_check(), runner, trials).value_or(Error{}).message == "lost");
  for (const model::Trial& trial : trials)
    CHECK(trial.end == (trial.group == "agent" ? TrialEnd::Pass : TrialEnd::Error));
}

TEST_CASE("Without an advisory database, packages are said to be unchecked") {
  const testing::TempFolder folder;
  Settings settings = every_check();
  settings.advisories = {.database = folder / "none.db"};
  std::erase_if(settings.checks,
                [](const Check* check) { return check->rule.id != "host/npm-vulnerability"; });
  std::vector<model::Trial> trials;
  REQUIRE_FALSE(run_checks(
      settings, [](const std::string& id, Probe probe) { return recorded("bad", id, probe); }, trials));
  CHECK(trials.at(0).end == TrialEnd::Skipped);
  CHECK_THAT(trials.at(0).reason, Contains("there is no advisory database"));
}

TEST_CASE("sshd's settings are read as sshd reads them") {
  const auto end = [](const std::string& main, const std::string& included = "") {
    return end_with("ssh-password-login",
                    {{Probe::SshdConfig, listing_of({{"/etc/ssh/sshd_config", main},
                                                     {"/etc/ssh/sshd_config.d/a.conf", included}})}});
  };
  CHECK(end("Port 22") == "fail");
  CHECK(end("passwordauthentication=\"No\" # keys\nPasswordAuthentication yes") == "pass");
  CHECK(end("PasswordAuthentication no\nUsePAM yes") == "fail");
  CHECK(end("PasswordAuthentication no\nUsePAM yes\nChallengeResponseAuthentication no") == "pass");
  CHECK(end("AuthenticationMethods publickey,password") == "pass");
  CHECK(end("AuthenticationMethods publickey password") == "fail");
  CHECK(end("Port 22", "PasswordAuthentication no") == "fail");
  CHECK(end("PasswordAuthentication no\nInclude sshd_config.d/*.conf", "PasswordAuthentication yes") ==
        "pass");
  CHECK(end("Include sshd_config.d/*.conf\nPasswordAuthentication no",
            "Match User backup\nX11Forwarding no") == "pass");
  CHECK(end("PasswordAuthentication no\nMatch User backup\nPasswordAuthentication yes") == "fail");
  CHECK(end("Match User backup\nPasswordAuthentication no") == "fail");
  CHECK(end("PasswordAuthentication yes\nMatch all\nPasswordAuthentication no") == "pass");
  CHECK(end("Include /opt/ssh.conf\nPasswordAuthentication no") == "skipped");
  CHECK(end("Include sshd_config.d/*.conf", "Include sshd_config.d/*.conf") == "skipped");
}

TEST_CASE("A sudo rule counts if it gives root freely") {
  const auto end = [](const std::string& rule, const std::string& file = "/etc/sudoers") {
    return end_with("sudo-without-password", {{Probe::Sudoers, listing_of({{file, rule}})}});
  };
  CHECK(end("ops ALL = NOPASSWD: /bin/ls, \\\n /bin/bash") == "fail");
  CHECK(end("ops ALL = NOPASSWD: /bin/ls, PASSWD: ALL") == "pass");
  CHECK(end("ops ALL = (postgres) NOPASSWD: ALL") == "pass");
  for (const std::string way :
       {"/bin/su", "/usr/bin/su - root", "/usr/bin/*", "/usr/bin/", "/bin/bash -c *", "/bin/bash -l"})
    CHECK(end("ops ALL = NOPASSWD: " + way) == "fail");
  for (const std::string narrow : {"/bin/su - postgres", "/opt/jobs/", "/bin/bash /opt/backup.sh"})
    CHECK(end("ops ALL = NOPASSWD: " + narrow) == "pass");
  CHECK(end("ops ALL = NOPASSWD: /opt/caf\xE9, /bin/bash") == "fail");
  CHECK(end("Defaults:ops !authenticate") == "fail");
  CHECK(end("ops ALL = NOPASSWD: ALL", "/etc/sudoers.d/ops.bak") == "pass");
  CHECK(end("agent ALL=(ALL) NOPASSWD:ALL", "/etc/sudoers.d/90-cloud-init-users") == "fail");
  CHECK(end("#1000 ALL = NOPASSWD: ALL") == "fail");
  CHECK(end("# ops ALL = NOPASSWD: ALL") == "pass");
  CHECK(end("ops ALL = NOPASSWD: TOOLS") == "skipped");
  CHECK(end("#include /opt/sudoers") == "skipped");
}

TEST_CASE("A listener counts unless only the host or its tailnet reaches it") {
  for (const char* address :
       {"127.0.0.1:11434", "[::ffff:127.0.0.1]:11434", "[::1]:11434", "100.101.1.2:11434"})
    CHECK(end_with("agent-listener", {{Probe::Listeners, listening_on(address)}}) == "pass");
  for (const char* address : {"[::]:11434", "*:11434", "192.0.2.7:11434"})
    CHECK(end_with("agent-listener", {{Probe::Listeners, listening_on(address)}}) == "fail");
  CHECK(end_with("agent-listener",
                 {{Probe::Listeners, listening_on("*:3000", R"(users:(("node",pid=830,fd=9)))")}}) == "fail");
  CHECK(end_with("agent-listener", {{Probe::Listeners, listening_on("*:3000")}}) == "skipped");
}

TEST_CASE("A named set of ports may hold any port, but a stranger is in no set of sources") {
  const auto end = [](const std::string& direction) {
    const Ran rules{.output = "*filter\n:INPUT DROP [0:0]\n-A INPUT -p tcp -m set --match-set ours " +
                              direction + " -j ACCEPT\nCOMMIT\nend\n"};
    return end_with("firewall-exposed-port", {{Probe::Listeners, listening_on("0.0.0.0:6379")},
                                              {Probe::Nftables, {.output = "end\n"}},
                                              {Probe::Iptables, rules},
                                              {Probe::Ip6tables, {.output = "end\n"}}});
  };
  CHECK(end("dst") == "skipped");
  CHECK(end("src") == "pass");
}

TEST_CASE("A file is no more open than its folders") {
  const auto end = [](const std::string& folder, const std::string& file) {
    return end_with("agent-credential-mode",
                    {{Probe::CredentialModes, listing_of({{"/h", folder}, {"/h/auth.json", file}})}});
  };
  CHECK(end("drwx------ a a", "-rw-r--r-- a a") == "pass");
  CHECK(end("drwxr-x--- a a", "-rw-r--r-- a a") == "pass");
  CHECK(end("drwxr-x--- a staff", "-rw-r--r-- a a") == "fail");
  CHECK(end("drwxr-x--- a staff", "-rw-r----- a staff") == "fail");
  CHECK(end("drwx--x--x a a", "-rw-r--r-- a a") == "fail");
  CHECK(end_with("agent-credential-mode", {{Probe::CredentialModes, {.output = "closed /h\nend\n"}}}) ==
        "skipped");
  CHECK(end_with("ssh-root-login",
                 {{Probe::SshdConfig, {.output = "file /etc/ssh/sshd_config\n\ndenied\nend\n"}}}) ==
        "skipped");
}

TEST_CASE("A stranger's packet is followed through nftables") {
  const auto end = [](const std::string& rules) {
    return end_with(
        "firewall-exposed-port",
        {{Probe::Nftables,
          {.output = "table inet t {\nchain in {\ntype filter hook input priority 10; policy accept;\n" +
                     rules + "\n}\n}\nend\n"}}});
  };
  const std::string zones =
      "ct state { established, related } accept\nct status dnat accept\niifname \"lo\" accept\njump zones\n"
      "reject with icmpx admin-prohibited\n}\nchain zones {\niifname \"eth0\" goto public\ngoto "
      "public\n}\nchain public {\n";
  CHECK(end(zones + "tcp dport 22 ct state { new, untracked } accept") == "pass");
  CHECK(end(zones + "tcp dport 5432 ct state { new, untracked } accept") == "fail");
  CHECK(end("ct state vmap { invalid : drop, established : accept }\nlog prefix \"accept\" drop") == "pass");
  CHECK(end("ip saddr != 192.0.2.0/24 tcp dport 5000-6000 drop") == "pass");
  CHECK(end("ip saddr @blocked drop") == "fail");
  CHECK(end("meta nfproto ipv6 drop") == "fail");
  CHECK(end("udp dport 5432 drop") == "fail");
  CHECK(end("tcp dport != 22 drop") == "pass");
  CHECK(end("tcp dport @open accept\ndrop") == "skipped");
  CHECK(end("iifname \"eth1\" accept\ndrop") == "skipped");
  CHECK(end("jump in") == "skipped");
  CHECK(end_with("firewall-exposed-port",
                 {{Probe::Listeners, listening_on("*:6379", R"(users:(("docker-proxy",pid=9,fd=4)))")}}) ==
        "fail");
}

TEST_CASE("ufw is read through the rules that it loads") {
  const auto end = [](const std::string& name, const std::string& address) {
    return end_with(name, {{Probe::Nftables, {.end = Ran::End::NotFound}},
                           {Probe::Iptables, recorded("ufw", name, Probe::Iptables)},
                           {Probe::Ip6tables, recorded("ufw", name, Probe::Ip6tables)},
                           {Probe::Listeners, listening_on(address)}});
  };
  for (const char* name :
       {"firewall-inactive", "firewall-default-accept", "firewall-ipv6-open", "firewall-exposed-port"})
    CHECK(end(name, "*:5432") == "pass");
  CHECK(end("firewall-exposed-port", "0.0.0.0:6379") == "fail");
  CHECK(end("firewall-exposed-port", "[::]:6379") == "fail");
}

TEST_CASE("Updates are read from dnf where there is no apt, and old lists prove nothing") {
  const auto end = [](const std::string& output) {
    return end_with("security-updates", {{Probe::AptUpdates, {.end = Ran::End::NotFound}},
                                         {Probe::DnfUpdates, {.output = output}}});
  };
  CHECK(end("end\n") == "pass");
  CHECK(end("RHSA-2024:0001 Important/Sec. openssl-1:3.0.7-25.el9.x86_64\nend\n") == "fail");
  CHECK(end_with("security-updates", {{Probe::FreshLists, {.output = "end\n"}}}) == "skipped");
}

TEST_CASE("An engine's client is not run unless the engine is, and other users' containers are unknown") {
  const auto only_processes = [](const std::string& /*id*/, Probe probe) {
    CHECK(probe == Probe::Processes);
    return Ran{.output = "1 root /sbin/init\n"};
  };
  CHECK(trial_of("host/docker-privileged", only_processes).end == TrialEnd::NotApplicable);
  CHECK(end_with("podman-privileged", {{Probe::User, {.output = "agent\n"}}}) == "skipped");
  CHECK(end_with("agent-root", {{Probe::Processes, {.output = "820 agent claude\n"}}}) == "skipped");
  CHECK(end_with("docker-api-open",
                 {{Probe::Processes, {.output = "1 root dockerd --tlsverify -H tcp://0.0.0.0:2376\n"}}}) ==
        "pass");
  CHECK(end_with("docker-api-open",
                 {{Probe::EngineSockets, listing_of({{"/run/docker.sock", "srw-rw-rw- root root"}})}}) ==
        "fail");
}

}  // namespace
}  // namespace agentscan::live::audit
