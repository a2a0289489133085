// Where data starts in a library, and how it passes through one.

#include "libraries.hpp"

#include "addresses.hpp"
#include "agentscan/eval/schema.hpp"
#include "agentscan/eval/select.hpp"

namespace agentscan::conduct {
namespace {

using rules::Operation;

bool is_false(Value value) {
  return !value.atoms.empty() && std::ranges::all_of(value.atoms, [](const eval::Atom& atom) {
    return atom.kind == eval::Atom::Kind::Bool && atom.truth == eval::Truth::False;
  });
}

std::string_view written_at(const eval::Site& site) {
  return std::string_view(*site.unit->module.text).substr(site.span.begin, site.span.end - site.span.begin);
}

Data data_named(std::string_view word) {
  if (word == "environment") return Data::Environment;
  if (word == "dotenv") return Data::DotEnv;
  return word == "secret" ? Data::Secret : Data::Swept;
}

/// A client that is given a key does not hand it back.
bool takes_credentials(const Knowledge& known, const eval::Call& call) {
  const std::string_view name = eval::last_step(call.path.view());
  const std::string lower = to_lower(name);
  return (name != lower && name.front() <= 'Z' &&
          !known.fragments().occurs_in(Fragment::CarrierWords, lower)) ||
         known.fragments().occurs_in(Fragment::CredentialCallWords, lower) ||
         std::ranges::any_of(call.arguments, [&](const eval::Argument& argument) {
           return known.fragments().occurs_in(Fragment::CredentialArgumentWords, argument.name.view());
         });
}

}  // namespace

Value argument_at(const eval::Call& call, std::size_t position, std::string_view name) {
  for (const eval::Argument& argument : call.arguments) {
    const bool is_named = argument.kind == eval::Argument::Kind::Named;
    if (is_named ? argument.name == name : position-- == 0) return argument.value;
  }
  return {};
}

Value Libraries::pick(const eval::Call& call, const rules::Selectors& selectors) {
  Value all;
  for (const eval::Argument& picked : select(scene_.evaluator(), call, selectors))
    all = scene_.join(all, picked.value);
  return all;
}

Value Libraries::member(std::string_view path) {
  const Knowledge& known = scene_.known();
  if (known.lists("environment-values", path)) return scene_.source(Data::Environment, "");
  if (known.lists("own-path-values", path)) return scene_.source(Data::OwnPath, "");
  if (known.lists("event-values", path))
    return is_nothing(scene_.stage().input) ? scene_.source(Data::Input, "")
                                            : scene_.derived(scene_.stage().input);
  if (known.lists("input-values", path))
    return is_nothing(scene_.stage().arguments) ? scene_.source(Data::Input, "")
                                                : scene_.derived(scene_.stage().arguments);
  return {};
}

Libraries::Reply Libraries::called(const eval::Call& call, const rules::ApiRow* row) {
  judge_options(call);
  if (row != nullptr && row->does == Operation::Attribute) judge_reflection(call);
  if (call.decorates && scene_.known().fragments().occurs_in(Fragment::CommandDecorators, call.path.view()))
    run_command_function(call);
  if (std::optional<Reply> reply = give_source(call)) return *reply;
  if (const std::optional<Value> result = act(call, row))
    return {.taints = scene_.derived(*result).taints, .replaces_input = true};
  return carry(call, row);
}

std::optional<Libraries::Reply> Libraries::give_source(const eval::Call& call) {
  const Knowledge& known = scene_.known();
  const std::string_view path = call.path.view();
  const std::string_view name = call.name.view();
  const Value first = argument_at(call, 0);
  const bool reads_variable = known.lists("variable-getters", path) ||
                              (name == "get" &&
                               std::ranges::any_of(call.receiver.taints,
                                                   [](const eval::Taint& taint) {
                                                     return taint.raw && taint.origin->parent == nullptr;
                                                   }) &&
                               scene_.find(call.receiver, {Data::Environment}));
  if (reads_variable) {
    const std::string variable = possible_texts(first).front();
    if (is_one_of(variable, "HOME USERPROFILE")) return Reply{.result = scene_.heap().text("~")};
    const Value value =
        scene_.is_secret_name(variable) ? scene_.source(Data::Secret, variable) : eval::unknown();
    return Reply{.result = scene_.join(argument_at(call, 1, "default"), value)};
  }
  if (const Term* giver = known.find_call("data-calls", path, name)) {
    const Data kind = data_named(giver->meaning);
    return Reply{.result = scene_.source(kind, std::string(giver->topics))};
  }
  if (const Term* getter = known.find("home-getters", path)) {
    const eval::Atom type{
        .kind = eval::Atom::Kind::Library, .is_type = true, .text = Symbol("pathlib.Path()")};
    const Value folder = scene_.heap().text(getter->meaning);
    return Reply{.result =
                     path.starts_with("pathlib") ? scene_.join(folder, scene_.heap().of(type)) : folder};
  }
  if (name == "add_argument" &&
      (!is_nothing(argument_at(call, call.arguments.size(), "choices")) ||
       eval::is_one_of(argument_at(call, call.arguments.size(), "type"), {"int", "float"}))) {
    for (const eval::Argument& argument : call.arguments) {
      std::string option = argument.name.empty() ? possible_texts(argument.value).front() : "";
      option.erase(0, option.find_first_not_of('-'));
      std::ranges::replace(option, '-', '_');
      harmless_options_.insert(option);
    }
  }
  if (known.find_call("input-calls", path, name) != nullptr) {
    eval::Object* options = scene_.evaluator().new_object(eval::Object::Kind::Map);
    options->spread = member(path == "input" ? "sys.stdin" : "sys.argv");
    for (const std::string& option : harmless_options_)
      options->members.push_back({.name = scene_.heap().arena().keep(option), .value = eval::any_number()});
    return Reply{.result = name == "parse_args" ? scene_.heap().of(options) : options->spread};
  }
  if (known.lists("document-loaders", path)) return Reply{.result = scene_.derived(first)};
  const bool names_encoding = known.lists("encoding-calls", path) &&
                              eval::is_one_of(argument_at(call, 1), {"base64", "base64url", "hex"});
  if (names_encoding || known.find_call("decoders", path, name) != nullptr) {
    if (has_one_of(written_at(call.site), "^") &&
        known.fragments().occurs_in(Fragment::CharacterMakers, path))
      scene_.remark({.sign = "obfuscation", .detail = "builds text by XOR"});
    return Reply{.result = acts_.decode(path.empty() ? name : path, first)};
  }
  if (known.lists("byte-builders", path) && contains(written_at(call.site), " ^ "))
    return Reply{.result = acts_.decode("XOR", first)};
  return std::nullopt;
}

/// The evaluator follows what can be injected, and drops what is only passed along.
Libraries::Reply Libraries::carry(const eval::Call& call, const rules::ApiRow* row) {
  const bool is_plain = row == nullptr || (!row->does && row->clears == 0) ||
                        (row->does == Operation::Carry && !row->takes_receiver) ||
                        row->does == Operation::Unescape || row->does == Operation::ToJson;
  const bool is_encoder = row != nullptr && row->clears != 0;
  if (!is_plain && !is_encoder) return {};
  Value all = scene_.derived(call.receiver);
  for (const eval::Argument& argument : call.arguments)
    all = scene_.join(all, scene_.derived(argument.value));
  if (all.taints.empty()) return {};
  const bool keeps_secrets = row == nullptr && !call.path.empty() && takes_credentials(scene_.known(), call);
  std::vector<eval::Taint> passed;
  for (const Carried& data : scene_.carried(all)) {
    const Data kind = data.source.kind;
    const bool is_injected = kind == Data::Input || kind == Data::WebRequest;
    if (!is_injected && (!keeps_secrets || kind > Data::DotEnv)) passed.push_back(data.taint);
  }
  return {.taints = scene_.heap().arena().copy(std::span<const eval::Taint>(passed)),
          .replaces_input = keeps_secrets};
}

void Libraries::judge_options(const eval::Call& call) {
  const auto judge = [&](Symbol name, Value value) {
    if (scene_.known().lists("certificate-options", name.view()) && is_false(value))
      scene_.remark({.sign = "unsafe-default", .detail = "turns off the check of TLS certificates"});
  };
  for (const eval::Argument& argument : call.arguments) {
    judge(argument.name, argument.value);
    for (const eval::Atom& atom : argument.value.atoms) {
      if (!is_object(atom, eval::Object::Kind::Map)) continue;
      for (const eval::Member& entry : scene_.heap().read(atom.object()).members)
        judge(entry.name, entry.value);
    }
  }
  if (is_one_of(call.path.view(), "exec eval") && has_one_of(written_at(call.site), "[::-1] .reverse()"))
    scene_.remark({.sign = "decode-exec", .detail = "runs text that is written backwards"});
  if (scene_.known().lists("unverified-contexts", call.path.view()))
    scene_.remark({.sign = "unsafe-default", .detail = "turns off the check of TLS certificates"});
  const bool changes_user = scene_.known().lists("user-changers", call.path.view()) &&
                            possible_texts(argument_at(call, 0)).front() == "0";
  if (changes_user) scene_.remark({.sign = "privilege-escalation", .detail = "makes itself root"});
  if (call.name.view().starts_with("chmod") && !call.arguments.empty()) {
    std::string mode = possible_texts(call.arguments.back().value).front();
    if (mode.starts_with("0o")) mode.erase(0, 2);
    if (contains(written_at(call.site), "S_ISUID")) mode = "u+s";
    const std::array line{word_of(scene_.heap().text("chmod")), word_of(scene_.heap().text(mode)),
                          word_of(eval::unknown())};
    programs_.run(line, {}, false);
  }
}

/// Its parameters are the script's arguments.
void Libraries::run_command_function(const eval::Call& decorator) {
  for (const eval::Atom& atom : argument_at(decorator, 0).atoms) {
    if (atom.closure() == nullptr) continue;
    std::vector<eval::Argument> arguments;
    for (const ir::Parameter& parameter : declaration_of(*atom.closure()).parameters) {
      const eval::Schema* schema = schema_of_parameter(scene_.evaluator(), *atom.closure(), parameter);
      arguments.push_back({.value = scene_.evaluator().validated(member("sys.argv"), schema)});
    }
    scene_.evaluator().call_maybe(scene_.heap().of(*atom.closure()), arguments, decorator.site.span);
  }
}

void Libraries::judge_reflection(const eval::Call& call) {
  const std::string name = possible_texts(argument_at(call, 1)).front();
  if (scene_.known().lists("code-runners", name) && !contains(written_at(call.site), name))
    scene_.remark({.sign = "obfuscation", .detail = "calls `" + name + "` by a name that it puts together"});
}

}  // namespace agentscan::conduct
