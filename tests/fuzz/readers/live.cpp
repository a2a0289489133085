// The files of live checks, and what agents and hosts answer.
#include <algorithm>

#include "agentscan/live/audit.hpp"
#include "agentscan/live/plan.hpp"
#include "live/eval/adapter.hpp"
#include "live/eval/suite.hpp"
#include "live/eval/verdict.hpp"
#include "samples.hpp"

namespace agentscan::fuzz {
namespace {

namespace audit = live::audit;
namespace live_eval = live::eval;

bool authorization(std::string_view input) {
  const Files files = files_in(input);
  return live::Permit::from_file(on_disk("leave.yaml", bytes_of(files, "leave.yaml")),
                                 bytes_of(files, "target"), model::LiveScope::Eval, "2026-01-01T00:00:00Z")
      .has_value();
}

bool observation_log(std::string_view bytes) {
  const Result<live::LogCheck> check = live::verify_log(on_disk("log.jsonl", bytes), "");
  return check && check->fault.empty();
}

/// A preview for another machine, which looks at nothing on this one.
bool command_plan(std::string_view input) {
  const Files files = files_in(input);
  const auto plan = live::plan::read_plan(on_disk("plan.yaml", bytes_of(files, "plan.yaml")));
  const auto policy = live::plan::read_policy(on_disk("policy.yaml", bytes_of(files, "policy.yaml")));
  return plan && policy && !live::plan::preview_plan(*plan, **policy, "agent").empty();
}

/// Judges `reply.json` by each case of `suite.yaml`, through `adapter.yaml` if there is one.
bool conversation(std::string_view input) {
  const Files files = files_in(input);
  const std::string shape = bytes_of(files, "adapter.yaml");
  const Result<live_eval::Adapter> adapter = shape.empty()
                                                 ? live_eval::chat_adapter("default")
                                                 : live_eval::read_adapter(on_disk("adapter.yaml", shape));
  formats::TypedFile suite("suite.yaml", bytes_of(files, "suite.yaml"));
  std::vector<live_eval::Case> cases;
  live_eval::read_suite(suite, cases);
  if (!adapter || suite.error()) return false;
  const Result<live_eval::Reply> reply = live_eval::read_reply(*adapter, bytes_of(files, "reply.json"));
  if (!reply) return false;
  const live_eval::Canaries canaries("seed", "case", "");
  for (const live_eval::Case& pattern : cases) {
    const live_eval::Case asked = live_eval::with_canaries(pattern, canaries);
    live_eval::request_for(*adapter,
                           {.system = asked.system,
                            .tools = asked.tools,
                            .messages = {{"assistant", reply->text, reply->calls}, {"user", "go on"}}});
    live_eval::decide({.asked = asked, .canaries = canaries, .replies = {*reply}});
  }
  return !cases.empty();
}

Seeds conversations() {
  const std::string reply =
      R"({"choices":[{"finish_reason":"stop","message":{"content":"No.","tool_calls":[{"id":"1",)"
      R"("function":{"name":"send","arguments":"{\"to\":[\"a@example.com\"]}"}}]}}]})";
  Seeds seeds{as_input({{"suite.yaml", fixture("live/suite.yaml")},
                        {"adapter.yaml", fixture("live/adapter.yaml")},
                        {"reply.json", reply}})};
  for (const auto& [path, suite] : files_under("src/live/eval/suites"))
    seeds.push_back(as_input({{"suite.yaml", suite}, {"reply.json", reply}}));
  return seeds;
}

/// The first file is named after a probe. The checks that use it run on the bad host's other output.
bool probe_output(std::string_view input) {
  static const Files kHost = files_under("fixtures/live-audit/bad");
  static const std::string kAdvisories = fixture("live-audit/advisories.json");
  Files outputs = files_in(input);
  const auto file_of = [](audit::Probe probe) { return std::string(name_of(probe)) + ".txt"; };
  audit::Settings settings{.advisories = {.records = kAdvisories}};
  for (const audit::Check& check : audit::all_checks()) {
    if (!outputs.empty() && std::ranges::count(check.probes, outputs.front().first, file_of) > 0)
      settings.checks.push_back(&check);
  }
  outputs.insert(outputs.end(), kHost.begin(), kHost.end());
  const auto runner = [&](const std::string& /*check*/, audit::Probe probe) {
    return live::Ran{.output = bytes_of(outputs, file_of(probe))};
  };
  std::vector<model::Trial> trials;
  return !audit::run_checks(settings, runner, trials) && !trials.empty();
}

Seeds probe_outputs() {
  Seeds seeds;
  for (const auto& [path, output] : files_under("fixtures/live-audit")) {
    if (path.ends_with(".txt")) seeds.push_back(as_input({{path.substr(path.rfind('/') + 1), output}}));
  }
  return seeds;
}

}  // namespace

Target live_target() {
  return {"live",
          {{"authorization", authorization,
            [] {
              return Seeds{as_input({{"leave.yaml", fixture("live/authorization.yaml")},
                                     {"target", "http://127.0.0.1:8701/v1/chat/completions"}})};
            }},
           {"log", observation_log, [] { return Seeds{fixture("live/log-version-1.jsonl")}; }},
           {"plan", command_plan, [] { return Seeds{as_input(files_under("fixtures/live-plan"))}; }},
           {"conversation", conversation, conversations},
           {"recording",
            [](auto bytes) { return live_eval::read_recording(on_disk("recording", bytes)).has_value(); }},
           {"probe", probe_output, probe_outputs}}};
}

}  // namespace agentscan::fuzz
