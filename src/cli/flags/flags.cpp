#include "flags.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/version.hpp"

namespace agentscan::cli {
namespace {

CLI::callback_t each_with(const Flags::Take& take) {
  return [take](const CLI::results_t& values) {
    std::ranges::for_each(values, take);
    return true;
  };
}

const CLI::App& chosen_in(CLI::App&&) = delete;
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

std::string request_for_command(const CLI::App& group) {
  if (group.get_parent() == nullptr) return "name a command, as in 'agentscan scan .'";
  std::vector<std::string> names;
  for (const CLI::App* command : group.get_subcommands({})) names.push_back(command->get_name());
  return "name a command: " + series_of(names, "or");
}

Action printing(std::string text) {
  return [text = std::move(text)] { return print(text, Outcome::Passed); };
}

CommandHelp help_of(const CLI::App& app) {
  CommandHelp command{full_name(app), app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    if (option == app.get_help_ptr()) continue;
    OptionHelp& help = command.options.emplace_back(OptionHelp{.help = option->get_description()});
    for (const std::string& name : option->get_snames()) help.flags.push_back('-' + name);
    for (const std::string& name : option->get_lnames()) help.flags.push_back("--" + name);
    if (help.flags.empty()) {
      help.placeholder = option->get_name();
    } else if (option->get_expected_min() > 0) {
      help.placeholder = option->get_type_name();
    }
  }
  for (const CLI::App* inner : app.get_subcommands({})) command.commands.push_back(help_of(*inner));
  return command;
}

}  // namespace

void Flags::prints(const std::function<std::string(const CommandHelp&)>& render) const {
  app_->callback(
      [app = app_, chosen = chosen_, render] { *chosen = printing(render(help_of(*app->get_parent()))); });
}

Flags Flags::command(const std::string& name, const std::string& help) const {
  return {*app_->add_subcommand(name, help), *chosen_};
}

void Flags::value(const std::string& flag, const std::string& placeholder, const std::string& help,
                  const Take& take) const {
  app_->add_option_function<std::string>(flag, take, help)->type_name(placeholder)->take_last();
}

void Flags::repeatable(const std::string& flag, const std::string& placeholder, const std::string& help,
                       const Take& take) const {
  app_->add_option(flag, each_with(take), help)->type_name(placeholder)->take_all();
}

void Flags::toggle(const std::string& flag, const std::string& help,
                   const std::function<void()>& take) const {
  app_->add_flag_callback(flag, take, help);
}

void Flags::toggle(const std::string& flag, const std::string& help, bool& is_on) const {
  toggle(flag, help, [&is_on] { is_on = true; });
}

void Flags::argument(const std::string& name, const std::string& help, const Take& take) const {
  app_->add_option_function<std::string>(name, take, help)->type_name("");
}

void Flags::arguments(const std::string& name, const std::string& help, const Take& take) const {
  app_->add_option(name, each_with(take), help)->expected(1, -1)->allow_extra_args();
}

void Flags::require(const std::string& name) const { app_->get_option(name)->required(); }

void Flags::exclude(const std::string& name, const std::string& other) const {
  app_->get_option(name)->excludes(other);
}

void Flags::footer(const std::string& text) const { app_->footer(text); }

void Flags::choose_with(Action action) const {
  app_->callback([chosen = chosen_, action = std::move(action)] { *chosen = action; });
}

Result<Action> parse_command_line(int count, const char* const* arguments,
                                  void (*add_commands)(const Flags&)) {
  CLI::App app("A security scanner for AI agents.", "agentscan");
  app.get_formatter()->column_width(28);
  app.set_version_flag("-V,--version", "agentscan " + std::string(version()), "Print the version and exit");
  app.require_subcommand(0, 1);
  Action action;
  // Declaring the commands' flags is most of the start-up time.
  if (count != 2 || std::string_view(arguments[1]) != "--version") add_commands(Flags(app, action));

  try {
    app.parse(count, arguments);
  } catch (const CLI::CallForVersion& request) {
    return printing(std::string(request.what()) + "\n");
  } catch (const CLI::CallForHelp&) {
    const CLI::App& chosen = chosen_in(app);
    return printing(chosen.help(chosen.get_parent() == nullptr ? "" : full_name(*chosen.get_parent())));
  } catch (const CLI::ParseError& error) {
    return usage_error(app, error.what());
  }
  if (!action) return usage_error(app, request_for_command(chosen_in(app)));
  return action;
}

void reject(const std::string& flag, const std::string& cause) { throw CLI::ValidationError(flag, cause); }

void reject_choice(const std::string& flag, const std::string& value,
                   const std::vector<std::string>& choices) {
  reject(flag, "'" + value + "' is not one of " + join(choices, ", "));
}

std::size_t number_in(const std::string& flag, const std::string& value, std::size_t least,
                      std::size_t most) {
  const std::optional<std::size_t> number = exact_number<std::size_t>(value);
  if (number && *number >= least && *number <= most) return *number;
  reject(flag,
         "'" + value + "' is not a number from " + std::to_string(least) + " to " + std::to_string(most));
}

}  // namespace agentscan::cli
