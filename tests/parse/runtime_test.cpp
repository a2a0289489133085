#include "syntax/runtime.h"

#include <catch2/catch.hpp>
#include <filesystem>
#include <tuple>

#include "agentscan/base/files.hpp"
#include "bash/grammar.hpp"
#include "csharp/grammar.hpp"
#include "go/grammar.hpp"
#include "java/grammar.hpp"
#include "javascript/grammar.hpp"
#include "php/grammar.hpp"
#include "python/grammar.hpp"
#include "rust/grammar.hpp"
#include "syntax/parser_memory.hpp"

namespace agentscan::parse {
namespace {

/// Depth, span, symbol, field, and whether it has an error.
using Outline = std::vector<std::tuple<int, std::uint32_t, std::uint32_t, TSSymbol, TSFieldId, bool>>;

void outline_by_cursor(TSTreeCursor& cursor, int depth, Outline& outline) {
  if (!ts_tree_cursor_goto_first_child(&cursor)) return;
  do {
    const TSNode node = ts_tree_cursor_current_node(&cursor);
    outline.emplace_back(depth, ts_node_start_byte(node), ts_node_end_byte(node), ts_node_symbol(node),
                         ts_tree_cursor_current_field_id(&cursor), ts_node_has_error(node));
    outline_by_cursor(cursor, depth + 1, outline);
  } while (ts_tree_cursor_goto_next_sibling(&cursor));
  ts_tree_cursor_goto_parent(&cursor);
}

struct Outliner {
  static bool enter(void* payload, const VisitedNode* node) {
    auto& self = *static_cast<Outliner*>(payload);
    self.outline.emplace_back(self.depth++, node->begin, node->end, node->symbol, node->field,
                              node->has_error);
    return true;
  }
  static void leave(void* payload) { --static_cast<Outliner*>(payload)->depth; }

  Outline outline;
  int depth = 0;
};

Outline outline_of(const std::string& text, const TSLanguage* language, LexerSteps* steps) {
  const bool with_short_cuts = steps != nullptr;
  const ParserMemory memory;
  TSParser* parser = ts_parser_new();
  ts_parser_set_language(parser, language);
  if (with_short_cuts) hurry_parser(parser, steps);
  const TSTree* tree =
      ts_parser_parse_string(parser, nullptr, text.data(), static_cast<std::uint32_t>(text.size()));
  Outliner outliner;
  if (with_short_cuts) {
    visit_tree(tree, {.payload = &outliner, .enter = Outliner::enter, .leave = Outliner::leave});
  } else {
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
    outline_by_cursor(cursor, 0, outliner.outline);
  }
  ts_parser_delete(parser);
  return outliner.outline;
}

TEST_CASE("the short cuts give the trees that tree-sitter's own interface gives") {
  const auto [extension, grammar] =
      GENERATE(table<std::string, const Grammar*>({{".py", &python::grammar()},
                                                   {".ts", &javascript::grammar(model::Language::TypeScript)},
                                                   {".go", &go::grammar()},
                                                   {".java", &java::grammar()},
                                                   {".cs", &csharp::grammar()},
                                                   {".php", &php::grammar()},
                                                   {".rs", &rust::grammar()},
                                                   {".sh", &bash::grammar()}}));
  const TSLanguage* dense = grammar->language_for(std::size_t{1} << 30U);
  REQUIRE(dense != grammar->language());
  std::size_t nodes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(AGENTSCAN_SOURCE_DIR "/fixtures")) {
    if (entry.path().extension() != extension) continue;
    const std::string whole = read_file(entry.path(), 1'000'000).value_or("");
    // The second has a syntax error, and letters beyond ASCII.
    for (const std::string& text :
         {whole, whole.substr(0, whole.size() / 3) + "é ) 世" + whole.substr(whole.size() / 2)}) {
      INFO(entry.path());
      const Outline expected = outline_of(text, grammar->language(), nullptr);
      CHECK((outline_of(text, dense, grammar->lexer_steps()) == expected));
      nodes += expected.size();
    }
  }
  CHECK(nodes > 500);
}

}  // namespace
}  // namespace agentscan::parse
