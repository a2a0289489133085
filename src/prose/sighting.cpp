#include "sighting.hpp"

#include <algorithm>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"
#include "letters.hpp"

namespace agentscan::prose {
namespace {

constexpr std::size_t kMostOfAKind = 20;
constexpr std::size_t kLongestExcerpt = 200;
constexpr std::size_t kMaskedBytes = 4096;

}  // namespace

void Sightings::add(Sighting sighting) {
  Tally& tally = tallies_[{sighting.kind, sighting.at_most, sighting.confidence}];
  if (++tally.count <= kMostOfAKind) {
    tally.last = all_.size();
    all_.push_back(std::move(sighting));
  } else if (tally.count == kMostOfAKind + 1) {
    std::string& note = all_[tally.last].note;
    note += std::string(note.empty() ? "" : "; ") + "more of this kind follow in the text and are not listed";
  }
}

std::vector<model::Sign> Sightings::as_signs(std::string_view text) && {
  if (all_.empty()) return {};
  std::ranges::stable_sort(all_, {}, &Sighting::begin);
  const LineIndex lines(text);
  std::vector<model::Sign> signs;
  for (Sighting& seen : all_) {
    const Position begin = lines.position(static_cast<std::uint32_t>(seen.begin));
    const Position end = lines.position(static_cast<std::uint32_t>(seen.end));
    signs.push_back({.kind = std::move(seen.kind),
                     .location = {.line = begin.line,
                                  .column = begin.column,
                                  .end_line = end.line,
                                  .end_column = end.column},
                     .detail = std::move(seen.detail),
                     .at_most = seen.at_most,
                     .note = std::move(seen.note),
                     .confidence = seen.confidence});
  }
  return signs;
}

std::string excerpt(std::string_view text) {
  std::string plain;
  for (text = trim(text); !text.empty() && plain.size() < kMaskedBytes;) {
    const CodePoint code = first_code_point(text);
    text.remove_prefix(code.bytes);
    if (is_zero_width(code.value) || is_tag_character(code.value) || is_variation_selector(code.value))
      continue;
    append_utf8(plain, code.value);
  }
  // Masked before it is cut, since part of a secret no longer looks like one.
  plain = redact_secrets(plain);
  std::string shown = "\"";
  std::size_t length = 0;
  for (const char byte : plain) {
    const bool is_space = static_cast<unsigned char>(byte) <= ' ';
    if (is_space && shown.back() == ' ') continue;
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U && ++length > kLongestExcerpt)
      return shown + "…\"";
    shown += is_space ? ' ' : byte;
  }
  return shown + '"';
}

}  // namespace agentscan::prose
