// tree-sitter's runtime and our short cuts, as one unit, since they use its private parts.

#include "runtime.h"

#include <stddef.h>
#include <sys/mman.h>

// A tree never leaves its thread, so its counts need no atomic instructions.
#define TREE_SITTER_ATOMIC_H_
static inline size_t atomic_load(const volatile size_t* flag) { return *flag; }
static inline uint32_t atomic_inc(volatile uint32_t* count) { return ++*count; }
static inline uint32_t atomic_dec(volatile uint32_t* count) { return --*count; }

#include <language.h>
#include <parser.h>
#include <subtree.h>

// The patched parser calls these.
static inline Subtree ascii_token(TSParser* parser, TSStateId lex_state, TSStateId state, Length start);
static bool parse_plainly(TSParser* parser, uint32_t* furthest);
static Subtree take_held_token(TSParser* parser, TSStateId state, TableEntry* entry);

#include <hooked_lib.c>

#include "runtime/ascii_tokens.h"
#include "runtime/dense_table.h"
#include "runtime/plain_actions.h"
#include "runtime/tree_walk.h"

void hurry_parser(TSParser* parser, struct LexerSteps* steps) {
  parser->steps = steps;
  parser->lexer.data.advance = advance_over_ascii;
  parser->lexer.data.mark_end = mark_end_here;
}
