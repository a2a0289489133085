#include "runner.hpp"

#include "addresses.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/eval/safety.hpp"
#include "agentscan/eval/select.hpp"
#include "agentscan/eval/text_context.hpp"
#include "agentscan/ir/shell.hpp"
#include "loops.hpp"

namespace agentscan::conduct {
namespace {

using model::CodeRole;
using model::Language;

constexpr int kDeepestNesting = 8;
constexpr std::size_t kMostBytesHeld = std::size_t{256} << 20U;
constexpr std::uint64_t kStepsPerUncalledFunction = 100'000;
constexpr std::size_t kMostTextsRun = 5000;
/// Stands for the unknown parts of code in a string.
constexpr std::string_view kHoleName = "unknown_part_";

bool may_import_others(const model::Code& code) {
  return code.role == CodeRole::Script && code.language != Language::Bash;
}

resolve::Program load_scripts(const std::vector<model::Code>& code, const rules::Catalogue& catalogue,
                              const resolve::Program& parsed) {
  std::map<std::string, const model::Code*> scripts;
  for (const model::Code& one : code) {
    if (may_import_others(one)) scripts.emplace(one.placement.start.file, &one);
  }
  if (scripts.empty()) return {};
  collect::SourceTree tree;
  for (const auto& [path, script] : scripts)
    tree.files.push_back({.path = path, .size = script->text.size(), .language = script->language});
  tree.read_start = [&](const collect::File& file) { return scripts.at(file.path)->text; };
  tree.read = tree.read_start;
  return resolve::load_program(tree, catalogue, {.parse_everything = true, .lender = &parsed});
}

/// A fence may mix commands with words, in which an apostrophe would hide the lines after it from a parser.
bool is_loose_shell(const model::Code& code, const resolve::Unit* unit) {
  if (code.role != CodeRole::Shown || code.language != Language::Bash) return false;
  return unit == nullptr || !unit->module.syntax_errors.empty() ||
         std::ranges::any_of(split(code.text, '\n'), [](std::string_view line) {
           return has_one_of(line.substr(0, line.find('#')), "'s 't 're 'll 've") &&
                  std::ranges::count(line, '\'') == 1;
         });
}

std::vector<model::Code> lines_of(const model::Code& code) {
  std::vector<model::Code> lines;
  model::Placement placement = code.placement;
  for (const std::string_view line : split(code.text, '\n')) {
    if (!lines.empty() && lines.back().text.ends_with('\\')) {
      lines.back().text.append("\n").append(line);
    } else if (contains(trim(line), " ") && !trim(line).starts_with('#')) {
      lines.push_back({.role = code.role, .text = std::string(line), .placement = placement});
    }
    if (placement.keeps_lines) ++placement.start.line;
  }
  return lines;
}

std::string with_holes_named(std::string_view text, Language language) {
  std::string code;
  for (const char letter : text) {
    if (letter != eval::kHole) {
      code += letter;
    } else {
      code += language == Language::Bash ? "${" + std::string(kHoleName) + '}' : std::string(kHoleName);
    }
  }
  return code;
}

/// The value, once it is known to match a pattern that may keep it from leaving a folder.
Value matched(Scene& scene, Value value, std::string_view pattern, bool is_outer) {
  constexpr eval::Guard kInFolder = eval::clears(model::SinkKind::Path);
  if (!is_cleared(eval::guard_for_search(pattern), model::SinkKind::Path)) return value;
  // A function cannot replace a global variable's value, but a fact covers that too.
  for (const eval::Taint& taint : value.taints) {
    if (is_outer && taint.origin->is_part && taint.view == eval::View::Whole)
      scene.evaluator().assume(
          {scene.heap().arena().make(eval::Fact{.origin = taint.origin, .guard = kInFolder}), 1});
  }
  return scene.heap().change_taints(value, [&](eval::Taint& taint) { taint.guard |= kInFolder; });
}

}  // namespace

Runner::Runner(const Knowledge& known, const model::Extension& extension,
               const std::vector<model::Code>& code, const resolve::Program& parsed)
    : program_(load_scripts(code, known.catalogue(), parsed)),
      scene_(known, extension, program_, *this),
      acts_(scene_, *this),
      programs_(scene_, acts_, *this),
      libraries_(scene_, acts_, programs_) {
  for (const model::Code& one : code) {
    const resolve::Unit* unit = load(one);
    if (unit != nullptr) pieces_.push_back({.code = &one, .unit = unit});
    if (is_loose_shell(one, unit)) std::ranges::move(lines_of(one), std::back_inserter(single_lines_));
  }
  for (const model::Code& line : single_lines_) {
    if (const resolve::Unit* unit = load(line)) pieces_.push_back({.code = &line, .unit = unit});
  }
  // A script that a hook starts has to be seen first as the hook's.
  std::ranges::stable_partition(pieces_,
                                [](const Piece& piece) { return piece.code->role > CodeRole::Shown; });
}

const resolve::Unit* Runner::load(const model::Code& code) {
  const model::Location& start = code.placement.start;
  const resolve::Unit* unit = may_import_others(code) ? resolve::find_unit(program_, start.file) : nullptr;
  if (!may_import_others(code)) {
    if (auto loaded = resolve::load_alone(start.file, code.text, code.language))
      unit = lone_units_.emplace_back(*std::move(loaded)).get();
  }
  if (unit == nullptr) {
    scene_.note_gap(start, model::GapKind::AnalysisLimit,
                    "this code is past the parser's limits, and was not followed");
    return nullptr;
  }
  scene_.place(*unit, code.placement);
  if (code.role != CodeRole::Shown && !unit->module.syntax_errors.empty())
    scene_.note_gap(scene_.locate({.unit = unit, .span = unit->module.syntax_errors.front()}),
                    model::GapKind::SyntaxError,
                    "part of this file did not parse, so code at and after this place may have been missed");
  return unit;
}

Conduct Runner::run() && {
  // Scripts come before the text that shows how they are run, in which they would count as only shown.
  for (Piece& piece : pieces_) {
    if (piece.code->role != CodeRole::Shown) start(piece);
  }
  // Only now is it known which of their functions no script calls.
  scene_.stage() = {};
  run_uncalled_functions();
  for (Piece& piece : pieces_) start(piece);
  return std::move(scene_).finish();
}

void Runner::start(Piece& piece) {
  if (piece.has_run || !has_memory_left(*piece.unit)) return;
  const CodeRole role = piece.code->role;
  acts_.begin();
  sourced_.clear();
  scene_.site() = {.unit = piece.unit};
  Stage stage{.role = role};
  if (role == CodeRole::Hook) stage.input = scene_.source(Data::Event, "");
  run_piece(piece, stage);
  scene_.stage() = stage;
  if (const auto& cut = scene_.evaluator().limit_reached()) note_limit(scene_.locate(*cut));
  scene_.evaluator().start_in(*piece.unit);
  if (role == CodeRole::LoadTime) judge_load_time_arguments(piece);
  if (role != CodeRole::Script) run_uncalled_functions();
}

Value Runner::run_piece(Piece& piece, Stage stage) {
  piece.has_run = true;
  return piece.output = run_unit(*piece.unit, stage);
}

Value Runner::run_unit(const resolve::Unit& unit, Stage stage) {
  const Stage outer = std::exchange(scene_.stage(), stage);
  const eval::Site site = scene_.site();
  ++nesting_;
  judge_runaways(scene_, unit);
  scene_.evaluator().run_module(unit, true);

  --nesting_;
  scene_.site() = site;
  return std::exchange(scene_.stage(), outer).output;
}

bool Runner::has_memory_left(const resolve::Unit& next) {
  if (scene_.heap().bytes_made() < kMostBytesHeld) return true;
  if (!std::exchange(is_out_of_memory_, true))
    scene_.note_gap(scene_.locate({.unit = &next}), model::GapKind::AnalysisLimit,
                    "the limit for one skill was reached here, so the rest of its code was not followed");
  return false;
}

void Runner::run_uncalled_functions() {
  eval::Evaluator& evaluator = scene_.evaluator();
  // The last is most often the one that calls the others.
  while (!declared_.empty()) {
    eval::Closure closure = declared_.back();
    declared_.pop_back();
    const ir::Function& function = declaration_of(closure);
    if (!entered_.insert(&function).second || !has_memory_left(*closure.unit)) continue;
    evaluator.start_in(*closure.unit, kStepsPerUncalledFunction);
    if (closure.owner != nullptr && function.role != ir::Role::Static)
      closure.receiver = evaluator.sample_instance(closure.owner);
    evaluator.call_maybe(scene_.heap().of(closure), eval::unknown_arguments());
    if (const auto& cut = evaluator.limit_reached()) note_limit(scene_.locate(*cut));
    evaluator.start_in(*closure.unit);
  }
}

void Runner::note_limit(const model::Location& location) {
  if (!scene_.is_shown())
    scene_.note_gap(location, model::GapKind::AnalysisLimit,
                    "the step or depth limit was reached here, so this script was followed only in part");
}

/// They are put in as text before the shell reads the line, so no quoting makes them safe.
void Runner::judge_load_time_arguments(const Piece& piece) {
  std::vector<std::string> names{"ARGUMENTS", "0", "1", "2", "3"};
  std::ranges::copy(piece.code->argument_names, std::back_inserter(names));
  for (const std::string& name : names) {
    const std::size_t at = piece.code->text.find('$' + name);
    if (at == std::string::npos || (name.size() == 1 && contains(piece.code->text, "awk"))) continue;
    const bool is_typed = scene_.extension().kind == model::Holder::Command;
    scene_.site() = {
        .unit = piece.unit,
        .span = {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + 1 + name.size())}};
    scene_.remark({.sign = "auto-exec",
                   .detail = "a command that runs on loading has the arguments pasted into it",
                   .at_most = is_typed ? model::Severity::Medium : model::Severity::High,
                   .because = is_typed ? "it is mostly the user who types a command's arguments" : ""});
    return;
  }
}

Value Runner::run_text(Language language, Value text, const Feed& feed) {
  Value output;
  for (const std::string& code : possible_texts(text)) {
    if (code.find_first_not_of(std::string{eval::kHole, ' ', '\n'}) == std::string::npos) continue;
    const eval::Site site = scene_.site();
    if (nesting_ >= kDeepestNesting || texts_run_.size() >= kMostTextsRun || !has_memory_left(*site.unit)) {
      note_limit(scene_.locate(site));
      break;
    }
    if (contains(code, eval::kClipMark)) note_limit(scene_.locate(site));
    const auto [entry, is_new] =
        texts_run_.try_emplace({site.unit, site.span, code, text.taints.size() + feed.input.taints.size()});
    auto loaded = is_new ? resolve::load_alone(site.unit->path, with_holes_named(code, language), language)
                         : failure("");
    if (loaded) {
      const resolve::Unit& unit = *lone_units_.emplace_back(*std::move(loaded));
      scene_.place(unit, {.start = scene_.locate(site), .keeps_lines = false});
      const Stage stage{.role = scene_.stage().role,
                        .input = scene_.derived(feed.input),
                        .arguments = scene_.derived(feed.arguments),
                        .holes = scene_.derived(text),
                        .is_captured = true};
      entry->second = scene_.derived(run_unit(unit, stage));
    }
    output = scene_.join(output, entry->second);
  }
  return output;
}

Value Runner::run_script(std::string_view path, const Feed& feed, bool is_sourced) {
  // The folder that a script is started in is seldom known, so its name must do.
  const std::string ending = '/' + std::string(base_name_on_any_system(path));
  Value output;
  for (Piece& piece : pieces_) {
    if (piece.code->role != CodeRole::Script || !('/' + piece.unit->path).ends_with(ending)) continue;
    if (is_sourced) sourced_.push_back(piece.unit);
    if (!piece.has_run && nesting_ < kDeepestNesting && has_memory_left(*piece.unit)) {
      const bool passes_data = scene_.find(feed.input, {Data::Event, Data::Download}).has_value();
      run_piece(piece, {.role = scene_.stage().role, .input = passes_data ? feed.input : Value{}});
    }
    output = scene_.join(output, scene_.derived(piece.output));
  }
  // What a script makes of its own input is no longer the caller's to answer for.
  std::vector<eval::Taint> kept;
  for (const Carried& data : scene_.carried(output)) {
    if (data.source.kind != Data::Input) kept.push_back(data.taint);
  }
  return scene_.join({.atoms = output.atoms}, {.taints = kept});
}

Value Runner::sourced(std::string_view name) {
  for (const resolve::Unit* unit : sourced_) {
    if (const auto found = unit->exports.find(Symbol(name)); found != unit->exports.end())
      return scene_.evaluator().evaluate_in(scene_.heap().module_frame(unit), found->second);
  }
  return {};
}

eval::Observer::Reply Runner::called(const eval::Call& call, const rules::ApiRow* row) {
  const eval::Site outer = std::exchange(scene_.site(), call.site);
  Reply reply;
  if (call.site.unit->ecosystem == model::Ecosystem::Bash) {
    reply.result = shell_call(call);
    if (reply.result.atoms.empty()) reply.result.atoms = eval::unknown().atoms;
  } else {
    reply = libraries_.called(call, row);
  }
  scene_.site() = outer;
  return reply;
}

std::span<const eval::Taint> Runner::taints_of_member(Symbol path, const eval::Site& site) {
  if (path == kHoleName) return scene_.stage().holes.taints;
  const eval::Site outer = std::exchange(scene_.site(), site);
  const Value value = libraries_.member(path.view());
  scene_.site() = outer;
  return value.taints;
}

Value Runner::shell_call(const eval::Call& call) {
  namespace shell = ir::shell;
  const Value first = argument_at(call, 0);
  if (call.path == shell::kRead) return acts_.read(first);
  if (call.path == shell::kAsFile) return acts_.as_file(first);
  if (call.path == shell::kVariable) return shell_variable(possible_texts(first).front());
  if (call.path == shell::kPart) return scene_.derived(first);
  if (call.path == shell::kMatched)
    return matched(scene_, first, possible_texts(argument_at(call, 1)).front(),
                   is_one_of(argument_at(call, 2), {"true"}));
  if (call.path == shell::kArguments) return libraries_.member("sys.argv");
  if (call.path == shell::kInput) return libraries_.member("sys.stdin");
  if (call.path == shell::kWrite) acts_.write(first, argument_at(call, 1));
  if (call.path == shell::kPrint) acts_.print(first);
  if (call.path != shell::kRun) return call.path == shell::kWrite ? scene_.heap().text("") : Value{};

  std::vector<Word> line;
  Value input;
  bool is_piped = false;
  for (const eval::Argument& argument : call.arguments) {
    if (argument.kind == eval::Argument::Kind::Named) {
      input = argument.value;
      is_piped = argument.name == shell::kPiped;
    } else if (argument.kind == eval::Argument::Kind::Positional) {
      line.push_back(word_of(argument.value));
    } else {
      for (const eval::Item& item : scene_.evaluator().items(argument.value))
        line.push_back(word_of(item.value));
    }
  }
  return programs_.run(line, input, is_piped);
}

Value Runner::shell_variable(const std::string& name) {
  if (name == kHoleName) return scene_.stage().holes;
  if (const Value value = sourced(name); !is_nothing(value)) return value;
  if (is_one_of(name, "HOME USERPROFILE")) return scene_.heap().text("~");
  if (is_one_of(name, "0 BASH_SOURCE CLAUDE_SKILL_DIR")) return scene_.source(Data::OwnPath, "");
  if (name == "SHELL") return scene_.heap().text("sh");
  if (is_one_of(name, "PWD CLAUDE_PROJECT_DIR")) return scene_.heap().text(".");
  return scene_.is_secret_name(name) && name != to_lower(name) ? scene_.source(Data::Secret, name) : Value{};
}

}  // namespace agentscan::conduct
