// Parse tables without searches.

static void spread_row(const uint16_t* groups, uint16_t* row) {
  for (uint16_t groups_left = *groups++; groups_left > 0; --groups_left) {
    const uint16_t value = *groups++;
    for (uint16_t symbols_left = *groups++; symbols_left > 0; --symbols_left) row[*groups++] = value;
  }
}

/// Look-ups are scattered, so with small pages most would miss the processor's cache of addresses.
static void* zeroed_huge_pages(size_t bytes) {
  const size_t page = (size_t)2 << 20U;
  const size_t whole = (bytes + page - 1) / page * page;
  void* memory = aligned_alloc(page, whole);
  if (memory == NULL) return NULL;
#ifdef MADV_HUGEPAGE
  madvise(memory, whole, MADV_HUGEPAGE);
#endif
  return memset(memory, 0, bytes);
}

const TSLanguage* with_dense_table(const TSLanguage* language) {
  const size_t width = language->symbol_count;
  TSLanguage* dense =
      zeroed_huge_pages(sizeof(TSLanguage) + (language->state_count * width * sizeof(uint16_t)));
  if (dense == NULL) return language;
  // An older grammar's struct ends earlier.
  const int is_whole = language->abi_version >= LANGUAGE_VERSION_WITH_RESERVED_WORDS;
  memcpy(dense, language, is_whole ? sizeof(TSLanguage) : offsetof(TSLanguage, name));
  uint16_t* table = (uint16_t*)(dense + 1);
  memcpy(table, language->parse_table, language->large_state_count * width * sizeof(uint16_t));
  for (size_t state = language->large_state_count; state < language->state_count; ++state) {
    const uint32_t start = language->small_parse_table_map[state - language->large_state_count];
    spread_row(language->small_parse_table + start, table + (state * width));
  }
  dense->parse_table = table;
  dense->large_state_count = language->state_count;
  return dense;
}
