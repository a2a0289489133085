#include "agentscan/base/text.hpp"
#include "bash/lowering.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::bash {
namespace {

bool is_redirect(Node node) {
  return node.is(Is::FileRedirect) || node.is(Is::HereDocument) || node.is(Is::HereString);
}

Node destination_of(Node redirect) {
  return redirect.find_if([](Node child) { return !child.is(Is::Descriptor); });
}

}  // namespace

NodeId Lowering::shell_call(Symbol name, Span span, std::initializer_list<NodeId> arguments) {
  const auto mark = build_.mark();
  build_.push(build_.undeclared(span, name));
  for (const NodeId argument : arguments) build_.push(argument);
  return build_.collect(mark, ir::Kind::Call, span);
}

ir::VariableId Lowering::hold(NodeId value) {
  const ir::VariableId variable = names_.hidden(body_.id);
  const Span span = build_[value].span;
  build_.push(build_.node(ir::Kind::Assign, span, {names_.name_of(variable, span), value}));
  return variable;
}

void Lowering::emit(NodeId output) {
  const Span span = build_[output].span;
  if (streams_.output == kNone) {
    build_.push(shell_call(ir::shell::kPrint, span, {output}));
    return;
  }
  // The command runs first, since it may itself add to what is gathered.
  const NodeId added = names_.name_of(hold(output), {});
  const NodeId all = build_.node(ir::Kind::Template, span, {names_.name_of(streams_.output, {}), added});
  build_.push(build_.node(ir::Kind::Assign, span, {names_.name_of(streams_.output, span), all}));
}

NodeId Lowering::gathered(Node holder, bool is_one_statement) {
  const auto mark = build_.mark();
  const ScopedValue output(streams_.output, hold(build_.text(holder.span(), {})));
  if (is_one_statement) {
    statement(holder);
  } else {
    statements(holder);
  }
  build_.push(names_.name_of(streams_.output, holder.span()));
  return build_.collect(mark, ir::Kind::Sequence, holder.span());
}

std::vector<Node> Lowering::redirects_in(Node node) {
  std::vector<Node> redirects;
  for (const Node each : node.children()) {
    if (!is_redirect(each)) continue;
    redirects.push_back(each);
    // What follows `<<END` on its line is part of the here-document's node.
    for (const Node inner : each.children()) {
      if (is_redirect(inner)) redirects.push_back(inner);
    }
  }
  return redirects;
}

NodeId Lowering::output_of(Node node, std::span<const Node> redirects) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  if (node.is(Is::Pipeline)) return pipeline(node, redirects);
  if (node.is(Is::List) && !redirects.empty()) {
    const auto mark = build_.mark();
    list(node, redirects);
    build_.push(build_.text(node.span(), {}));
    return build_.collect(mark, ir::Kind::Sequence, node.span());
  }
  std::vector<Node> all = redirects_in(node.is(Is::Command) || node.is(Is::Redirected) ? node : Node());
  all.insert(all.end(), redirects.begin(), redirects.end());
  return node.is(Is::Redirected) ? output_of(node[Field::Body], all) : redirected(node, all);
}

NodeId Lowering::pipeline(Node node, std::span<const Node> redirects, NodeId first_input) {
  std::vector<Node> stages;
  for (const Node each : node.children()) stages.push_back(each);
  const ScopedValue streams(streams_, streams_);
  const auto mark = build_.mark();
  NodeId output = first_input;
  for (const Node& stage : stages) {
    if (output != kNone) streams_ = {.input = hold(output), .is_piped = true, .output = streams_.output};
    output = output_of(stage, &stage == &stages.back() ? redirects : std::span<const Node>());
  }
  build_.push(output == kNone ? build_.unknown(node.span()) : output);
  return build_.collect(mark, ir::Kind::Sequence, node.span());
}

NodeId Lowering::redirected(Node body, std::span<const Node> redirects) {
  const ScopedValue streams(streams_, streams_);
  const auto mark = build_.mark();
  for (const Node redirect : redirects) {
    if (const NodeId input = input_from(redirect); input != kNone)
      streams_ = {.input = hold(input), .is_piped = true, .output = streams_.output};
  }
  NodeId output = body.is(Is::Command) ? command(body) : gathered(body, true);
  for (const Node redirect : redirects) {
    if (redirect.is(Is::FileRedirect)) output = sent_to(redirect, output);
  }
  for (const Node redirect : redirects) {
    if (const Node rest = redirect.find(Is::Pipeline)) output = pipeline(rest, {}, output);
    if (const Node next = redirect[Field::Right]) {
      output = names_.name_of(hold(output), body.span());
      statement(next);
    }
  }
  build_.push(output);
  return build_.collect_unless_single(mark, ir::Kind::Sequence, body.span());
}

/// `kNone` for a redirect of output.
NodeId Lowering::input_from(Node redirect) {
  if (redirect.is(Is::HereDocument)) {
    const Node text = redirect.find(Is::HereBody);
    std::string_view opener = build_.source(redirect.span());
    opener = trim(opener.substr(std::min(opener.find_first_not_of("0123456789<-"), opener.size())));
    const bool is_quoted = opener.find_first_of("'\"\\") == 0;
    return is_quoted ? build_.text(text.span(), build_.symbol(text.span()))
                     : interpolated(text, text.span(), "$`\\\n");
  }
  const Node source = destination_of(redirect);
  if (redirect.is(Is::HereString)) return word(source);
  const std::string_view sign = source ? build_.source({redirect.span().begin, source.span().begin}) : "";
  if (!contains(sign, "<") || contains(sign, "&")) return kNone;
  return shell_call(ir::shell::kRead, redirect.span(), {word(source)});
}

/// Gives what is still printed.
NodeId Lowering::sent_to(Node redirect, NodeId output) {
  const Node destination = destination_of(redirect);
  if (!destination) return output;
  const std::string_view sign = build_.source({redirect.span().begin, destination.span().begin});
  const std::string_view path = build_.source(destination.span());
  if (contains(sign, "<") || path == "1" || path == "2" || path == "/dev/stdout") return output;
  if (sign.starts_with('2')) return output;
  const Span span{std::min(build_[output].span.begin, redirect.span().begin), redirect.span().end};
  return shell_call(ir::shell::kWrite, span, {word(destination), output});
}

NodeId Lowering::command(Node node) {
  const Span span = node.span();
  const std::string_view name = build_.source(node.find(Is::CommandName).span());
  if (name == "shift") body_.shifts = true;
  if (name == "source" || name == ".") has_sourced_ = true;
  const auto own = functions_.find(name);
  const bool is_own = own != functions_.end();
  const NodeId input = names_.name_of(streams_.input, span);

  const auto mark = build_.mark();
  build_.push(is_own ? names_.name_of(own->second, span) : build_.undeclared(span, ir::shell::kRun));
  if (is_own) build_.push(input);
  for (const Node each : node.children()) {
    if (is_redirect(each) || (is_own && each.field() != Field::Argument)) continue;
    build_.push(item(each));
  }
  if (!is_own) {
    build_.push(build_.node_with_text(
        ir::Kind::Named, span, streams_.is_piped ? ir::shell::kPiped : ir::shell::kInherited, {input}));
  }
  const NodeId call = build_.collect(mark, ir::Kind::Call, span);
  if (name != "read" && name != "mapfile" && name != "readarray") return call;

  const ir::VariableId line = hold(call);
  for (const Node each : node.children()) {
    if (each.is(Is::Word) && !build_.source(each.span()).starts_with('-'))
      build_.push(build_.node(ir::Kind::Assign, span, {target(each.span()), names_.name_of(line, span)}));
  }
  build_.push(build_.text(span, {}));
  return build_.collect(mark, ir::Kind::Sequence, span);
}

}  // namespace agentscan::parse::bash
