#include "syntax/read_tree.hpp"

#include <algorithm>

#include "syntax/copy_tree.hpp"
#include "syntax/parser_memory.hpp"
#include "syntax/runtime.h"

namespace agentscan::parse {
namespace {

constexpr std::size_t kMebibyte = std::size_t{1} << 20U;
constexpr std::size_t kLargestText = 4 * kMebibyte;
constexpr std::size_t kChunkBytes = 4096;
// Real code is read at most 3 times over, and allocates at most 74 bytes for each of its own.
constexpr std::size_t kReadsPerByte = 64;
constexpr std::size_t kMemoryPerByte = 200;
constexpr std::size_t kLargestMemory = 384 * kMebibyte;

/// Feeds the parser and stops it. It counts bytes, not time, so a text always passes or always fails.
class Guard {
 public:
  Guard(std::string_view text, const ParserMemory& memory)
      : text_(text),
        memory_(memory),
        read_budget_((kReadsPerByte * text.size()) + kMebibyte),
        memory_budget_(std::min((kMemoryPerByte * text.size()) + (4 * kMebibyte), kLargestMemory)) {}

  TSTree* parse(TSParser* parser) {
    const TSInput input{.payload = this, .read = read, .encoding = TSInputEncodingUTF8};
    return ts_parser_parse_with_options(parser, nullptr, input,
                                        {.payload = this, .progress_callback = should_stop});
  }

  [[nodiscard]] bool read_too_much() const { return bytes_read_ > read_budget_; }
  [[nodiscard]] bool allocated_too_much() const { return memory_.allocated() > memory_budget_; }

 private:
  // A scanner can run for long between progress reports, so this stops it too, by ending the text.
  static const char* read(void* payload, std::uint32_t offset, TSPoint /*point*/, std::uint32_t* size) {
    Guard& guard = *static_cast<Guard*>(payload);
    const bool at_end = offset >= guard.text_.size() || guard.read_too_much();
    const std::string_view chunk = at_end ? "" : guard.text_.substr(offset, kChunkBytes);
    guard.bytes_read_ += chunk.size();
    *size = static_cast<std::uint32_t>(chunk.size());
    return chunk.data();
  }

  static bool should_stop(TSParseState* state) {
    const Guard& guard = *static_cast<const Guard*>(state->payload);
    return guard.read_too_much() || guard.allocated_too_much();
  }

  std::string_view text_;
  const ParserMemory& memory_;
  std::size_t read_budget_;
  std::size_t memory_budget_;
  std::size_t bytes_read_ = 0;
};

Result<SyntaxTree> parse_once(std::string_view text, const Grammar& grammar) {
  const ParserMemory memory;
  TSParser* parser = ts_parser_new();
  ts_parser_set_language(parser, grammar.language_for(text.size()));
  hurry_parser(parser, grammar.lexer_steps());

  Guard guard(text, memory);
  const TSTree* tree = guard.parse(parser);
  // The parser lives in the arena, but scanners call `malloc` directly. No destructor may do this: deleting
  // allocates, and would abort the program once memory has run out.
  ts_parser_delete(parser);
  if (guard.read_too_much())
    return failure("parser read limit: the grammar read the text too many times over");
  if (tree == nullptr) return failure("parser memory limit: the text needs far more memory than real code");
  return copy_tree(tree, grammar, text);
}

/// In order and without overlap.
std::vector<Span> lines_around(std::span<const Span> errors, std::string_view text) {
  std::vector<Span> lines;
  for (const Span error : errors) {
    const std::uint32_t covered = lines.empty() ? 0 : lines.back().end;
    if (!lines.empty() && error.end <= covered) continue;
    Span line{std::max(error.begin, covered), error.end};
    while (line.begin > covered && text[line.begin - 1] != '\n') --line.begin;
    line.end = static_cast<std::uint32_t>(std::min(text.find('\n', line.end), text.size()));
    lines.push_back(line);
  }
  return lines;
}

}  // namespace

Result<SyntaxTree> read_tree(std::string_view text, const Grammar& grammar, Mender mend) {
  if (text.size() > kLargestText) return failure("parser size limit: the text is larger than 4 MiB");
  Result<SyntaxTree> tree = parse_once(text, grammar);
  if (!tree || tree->errors.empty()) return tree;

  if (mend == nullptr) return tree;
  std::string mended(text);
  mend(mended, lines_around(tree->errors, text));
  if (mended == text) return tree;
  Result<SyntaxTree> second = parse_once(mended, grammar);
  if (second && second->errors.size() < tree->errors.size()) return second;
  return tree;
}

}  // namespace agentscan::parse
