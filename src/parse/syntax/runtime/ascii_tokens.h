// Tokens of ASCII text, from a table of the steps that the grammar's generated lexer takes.

enum { kAsciiCount = 128, kTabledStates = 4096 };

/// What a lexer does in one state on one character. It is zero until the lexer has been asked.
/// The low half is the symbol that it accepts first, plus one.
typedef uint32_t LexerStep;
enum { kAcceptedMask = 0xFFFF, kStops = 1 << 16, kSkips = 1 << 17, kNextStateShift = 18 };

/// Threads fill it without a lock, since all would write the same.
struct LexerSteps {
  LexerStep of_tokens[kTabledStates][kAsciiCount];
  LexerStep of_keywords[kTabledStates][kAsciiCount];
};

struct LexerSteps* new_lexer_steps(void) { return calloc(1, sizeof(struct LexerSteps)); }

static void ignore_mark(TSLexer* lexer) { (void)lexer; }

static bool is_never_at_end(const TSLexer* lexer) {
  (void)lexer;
  return false;
}

/// Without `advance`, a patched lexer returns after one step, and leaves it in `lookahead` as a negative.
static __attribute__((noinline)) LexerStep ask_lexer(bool (*lex)(TSLexer*, TSStateId), TSStateId state,
                                                     unsigned char letter) {
  TSLexer probe = {
      .lookahead = letter, .result_symbol = UINT16_MAX, .mark_end = ignore_mark, .eof = is_never_at_end};
  lex(&probe, state);
  const LexerStep accepted = (probe.result_symbol + 1U) & kAcceptedMask;
  if (probe.lookahead >= 0) return accepted | kStops;
  const uint32_t move = (uint32_t)~probe.lookahead;
  if (move / 2 >= kTabledStates) return 0;
  return accepted | (move % 2 == 1 ? kSkips : 0) | (move / 2) << kNextStateShift | 1U << 31U;
}

struct AsciiToken {
  const unsigned char* begin;
  const unsigned char* end;
  /// The symbol plus one, or zero if nothing was accepted.
  uint32_t accepted;
};

/// False if the table cannot tell: the lexer would read other text than ASCII, or up to `limit`.
static inline bool run_steps(LexerStep (*steps)[kAsciiCount], bool (*lex)(TSLexer*, TSStateId),
                             uint32_t state, const unsigned char* limit, struct AsciiToken* token) {
  for (const unsigned char* at = token->begin; at < limit && *at < kAsciiCount; ++at) {
    LexerStep step = __atomic_load_n(&steps[state][*at], __ATOMIC_RELAXED);
    if (step == 0) {
      step = ask_lexer(lex, (TSStateId)state, *at);
      if (step == 0) return false;
      __atomic_store_n(&steps[state][*at], step, __ATOMIC_RELAXED);
    }
    const uint32_t accepted = step & kAcceptedMask;
    token->end = accepted != 0 ? at : token->end;
    token->accepted = accepted != 0 ? accepted : token->accepted;
    if ((step & kStops) != 0) return true;
    token->begin = (step & kSkips) != 0 ? at + 1 : token->begin;
    state = (step >> kNextStateShift) % kTabledStates;
  }
  return false;
}

static inline Length length_of(const unsigned char* begin, const unsigned char* end) {
  Length length = {.bytes = (uint32_t)(end - begin)};
  for (const unsigned char* at = begin; at < end; ++at) {
    length.extent.row += *at == '\n';
    length.extent.column = *at == '\n' ? 0 : length.extent.column + 1;
  }
  return length;
}

/// Leaves the runtime's lexer after the token, so that it need not count the column again.
static inline void move_lexer(Lexer* lexer, Length start, Length distance) {
  const bool was_known = lexer->column_data.valid && lexer->current_position.bytes == start.bytes;
  lexer->column_data.valid = was_known || distance.extent.row > 0;
  lexer->column_data.value =
      (distance.extent.row > 0 ? 0 : lexer->column_data.value) + distance.extent.column;
  lexer->current_position = length_add(start, distance);
  lexer->lookahead_size = 0;
}

/// The token that the runtime's lexer would give, or none if that has to be asked. Only the chunk at hand
/// is read, so the input still sees how much text the parser goes over.
static inline Subtree ascii_token(TSParser* parser, TSStateId lex_state, TSStateId state, Length start) {
  Lexer* lexer = &parser->lexer;
  const TSLanguage* language = parser->language;
  if (parser->steps == NULL || lex_state >= kTabledStates ||
      start.bytes - lexer->chunk_start >= lexer->chunk_size)
    return NULL_SUBTREE;
  const unsigned char* first = (const unsigned char*)lexer->chunk + (start.bytes - lexer->chunk_start);
  const unsigned char* limit = (const unsigned char*)lexer->chunk + lexer->chunk_size;
  struct AsciiToken token = {.begin = first};
  if (!run_steps(parser->steps->of_tokens, language->lex_fn, lex_state, limit, &token) ||
      token.accepted == 0 || token.end < token.begin)
    return NULL_SUBTREE;

  TSSymbol symbol = (TSSymbol)(token.accepted - 1);
  struct AsciiToken keyword = {.begin = token.begin};
  if (symbol == language->keyword_capture_token && symbol != 0) {
    if (!run_steps(parser->steps->of_keywords, language->keyword_lex_fn, 0, limit, &keyword))
      return NULL_SUBTREE;
    const TSSymbol word = (TSSymbol)(keyword.accepted - 1);
    if (keyword.end == token.end && (ts_language_has_actions(language, state, word) ||
                                     ts_language_is_reserved_word(language, state, word)))
      symbol = word;
  }
  const Length padding = length_of(first, token.begin);
  const Length size = length_of(token.begin, token.end);
  move_lexer(lexer, start, length_add(padding, size));
  return ts_subtree_new_leaf(&parser->tree_pool, symbol, padding, size, 0, state, false, false,
                             keyword.accepted != 0, language);
}

static void advance_over_ascii(TSLexer* public_part, bool skip) {
  Lexer* lexer = (Lexer*)public_part;
  const uint32_t next = lexer->current_position.bytes + 1 - lexer->chunk_start;
  if (lexer->lookahead_size != 1 || public_part->lookahead == '\n' || next >= lexer->chunk_size ||
      (unsigned char)lexer->chunk[next] >= 0x80) {
    ts_lexer__advance(public_part, skip);
    return;
  }
  ts_lexer__increment_column_data(lexer);
  ++lexer->current_position.extent.column;
  ++lexer->current_position.bytes;
  if (skip) lexer->token_start_position = lexer->current_position;
  public_part->lookahead = (unsigned char)lexer->chunk[next];
}

/// Field by field, since a wider load would have to wait for the stores of `advance_over_ascii`.
static void mark_end_here(TSLexer* public_part) {
  Lexer* lexer = (Lexer*)public_part;
  const volatile Length* here = &lexer->current_position;
  lexer->token_end_position = (Length){here->bytes, {here->extent.row, here->extent.column}};
}
