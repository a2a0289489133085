#include "agentscan/base/text.hpp"
#include "bash/lowering.hpp"
#include "lower/escapes.hpp"

namespace agentscan::parse::bash {
namespace {

/// With no list of `escaped` characters, a backslash escapes any.
std::string without_backslashes(std::string_view text, std::string_view escaped) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool escapes = text[at] == '\\' && at + 1 < text.size() &&
                         (escaped.empty() || contains(escaped, text.substr(at + 1, 1)));
    if (escapes && text[++at] == '\n') continue;
    plain += text[at];
  }
  return plain;
}

std::string with_escapes_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\\' || at + 1 == text.size()) {
      plain += text[at];
      continue;
    }
    const bool is_hex = text[++at] == 'x';
    if (const auto digits = is_hex ? read_hex(text.substr(at + 1), 2) : read_octal(text.substr(at))) {
      append_character(plain, digits->value);
      at += digits->length - (is_hex ? 0 : 1);
    } else {
      plain += control_character(text[at]).value_or(text[at]);
    }
  }
  return plain;
}

Span inside(Span span, std::uint32_t opener_length) {
  const std::uint32_t begin = std::min(span.begin + opener_length, span.end);
  return {begin, std::max(begin, span.end - (span.end > 0 ? 1 : 0))};
}

}  // namespace

NodeId Lowering::word(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  const Span span = node.span();
  const auto mark = build_.mark();
  switch (node.kind()) {
    case Is::VariableName:
    case Is::Word: return build_.text(span, build_.keep(without_backslashes(build_.source(span), "")));
    case Is::RawString: return build_.text(span, build_.symbol(inside(span, 1)));
    case Is::EscapedString:
      return build_.text(span, build_.keep(with_escapes_decoded(build_.source(inside(span, 2)))));
    case Is::String: return interpolated(node, inside(span, 1), "$`\"\\\n");
    case Is::Expansion: return expansion(node);
    case Is::Substitution: {
      const Node only = node.only_child();
      return only.is(Is::Command) || only.is(Is::Pipeline) ? output_of(only) : gathered(node, false);
    }
    case Is::ProcessSubstitution: return shell_call(ir::shell::kAsFile, span, {gathered(node, false)});
    case Is::CommandName: return word(node.child(0));
    case Is::Assignment:
    case Is::Concatenation: return interpolated(node, span, "");
    case Is::Array:
      for (const Node each : node.children()) build_.push(item(each));
      return build_.collect(mark, ir::Kind::List, span);
    default: return effects(node);
  }
}

/// A word that may stand for several, as `"$@"` and `"${list[@]}"` do.
NodeId Lowering::item(Node node) {
  if (node.is(Is::CommandName)) node = node.child(0);
  std::string_view text = build_.source(node.span());
  Node expanded = node;
  if (node.is(Is::String) && node.only_child().span() == inside(node.span(), 1)) {
    expanded = node.only_child();
    text = build_.source(expanded.span());
  }
  const bool is_several = expanded.is(Is::Expansion) && !contains(text, "#") &&
                          (text == "$@" || text == "${@}" || text.ends_with("[@]}"));
  return is_several ? build_.node(ir::Kind::Spread, node.span(), {expansion(expanded)}) : word(node);
}

NodeId Lowering::interpolated(Node node, Span content, std::string_view escaped) {
  const auto mark = build_.mark();
  std::uint32_t done = content.begin;
  const auto push_text = [&](std::uint32_t end) {
    if (end > done)
      build_.push(
          build_.text({done, end}, build_.keep(without_backslashes(build_.source({done, end}), escaped))));
  };
  for (const Node each : node.children()) {
    // The grammar may count the blanks before an expansion as part of it.
    const std::size_t blanks = build_.source(each.span()).find_first_not_of(" \t\n");
    push_text(each.span().begin + static_cast<std::uint32_t>(blanks == std::string_view::npos ? 0 : blanks));
    build_.push(word(each));
    done = each.span().end;
  }
  push_text(content.end);
  return build_.collect_text(mark, node.span());
}

NodeId Lowering::expansion(Node node) {
  const Span span = node.span();
  const Node subject = node.child(0);
  const Node name = subject.is(Is::Subscript) ? subject[Field::Name] : subject;
  const std::string_view text = trim(build_.source(span));
  if (!name.is(Is::VariableName) || text.starts_with("${#") || text.starts_with("${!")) return effects(node);

  NodeId value = value_of(build_.source(name.span()), span);
  if (subject.is(Is::Subscript) && !build_.source(subject.span()).ends_with("[@]"))
    value = build_.node(ir::Kind::Index, span, {value, build_.unknown(span)});
  std::string_view operation = build_.source({subject.span().end, span.end});
  if (operation.size() <= 1) return value;
  if (operation.starts_with(':') && operation.find_first_of("-=+?") == 1) operation.remove_prefix(1);
  if (operation.starts_with('?')) return value;
  if (operation.starts_with('+')) return word(node.child(1));
  if (!operation.starts_with('-') && !operation.starts_with('='))
    return shell_call(ir::shell::kPart, span, {value});
  if (!node.child(1)) return value;
  return build_.node(ir::Kind::Conditional, span, {build_.unknown(span), value, word(node.child(1))});
}

NodeId Lowering::value_of(std::string_view name, Span span) {
  if (name == "@" || name == "*") return names_.name_of(body_.arguments, span);
  if (name.size() == 1 && name[0] >= '1' && name[0] <= '9') {
    constexpr std::string_view kDigits = "012345678";
    const Symbol position(kDigits.substr(static_cast<std::size_t>(name[0] - '1'), 1));
    const NodeId key =
        body_.shifts ? build_.unknown(span) : build_.node_with_text(ir::Kind::Number, span, position);
    return build_.node(ir::Kind::Index, span, {names_.name_of(body_.arguments, span), key});
  }
  if (const auto local = body_.locals.find(name); local != body_.locals.end())
    return names_.name_of(local->second, span);
  if (has_sourced_ && !globals_.contains(name))
    return shell_call(ir::shell::kVariable, span, {build_.text(span, Symbol(name))});
  first_reads_.emplace(name, span);
  if (!globals_.contains(name)) globals_.emplace(name, names_.hidden(0, Symbol(name)));
  return names_.name_of(globals_.at(name), span);
}

NodeId Lowering::target(Span name, bool is_local) {
  const std::string_view text = build_.source(name);
  Variables& scope = is_local || body_.locals.contains(text) ? body_.locals : globals_;
  if (!scope.contains(text))
    scope.emplace(text, names_.hidden(&scope == &globals_ ? 0 : body_.id, Symbol(text)));
  return names_.name_of(scope.at(text), name);
}

/// Tests and arithmetic matter only for the commands inside them.
NodeId Lowering::effects(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  const auto mark = build_.mark();
  for (const Node each : node.children_and_tokens()) {
    if (each.is(Is::Substitution) || each.is(Is::ProcessSubstitution)) {
      build_.push(word(each));
    } else if (each.size() > 1) {
      build_.push(effects(each));
    }
  }
  return build_.collect(mark, ir::Kind::Unknown, node.span());
}

}  // namespace agentscan::parse::bash
