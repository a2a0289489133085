#pragma once

#include <cstddef>
#include <deque>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "agentscan/base/flat_map.hpp"
#include "agentscan/ir/module.hpp"
#include "syntax/syntax.hpp"

namespace agentscan::parse {

using ir::kNone;
using ir::NodeId;

/// Adds nodes, functions, classes and imports to a module, for any language.
///
/// Children of unknown number wait on a stack: take a `mark`, `push` them, then `collect` them.
/// Statements are pushed there too, so one piece of syntax may become none or several.
class Builder {
 public:
  enum class Mark : std::size_t {};

  /// Counts one level of recursion while it lives. Lowering gives up on a subtree that is too deep.
  class Level {
   public:
    explicit Level(Builder& builder) : depth_(builder.depth_) { ++depth_; }
    ~Level() { --depth_; }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

    [[nodiscard]] bool too_deep() const { return depth_ > kDeepestRecursion; }

   private:
    unsigned& depth_;
  };

  Builder(ir::Module& module, const SyntaxTree& tree);

  [[nodiscard]] ir::Module& module() { return module_; }
  [[nodiscard]] std::string_view source(Span span) const {
    return text_.substr(span.begin, span.end - span.begin);
  }
  [[nodiscard]] Symbol symbol(Span span) const { return Symbol(source(span)); }
  Symbol keep(std::string_view text) { return module_.arena.keep(text); }

  /// The reference lasts until the next node is made.
  [[nodiscard]] ir::Node& operator[](NodeId id) { return module_.nodes[id]; }
  [[nodiscard]] Symbol text_of(NodeId id) const { return ir::text_of(module_, id); }
  void set_text(NodeId id, Symbol text);
  [[nodiscard]] NodeId child(NodeId id, std::uint32_t index) const {
    return module_.edges[module_.nodes[id].first_child + index];
  }

  NodeId node(ir::Kind kind, Span span, std::initializer_list<NodeId> children = {});
  NodeId node_with_text(ir::Kind kind, Span span, Symbol text, std::initializer_list<NodeId> children = {});
  NodeId node_with_ref(ir::Kind kind, Span span, std::uint32_t ref);
  NodeId flagged(NodeId id, std::uint16_t flags);
  NodeId unknown(Span span) { return node(ir::Kind::Unknown, span); }
  NodeId text(Span span, Symbol value) { return node_with_text(ir::Kind::Text, span, value); }
  NodeId member(Span span, NodeId object, Symbol name) {
    return node_with_text(ir::Kind::Member, span, name, {object});
  }
  /// A `Name` that no declaration can capture.
  NodeId undeclared(Span span, Symbol name) { return node_with_text(ir::Kind::Name, span, name); }
  NodeId negative_number(Span span, Span digits);
  NodeId unary(ir::Operator op, Span span, NodeId operand);
  NodeId binary(ir::Operator op, Span span, NodeId left, NodeId right);
  /// Runs `statement` or not, for code whose condition is lost or cannot be said.
  NodeId maybe(NodeId statement);
  /// `target = target op value`.
  NodeId update(ir::Operator op, Span span, NodeId target, NodeId value);
  /// An `Unknown` in place of a subtree that cannot be lowered, recorded as a syntax error.
  NodeId give_up(Span span);

  [[nodiscard]] Mark mark() const { return Mark{stack_.size()}; }
  void push(NodeId id) { stack_.push_back(id); }
  /// Moves what was pushed since `from` to just after `to`.
  void hoist(Mark from, Mark to);
  NodeId collect(Mark mark, ir::Kind kind, Span span);
  /// The one node pushed since the mark, or else all of them in a node of that kind.
  NodeId collect_unless_single(Mark mark, ir::Kind kind, Span span);
  /// Joins the pushed operands from left to right. A long chain is split in halves to keep it shallow.
  NodeId collect_chain(Mark mark, ir::Operator op);
  /// Joins pushed pairs of a condition and a body, then an optional last body, as nested `If` nodes.
  NodeId collect_branches(Mark mark, Span span);
  /// The pushed parts as a `Template`, or as one `Text` if all are constant.
  NodeId collect_text(Mark mark, Span span);

  /// References to functions and classes last until `finish`.
  ir::FunctionId add_function(ir::Function function);
  [[nodiscard]] ir::Function& function(ir::FunctionId id) { return functions_[id]; }
  ir::ClassId add_class(ir::Class type);
  [[nodiscard]] ir::Class& type(ir::ClassId id) { return classes_[id]; }
  ir::ImportId add_import(ir::Import import);
  [[nodiscard]] ir::Import& import(ir::ImportId id) { return module_.imports[id]; }

  /// If `value` is a function or class without a name or doc, gives it those of what it is assigned to.
  void describe(NodeId value, Symbol name, Symbol doc = {});

  /// Makes the pushed statements the top level, and completes the module.
  void finish();

 private:
  static constexpr unsigned kDeepestRecursion = 1000;

  std::span<NodeId> pushed_since(Mark mark);
  void drop(Mark mark) { stack_.resize(static_cast<std::size_t>(mark)); }
  NodeId add(ir::Kind kind, Span span, std::span<const NodeId> children);
  NodeId chain(std::span<const NodeId> operands, ir::Operator op);

  ir::Module& module_;
  FlatMap<Symbol, ir::TextId> text_ids_;
  std::string_view text_;
  std::vector<NodeId> stack_;
  std::deque<ir::Function> functions_;
  std::deque<ir::Class> classes_;
  unsigned depth_ = 0;
};

}  // namespace agentscan::parse
