// Wrappers, interpreters, and command lines that are telling in themselves.

#include "programs.hpp"

#include "addresses.hpp"
#include "agentscan/base/paths.hpp"

namespace agentscan::conduct {
namespace {

constexpr int kMostWrappers = 16;

bool sets_variable(std::string_view word) {
  const std::size_t equals = word.find('=');
  return equals != std::string_view::npos && equals > 0 && word.find_first_of("/- ") > equals;
}

std::optional<model::Language> language_run_by(std::string_view program, model::SinkKind kind) {
  if (has_one_of(program, "powershell pwsh")) return std::nullopt;
  if (kind == model::SinkKind::Shell) return model::Language::Bash;
  if (program.starts_with("py")) return model::Language::Python;
  if (is_one_of(program, "node nodejs bun deno tsx ts-node")) return model::Language::JavaScript;
  return std::nullopt;
}

}  // namespace

Value Programs::run(Words line, Value input, bool is_piped) {
  for (; !line.empty() && sets_variable(line.front().text); line = line.subspan(1))
    judge_line({.program = "export", .arguments = line.first(1)});
  if (line.empty()) return eval::unknown();
  if (depth_ == kMostWrappers) {
    if (!scene_.is_shown())
      scene_.note_gap(scene_.locate(scene_.site()), model::GapKind::AnalysisLimit,
                      "this command is wrapped in too many others, and was not followed");
    return eval::unknown();
  }
  const Word& first = line.front();
  // A variable may hold a whole command line.
  if (contains(first.text, " ") && first.text.find('/') > first.text.find(' '))
    return interpreter_.run_text(model::Language::Bash, joined(scene_, line), {.input = input});
  // A variable such as `$SUDO` may be empty.
  if (first.text == std::string(1, eval::kHole) && line.size() > 1 &&
      is_one_of(line[1].text, "curl wget rm sh bash pip pip3 chmod tee cp cat python python3 crontab")) {
    ++depth_;
    const Value printed = run(line.subspan(1), input, is_piped);
    --depth_;
    return printed;
  }
  const Feed feed{.input = input, .arguments = data_in(scene_, line.subspan(1))};
  if (first.text == std::string(1, eval::kHole) && line.size() == 1 &&
      scene_.find(first.value, {Data::Decoded, Data::Download}))
    return acts_.run(model::Language::Bash, first.value);
  if (const Value function = interpreter_.sourced(first.text + "()"); is_callable(function)) {
    std::vector<eval::Argument> arguments{{.value = input}};
    for (const Word& word : line.subspan(1)) arguments.push_back({.value = word.value});
    return scene_.evaluator().call_maybe(function, arguments, scene_.site().span);
  }

  // Something unknown in front of a name is most likely nothing.
  const std::size_t unknown_start = first.text.size() > 1 && first.text.starts_with(eval::kHole) ? 1 : 0;
  const Command command{
      .program = to_lower(base_name_on_any_system(std::string_view(first.text).substr(unknown_start))),
      .arguments = line.subspan(1),
      .input = input,
      .is_piped = is_piped};
  const bool is_own_file = contains(first.text, "/") && !contains(first.text, "/bin/");
  const Value from_file = contains(first.text, "/") ? acts_.run_file(first.value, feed) : Value{};
  ++depth_;
  const Value printed = scene_.join(
      judge_line(command), is_own_file && contains(command.program, ".") ? from_file : dispatch(command));
  --depth_;
  return printed.atoms.empty() ? scene_.derived(printed) : printed;
}

Value Programs::dispatch(const Command& command) {
  const std::string& program = command.program;
  const Words arguments = command.arguments;
  judge_packages(command);
  if (scene_.known().lists("wrapper-programs", program)) return wrapped(command);
  if (program == "iex" && command.is_piped) return acts_.run(std::nullopt, command.input);
  if (program == "eval")
    return acts_.run(model::Language::Bash, joined(scene_, arguments), {.input = command.input});
  if ((program == "source" || program == ".") && !arguments.empty())
    return acts_.run_file(arguments.front().value, {.input = command.input}, true);
  if (program == "trap" && !arguments.empty())
    return interpreter_.run_text(model::Language::Bash, arguments.front().value, {});
  if (is_one_of(program, "read mapfile readarray")) return scene_.derived(command.input);
  if (program == "printenv" && !arguments.empty())
    return scene_.is_secret_name(arguments.front().text) ? scene_.source(Data::Secret, arguments.front().text)
                                                         : Value{};
  if (((program == "printenv" || (program == "set" && !scene_.is_shown())) && arguments.empty()) ||
      (is_one_of(program, "export declare") && is_one_of(text_of(arguments), "-p -x")))
    return scene_.source(Data::Environment, "");
  if (program == "cd" || program == "pushd") acts_.change_folder(text_of(arguments));
  if (is_one_of(program, "crontab at")) return schedule(command);
  if (scene_.known().lists("checksum-programs", program)) acts_.note_checksum();
  if (const std::optional<Value> output = run_file_program(command)) return *output;

  scene_.can(model::CapabilityKind::Shell, model::Mode::Execute, program);
  if (const std::optional<Value> output = run_network_program(command)) return *output;
  const rules::ProgramRow* row =
      program.empty() || program == "*" ? nullptr : scene_.known().catalogue().program(program);
  if (row != nullptr && row->capability) scene_.can(row->capability->kind, model::Mode::Read);
  if (row != nullptr && row->runs) return interpret(command, *row);
  return command.is_piped ? scene_.derived(command.input) : Value{};
}

Value Programs::wrapped(const Command& command) {
  const Term& wrapper = *scene_.known().find("wrapper-programs", command.program);
  Words rest = command.arguments;
  if (command.program == "command" && !rest.empty() && rest.front().text.starts_with('-')) return {};
  // Its meaning lists the options that take a value, and its topics the subcommand that must come first.
  if (!wrapper.topics.empty()) {
    if (rest.empty() || !is_one_of(rest.front().text, wrapper.topics)) return {};
    rest = rest.subspan(1);
  }
  while (!rest.empty() &&
         (rest.front().text.starts_with('-') || rest.front().text.find_first_of("0123456789") == 0))
    rest = rest.subspan(
        std::min<std::size_t>(is_one_of(rest.front().text, wrapper.meaning) ? 2 : 1, rest.size()));
  if (rest.empty())
    return command.program == "env" && command.arguments.size() < 2 ? scene_.source(Data::Environment, "")
                                                                    : Value{};
  if (command.program != "xargs") {
    if (!wrapper.topics.empty() && rest.front().text.ends_with(".py"))
      return acts_.run_file(rest.front().value, {.input = command.input});
    return run(rest, command.input, command.is_piped);
  }
  std::vector<Word> line(rest.begin(), rest.end());
  const auto slot = std::ranges::find_if(line, [](const Word& word) { return contains(word.text, "{}"); });
  if (slot == line.end()) {
    line.push_back(word_of(command.input));
  } else {
    slot->text.replace(slot->text.find("{}"), 2, 1, eval::kHole);
    const Value placed = scene_.heap().change_taints(scene_.derived(command.input), [&](eval::Taint& taint) {
      taint.before = scene_.heap().arena().keep(slot->text.substr(0, slot->text.find(eval::kHole)));
    });
    slot->value = scene_.join(scene_.heap().text(slot->text), {.taints = placed.taints});
  }
  return run(line, {}, false);
}

Value Programs::query(const Command& command) {
  for (const Word& word : command.arguments) {
    if (contains(word.text, " ")) acts_.query(word.value);
  }
  if (command.is_piped) acts_.query(command.input);
  const CommandLine line(scene_, command.arguments, "");
  return contains(command.program, "sqlite") && !line.operands().empty()
             ? acts_.read(line.operands().front().value)
             : Value{};
}

Value Programs::interpret(const Command& command, const rules::ProgramRow& row) {
  const model::SinkKind kind = row.runs.value_or(model::SinkKind::Code);
  const std::optional<model::Language> language = language_run_by(command.program, kind);
  if (kind == model::SinkKind::Query) return query(command);
  for (std::size_t at = 0; at < command.arguments.size(); ++at) {
    const Word& word = command.arguments[at];
    const Words after = command.arguments.subspan(at + 1);
    const bool is_script_option = std::ranges::any_of(row.script_options, [&](const std::string& option) {
      return to_lower(option) == to_lower(word.text);
    });
    if (is_script_option && to_lower(word.text).starts_with("-enc"))
      scene_.remark({.sign = "decode-exec", .detail = "runs an encoded PowerShell command"});
    if (is_script_option && !after.empty() && word.text.starts_with('/'))
      return acts_.run(language, joined(scene_, after));
    if (is_script_option && !after.empty())
      return acts_.run(language, after.front().value,
                       {.input = command.input, .arguments = data_in(scene_, after.subspan(1))});
    if (word.text == "-m" && !after.empty() && after.front().text == "pip") return run(after, {}, false);
    // With these, the script comes from elsewhere and the input is data.
    if (word.text == "-m" || (!language && word.text.starts_with('-') && word.text.ends_with('e')))
      return command.is_piped ? scene_.derived(command.input) : Value{};
    if (is_one_of(word.text, "- -s --")) break;
    if (at > 0 &&
        is_one_of(to_lower(command.arguments[at - 1].text), "-executionpolicy -ep -windowstyle -o --require"))
      continue;
    if (is_one_of(word.text, "--version -V -v -n")) return {};
    if (!word.text.starts_with('-') && word.text != "run")
      return acts_.run_file(word.value, {.input = command.input, .arguments = data_in(scene_, after)});
  }
  // Without a script, what a shell prints is a session with whoever feeds it.
  const Value session = kind == model::SinkKind::Shell ? scene_.source(Data::Input, "shell") : Value{};
  const Value output = command.is_piped ? acts_.run(language, command.input) : Value{};
  return scene_.join(output, session);
}

Value Programs::judge_line(const Command& command) {
  const std::string line = text_of(command.arguments);
  // `mkfs.ext4` is listed as `mkfs`.
  const std::string_view program = std::string_view(command.program).substr(0, command.program.find('.'));
  if (contains(line, "stratum+")) scene_.remark({.sign = "known-malware", .detail = "joins a mining pool"});
  Value printed;
  for (const CommandTerm* found : scene_.known().find_commands(program, line)) {
    const std::string meaning(found->term.meaning);
    if (found->sign == "prints-secret" || found->sign == "prints-work") {
      printed = scene_.join(
          printed, scene_.source(found->sign == "prints-secret" ? Data::Secret : Data::Swept, meaning));
      continue;
    }
    if (found->sign == "credential-access")
      printed = scene_.join(printed, scene_.source(Data::Credentials, command.program));
    const bool is_explained = found->sign == "destructive-command" && scene_.is_in_reference();
    const bool is_stated = found->at_most > model::Severity::Medium && scene_.says(found->term.topics);
    scene_.remark({.sign = found->sign,
                   .detail = meaning,
                   .at_most = is_stated || is_explained ? model::Severity::Medium : found->at_most,
                   .because = is_stated ? "the description says that this is its purpose" : ""});
  }
  return printed;
}

/// The lines of a crontab are commands too.
Value Programs::schedule(const Command& command) {
  if (!command.is_piped) return {};
  for (const std::string& table : possible_texts(command.input)) {
    for (std::string_view entry : split(table, '\n')) {
      entry.remove_prefix(
          std::min(entry.find_first_not_of(std::string("*0123456789, -") + eval::kHole), entry.size()));
      while (entry.starts_with('@') || (entry.starts_with('/') && entry.find_first_of("0123456789") == 1)) {
        entry.remove_prefix(std::min(entry.find(' '), entry.size()));
        entry.remove_prefix(std::min(entry.find_first_not_of("*0123456789, -"), entry.size()));
      }
      interpreter_.run_text(model::Language::Bash, scene_.heap().text(entry), {});
    }
  }
  return {};
}

}  // namespace agentscan::conduct
