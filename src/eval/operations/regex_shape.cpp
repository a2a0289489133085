#include "regex_shape.hpp"

#include <charconv>

namespace agentscan::eval {
namespace {

constexpr int kMaxGroupDepth = 40;

Alphabet range(unsigned first, unsigned last) {
  Alphabet letters;
  for (unsigned letter = first; letter <= last && letter < letters.size(); ++letter) letters.set(letter);
  return letters;
}

struct Fragment {
  Alphabet alphabet;
  Alphabet first;
  bool may_end_with_dot = false;
  bool may_be_empty = true;
  bool at_start = false;
  bool at_end = false;
  int length = 0;
};

class RegexReader {
 public:
  explicit RegexReader(std::string_view pattern) : rest_(pattern) {
    std::ranges::copy_if(pattern, std::back_inserter(shape_.plain),
                         [](char letter) { return letter != '\\'; });
  }

  RegexShape read() && {
    const Fragment whole = choice(0);
    shape_.alphabet = rest_.empty() ? whole.alphabet : ~Alphabet();
    shape_.first = whole.first;
    shape_.anchored_at_start = whole.at_start;
    shape_.anchored_at_end = whole.at_end;
    shape_.is_one_class = whole.length == 1 && !whole.at_start && !whole.at_end;
    return std::move(shape_);
  }

 private:
  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void skip_past(char end) { rest_.remove_prefix(std::min(rest_.find(end), rest_.size() - 1) + 1); }

  Fragment choice(int depth) {
    Fragment all = sequence(depth);
    while (take("|")) {
      const Fragment other = sequence(depth);
      all = {.alphabet = all.alphabet | other.alphabet,
             .first = all.first | other.first,
             .may_end_with_dot = all.may_end_with_dot || other.may_end_with_dot,
             .may_be_empty = all.may_be_empty || other.may_be_empty,
             .at_start = all.at_start && other.at_start,
             .at_end = all.at_end && other.at_end,
             .length = std::max(all.length, other.length)};
    }
    return all;
  }

  Fragment sequence(int depth) {
    Fragment all;
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
      Fragment next = element(depth);
      read_repeats(next);
      if (all.may_end_with_dot && next.first.test('.')) shape_.admits_dot_dot = true;
      all.may_end_with_dot = next.may_end_with_dot || (next.may_be_empty && all.may_end_with_dot);
      if (all.may_be_empty) all.first |= next.first;
      all.at_start = all.at_start || (all.length == 0 && next.at_start);
      all.at_end = next.at_end || (next.length == 0 && all.at_end);
      all.alphabet |= next.alphabet;
      all.may_be_empty = all.may_be_empty && next.may_be_empty;
      all.length += next.length;
    }
    return all;
  }

  void read_repeats(Fragment& repeated) {
    const bool repeats = !rest_.empty() && contains("*+{", rest_.substr(0, 1));
    if (repeats && repeated.may_end_with_dot && repeated.first.test('.')) shape_.admits_dot_dot = true;
    if (take("*") || take("?") || rest_.starts_with("{0") || rest_.starts_with("{,"))
      repeated.may_be_empty = true;
    if (rest_.size() > 1 && rest_.front() == '{' && contains("0123456789,", rest_.substr(1, 1)))
      skip_past('}');
    while (take("+") || take("?")) {
    }
  }

  Fragment element(int depth) {
    if (take("^") || take("\\A")) return {.at_start = true};
    if (take("$") || take("\\Z") || take("\\z")) return {.at_end = true};
    if (take("\\b") || take("\\B")) return {};
    if (depth < kMaxGroupDepth && take("(")) return group(depth + 1);
    Alphabet letters = ~Alphabet();
    if (take("[")) {
      letters = character_class();
    } else if (!take(".") && !take({&kHole, 1})) {
      letters = character();
    }
    return {.alphabet = letters,
            .first = letters,
            .may_end_with_dot = letters.test('.'),
            .may_be_empty = false,
            .length = 1};
  }

  Fragment group(int depth) {
    const bool refuses = take("?!");
    const bool only_looks = refuses || take("?=") || take("?<!") || take("?<=");
    const bool is_named = !only_looks && (take("?P<") || take("?<"));
    if (is_named && !rest_.empty()) skip_past('>');
    const bool captures = is_named || (!only_looks && !take("?"));
    if (!captures && !only_looks) rest_.remove_prefix(std::min(rest_.find_first_of(":)"), rest_.size()));
    if (!captures && !only_looks) take(":");
    const std::string_view source = rest_;
    const Fragment inner = choice(depth);
    if (refuses && contains(source.substr(0, source.size() - rest_.size()), "\\.\\."))
      shape_.refused |= marked(Mark::NoDotDot);
    if (refuses && source.starts_with('-')) shape_.refused |= clears(model::SinkKind::Argument);
    take(")");
    if (captures) shape_.captured = shape_.captured.value_or(Alphabet()) | inner.alphabet;
    return only_looks ? Fragment{} : inner;
  }

  Alphabet character_class() {
    const bool is_negated = take("^");
    Alphabet letters;
    while (!rest_.empty() && !take("]")) {
      const Alphabet from = character();
      letters |= from;
      if (from.count() != 1 || rest_.size() < 2 || rest_[0] != '-' || rest_[1] == ']') continue;
      const unsigned low = last_code_;
      take("-");
      const Alphabet to = character();
      letters |= to.count() > 1 ? to | alphabet_of("-") : range(low, last_code_);
    }
    return is_negated ? ~letters : letters;
  }

  Alphabet character() {
    const bool is_escaped = rest_.size() > 1 && take("\\");
    const char letter = rest_.front();
    rest_.remove_prefix(1);
    last_code_ = static_cast<unsigned char>(letter);
    const Alphabet word = range('a', 'z') | range('A', 'Z') | range('0', '9') | alphabet_of("_");
    switch (is_escaped ? letter : 0) {
      case 'd': return range('0', '9');
      case 'D': return ~range('0', '9');
      case 'w': return word;
      case 'W': return ~word;
      case 's': return alphabet_of(" \t\r\n");
      case 'S': return ~alphabet_of(" \t\r\n");
      case 'p':
        if (rest_.starts_with('{')) skip_past('}');
        return word;
      case 'n': last_code_ = '\n'; break;
      case 'r': last_code_ = '\r'; break;
      case 't': last_code_ = '\t'; break;
      case '0': last_code_ = 0; break;
      case 'x': last_code_ = hex_code(2); break;
      case 'u': last_code_ = hex_code(4); break;
      default: break;
    }
    return range(last_code_, last_code_);
  }

  unsigned hex_code(std::size_t digits) {
    const std::string_view written = rest_.substr(0, digits);
    rest_.remove_prefix(written.size());
    unsigned code = 0;
    std::from_chars(written.begin(), written.end(), code, 16);
    return code;
  }

  std::string_view rest_;
  unsigned last_code_ = 0;
  RegexShape shape_;
};

}  // namespace

Alphabet alphabet_of(std::string_view characters) {
  Alphabet letters;
  for (const char letter : characters)
    letters |= range(static_cast<unsigned char>(letter), static_cast<unsigned char>(letter));
  return letters;
}

RegexShape shape_of(std::string_view pattern) { return RegexReader(pattern).read(); }

}  // namespace agentscan::eval
