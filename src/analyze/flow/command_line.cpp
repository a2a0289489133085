// Which words of a command line the model can turn into a program, an option or a script.

#include <ranges>

#include "agentscan/base/paths.hpp"
#include "agentscan/eval/schema.hpp"
#include "agentscan/eval/select.hpp"
#include "sinks.hpp"

namespace agentscan::analyze {
namespace {

using eval::Atom;
using eval::Value;
using model::SinkKind;

constexpr std::size_t kMaxLines = 8;

struct Word {
  eval::Item item;
  Span span;
};
using Line = std::vector<Word>;

/// The program row for a word that may be one of several programs.
const rules::ProgramRow* program_row(const rules::Catalogue& catalogue, Value word) {
  for (const Atom& atom : word.atoms) {
    const std::string_view name = atom.kind == Atom::Kind::Text || atom.kind == Atom::Kind::Library
                                      ? base_name_on_any_system(atom.text.view())
                                      : "";
    if (const rules::ProgramRow* row = name.empty() || name == "*" ? nullptr : catalogue.program(name))
      return row;
  }
  return nullptr;
}

void extend_lines(eval::Evaluator& evaluator, const eval::Argument& part, bool is_first,
                  std::vector<Line>& lines) {
  std::vector<std::vector<eval::Item>> choices;
  for (const Atom& atom : part.value.atoms) {
    if (is_object(atom, eval::Object::Kind::List)) choices.push_back(evaluator.items({.atoms = {&atom, 1}}));
  }
  if (choices.size() * lines.size() > kMaxLines) choices = {evaluator.items(part.value)};
  const bool is_options = has(part.value, eval::Object::Kind::Map) || is_callable(part.value);
  if (!part.value.taints.empty() || (choices.empty() && !is_options)) {
    const bool may_be_list =
        !is_first && !has(part.value, Atom::Kind::Text) &&
        std::ranges::any_of(part.value.taints, [](const eval::Taint& taint) {
          return taint.raw && taint.schema != nullptr && taint.schema->type == eval::Schema::Type::Array;
        });
    choices.push_back({{.value = evaluator.heap().filter_atoms(
                            part.value, [](const Atom& atom) { return atom.kind != Atom::Kind::Object; }),
                        .repeated = may_be_list}});
  }
  if (choices.empty()) return;
  std::vector<Line> longer;
  for (const Line& line : lines) {
    for (const std::vector<eval::Item>& choice : choices) {
      longer.push_back(line);
      for (const eval::Item& item : choice) longer.back().push_back({.item = item, .span = part.span});
    }
  }
  longer.resize(std::min(longer.size(), kMaxLines));
  lines = std::move(longer);
}

class LineReader {
 public:
  LineReader(eval::Evaluator& evaluator, const Line& line, Launch& launch)
      : evaluator_(evaluator), catalogue_(evaluator.catalogue()), line_(line), launch_(launch) {}

  void read() {
    for (std::size_t at = 0; at < line_.size(); ++at) {
      for (const eval::Taint& taint : taints_of(evaluator_, line_[at].item.value)) judge(at, taint);
      // Wrappers such as `sudo`, `env` and `docker exec` put another program further along the line.
      const rules::ProgramRow* row = program_row(catalogue_, line_[at].item.value);
      if (at == 0) program_ = row;
      // A program that another branch adds starts a line of its own.
      if (row != nullptr && row->runs && at > 0 && line_[at].item.optional &&
          !accompanies(line_.front().item, line_[at].item))
        runner_has_script_ = in_joined_script_ = false;
      if (row != nullptr && row->runs && !runner_has_script_ && !in_joined_script_) {
        runner_ = row;
        runner_word_ = line_[at].item.value;
      }
      const std::string_view text = text_at(at);
      if (at == 1 && program_ != nullptr && std::ranges::count(program_->sandbox_commands, text) > 0)
        launch_.sandboxed = true;
      if (text == "--") end_of_options_ = &line_[at].item;
      if (at == 0 || text.starts_with('-') || row != nullptr) continue;
      if (runner_ != nullptr && runner_->joins_words) {
        const bool is_operand = !takes_value(catalogue_, runner_, text_at(at - 1));
        in_joined_script_ |= runner_->script_options.empty()
                                 ? is_operand
                                 : std::ranges::count(runner_->script_options, text) > 0;
        continue;
      }
      if (runner_ != nullptr && !runner_has_script_ && !script_kind(at))
        launch_.scripts.push_back({.kind = runner_->runs.value_or(SinkKind::Code),
                                   .path = line_[at].item.value,
                                   .span = line_[at].span});
      if (runner_ != nullptr) runner_has_script_ = true;
    }
  }

  /// How the program treats its standard input, if as a script.
  [[nodiscard]] std::optional<SinkKind> runs_input() const {
    return runner_ != nullptr && !runner_has_script_ && !runner_->joins_words ? runner_->runs : std::nullopt;
  }

 private:
  [[nodiscard]] std::string_view text_at(std::size_t at) const {
    const auto texts = line_[at].item.value.atoms;
    const auto* text = std::ranges::find(texts, Atom::Kind::Text, &Atom::kind);
    return text == texts.end() ? std::string_view() : text->text.view();
  }

  /// Whether the earlier word is there whenever the later one is.
  static bool accompanies(const eval::Item& earlier, const eval::Item& later) {
    return !earlier.optional || earlier.group == later.group;
  }

  [[nodiscard]] std::optional<SinkKind> script_kind(std::size_t at) const {
    if (in_joined_script_) return runner_->runs;
    // Code often picks the program and its option for each system.
    for (const Atom& choice : runner_word_.atoms) {
      const rules::ProgramRow* row = program_row(catalogue_, {.atoms = {&choice, 1}});
      const auto takes_script = [&](Symbol given) {
        return std::ranges::count(row->script_options, to_lower(given.view()), to_lower) > 0;
      };
      if (row != nullptr && std::ranges::any_of(exact_texts(line_[at - 1].item.value), takes_script))
        return row->runs;
    }
    // An unknown program with only options up to `-c` is a shell that is found at run time.
    const bool is_unknown_shell =
        at + 1 == line_.size() &&
        std::ranges::all_of(std::views::iota(std::size_t{1}, at),
                            [&](std::size_t word) { return text_at(word).starts_with('-'); }) &&
        evaluator_.terms().has(rules::CodeTerm::ShellScriptOptions, to_lower(text_at(at - 1))) &&
        exact_texts(line_.front().item.value).empty();
    return is_unknown_shell ? std::optional(SinkKind::Shell) : std::nullopt;
  }

  [[nodiscard]] bool is_harmless_as_option(std::size_t at) const {
    std::vector<std::string_view> words;
    words.reserve(at);
    for (const Word& word : std::span(line_).subspan(1, at - 1)) {
      const std::string_view text = constant_text(word.item.value).value_or(Symbol()).view();
      // A subcommand that may be missing vouches for nothing.
      words.push_back(text.starts_with('-') || accompanies(word.item, line_[at].item) ? text : "");
    }
    return has_harmless_options(catalogue_, program_, words);
  }

  void judge(std::size_t at, const eval::Taint& taint) {
    const auto arrive = [&](SinkKind kind, std::string_view role = {}) {
      launch_.arrivals.push_back({.kind = kind, .taint = taint, .span = line_[at].span, .role = role});
    };
    if (at > 0 && script_kind(at)) {
      arrive(script_kind(at).value_or(SinkKind::Code));
      return;
    }
    if (!taint.before.empty()) return;
    if (at == 0) {
      // A path is no safer than a bare name as a program, so only an allow-list clears it.
      arrive(SinkKind::Argument, kRunAsProgram);
      if (taint.guard.cleared != model::kEverySink && !is_cleared(taint.guard, SinkKind::Path))
        launch_.arrivals.back().taint.guard.cleared = 0;
      return;
    }
    const eval::Item& item = line_[at].item;
    const bool is_value = !item.repeated && accompanies(line_[at - 1].item, item) &&
                          takes_value(catalogue_, program_, text_at(at - 1));
    // Lists from several branches are merged word by word, which parts a `--` from the word after it.
    const bool is_operand =
        end_of_options_ != nullptr &&
        (accompanies(*end_of_options_, item) || (item.optional && end_of_options_ == &line_[at - 1].item));
    // An interpreter leaves what follows its script to the script.
    const bool is_for_script =
        runner_ != nullptr && runner_->runs != SinkKind::Query && runner_has_script_ &&
        std::ranges::none_of(std::span(line_).first(at), [&](const Word& word) {
          return evaluator_.terms().has(rules::CodeTerm::ModuleOptions,
                                        constant_text(word.item.value).value_or(Symbol()).view());
        });
    if (!is_value && !is_operand && !is_for_script && !is_harmless_as_option(at)) arrive(SinkKind::Argument);
  }

  eval::Evaluator& evaluator_;
  const rules::Catalogue& catalogue_;
  const Line& line_;
  Launch& launch_;
  const rules::ProgramRow* program_ = nullptr;
  const rules::ProgramRow* runner_ = nullptr;
  Value runner_word_;
  const eval::Item* end_of_options_ = nullptr;
  bool runner_has_script_ = false;
  bool in_joined_script_ = false;
};

bool may_use_shell(eval::Arguments options) {
  return std::ranges::any_of(options, [](const eval::Argument& option) {
    const bool is_chosen_by_model = option.kind != eval::Argument::Kind::MoreNamed &&
                                    !option.value.taints.empty() &&
                                    option.value.taints.front().origin->name != "shell";
    return is_chosen_by_model || std::ranges::any_of(option.value.atoms, [](const Atom& atom) {
             return (atom.kind == Atom::Kind::Bool || atom.kind == Atom::Kind::Text) &&
                    truth_of(atom) != eval::Truth::False;
           });
  });
}

/// Input in a text that is split at spaces can start a new argument anywhere.
void read_words(eval::Evaluator& evaluator, const Line& line, const eval::Argument& text, Launch& launch) {
  const rules::Catalogue& catalogue = evaluator.catalogue();
  if (launch.program.empty() && line.empty()) launch.program = program_of(text.value);
  for (eval::Taint taint : taints_of(evaluator, text.value)) {
    const rules::ProgramRow* program =
        line.empty() ? nullptr : program_row(catalogue, line.front().item.value);
    std::optional<SinkKind> kind;
    bool has_script = false;
    bool is_first = line.empty();
    const std::vector<std::string_view> words = split(trim(taint.before.view()), ' ');
    for (const std::string_view word : words) {
      if (std::exchange(is_first, false)) {
        program = word.empty() || word == "*" ? nullptr : catalogue.program(base_name_on_any_system(word));
      } else if (program != nullptr && program->runs && !has_script) {
        const auto is_word = [&](const std::string& option) { return to_lower(option) == to_lower(word); };
        if (std::ranges::any_of(program->script_options, is_word)) kind = program->runs;
        has_script = word.find_first_not_of("\"'") != std::string_view::npos && !word.starts_with('-') &&
                     !word.starts_with('/');
      }
    }
    const bool is_program = line.empty() && taint.before.empty();
    std::span<const std::string_view> after_program = words;
    if (line.empty() && !words.empty()) after_program = after_program.subspan(1);
    // The subcommand is then among the line's own words.
    if (line.size() > 1) after_program = {};
    const bool is_harmless = has_script || contains(taint.before.view(), "-- ") ||
                             has_harmless_options(catalogue, program, after_program);
    const bool stays_one_word = is_cleared(taint.guard, SinkKind::Shell);
    if (!kind &&
        (is_harmless || (stays_one_word && !taint.before.empty() && !taint.before.view().ends_with(' '))))
      continue;
    taint.is_word = !kind && !stays_one_word;
    launch.arrivals.push_back({.kind = kind.value_or(SinkKind::Argument),
                               .taint = taint,
                               .span = text.span,
                               .role = is_program ? kRunAsProgram : ""});
  }
}

Line fixed_start(eval::Heap& heap, const eval::Call& call, const rules::ProcessRow& row) {
  Line line;
  for (const std::string_view word : split(row.program, ' ')) {
    if (!word.empty())
      line.push_back({.item = {.value = heap.text(word == "{method}" ? call.name.view() : word)},
                      .span = call.site.span});
  }
  return line;
}

/// Choosing the shell, or passing the same input as an option, adds nothing to choosing what a shell runs.
/// An option still counts where a setting may turn the shell off.
void drop_lesser_arrivals(std::vector<Arrival>& arrivals, bool is_shell_a_setting) {
  const auto script = std::ranges::find_if(arrivals, [](const Arrival& arrival) {
    return arrival.kind == SinkKind::Shell && arrival.taint.guard == eval::Guard{};
  });
  if (script == arrivals.end()) return;
  const eval::Origin* origin = is_shell_a_setting ? nullptr : script->taint.origin;
  std::erase_if(arrivals, [&](const Arrival& arrival) {
    return arrival.kind == SinkKind::Argument && (!arrival.role.empty() || arrival.taint.origin == origin);
  });
}

}  // namespace

Launch read_launch(eval::Evaluator& evaluator, const eval::Call& call, const rules::ProcessRow& row) {
  std::vector<Line> lines{fixed_start(evaluator.heap(), call, row)};
  std::vector<eval::Argument> parts = select(evaluator, call, row.command);
  std::vector<eval::Argument> texts;
  for (const eval::Argument& words : select(evaluator, call, row.words))
    (has(words.value, eval::Object::Kind::List) ? parts : texts).push_back(words);
  for (const eval::Argument& part : parts)
    extend_lines(evaluator, part, &part == parts.data() && row.program.empty(), lines);
  const std::vector<eval::Argument> options = select(evaluator, call, row.shell);
  const bool uses_shell = may_use_shell(options);
  const bool always_uses_shell = uses_shell && is_surely_on(options.front().value);
  Launch launch;
  for (const Line& line : lines) {
    if (launch.program.empty() && !line.empty()) launch.program = program_of(line.front().item.value);
    if (uses_shell) {
      for (const Word& word : line) {
        for (eval::Taint taint : taints_of(evaluator, word.item.value)) {
          taint.joined = taint.joined || line.size() > 1;
          launch.arrivals.push_back({.kind = SinkKind::Shell, .taint = taint, .span = word.span});
        }
      }
    }
    // One string is a whole command line, which only a shell can run.
    if (always_uses_shell || (uses_shell && line.size() == 1)) continue;
    for (const eval::Argument& text : texts) read_words(evaluator, line, text, launch);
    LineReader reader(evaluator, line, launch);
    reader.read();
    // A later write to a running program adds only its input.
    if (!row.command.empty() && row.command.front().of_maker) launch.arrivals.clear();
    const std::optional<SinkKind> kind = reader.runs_input();
    for (const eval::Argument& input :
         kind ? select(evaluator, call, row.input) : std::vector<eval::Argument>()) {
      for (const eval::Taint& taint : taints_of(evaluator, input.value))
        launch.arrivals.push_back(
            {.kind = kind.value_or(SinkKind::Code), .taint = taint, .span = input.span});
    }
  }
  drop_lesser_arrivals(launch.arrivals, uses_shell);
  return launch;
}

}  // namespace agentscan::analyze
