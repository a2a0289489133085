#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/eval/safety.hpp"
#include "path_reach.hpp"

namespace agentscan::analyze {

/// The role of input that names the program which is started.
constexpr std::string_view kRunAsProgram = "run as a program";

/// Input that arrives at a sink, safe or not.
struct Arrival {
  model::SinkKind kind = model::SinkKind::Shell;
  eval::Taint taint;
  Span span;
  /// What the call does with it, if that is more than the kind says.
  std::string_view role;
  PathReach reach;
  /// What keeps the call from doing much harm with it, if anything.
  std::string_view limit;
};

struct Script {
  model::SinkKind kind = model::SinkKind::Code;
  eval::Value path;
  Span span;
};

/// What a call that starts a program does.
struct Launch {
  std::vector<Arrival> arrivals;
  std::string program;
  /// The files that a shell or interpreter is told to run.
  std::vector<Script> scripts;
  bool sandboxed = false;
};

/// The taints of a text, or of the items of a list, but not of the fields of an options object.
std::vector<eval::Taint> taints_of(eval::Evaluator& evaluator, eval::Value value);

/// Whether an option is on, whichever of its values it has.
bool is_surely_on(eval::Value flag);

Launch read_launch(eval::Evaluator& evaluator, const eval::Call& call, const rules::ProcessRow& row);
// shell_text.cpp

/// Whether the word after this one is its value.
bool takes_value(const rules::Catalogue& catalogue, const rules::ProgramRow* program, std::string_view word);

/// Whether no option can do harm after these words, which follow the program's name.
bool has_harmless_options(const rules::Catalogue& catalogue, const rules::ProgramRow* program,
                          std::span<const std::string_view> words);

/// Input that is quoted for a shell can still be an option or a script of the program that the shell runs.
std::optional<model::SinkKind> sink_behind_shell(const eval::Evaluator& evaluator, const eval::Taint& taint);
/// The script that a shell command runs, if it starts with an interpreter.
std::optional<Script> script_in(const rules::Catalogue& catalogue, const eval::Argument& command);
/// The program that a command line starts with, or empty.
std::string program_of(eval::Value command);

}  // namespace agentscan::analyze
