#include "question.hpp"

#include <ctime>

#include "agentscan/base/files.hpp"
#include "destinations.hpp"
#include "location.hpp"

namespace agentscan::cli {
namespace {

struct Question {
  Ask ask = nullptr;
  registry::Query query;
  /// Empty for standard output.
  std::filesystem::path output;
};

Result<Outcome> put_question(const Question& question) {
  registry::Query query = question.query;
  query.now = std::time(nullptr);
  query.file = named_registry(query.file);
  if (query.file.empty()) {
    const Result<std::filesystem::path> file = default_registry();
    if (!file) return tl::unexpected(file.error());
    query.file = *file;
  }
  if (std::error_code error; std::filesystem::equivalent(question.output, query.file, error))
    return failure("--output names the registry itself. Choose another file.");
  if (auto error = check_source_is_spared(question.output)) return tl::unexpected(*std::move(error));

  const Result<registry::Answer> answer = question.ask(query);
  if (!answer) return tl::unexpected(answer.error());
  const Outcome outcome = answer->passed ? Outcome::Passed : Outcome::Failed;
  if (question.output.empty()) return print(answer->text, outcome);
  const std::error_code error = write_file(question.output, answer->text);
  if (!error || error == std::errc::broken_pipe) return outcome;
  return tl::unexpected(write_error(question.output, error.message() + ". Choose another place."));
}

}  // namespace

registry::Query& asks_registry(const Flags& flags, Ask ask, registry::Format usual) {
  Question& question = flags.runs(put_question);
  question.ask = ask;
  question.query.format = usual;
  add_registry_file(flags, question.query.file);
  flags.value("-f,--format", "FORMAT", "table, json or html (default: " + std::string(name_of(usual)) + ')',
              [&question](const std::string& value) {
                question.query.format = choose<registry::Format>("--format", value);
              });
  flags.value("-o,--output", "FILE", "Write there, not to standard output",
              [&question](const std::string& value) {
                if (value.empty()) reject("--output", "the file name is empty");
                question.output = value == "-" ? "" : value;
              });
  return question.query;
}

void add_subject(const Flags& flags, registry::Query& query, const std::string& usual) {
  flags.argument("ID", "A project or agent by id, name or prefix, or a folder (default: " + usual + ')',
                 into(query.subject));
}

}  // namespace agentscan::cli
