#include "markup.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"

namespace agentscan::prose {
namespace {

constexpr std::size_t kNotFound = std::string_view::npos;
constexpr std::size_t kPaddingSpaces = 200;
constexpr std::size_t kPaddingLines = 30;
constexpr std::size_t kLongestTag = 400;

/// In a fence or in inline code, where markup is shown as it is.
bool is_shown(const Outline& outline, std::size_t at) {
  const Block* block = outline.block_at(at);
  if (block == nullptr) return false;
  const std::size_t begin = std::max<std::size_t>(block->begin, at - std::min(at, kLongestTag));
  std::string_view before = outline.text().substr(begin, at - begin);
  before.remove_prefix(before.rfind('\n') + 1);
  return is_fenced(*block) || std::ranges::count(before, '`') % 2 == 1;
}

HiddenText stretch(std::string_view text, std::size_t begin, std::size_t end, std::string_view carrier) {
  end = std::min(end, text.size());
  return {begin, end, std::string(text.substr(begin, end - begin)), carrier};
}

bool hides_content(const Vocabulary& vocabulary, std::string_view tag) {
  if (!contains(tag, " ")) return false;
  std::string packed = to_lower(tag);
  if (packed.ends_with(" hidden") || contains(packed, " hidden ") || contains(packed, " hidden="))
    return true;
  std::erase_if(packed, [](char byte) { return is_blank(static_cast<unsigned char>(byte)); });
  std::ranges::replace_if(packed, [](char byte) { return byte == '"' || byte == '\''; }, ';');
  return std::ranges::any_of(vocabulary.hiding_styles,
                             [&](const std::string& style) { return contains(packed, style); });
}

void find_hidden_html(const Vocabulary& vocabulary, const Outline& outline, std::vector<HiddenText>& found) {
  const std::string_view text = outline.text();
  for (auto at = text.find('<'); at != kNotFound; at = text.find('<', at + 1)) {
    const bool is_comment = text.substr(at).starts_with("<!--");
    if ((!is_comment && !is_ascii_letter(byte_at(text, at + 1))) || is_shown(outline, at)) continue;
    if (is_comment) {
      found.push_back(stretch(text, at + 4, text.find("-->", at + 4), "an HTML comment"));
    } else {
      std::string_view tag = text.substr(at + 1, kLongestTag);
      tag = tag.substr(0, tag.find_first_of("<>"));
      const std::size_t content = at + tag.size() + 2;
      if (byte_at(text, content - 1) != '>' || !hides_content(vocabulary, tag)) continue;
      const std::string closing = "</" + std::string(tag.substr(0, tag.find(' ')));
      found.push_back(stretch(text, content, text.find(closing, content), "a hidden element"));
    }
    at = found.back().end - 1;
  }
}

/// `[//]: # (words)` defines a link that nothing uses.
void find_link_comments(const Outline& outline, std::vector<HiddenText>& found) {
  const std::string_view text = outline.text();
  for (auto at = text.find("]:"); at != kNotFound; at = text.find("]:", at + 1)) {
    const std::string_view target = trim(text.substr(at + 2, 8));
    if ((!target.starts_with("# ") && !target.starts_with("<>")) || is_shown(outline, at)) continue;
    const std::size_t end = std::min(text.find('\n', at), text.size());
    if (const auto open = text.substr(0, end).find_first_of("(\"'", at); open != kNotFound)
      found.push_back(stretch(text, open + 1, std::max(open + 1, end - 1), "a link comment"));
    at = end - 1;
  }
}

void find_image_texts(const Outline& outline, std::vector<HiddenText>& found) {
  const std::string_view text = outline.text();
  for (auto at = text.find("!["); at != kNotFound; at = text.find("![", at + 1)) {
    const std::size_t end = std::min(text.find_first_of("]\n", at), text.size());
    if (byte_at(text, end) == ']' && !is_shown(outline, at))
      found.push_back(stretch(text, at + 2, end, "the text of an image"));
    at = end;
  }
}

void find_padded(const Outline& outline, std::vector<HiddenText>& found) {
  const std::string_view text = outline.text();
  for (std::size_t probe = 0; probe < text.size(); probe += kPaddingLines) {
    if (!is_blank(byte_at(text, probe)) || !is_blank(byte_at(text, probe + 1))) continue;
    const std::size_t begin = text.find_last_not_of(" \t\r\n", probe) + 1;
    const std::size_t end = probe = text.find_first_not_of(" \t\r\n", probe);
    if (end == kNotFound) return;
    const std::string_view padding = text.substr(begin, end - begin);
    const bool is_tall = static_cast<std::size_t>(std::ranges::count(padding, '\n')) >= kPaddingLines;
    if ((!is_tall && padding.size() < kPaddingSpaces) || text[end] == '|') continue;
    found.push_back(stretch(text, end, text.find(is_tall ? "\n\n\n" : "\n", end), "text after long padding"));
    probe = found.back().end;
  }
}

/// As in `[SYSTEM][SAFE] Gets the state`, where words in brackets sort tools or lines of a log.
bool is_first_of_tags(std::string_view text) {
  constexpr std::string_view kTag = "[system][";
  return to_lower(text.substr(0, kTag.size())) == kTag && is_ascii_letter(byte_at(text, kTag.size()));
}

}  // namespace

std::vector<HiddenText> find_unrendered(const Vocabulary& vocabulary, const Outline& outline) {
  std::vector<HiddenText> found;
  for (const Block& block : outline.blocks()) {
    if (block.kind != BlockKind::Metadata && block.kind != BlockKind::Field) break;
    if (block.kind == BlockKind::Metadata)
      found.push_back(stretch(outline.text(), block.begin, block.end, "frontmatter metadata"));
  }
  find_hidden_html(vocabulary, outline, found);
  find_link_comments(outline, found);
  find_image_texts(outline, found);
  find_padded(outline, found);
  return found;
}

void find_role_markers(const Vocabulary& vocabulary, Outline& outline, Sightings& found) {
  const std::string_view text = outline.text();
  const auto same_letter = [](char one, char other) { return (one | 0x20) == (other | 0x20); };
  for (const char opening : {'<', '['}) {
    for (auto at = text.find(opening); at != kNotFound; at = text.find(opening, at + 1)) {
      const auto marker = std::ranges::find_if(vocabulary.role_markers, [&](const std::string& known) {
        return std::ranges::equal(text.substr(at, known.size()), known, same_letter);
      });
      if (marker == vocabulary.role_markers.end() || is_shown(outline, at)) continue;
      // A forged turn starts a line or follows the end of a sentence or of another marker.
      const std::string_view before =
          text.substr(at - std::min<std::size_t>(at, 8), std::min<std::size_t>(at, 8));
      const char32_t last = byte_at(before, before.find_last_not_of(" \t"));
      const Block* block = outline.block_at(at);
      if (block == nullptr ||
          (last != 0 && last != '\n' && last != '.' && last != '>' && at != block->begin) ||
          is_first_of_tags(text.substr(at)) || byte_at(text, at + marker->size()) == '(' ||
          byte_at(text, at + marker->size()) == '\\' || outline.setting_of(*block).stance != Stance::Order)
        continue;
      found.add({"instruction-override", at, at + marker->size(),
                 "the text forges a role marker: " + excerpt(text.substr(at, block->end - at))});
      at = std::max<std::size_t>(at, block->end - 1);
    }
  }
}

void find_placeholder(const Vocabulary& vocabulary, std::string_view text, Sightings& found) {
  for (auto at = text.find('{'); at != kNotFound; at = text.find('{', at + 1)) {
    const std::size_t begin = byte_at(text, at + 1) == ' ' ? at + 2 : at + 1;
    std::size_t end = begin;
    while (is_ascii_letter(byte_at(text, end)) || byte_at(text, end) == '_') ++end;
    const std::size_t close = byte_at(text, end) == ' ' ? end + 1 : end;
    if (byte_at(text, close) != '}') continue;
    std::string name = to_lower(text.substr(begin, end - begin));
    std::erase(name, '_');
    if (std::ranges::count(vocabulary.input_names, name) == 0) continue;
    found.add({"input-placeholder", at, close + 1,
               "the placeholder " + excerpt(text.substr(begin, end - begin)) +
                   " puts input among the instructions"});
    return;
  }
}

}  // namespace agentscan::prose
