// Operations that test text, and so may guard it.

#include "operations.hpp"
#include "regex_shape.hpp"

namespace agentscan::eval {
namespace {

using model::SinkKind;
using rules::Operation;

/// Whether a test of this value speaks for all of the input.
bool shows_all(const Taint& taint) { return taint.view == View::Whole || taint.view == View::Piece; }

Guard when_starting_with(const Taint& taint, std::span<const std::string_view> prefixes) {
  if (taint.view == View::Relative) return marked(Mark::SeenOutside);
  if (taint.view == View::Scheme) return marked(Mark::SchemeOnly);
  if ((taint.view == View::Part || taint.view == View::Host) && !taint.normalised) return {};
  Guard guard = kHarmless;
  for (const std::string_view prefix : prefixes) guard = either(guard, guard_for_prefix(prefix));
  if (taint.view == View::Whole && taint.before.empty() && prefixes.size() == 1 && prefixes.front() == "/")
    guard |= marked(Mark::LeadingSlash);
  const auto any = [&](const auto& test) { return std::ranges::any_of(prefixes, test); };
  if (any([](std::string_view prefix) { return prefix.starts_with("http") || contains(prefix, "://"); }))
    return guard;
  // A base folder is often given both ways: `base.endsWith(sep) ? base : base + sep`.
  if (any([](std::string_view prefix) {
        return prefix.size() > 1 && (prefix.ends_with('/') || prefix.ends_with('\\'));
      }))
    return guard | inside_base(taint);
  // Testing a resolved path against the root only makes sense where the root is the base.
  if (taint.normalised && is_cleared(taint.guard, SinkKind::Argument) && prefixes.size() == 1 &&
      prefixes.front() == "/")
    return inside_base(taint);
  const bool is_path = any([](std::string_view prefix) {
    return prefix.starts_with(kHole) ||
           (prefix.size() > 1 && prefix.find_first_of("/\\") != std::string_view::npos);
  });
  if (is_path) guard |= marked(Mark::PrefixWithoutSeparator);
  if (taint.normalised || any([](std::string_view prefix) { return prefix.find_first_of("/~.-") == 0; }))
    return guard;
  return guard | marked(Mark::CommandPrefix) | (is_path ? marked(Mark::HostPrefix) : Guard{});
}

Guard when_not_starting_with(const Taint& taint, std::string_view prefix) {
  if (taint.view == View::Relative) return prefix.starts_with("..") ? inside_base(taint) : Guard{};
  if (taint.view == View::Host) return host_differs_from(prefix);
  if (taint.view == View::Part || !taint.before.empty())
    return taint.normalised ? marked(Mark::SeenOutside) : Guard{};
  if (prefix == "-") return clears(SinkKind::Argument);
  if (prefix.starts_with('-')) return marked(Mark::OptionDenyList);
  if (prefix == "/") return marked(Mark::NotAbsolute);
  if (prefix.starts_with("..") && taint.normalised) return marked(Mark::NoDotDot);
  return taint.normalised ? marked(Mark::SeenOutside) : Guard{};
}

std::vector<std::string_view> choices_in(Evaluator& evaluator, Value value) {
  std::vector<std::string_view> texts;
  for (const Atom& atom : (has(value, Object::Kind::List) ? evaluator.any_item(value) : value).atoms) {
    if (atom.kind != Atom::Kind::Null)
      texts.push_back(atom.kind == Atom::Kind::Text ? atom.text.view() : std::string_view(&kHole, 1));
  }
  return texts;
}

Outcomes test_affix(const Operands& operands, bool is_prefix) {
  Evaluator& evaluator = operands.evaluator;
  const std::vector<std::string_view> affixes = choices_in(evaluator, operands[1]);
  const std::optional<Symbol> text = constant_text(operands[0]);
  if (const std::optional<Symbol> affix = constant_text(operands[1]); text && affix) {
    const bool holds =
        is_prefix ? text->view().starts_with(affix->view()) : text->view().ends_with(affix->view());
    return holds ? Outcomes{.if_true = Facts()} : Outcomes{.if_false = Facts()};
  }
  const bool is_chosen_by_model = std::ranges::any_of(operands[1].taints, [&](const Taint& taint) {
    return std::ranges::count(operands[0].taints, taint.origin, &Taint::origin) == 0;
  });
  if (affixes.empty() || is_chosen_by_model) return {.if_true = Facts(), .if_false = Facts()};
  // Where the base holds input too, the test says nothing about that input.
  const auto is_tested = [&](const Taint& taint) {
    return std::ranges::count(operands[1].taints, taint.origin, &Taint::origin) == 0;
  };
  return {.if_true = facts_about(evaluator, operands[0],
                                 [&](const Taint& taint) {
                                   if (is_prefix)
                                     return is_tested(taint) ? when_starting_with(taint, affixes) : Guard{};
                                   if (taint.view != View::Host) return Guard{};
                                   return std::ranges::all_of(
                                              affixes,
                                              [](std::string_view suffix) { return suffix.starts_with('.'); })
                                              ? clears(SinkKind::Url)
                                              : marked(Mark::HostPrefix);
                                 }),
          .if_false = facts_about(evaluator, operands[0], [&](const Taint& taint) {
            Guard guard;
            for (const std::string_view affix : affixes)
              guard |= is_prefix ? when_not_starting_with(taint, affix) : Guard{};
            return !is_prefix && taint.view == View::Host ? marked(Mark::HostDenyList) : guard;
          })};
}

Outcomes judge_match(Evaluator& evaluator, const RegexShape& shape, bool from_start, bool to_end,
                     Value text) {
  return {.if_true = facts_about(evaluator, text,
                                 [&](const Taint& taint) {
                                   if (taint.view == View::Scheme) return marked(Mark::SchemeOnly);
                                   if (taint.view == View::Host)
                                     return to_end && shape.plain.find_first_of("[+*") == std::string::npos &&
                                                    contains(shape.plain, ".")
                                                ? clears(SinkKind::Url)
                                                : Guard{};
                                   if (taint.view == View::Head)
                                     return from_start ? guard_for_match(shape, false) : Guard{};
                                   return shows_all(taint) && from_start ? guard_for_match(shape, to_end)
                                                                         : Guard{};
                                 }),
          .if_false = facts_about(evaluator, text, [&](const Taint& taint) {
            const Guard host = host_differs_from(shape.plain);
            if (taint.view == View::Host || host != Guard{}) return host;
            if (taint.view == View::Relative && contains(shape.plain, "..")) return inside_base(taint);
            return shows_all(taint) && !(from_start && to_end) ? guard_for_missing(shape) : Guard{};
          })};
}

/// A field that is declared as a pattern, and may be set from outside, is judged by the one it starts with.
Atom pattern_in(Value value) {
  if (value.atoms.size() == 1) return value.atoms.front();
  const bool is_field = value.taints.empty() && std::ranges::any_of(value.atoms, &Atom::is_type) &&
                        std::ranges::count(value.atoms, Atom::Kind::Regex, &Atom::kind) == 1;
  return is_field ? *std::ranges::find(value.atoms, Atom::Kind::Regex, &Atom::kind) : Atom{};
}

/// A match object, or null. Its groups hold only what the pattern lets them.
Value match(const Operands& operands, Operation how) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  const Value text = operands[1];
  if (text.taints.empty()) return unknown();
  const Atom pattern = pattern_in(operands[0]);
  if (pattern.kind != Atom::Kind::Regex && pattern.kind != Atom::Kind::Text) return fragment(heap, text);
  const RegexShape shape = shape_of(pattern.text.view());
  const bool spans_text = (pattern.flags & ir::kMultiline) == 0 && !asks_for_multiline(operands.call);
  const Outcomes outcomes =
      judge_match(evaluator, shape, how != Operation::Search || (shape.anchored_at_start && spans_text),
                  how == Operation::MatchWhole || (shape.anchored_at_end && spans_text), text);
  const Alphabet captured = shape.captured.value_or(shape.alphabet);
  const Value groups = heap.change_taints(fragment(heap, text), [&](Taint& taint) {
    taint.guard.cleared |= guard_for_alphabet(captured, captured).cleared;
  });
  const Value found = heap.of(Atom{.truth = Truth::True, .given = outcomes.if_true.value_or(Facts())});
  return heap.join({.atoms = found.atoms, .taints = groups.taints},
                   heap.given(null(), outcomes.if_false.value_or(Facts())));
}

/// Whether the code itself made this text or list. A path object also holds its library's atom.
bool is_surely_one_of(Value value, Value types) {
  const auto is_named = [&](std::string_view name) {
    return std::ranges::any_of(types.atoms, [&](const Atom& type) { return type.text.view() == name; });
  };
  if (value.atoms.empty()) return false;
  if (value.taints.empty()) {
    return is_named("list") && std::ranges::all_of(value.atoms, [](const Atom& atom) {
             return is_object(atom, Object::Kind::List);
           });
  }
  return is_named("str") && std::ranges::all_of(value.taints, &Taint::joined) &&
         std::ranges::all_of(value.atoms, [](const Atom& atom) { return atom.kind == Atom::Kind::Text; });
}

bool is_protocol(const Object& type) {
  return std::ranges::any_of(type.items, [](const Item& base) {
    return std::ranges::any_of(base.value.atoms,
                               [](const Atom& atom) { return contains(atom.text.view(), "Protocol"); });
  });
}

/// Whether an instance that the code made is of the type, if that is certain.
std::optional<bool> is_made_as(const Evaluator& evaluator, const Atom& value, const Atom& type) {
  if (!is_object(value, Object::Kind::Instance) || value.object()->type == nullptr) return std::nullopt;
  Object* const made = value.object()->type;
  const auto is_plain = [&](Object* checked) {
    return std::ranges::all_of(library_bases(checked), [&](Symbol base) {
      return evaluator.terms().has(rules::CodeTerm::ValidatingBases, base.view());
    });
  };
  if (!is_object(type, Object::Kind::Class)) {
    const bool is_json = type.text == "dict" || type.text == "list" || type.text == "str";
    return is_json && is_plain(made) ? std::optional(false) : std::nullopt;
  }
  const auto descends = [](Object* from, const Object* ancestor) {
    return std::ranges::count(lineage(from), ancestor->declaration, &Object::declaration) > 0;
  };
  if (descends(made, type.object())) return true;
  // An instance may stand for one of a subclass, and a protocol admits any class of its shape.
  const bool may_match =
      descends(type.object(), made) || is_protocol(*type.object()) || !is_plain(type.object());
  return may_match ? std::nullopt : std::optional(false);
}

/// The outcome of a test of the value's class, if every possibility has the same.
std::optional<bool> is_made_as_one_of(const Evaluator& evaluator, Value value, Value types) {
  if (!value.taints.empty() || types.atoms.empty()) return std::nullopt;
  std::optional<bool> outcome;
  for (const Atom& atom : value.atoms) {
    if (atom.is_type) continue;
    bool matches = false;
    for (const Atom& type : types.atoms) {
      const std::optional<bool> answer = is_made_as(evaluator, atom, type);
      // Several classes may be a table of which one is picked, so that a match is not certain.
      if (!answer || (*answer && types.atoms.size() > 1)) return std::nullopt;
      matches |= *answer;
    }
    if (outcome && *outcome != matches) return std::nullopt;
    outcome = matches;
  }
  return outcome;
}

Value passes_if(const Operands& operands, Guard guard) {
  const Facts passed = facts_about(operands.evaluator, operands[0],
                                   [&](const Taint& taint) { return shows_all(taint) ? guard : Guard{}; });
  return operands.evaluator.verdict({.if_true = passed, .if_false = Facts()});
}

}  // namespace

std::optional<Value> operate_as_test(Operation operation, const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  switch (operation) {
    case Operation::ToBoolean: return evaluator.verdict(evaluator.test(operands[0]));
    case Operation::Search:
    case Operation::MatchStart:
    case Operation::MatchWhole: return match(operands, operation);
    case Operation::StartsWith: return evaluator.verdict(test_affix(operands, true));
    case Operation::EndsWith: return evaluator.verdict(test_affix(operands, false));
    case Operation::Contains: return evaluator.verdict(test_contains(evaluator, operands[0], operands[1]));
    case Operation::IndexOf: {
      const Outcomes found = test_contains(evaluator, operands[0], operands[1]);
      const Value position = heap.join(number(heap, 0), number(heap, 1));
      return heap.join(found.if_true ? heap.given(position, *found.if_true) : Value{},
                       found.if_false ? heap.given(number(heap, -1), *found.if_false) : Value{});
    }
    case Operation::IsNotNumber:
      return evaluator.verdict(negated(evaluator.test(passes_if(operands, kHarmless))));
    case Operation::IsPlainWord:
      return passes_if(operands,
                       operands.row.clears == 0 ? kHarmless : Guard{.cleared = operands.row.clears});
    case Operation::IsInstance: {
      const Value types =
          has(operands[1], Object::Kind::List) ? evaluator.any_item(operands[1]) : operands[1];
      if (is_surely_one_of(operands[0], types)) return evaluator.verdict({.if_true = Facts()});
      if (const std::optional<bool> outcome = is_made_as_one_of(evaluator, operands[0], types))
        return evaluator.verdict(*outcome ? Outcomes{.if_true = Facts()} : Outcomes{.if_false = Facts()});
      const bool is_harmless = std::ranges::all_of(types.atoms, [](const Atom& type) {
        return type.text == "int" || type.text == "float" || type.text == "bool";
      });
      // Input arrives as JSON, so it is never an instance of a library's class.
      const bool is_foreign =
          std::ranges::all_of(operands[0].taints, &Taint::raw) &&
          std::ranges::all_of(types.atoms, [](const Atom& type) {
            return contains(type.text.view(), ".") && !type.text.view().starts_with("typing") &&
                   !type.text.view().starts_with("collections") && !type.text.view().starts_with("pathlib");
          });
      if (types.atoms.empty() || !types.atoms.front().text.view().starts_with("ast."))
        return passes_if(operands, is_harmless || is_foreign ? kHarmless : Guard{});
      // Whichever way it goes, a test of a syntax tree's nodes filters the code that the tree came from.
      Facts filtered;
      for (const Taint& taint : operands[0].taints) {
        const Fact fact{.origin = whole_of(taint.origin), .guard = marked(Mark::SyntaxFilter)};
        filtered = both(heap.arena(), filtered, {heap.arena().make(fact), 1});
      }
      return evaluator.verdict({.if_true = filtered, .if_false = filtered});
    }
    default: return std::nullopt;
  }
}

}  // namespace agentscan::eval
