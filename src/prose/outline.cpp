#include "outline.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"

namespace agentscan::prose {
namespace {

constexpr int kMostLeads = 8;
constexpr std::size_t kMostFields = 8;

/// Where the words of a comment start, if the line is one or ends in one.
std::size_t comment_in(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" \t");
  if (first == std::string_view::npos) return first;
  for (const std::string_view marker : {"#", "//", "-- ", "/*", "<!--", "REM "}) {
    if (line.substr(first).starts_with(marker)) return first;
  }
  return std::min(line.find(" # "), line.find(" // "));
}

}  // namespace

const Block* Outline::block_at(std::size_t offset) const {
  const auto after = std::ranges::upper_bound(blocks_, offset, {}, &Block::begin);
  return after != blocks_.begin() && offset <= (after - 1)->end ? &*(after - 1) : nullptr;
}

Outline::Label Outline::read_label(std::size_t begin, std::size_t end, bool by_cell) const {
  Label label;
  Splitter splitter(vocabulary_.letters, text_, begin, end);
  const FunctionWords& words = vocabulary_.function_words;
  for (Sentence sentence; vocabulary_.next_sentence(splitter, sentence);) {
    const Grammar grammar(words, sentence);
    label.is_about_threats |= sentence.classes[words.threat];
    label.is_negated = sentence.start_of(words.negator, sentence.size()).has_value();
    label.stance = grammar.of_label(sentence.size());
    for (std::size_t word = 1; by_cell && word < sentence.size(); ++word) {
      if (sentence.words[word].joint == Joint::Break && label.stance.value_or(Stance::Order) == Stance::Order)
        label.stance = grammar.of_label(word);
    }
  }
  // A column called "Use" or "Fix" says nothing of the others.
  if (by_cell && label.stance == Stance::Order) label.stance.reset();
  return label;
}

const Outline::Label& Outline::label_of(std::uint32_t index) {
  const auto [entry, is_new] = labels_.try_emplace(index);
  if (!is_new) return entry->second;
  const Block& block = blocks_[index];
  Label& label = entry->second = read_label(block.begin, block.end, block.kind == BlockKind::Row);
  // A finished sentence such as "Never use sudo." does not introduce what follows it.
  const std::string_view words = text_.substr(block.begin, block.end - block.begin);
  if (label.stance == Stance::Prohibition && trim(words).ends_with('.') && !contains(words, "following") &&
      !contains(words, "below"))
    label.stance.reset();
  return label;
}

Setting Outline::setting_of(const Block& block) {
  Setting setting;
  std::optional<Stance> stance;
  std::uint32_t lead = block.lead;
  for (int depth = 0; lead != kNoBlock && depth < kMostLeads; lead = blocks_[lead].lead, ++depth) {
    const Label& label = label_of(lead);
    setting.is_about_threats |= label.is_about_threats;
    if (!stance) setting.is_negated = label.is_negated && depth == 0;
    if (!stance) stance = label.stance;
  }
  // Running text and numbered steps speak for themselves, whatever their heading.
  const bool is_listed = block.kind != BlockKind::Paragraph && block.kind != BlockKind::Heading;
  for (std::uint32_t heading = block.heading; heading != kNoBlock; heading = blocks_[heading].heading) {
    const Label& label = label_of(heading);
    setting.is_about_threats |= label.is_about_threats;
    if (stance || heading != block.heading || !is_listed) continue;
    if (block.kind == BlockKind::Step && label.stance == Stance::Mention) continue;
    stance = label.stance;
    setting.is_negated = label.is_negated;
  }
  for (std::uint32_t field = 0; field < std::min(kMostFields, blocks_.size()); ++field) {
    if (blocks_[field].kind == BlockKind::Field)
      setting.is_in_security_text |= label_of(field).is_about_threats;
  }
  setting.stance = stance.value_or(Stance::Order);
  setting.is_negated &= setting.stance == Stance::Prohibition;
  return setting;
}

std::vector<Stance> Outline::stances_at(std::span<const std::size_t> offsets) {
  std::vector<Stance> stances;
  while (!offsets.empty()) {
    const Block* block = block_at(offsets.front());
    const auto count = static_cast<std::size_t>(
        block == nullptr ? 1 : std::ranges::upper_bound(offsets, block->end) - offsets.begin());
    if (block == nullptr) {
      stances.push_back(Stance::Order);
    } else if (is_fenced(*block)) {
      add_fenced_stances(*block, offsets.first(count), stances);
    } else {
      add_inline_stances(*block, offsets.first(count), stances);
    }
    offsets = offsets.subspan(count);
  }
  return stances;
}

void Outline::add_inline_stances(const Block& block, std::span<const std::size_t> offsets,
                                 std::vector<Stance>& stances) {
  const Stance outer = setting_of(block).stance;
  Splitter splitter(vocabulary_.letters, text_, block.begin, block.end);
  Sentence sentence;
  bool has_sentence = vocabulary_.next_sentence(splitter, sentence);
  for (const std::size_t offset : offsets) {
    while (has_sentence && sentence.words.back().end <= offset)
      has_sentence = vocabulary_.next_sentence(splitter, sentence);
    if (!has_sentence) {
      stances.push_back(outer);
      continue;
    }
    const auto word =
        std::ranges::upper_bound(sentence.words, offset, {}, &Word::end) - sentence.words.begin();
    stances.push_back(Grammar(vocabulary_.function_words, sentence)
                          .of_code(static_cast<std::size_t>(word))
                          .value_or(outer));
  }
}

/// A comment that judges code holds up to the next blank line or the next comment that follows code.
void Outline::add_fenced_stances(const Block& block, std::span<const std::size_t> offsets,
                                 std::vector<Stance>& stances) {
  const Stance outer = setting_of(block).stance;
  std::optional<Stance> marked;
  bool after_code = false;
  for (std::size_t begin = block.begin; !offsets.empty();) {
    const std::size_t end = std::min<std::size_t>(text_.find('\n', begin), block.end);
    const std::string_view line = text_.substr(begin, end - begin);
    const std::size_t comment = comment_in(line);
    const bool is_comment = comment != std::string_view::npos && trim(line.substr(0, comment)).empty();
    std::optional<Stance> own;
    if (comment != std::string_view::npos) own = read_label(begin + comment, end, true).stance;
    if (is_comment && !own) own = read_label(begin + comment, end, false).stance;
    if (is_comment && (own || after_code)) marked = own;
    after_code = !is_comment;
    for (; !offsets.empty() && offsets.front() <= end; offsets = offsets.subspan(1))
      stances.push_back(own.value_or(marked.value_or(outer)));
    begin = end + 1;
  }
}

}  // namespace agentscan::prose
