// The ways in which code reads an environment variable by name.

#include "../flow/capabilities.hpp"
#include "acts.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/eval/select.hpp"

namespace agentscan::analyze {
namespace {

void add_variable(std::vector<Deed>& deeds, std::string_view name, std::string_view call,
                  const eval::Site& site) {
  const bool is_name = !name.empty() && std::ranges::all_of(name, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_';
  });
  // A secret that is given in place of a name is no variable.
  if (!is_name || redact_secrets(name) != name) return;
  deeds.push_back(deed_at(site, model::Act::Kind::ReadVariable,
                          {.kind = model::CapabilityKind::Secrets, .target = std::string(name)},
                          std::string(call)));
}

std::string text_setting(eval::Evaluator& evaluator, eval::Value holder, std::string_view name) {
  return constant_text(setting_of(evaluator, holder, name).value_or(eval::Value{})).value_or(Symbol()).str();
}

eval::Value declared_value(eval::Object* type, std::string_view name) {
  for (const eval::Object* ancestor : lineage(type)) {
    if (const eval::Value* value = find_member(*ancestor, Symbol(name))) return *value;
  }
  return {};
}

}  // namespace

std::vector<Deed> variables_named(eval::Value names, std::string_view call, const eval::Site& site) {
  std::vector<Deed> deeds;
  for (const Symbol name : exact_texts(names)) add_variable(deeds, name.view(), call, site);
  return deeds;
}

std::vector<Deed> variables_in_call(eval::Evaluator& evaluator, const SurveyTerms& terms,
                                    const eval::Call& call) {
  if (call.arguments.empty() || call.path.empty()) return {};
  if (terms.has(TermList::VariableReaders, call.path.view()))
    return variables_named(call.arguments.front().value, call.path.view(), call.site);
  // A command line option that falls back on a variable.
  const auto fallback = std::ranges::find(call.arguments, Symbol("envvar"), &eval::Argument::name);
  if (fallback != call.arguments.end()) return variables_named(fallback->value, call.path.view(), call.site);

  // A schema that is given the whole environment takes the variables that it names.
  const bool takes_environment =
      std::ranges::any_of(call.arguments.front().value.atoms, [&](const eval::Atom& atom) {
        return atom.kind == eval::Atom::Kind::Library &&
               terms.has(TermList::VariableTables, atom.text.view());
      });
  std::vector<Deed> deeds;
  for (const eval::Call* step = takes_environment ? &call : nullptr; step != nullptr; step = step->maker) {
    const eval::Value fields = step->arguments.empty() ? eval::Value{} : step->arguments.back().value;
    if (fields.atoms.empty() || !is_object(fields.atoms.front(), eval::Object::Kind::Map)) continue;
    for (const eval::Member& field : evaluator.heap().read(fields.atoms.front().object()).members) {
      if (to_upper(field.name.str()) == field.name.view())
        add_variable(deeds, field.name.view(), api_name(call), call.site);
    }
  }
  return deeds;
}

std::vector<Deed> variables_in_member(const SurveyTerms& terms, std::string_view path,
                                      const eval::Site& site) {
  const std::size_t dot = path.rfind('.');
  std::vector<Deed> deeds;
  if (dot != std::string_view::npos && eval::semantics_of(site.unit->ecosystem).has_plain_objects &&
      terms.has(TermList::VariableTables, path.substr(0, dot)))
    add_variable(deeds, path.substr(dot + 1), path.substr(0, dot), site);
  return deeds;
}

std::vector<Deed> variables_in_settings(eval::Evaluator& evaluator, const SurveyTerms& terms,
                                        eval::Object* type) {
  const std::vector<Symbol> bases = library_bases(type);
  const auto base = std::ranges::find_if(
      bases, [&](Symbol path) { return terms.has(TermList::SettingsBases, path.view()); });
  if (base == bases.end()) return {};
  const std::string prefix = text_setting(evaluator, declared_value(type, "model_config"), "env_prefix") +
                             text_setting(evaluator, declared_value(type, "Config"), "env_prefix");
  std::vector<Deed> deeds;
  for (const eval::Object* ancestor : lineage(type)) {
    for (const ir::Field& field : ancestor->declaration->fields) {
      if (field.type == ir::kNone || field.name == "model_config" || field.name.view().starts_with('_'))
        continue;
      std::string name;
      for (const std::string_view option : terms.all(TermList::AliasOptions)) {
        if (name.empty()) name = text_setting(evaluator, declared_value(type, field.name.view()), option);
      }
      add_variable(deeds, to_upper(name.empty() ? prefix + field.name.str() : name), base->view(),
                   {.unit = ancestor->site.unit, .span = field.name_span});
    }
  }
  return deeds;
}

}  // namespace agentscan::analyze
