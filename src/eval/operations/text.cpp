#include "agentscan/base/text.hpp"
#include "agentscan/eval/schema.hpp"
#include "agentscan/formats/json.hpp"
#include "operations.hpp"

namespace agentscan::eval {
namespace {

using rules::Operation;

template <typename Edit>
Value edit_texts(Heap& heap, Value value, const Edit& edit) {
  const Value edited = heap.filter_atoms(value, [&](Atom& atom) {
    if (atom.kind == Atom::Kind::Text) atom.text = heap.arena().keep(edit(atom.text.view()));
    atom.truth = Truth::Unknown;
    return atom.kind != Atom::Kind::Null;
  });
  return heap.change_taints(edited, [](Taint& taint) { taint.raw = false; });
}

/// The pieces of a text that come whole before its first hole.
std::vector<Item> leading_pieces(Heap& heap, std::string_view text, std::string_view separator) {
  std::vector<Item> pieces;
  for (bool is_last = false; !is_last;) {
    const std::size_t end = text.find(separator);
    const std::string_view piece = text.substr(0, end);
    if (piece.find(kHole) != std::string_view::npos) break;
    if (!piece.empty() || separator != " ") pieces.push_back({.value = heap.text(piece)});
    is_last = end == std::string_view::npos;
    if (!is_last) text.remove_prefix(end + separator.size());
  }
  return pieces;
}

Value split_text(Evaluator& evaluator, Value text, Value separator) {
  Heap& heap = evaluator.heap();
  const std::string_view written = separator.atoms.empty() ? " " : separator.atoms.front().text.view();
  const bool on_spaces = written == " " || contains(written, "\\s") || has(separator, Atom::Kind::Null);
  const std::string_view mark = on_spaces ? " " : written;
  std::vector<Item> pieces;
  if (!mark.empty() && !text.atoms.empty() &&
      std::ranges::all_of(text.atoms, [](const Atom& atom) { return atom.kind == Atom::Kind::Text; })) {
    const std::string_view first = text.atoms.front().text.view();
    pieces = leading_pieces(heap, first, mark);
    if (text.atoms.size() == 1 && is_exact(text.atoms.front())) return evaluator.new_list(std::move(pieces));
    // Of several texts, only a first piece that all share is known.
    const auto shares_start = [&](const Atom& atom) {
      return atom.text.view().starts_with(first.substr(0, first.find(mark)));
    };
    if (text.atoms.size() > 1)
      pieces.resize(!pieces.empty() && std::ranges::all_of(text.atoms, shares_start) ? 1 : 0);
  }
  const auto pieces_of_input = [&](View view) {
    return heap.change_taints(derived(heap, text), [&](Taint& taint) {
      if (view == View::Head && contains(taint.before.view(), mark)) taint.guard = kHarmless;
      if (taint.view == View::Whole || taint.view == View::Head) taint.view = view;
      // What stands before such a mark is a name of its own, which is tested and used without the rest.
      if (taint.view == View::Head && mark.size() == 1 && contains("?#@", mark)) taint.view = View::Part;
      if (view == View::Head) return;
      taint.slashless = contains(mark, "/");
      const bool stays_one_word = on_spaces && is_cleared(taint.guard, model::SinkKind::Shell);
      // The input can now start a piece of its own, whatever stood before it.
      if (!stays_one_word) taint.before = {};
      taint.is_word = on_spaces && !stays_one_word;
    });
  };
  if (pieces.empty()) pieces.push_back({.value = pieces_of_input(View::Head)});
  pieces.push_back({.value = pieces_of_input(View::Piece), .repeated = true, .group = heap.next_serial()});
  return evaluator.new_list(std::move(pieces));
}

/// A strict conversion fails unless all of the text is a number, so a test of the result speaks for the text.
Value to_number(Heap& heap, Value value, bool is_strict) {
  // The octets of an address still tell whether it is private.
  const Value octets = heap.change_taints(is_strict ? derived(heap, value) : fragment(heap, value),
                                          [](Taint& taint) { taint.guard = kHarmless; });
  return {.atoms = any_number().atoms, .taints = octets.taints};
}

/// A second operand may name an encoding of bytes, whose alphabet is then all that the text holds.
Value to_text(const Operands& operands) {
  const Value text = concatenate(operands.evaluator,
                                 operands.from(0).first(std::min<std::size_t>(1, operands.values.size())));
  const std::optional<Symbol> encoding = constant_text(operands[1]);
  if (encoding != Symbol("base64") && encoding != Symbol("hex")) return text;
  Heap& heap = operands.evaluator.heap();
  return heap.change_taints(fragment(heap, text), [&](Taint& taint) {
    taint.guard.cleared |= model::kEverySink & ~model::only(model::SinkKind::Path);
  });
}

Value to_json(Evaluator& evaluator, Value value) {
  const std::vector<Taint> within = evaluator.taints_within(value);
  const bool is_nested = has(value, Atom::Kind::Object);
  return evaluator.heap().change_taints({.atoms = unknown().atoms, .taints = within}, [&](Taint& taint) {
    // Whoever receives a statement inside JSON decodes it again.
    if (!is_nested || !taint.joined) taint.guard |= marked(Mark::QuotesEscaped);
    taint.guard |= clears(model::SinkKind::Code) | clears(model::SinkKind::Argument);
    taint.raw = false;
    taint.joined = taint.joined || is_nested;
    taint.view = View::Part;
  });
}

}  // namespace

Value from_json(Heap& heap, Value value) {
  return heap.change_taints({.atoms = unknown().atoms, .taints = value.taints}, [](Taint& taint) {
    if (taint.schema != nullptr && taint.schema->type == Schema::Type::String) taint.schema = nullptr;
    taint.raw = !taint.joined && taint.view == View::Whole;
  });
}

Value part_of(Evaluator& evaluator, Value value, Value from) {
  Heap& heap = evaluator.heap();
  const int start = is_nothing(from) ? 0 : constant_number(from).value_or(-1);
  if (has(value, Object::Kind::List)) {
    std::vector<Item> items = evaluator.items(value);
    for (int dropped = 0; dropped < start && !items.empty() && is_certain(items.front()); ++dropped)
      items.erase(items.begin());
    return evaluator.new_list(std::move(items));
  }
  Value result = heap.change_taints(derived(heap, value), [&](Taint& taint) {
    if (taint.view == View::Whole) taint.view = start == 0 ? View::Head : View::Part;
  });
  const std::optional<Symbol> text = constant_text(value);
  if (text && start > 0 && static_cast<std::size_t>(start) <= text->view().size())
    result = heap.join(result, heap.text(text->view().substr(static_cast<std::size_t>(start))));
  return result;
}

std::optional<Value> operate_on_text(Operation operation, const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  const Value subject = operands[0];
  switch (operation) {
    case Operation::ToText: return has(subject, Atom::Kind::AnyToolName) ? subject : to_text(operands);
    case Operation::ToNumber: return to_number(heap, subject, operands.call.name == "Number");
    case Operation::Trim:
      return edit_texts(heap, subject, [&](std::string_view text) {
        return operands.values.size() == 1 ? trim(text) : text;
      });
    case Operation::LowerCase: return edit_texts(heap, subject, to_lower);
    case Operation::UpperCase: return edit_texts(heap, subject, to_upper);
    case Operation::Part: return part_of(evaluator, subject, operands[1]);
    case Operation::Concat: return add(evaluator, operands.values);
    case Operation::Format: {
      if (!operands.row.takes_receiver) return format_percent(evaluator, subject, operands.from(1));
      return format_braces(evaluator, subject, operands.call.arguments);
    }
    case Operation::FormatPercent: return format_percent(evaluator, subject, operands.from(1));
    case Operation::FormatBraces: return format_braces(evaluator, subject, operands.from(1));
    case Operation::Replace:
    case Operation::ReplaceAll:
    case Operation::Substitute: return replace(operands, operation);
    case Operation::Split: return split_text(evaluator, subject, operands[1]);
    case Operation::Join:
      return join_items(
          evaluator, subject,
          is_nothing(operands[1]) ? heap.text(evaluator.semantics().default_separator) : operands[1],
          operands.call.site.span);
    case Operation::ToJson: return to_json(evaluator, subject);
    case Operation::FromJson: {
      const std::optional<Symbol> written = constant_text(subject);
      const Result<formats::Document> document = written ? formats::read_json(written->view()) : failure("");
      return document ? evaluator.from_document(document->root, operands.call.site.span)
                      : from_json(heap, subject);
    }
    case Operation::Compile:
      return heap.filter_atoms({.atoms = subject.atoms}, [&](Atom& atom) {
        const bool is_global =
            constant_text(operands[1]).value_or(Symbol()).view().find('g') != std::string_view::npos;
        if (atom.kind != Atom::Kind::Regex)
          atom = {.kind = Atom::Kind::Regex,
                  .flags = is_global ? ir::kGlobalMatch : std::uint16_t{0},
                  .text = atom.kind == Atom::Kind::Text ? atom.text : Symbol({&kHole, 1})};
        if (asks_for_multiline(operands.call)) atom.flags |= ir::kMultiline;
        return true;
      });
    default: return std::nullopt;
  }
}

}  // namespace agentscan::eval
