// The names that serde gives to fields in JSON.

#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

namespace {

/// `name` is in snake case.
std::string in_serde_style(std::string_view name, std::string_view style) {
  const bool is_joined = style == "camelCase" || style == "PascalCase";
  const bool is_upper = style.starts_with("SCREAMING") || style == "UPPERCASE";
  std::string renamed;
  bool raises = style == "PascalCase";
  for (const char letter : name) {
    if (letter != '_') {
      renamed += (raises || is_upper) && letter >= 'a' && letter <= 'z'
                     ? static_cast<char>(letter - 'a' + 'A')
                     : letter;
    } else if (!is_joined) {
      renamed += contains(style, "-") ? '-' : '_';
    }
    raises = is_joined && letter == '_';
  }
  return renamed;
}

}  // namespace

std::string_view Lowering::serde_option(std::span<const Node> attributes, std::string_view key) const {
  for (const Node attribute : attributes) {
    if (source(first(first(attribute))) != "serde") continue;
    Node previous;
    for (const Node token : first(attribute)[Field::Arguments].children()) {
      const std::string_view text = source(token);
      if (source(previous) == key && text.size() > 1 && text.starts_with('"'))
        return text.substr(1, text.size() - 2);
      previous = token;
    }
  }
  return {};
}

Symbol Lowering::wire_name(Node field, std::span<const Node> attributes, std::string_view style) {
  if (const std::string_view given = serde_option(attributes, "rename"); !given.empty()) return Symbol(given);
  const std::string_view name = source(field).substr(source(field).starts_with("r#") ? 2 : 0);
  const std::string renamed = in_serde_style(name, style);
  return renamed == source(field) ? Symbol() : build_.keep(renamed);
}

}  // namespace agentscan::parse::rust
