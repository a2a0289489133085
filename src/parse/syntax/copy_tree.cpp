#include "syntax/copy_tree.hpp"

#include <utility>

#include "syntax/runtime.h"

namespace agentscan::parse {
namespace {

Span span_of(TSNode node) { return {ts_node_start_byte(node), ts_node_end_byte(node)}; }

class TreeCopier {
 public:
  TreeCopier(TSNode root, const Grammar& grammar, std::string_view text) : grammar_(grammar), text_(text) {
    tree_.nodes.reserve(ts_node_descendant_count(root));
    // The root holds the statements even when it is itself an error.
    tree_.nodes.push_back({.span = span_of(root),
                           .kind = kOtherKind,
                           .is_container = true,
                           .has_error = ts_node_has_error(root)});
    if (ts_node_is_error(root)) tree_.errors.push_back(span_of(root));
    innermost_error_ = span_of(root);
  }

  SyntaxTree run(const TSTree* tree) {
    open_.push_back(0);
    visit_tree(tree, {.payload = this,
                      .enter =
                          [](void* copier, const VisitedNode* node) {
                            return static_cast<TreeCopier*>(copier)->enter(*node);
                          },
                      .leave = [](void* copier) { static_cast<TreeCopier*>(copier)->leave(); }});
    leave();
    // A missing token that the grammar hides, such as a newline, has no node of its own.
    if (tree_.nodes[0].has_error && tree_.errors.empty()) tree_.errors.push_back(innermost_error_);
    return std::move(tree_);
  }

 private:
  /// Returns whether the node's children are wanted.
  bool enter(const VisitedNode& node) {
    const auto [kind, shape] = grammar_.treatment(node.symbol);
    const Span span{node.begin, node.end};
    const SyntaxNode parent = tree_.nodes[open_.back()];

    const bool has_error = parent.has_error && (kind == kErrorKind || node.has_error);
    if (has_error) {
      innermost_error_ = span;
      if (node.is_missing || kind == kErrorKind) tree_.errors.push_back(innermost_error_);
      if (node.is_missing) return false;
    }
    if (shape == Shape::Dropped) return false;

    if (shape == Shape::Comment) {
      if (text_.substr(span.begin).starts_with("/**")) tree_.doc_comments.push_back(span);
      return false;
    }
    tree_.nodes.push_back({.span = span,
                           .kind = kind,
                           .field = grammar_.field(node.field),
                           .is_token = shape == Shape::Token,
                           .is_container = shape == Shape::Container,
                           .in_container = parent.is_container,
                           .in_error = parent.kind == kErrorKind,
                           .has_error = has_error});
    if (shape != Shape::Branch && shape != Shape::Container) return false;
    open_.push_back(count() - 1);
    return true;
  }

  void leave() {
    tree_.nodes[open_.back()].size = count() - open_.back();
    open_.pop_back();
  }

  [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(tree_.nodes.size()); }

  const Grammar& grammar_;
  std::string_view text_;
  SyntaxTree tree_;
  /// The copies of the current node's ancestors.
  std::vector<std::uint32_t> open_;
  Span innermost_error_;
};

}  // namespace

SyntaxTree copy_tree(const TSTree* tree, const Grammar& grammar, std::string_view text) {
  return TreeCopier(ts_tree_root_node(tree), grammar, text).run(tree);
}

}  // namespace agentscan::parse
