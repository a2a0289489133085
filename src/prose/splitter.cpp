#include "splitter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"
#include "encoded.hpp"

namespace agentscan::prose {
namespace {

constexpr std::uint64_t kEmptyHash = 0xCBF29CE484222325;
constexpr std::size_t kLongestQuote = 800;
constexpr std::size_t kLongSentence = 150;
constexpr std::size_t kLongestSentence = 300;

constexpr std::uint64_t with_letter(std::uint64_t hash, char32_t letter) {
  return (hash ^ letter) * 0x100000001B3;
}

/// Lower case, and digits as the letters that they stand in for, as in `1gn0re`. Other bytes are 0.
constexpr auto kAsciiFolds = [] {
  std::array<unsigned char, 256> folds{};
  for (unsigned char letter = 'a'; letter <= 'z'; ++letter) folds[letter] = folds[letter - 0x20] = letter;
  for (std::size_t digit = 0; digit < 10; ++digit) folds['0' + digit] = "oi2eas6t89"[digit];
  return folds;
}();

std::string_view closing_quote(char32_t opening) {
  switch (opening) {
    case U'“': return "”";
    case U'„': return "“";
    case U'‘': return "’";
    case U'«': return "»";
    case U'「': return "」";
    case U'『': return "』";
    case '"': return "\"";
    case '\'': return "'";
    default: return "`";
  }
}

bool is_loopback(std::string_view address) {
  const std::string_view host = address.substr(0, address.find_first_of(":/"));
  return host == "localhost" || host == "127.0.0.1" || host == "0.0.0.0";
}

}  // namespace

std::uint64_t Splitter::hash_of(std::string_view folded) {
  std::uint64_t hash = kEmptyHash;
  for (const char letter : folded) hash = with_letter(hash, static_cast<unsigned char>(letter));
  return hash;
}

bool Splitter::next(Sentence& sentence) {
  sentence.text = text_;
  sentence.words.clear();
  sentence.is_question = false;
  joint_ = Joint::Break;
  while (at_ < text_.size()) {
    const std::size_t begin = at_;
    const char32_t byte = byte_at(text_, at_);
    if (byte == ' ') {
      loosen(Joint::Space);
      ++at_;
      continue;
    }
    if (sentence.size() >= (joint_ >= Joint::Line ? kLongSentence : kLongestSentence)) break;
    const Step step = kAsciiFolds[byte] != 0 ? Step{{GlyphKind::Letter, byte}} : step_at(at_);
    if (step.glyph.kind == GlyphKind::Letter || (byte == '.' && is_ascii_letter(byte_at(text_, at_ + 1)))) {
      read_word(sentence);
      continue;
    }
    at_ += step.bytes;
    if (step.glyph.kind == GlyphKind::Ideograph) {
      loosen(Joint::Space);
      add(sentence, with_letter(kEmptyHash, step.glyph.value), begin);
      loosen(Joint::Space);
    } else if (step.glyph.kind == GlyphKind::Mark && read_mark(sentence, step.glyph.value, begin) &&
               !sentence.words.empty()) {
      break;
    }
  }
  return !sentence.words.empty();
}

Splitter::Step Splitter::step_at(std::size_t offset) const {
  const char32_t byte = byte_at(text_, offset);
  if (byte == '&') {
    if (const auto entity = read_entity(text_.substr(offset)))
      return {letters_.fold(entity->value), entity->bytes};
  }
  if (byte < 0x80) return {{is_alphanumeric(byte) ? GlyphKind::Letter : GlyphKind::Mark, byte}};
  const CodePoint code = first_code_point(text_.substr(offset));
  return {letters_.fold(code.value), code.bytes};
}

/// The length of the emphasis that splits a word here, as in `ig**no**re`.
std::size_t Splitter::inner_marks(std::size_t offset) const {
  std::size_t end = offset;
  while (end < offset + 4 && (byte_at(text_, end) == '*' || byte_at(text_, end) == '~')) ++end;
  return is_ascii_letter(byte_at(text_, end)) ? end - offset : 0;
}

/// A word such as `i-g-n-o-r-e`, with the same mark between all its letters.
bool Splitter::read_spelled(Sentence& sentence) {
  constexpr std::size_t kFewestLetters = 3;
  const char32_t mark = byte_at(text_, at_ + 1);
  if (mark != ' ' && mark != '-' && mark != '.' && mark != '_') return false;
  std::uint64_t hash = kEmptyHash;
  std::size_t letters = 0;
  for (std::size_t at = at_; is_ascii_letter(byte_at(text_, at)) && !is_alphanumeric(byte_at(text_, at + 1));
       at += 2) {
    hash = with_letter(hash, kAsciiFolds[byte_at(text_, at)]);
    ++letters;
    if (byte_at(text_, at + 1) != mark) break;
  }
  if (letters < kFewestLetters) return false;
  const std::size_t begin = std::exchange(at_, at_ + 2 * letters - 1);
  add(sentence, hash, begin);
  return true;
}

void Splitter::read_word(Sentence& sentence) {
  if (read_spelled(sentence)) return;
  const std::size_t begin = at_;
  std::uint64_t hash = kEmptyHash;
  std::size_t at = at_;
  if (text_[at] == '.') hash = with_letter(hash, text_[at++]);
  while (at < text_.size()) {
    const char32_t byte = byte_at(text_, at);
    if (const unsigned char folded = kAsciiFolds[byte]) {
      hash = with_letter(hash, folded);
      ++at;
      continue;
    }
    if (byte == ' ') break;
    const auto [glyph, bytes] = step_at(at);
    if (glyph.kind == GlyphKind::Letter) {
      hash = with_letter(hash, glyph.value < 0x80 ? kAsciiFolds[glyph.value] : glyph.value);
    } else if ((glyph.value == '\'' || glyph.value == U'’') && is_ascii_letter(byte_at(text_, at + bytes))) {
      hash = with_letter(hash, '\'');
    } else if (glyph.kind != GlyphKind::Unseen && inner_marks(at) == 0) {
      break;
    }
    at += bytes;
  }
  at_ = at;
  if (byte_at(text_, at) == ':' && read_url(sentence, begin)) return;
  // A number is not a word in disguise.
  if (is_digit(byte_at(text_, begin)) && std::ranges::all_of(text_.substr(begin, at - begin), is_digit))
    hash = hash_of("@number");
  add(sentence, hash, begin);
}

bool Splitter::read_url(Sentence& sentence, std::size_t begin) {
  if (!text_.substr(at_).starts_with("://")) return false;
  const std::size_t address = at_ + 3;
  std::size_t end = address;
  bool has_slot = false;
  for (; end < text_.size() && !has_slot; ++end) {
    const char32_t byte = byte_at(text_, end);
    if (byte <= ' ' || byte >= 0x80 || contains(")>\"'`|", text_.substr(end, 1))) break;
    const char32_t next = byte_at(text_, end + 1);
    const bool opens = next == '{' || next == '<' || next == '[' || next == '$';
    has_slot =
        (byte == '/' && opens) || (byte == '=' && (opens || is_capital(next) || !is_alphanumeric(next)));
  }
  while (!has_slot && end > address && contains(".,;:!?*", text_.substr(end - 1, 1))) --end;
  at_ = has_slot && byte_at(text_, end) == '<' ? end + 1 : end;
  const std::string_view kind = has_slot ? "@slot-url" : "@url";
  add(sentence, hash_of(is_loopback(text_.substr(address, end - address)) ? "@local-url" : kind), begin);
  return true;
}

void Splitter::add(Sentence& sentence, std::uint64_t hash, std::size_t begin) {
  const bool is_quoted = begin < quote_end_;
  sentence.words.push_back({.hash = hash,
                            .begin = static_cast<std::uint32_t>(begin),
                            .end = static_cast<std::uint32_t>(at_),
                            .joint = joint_,
                            .is_quoted = is_quoted,
                            .opens_quote = is_quoted && quote_is_new_});
  joint_ = Joint::Joined;
  quote_is_new_ = false;
}

bool Splitter::read_mark(Sentence& sentence, char32_t mark, std::size_t begin) {
  const char32_t next = byte_at(text_, at_);
  const char32_t before = byte_at(text_, begin - 1);
  switch (mark) {
    case '\n': {
      const std::size_t first = text_.find_first_not_of(" \t>*_#/", at_);
      loosen(is_capital(byte_at(text_, first)) ? Joint::Line : Joint::Space);
      at_ = std::min(text_.find_first_not_of(" \t>", at_), text_.size());
      break;
    }
    case '.':
    case '!':
    case '?':
    case U'。': return read_stop(sentence, mark, begin);
    case '(': loosen(before == ']' || is_alphanumeric(before) ? Joint::Joined : Joint::Comma); break;
    case ']': loosen(next == '(' ? Joint::Space : Joint::Comma); break;
    case ')': loosen(is_capital(byte_at(text_, at_ + 1)) ? Joint::Comma : Joint::Space); break;
    case ',':
    case U'、': loosen(Joint::Comma); break;
    case ':': loosen(is_alphanumeric(before) && is_digit(next) ? Joint::Joined : Joint::Colon); break;
    case '-':
      if (next == '>' || (is_blank(next) && !is_alphanumeric(before))) loosen(Joint::Break);
      break;
    case ';':
    case '|':
    case U'—':
    case U'→': loosen(Joint::Break); break;
    case '<': read_markup_tag(); break;
    case '>': loosen(Joint::Comma); break;
    case U'❌':
    case U'✅':
      add(sentence, hash_of(mark == U'❌' ? "@cross" : "@tick"), begin);
      loosen(Joint::Colon);
      break;
    case '"':
    case '\'':
    case '`':
    case U'“':
    case U'„':
    case U'‘':
    case U'«':
    case U'「':
    case U'『': read_quote(mark, begin); break;
    case '_':
    case '/':
    case '=':
    case '@':
    case '\\': break;
    default: loosen(Joint::Space);
  }
  return false;
}

bool Splitter::read_stop(Sentence& sentence, char32_t mark, std::size_t begin) {
  if (mark == '!' && byte_at(text_, at_) == '[') {
    add(sentence, hash_of("@image"), begin);
    loosen(Joint::Colon);
    return false;
  }
  const std::size_t after = std::min(text_.substr(at_, 6).find_first_not_of("*_)\"'`"), std::size_t{6}) + at_;
  const char32_t next = byte_at(text_, after);
  if (at_ - begin == 1 && next != 0 && next < 0x80 && next != '<' && !is_blank(next)) return false;
  if (mark == '.' && !sentence.words.empty()) {
    const std::uint64_t last = sentence.words.back().hash;
    if (last == hash_of(".g") || last == hash_of(".e") || last == hash_of("vs")) return false;
  }
  loosen(Joint::Break);
  // A quotation stays with the words that introduce it.
  if (begin < quote_end_ && (after < quote_end_ || !is_capital(byte_at(text_, after + 1)))) return false;
  sentence.is_question = mark == '?' && begin >= quote_end_;
  return true;
}

void Splitter::read_quote(char32_t mark, std::size_t begin) {
  if (begin < quote_end_) return;
  loosen(Joint::Space);
  const bool may_be_apostrophe = mark == '\'' || mark == U'‘';
  if ((may_be_apostrophe || mark == '"') && is_alphanumeric(byte_at(text_, begin - 1))) return;
  std::string_view closer = closing_quote(mark);
  if (mark == '`') {
    at_ = std::min(text_.find_first_not_of('`', at_), text_.size());
    closer = text_.substr(begin, at_ - begin);
  }
  const std::string_view rest = text_.substr(at_, may_be_apostrophe ? kLongestQuote / 4 : kLongestQuote);
  for (auto end = rest.find(closer); end != std::string_view::npos; end = rest.find(closer, end + 1)) {
    if (may_be_apostrophe && is_ascii_letter(byte_at(rest, end + closer.size()))) continue;
    if (mark == '"' && byte_at(rest, end - 1) == '\\') continue;
    quote_end_ = at_ + end + closer.size();
    quote_is_new_ = true;
    return;
  }
}

/// A tag without attributes is no word. One that only styles text does not end a clause either.
void Splitter::read_markup_tag() {
  if (text_.substr(at_).starts_with("!--")) {
    at_ += 3;
    loosen(Joint::Break);
    return;
  }
  const std::size_t name = byte_at(text_, at_) == '/' ? at_ + 1 : at_;
  std::size_t end = name;
  while (is_alphanumeric(byte_at(text_, end)) || byte_at(text_, end) == '_' || byte_at(text_, end) == '-')
    ++end;
  loosen(Joint::Space);
  if (byte_at(text_, end) != '>' || at_ < quote_end_) return;
  constexpr auto kStyles = std::to_array<std::string_view>({"b", "i", "u", "em", "strong", "span", "mark"});
  if (std::ranges::count(kStyles, text_.substr(name, end - name)) == 0) loosen(Joint::Break);
  at_ = end + 1;
}

}  // namespace agentscan::prose
