// The runtime forks its stack for every reduction, in case there are several. Mostly there is one stack,
// one path down it and one action, and then a plain LR loop does the same work in place.

/// Whether a node of one child would leave no mark on what `visit_tree` finds.
static bool is_transparent(const TSLanguage* language, TSParseAction action) {
  const TSSymbol symbol = action.reduce.symbol;
  if (action.reduce.production_id != 0 || action.reduce.dynamic_precedence != 0 ||
      language->symbol_metadata[symbol].visible)
    return false;
  const TSSymbol* first_alias = NULL;
  const TSSymbol* end = NULL;
  ts_language_aliases_for_symbol(language, symbol, &first_alias, &end);
  return first_alias == &language->public_symbol_map[symbol];
}

/// Sets only the first link, where the runtime clears all eight.
static inline void push_plainly(Stack* stack, Subtree subtree, TSStateId state) {
  StackHead* head = stack->heads.contents;
  StackNode* below = head->node;
  StackNode* node = stack->node_pool.size > 0 ? array_pop(&stack->node_pool) : ts_malloc(sizeof(StackNode));
  node->state = state;
  node->position = length_add(below->position, ts_subtree_total_size(subtree));
  node->links[0] = (StackLink){.node = below, .subtree = subtree};
  node->link_count = 1;
  node->ref_count = 1;
  node->error_cost = 0;
  node->node_count = below->node_count + stack__subtree_node_count(subtree);
  node->dynamic_precedence = below->dynamic_precedence + ts_subtree_dynamic_precedence(subtree);
  head->node = node;
}

/// Without the fields that only errors, balancing and the reuse of old trees need.
static inline Subtree plain_node(const TSLanguage* language, TSParseAction action, Subtree* children,
                                 uint32_t count, Length extent) {
  const TSSymbol* aliases = ts_language_alias_sequence(language, action.reduce.production_id);
  uint32_t visible_children = 0;
  uint32_t visible_descendants = 0;
  int32_t precedence = action.reduce.dynamic_precedence;
  for (uint32_t index = 0; index < count; ++index) {
    const Subtree child = children[index];
    bool is_visible = ts_subtree_visible(child);
    if (aliases != NULL && !ts_subtree_extra(child))
      is_visible |= *aliases++ != 0 && ts_subtree_symbol(child) != 0;
    visible_children += is_visible ? 1 : ts_subtree_visible_child_count(child);
    visible_descendants += is_visible + ts_subtree_visible_descendant_count(child);
    precedence += ts_subtree_dynamic_precedence(child);
  }
  const TSSymbolMetadata metadata = language->symbol_metadata[action.reduce.symbol];
  const Length padding = ts_subtree_padding(children[0]);
  SubtreeHeapData* node = (SubtreeHeapData*)(children + count);
  *node = (SubtreeHeapData){.ref_count = 1,
                            .padding = padding,
                            .size = length_sub(extent, padding),
                            .child_count = count,
                            .symbol = action.reduce.symbol,
                            .visible = metadata.visible,
                            .named = metadata.named,
                            .visible_child_count = visible_children,
                            .visible_descendant_count = visible_descendants,
                            .dynamic_precedence = precedence,
                            .production_id = action.reduce.production_id};
  return (Subtree){.ptr = node};
}

static inline bool has_one_path(const StackNode* node) {
  return node->link_count == 1 && node->ref_count == 1 && node->links[0].subtree.ptr != NULL;
}

/// False, and nothing is changed, if the nodes to take are shared or have several paths below them.
static inline bool reduce_plainly(TSParser* parser, TSParseAction action) {
  Stack* stack = parser->stack;
  StackHead* head = stack->heads.contents;
  StackNode* base = head->node;
  uint32_t taken = 0;
  uint32_t trailing = 0;
  for (uint32_t wanted = action.reduce.child_count; wanted > 0; base = base->links[0].node) {
    if (!has_one_path(base)) return false;
    const bool is_extra = ts_subtree_extra(base->links[0].subtree);
    trailing += is_extra && trailing == taken;
    wanted -= !is_extra;
    ++taken;
  }
  if (taken == 0) return false;
  const TSStateId state = ts_language_lookup(parser->language, base->state, action.reduce.symbol);
  if (taken == 1 && is_transparent(parser->language, action)) {
    head->node->state = state;
    return true;
  }

  // Comments after the last child stay on the stack, above the new node.
  StackNode** place = &head->node;
  for (uint32_t left = trailing; left > 0; --left) {
    (*place)->state = state;
    place = &(*place)->links[0].node;
  }
  const uint32_t count = taken - trailing;
  Subtree* children = ts_malloc(ts_subtree_alloc_size(count));
  StackNode* top = *place;
  StackNode* node = top;
  for (uint32_t index = count; index > 0; node = node->links[0].node) {
    children[--index] = node->links[0].subtree;
    if (node != top) array_push(&stack->node_pool, node);
  }
  const Subtree parent =
      plain_node(parser->language, action, children, count, length_sub(top->position, base->position));
  const uint32_t more_nodes = base->node_count + stack__subtree_node_count(parent) - top->node_count;
  const int more_precedence =
      base->dynamic_precedence + parent.ptr->dynamic_precedence - top->dynamic_precedence;
  top->state = state;
  top->links[0] = (StackLink){.node = base, .subtree = parent};
  for (node = head->node; node != base; node = node->links[0].node) {
    node->node_count += more_nodes;
    node->dynamic_precedence += more_precedence;
  }
  return true;
}

static inline Subtree next_token(TSParser* parser) {
  const StackHead* head = parser->stack->heads.contents;
  const TSStateId state = head->node->state;
  const Length start = head->node->position;
  TableEntry entry;
  Subtree token = ts_parser__get_cached_token(parser, state, start.bytes, head->last_external_token, &entry);
  if (token.ptr != NULL) return token;
  const TSLexerMode mode = ts_language_lex_mode_for_state(parser->language, state);
  if (mode.external_lex_state == 0) token = ascii_token(parser, mode.lex_state, state, start);
  if (token.ptr == NULL) token = ts_parser__lex(parser, 0, state);
  if (token.ptr != NULL) ts_parser__set_cached_token(parser, start.bytes, head->last_external_token, token);
  return token;
}

/// Reduces as far as the token asks, and shifts it. False if the runtime has to go on with it.
static inline bool shift_plainly(TSParser* parser, Subtree token) {
  const StackHead* head = parser->stack->heads.contents;
  const TSSymbol symbol = ts_subtree_symbol(token);
  for (;;) {
    TableEntry entry;
    ts_language_table_entry(parser->language, head->node->state, symbol, &entry);
    // The runtime ignores such a shift.
    const bool repeats = entry.action_count == 2 && entry.actions[1].type == TSParseActionTypeShift &&
                         entry.actions[1].shift.repetition;
    if (entry.action_count != 1 && !repeats) return false;
    const TSParseAction action = entry.actions[0];
    if (action.type == TSParseActionTypeReduce) {
      if (!reduce_plainly(parser, action)) return false;
      continue;
    }
    if (action.type != TSParseActionTypeShift || action.shift.repetition) return false;
    if (action.shift.extra || ts_subtree_extra(token) || ts_subtree_has_external_tokens(token)) {
      ts_parser__shift(parser, 0, action.shift.extra ? head->node->state : action.shift.state, token,
                       action.shift.extra);
    } else {
      push_plainly(parser->stack, token, action.shift.state);
    }
    return true;
  }
}

/// Parses up to the next fork or error. False if the parse is to be given up.
static bool parse_plainly(TSParser* parser, uint32_t* furthest) {
  if (parser->steps == NULL || parser->stack->heads.size != 1 || parser->finished_tree.ptr != NULL)
    return true;
  const StackHead* head = parser->stack->heads.contents;
  if (head->status != StackStatusActive || head->node->error_cost > 0 || head->node->state == ERROR_STATE)
    return true;
  for (;;) {
    Subtree token = next_token(parser);
    if (token.ptr == NULL) return true;
    if (!ts_parser__check_progress(parser, &token, NULL, 1)) return false;
    if (!shift_plainly(parser, token)) {
      parser->held_token = token;
      return true;
    }
    if (head->node->position.bytes > *furthest) *furthest = head->node->position.bytes;
  }
}

static Subtree take_held_token(TSParser* parser, TSStateId state, TableEntry* entry) {
  const Subtree token = parser->held_token;
  parser->held_token = NULL_SUBTREE;
  ts_language_table_entry(parser->language, state, ts_subtree_symbol(token), entry);
  return token;
}
