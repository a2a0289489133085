#include "operations.hpp"
#include "regex_shape.hpp"

namespace agentscan::eval {
namespace {

using model::SinkKind;

constexpr std::size_t kMaxReplacedLength = 4096;

Guard guard_for_escaping(const Alphabet& escaped, std::string_view replacement) {
  const auto covers = [&](char letter) { return escaped.test(static_cast<unsigned char>(letter)); };
  if (covers('\'') && (replacement == R"('\'')" || replacement == R"('"'"')"))
    return marked(Mark::SingleQuoteEscaped);
  // Doubling is how a quoted identifier holds its own quote.
  if (replacement == "\"\"" || replacement == "``" || replacement == "]]")
    return clears(SinkKind::Query) | marked(Mark::QuotesEscaped);
  const bool adds_backslash = replacement == R"(\$&)" || replacement == R"(\$1)" || replacement == R"(\\\1)";
  if (adds_backslash && (alphabet_of("\\'\"`$;&|<>() \n") & ~escaped).none())
    return clears(SinkKind::Shell) | marked(Mark::ShellQuoted);
  Guard guard;
  if (covers('"') || covers('\'')) guard |= marked(Mark::QuotesEscaped);
  if (covers('"')) guard |= marked(Mark::DoubleQuoteEscaped);
  if (covers('\\')) guard |= marked(Mark::BackslashEscaped);
  if (covers('$')) guard |= marked(Mark::DollarEscaped);
  if (covers('`')) guard |= marked(Mark::BacktickEscaped);
  if (covers(';') || covers('&') || covers('|') || covers('$') || covers('`'))
    guard |= marked(Mark::CharacterDenyList);
  return guard;
}

/// What holds of a text once every match of the pattern is replaced.
Guard guard_for_replacing(const Atom& pattern, bool is_regex, std::string_view replacement) {
  const RegexShape shape = is_regex ? shape_of(pattern.text.view())
                                    : RegexShape{.alphabet = alphabet_of(pattern.text.view()),
                                                 .is_one_class = pattern.text.view().size() == 1,
                                                 .plain = pattern.text.str()};
  if (contains(shape.plain, "..") && !shape.is_one_class) return marked(Mark::DotDotRemoved);
  if (shape.anchored_at_start && is_regex && shape.plain.starts_with("^-+"))
    return clears(SinkKind::Argument);
  if (!shape.is_one_class) return {};
  const bool keeps_match = contains(replacement, "$&") || contains(replacement, "$1") ||
                           contains(replacement, "\\1") || (shape.alphabet & alphabet_of(replacement)).any();
  if (keeps_match && shape.alphabet.count() <= shape.alphabet.size() / 4)
    return guard_for_escaping(shape.alphabet, replacement);
  const Alphabet remaining = ~shape.alphabet | alphabet_of(replacement);
  Guard guard = guard_for_alphabet(remaining, remaining);
  if (!remaining.test('\\')) guard |= marked(Mark::BackslashEscaped);
  // A backslash that is left can undo the closing quote, which matters if a command can then be added.
  if ((remaining & alphabet_of("\"$`")).none() &&
      (!remaining.test('\\') || (remaining & alphabet_of(";&|<>")).none()))
    guard |= marked(Mark::DoubleQuoteEscaped) | marked(Mark::DollarEscaped) | marked(Mark::BacktickEscaped);
  if (!remaining.test('\'')) guard |= marked(Mark::SingleQuoteEscaped);
  const bool is_deny_list = shape.alphabet.count() <= shape.alphabet.size() / 4;
  return is_deny_list
             ? Guard{.cleared = static_cast<model::SinkSet>(guard.cleared & model::only(SinkKind::Path)),
                     .marks = guard.marks}
             : guard;
}

/// Replaces a constant, such as a placeholder in a template, and keeps track of where the new text lands.
Value replace_constant(Evaluator& evaluator, std::string_view text, std::string_view pattern,
                       const Argument& replacement, bool everywhere) {
  Heap& heap = evaluator.heap();
  std::vector<Argument> pieces;
  for (auto at = text.find(pattern); at != std::string_view::npos && (everywhere || pieces.empty());
       at = text.find(pattern)) {
    pieces.push_back({.value = heap.text(text.substr(0, at))});
    pieces.push_back(replacement);
    text.remove_prefix(at + pattern.size());
  }
  pieces.push_back({.value = heap.text(text)});
  return concatenate(evaluator, pieces);
}

}  // namespace

Value replace(const Operands& operands, rules::Operation how) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  const Value text = operands[0];
  if (has(text, Atom::Kind::AnyToolName)) return text;
  if (operands.values.size() < 3 || operands[1].atoms.empty()) return derived(heap, text);
  const Atom pattern = operands[1].atoms.front();
  const bool is_regex = pattern.kind == Atom::Kind::Regex || how == rules::Operation::Substitute;
  const bool is_known = operands[1].atoms.size() == 1 &&
                        (pattern.kind == Atom::Kind::Regex || is_exact(pattern)) && !pattern.text.empty();
  const bool is_counted = std::ranges::count(operands.call.arguments, Symbol("count"), &Argument::name) > 0;
  const bool everywhere =
      !is_counted && (how != rules::Operation::Replace || (pattern.flags & ir::kGlobalMatch) != 0);
  Argument replacement = operands.values[2];
  if (is_callable(replacement.value))
    replacement.value = evaluator.call_maybe(replacement.value, unknown_arguments(), replacement.span);

  const Symbol written = constant_text(replacement.value).value_or(Symbol("$&"));
  const Guard guard = is_known && everywhere && !text.taints.empty()
                          ? guard_for_replacing(pattern, is_regex, written.view())
                          : Guard{};
  Value result = heap.change_taints({.taints = text.taints}, [&](Taint& taint) {
    taint.guard |= guard;
    // A test of what is left says nothing about what was cut out.
    if (!is_regex && written.empty() && taint.view == View::Whole &&
        pattern.text.view().find_first_of(";&|`$'\"") != std::string_view::npos)
      taint.view = View::Part;
    // Quotes in front of the input are escaped along with its own, and open nothing now.
    if (has(guard, Mark::SingleQuoteEscaped) && !taint.before.empty()) {
      std::string before = taint.before.str();
      std::ranges::replace(before, '\'', kHole);
      taint.before = heap.arena().keep(before);
    }
    taint.raw = false;
  });
  for (const Atom& atom : text.atoms) {
    if (atom.kind == Atom::Kind::Null) continue;
    const std::string_view original =
        atom.kind == Atom::Kind::Text ? atom.text.view() : std::string_view(&kHole, 1);
    if (is_known && !is_regex && original.size() <= kMaxReplacedLength &&
        (is_exact(atom) || contains(original, pattern.text.view()))) {
      result = heap.join(result,
                         replace_constant(evaluator, original, pattern.text.view(), replacement, everywhere));
      continue;
    }
    // The match is somewhere in the text, most likely at a placeholder.
    const std::array pieces{
        Argument{.value = heap.text(std::string(original.substr(0, original.find_first_of("{$"))) + kHole)},
        replacement};
    const Value inserted = replacement.value.taints.empty() ? Value{} : concatenate(evaluator, pieces);
    result = heap.join(result,
                       {.atoms = heap.text(std::string(original) + kHole).atoms, .taints = inserted.taints});
  }
  return result;
}

}  // namespace agentscan::eval
