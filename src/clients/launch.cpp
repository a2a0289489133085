#include "agentscan/clients/launch.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "nodes.hpp"
#include "shell_line.hpp"

namespace agentscan::clients {
namespace {

using Words = std::span<const std::string>;

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
}

/// Replaces a shell and its options by the words of its script, if it has one.
void enter_shell(std::vector<std::string>& words, const rules::ProgramRow& shell, Launch& launch) {
  const std::string program = program_name(words.front());
  for (std::size_t index = 1; index + 1 < words.size(); ++index) {
    const std::string option = to_lower(words[index]);
    const bool is_powershell = program == "powershell" || program == "pwsh";
    launch.is_encoded =
        is_powershell &&
        (option == "-ec" || (option.size() > 1 && std::string_view("-encodedcommand").starts_with(option)));
    const auto is_this = [&](const std::string& known) { return to_lower(known) == option; };
    if (!launch.is_encoded && std::ranges::none_of(shell.script_options, is_this)) continue;
    words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    const std::string script = join(words, " ");
    // Windows needs `cmd /c` to start `npx` at all.
    if (program != "cmd" || script.find_first_of("&|") != std::string::npos) launch.shell = program;
    if (words.size() == 1 || program != "cmd") words = shell_words(script);
    return;
  }
}

void read_options(Words words, const rules::Catalogue& catalogue, Launch& launch) {
  const bool is_image = launch.registry == Registry::Image;
  const Words listed = catalogue.terms(is_image ? "container-switches" : "runner-value-options");
  std::size_t index = 0;
  for (; index < words.size() && words[index].starts_with('-'); ++index) {
    const std::size_t equals = words[index].find('=');
    std::string name = words[index].substr(0, equals);
    std::string value;
    if (equals != std::string::npos) {
      value = words[index].substr(equals + 1);
    } else if (is_listed(listed, name) != is_image && index + 1 < words.size()) {
      value = words[++index];
    }
    const bool names_package = name == "--from" || name == "--spec" || name == "--package" ||
                               (name == "-p" && launch.registry == Registry::Npm);
    if (names_package) launch.package = value;
    launch.options.emplace_back(std::move(name), std::move(value));
  }
  if (index == words.size()) return;
  if (launch.package.empty()) launch.package = words[index];
  launch.arguments.assign(words.begin() + static_cast<std::ptrdiff_t>(index) + 1, words.end());
}

/// False if the words do not start with a package runner.
bool read_runner(Words words, const rules::Catalogue& catalogue, Launch& launch) {
  for (const PackageRunner& runner : package_runners(program_name(words.front()), catalogue)) {
    const std::size_t length = runner.verbs.size() + 1;
    if (words.size() <= length || !std::ranges::equal(runner.verbs, words.subspan(1, length - 1))) continue;
    launch.program = runner.command;
    launch.registry = runner.registry;
    read_options(words.subspan(length), catalogue, launch);
    return true;
  }
  return false;
}

bool has_commit(std::string_view package) {
  const std::string_view last = package.substr(package.find_last_of("@#") + 1);
  return last.size() >= 7 && last.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace

std::vector<PackageRunner> package_runners(std::string_view program, const rules::Catalogue& catalogue) {
  constexpr auto kLists =
      std::to_array<std::pair<std::string_view, Registry>>({{"package-runners/npm", Registry::Npm},
                                                            {"package-runners/pypi", Registry::Python},
                                                            {"package-runners/image", Registry::Image}});
  std::vector<PackageRunner> runners;
  for (const auto& [list, registry] : kLists) {
    for (const std::string_view command : catalogue.terms(list)) {
      if (command.substr(0, command.find(' ')) != program) continue;
      std::vector<std::string_view> verbs = split(command, ' ');
      std::erase(verbs, "");
      if (verbs.empty()) continue;
      verbs.erase(verbs.begin());
      runners.push_back({.command = command, .verbs = std::move(verbs), .registry = registry});
    }
  }
  return runners;
}

std::vector<std::string> launch_words(const formats::Node& command, const formats::Node& arguments) {
  std::vector<std::string> words;
  // Some clients split a command that holds its own arguments.
  if (command.is_string() && arguments.items.empty() && contains(command.text, " ") &&
      !command.text.ends_with(".exe")) {
    words = shell_words(command.text);
  } else {
    for (const formats::Node& word : one_or_many(command)) words.emplace_back(word.text);
  }
  if (words.empty()) return words;
  for (const formats::Node& word : one_or_many(arguments)) words.emplace_back(word.text);
  return words;
}

Launch read_launch(std::vector<std::string> words, const rules::Catalogue& catalogue) {
  Launch launch;
  if (words.empty()) return launch;
  const std::string first = program_name(words.front());
  const rules::ProgramRow* row = first == "*" ? nullptr : catalogue.program(first);
  if (row != nullptr && row->runs == model::SinkKind::Shell) enter_shell(words, *row, launch);
  // A runner may follow any wrapper: `env A=b npx`, `op run -- docker run`.
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (read_runner(std::span(words).subspan(index), catalogue, launch)) return launch;
  }
  if (words.empty()) return launch;
  launch.program = program_name(words.front());
  launch.arguments.assign(words.begin() + 1, words.end());
  return launch;
}

std::string package_name(const Launch& launch) {
  const std::string& package = launch.package;
  const std::size_t last_step =
      launch.registry == Registry::Image ? package.substr(0, package.find('@')).rfind('/') + 1 : 0;
  if (contains(package, "://")) return package;
  return package.substr(
      0, package.find_first_of(launch.registry == Registry::Image ? ":@" : "@=<>~[", last_step + 1));
}

bool is_pinned(const Launch& launch) {
  const std::string& package = launch.package;
  if (package.empty() || std::string_view("./~$%{").find(package.front()) != std::string_view::npos ||
      package.starts_with("file:") || package.find(':') == 1)
    return true;
  const auto stays_local = [](const auto& option) {
    return option.first == "--no-install" || option.first == "--no" || option.first == "--offline" ||
           (option.first == "--pull" && option.second == "never");
  };
  if (std::ranges::any_of(launch.options, stays_local)) return true;
  std::string_view version = std::string_view(package).substr(package_name(launch).size());
  // An image without a folder is most often built on the machine.
  if (launch.registry == Registry::Image)
    return !contains(package, "/") || (!version.empty() && version != ":latest");
  if (contains(package, "://") || package.starts_with("github:")) {
    const std::size_t mark = package.find_last_of("@#");
    return mark != std::string::npos &&
           (has_commit(package) || is_digit_at(package, mark + 1) || is_digit_at(package, mark + 2));
  }
  if (version.starts_with('[')) version.remove_prefix(version.find(']') + 1);
  if (!version.starts_with('@') && !version.starts_with("==")) return false;
  version.remove_prefix(std::min(version.find_first_not_of("@=v"), version.size()));
  const bool is_whole = launch.registry == Registry::Python || std::ranges::count(version, '.') >= 2;
  return version.starts_with('$') ||
         (is_digit_at(version, 0) && is_whole && !version.ends_with('*') && !version.ends_with(".x"));
}

}  // namespace agentscan::clients
