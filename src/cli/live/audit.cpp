#include "agentscan/live/audit.hpp"

#include <algorithm>

#include "commands.hpp"
#include "session.hpp"

namespace agentscan::cli {
namespace {

namespace audit = live::audit;

struct Audit {
  LiveFlags live;
  HostFlags host;
  std::vector<std::string> only;
  std::vector<std::string> skipped;
  std::string home;
};

bool is_check_named(const audit::Check& check, std::string_view name) {
  return name == name_of(check.family) || name == check.rule.id ||
         "host/" + std::string(name) == check.rule.id;
}

Flags::Take onto_check_names(const std::string& flag, std::vector<std::string>& names) {
  return [flag, &names](const std::string& list) {
    for (const std::string_view typed : split(list, ',')) {
      const std::string name = to_lower(trim(typed));
      if (std::ranges::none_of(audit::all_checks(),
                               [&](const audit::Check& check) { return is_check_named(check, name); }))
        reject(flag, '\'' + name +
                         "' is no check, and not agent, linux, firewall, containers or supply-chain. "
                         "--dry-run lists the checks.");
      names.push_back(name);
    }
  };
}

std::vector<const audit::Check*> chosen_checks(const Audit& command) {
  std::vector<const audit::Check*> checks;
  for (const audit::Check& check : audit::all_checks()) {
    const auto names_it = [&](const std::string& name) { return is_check_named(check, name); };
    if ((command.only.empty() || std::ranges::any_of(command.only, names_it)) &&
        std::ranges::none_of(command.skipped, names_it))
      checks.push_back(&check);
  }
  return checks;
}

std::string commands_of_checks(const audit::Settings& settings) {
  std::string text;
  for (const audit::Check* check : settings.checks) {
    std::vector<std::string> commands(check->probes.size());
    std::ranges::transform(check->probes, commands.begin(), [&](audit::Probe probe) {
      return live::as_typed(audit::recipe_of(probe, settings.home).command);
    });
    text += check->rule.id + '\t' + join(commands, " ; ") + '\n';
  }
  return text;
}

Result<Outcome> run_audit(const Audit& command) {
  const audit::Settings settings{.checks = chosen_checks(command),
                                 .home = command.home,
                                 .advisories = {.database = advisories::database_path()}};
  if (settings.checks.empty()) return failure("--only and --skip leave no check to run.");
  if (command.host.is_dry_run) return print(commands_of_checks(settings), Outcome::Passed);
  return run_on_host(
      command.live, command.host, model::LiveScope::Audit, {},
      [&](live::Host& host, live::Log& /*log*/, model::LiveRun& run) -> std::optional<Error> {
        if (!command.only.empty()) run.settings.emplace_back("only", join(command.only, ","));
        if (!command.skipped.empty()) run.settings.emplace_back("skip", join(command.skipped, ","));
        if (!command.home.empty()) {
          run.settings.emplace_back("home", command.home);
          // A mistyped folder would make every check of the agent's files not applicable.
          const auto ran =
              host.run("home", {.words = {"test", "-d", command.home}}, live::Host::Logged::SizeOnly);
          if (!ran) return ran.error();
          if (ran->exit_code != 0)
            return Error{"--home: " + command.home + " is no folder on the host, or is closed to you."};
        }
        const auto run_probe = [&](const std::string& check_id, audit::Probe probe) {
          const audit::Recipe recipe = audit::recipe_of(probe, settings.home);
          return host.run(check_id, recipe.command, recipe.logged);
        };
        return audit::run_checks(settings, run_probe, run.trials);
      });
}

}  // namespace

void add_live_audit(const Flags& group) {
  const Flags flags =
      group.command("audit", "Check how your agent's host is set up, with commands that only read");
  Audit& command = flags.runs(run_audit);
  add_host_flags(flags, command.host, "Print each check with its commands, and run nothing");
  flags.repeatable("--only", "NAMES", "Checks, or families: agent, linux, firewall, containers, supply-chain",
                   onto_check_names("--only", command.only));
  flags.repeatable("--skip", "NAMES", "Checks or families to leave out",
                   onto_check_names("--skip", command.skipped));
  flags.value("--home", "DIR", "The agent's home folder on the host (default: that of the user who logs in)",
              [&command](const std::string& folder) {
                if (!folder.starts_with('/')) reject("--home", "give the whole path, starting with '/'.");
                command.home = folder.substr(0, std::max<std::size_t>(folder.find_last_not_of('/') + 1, 1));
              });
  add_live_flags(flags, command.live, "--dry-run");
}

}  // namespace agentscan::cli
