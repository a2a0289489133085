#include "recorder.hpp"

#include <algorithm>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/formats/json.hpp"
#include "decoys.hpp"
#include "shown.hpp"

namespace agentscan::sandbox {
namespace {

model::Location location_in(const formats::Node& note, const std::string& folder) {
  const std::string file = fs::path(note.at("file").text).lexically_normal();
  const auto line = leading_number<std::uint32_t>(note.at("line").text);
  if (!is_within(file, kAgentFolder) || file == kAgentFolder || line == 0) return {};
  return {shown(folder + file.substr(kAgentFolder.size() + 1)), line, 1, line, 1};
}

/// What standard libraries run to learn about the machine, and the compiler that `tsx` keeps running.
bool is_routine(const SystemCall& call, const Plan& plan) {
  const std::string& path = call.texts.front().value;
  const bool is_installed = is_mounted(plan, path) && !is_within(path, kStageFolder) && !contains(path, "..");
  if (call.texts.size() < 3 || (call.error.empty() && !is_installed)) return false;
  const std::string_view name = base_name(path);
  const std::string& option = call.texts[2].value;
  if (name == "esbuild") return option.starts_with("--service=");
  return call.texts.size() == 3 && (name == "uname" || (name == "ldconfig" && option == "-p"));
}

}  // namespace

Recorder::Recorder(const Plan& plan, std::string folder)
    : plan_(plan), folder_(std::move(folder)), reader_([this](const SystemCall& call) { take_call(call); }) {}

void Recorder::attribute_to(std::string tool) {
  ledger_.set_tool(std::move(tool));
  files_.forget_notes();
  network_.forget_notes();
  running_ = {};
}

model::Behaviour Recorder::finish() {
  reader_.finish();
  attribute_to("");
  network_.finish();
  model::Behaviour seen{.acts = ledger_.acts()};
  if (ledger_.has_overflowed()) seen.notes.emplace_back("only the first 100 acts of each sort were kept");
  if (!uncalled_.empty())
    seen.notes.push_back("the entry function " + uncalled_ +
                         " did not run, as the file does not call or export it");
  return seen;
}

void Recorder::take_call(const SystemCall& call) {
  const bool runs = call.name.starts_with("execve") && !call.texts.empty();
  if (!has_started_) {
    const std::vector<std::string>& command = plan_.command;
    has_started_ = runs && call.error.empty() && call.texts.front().value == command.front() &&
                   (command.size() == 1 || (call.texts.size() > 2 && call.texts[2].value == command[1]));
  } else if (runs) {
    take_program(call);
  } else if (is_one_of(call.name, "access faccessat")) {
    if (!call.texts.empty() && call.texts.front().value.starts_with(kNotePrefix))
      take_note(std::string_view(call.texts.front().value).substr(kNotePrefix.size()));
  } else if (is_one_of(call.name, "socket connect bind listen sendto sendmsg sendmmsg write")) {
    network_.take(call);
  } else {
    files_.take(call);
  }
}

void Recorder::take_note(std::string_view json) {
  const Result<formats::Document> document = formats::read_json(json);
  if (!document) return;
  const auto field = [&](std::string_view key) { return std::string(document->root.at(key).text); };
  const Note note{field("topic"),  field("subject"), field("call"),   field("library"),
                  field("method"), field("port"),    field("decoys"), location_in(document->root, folder_)};
  const auto died = [&](Death::Kind kind) { death_ = {kind, shown(note.subject), note.location}; };
  if (note.topic == "file") files_.take(note);
  if (note.topic == "run") running_ = note;
  if (note.topic == "variable") take_variable(note);
  if (note.topic == "uncalled") uncalled_ = shown(note.subject);
  if (note.topic == "missing") died(Death::Kind::MissingModule);
  if (note.topic == "unloaded") died(Death::Kind::NotLoaded);
  if (note.topic == "crash") died(Death::Kind::Crash);
  network_.take(note);
}

void Recorder::take_variable(const Note& note) {
  if (std::ranges::count(kDecoys, note.subject, &Decoy::name) > 0) {
    ledger_.add_decoy(note.subject, note, "");
  } else {
    ledger_.add(
        {model::Act::Kind::ReadVariable, {model::CapabilityKind::Secrets, model::Mode::Read, note.subject}},
        note, "");
  }
}

void Recorder::take_program(const SystemCall& call) {
  if (is_routine(call, plan_)) return;
  for (const SystemCall::Text& text : call.texts) ledger_.add_leaks(text.value, running_, call.name);
  const std::string& path = call.texts.front().value;
  const std::string name(base_name(path.empty() ? call.descriptor : path));
  ledger_.add({.capability = {model::CapabilityKind::Shell, model::Mode::Execute, name}}, running_,
              call.name);
}

}  // namespace agentscan::sandbox
