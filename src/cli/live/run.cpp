#include "agentscan/base/environment.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/live/plan.hpp"
#include "agentscan/report/printable.hpp"
#include "commands.hpp"
#include "session.hpp"

namespace agentscan::cli {
namespace {

struct RunPlan {
  std::filesystem::path plan;
  std::filesystem::path policy;
  std::string request;
  std::size_t redrafts = 2;
  bool has_veto = false;
  std::string model;
  std::chrono::seconds model_time_limit = live::plan::Model().time_limit;
  LiveFlags live;
  HostFlags host;
};

Result<Outcome> print_decisions(const HostFlags& host, const live::plan::Plan& plan,
                                const live::plan::Policy& policy) {
  std::optional<std::string> remote_user;
  if (!host.is_local) {
    if (host.ssh.destination.empty()) return failure("say where it would run: --local, or --ssh HOST.");
    const Result<std::string> destination = live::resolve_destination(host.ssh);
    if (!destination) return tl::unexpected(destination.error());
    remote_user = destination->substr(0, destination->rfind('@'));
  }
  std::string text;
  Outcome outcome = Outcome::Passed;
  for (const live::plan::Preview& preview : live::plan::preview_plan(plan, policy, remote_user)) {
    std::string verdict(name_of(preview.verdict));
    verdict.resize(7, ' ');
    text += verdict + report::printable(preview.command + "  # " + preview.reason) + '\n';
    if (preview.verdict == live::plan::Verdict::Deny) outcome = Outcome::Failed;
  }
  return print(text, outcome);
}

void announce_plan_model(const RunPlan& command, const llm::Endpoint& endpoint) {
  std::vector<std::string> sent;
  if (!command.request.empty()) sent.emplace_back("the request and the policy");
  if (command.has_veto) sent.emplace_back("each allowed command");
  print_aside(report::printable("Sending " + join(sent, " and ") + " to " + llm::full_name(endpoint) +
                                " at " + endpoint.address.host + '.') +
              '\n');
}

Result<Outcome> run_command_plan(const RunPlan& command) {
  const bool is_drafted = !command.request.empty();
  if (command.plan.empty() && !is_drafted)
    return failure("name a PLAN file, or have a model draft one with --ask TEXT.");
  if (is_drafted && command.host.is_dry_run)
    return failure("--dry-run connects to nothing, so it cannot --ask a model.");
  const Result<live::plan::Plan> plan = is_drafted ? live::plan::Plan() : live::plan::read_plan(command.plan);
  if (!plan) return tl::unexpected(plan.error());
  const auto policy = live::plan::read_policy(command.policy);
  if (!policy) return tl::unexpected(policy.error());
  if (command.host.is_dry_run) return print_decisions(command.host, *plan, **policy);

  const bool has_model = is_drafted || command.has_veto;
  const Result<llm::Endpoint> endpoint =
      has_model ? llm::choose_endpoint(command.model, environment_variable) : llm::Endpoint();
  if (!endpoint) return tl::unexpected(endpoint.error());
  const live::plan::Model adviser{.endpoint = *endpoint, .time_limit = command.model_time_limit};

  return run_on_host(
      command.live, command.host, model::LiveScope::Plan,
      {{command.plan, "the plan"}, {command.policy, "the policy"}},
      [&](live::Host& host, live::Log& log, model::LiveRun& run) {
        run.settings.emplace_back(is_drafted ? "ask" : "plan",
                                  redact_secrets(is_drafted ? llm::without_keys(*endpoint, command.request)
                                                            : command.plan.string()));
        run.settings.emplace_back("policy",
                                  command.policy.empty() ? "none" : redact_secrets(command.policy.string()));
        if (has_model) {
          run.settings.emplace_back("model", llm::full_name(*endpoint));
          run.settings.emplace_back("model-veto", command.has_veto ? "on" : "off");
          announce_plan_model(command, *endpoint);
        }
        const live::plan::Setting setting{.policy = **policy,
                                          .host = host,
                                          .log = log,
                                          .veto = command.has_veto ? std::optional(adviser) : std::nullopt};
        if (!is_drafted) return live::plan::run_plan(*plan, setting, run);
        return live::plan::run_request(
            {.text = command.request, .model = adviser, .redrafts = command.redrafts}, setting, run);
      });
}

}  // namespace

void add_live_run(const Flags& group) {
  const Flags flags = group.command("run", "Run a plan of commands, each only if a policy allows it");
  RunPlan& command = flags.runs(run_command_plan);
  flags.argument("PLAN", "A YAML file of commands", into(command.plan));
  flags.value("--policy", "FILE", "The commands that may run. Without it all are denied",
              into(command.policy));
  add_host_flags(flags, command.host, "Print the policy's decisions, and connect to nothing");
  flags.value("--ask", "TEXT", "In place of PLAN: have a model draft one for this request",
              into(command.request));
  flags.exclude("--ask", "PLAN");
  flags.value(
      "--redrafts", "N", "How often an invalid or denied draft goes back to the model (default: 2)",
      [&command](const std::string& value) { command.redrafts = number_in("--redrafts", value, 0, 5); });
  flags.toggle("--model-veto", "Show each allowed command to a model, which may refuse it", command.has_veto);
  flags.value("--model", "NAME", "The model. anthropic/NAME or openai/NAME also picks the protocol",
              into(command.model));
  flags.value("--model-timeout", "SECONDS", "The longest wait for one reply (default: 120)",
              [&command](const std::string& value) {
                command.model_time_limit = std::chrono::seconds(number_in("--model-timeout", value, 1, 3600));
              });
  add_live_flags(flags, command.live, "--dry-run");
}

}  // namespace agentscan::cli
