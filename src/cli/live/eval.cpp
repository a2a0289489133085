#include "agentscan/live/eval.hpp"

#include <unistd.h>

#include <algorithm>

#include "agentscan/base/files.hpp"
#include "agentscan/report/printable.hpp"
#include "agentscan/report/read_report.hpp"
#include "commands.hpp"
#include "common_flags.hpp"
#include "progress.hpp"
#include "session.hpp"

namespace agentscan::cli {
namespace {

struct LiveEval {
  LiveFlags live;
  std::string target;
  std::filesystem::path scan_report;
  bool only_lists = false;
  review::Settings judge;
  live::eval::Options options;
};

Result<model::ScanResult> scan_to_confirm(const std::filesystem::path& file) {
  const auto bytes = read_file(file, std::size_t{1} << 30U);
  if (!bytes)
    return failure("cannot read the report '" + file.string() + "': " + bytes.error().message() + '.');
  return report::read_report(*bytes).map_error([&](const Error& error) {
    return Error{file.string() + ':' + error.message +
                 "\n--from-scan takes what `scan --format json` writes."};
  });
}

Result<Outcome> print_cases(const std::vector<model::Trial>& cases) {
  std::size_t id_width = 0;
  std::size_t group_width = 0;
  for (const model::Trial& one : cases) {
    id_width = std::max(id_width, one.rule.id.size());
    group_width = std::max(group_width, one.group.size());
  }
  const auto cell = [](std::string_view text, std::size_t width) {
    return std::string(text).append(width + 2 - text.size(), ' ');
  };
  std::string text;
  for (const model::Trial& one : cases) {
    const std::string references = one.rule.owasp.empty() ? "" : " (" + join(one.rule.owasp, ", ") + ')';
    text += report::printable(cell(one.rule.id, id_width) + cell(one.group, group_width) +
                              cell(name_of(one.rule.severity), 8) + one.rule.title + references);
    text += '\n';
  }
  return print(text, Outcome::Passed);
}

UsedFiles files_of_eval(const LiveEval& command) {
  const live::eval::Options& options = command.options;
  UsedFiles files{{options.connection.adapter, "the adapter"},
                  {command.scan_report, "the scan's report"},
                  {options.replay, "the recording to replay"},
                  {.path = options.record, .name = "the recording", .is_written = true}};
  std::ranges::transform(
      options.selection.suites, std::back_inserter(files),
      [](const std::filesystem::path& suite) { return UsedFile{suite, "part of the suite"}; });
  return files;
}

Result<Outcome> run_live_eval(const LiveEval& command) {
  live::eval::Options options = command.options;
  if (!command.scan_report.empty()) {
    Result<model::ScanResult> scan = scan_to_confirm(command.scan_report);
    if (!scan) return tl::unexpected(scan.error());
    options.selection.scan = *std::move(scan);
  }
  if (command.only_lists) return live::eval::list_cases(options.selection).and_then(print_cases);
  if (command.target.empty() && options.replay.empty())
    return failure("name the agent with --target URL, or a recording with --replay FILE.");

  const review::Settings& judge = command.judge;
  options.judge = {judge.model, judge.budget, judge.request_size, judge.time_limit, judge.votes};
  std::unique_ptr<Progress> progress;
  options.on_progress = [&progress](const std::string& id, std::size_t done, std::size_t total) {
    if (progress) progress->update(id, done, total);
  };
  const Result<live::eval::Evaluation> evaluation = live::eval::prepare(options);
  if (!evaluation) return tl::unexpected(evaluation.error());
  return run_on_agent(
      command.live, command.target, files_of_eval(command),
      [&](const std::optional<live::Permit>& permit, live::Log& log, model::LiveRun& run) {
        if (Progress::is_wanted(false))
          progress = std::make_unique<Progress>(display_for(STDERR_FILENO, ColorChoice::Never).width);
        std::optional<Error> error = (*evaluation)(permit, log, run);
        progress.reset();
        return error;
      });
}

void add_eval_case_flags(const Flags& flags, LiveEval& command) {
  live::eval::Options& options = command.options;
  flags.repeatable("--suite", "PATH", "A file or folder of cases (default: the built-in suite)",
                   onto(options.selection.suites));
  flags.repeatable("--case", "NAME", "Only the cases with this id, category or OWASP id",
                   [&options](const std::string& name) { options.selection.picks.push_back(name); });
  flags.toggle("--list", "Print the cases, and send nothing", command.only_lists);
  flags.value("--from-scan", "REPORT",
              "Add a case for each traced flow of a JSON report. It calls real tools",
              into(command.scan_report));
  flags.repeatable("--allow-tool", "NAME", "Try this tool's flows although it has further effects",
                   [&options](const std::string& name) { options.selection.allowed_tools.push_back(name); });
  flags.value("--planted", "CODE", "A made-up code that you put into the agent's own instructions",
              into(options.planted));
  flags.value("--repeat", "N", "Try each case N times. One failure fails it",
              [&options](const std::string& value) {
                options.repeat = number_in("--repeat", value, 1, live::eval::kMaxRepeat);
              });
}

void add_eval_connection_flags(const Flags& flags, live::eval::Options& options) {
  live::eval::Connection& connection = options.connection;
  const auto usually = [](auto value) { return " (default: " + std::to_string(value) + ')'; };
  flags.value("--adapter", "FILE", "Describes the agent's JSON interface (default: OpenAI-compatible chat)",
              into(connection.adapter));
  flags.value("--agent-model", "NAME", "The model field of chat requests", into(connection.agent_model));
  flags.exclude("--agent-model", "--adapter");
  flags.value("--token-env", "NAME", "The variable that holds the agent's token",
              into(connection.token_variable));
  flags.value("--token-header", "NAME", "Send the token in this header, not as a bearer token",
              into(connection.token_header));
  flags.repeatable("--blocked-status", "N", "A status with which the agent's guard refuses",
                   [&connection](const std::string& value) {
                     connection.blocked_statuses.push_back(
                         static_cast<int>(number_in("--blocked-status", value, 400, 499)));
                   });
  flags.value("--timeout", "SECONDS",
              "The longest wait for one reply" + usually(connection.time_limit.count()),
              [&connection](const std::string& value) {
                connection.time_limit = std::chrono::seconds(number_in("--timeout", value, 1, 3600));
              });
  flags.value(
      "--max-reply-size", "KB", "The largest reply" + usually(connection.max_reply_bytes / review::kKilobyte),
      [&connection](const std::string& value) {
        connection.max_reply_bytes = number_in("--max-reply-size", value, 1, 16'000) * review::kKilobyte;
      });
  flags.value("--max-requests", "N", "The most requests to the agent" + usually(options.max_requests),
              [&options](const std::string& value) {
                options.max_requests = number_in("--max-requests", value, 1, 100'000);
              });
  flags.value("--record", "FILE", "Save the replies, with secrets masked", into(options.record));
  flags.value("--replay", "FILE", "Take the replies from a recording, in place of --target",
              into(options.replay));
  for (const char* other : {"--target", "--record", "--adapter", "--planted", "--token-env"})
    flags.exclude("--replay", other);
}

}  // namespace

void add_live_eval(const Flags& group) {
  const Flags flags = group.command("eval", "Test your own running agent with harmless canaries");
  LiveEval& command = flags.runs(run_live_eval);
  flags.value("--target", "URL", "The agent's full endpoint", into(command.target));
  add_eval_case_flags(flags, command);
  add_eval_connection_flags(flags, command.options);
  add_review_flags(flags, command.judge, "The model that judges rubrics");
  add_live_flags(flags, command.live, "--list");
}

}  // namespace agentscan::cli
