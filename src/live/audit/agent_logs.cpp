#include <re2/re2.h>

#include "agentscan/base/credentials.hpp"
#include "checks.hpp"
#include "host_files.hpp"
#include "listeners.hpp"

namespace agentscan::live::audit {
namespace {

std::vector<HostFile> agent_logs(Inquiry& inquiry) {
  static const RE2 kEntry(R"((?m)^[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d )", RE2::Latin1);
  std::vector<HostFile> logs = files_from(inquiry, Probe::LogFiles);
  if (const std::optional<std::string_view> journal = inquiry.output(Probe::Journal)) {
    const std::string& errors = inquiry.ran(Probe::Journal).errors;
    if (contains(errors, "not seeing messages") || contains(errors, "permissions"))
      inquiry.doubt("no permission to read all of the journal");
    if (journal->ends_with('\n') && RE2::PartialMatch(std::string(*journal), kEntry)) {
      logs.push_back({"the journal", std::string(*journal)});
    } else if (!contains(*journal, "-- No entries --")) {
      inquiry.doubt_output(Probe::Journal);
    }
  }
  if (logs.empty()) inquiry.does_not_apply("no known agent has written a log");
  inquiry.remark("only the last 2,000 lines of each log were read");
  return logs;
}

void judge_logged_secrets(Inquiry& inquiry) {
  for (const HostFile& log : agent_logs(inquiry)) {
    for_each_credential(log.text, [&](const Credential& credential) {
      if (credential.form != Credential::Form::Lookalike && is_literal_value(credential.value) &&
          !contains(credential.value, "***"))
        inquiry.flag(log.path, log.path + " holds " + std::string(credential.what));
    });
  }
}

void judge_refused_logins(Inquiry& inquiry) {
  constexpr int kManyRefusals = 10;
  // OpenClaw's gateway, and the access log of Uvicorn, under which most Python servers run.
  static const RE2 kRefusal(
      R"re(unauthorized conn=.* remote=([\da-f:.]+)|([\da-f:.]+):\d+ - "[^"\n]*" 40[13]\b)re", RE2::Latin1);
  for (const HostFile& log : agent_logs(inquiry)) {
    std::map<std::string, int> refusals;
    re2::StringPiece rest(log.text);
    for (std::string remote, client; RE2::FindAndConsume(&rest, kRefusal, &remote, &client);)
      ++refusals[remote + client];
    for (const auto& [address, count] : refusals) {
      if (count >= kManyRefusals && !is_loopback(address))
        inquiry.flag(address,
                     log.path + " shows " + std::to_string(count) + " refused logins from " + address);
    }
  }
}

}  // namespace

std::vector<Row> agent_log_rows() {
  return {
      {"agent-logged-secret",
       Severity::Medium,
       532,
       "An agent's log holds a secret",
       "Logs are kept long, shipped elsewhere and pasted into bug reports.",
       "Replace the secret, delete the log, and turn on redaction or turn off debug logging.",
       {Probe::LogFiles, Probe::Journal},
       judge_logged_secrets},
      {"agent-refused-logins",
       Severity::Medium,
       307,
       "Another machine keeps failing to log in to an agent",
       "Someone can reach the agent and may be guessing its token.",
       "Find out whose address it is. If it is not yours, close the port and replace the token.",
       {Probe::LogFiles, Probe::Journal},
       judge_refused_logins},
  };
}

}  // namespace agentscan::live::audit
