#include "session.hpp"

#include <ctime>

#include "agentscan/base/fresh_id.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/utc_time.hpp"
#include "registry/location.hpp"

namespace agentscan::cli {
namespace {

Result<std::filesystem::path> new_log_file() {
  const std::filesystem::path state = state_folder();
  std::error_code error;
  if (!state.empty()) std::filesystem::create_directories(state / "live", error);
  if (state.empty() || error) return failure("there is no state folder for the log. Name a file with --log.");
  return state / "live" / (utc_today() + '-' + fresh_id().substr(0, 8) + ".jsonl");
}

Result<Outcome> run_logged(const LiveFlags& live, model::LiveRun run, UsedFiles files,
                           const std::function<std::optional<Error>(live::Log&, model::LiveRun&)>& work) {
  const Result<std::filesystem::path> file = live.log.empty() ? new_log_file() : live.log;
  if (!file) return tl::unexpected(file.error());
  files.push_back({.path = *file, .name = "the observation log", .is_written = true});
  files.push_back({live.authorization, "the authorization file"});
  const Result<Conclude> conclude = prepare_conclusion(live.conclusion, run, std::move(files));
  if (!conclude) return tl::unexpected(conclude.error());
  Result<std::unique_ptr<live::Log>> log = live::Log::open(*file, run);
  if (!log) return tl::unexpected(log.error());
  std::optional<Error> error = work(**log, run);
  if (error && run.trials.empty()) return tl::unexpected(*std::move(error));
  Result<model::LogHead> head = (*log)->close();
  log->reset();
  if (!head) return tl::unexpected(error.value_or(head.error()));
  run.log = *std::move(head);
  if (error) run.stopped_by = error->message;
  Result<Outcome> outcome = (*conclude)(run);
  return error ? tl::unexpected(*std::move(error)) : outcome;
}

}  // namespace

void add_live_flags(const Flags& flags, LiveFlags& live, const std::string& preview_flag) {
  flags.value("--authorization", "FILE", "Names the targets and scopes that you may connect to",
              into(live.authorization));
  flags.value("--log", "FILE", "The observation log to add to (default: a new one in your state folder)",
              into(live.log));
  add_conclusion_flags(flags, live.conclusion);
  for (const char* flag : {"--format", "--output", "--report"}) flags.exclude(preview_flag, flag);
  flags.footer("Exit code: 0 passed, 1 a gate failed, 2 could not run or finish.");
}

void add_host_flags(const Flags& flags, HostFlags& host, const std::string& dry_run_help) {
  flags.toggle("--local", "On this machine", host.is_local);
  flags.value("--ssh", "HOST", "On [user@]host[:port], through your SSH client", into(host.ssh.destination));
  flags.value("--ssh-config", "FILE", "In place of your SSH configuration", into(host.ssh.config));
  flags.value("--identity", "FILE", "The private key to log in with", into(host.ssh.identity));
  flags.value("--known-hosts", "FILE", "In place of your known hosts", into(host.ssh.known_hosts));
  for (const char* flag : {"--ssh", "--ssh-config", "--identity", "--known-hosts"})
    flags.exclude(flag, "--local");
  flags.toggle("--dry-run", dry_run_help, host.is_dry_run);
}

Result<Outcome> run_on_agent(const LiveFlags& live, const std::string& url, const UsedFiles& files,
                             const LiveWork<const std::optional<live::Permit>>& work) {
  model::LiveRun run{.scope = model::LiveScope::Eval, .target = url.empty() ? "replay" : redact_secrets(url)};
  std::optional<live::Permit> permit;
  if (!url.empty()) {
    Result<live::Permit> given =
        live::Permit::from_file(live.authorization, url, run.scope, utc_time(std::time(nullptr)));
    if (!given) return tl::unexpected(given.error());
    run.authorized_by = given->authorized_by();
    permit = *std::move(given);
  }
  return run_logged(live, run, files,
                    [&](live::Log& log, model::LiveRun& filled) { return work(permit, log, filled); });
}

Result<Outcome> run_on_host(const LiveFlags& live, const HostFlags& host, model::LiveScope scope,
                            UsedFiles files, const LiveWork<live::Host>& work) {
  files.insert(files.end(), {{host.ssh.config, "the SSH configuration"},
                             {host.ssh.identity, "the private key"},
                             {host.ssh.known_hosts, "the file of known hosts"}});
  if (host.is_local) {
    return run_logged(
        live, {.scope = scope, .target = "local"}, files,
        [&](live::Log& log, model::LiveRun& run) { return work(*live::Host::local(log), log, run); });
  }
  if (host.ssh.destination.empty()) return failure("say where to run: --local, or --ssh HOST.");
  const Result<live::Permit> permit =
      live::resolve_destination(host.ssh).and_then([&](const std::string& target) {
        return live::Permit::from_file(live.authorization, target, scope, utc_time(std::time(nullptr)));
      });
  if (!permit) return tl::unexpected(permit.error());
  return run_logged(live,
                    {.scope = scope, .target = permit->target(), .authorized_by = permit->authorized_by()},
                    files, [&](live::Log& log, model::LiveRun& run) {
                      const auto connected = live::Host::over_ssh(host.ssh, *permit, log);
                      return connected ? work(**connected, log, run) : connected.error();
                    });
}

}  // namespace agentscan::cli
