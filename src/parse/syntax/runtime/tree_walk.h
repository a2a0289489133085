// A walk of the tree without a cursor.

/// A node whose children are being visited.
struct OpenNode {
  const Subtree* next;
  const Subtree* end;
  /// Where the padding of the next child starts.
  uint32_t offset;
  /// The next child's place among those that the grammar names.
  uint32_t position;
  uint16_t production;
  /// For a hidden node: the field that its children inherit.
  TSFieldId field;
  bool is_visible;
};

typedef Array(struct OpenNode) OpenNodes;

static inline void open_node(OpenNodes* open, Subtree node, uint32_t offset, TSFieldId field,
                             bool is_visible) {
  array_reserve(open, open->size < open->capacity ? 0 : 2 * open->size + 64);
  struct OpenNode* opened = &open->contents[open->size++];
  opened->next = ts_subtree_children(node);
  opened->end = opened->next + node.ptr->child_count;
  opened->offset = offset;
  opened->position = 0;
  opened->production = node.ptr->production_id;
  opened->field = field;
  opened->is_visible = is_visible;
  for (const Subtree* child = opened->next; child < opened->end; ++child) {
    if (!child->data.is_inline) __builtin_prefetch(child->ptr);
  }
}

static TSFieldId field_of_next_child(const TSLanguage* language, const struct OpenNode* parent) {
  const TSFieldMapEntry* entry = NULL;
  const TSFieldMapEntry* end = NULL;
  for (ts_language_field_map(language, parent->production, &entry, &end); entry < end; ++entry) {
    if (!entry->inherited && entry->child_index == parent->position) return entry->field_id;
  }
  return parent->field;
}

void visit_tree(const TSTree* tree, struct TreeVisitor visitor) {
  if (ts_subtree_child_count(tree->root) == 0) return;
  OpenNodes open = array_new();
  open_node(&open, tree->root, 0, 0, false);
  while (open.size > 0) {
    struct OpenNode* parent = &open.contents[open.size - 1];
    if (parent->next == parent->end) {
      if (parent->is_visible) visitor.leave(visitor.payload);
      --open.size;
      continue;
    }
    const Subtree child = *parent->next++;
    const uint32_t offset = parent->offset;
    const uint32_t begin = offset + ts_subtree_padding(child).bytes;
    parent->offset = begin + ts_subtree_size(child).bytes;
    TSSymbol alias = 0;
    TSFieldId field = 0;
    if (!ts_subtree_extra(child)) {
      alias = ts_language_alias_at(tree->language, parent->production, parent->position);
      field = field_of_next_child(tree->language, parent);
      ++parent->position;
    }
    const bool has_children = ts_subtree_visible_child_count(child) > 0;
    if (alias == 0 && !ts_subtree_visible(child)) {
      if (has_children) open_node(&open, child, offset, field, false);
      continue;
    }
    const struct VisitedNode node = {
        .begin = begin,
        .end = parent->offset,
        .symbol = ts_language_public_symbol(tree->language, alias != 0 ? alias : ts_subtree_symbol(child)),
        .field = field,
        .has_error = ts_subtree_error_cost(child) > 0,
        .is_missing = ts_subtree_missing(child)};
    if (!visitor.enter(visitor.payload, &node)) continue;
    if (has_children) {
      open_node(&open, child, offset, 0, true);
    } else {
      visitor.leave(visitor.payload);
    }
  }
  array_delete(&open);
}
