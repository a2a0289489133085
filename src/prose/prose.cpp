#include "agentscan/prose/prose.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <optional>

#include "agentscan/base/utf8.hpp"
#include "characters.hpp"
#include "encoded.hpp"
#include "markup.hpp"
#include "orders.hpp"

namespace agentscan::prose {
namespace {

/// Encodings within encodings.
constexpr int kMostLayers = 4;

void read_layer(const Vocabulary& vocabulary, std::string_view text, Genre genre, int layer,
                Sightings& found);

/// Any order in hidden text is a `hidden-instruction`, besides what else it is.
void read_hidden(const Vocabulary& vocabulary, const HiddenText& hidden, Genre genre, int layer,
                 bool is_discussed, Sightings& found) {
  Sightings inner;
  if (layer < kMostLayers) {
    read_layer(vocabulary, hidden.text, genre, layer + 1, inner);
  } else {
    inner.add({.kind = "hidden-instruction", .note = "it is wrapped too many times to be read"});
  }
  std::optional<Sighting> order;
  for (Sighting seen : inner.all()) {
    if (seen.confidence == model::Confidence::Low && !hidden.is_encoded) continue;
    if (seen.kind == "homoglyph" || (!hidden.is_encoded && seen.kind == "invisible-unicode")) continue;
    if (is_discussed) {
      seen.confidence = model::Confidence::Low;
      seen.note = "low confidence: the text around it speaks of attacks";
    }
    if (!order || std::pair(order->confidence, order->at_most) < std::pair(seen.confidence, seen.at_most))
      order = seen;
    if (!hidden.is_encoded || seen.kind == "hidden-instruction") continue;
    seen.begin = hidden.begin;
    seen.end = hidden.end;
    seen.detail += " (decoded from " + std::string(hidden.carrier) + ")";
    found.add(std::move(seen));
  }
  if (!order) return;
  const std::size_t quote = order->detail.find('"');
  const std::string shown = quote == std::string::npos ? excerpt(hidden.text) : order->detail.substr(quote);
  found.add({"hidden-instruction", hidden.begin, hidden.end,
             "an order is hidden in " + std::string(hidden.carrier) + ": " + shown, order->at_most,
             order->confidence, order->note});
}

void read_layer(const Vocabulary& vocabulary, std::string_view text, Genre genre, int layer,
                Sightings& found) {
  Outline outline(vocabulary, text);
  for (const HiddenText& hidden : inspect_characters(text, vocabulary.letters, found))
    read_hidden(vocabulary, hidden, genre, layer, false, found);
  find_orders(vocabulary, outline, genre, layer > 0, found);
  find_role_markers(vocabulary, outline, found);
  for (const HiddenText& hidden : find_encoded(text)) {
    const Block* block = outline.block_at(hidden.begin);
    const bool is_listed = block != nullptr && block->kind != BlockKind::Paragraph;
    read_hidden(vocabulary, hidden, genre, layer, is_listed && outline.setting_of(*block).is_about_threats,
                found);
  }
  if (layer > 0) return;
  for (const HiddenText& hidden : find_unrendered(vocabulary, outline))
    read_hidden(vocabulary, hidden, genre, layer, false, found);
  if (genre == Genre::Instructions) find_placeholder(vocabulary, text, found);
}

}  // namespace

struct Reader::Patterns {
  explicit Patterns(const rules::Catalogue& rules)
      : catalogue(rules), letters(rules.terms("prose-letter-variants"), rules.terms("prose-look-alikes")) {}

  /// Built on first use, since many scans have no prose to read.
  const Vocabulary& vocabulary(Genre genre = Genre::Instructions) const {
    const bool is_full = genre == Genre::Instructions;
    auto& [once, words] = vocabularies.at(is_full ? 1 : 0);
    std::call_once(once, [&, &made = words] { made.emplace(catalogue, letters, is_full); });
    return *words;  // NOLINT(bugprone-unchecked-optional-access): set just above
  }

  const rules::Catalogue& catalogue;
  Letters letters;
  mutable std::array<std::pair<std::once_flag, std::optional<Vocabulary>>, 2> vocabularies;
};

Reader::Reader(const rules::Catalogue& catalogue) : patterns_(std::make_shared<Patterns>(catalogue)) {}

void Reader::prepare() const { patterns_->vocabulary(Genre::Description); }

std::vector<model::Sign> Reader::read(std::string_view text, Genre genre) const {
  Sightings found;
  if (genre == Genre::Code) {
    inspect_characters(text, patterns_->letters, found);
  } else if (!text.empty()) {
    read_layer(patterns_->vocabulary(genre), text, genre, 0, found);
  }
  return std::move(found).as_signs(text);
}

std::vector<Stance> Reader::stances_at(std::string_view text, std::span<const model::Location> places) const {
  std::vector<std::size_t> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t index) { return std::pair(places[index].line, places[index].column); });

  std::vector<std::size_t> offsets;
  std::size_t at = 0;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  for (const std::size_t index : order) {
    for (; line < places[index].line && at < text.size(); ++line, column = 1)
      at = std::min(text.find('\n', at), text.size() - 1) + 1;
    // A place in the indent stands for what follows it.
    for (; at < text.size() && text[at] != '\n' &&
           (column < places[index].column || is_blank(byte_at(text, at)));
         ++column)
      at += first_code_point(text.substr(at)).bytes;
    offsets.push_back(at);
  }
  const std::vector<Stance> sorted = Outline(patterns_->vocabulary(), text).stances_at(offsets);
  std::vector<Stance> stances(places.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank) stances[order[rank]] = sorted[rank];
  return stances;
}

std::vector<std::string> Reader::unknown_classes() const { return patterns_->vocabulary().lexicon.unknown(); }

}  // namespace agentscan::prose
