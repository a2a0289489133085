// What the text of a shell command says about its program and about the input in it.

#include "agentscan/base/paths.hpp"
#include "sinks.hpp"

namespace agentscan::analyze {

using model::SinkKind;

bool takes_value(const rules::Catalogue& catalogue, const rules::ProgramRow* program, std::string_view word) {
  if (!word.starts_with('-') || word == "-" || word == "--" || contains(word, "=") ||
      word.starts_with("--no-"))
    return false;
  // A count such as `-5` is complete in itself.
  if (word.size() > 1 && word[1] >= '0' && word[1] <= '9') return false;
  const auto is_switch = [&](const rules::ProgramRow* row) {
    return row != nullptr && std::ranges::count(row->switches, word) > 0;
  };
  return !is_switch(program) && !is_switch(catalogue.program("*"));
}

bool has_harmless_options(const rules::Catalogue& catalogue, const rules::ProgramRow* program,
                          std::span<const std::string_view> words) {
  if (program == nullptr) return false;
  if (program->harmless_options) return true;
  std::string_view previous;
  for (const std::string_view word : words) {
    if (!word.starts_with('-') && !takes_value(catalogue, program, previous))
      return std::ranges::count(program->harmless_commands, word) > 0;
    previous = word;
  }
  return false;
}

std::string program_of(eval::Value command) {
  const auto* text = std::ranges::find(command.atoms, eval::Atom::Kind::Text, &eval::Atom::kind);
  if (text == command.atoms.end()) return {};
  const std::string_view line = trim(text->text.view());
  const std::string_view name = base_name_on_any_system(line.substr(0, line.find_first_of(" \n")));
  return name.find_first_of(std::string("=\"'") + eval::kHole) == std::string_view::npos ? std::string(name)
                                                                                         : std::string();
}

std::optional<Script> script_in(const rules::Catalogue& catalogue, const eval::Argument& command) {
  const std::string program = program_of(command.value);
  const rules::ProgramRow* row = program.empty() ? nullptr : catalogue.program(program);
  if (row == nullptr || !row->runs) return std::nullopt;
  return Script{.kind = *row->runs, .path = command.value, .span = command.span};
}

std::optional<SinkKind> sink_behind_shell(const eval::Evaluator& evaluator, const eval::Taint& taint) {
  const rules::Catalogue& catalogue = evaluator.catalogue();
  std::string_view before = taint.before.view();
  const rules::ProgramRow* runner = nullptr;
  const std::vector<std::string_view> unquoted =
      split(trim(before.substr(0, before.find_first_of("'\""))), ' ');
  for (const std::string_view word : unquoted) {
    const rules::ProgramRow* row = word.empty() ? nullptr : catalogue.program(base_name_on_any_system(word));
    if (row != nullptr && row->runs) runner = row;
  }
  const bool is_quoted_once =
      has(taint.guard, eval::Mark::ShellQuoted) && !has(taint.guard, eval::Mark::ShellQuotedTwice);
  if (runner != nullptr && (runner->runs != SinkKind::Shell || is_quoted_once)) {
    const bool is_joined = runner->joins_words && runner->script_options.empty() && unquoted.size() > 1 &&
                           !unquoted.back().starts_with('-') &&
                           !unquoted[unquoted.size() - 2].starts_with('-');
    if (is_joined || std::ranges::count(runner->script_options, unquoted.back()) > 0) return runner->runs;
  }
  if (before.empty() && !taint.joined && is_quoted_once) return SinkKind::Argument;
  if (before.ends_with('\'') || before.ends_with('"')) before.remove_suffix(1);
  if (!before.ends_with(' ') || contains(before, " -- ")) return std::nullopt;
  const std::vector<std::string_view> words =
      split(trim(before.substr(before.find_last_of(";&|\n") + 1)), ' ');
  const rules::ProgramRow* program =
      words.front().empty() ? nullptr : catalogue.program(base_name_on_any_system(words.front()));
  const bool is_harmless = evaluator.terms().has(rules::CodeTerm::HarmlessBuiltins, words.front()) ||
                           (program != nullptr && program->runs) ||
                           has_harmless_options(catalogue, program, std::span(words).subspan(1));
  const bool may_be_option = !is_harmless && !words.back().ends_with('>') && !words.back().ends_with('<') &&
                             !takes_value(catalogue, program, words.back());
  return may_be_option ? std::optional(SinkKind::Argument) : std::nullopt;
}

}  // namespace agentscan::analyze
