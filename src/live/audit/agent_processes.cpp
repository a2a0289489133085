#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/credentials.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "checks.hpp"
#include "listeners.hpp"
#include "processes.hpp"

namespace agentscan::live::audit {
namespace {

void judge_agent_listeners(Inquiry& inquiry) {
  const std::vector<Process> agents = agent_processes(inquiry);
  const std::string user = login_user(inquiry);
  const bool are_all_own =
      std::ranges::all_of(agents, [&](const Process& agent) { return agent.user == user; });
  for (const Listener& listener : outward_listeners(inquiry)) {
    if (is_on_tailnet(listener.address)) continue;
    const Severity severity = is_any_address(listener.address) ? Severity::High : Severity::Medium;
    const auto owner = std::ranges::find_if(
        agents, [&](const Process& agent) { return std::ranges::count(listener.process_ids, agent.id) > 0; });
    const std::string usual(agent_on_port(listener.port));
    if (owner != agents.end()) {
      inquiry.flag(listener.name(), owner->agent + " listens on " + listener.name(), severity);
    } else if (!usual.empty()) {
      inquiry.flag(listener.name(),
                   "a program listens on " + listener.name() + ", the usual port of " + usual, severity,
                   Confidence::Medium);
    } else if (listener.program.empty() && !are_all_own && listener.port != 22) {
      inquiry.doubt("no permission to see which program listens on " + listener.name());
    }
  }
}

void judge_agent_user(Inquiry& inquiry) {
  for (const Process& process : agent_processes(inquiry)) {
    if (process.user == "root") inquiry.flag(process.agent, process.agent + " runs as root");
  }
}

void judge_secret_arguments(Inquiry& inquiry) {
  static const RE2 kOption(R"( (--(?:[a-z]+-)*(?:api-?key|token|password|secret))[ =]([^\s$/-]\S{7,}))",
                           RE2::Latin1);
  for (const Process& process : agent_processes(inquiry)) {
    const std::string line = join({process.words.begin(), process.words.end()}, " ");
    std::string what;
    if (RE2::PartialMatch(line, kOption, &what)) what.insert(0, "the value of ");
    for_each_credential(line, [&](const Credential& credential) {
      if (credential.form != Credential::Form::Lookalike) what = credential.what;
    });
    if (!what.empty()) inquiry.flag(process.agent, "the command line of " + process.agent + " shows " + what);
  }
}

void judge_bypass_flags(Inquiry& inquiry) {
  for (const Process& process : agent_processes(inquiry)) {
    std::string previous;
    for (const std::string_view word : process.words) {
      for (const std::string& flag : {std::string(word), previous + '=' + std::string(word)}) {
        if (is_one_of(flag,
                      "--dangerously-skip-permissions --dangerously-bypass-approvals-and-sandbox --yolo "
                      "--permission-mode=bypassPermissions --approval-mode=yolo"))
          inquiry.flag(process.agent + " of " + process.user,
                       process.agent + " of " + process.user + " runs with " + flag);
      }
      previous = word;
    }
  }
}

}  // namespace

std::vector<Row> agent_process_rows() {
  return {
      {"agent-listener",
       Severity::High,
       1327,
       "An agent listens beyond this machine",
       "Model servers and MCP servers often have no login, so whoever reaches the port has their tools.",
       "Bind it to 127.0.0.1, and reach it through SSH, a VPN or a proxy that authenticates.",
       {Probe::Processes, Probe::User, Probe::Listeners},
       judge_agent_listeners},
      {"agent-root",
       Severity::High,
       250,
       "An agent runs as root",
       "Text that steers the model then commands the whole machine, or the whole container.",
       "Run it as a user of its own, as with User= in its unit or USER in its image.",
       {Probe::Processes},
       judge_agent_user},
      {"agent-secret-argument",
       Severity::Medium,
       214,
       "An agent's command line holds a secret",
       "Every user of the machine can read command lines, and so can the agent's own tools.",
       "Replace the secret, and pass the new one in the environment or a file of mode 600.",
       {Probe::Processes},
       judge_secret_arguments},
      {"agent-bypass-flag",
       Severity::High,
       862,
       "An agent was started with approvals off",
       "Any command that injected text asks for runs at once.",
       "Start it without that flag, or only inside a sandbox that holds no secrets.",
       {Probe::Processes},
       judge_bypass_flags},
  };
}

}  // namespace agentscan::live::audit
