// The acts of library calls, told from their rows.

#include "addresses.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/eval/select.hpp"
#include "libraries.hpp"

namespace agentscan::conduct {
namespace {

using model::CapabilityKind;
using model::SinkKind;

const rules::Selectors& sinks_of(const rules::ApiRow& row, SinkKind kind) {
  static const rules::Selectors kNone;
  const auto found = std::ranges::find(row.sinks, kind, &rules::SinkRow::kind);
  return found == row.sinks.end() ? kNone : found->at;
}

model::Mode mode_of(const rules::ApiRow& row) {
  return row.capability ? row.capability->mode : model::Mode::Read;
}

bool starts_like_sql(std::string_view text) {
  text = trim(text);
  return is_one_of(to_lower(text.substr(0, text.find_first_of(" \n"))),
                   "select insert update delete create drop alter with pragma describe show");
}

/// The path with which a file object was opened.
Value path_behind(Scene& scene, Value handle) {
  Value path;
  for (const eval::Atom& atom : handle.atoms) {
    if (atom.call() == nullptr) continue;
    path = scene.join(path, atom.call()->path.view().starts_with("pathlib") ? atom.call()->receiver
                                                                            : argument_at(*atom.call(), 0));
    if (atom.call()->path.view().starts_with("tempfile")) path = scene.join(path, {.atoms = {&atom, 1}});
  }
  return path;
}

}  // namespace

std::optional<Value> Libraries::act(const eval::Call& call, const rules::ApiRow* row) {
  const Knowledge& known = scene_.known();
  const std::string_view path = call.path.view();
  if (known.find_call("printers", path, call.name.view()) != nullptr) {
    for (const eval::Argument& argument : call.arguments) acts_.print(argument.value);
    return Value{};
  }
  if (known.lists("request-builders", path)) request(call, nullptr);
  if (known.lists("module-loaders", path) && contains(possible_texts(argument_at(call, 0)).front(), "data:"))
    acts_.run(std::nullopt, scene_.heap().change_taints(argument_at(call, 0),
                                                        [](eval::Taint& taint) { taint.before = {}; }));
  if (path == "import" && possible_texts(argument_at(call, 0)).front().starts_with("http"))
    acts_.install(argument_at(call, 0));
  if (known.lists("name-lookups", path)) acts_.send({.address = argument_at(call, 0)});
  if (known.fragments().occurs_in(Fragment::ChecksumCalls, path)) acts_.note_checksum();
  if (const std::optional<Value> result = act_on_object(call)) return result;
  if (row == nullptr) return std::nullopt;
  if (row->process) return start_process(call, *row->process);
  const Value output = run_sinks(call, *row);
  if (!row->capability) {
    if (row->untrusted)
      return scene_.find(call.receiver, {Data::Download}) || call.maker != nullptr
                 ? scene_.derived(call.receiver)
                 : scene_.source(Data::WebRequest, "");
    return row->sinks.empty() ? std::nullopt : std::optional(output);
  }
  switch (row->capability->kind) {
    case CapabilityKind::Filesystem: return use_files(call, *row);
    case CapabilityKind::Network: return request(call, row);
    case CapabilityKind::Shell:
    case CapabilityKind::Code: return output;
    default: break;
  }
  scene_.can(row->capability->kind, row->capability->mode, row->service);
  if (row->capability->kind == CapabilityKind::Secrets)
    return scene_.source(Data::Secret, possible_texts(argument_at(call, 0)).front());
  if (known.fragments().occurs_in(Fragment::DatabaseOpeners, path) && call.maker == nullptr)
    return acts_.read(argument_at(call, 0));
  const bool is_outlet =
      row->capability->kind == CapabilityKind::Cloud || row->capability->kind == CapabilityKind::Messaging;
  if (is_outlet && row->capability->mode != model::Mode::Read) return request(call, row);
  return scene_.derived(call.receiver);
}

/// Calls on a connection, a file, an archive or a buffer that an earlier call made.
std::optional<Value> Libraries::act_on_object(const eval::Call& call) {
  const std::string_view name = call.name.view();
  const std::string_view path = call.path.view();
  const Value first = argument_at(call, 0);
  if (scene_.known().lists("stream-writers", path)) {
    const Value handle = argument_at(call, 1);
    if (eval::is_one_of(handle, {"stdout"}))
      acts_.print(first);
    else if (!is_nothing(handle))
      acts_.write(path_behind(scene_, handle), scene_.derived(first));
    return is_nothing(handle) ? std::nullopt : std::optional(Value{});
  }
  const bool copies_descriptor = scene_.known().lists("descriptor-copiers", path);
  const bool joins_shell = copies_descriptor || (name == "pipe" && eval::is_one_of(first, {"stdin"}));
  if (const auto socket =
          joins_shell ? scene_.find(copies_descriptor ? first : call.receiver, {Data::Socket}) : std::nullopt)
    scene_.remark(
        {.sign = "known-malware", .detail = "connects a shell to another machine", .data = &*socket});
  if (name == "pipe" && !joins_shell) {
    const std::optional<Carried> peer = scene_.find(first, {Data::Socket, Data::Download});
    if (peer)
      acts_.send(
          {.address = scene_.heap().text(peer->source.name), .payload = call.receiver, .has_body = true});
    if (!peer) acts_.write(path_behind(scene_, first), scene_.derived(call.receiver));
  }
  if (scene_.known().lists("request-openers", path))
    scene_.put_into(call.receiver, acts_.send({.address = argument_at(call, 1)}));
  if (is_one_of(name, "extractall unpack_archive"))
    acts_.unpack(acts_.read(name == "extractall" ? path_behind(scene_, call.receiver) : first));
  if (call.arguments.empty() || !has(call.receiver, eval::Atom::Kind::Library)) return std::nullopt;

  if (scene_.known().lists("archive-writers", path)) {
    const Value content = scene_.derived(name == "writestr" ? argument_at(call, 1) : acts_.read(first));
    const Value destination = path_behind(scene_, call.receiver);
    acts_.write(destination, content);
    scene_.put_into(destination, content);
    if (call.maker != nullptr)
      scene_.put_into(argument_at(*call.maker, call.maker->arguments.size(), "fileobj"), content);
    return Value{};
  }
  if (!scene_.known().lists("send-methods", name)) return std::nullopt;
  if (const auto peer = scene_.find(call.receiver, {Data::Socket, Data::Download});
      peer && name != "append" && name != "set") {
    Request sent{.address = scene_.heap().text(peer->source.name), .has_body = true};
    for (const eval::Argument& argument : call.arguments) {
      const bool is_headers =
          argument.name == "headers" || (name == "request" && &argument - call.arguments.data() == 3);
      Value& slot = is_headers ? sent.credentials : sent.payload;
      slot = scene_.join(slot, scene_.derived(argument.value));
    }
    acts_.send(sent);
    return call.receiver;
  }
  if (name == "write" && scene_.known().fragments().occurs_in(Fragment::FileOpeners, path)) {
    acts_.write(path_behind(scene_, call.receiver), first);
    return Value{};
  }
  if (!has_one_of(to_lower(path), "headers")) scene_.put_into(call.receiver, call.arguments.back().value);
  return std::nullopt;
}

Value Libraries::run_sinks(const eval::Call& call, const rules::ApiRow& row) {
  if (row.sinks.empty() || (call.flags & ir::kTagged) != 0) return {};
  if (eval::is_one_of(pick(call, row.safe_when_at), row.safe_when_is)) return {};
  if (const Value text = pick(call, sinks_of(row, SinkKind::Shell)); !is_nothing(text))
    return acts_.run(model::Language::Bash, text);
  const Value statement = pick(call, sinks_of(row, SinkKind::Query));
  if (!row.only_query_text || std::ranges::any_of(possible_texts(statement), starts_like_sql))
    acts_.query(statement);
  const Value code = pick(call, sinks_of(row, SinkKind::Code));
  if (is_nothing(code)) return {};
  const std::string_view path = call.path.view();
  if (scene_.known().lists("object-loaders", path.substr(0, path.find('.')))) {
    acts_.load_objects(code);
  } else if (scene_.known().fragments().occurs_in(Fragment::FileRunners, path)) {
    acts_.run_file(code, {});
  } else if (row.capability) {
    const bool is_python = call.site.unit->ecosystem == model::Ecosystem::Python;
    acts_.run(is_python ? model::Language::Python : model::Language::JavaScript, code);
  }
  return scene_.derived(code);
}

Value Libraries::use_files(const eval::Call& call, const rules::ApiRow& row) {
  const std::vector<eval::Argument> paths = select(scene_.evaluator(), call, sinks_of(row, SinkKind::Path));
  if (paths.empty()) return {};
  const Value path = paths.front().value;
  const std::string_view name = eval::last_step(call.path.empty() ? call.name.view() : call.path.view());
  if (const Term* lister = scene_.known().find("file-listers", name)) {
    const bool takes_pattern = call.path.view().starts_with("pathlib") || call.path.empty();
    const std::string pattern =
        takes_pattern && !call.arguments.empty() ? possible_texts(argument_at(call, 0)).front() : "";
    return acts_.list(
        path, base_name_on_any_system(pattern),
        lister->meaning == "deep" || contains(pattern, "**") || contains(possible_texts(path).front(), "**"));
  }
  if (scene_.known().lists("tree-removers", name)) {
    acts_.remove(path);
    return {};
  }
  if (possible_texts(path).front() == "0") return member("sys.stdin");
  const std::string mode = possible_texts(pick(call, row.mode_from)).front();
  if (mode_of(row) == model::Mode::Read && mode.find_first_of("wax") > 0) {
    // What is in a file that the input names is as much the input's.
    const std::optional<Carried> input = scene_.find(path, {Data::Input});
    const Value content = acts_.read(path);
    if (scene_.known().lists("object-file-loaders", call.path.view()))
      acts_.load_objects(input ? scene_.source(Data::Input, "model") : content);
    return input && input->taint.before.empty() ? scene_.join(content, scene_.source(Data::Input, "file"))
                                                : content;
  }
  if (scene_.known().fragments().occurs_in(Fragment::ContentlessWriters, name)) {
    scene_.can(CapabilityKind::Filesystem, model::Mode::Write);
    return {};
  }
  const Value content =
      paths.size() > 1 ? scene_.derived(acts_.read(paths[1].value)) : pick(call, row.content);
  if (const Term* maker = scene_.known().find("archive-makers", name)) {
    for (const std::string_view ending : split(maker->meaning, ' '))
      acts_.write(scene_.heap().text(possible_texts(path).front() + std::string(ending)), content);
    return content;
  }
  // What is written comes with a later call.
  if (mode_of(row) != model::Mode::Read) acts_.write(path, is_nothing(content) ? eval::unknown() : content);
  return {};
}

Value Libraries::request(const eval::Call& call, const rules::ApiRow* row) {
  const std::string_view path = call.path.view();
  Request sent{.address = row == nullptr ? argument_at(call, 0, "url") : pick(call, row->target),
               .has_body = row != nullptr && mode_of(*row) != model::Mode::Read,
               .is_raw_socket = scene_.known().lists("raw-socket-calls", path.substr(0, path.find('.')))};
  if (row != nullptr && !row->service.empty()) sent.address = scene_.heap().text(row->service);
  if (has(sent.address, eval::Object::Kind::List)) {
    const std::vector<eval::Item> items = scene_.evaluator().items(sent.address);
    if (!items.empty()) sent.address = items.front().value;
  }
  sent.address = scene_.heap().filter_atoms(sent.address,
                                            [](const eval::Atom& atom) { return atom.object() == nullptr; });
  const auto add = [&](Symbol name, Value value) {
    if (is_callable(value) || scene_.known().lists("unsent-options", name.view())) return;
    Value& slot = scene_.known().lists("credential-options", name.view()) ? sent.credentials : sent.payload;
    slot = scene_.join(slot, scene_.derived(value));
    sent.has_body |= scene_.known().lists("body-options", name.view());
  };
  for (const eval::Argument& argument : call.arguments) {
    const eval::Atom* map = argument.value.atoms.size() == 1 ? argument.value.atoms.data() : nullptr;
    const bool is_options =
        argument.name.empty() && map != nullptr && is_object(*map, eval::Object::Kind::Map);
    if (!is_options) {
      const bool is_headers =
          row == nullptr && argument.name.empty() && &argument - call.arguments.data() == 2;
      add(is_headers ? Symbol("headers") : argument.name, argument.value);
      continue;
    }
    const eval::Object options = scene_.heap().read(map->object());
    for (const eval::Member& entry : options.members) add(entry.name, entry.value);
    add({}, scene_.join(options.others, options.spread));
  }
  const Value file = row == nullptr ? Value{} : pick(call, sinks_of(*row, SinkKind::Path));
  if (sent.has_body && !is_nothing(file)) add({}, acts_.read(file));
  const Value reply = acts_.send(sent);
  if (!sent.has_body && !is_nothing(file)) acts_.write(file, reply);
  if (call.name == "connect") scene_.put_into(call.receiver, reply);
  return reply;
}

Value Libraries::start_process(const eval::Call& call, const rules::ProcessRow& row) {
  constexpr std::size_t kMostLines = 4;
  std::vector<eval::Argument> parts = select(scene_.evaluator(), call, row.command);
  const Value first = parts.empty() ? Value{} : parts.front().value;
  const auto is_list = [](const eval::Atom& atom) { return is_object(atom, eval::Object::Kind::List); };
  if (first.atoms.size() < 2 || first.atoms.size() > kMostLines || !std::ranges::all_of(first.atoms, is_list))
    return run_line(call, row, parts);
  // Read as one line, the words of a second list would be operands of the first one's program.
  Value output;
  for (const eval::Atom& list : first.atoms) {
    parts.front().value.atoms = {&list, 1};
    output = scene_.join(output, run_line(call, row, parts));
  }
  return output;
}

Value Libraries::run_line(const eval::Call& call, const rules::ProcessRow& row, eval::Arguments parts) {
  std::vector<Word> line;
  for (const std::string_view word : split(row.program, ' ')) {
    if (!word.empty())
      line.push_back(word_of(scene_.heap().text(word == "{method}" ? call.name.view() : word)));
  }
  for (const eval::Argument& part : parts) {
    if (has(part.value, eval::Object::Kind::Map) || is_callable(part.value)) continue;
    const std::vector<eval::Item> items = has(part.value, eval::Object::Kind::List)
                                              ? scene_.evaluator().items(part.value)
                                              : std::vector<eval::Item>{{.value = part.value}};
    for (const eval::Item& item : items) {
      const bool is_own = std::ranges::any_of(item.value.atoms, [&](const eval::Atom& atom) {
        return atom.kind == eval::Atom::Kind::Library &&
               scene_.known().lists("own-interpreters", eval::last_step(atom.text.view()));
      });
      const bool is_python = call.site.unit->ecosystem == model::Ecosystem::Python;
      line.push_back(word_of(is_own ? scene_.heap().text(is_python ? "python" : "node") : item.value));
    }
  }
  const Value input = scene_.join(pick(call, row.input), argument_at(call, call.arguments.size(), "stdin"));
  const Value shell = pick(call, row.shell);
  const bool uses_shell = std::ranges::any_of(
      shell.atoms, [](const eval::Atom& atom) { return truth_of(atom) == eval::Truth::True; });
  if (uses_shell) return acts_.run(model::Language::Bash, joined(scene_, line), {.input = input});
  // A temporary file is run by a name that has no text.
  if (!line.empty() && !acts_.is_installed_program(line.front().text))
    acts_.run_file({.atoms = line.front().value.atoms}, {.input = input});
  return programs_.run(line, input, !is_nothing(input));
}

}  // namespace agentscan::conduct
