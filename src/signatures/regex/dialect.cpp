#include "dialect.hpp"

#include <algorithm>
#include <optional>

#include "agentscan/base/text.hpp"

namespace agentscan::signatures {
namespace {

// Python's classes hold all of Unicode. Whole blocks come close for letters, and compile far faster.
constexpr std::string_view kMoreSpaces =
    R"(\x0B\x1C-\x1F\x{85}\x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029})"
    R"(\x{202F}\x{205F}\x{3000})";
constexpr std::string_view kMoreLetters = R"(\x{C0}-\x{167F}\x{1681}-\x{1FFF}\x{3040}-\x{D7FF})";

class Translator {
 public:
  explicit Translator(std::string_view python) : rest_(python) {
    has_non_ascii_ = std::ranges::any_of(python, [](char byte) { return (byte & 0x80) != 0; });
  }

  Translation run() && {
    while (!rest_.empty()) {
      if (skip("\\")) {
        escape();
      } else if (in_class_) {
        class_member();
      } else if (skip("[")) {
        open_class();
      } else if (skip("(")) {
        open_group();
      } else if (skip(")")) {
        close_group();
      } else if (skip("{,")) {
        const std::size_t end = rest_.find_first_not_of("0123456789");
        emit(end != std::string_view::npos && rest_[end] == '}' ? "{0," : "{,");
      } else {
        result_.spans_lines |= rest_.front() == '\n';
        emit(take(1));
      }
    }
    result_.needs_backtracking = has_boundary_ && has_non_ascii_;
    return std::move(result_);
  }

 private:
  bool skip(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::string take(std::size_t count) {
    std::string taken(rest_.substr(0, count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void emit(std::string_view exact, std::string_view wider) {
    result_.exact += exact;
    if (!lookaround_depth_) result_.wider += wider;
  }
  void emit(std::string_view both) { emit(both, both); }

  void open_class() {
    in_class_ = true;
    emit(skip("^") ? "[^" : "[");
    if (skip("]")) emit("\\]");
  }

  void class_member() {
    const std::string member = take(1);
    in_class_ = member != "]";
    // Python has no `[:alpha:]`.
    emit(member == "[" ? "\\[" : member);
  }

  void open_group() {
    if (skip("?P=")) {
      emit("(?P=" + take(rest_.find(')') + 1), kAnything);
      return;
    }
    const std::size_t flags_end = rest_.find_first_not_of("aiLmsux", 1);
    if (rest_.starts_with('?') && flags_end > 1 && flags_end != std::string_view::npos &&
        contains("):-", rest_.substr(flags_end, 1))) {
      std::string flags = take(flags_end);
      is_ascii_only_ |= contains(flags, "a");
      std::erase_if(flags, [](char flag) { return flag == 'a' || flag == 'L' || flag == 'u'; });
      if (flags == "?" && skip(")")) return;
      emit("(" + flags);
    } else if (is_at_lookaround() && !lookaround_depth_) {
      emit("(", "(?:)");
      lookaround_depth_ = depth_;
    } else {
      emit("(");
    }
    ++depth_;
  }

  [[nodiscard]] bool is_at_lookaround() const {
    return rest_.starts_with("?=") || rest_.starts_with("?!") || rest_.starts_with("?<=") ||
           rest_.starts_with("?<!");
  }

  void close_group() {
    emit(")");
    if (lookaround_depth_ == --depth_) lookaround_depth_.reset();
  }

  void escape() {
    const std::string letter = take(1);
    if (letter == "u" || letter == "U") {
      const std::string digits = take(letter == "u" ? 4 : 8);
      has_non_ascii_ = true;
      emit("\\x{" + digits + "}");
    } else if (letter == "Z") {
      emit("\\z");
    } else if (letter == "v") {
      emit("\\x0B");
    } else if (letter == "b" || letter == "B") {
      has_boundary_ |= !in_class_;
      emit(in_class_ ? "\\x08" : "\\" + letter, has_non_ascii_ && !in_class_ ? "" : "\\" + letter);
    } else if (!is_ascii_only_ && (letter == "s" || letter == "w")) {
      const std::string members = std::string(letter == "s" ? kMoreSpaces : kMoreLetters) + "\\" + letter;
      emit(in_class_ ? members : "[" + members + "]");
    } else if (!is_ascii_only_ && !in_class_ && (letter == "S" || letter == "W")) {
      emit("[^" + std::string(letter == "S" ? kMoreSpaces : kMoreLetters) + "\\" + to_lower(letter) + "]");
    } else if (!in_class_ && letter >= "1" && letter <= "9") {
      emit("\\" + letter, kAnything);
    } else {
      result_.spans_lines |= letter == "n" && !in_class_;
      emit(!letter.empty() && (letter.front() & 0x80) != 0 ? letter : "\\" + letter);
    }
  }

  static constexpr std::string_view kAnything = "(?s:.*)";

  std::string_view rest_;
  Translation result_;
  int depth_ = 0;
  std::optional<int> lookaround_depth_;
  bool in_class_ = false;
  bool is_ascii_only_ = false;
  bool has_boundary_ = false;
  bool has_non_ascii_ = false;
};

}  // namespace

Translation translate_regex(std::string_view python) { return Translator(python).run(); }

}  // namespace agentscan::signatures
