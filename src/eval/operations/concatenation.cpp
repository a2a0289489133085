#include "agentscan/base/lists.hpp"
#include "agentscan/eval/text_context.hpp"
#include "operations.hpp"

namespace agentscan::eval {
namespace {

constexpr std::size_t kMaxAlternatives = 8;
constexpr std::size_t kMaxContexts = 3;
constexpr std::size_t kMaxTextLength = 4096;
constexpr std::size_t kMaxConstantLength = std::size_t{32} << 10U;
constexpr std::size_t kMaxContextLength = 400;
constexpr std::string_view kOnlyHole{&kHole, 1};

/// Keeps both ends, which decide what a URL's host is and what a word follows.
std::string clipped(std::string text, std::size_t limit) {
  if (text.size() > limit) text.replace(limit / 2, text.size() - limit, kOnlyHole);
  return text;
}

/// A constant may be a long description or script, which is read whole if it can be.
std::string within_limit(std::string text) {
  if (text.size() <= kMaxTextLength ||
      (text.size() <= kMaxConstantLength && text.find(kHole) == std::string::npos))
    return text;
  const std::string mark = kHole + std::string(kClipMark) + kHole;
  return text.replace(kMaxTextLength / 2, text.size() - kMaxTextLength + mark.size(), mark);
}

std::string joined(std::string_view left, std::string_view right) {
  if (left.ends_with(kHole) && right.starts_with(kHole)) right.remove_prefix(1);
  return std::string(left).append(right);
}

std::vector<std::string_view> spellings(Value value) {
  std::vector<std::string_view> texts;
  for (const Atom& atom : value.atoms) {
    if (atom.kind == Atom::Kind::Null || atom.is_type) continue;
    const bool is_literal =
        atom.kind == Atom::Kind::Text || (atom.kind == Atom::Kind::Number && !atom.text.empty());
    const std::string_view text = is_literal ? atom.text.view() : kOnlyHole;
    add_once(texts, text);
  }
  if (texts.empty()) texts.push_back(kOnlyHole);
  return texts;
}

void fold_to(std::vector<std::string>& texts, std::size_t limit) {
  if (texts.size() <= limit) return;
  for (const std::string& text : std::span(texts).subspan(1))
    texts.front() = common_text(texts.front(), text);
  texts.resize(1);
}

bool is_root(std::string_view path) {
  return !path.empty() && path.find_first_not_of('/') == std::string_view::npos;
}

bool is_blank(Value value) { return constant_text(value) == Symbol(); }

void place_taints(Evaluator& evaluator, const Argument& piece, std::vector<std::string> contexts,
                  bool is_alone, std::vector<Taint>& placed) {
  fold_to(contexts, kMaxContexts);
  for (Taint taint : evaluator.taints_within(piece.value)) {
    const Site here = evaluator.site(piece.span);
    const bool is_noted = taint.trace->kind == Step::Kind::Joined && taint.trace->site.unit == here.unit &&
                          taint.trace->site.function == here.function;
    if (!is_alone && !is_noted && piece.span.end != 0)
      taint.trace = evaluator.step(Step::Kind::Joined, taint, piece.span);
    taint.joined = taint.joined || !is_alone;
    taint.raw = false;
    const Symbol own = taint.before;
    const bool is_folded = is_folded_at_root(taint) && !taint.may_replace_base;
    for (const std::string& context : contexts) {
      taint.before =
          context.empty()
              ? own
              : evaluator.heap().arena().keep(clipped(joined(context, own.view()), kMaxContextLength));
      Taint moved = taint;
      if (is_folded && !is_root(taint.before.view())) moved.guard |= marked(Mark::NoDotDot);
      // A slash in front of a normalised path folds nothing.
      if (own.empty() && is_root(context)) moved.normalised = false;
      evaluator.heap().gather(placed, moved);
    }
  }
}

/// Fills the fields that `next_field` finds, each given as its start, end and name.
template <typename NextField>
Value fill_fields(Evaluator& evaluator, Value pattern, Arguments values, const NextField& next_field) {
  Heap& heap = evaluator.heap();
  std::vector<Argument> positional;
  std::ranges::copy_if(values, std::back_inserter(positional),
                       [](const Argument& value) { return value.kind != Argument::Kind::Named; });
  const auto value_for = [&](std::string_view name, std::size_t position) {
    if (const auto named = std::ranges::find(values, Symbol(name), &Argument::name);
        !name.empty() && named != values.end())
      return *named;
    if (positional.empty()) return Argument{.value = unknown()};
    if (name.size() == 1 && name.front() >= '0' && name.front() <= '9')
      position = static_cast<std::size_t>(name.front() - '0');
    Argument value = positional[std::min(position, positional.size() - 1)];
    if (!name.empty() && has(value.value, Object::Kind::Map))
      value.value = evaluator.index(value.value, heap.text(name), value.span);
    return value;
  };
  Value result = pattern.taints.empty() ? Value{} : derived(heap, pattern);
  for (const Atom& atom : pattern.atoms) {
    std::vector<Argument> pieces;
    std::string_view rest = atom.kind == Atom::Kind::Text ? atom.text.view() : kOnlyHole;
    while (const auto field = next_field(rest)) {
      const auto [begin, end, name] = *field;
      pieces.push_back({.value = heap.text(rest.substr(0, begin))});
      pieces.push_back(value_for(name, pieces.size() / 2));
      if (rest[begin] == '%' && contains("df", rest.substr(end - 1, 1)) &&
          !evaluator.semantics().formats_loosely)
        pieces.back().value = any_number();
      rest.remove_prefix(end);
    }
    pieces.push_back({.value = heap.text(rest)});
    if (atom.kind != Atom::Kind::Text) pieces.insert(pieces.end(), values.begin(), values.end());
    if (atom.kind != Atom::Kind::Null) result = heap.join(result, concatenate(evaluator, pieces));
  }
  return result;
}

using FieldAt = std::optional<std::tuple<std::size_t, std::size_t, std::string_view>>;

}  // namespace

bool is_folded_at_root(const Taint& taint) { return taint.normalised && is_root(taint.before.view()); }

Value concatenate(Evaluator& evaluator, Arguments pieces) {
  Heap& heap = evaluator.heap();
  const bool is_alone =
      std::ranges::count_if(pieces, [](const Argument& piece) { return !is_blank(piece.value); }) <= 1;
  std::vector<std::string> texts{""};
  std::vector<Taint> taints;
  for (const Argument& piece : pieces) {
    if (!piece.value.taints.empty() || has(piece.value, Atom::Kind::Object))
      place_taints(evaluator, piece, texts, is_alone, taints);
    std::vector<std::string> longer;
    for (const std::string_view ending : spellings(piece.value)) {
      for (const std::string& text : texts) longer.push_back(within_limit(joined(text, ending)));
    }
    texts = std::move(longer);
    fold_to(texts, kMaxAlternatives);
  }
  Value result = heap.join({}, {.taints = taints});
  for (const std::string& text : texts) result = heap.join(result, heap.text(text));
  return result;
}

Value add(Evaluator& evaluator, Arguments sides) {
  const auto is_list = [](const Argument& side) {
    // A library's list is told from its text only by its name.
    return has(side.value, Object::Kind::List) ||
           (!side.value.atoms.empty() && side.value.atoms.front().kind == Atom::Kind::Library &&
            (last_step(side.value.atoms.front().text.view()).ends_with("tools") ||
             side.value.atoms.front().text.view().ends_with(".definitions")));
  };
  if (std::ranges::none_of(sides, is_list)) return concatenate(evaluator, sides);
  std::vector<Item> all;
  for (const Argument& side : sides) {
    const bool is_single = has(side.value, Atom::Kind::Text) || has(side.value, Object::Kind::Map) ||
                           has(side.value, Object::Kind::Instance);
    std::ranges::copy(is_single ? std::vector<Item>{{.value = side.value}} : evaluator.items(side.value),
                      std::back_inserter(all));
  }
  return evaluator.new_list(std::move(all));
}

Value format_percent(Evaluator& evaluator, Value pattern, Arguments values) {
  return fill_fields(evaluator, pattern, values, [](std::string_view text) -> FieldAt {
    std::size_t begin = text.find('%');
    while (begin != std::string_view::npos && text.substr(begin + 1).starts_with('%'))
      begin = text.find('%', begin + 2);
    if (begin == std::string_view::npos) return std::nullopt;
    const std::size_t close = text.substr(begin + 1).starts_with('(') ? text.find(')', begin) : begin;
    const std::size_t end = text.find_first_of("sdrfijoxgOvqwtTbceXp", close);
    if (end == std::string_view::npos) return std::nullopt;
    // `%1$s` counts from one.
    constexpr std::string_view kDigits = "0123456789";
    const std::size_t position =
        end > begin + 2 && text[begin + 2] == '$' ? kDigits.find(text[begin + 1]) : 0;
    if (position > 0 && position < kDigits.size())
      return std::tuple(begin, end + 1, kDigits.substr(position - 1, 1));
    return std::tuple(begin, end + 1,
                      close == begin ? std::string_view() : text.substr(begin + 2, close - begin - 2));
  });
}

Value format_braces(Evaluator& evaluator, Value pattern, Arguments values) {
  return fill_fields(evaluator, pattern, values, [](std::string_view text) -> FieldAt {
    std::size_t begin = text.find('{');
    while (begin != std::string_view::npos && text.substr(begin + 1).starts_with('{'))
      begin = text.find('{', begin + 2);
    const std::size_t end = text.find('}', begin);
    if (end == std::string_view::npos) return std::nullopt;
    return std::tuple(begin, end + 1, text.substr(begin + 1, text.find_first_of("}:!.[", begin) - begin - 1));
  });
}

Value join_items(Evaluator& evaluator, Value list, Value separator, Span span) {
  Heap& heap = evaluator.heap();
  const bool restores_slashes =
      std::ranges::any_of(exact_texts(separator), [](Symbol text) { return contains(text.view(), "/"); });
  std::vector<Argument> pieces;
  bool is_exact_list = true;
  for (const Item& item : evaluator.items(list)) {
    if (!pieces.empty()) pieces.push_back({.value = separator, .span = span});
    pieces.push_back(
        {.value = heap.change_taints(
             item.value, [&](Taint& taint) { taint.slashless = taint.slashless && !restores_slashes; }),
         .span = span});
    is_exact_list = is_exact_list && is_certain(item);
  }
  if (!is_exact_list || pieces.empty()) pieces.push_back({.value = unknown()});
  return concatenate(evaluator, pieces);
}

std::vector<Argument> items_or_self(Evaluator& evaluator, const Argument& value) {
  if (!has(value.value, Object::Kind::List)) return {value};
  std::vector<Argument> all;
  for (const Item& item : evaluator.items(value.value))
    all.push_back({.value = item.value, .span = value.span});
  return all;
}

}  // namespace agentscan::eval
