#include <charconv>

#include "agentscan/base/text.hpp"
#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

namespace {

constexpr std::string_view kPlainMacros =
    "format format_args concat print println eprint eprintln write writeln panic unreachable todo "
    "unimplemented bail anyhow ensure assert";

}  // namespace

std::string mend_for_parser(std::string text) {
  // The grammar takes `raw` for a keyword, and one attribute to a parameter.
  constexpr auto kRespellings = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"static ref ", "static     "},
      {"unsafe extern", "       extern"},
      {"#[tool(param)]", "              "},
      {"&raw", "&row"},
      {"&row const ", "&raw const "},
      {"&row mut ", "&raw mut "},
  });
  for (const auto& [written, read] : kRespellings) {
    for (std::size_t at = text.find(written); at != std::string::npos; at = text.find(written, at + 1))
      text.replace(at, written.size(), read);
  }
  for (std::size_t mark = text.find('!'); mark != std::string::npos; mark = text.find('!', mark + 1)) {
    std::size_t begin = mark;
    while (begin > 0 &&
           (std::isalnum(static_cast<unsigned char>(text[begin - 1])) != 0 || text[begin - 1] == '_'))
      --begin;
    const std::string_view word = std::string_view(text).substr(begin, mark - begin);
    const char opener = mark + 1 < text.size() ? text[mark + 1] : ' ';
    if (opener == '[' && word == "vec" && (begin == 0 || text[begin - 1] != ':')) {
      text.replace(begin, word.size() + 1, word.size() + 1, ' ');
    } else if (opener == '(' && is_one_of(word, kPlainMacros)) {
      text[mark] = ' ';
    } else if (word == "lazy_static") {
      // Its items parse as those of a module.
      const std::string_view qualifier = "lazy_static::";
      if (std::string_view(text).substr(0, begin).ends_with(qualifier)) begin -= qualifier.size();
      text.replace(begin, mark + 1 - begin, "mod " + std::string(mark - begin - 3, 'm'));
    }
  }
  return text;
}

NodeId Lowering::macro_call(Node node, std::string_view macro) {
  const Span span = node.span();
  std::vector<Run> arguments;
  for (const Node argument : node[Field::Arguments].children()) arguments.push_back({argument});
  if (macro == "concat") {
    const auto mark = build_.mark();
    for (const Run& argument : arguments) build_.push(token_value(argument));
    return build_.collect_text(mark, span);
  }
  if (macro.starts_with("format")) return formatted(span, arguments);
  if (macro.starts_with("write") && !arguments.empty())
    return build_.update(Operator::Add, span, target(arguments.front().front()),
                         formatted(span, std::span(arguments).subspan(1)));
  if (contains(macro, "print")) return call_built_in(span, macro, {formatted(span, arguments)});
  if (macro == "anyhow") return build_.unknown(span);
  const NodeId leave = build_.node(macro == "bail" || macro == "ensure" ? Kind::Return : Kind::Throw, span,
                                   {constant(Kind::Null, span)});
  if ((macro != "ensure" && macro != "assert") || arguments.empty()) return leave;
  return build_.node(Kind::If, span,
                     {build_.unary(Operator::Not, span, token_value(arguments.front())), leave, kNone});
}

NodeId Lowering::formatted(Span span, std::span<const Run> arguments) {
  const NodeId pattern = arguments.empty() ? build_.text(span, {}) : token_value(arguments.front());
  if (build_[pattern].kind != Kind::Text || arguments.empty()) return pattern;
  std::vector<Run> values(arguments.begin() + 1, arguments.end());
  std::map<std::string_view, std::size_t> positions;
  for (std::size_t at = 0; at < values.size(); ++at) {
    Run& value = values[at];
    if (value.front().is(Is::Assignment)) {
      positions.emplace(source(first(value.front())), at);
      value = {last(value.front())};
    } else if (value.size() > 2 && source(value[1]) == "=") {
      positions.emplace(source(value.front()), at);
      value.erase(value.begin(), value.begin() + 2);
    }
  }
  std::vector<NodeId> lowered(values.size(), kNone);
  std::size_t next = 0;
  const auto field = [&](std::string_view key) {
    std::size_t position = key.empty() ? next++ : values.size();
    std::from_chars(key.data(), key.data() + key.size(), position);
    if (const auto given = positions.find(key); given != positions.end()) position = given->second;
    if (position >= values.size()) return binder_.use(arguments.front().front().span(), Symbol(key));
    // A value that is shown twice is evaluated once.
    if (lowered[position] != kNone && build_[lowered[position]].kind != Kind::Name)
      return build_.unknown(span);
    return lowered[position] = token_value(values[position]);
  };
  const auto mark = build_.mark();
  for (std::string_view rest = build_.text_of(pattern).view(); !rest.empty();) {
    const std::size_t brace = std::min(rest.find_first_of("{}"), rest.size());
    const bool is_field = rest.substr(brace).starts_with('{') && !rest.substr(brace).starts_with("{{");
    build_.push(build_.text(span, Symbol(rest.substr(0, is_field ? brace : brace + 1))));
    const std::size_t end = is_field ? std::min(rest.find('}', brace), rest.size()) : brace + 1;
    if (is_field)
      build_.push(field(rest.substr(brace + 1, std::min(end, rest.find_first_of(":}", brace)) - brace - 1)));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return build_.collect_text(mark, span);
}

}  // namespace agentscan::parse::rust
