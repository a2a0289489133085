#include "lower/builder.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "lower/limit_depth.hpp"
#include "lower/mend_shapes.hpp"

namespace agentscan::parse {
namespace {

using ir::Kind;

constexpr std::size_t kLongestLeftNestedChain = 32;
constexpr std::size_t kMostSyntaxErrors = 16;
constexpr std::size_t kLargestSharedTarget = 24;

/// Whether the tree under `id` has at most `budget` nodes, and no function or class.
bool is_small(const ir::Module& module, NodeId id, std::size_t& budget) {
  if (id == kNone) return true;
  const ir::Node& node = module.nodes[id];
  if (budget == 0 || node.kind == Kind::Function || node.kind == Kind::Class) return false;
  --budget;
  return std::ranges::all_of(ir::children(module, node),
                             [&](NodeId child) { return is_small(module, child, budget); });
}

template <typename T>
std::vector<T> to_vector(std::deque<T>& items) {
  return {std::make_move_iterator(items.begin()), std::make_move_iterator(items.end())};
}

}  // namespace

Builder::Builder(ir::Module& module, const SyntaxTree& tree) : module_(module), text_(*module.text) {
  module.nodes.reserve(tree.nodes.size());
  module.edges.reserve(tree.nodes.size());
  module.syntax_errors = tree.errors;
  functions_.emplace_back();
}

NodeId Builder::add(Kind kind, Span span, std::span<const NodeId> children) {
  module_.nodes.push_back({.kind = kind,
                           .span = span,
                           .first_child = static_cast<std::uint32_t>(module_.edges.size()),
                           .child_count = static_cast<std::uint32_t>(children.size())});
  for (const NodeId each : children) module_.edges.push_back(each);
  return static_cast<NodeId>(module_.nodes.size() - 1);
}

NodeId Builder::node(Kind kind, Span span, std::initializer_list<NodeId> children) {
  return add(kind, span, children);
}

void Builder::set_text(NodeId id, Symbol text) {
  module_.nodes[id].text = text_ids_.recall(text, [&] {
    module_.texts.push_back(text);
    return static_cast<ir::TextId>(module_.texts.size() - 1);
  });
}

NodeId Builder::node_with_text(Kind kind, Span span, Symbol text, std::initializer_list<NodeId> children) {
  const NodeId id = add(kind, span, children);
  set_text(id, text);
  return id;
}

NodeId Builder::node_with_ref(Kind kind, Span span, std::uint32_t ref) {
  const NodeId id = node(kind, span);
  module_.nodes[id].ref = ref;
  return id;
}

NodeId Builder::flagged(NodeId id, std::uint16_t flags) {
  module_.nodes[id].flags |= flags;
  return id;
}

NodeId Builder::negative_number(Span span, Span digits) {
  const bool is_tight = span.begin + 1 == digits.begin;
  return node_with_text(
      Kind::Number, span,
      is_tight ? symbol({span.begin, digits.end}) : keep("-" + std::string(source(digits))));
}

NodeId Builder::unary(ir::Operator op, Span span, NodeId operand) {
  const NodeId id = node(Kind::Unary, span, {operand});
  module_.nodes[id].op = op;
  return id;
}

NodeId Builder::binary(ir::Operator op, Span span, NodeId left, NodeId right) {
  const NodeId id = node(Kind::Binary, span, {left, right});
  module_.nodes[id].op = op;
  return id;
}

NodeId Builder::maybe(NodeId statement) {
  const Span span = module_.nodes[statement].span;
  return node(Kind::If, span, {unknown(span), statement, kNone});
}

NodeId Builder::update(ir::Operator op, Span span, NodeId target, NodeId value) {
  // Sharing large targets would let nested updates double the cost of a walk at each level.
  std::size_t budget = kLargestSharedTarget;
  const NodeId before = is_small(module_, target, budget) ? target : unknown(module_.nodes[target].span);
  return node(Kind::Assign, span, {target, binary(op, span, before, value)});
}

NodeId Builder::give_up(Span span) {
  module_.syntax_errors.push_back(span);
  return unknown(span);
}

std::span<NodeId> Builder::pushed_since(Mark mark) {
  return std::span(stack_).subspan(static_cast<std::size_t>(mark));
}

void Builder::hoist(Mark from, Mark to) {
  std::rotate(pushed_since(to).data(), pushed_since(from).data(), stack_.data() + stack_.size());
}

NodeId Builder::collect(Mark mark, Kind kind, Span span) {
  const NodeId id = add(kind, span, pushed_since(mark));
  drop(mark);
  return id;
}

NodeId Builder::collect_unless_single(Mark mark, Kind kind, Span span) {
  if (pushed_since(mark).size() != 1) return collect(mark, kind, span);
  const NodeId id = stack_.back();
  drop(mark);
  return id;
}

NodeId Builder::chain(std::span<const NodeId> operands, ir::Operator op) {
  if (operands.size() == 1) return operands[0];
  const std::size_t split =
      operands.size() > kLongestLeftNestedChain ? operands.size() / 2 : operands.size() - 1;
  const NodeId left = chain(operands.first(split), op);
  const NodeId right = chain(operands.subspan(split), op);
  const Span first = module_.nodes[left].span;
  return binary(op, {first.begin, std::max(first.end, module_.nodes[right].span.end)}, left, right);
}

NodeId Builder::collect_chain(Mark mark, ir::Operator op) {
  const NodeId id = pushed_since(mark).empty() ? unknown({}) : chain(pushed_since(mark), op);
  drop(mark);
  return id;
}

NodeId Builder::collect_branches(Mark mark, Span span) {
  const std::span<const NodeId> parts = pushed_since(mark);
  NodeId rest = parts.size() % 2 == 1 ? parts.back() : kNone;
  for (std::size_t index = parts.size() / 2; index-- > 0;) {
    const NodeId condition = parts[2 * index];
    const std::uint32_t begin = std::clamp(module_.nodes[condition].span.begin, span.begin, span.end);
    rest = node(Kind::If, {index == 0 ? span.begin : begin, span.end},
                {condition, parts[(2 * index) + 1], rest});
  }
  drop(mark);
  return rest == kNone ? node(Kind::Block, span) : rest;
}

NodeId Builder::collect_text(Mark mark, Span span) {
  const std::span<const NodeId> parts = pushed_since(mark);
  if (!std::ranges::all_of(parts, [&](NodeId part) { return module_.nodes[part].kind == Kind::Text; })) {
    return collect(mark, Kind::Template, span);
  }
  if (parts.size() == 1) {
    module_.nodes[parts[0]].span = span;
    return collect_unless_single(mark, Kind::Template, span);
  }
  std::string joined;
  for (const NodeId part : parts) joined += text_of(part).view();
  drop(mark);
  return text(span, keep(joined));
}

ir::FunctionId Builder::add_function(ir::Function function) {
  functions_.push_back(std::move(function));
  return static_cast<ir::FunctionId>(functions_.size() - 1);
}

ir::ClassId Builder::add_class(ir::Class type) {
  classes_.push_back(std::move(type));
  return static_cast<ir::ClassId>(classes_.size() - 1);
}

ir::ImportId Builder::add_import(ir::Import import) {
  module_.imports.push_back(std::move(import));
  return static_cast<ir::ImportId>(module_.imports.size() - 1);
}

void Builder::describe(NodeId value, Symbol name, Symbol doc) {
  const auto fill = [&](auto& declaration) {
    if (declaration.name.empty()) declaration.name = name;
    if (declaration.doc.empty()) declaration.doc = doc;
  };
  const ir::Node& described = module_.nodes[value];
  if (described.kind == Kind::Function) fill(functions_[described.ref]);
  if (described.kind == Kind::Class) fill(classes_[described.ref]);
}

void Builder::finish() {
  functions_[0].body = collect(Mark{}, Kind::Block, {0, static_cast<std::uint32_t>(text_.size())});
  module_.functions = to_vector(functions_);
  module_.classes = to_vector(classes_);
  mend_shapes(module_);
  limit_depth(module_);

  std::vector<Span>& errors = module_.syntax_errors;
  std::ranges::sort(errors);
  errors.erase(std::ranges::unique(errors).begin(), errors.end());
  errors.resize(std::min(errors.size(), kMostSyntaxErrors));

  errors.shrink_to_fit();
  module_.nodes.shrink_to_fit();
  module_.edges.shrink_to_fit();
  module_.texts.shrink_to_fit();
  module_.variables.shrink_to_fit();
  module_.imports.shrink_to_fit();
  module_.exports.shrink_to_fit();
}

}  // namespace agentscan::parse
