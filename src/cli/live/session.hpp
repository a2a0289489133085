#pragma once

#include <functional>

#include "agentscan/live/host.hpp"
#include "conclusion.hpp"

namespace agentscan::cli {

struct LiveFlags {
  std::filesystem::path authorization;
  std::filesystem::path log;
  Conclusion conclusion;
};

struct HostFlags {
  bool is_local = false;
  live::SshOptions ssh;
  bool is_dry_run = false;
};

/// `preview_flag`, which the command already has, makes it print a list in place of a report.
void add_live_flags(const Flags& flags, LiveFlags& live, const std::string& preview_flag);
void add_host_flags(const Flags& flags, HostFlags& host, const std::string& dry_run_help);

/// Adds trials and settings to the run. After an error, those so far are still reported.
template <typename Means>
using LiveWork = std::function<std::optional<Error>(Means&, live::Log&, model::LiveRun&)>;

/// Each checks the authorization, opens the log, does the work and reports it. Without a URL nothing is
/// connected to, and the work gets no permit. `files` are the command's own, which nothing may replace.
Result<Outcome> run_on_agent(const LiveFlags& live, const std::string& url, const UsedFiles& files,
                             const LiveWork<const std::optional<live::Permit>>& work);
Result<Outcome> run_on_host(const LiveFlags& live, const HostFlags& host, model::LiveScope scope,
                            UsedFiles files, const LiveWork<live::Host>& work);

}  // namespace agentscan::cli
