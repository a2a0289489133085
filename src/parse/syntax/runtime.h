#pragma once

// Faster ways to parse and walk than tree-sitter's public interface has. They rest on the pinned
// runtime's internals, and a test holds that they give the same trees.

#include <tree_sitter/api.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A copy of the language in which every state has a row of its own, so that no look-up is a search.
/// It takes a few megabytes, and is never freed.
const TSLanguage* with_dense_table(const TSLanguage* language);

/// Where the parsers of one language, on any thread, note what its lexer does. It is for `free`.
struct LexerSteps* new_lexer_steps(void);

/// Gives the parser short cuts for ASCII and for actions without a choice. The input must be UTF-8,
/// without included ranges, and the tree is fit only for `visit_tree`: it is not balanced, and lacks some
/// hidden nodes.
void hurry_parser(TSParser* parser, struct LexerSteps* steps);

struct VisitedNode {
  uint32_t begin;
  uint32_t end;
  TSSymbol symbol;
  TSFieldId field;
  bool has_error;
  bool is_missing;
};

struct TreeVisitor {
  void* payload;
  /// Returns whether the node's children are wanted. If so, `leave` follows them.
  bool (*enter)(void* payload, const struct VisitedNode* node);
  void (*leave)(void* payload);
};

/// Visits what a cursor would find below the root, in order and without recursion.
void visit_tree(const TSTree* tree, struct TreeVisitor visitor);

#ifdef __cplusplus
}
#endif
