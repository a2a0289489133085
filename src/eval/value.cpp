#include "agentscan/eval/value.hpp"

#include <array>

namespace agentscan::eval {
namespace {

constexpr Atom kUnknown{};
constexpr Atom kNull{.kind = Atom::Kind::Null};
constexpr Atom kTrue{.kind = Atom::Kind::Bool, .truth = Truth::True};
constexpr Atom kFalse{.kind = Atom::Kind::Bool, .truth = Truth::False};
constexpr Atom kAnyBoolean{.kind = Atom::Kind::Bool};
constexpr Atom kAnyNumber{.kind = Atom::Kind::Number};

}  // namespace

Value unknown() { return {.atoms = {&kUnknown, 1}}; }
Value null() { return {.atoms = {&kNull, 1}}; }
Value boolean(bool truth) { return {.atoms = {truth ? &kTrue : &kFalse, 1}}; }
Value any_boolean() { return {.atoms = {&kAnyBoolean, 1}}; }
Value any_number() { return {.atoms = {&kAnyNumber, 1}}; }

Arguments unknown_arguments() {
  static const std::array kArguments{Argument{.value = unknown(), .kind = Argument::Kind::MorePositional},
                                     Argument{.value = unknown(), .kind = Argument::Kind::MoreNamed}};
  return kArguments;
}

bool has(Value value, Object::Kind kind) {
  return std::ranges::any_of(value.atoms, [&](const Atom& atom) { return is_object(atom, kind); });
}

bool is_callable(Value value) { return has(value, Atom::Kind::Function) || has(value, Atom::Kind::Bound); }

bool is_resolved(Value value) {
  return std::ranges::any_of(value.atoms, [](const Atom& atom) {
    return atom.kind != Atom::Kind::Unknown && atom.kind != Atom::Kind::Null;
  });
}

std::optional<Symbol> constant_text(Value value) {
  if (value.atoms.size() != 1 || !is_exact(value.atoms.front())) return std::nullopt;
  return value.atoms.front().text;
}

std::vector<Symbol> exact_texts(Value value) {
  std::vector<Symbol> texts;
  for (const Atom& atom : value.atoms) {
    if (is_exact(atom)) texts.push_back(atom.text);
  }
  return texts;
}

Truth truth_of(const Atom& atom) {
  if (atom.truth != Truth::Unknown) return atom.truth;
  switch (atom.kind) {
    case Atom::Kind::Null: return Truth::False;
    case Atom::Kind::Number:
      if (atom.text.empty()) return Truth::Unknown;
      return atom.text.view().find_first_not_of("0.") == std::string_view::npos ? Truth::False : Truth::True;
    case Atom::Kind::Text:
      if (atom.text.empty()) return Truth::False;
      return atom.text.view().find_first_not_of(kHole) == std::string_view::npos ? Truth::Unknown
                                                                                 : Truth::True;
    case Atom::Kind::Object:
      // An empty container is false in some languages, and may be filled by code that did not run.
      return atom.object()->kind == Object::Kind::List || atom.object()->keyed || atom.object()->is_reply
                 ? Truth::Unknown
                 : Truth::True;
    case Atom::Kind::Regex:
    case Atom::Kind::Function:
    case Atom::Kind::Bound:
    case Atom::Kind::Module: return Truth::True;
    default: return Truth::Unknown;
  }
}

const Value* find_member(const Object& object, Symbol name) {
  const auto found = std::ranges::find(object.members, name, &Member::name);
  return found == object.members.end() ? nullptr : &found->value;
}

std::string_view last_step(std::string_view path) {
  while (path.ends_with("()")) path.remove_suffix(2);
  return path.substr(path.rfind('.') + 1);
}

}  // namespace agentscan::eval
