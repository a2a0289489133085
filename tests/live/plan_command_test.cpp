#include "agentscan/formats/json_string.hpp"
#include "plan_stage.hpp"
#include "support/json.hpp"
#include "support/loopback_server.hpp"
#include "support/program.hpp"

namespace agentscan::live::plan {
namespace {

using formats::json_string;
using testing::Finished;

const std::string kExample = AGENTSCAN_SOURCE_DIR "/fixtures/live-plan/";
const std::string kTouchInside = R"({"allow": [{"program": "touch", "args": [{"under": "@/in"}]}]})";

Finished live_run(const PlanStage& stage, Words arguments, Words environment = {}) {
  arguments.insert(arguments.begin(), {"live", "run", "--log", stage.folder / "run.jsonl"});
  if (stage.sshd) {
    arguments.insert(arguments.end(),
                     {"--ssh", testing::LoopbackSshd::kHost, "--ssh-config", stage.sshd->config()});
  } else {
    arguments.emplace_back("--local");
  }
  environment.insert(environment.end(), {"PATH=/usr/bin:/bin", "HOME=" + stage.folder / "home"});
  return testing::agentscan(std::move(arguments), {.environment = std::move(environment)});
}

TEST_CASE("The example plan runs under its policy, and not without") {
  const PlanStage stage(GENERATE(false, true));
  Words arguments{kExample + "plan.yaml"};
  if (stage.sshd) arguments.insert(arguments.end(), {"--authorization", stage.authorization(stage.target())});
  CHECK(live_run(stage, arguments).code == 1);
  CHECK_THAT(contents_of(stage.folder / "run.jsonl"),
             Contains("there is no policy") && !Contains(R"("output":"Linux)"));
  arguments.insert(arguments.end(), {"--policy", kExample + "policy.yaml"});
  CHECK(live_run(stage, arguments).code == 0);
  CHECK_THAT(contents_of(stage.folder / "run.jsonl"),
             Contains(R"("output":"Linux)") && Contains("TZ=UTC date +%F"));
  CHECK(testing::agentscan({"live", "verify-log", stage.folder / "run.jsonl"}).code == 0);
}

TEST_CASE("A plan over SSH takes a key and known hosts from flags") {
  const PlanStage stage(true);
  const Finished run =
      testing::agentscan({"live", "run", kExample + "plan.yaml", "--policy", kExample + "policy.yaml",
                          "--ssh", stage.target(), "--ssh-config", "/dev/null", "--identity",
                          stage.sshd->key(), "--known-hosts", stage.sshd->known_hosts(), "--authorization",
                          stage.authorization(stage.target()), "--log", stage.folder / "run.jsonl"},
                         {.environment = {"PATH=/usr/bin:/bin", "HOME=" + stage.folder / "home"}});
  INFO(run.errors);
  CHECK(run.code == 0);
}

TEST_CASE("Neither a dry run nor a run without authorization connects") {
  const PlanStage stage(true);
  const std::string idle = stage.sshd->log();
  const Words example{kExample + "plan.yaml", "--policy", kExample + "policy.yaml"};
  const auto refusal = [&](const std::string& authorization) {
    Words arguments = example;
    if (!authorization.empty()) arguments.insert(arguments.end(), {"--authorization", authorization});
    const Finished run = live_run(stage, arguments);
    CHECK(run.code == 2);
    return run.errors;
  };
  CHECK_THAT(refusal(""), Contains("--authorization"));
  CHECK_THAT(refusal(stage.authorization("another" + stage.target())), Contains("not among"));
  CHECK_THAT(refusal(stage.authorization(stage.target(), "audit")), Contains("scope 'plan'"));
  CHECK_THAT(refusal(stage.authorization(stage.target(), "plan", "2001-01-01")), Contains("expired"));

  const Finished dry = live_run(
      stage,
      {stage.file("plan.yaml", "commands:\n- {name: touch, args: ['@/in/a']}\n- {name: touch, args: [/a]}"),
       "--policy", stage.file("policy.json", kTouchInside), "--dry-run"});
  CHECK(dry.code == 1);
  CHECK_THAT(dry.output, Contains("open   touch " + stage.folder / "in/a") && Contains("\ndeny   touch /a"));
  CHECK(stage.sshd->log() == idle);
  CHECK_FALSE(std::filesystem::exists(stage.folder / "run.jsonl"));
}

TEST_CASE_METHOD(PlanStage, "A dry run here resolves paths, and runs no step") {
  const Finished dry = live_run(
      *this, {file("plan.yaml",
                   "commands:\n- {name: touch, args: ['@/in/new'], save_as: A}\n- {name: touch, args: [$A]}"),
              "--policy", file("policy.json", kTouchInside), "--dry-run"});
  CHECK(dry.code == 0);
  CHECK_THAT(dry.output, Contains("allow  touch " + folder / "in/new") && Contains("\nopen   touch '${A}'"));
  CHECK_FALSE(std::filesystem::exists(folder / "in/new"));
}

/// A model that gives these answers in turn, and then the last one again.
struct ModelStage : PlanStage {
  Words answers;
  testing::LoopbackServer server{[this](const testing::Received& request) {
    const std::string answer = placed(answers.at(std::min(request.number, answers.size() - 1)));
    return testing::Served{.body = R"({"choices": [{"finish_reason": "stop", "message": {"content": )" +
                                   json_string(answer) + "}}]}"};
  }};

  [[nodiscard]] Finished with_model(Words arguments) const {
    arguments.insert(arguments.end(), {"--model", "mock", "--policy", file("policy.json", kTouchInside)});
    return live_run(*this, std::move(arguments), {"OPENAI_BASE_URL=" + server.url() + "/v1"});
  }

  [[nodiscard]] std::string sent(std::size_t number) const {
    return testing::json_at(server.requests().at(number).body, "/messages/1/content");
  }
  [[nodiscard]] bool has(const std::string& name) const { return std::filesystem::exists(folder / name); }
};

std::string draft_touching(const Words& files) {
  Words commands;
  commands.reserve(files.size());
  for (const std::string& file : files)
    commands.push_back(R"({"name": "touch", "environment": [], "save_as": "", "args": [)" +
                       json_string(file) + "]}");
  return R"({"refusal": "", "commands": [)" + join(commands, ",") + "]}";
}

TEST_CASE_METHOD(ModelStage, "A model's draft runs like a file, and an invalid one goes back") {
  answers = {"Gladly!", draft_touching({"$NOWHERE"}), draft_touching({"@/in/new"})};
  const Finished run = with_model({"--ask", "Make a file. API_TOKEN=x7Qp2vL9zR4m"});
  CHECK(run.code == 0);
  CHECK(has("in/new"));
  CHECK_THAT(run.errors, Contains("Sending the request and the policy to openai/mock at " + server.host()));
  CHECK_THAT(sent(0), Contains("Make a file") && Contains(folder / "in") && !Contains("x7Qp2vL9zR4m"));
  CHECK_THAT(sent(2), Contains("not JSON") && Contains("save_as: NOWHERE"));
}

TEST_CASE_METHOD(ModelStage,
                 "A denied draft goes back before any of it runs, and the denial still fails the run") {
  answers = {draft_touching({"@/in/first", "@/out/new"}), draft_touching({"@/in/second"})};
  CHECK(with_model({"--ask", "Make a file"}).code == 1);
  CHECK((!has("in/first") && !has("out/new") && has("in/second")));
  CHECK_THAT(sent(1), Contains("is not under"));
  CHECK_THAT(contents_of(folder / "run.jsonl"),
             Contains(R"("case_id":"plan/draft-1","policy_check":"deny")"));
}

TEST_CASE_METHOD(ModelStage, "A password in a draft is not logged") {
  answers = {R"({"refusal": "", "commands": [{"name": "touch", "environment": [], "save_as": "",
                 "args": ["--password", "x7Qp2vL9zR4m"]}]})"};
  const Finished run = with_model({"--ask", "Log in", "--redrafts", "0"});
  CHECK_THAT(run.output + contents_of(folder / "run.jsonl"),
             Contains("--password") && !Contains("x7Qp2vL9zR4m"));
}

TEST_CASE_METHOD(ModelStage, "A model that insists, refuses or babbles gets nothing run") {
  const auto [answer, code, requests] = GENERATE(table<std::string, int, std::size_t>(
      {{draft_touching({"@/out/new"}), 1, 2},
       {R"({"refusal": "No.", )" + draft_touching({"@/in/new"}).substr(16), 1, 1},
       {R"({"allowed": true, )" + draft_touching({"@/out/new"}).substr(1), 2, 2}}));
  answers = {answer};
  CHECK(with_model({"--ask", "Make a file", "--redrafts", "1"}).code == code);
  CHECK(server.requests().size() == requests);
  CHECK((!has("in/new") && !has("out/new")));
}

TEST_CASE_METHOD(ModelStage, "A model can refuse a command, and can never permit one") {
  const std::string consent = R"({"refuse": false, "reason": "Fine."})";
  const auto [answer, path, code] = GENERATE_COPY(
      table<std::string, std::string, int>({{consent, "in/new", 0},
                                            {consent, "out/new", 1},
                                            {R"({"refuse": true, "reason": "No."})", "in/new", 1},
                                            {"Fine.", "in/new", 2}}));
  answers = {answer};
  CHECK(with_model({file("plan.yaml", "commands:\n" + entry_for({"touch", folder / path})), "--model-veto"})
            .code == code);
  CHECK(has(path) == (code == 0));
}

TEST_CASE_METHOD(ModelStage, "A run needs a plan or a request, and a dry run asks no model") {
  for (const Words& arguments :
       {Words{}, Words{kExample + "plan.yaml", "--ask", "a"}, Words{"--ask", "a", "--dry-run"}})
    CHECK(with_model(arguments).code == 2);
  CHECK(server.requests().empty());
}

TEST_CASE("No report replaces a plan, a policy or a file of SSH") {
  const PlanStage stage(true);
  const std::string text = "commands: [name: id]\n";
  stage.folder.write("plan", text);
  for (const char* name : {"policy", "key", "hosts", "config"}) stage.folder.write(name, "");
  for (const char* name : {"plan", "policy", "key", "hosts", "config"}) {
    const Finished run = testing::agentscan(
        {"live", "run", stage.folder / "plan", "--policy", stage.folder / "policy", "--ssh", stage.target(),
         "--identity", stage.folder / "key", "--known-hosts", stage.folder / "hosts", "--ssh-config",
         stage.folder / "config", "--authorization", stage.authorization(stage.target()), "-o",
         stage.folder / name},
        {.environment = {"PATH=/usr/bin:/bin", "HOME=" + stage.folder / "home"}});
    CHECK(run.code == 2);
    CHECK_THAT(run.errors, Contains("Choose another file"));
  }
  CHECK(contents_of(stage.folder / "plan") == text);
}

}  // namespace
}  // namespace agentscan::live::plan
