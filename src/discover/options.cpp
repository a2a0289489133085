#include "options.hpp"

#include "agentscan/base/redact.hpp"
#include "agentscan/eval/text_context.hpp"
#include "tool_guard.hpp"

namespace agentscan::discover {

namespace {

using eval::Atom;
using eval::Value;
using model::Presence;

/// Flattens a value into the constants in it.
class Constants {
 public:
  Constants(eval::Evaluator& evaluator, bool reads_arguments, bool names_functions)
      : heap_(evaluator.heap()), reads_arguments_(reads_arguments), names_functions_(names_functions) {}

  void add(Value value, int depth = 0) {
    for (const Atom& atom : depth < kDeepest ? value.atoms : eval::Atoms()) {
      if (!atom.is_type) add(atom, depth);
    }
  }

  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }
  /// The value itself, and not just a part of it, may be something else.
  [[nodiscard]] bool is_open() const { return is_open_; }

 private:
  static constexpr int kDeepest = 5;
  static constexpr std::size_t kMostWords = 40;
  static constexpr std::size_t kLongestWord = 200;

  void add_word(std::string_view text) {
    std::string word = eval::with_ellipses(text);
    word = word.size() > kLongestWord ? "(text)" : redact_secrets(word);
    if (words_.size() < kMostWords && std::ranges::count(words_, word) == 0)
      words_.push_back(std::move(word));
  }

  void add(const Atom& atom, int depth) {
    if (atom.kind == Atom::Kind::Null) return;
    if (atom.kind == Atom::Kind::Bool && atom.truth != eval::Truth::Unknown) {
      add_word(atom.truth == eval::Truth::True ? "true" : "false");
    } else if (atom.kind == Atom::Kind::Text || (atom.kind == Atom::Kind::Number && !atom.text.empty())) {
      add_word(atom.text.view());
    } else if (atom.kind == Atom::Kind::Function || atom.kind == Atom::Kind::Bound) {
      const bool is_named = names_functions_ && atom.closure() != nullptr;
      const Symbol name = is_named ? declaration_of(signature_of(*atom.closure())).name : Symbol();
      add_word(name.empty() ? "(function)" : name.view());
    } else if (atom.kind == Atom::Kind::Object) {
      add_object(heap_.read(atom.object()), depth);
    } else if (atom.kind == Atom::Kind::Library) {
      add_library(atom, depth);
    } else if (depth == 0) {
      is_open_ = true;
    } else {
      add_word("…");
    }
  }

  void add_object(const eval::Object& object, int depth) {
    if (object.kind == eval::Object::Kind::Instance || object.kind == eval::Object::Kind::Class) {
      add_word((object.type != nullptr ? object.type : &object)->declaration->name.view());
      return;
    }
    for (const eval::Item& item : object.items) add(item.value, depth + 1);
    for (const eval::Member& member : object.members) add(member.value, depth + 1);
    add(object.others, depth + 1);
    add(object.spread, depth + 1);
  }

  void add_library(const Atom& atom, int depth) {
    const std::string_view name = eval::last_step(atom.text.view());
    if (depth == 0 && (atom.text.view().find("env") != std::string_view::npos || name == "get")) {
      is_open_ = true;
      return;
    }
    add_word(name);
    if (atom.call() == nullptr || !reads_arguments_) return;
    for (const eval::Argument& argument : atom.call()->arguments) add(argument.value, depth + 1);
  }

  const eval::Heap& heap_;
  bool reads_arguments_;
  /// Guards are named, so that a comparison sees one of several go.
  bool names_functions_;
  std::vector<std::string> words_;
  bool is_open_ = false;
};

/// What a value is when the environment sets nothing, if the code says so.
Value without_environment(eval::Heap& heap, Value value) {
  Value fallbacks;
  const Value rest = heap.filter_atoms(value, [&](const Atom& atom) {
    if (atom.kind != Atom::Kind::Library || !contains(to_lower(atom.text.view()), "env")) return true;
    const eval::Arguments arguments = atom.call() != nullptr ? atom.call()->arguments : eval::Arguments();
    if (arguments.size() == 2) fallbacks = heap.join(fallbacks, arguments[1].value);
    return false;
  });
  const Value unset = heap.join(rest, fallbacks);
  return has(unset, Atom::Kind::Text) ? unset : value;
}

}  // namespace

model::Option read_option(eval::Evaluator& evaluator, const rules::OptionRow& row,
                          const std::vector<Value>& given) {
  if (given.empty()) {
    return {.presence = row.fallback.empty() ? Presence::Absent : Presence::Set,
            .values = row.fallback,
            .is_default = !row.fallback.empty()};
  }
  if (row.name == "tool_guard" && row.is.empty()) {
    const ToolGuard guard = read_tool_guard(evaluator, given);
    if (!guard.covers_all) return {.presence = guard.is_open ? Presence::Unresolved : Presence::Absent};
  }
  // What a library's middleware is given does not make it another.
  Constants constants(evaluator, row.name != "tool_guard" || row.is.empty(),
                      row.name.ends_with("_guard") && row.is.empty());
  const bool says_how_served = row.name == "host" || row.name == "transport";
  for (const Value value : given)
    constants.add(says_how_served ? without_environment(evaluator.heap(), value) : value);
  const std::vector<std::string>& words = constants.words();
  const auto is_among = [&](const std::vector<std::string>& choices) {
    return std::ranges::find_first_of(words, choices) != words.end();
  };
  if (constants.is_open() ||
      (is_among({"true"}) && is_among({"false"}) && words.size() == 2 &&
       !has(given.front(), Atom::Kind::Object) && !has(given.front(), Atom::Kind::Library)))
    return {.presence = Presence::Unresolved};
  if (!row.is.empty()) {
    if (!is_among(row.is) && is_among({"…", "(function)"})) return {.presence = Presence::Unresolved};
    return {.presence = Presence::Set, .values = {is_among(row.is) ? "true" : "false"}};
  }
  if (!words.empty()) return {.presence = Presence::Set, .values = words};
  return has(given.front(), Atom::Kind::Object) ? model::Option{} : model::Option{.values = {"none"}};
}

void overlay(model::Options& options, const model::Options& later) {
  for (const auto& [name, option] : later) {
    const auto [entry, is_new] = options.try_emplace(name, option);
    model::Option& known = entry->second;
    const bool was_given = option.presence != Presence::Absent ? !option.is_default : !option.values.empty();
    const bool is_vacant = known.presence == Presence::Absent && known.values.empty();
    if (!is_new && (is_vacant || (was_given && known.is_default))) known = option;
    if (is_new || !was_given || known.presence != Presence::Set) continue;
    for (const std::string& value : option.values) {
      if (std::ranges::count(known.values, value) == 0) known.values.push_back(value);
    }
  }
}

Presence switch_of(const model::Options& options, std::string_view name) {
  if (!options.contains(name)) return Presence::Absent;
  const model::Option& option = option_of(options, name);
  if (option.presence == Presence::Unresolved) return Presence::Unresolved;
  return is_on(option) ? Presence::Set : Presence::Absent;
}

}  // namespace agentscan::discover
