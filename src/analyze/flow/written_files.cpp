#include "written_files.hpp"

#include "agentscan/eval/select.hpp"

namespace agentscan::analyze {
namespace {

using eval::Atom;

/// `used` is a path, or a command with the path in it.
bool names_file(const Atom& used, const Atom& written) {
  // A temporary file's name comes from the same call as the handle that was written to.
  if (written.kind == Atom::Kind::Library)
    return !written.is_type && used.call() == written.call() && used.call() != nullptr;
  const std::string_view path = written.text.view();
  const bool is_telling = written.kind == Atom::Kind::Text && contains(path, ".");
  if (!is_telling || used.kind != Atom::Kind::Text) return false;
  // Only the first file after the interpreter's name is its script.
  const std::string_view command = used.text.view();
  const std::size_t at = command.find(path);
  return at != std::string_view::npos &&
         !contains(command.substr(0, at).substr(std::min(command.find(' '), at)), ".");
}

}  // namespace

void WrittenFiles::note(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow& row) {
  for (const eval::Argument& content : select(evaluator, call, row.content)) {
    std::vector<eval::Taint> taints = taints_of(evaluator, content.value);
    if (taints.empty()) continue;
    for (eval::Taint& taint : taints)
      taint.trace = evaluator.step(eval::Step::Kind::Written, taint, content.span);
    for (const eval::Argument& path : select(evaluator, call, row.target))
      files_.push_back({.path = path.value, .content = taints});
  }
}

std::vector<Arrival> WrittenFiles::arrivals_in(const Script& script) const {
  std::vector<Arrival> arrivals;
  for (const File& file : files_) {
    const bool is_run = std::ranges::any_of(script.path.atoms, [&](const Atom& used) {
      return std::ranges::any_of(file.path.atoms,
                                 [&](const Atom& written) { return names_file(used, written); });
    });
    if (!is_run) continue;
    for (const eval::Taint& taint : file.content)
      arrivals.push_back(
          {.kind = script.kind, .taint = taint, .span = script.span, .role = "the file is run"});
  }
  return arrivals;
}

}  // namespace agentscan::analyze
