#include <charconv>

#include "agentscan/base/text.hpp"
#include "lowering.hpp"

namespace agentscan::parse::rust {

namespace {

bool is_among(std::string_view spaced_words, std::string_view word) {
  return word.size() < spaced_words.size() && contains(spaced_words, ' ' + std::string(word) + ' ');
}

constexpr std::string_view kPlainMacros =
    " format format_args concat print println eprint eprintln write writeln panic unreachable todo "
    "unimplemented "
    "bail anyhow ensure assert ";

}  // namespace

std::string expose_macro_arguments(std::string text) {
  for (std::size_t mark = text.find('!'); mark != std::string::npos; mark = text.find('!', mark + 1)) {
    std::size_t begin = mark;
    while (begin > 0 &&
           (std::isalnum(static_cast<unsigned char>(text[begin - 1])) != 0 || text[begin - 1] == '_'))
      --begin;
    const std::string_view word = std::string_view(text).substr(begin, mark - begin);
    const char opener = mark + 1 < text.size() ? text[mark + 1] : ' ';
    if (opener == '[' && word == "vec" && (begin == 0 || text[begin - 1] != ':')) {
      text.replace(begin, word.size() + 1, word.size() + 1, ' ');
    } else if (opener == '(' && is_among(kPlainMacros, word)) {
      text[mark] = ' ';
    }
  }
  return text;
}

NodeId Lowering::macro_call(Node node, std::string_view macro) {
  const Span span = node.span();
  std::vector<Node> arguments;
  for (const Node argument : node[Field::Arguments].children()) arguments.push_back(argument);
  if (macro == "concat") {
    const auto mark = build_.mark();
    for (const Node argument : arguments) build_.push(expression(argument));
    return build_.collect_text(mark, span);
  }
  if (macro.starts_with("format")) return formatted(span, arguments);
  if (macro.starts_with("write") && !arguments.empty())
    return build_.update(Operator::Add, span, target(arguments.front()),
                         formatted(span, std::span(arguments).subspan(1)));
  if (contains(macro, "print")) return call_built_in(span, macro, {formatted(span, arguments)});
  if (macro == "anyhow") return build_.unknown(span);
  const NodeId leave = build_.node(macro == "bail" || macro == "ensure" ? Kind::Return : Kind::Throw, span,
                                   {constant(Kind::Null, span)});
  if ((macro != "ensure" && macro != "assert") || arguments.empty()) return leave;
  return build_.node(Kind::If, span,
                     {build_.unary(Operator::Not, span, expression(arguments.front())), leave, kNone});
}

NodeId Lowering::formatted(Span span, std::span<const Node> arguments) {
  const NodeId pattern = arguments.empty() ? build_.text(span, {}) : expression(arguments.front());
  if (build_[pattern].kind != Kind::Text || arguments.empty()) return pattern;
  const std::span<const Node> values = arguments.subspan(1);
  std::vector<NodeId> lowered(values.size(), kNone);
  std::size_t next = 0;
  const auto field = [&](std::string_view key) {
    std::size_t position = key.empty() ? next++ : values.size();
    std::from_chars(key.data(), key.data() + key.size(), position);
    for (std::size_t at = 0; at < values.size(); ++at) {
      if (values[at].is(Is::Assignment) && source(first(values[at])) == key) position = at;
    }
    if (position >= values.size()) return binder_.use(arguments.front().span(), Symbol(key));
    // A value that is shown twice is evaluated once.
    if (lowered[position] != kNone && build_[lowered[position]].kind != Kind::Name)
      return build_.unknown(span);
    return lowered[position] =
               expression(values[position].is(Is::Assignment) ? last(values[position]) : values[position]);
  };
  const auto mark = build_.mark();
  for (std::string_view rest = build_[pattern].text.view(); !rest.empty();) {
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

NodeId Lowering::tokens(Node tree) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(tree.span());
  const auto mark = build_.mark();
  push_token_items(tree, false);
  if (source(tree).starts_with('{')) return build_.collect(mark, Kind::Map, tree.span());
  if (source(tree).starts_with('[')) return build_.collect(mark, Kind::List, tree.span());
  const bool is_data = tree.only_child().is(Is::Tokens);
  return is_data ? build_.collect_unless_single(mark, Kind::Unknown, tree.span())
                 : build_.collect(mark, Kind::Unknown, tree.span());
}

void Lowering::push_token_items(Node tree, bool as_arguments) {
  std::vector<Node> run;
  const auto push_run = [&] {
    if (run.empty()) return;
    const std::span<const Node> item(run);
    const Span span{run.front().span().begin, run.back().span().end};
    const std::string_view sign = run.size() > 2 ? source(run[1]) : "";
    if (as_arguments && sign == "=") {
      build_.push(named(span, symbol(run[0]), token_value(item.subspan(2))));
    } else if (as_arguments && run.size() == 2 && run[1].is(Is::Tokens) &&
               !Builder::Level(build_).too_deep()) {
      const Builder::Level level(build_);
      const NodeId group =
          call(span, build_.undeclared(span, Symbol("Group")), {}, [&] { push_token_items(item[1], true); });
      build_.push(named(span, symbol(run[0]), group));
    } else if (sign == ":") {
      const NodeId key = token_value(item.first(1));
      build_.push(build_.node(Kind::Entry, span, {key, token_value(item.subspan(2))}));
    } else {
      build_.push(token_value(item));
    }
    run.clear();
  };
  for (const Node token : tree.children_and_tokens()) {
    if (token.is(Is::Token) && source(token) == ",") {
      push_run();
    } else {
      run.push_back(token);
    }
  }
  push_run();
}

/// A literal, a nested tree, or a path with members and calls.
NodeId Lowering::token_value(std::span<const Node> run) {
  constexpr std::size_t kLongestRun = 32;
  NodeId value = run.front().is(Is::Tokens) ? tokens(run.front()) : expression(run.front());
  for (const Node token : run.subspan(1, std::min(run.size() - 1, kLongestRun))) {
    const Span span{run.front().span().begin, token.span().end};
    if (token.is(Is::Identifier)) value = build_.member(span, value, symbol(token));
    if (token.is(Is::Tokens) && !Builder::Level(build_).too_deep()) {
      const Builder::Level level(build_);
      value = call(span, value, {}, [&] { push_token_items(token, false); });
    }
  }
  return value;
}

}  // namespace agentscan::parse::rust
