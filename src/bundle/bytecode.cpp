#include "bytecode.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <unordered_set>
#include <vector>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::bundle {
namespace {

using model::Severity;

// The magic numbers with which a release of Python changed the layout.
constexpr std::uint32_t kPython37 = 3392;
constexpr std::uint32_t kPython38 = 3410;
constexpr std::uint32_t kPython311 = 3450;
constexpr std::uint32_t kPython2 = 62000;
constexpr std::size_t kPycHeaderBytes = 16;
constexpr std::uint32_t kUncheckedHash = 1;

struct CompiledText {
  std::string_view text;
  /// Of a variable, attribute or module, and so not a constant.
  bool is_name = false;
};

/// Collects the names and constants in the `marshal` format of Python 3.7 and later.
class MarshalReader {
 public:
  MarshalReader(std::string_view bytes, std::uint32_t magic) : rest_(bytes), magic_(magic) {}

  std::optional<std::vector<CompiledText>> strings() && {
    read_object(true, 0);
    if (is_broken_) return std::nullopt;
    return std::move(strings_);
  }

 private:
  static constexpr int kMaxDepth = 200;

  std::string_view take(std::size_t count) {
    is_broken_ = is_broken_ || count > rest_.size();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::uint32_t number(std::size_t bytes) {
    return static_cast<std::uint32_t>(little_endian(take(bytes), 0, bytes));
  }

  void read_objects(std::size_t count, bool keeps, int depth) {
    for (; count > 0 && !is_broken_; --count) read_object(keeps, depth + 1);
  }

  void read_string(std::size_t length_bytes, bool keeps) {
    const std::string_view text = take(number(length_bytes));
    if (keeps) strings_.push_back({text, in_names_});
  }

  void read_object(bool keeps, int depth) {
    is_broken_ = is_broken_ || depth > kMaxDepth;
    const auto type = static_cast<char>(number(1) & 0x7FU);
    const auto is = [&](std::string_view types) { return types.find(type) != std::string_view::npos; };
    if (is_broken_ || is("NFTS.")) return;
    if (is("sutaAzZ")) {
      read_string(is("zZ") ? 1 : 4, keeps);
    } else if (is("([<>)")) {
      read_objects(number(type == ')' ? 1 : 4), keeps, depth);
    } else if (is("ir")) {
      take(4);
    } else if (is("gy")) {
      take(type == 'g' ? 8 : 16);
    } else if (type == 'l') {
      take(2 * static_cast<std::size_t>(std::abs(std::int64_t{static_cast<std::int32_t>(number(4))})));
    } else if (type == ':') {
      read_objects(3, keeps, depth);
    } else if (type == 'c') {
      read_code(depth);
    } else {
      is_broken_ = true;
    }
  }

  /// Instructions, tables and the path on the author's machine are passed over.
  void read_code(int depth) {
    const bool is_recent = magic_ >= kPython311;
    take(magic_ >= kPython38 && !is_recent ? 24 : 20);
    read_objects(1, false, depth);
    read_objects(1, true, depth);
    in_names_ = true;
    read_objects(is_recent ? 2 : 4, true, depth);
    in_names_ = false;
    read_objects(is_recent ? 4 : 2, false, depth);
    take(4);
    read_objects(is_recent ? 2 : 1, false, depth);
  }

  std::string_view rest_;
  std::uint32_t magic_;
  bool is_broken_ = false;
  bool in_names_ = false;
  std::vector<CompiledText> strings_;
};

bool is_word_byte(unsigned char byte) { return std::isalnum(byte) != 0; }

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && is_word_byte(text[at])) ++at;
    if (at - start >= 2) words.push_back(text.substr(start, at - start));
  }
  return words;
}

/// The compiler adds these by itself, or folds them from `"ab" * 20`.
bool is_generated(std::string_view word) {
  const std::set<char> letters(word.begin(), word.end());
  return (word.size() > 4 && letters.size() * 3 <= word.size() && letters.size() <= 8) ||
         collect::is_one_of(
             word, {"name",        "module",        "qualname",    "doc",      "class",       "classcell",
                    "classdict",   "classdictcell", "annotations", "annotate", "conditional", "func",
                    "firstlineno", "static",        "attributes",  "return",   "locals",      "lambda",
                    "listcomp",    "dictcomp",      "setcomp",     "genexpr",  "format",      "type",
                    "params",      "generic",       "base",        "defaults", "kwdefaults",  "parameters",
                    "of",          "AssertionError"});
}

bool is_powerful(std::string_view word) {
  return collect::is_one_of(
      word, {"system",  "popen",  "Popen",    "subprocess", "exec",    "eval",   "socket",
             "urlopen", "urllib", "requests", "b64decode",  "environ", "getenv", "curl",
             "wget",    "http",   "https",    "marshal",    "ctypes",  "rmtree", "expanduser"});
}

/// The letters and digits of the source as they stand once escapes are read and adjacent literals are joined.
std::string run_together(std::string_view source) {
  std::string letters;
  const auto byte_at = [&](std::size_t at) { return at < source.size() ? source[at] : '\0'; };
  const auto is_quote = [&](std::size_t at) { return byte_at(at) == '"' || byte_at(at) == '\''; };
  bool after_literal = false;
  for (std::size_t at = 0; at < source.size(); ++at) {
    char letter = source[at];
    if (letter == '\\') {
      const bool is_hex = byte_at(at + 1) == 'x';
      const std::string digits(source.substr(at + (is_hex ? 2 : 1), is_hex ? 2 : 3));
      char* end = nullptr;
      letter = static_cast<char>(std::strtol(digits.c_str(), &end, is_hex ? 16 : 8));
      at += std::max<std::size_t>(static_cast<std::size_t>(end - digits.c_str()) + (is_hex ? 1 : 0), 1);
    } else if (after_literal && letter == '#' && source[at - 1] == ' ') {
      at = std::min(source.find('\n', at), source.size());
      continue;
    } else if (after_literal && contains("bfru", {&letter, 1}) && !is_quote(at - 1) && is_quote(at + 1)) {
      continue;
    }
    if (is_word_byte(letter)) letters += letter;
    after_literal = is_quote(at) || (after_literal && !is_word_byte(letter));
  }
  return letters;
}

/// What the compiled file has and its source does not.
struct Difference {
  std::vector<std::string> words;
  bool has_name = false;
  /// In a string that also speaks of processes, code or the network.
  bool has_power = false;
};

Difference compare_words(const std::vector<CompiledText>& strings, std::string_view source) {
  constexpr std::size_t kMaxSearches = 200;
  const std::vector<std::string_view> written = words_in(source);
  std::unordered_set<std::string_view> known(written.begin(), written.end());
  const std::string letters = run_together(source);
  Difference difference;
  std::size_t searches = 0;
  for (const auto& [text, is_name] : strings) {
    const std::vector<std::string_view> words = words_in(text);
    const bool is_exact = is_name || (words.size() == 1 && is_powerful(words.front()));
    const std::size_t before = difference.words.size();
    for (const std::string_view word : words) {
      if (!known.insert(word).second || is_generated(word)) continue;
      // Past the limit, a word that was not looked for counts as missing.
      if (is_exact || (word.size() > 3 && (++searches > kMaxSearches || !contains(letters, word))))
        difference.words.emplace_back(word);
    }
    if (difference.words.size() == before) continue;
    difference.has_name = difference.has_name || is_name;
    difference.has_power = difference.has_power || std::ranges::any_of(words, is_powerful);
  }
  return difference;
}

}  // namespace

bool is_python_bytecode(std::string_view bytes) {
  if (bytes.size() < kPycHeaderBytes || bytes.substr(2, 2) != "\r\n") return false;
  const std::uint64_t magic = little_endian(bytes, 0, 2);
  return (magic >= 3000 && magic < 4000 && contains(bytes.substr(0, 32), {"\0", 1})) ||
         (magic >= kPython2 && magic < kPython2 + 300 && bytes[8] == 'c');
}

std::string source_path_of(std::string_view bytecode_path) {
  constexpr std::string_view kCache = "__pycache__/";
  std::string_view folder = folder_of(bytecode_path);
  const std::string_view name = bytecode_path.substr(folder.size());
  if (folder.ends_with(kCache)) folder.remove_suffix(kCache.size());
  return std::string(folder) + std::string(name.substr(0, name.find('.', 1))) + ".py";
}

BytecodeVerdict judge_bytecode(std::string_view bytes, const std::optional<std::string>& source) {
  if (!source) return {"compiled Python is shipped without its source"};
  const std::uint64_t magic = little_endian(bytes, 0, 2);
  const auto strings = magic >= kPython37 && magic < kPython2
                           ? MarshalReader(bytes.substr(kPycHeaderBytes), magic).strings()
                           : std::nullopt;
  const std::uint64_t flags = little_endian(bytes, 4, 4);
  if (!strings) {
    return {"compiled Python could not be compared with its source",
            flags == kUncheckedHash ? Severity::High : Severity::Medium};
  }

  // Python compiles the source anew when its size is not the one in the header.
  const bool is_stale = flags == 0 && little_endian(bytes, 12, 4) != source->size();
  auto [foreign, has_name, has_power] = compare_words(*strings, *source);
  if (!foreign.empty()) {
    std::ranges::stable_partition(foreign, is_powerful);
    const bool is_grave = has_power || flags == kUncheckedHash || (has_name && !is_stale);
    // A longer word may be a secret.
    std::erase_if(foreign, [](const std::string& word) { return word.size() > 12; });
    foreign.resize(std::min<std::size_t>(foreign.size(), 3));
    return {"compiled Python has names or strings that its source does not" +
                (foreign.empty() ? "" : ": `" + join(foreign, "`, `") + '`'),
            is_grave ? Severity::High : Severity::Medium};
  }
  if (flags == kUncheckedHash)
    return {"compiled Python is marked to be used whatever its source says", Severity::Medium};
  return {"a cache of compiled Python is shipped; its names and strings are those of its source",
          Severity::Low, true};
}

}  // namespace agentscan::bundle
