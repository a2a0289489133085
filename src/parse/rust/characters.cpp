// Rust checks text with predicates on characters where other languages use a regex, so they become one.

#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

namespace {

Characters characters_between(char low, char high) {
  Characters set;
  for (std::size_t code = static_cast<unsigned char>(low);
       code <= static_cast<unsigned char>(high) && code < set.size(); ++code)
    set.set(code);
  return set;
}

/// What a method of `char` such as `is_ascii_digit` accepts.
std::optional<Characters> characters_named(std::string_view method) {
  if (!method.starts_with("is_")) return std::nullopt;
  const std::string_view kind = method.substr(method.rfind('_') + 1);
  const Characters digits = characters_between('0', '9');
  const Characters lower = characters_between('a', 'z');
  const Characters upper = characters_between('A', 'Z');
  if (kind == "alphanumeric") return digits | lower | upper;
  if (kind == "alphabetic") return lower | upper;
  if (kind == "lowercase") return lower;
  if (kind == "uppercase") return upper;
  if (kind == "digit" || kind == "numeric") return digits;
  if (kind == "hexdigit") return digits | characters_between('a', 'f') | characters_between('A', 'F');
  if (kind == "whitespace") return characters_between('\t', '\r') | characters_between(' ', ' ');
  if (kind == "control") return characters_between('\0', '\x1f');
  if (kind == "graphic") return characters_between('!', '~');
  if (kind == "punctuation") return characters_between('!', '~') & ~(digits | lower | upper);
  return kind == "ascii" ? std::optional(~Characters()) : std::nullopt;
}

/// A class that lists the smaller side, as a person would write it.
std::string class_of_characters(Characters set) {
  const bool is_negated = set.none() || (set.count() > set.size() / 2 && !set.all() && set.test('\0'));
  std::string text = is_negated ? "[^" : "[";
  for (std::size_t code = 0; code < set.size(); ++code) {
    if (set.test(code) == is_negated) continue;
    const auto letter = static_cast<char>(code);
    if (letter < ' ' || letter > '~') {
      constexpr std::string_view kDigits = "0123456789abcdef";
      text += {'\\', 'x', kDigits[code / kDigits.size()], kDigits[code % kDigits.size()]};
    } else {
      text += contains("\\]^-[", {&letter, 1}) ? std::string{'\\', letter} : std::string{letter};
    }
  }
  return text + ']';
}

}  // namespace

/// The characters of a literal, or of a list or pattern of literals and ranges.
std::optional<Characters> Lowering::listed_characters(Node node, Node after) {
  const Builder::Level level(build_);
  if (level.too_deep()) return std::nullopt;
  Characters set;
  if (node.is(Is::Quoted) || node.is(Is::String)) {
    const NodeId literal = expression(node);
    for (const char letter : build_.text_of(literal).view()) set |= characters_between(letter, letter);
    return set;
  }
  if (node.is(Is::Wrapper)) return listed_characters(last(node));
  if (!node.is(Is::List) && !node.is(Is::Tokens)) return std::nullopt;
  Node previous;
  for (const Node item : node.children()) {
    if (item.span().begin < after.span().end) continue;
    if (!item.is(Is::Quoted)) return std::nullopt;
    const auto letter_of = [&](Node quoted) {
      const NodeId literal = expression(quoted);
      return build_.text_of(literal).empty() ? '\0' : build_.text_of(literal).view().front();
    };
    const bool ends_range = previous && between(previous, item).starts_with("..");
    set |= characters_between(letter_of(ends_range ? previous : item), letter_of(item));
    previous = item;
  }
  return set;
}

/// The characters for which a condition on the variable holds.
std::optional<Characters> Lowering::accepted_characters(Node test, std::string_view variable) {
  const Builder::Level level(build_);
  if (level.too_deep()) return std::nullopt;
  const auto is_variable = [&](Node one) {
    return source(one.is(Is::Wrapper) || source(one).starts_with('*') ? last(one) : one) == variable;
  };
  const auto opposite = [](std::optional<Characters> set) { return set ? std::optional(~*set) : set; };
  switch (test.kind()) {
    case Is::Block:
    case Is::Wrapper: return accepted_characters(test.only_child(), variable);
    case Is::Unary: return opposite(accepted_characters(last(test), variable));
    case Is::Macro: {
      const Node comma = last(test).find_if([&](Node token) { return source(token) == ","; });
      const bool applies = source(first(test)) == "matches" && is_variable(first(last(test)));
      return applies ? listed_characters(last(test), comma) : std::nullopt;
    }
    case Is::Call:
      if (method_of(test) == "contains" && is_variable(first(test[Field::Arguments])))
        return listed_characters(receiver_of(test));
      return is_variable(receiver_of(test)) ? characters_named(method_of(test)) : std::nullopt;
    case Is::Binary: {
      const std::string_view sign = between(test[Field::Left], test[Field::Right]);
      if ((sign == "==" || sign == "!=") && is_variable(test[Field::Left]))
        return sign == "==" ? listed_characters(test[Field::Right])
                            : opposite(listed_characters(test[Field::Right]));
      const std::optional<Characters> left = accepted_characters(test[Field::Left], variable);
      const std::optional<Characters> right = accepted_characters(test[Field::Right], variable);
      if (!left || !right || (sign != "||" && sign != "&&")) return std::nullopt;
      return sign == "||" ? *left | *right : *left & *right;
    }
    default: return std::nullopt;
  }
}

/// The characters that a closure, a method of `char` or a list picks.
std::optional<Characters> Lowering::picked_characters(Node picker) {
  if (picker.is(Is::Path)) return characters_named(source(last(picker)));
  if (picker.is(Is::Lambda)) return accepted_characters(picker[Field::Body], variable_of(picker));
  const Node list = picker.is(Is::Wrapper) ? last(picker) : picker;
  return list.is(Is::List) ? listed_characters(list) : std::nullopt;
}

std::string_view Lowering::variable_of(Node closure) const {
  const Node parameter = first(closure[Field::Parameters]);
  return source(parameter.is(Is::Identifier) ? parameter : first(parameter));
}

std::optional<NodeId> Lowering::character_loop(Node node) {
  const Span span = node.span();
  const Node only = node[Field::Body].only_child();
  const Node branch = only.is(Is::ExpressionStatement) ? first(only) : only;
  const std::string_view exit = source(last(branch[Field::Consequence]));
  const bool leaves = exit.starts_with("return") || exit.substr(0, exit.find('(')).ends_with("bail!");
  if (!is_one_of(method_of(node[Field::Value]), "chars bytes") || !leaves || branch[Field::Alternative])
    return std::nullopt;
  const auto set = accepted_characters(branch[Field::Condition], source(node[Field::Pattern]));
  if (!set) return std::nullopt;
  const NodeId regex = build_.node_with_text(Kind::Regex, span, build_.keep(class_of_characters(*set)));
  const NodeId found = call_built_in(span, "__search", {regex, expression(receiver_of(node[Field::Value]))});
  return build_.node(Kind::If, span, {found, block(branch[Field::Consequence]), kNone});
}

std::optional<NodeId> Lowering::character_call(Node node) {
  const Span span = node.span();
  const std::string_view method = method_of(node);
  const Node argument = first(node[Field::Arguments]);
  const bool is_walk = is_one_of(method_of(receiver_of(node)), "chars bytes");
  if (!is_one_of(method, is_walk ? "all any find filter map" : "contains replace")) return std::nullopt;
  const Node text = is_walk ? receiver_of(receiver_of(node)) : receiver_of(node);
  const auto regex = [&](const std::string& pattern) {
    return build_.flagged(build_.node_with_text(Kind::Regex, span, build_.keep(pattern)), ir::kGlobalMatch);
  };
  const auto replaced = [&](Characters set, NodeId replacement) {
    return call_built_in(span, "__replace", {expression(text), regex(class_of_characters(set)), replacement});
  };
  if (method == "map") {
    // `|c| if test { c } else { '_' }`, or the other way round.
    const Node body = argument[Field::Body];
    const Node choice = body.is(Is::Block) ? body.only_child() : body;
    const Node branch = choice.is(Is::ExpressionStatement) ? first(choice) : choice;
    const Node then = branch[Field::Consequence].only_child();
    const Node otherwise = last(branch[Field::Alternative]).only_child();
    const auto set = accepted_characters(branch[Field::Condition], variable_of(argument));
    if (!set || then.is(Is::Quoted) == otherwise.is(Is::Quoted)) return std::nullopt;
    return then.is(Is::Quoted) ? replaced(*set, expression(then)) : replaced(~*set, expression(otherwise));
  }
  const std::optional<Characters> set = picked_characters(argument);
  if (!set) return std::nullopt;
  if (method == "replace") return replaced(*set, expression(last(node[Field::Arguments])));
  if (method == "filter") return replaced(~*set, build_.text(span, {}));
  const std::string pattern =
      method == "all" ? '^' + class_of_characters(*set) + "*$" : class_of_characters(*set);
  return call_built_in(span, "__search", {regex(pattern), expression(text)});
}

}  // namespace agentscan::parse::rust
