#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <vector>

#include "agentscan/base/parallel.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/version.hpp"
#include "commands.hpp"

namespace agentscan::cli {
namespace {

constexpr unsigned kMaxJobs = 1024;

template <typename Enum>
std::vector<std::string> choices_of() {
  constexpr auto kNames = names_of(Enum{});
  return {kNames.begin(), kNames.end()};
}

CLI::ValidationError not_one_of(const std::string& flag, const std::string& value,
                                const std::vector<std::string>& choices) {
  return CLI::ValidationError(flag, "'" + value + "' is not one of " + join(choices, ", "));
}

template <typename Enum>
Enum choose(const std::string& flag, const std::string& value) {
  if (const auto chosen = enum_named<Enum>(to_lower(value))) return *chosen;
  throw not_one_of(flag, value, choices_of<Enum>());
}

/// The last use wins, so that a wrapper script's flags can be overridden.
void add_value(CLI::App& app, const std::string& flag, const std::string& placeholder,
               const std::string& help, const std::function<void(const std::string&)>& take) {
  app.add_option_function<std::string>(flag, take, help)->type_name(placeholder)->take_last();
}

void add_repeatable(CLI::App& app, const std::string& flag, const std::string& placeholder,
                    const std::string& help, const std::function<void(const std::string&)>& take) {
  const auto take_each = [take](const CLI::results_t& values) {
    std::ranges::for_each(values, take);
    return true;
  };
  app.add_option(flag, take_each, help)->type_name(placeholder)->take_all();
}

void add_color(CLI::App& app, ColorChoice& color) {
  add_value(app, "--color", "WHEN", "auto (default), always or never",
            [&color](const std::string& value) { color = choose<ColorChoice>("--color", value); });
}

void add_rule_paths(CLI::App& app, Paths& paths) {
  add_repeatable(app, "--rules", "PATH", "Add your own rules from a file or folder; repeatable",
                 [&paths](const std::string& path) { paths.emplace_back(path); });
}

void add_yara_paths(CLI::App& app, Paths& paths) {
  add_repeatable(app, "--yara", "PATH", "Add YARA rules from a file or folder; repeatable",
                 [&paths](const std::string& path) { paths.emplace_back(path); });
}

std::filesystem::path report_file(const std::string& flag, const std::string& name) {
  if (name.empty()) throw CLI::ValidationError(flag, "the file name is empty");
  return name == "-" ? "" : name;
}

Destination parse_report(const std::string& value) {
  const std::size_t equals = value.find('=');
  if (equals == std::string::npos) {
    throw CLI::ValidationError("--report", "'" + value + "' is not FORMAT=FILE, as in sarif=scan.sarif");
  }
  return {.format = choose<report::Format>("--report", value.substr(0, equals)),
          .file = report_file("--report", value.substr(equals + 1))};
}

std::optional<model::Severity> parse_fail_on(const std::string& value) {
  const std::vector<std::string> choices = {"critical", "high", "medium", "low", "none"};
  if (std::ranges::find(choices, to_lower(value)) == choices.end())
    throw not_one_of("--fail-on", value, choices);
  return enum_named<model::Severity>(to_lower(value));
}

unsigned parse_jobs(std::string_view value) {
  unsigned jobs = 0;
  const char* end = std::from_chars(value.data(), value.data() + value.size(), jobs).ptr;
  if (end == value.data() + value.size() && jobs >= 1 && jobs <= kMaxJobs) return jobs;
  throw CLI::ValidationError(
      "--jobs", "'" + std::string(value) + "' is not a number from 1 to " + std::to_string(kMaxJobs));
}

void add_report_flags(CLI::App& app, Scan& scan) {
  scan.reports.emplace_back();
  add_value(app, "-f,--format", "FORMAT", "text (default), json, sarif or markdown",
            [&scan](const std::string& value) {
              scan.reports.front().format = choose<report::Format>("--format", value);
            });
  add_value(
      app, "-o,--output", "FILE", "Write the report there, not to standard output",
      [&scan](const std::string& value) { scan.reports.front().file = report_file("--output", value); });
  add_repeatable(app, "--report", "FORMAT=FILE", "Write one more report; repeatable",
                 [&scan](const std::string& value) { scan.reports.push_back(parse_report(value)); });
  add_color(app, scan.color);
  CLI::Option* quiet = app.add_flag_callback(
      "-q,--quiet", [&scan] { scan.verbosity = report::Verbosity::Quiet; },
      "Show only findings and the verdict");
  app.add_flag_callback(
         "-v,--verbose", [&scan] { scan.verbosity = report::Verbosity::Verbose; }, "Cut no list short")
      ->excludes(quiet);
}

CLI::App* add_scan(CLI::App& parent, Scan& scan) {
  CLI::App& app =
      *parent.add_subcommand("scan", "Find agents and tools, and trace model input to dangerous calls");
  add_value(app, "TARGET", "", "A folder, file, zip or tar archive, or git URL (default: the current folder)",
            [&scan](const std::string& value) { scan.target = value; });
  app.get_option("TARGET")->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  app.add_flag("--installed", scan.installed, "Scan the skills and client configs in your home folder")
      ->excludes("TARGET");
  add_report_flags(app, scan);

  add_value(app, "--fail-on", "SEVERITY", "critical, high (default), medium, low or none",
            [&scan](const std::string& value) { scan.options.gates.fail_on = parse_fail_on(value); });
  app.add_flag("--fail-on-incomplete", scan.options.gates.fail_on_incomplete,
               "Fail if some code was not analysed");
  app.add_flag("--all", scan.options.all, "Add opt-in rules and low-confidence findings");
  add_rule_paths(app, scan.rules);
  add_yara_paths(app, scan.yara);

  add_repeatable(app, "--exclude", "GLOB", "Leave out paths, as in .gitignore; repeatable",
                 [&scan](const std::string& glob) { scan.files.exclude_globs.push_back(glob); });
  app.add_flag("--include-tests", scan.files.include_tests, "Scan tests too");
  app.add_flag("--untrusted", scan.files.untrusted, "Disregard the tree's ignore files, and scan tests");
  app.add_flag("--parse-everything", scan.options.parse_everything,
               "Also parse files that show no sign of agents");

  scan.options.jobs = available_jobs();
  add_value(app, "-j,--jobs", "N", "Threads (default: one for each core)",
            [&scan](const std::string& value) { scan.options.jobs = parse_jobs(value); });
  app.add_flag("--no-registry")->description("Keep no history (none is kept in this version)");
  app.footer("Exit code: 0 passed, 1 a gate failed, 2 could not run.");
  return &app;
}

CLI::App* add_list(CLI::App& parent, ListRules& list) {
  CLI::App& app = *parent.add_subcommand("list", "List the rules");
  app.add_flag("--by-analyzer", list.by_analyzer, "Group them by the analyzer that runs them");
  add_value(app, "-f,--format", "FORMAT", "text (default), or markdown for the full reference",
            [&list](const std::string& value) {
              if (value != "text" && value != "markdown")
                throw not_one_of("--format", value, {"text", "markdown"});
              list.as_markdown = value == "markdown";
            });
  add_rule_paths(app, list.rules);
  add_yara_paths(app, list.rules);
  add_color(app, list.color);
  return &app;
}

CLI::App* add_explain(CLI::App& parent, ExplainRule& explain) {
  CLI::App& app = *parent.add_subcommand("explain", "Show why a rule matters, the fix and examples");
  app.add_option("ID", explain.id, "A rule id, such as tool/shell-injection")->type_name("")->required();
  add_rule_paths(app, explain.rules);
  add_yara_paths(app, explain.rules);
  add_color(app, explain.color);
  return &app;
}

CLI::Option* add_path_arguments(CLI::App& app, Paths& paths, const std::string& help) {
  const auto take = [&paths](const CLI::results_t& values) {
    paths.assign(values.begin(), values.end());
    return true;
  };
  return app.add_option("PATH", take, help)->expected(1, -1)->allow_extra_args();
}

/// The innermost command that was named.
const CLI::App& chosen_in(const CLI::App& app) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  return chosen.empty() ? app : chosen_in(*chosen.front());
}

std::string full_name(const CLI::App& app) {
  return app.get_parent() == nullptr ? app.get_name() : full_name(*app.get_parent()) + " " + app.get_name();
}

tl::unexpected<Error> usage_error(const CLI::App& app, const std::string& cause) {
  return failure(cause + ". See '" + full_name(chosen_in(app)) + " --help'.");
}

}  // namespace

Result<Command> parse_command_line(int count, const char* const* arguments) {
  CLI::App app("A security scanner for AI agents.", "agentscan");
  app.get_formatter()->column_width(28);
  app.set_version_flag("-V,--version", "agentscan " + std::string(version()), "Print the version and exit");
  app.require_subcommand(0, 1);

  Scan scan;
  ListRules list;
  ExplainRule explain;
  ValidateRules validate;
  TestRules test;
  const CLI::App* scan_app = add_scan(app, scan);
  CLI::App& rules = *app.add_subcommand("rules", "List, explain, validate and test rules");
  const CLI::App* list_app = add_list(rules, list);
  const CLI::App* explain_app = add_explain(rules, explain);
  CLI::App* validate_app = rules.add_subcommand("validate", "Check rule files for faults");
  add_path_arguments(*validate_app, validate.rules, "Rule, signature or YARA files, or folders")->required();
  CLI::App* test_app = rules.add_subcommand("test", "Run each check on its two examples");
  add_path_arguments(*test_app, test.rules, "Rule files or folders (default: the built-in checks)");

  try {
    app.parse(count, arguments);
  } catch (const CLI::CallForVersion& request) {
    return ShowText{std::string(request.what()) + "\n"};
  } catch (const CLI::CallForHelp&) {
    const CLI::App& chosen = chosen_in(app);
    return ShowText{chosen.help(chosen.get_parent() == nullptr ? "" : full_name(*chosen.get_parent()))};
  } catch (const CLI::ParseError& error) {
    return usage_error(app, error.what());
  }

  if (scan_app->parsed()) return scan;
  if (list_app->parsed()) return list;
  if (explain_app->parsed()) return explain;
  if (validate_app->parsed()) return validate;
  if (test_app->parsed()) return test;
  return usage_error(app, rules.parsed() ? "name a command: list, explain, validate or test"
                                         : "name a command, as in 'agentscan scan .'");
}

}  // namespace agentscan::cli
