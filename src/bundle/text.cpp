#include "text.hpp"

#include <algorithm>
#include <cctype>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"
#include "agentscan/collect/source_tree.hpp"

namespace agentscan::bundle {
namespace {

using Claim = FileName::Claim;
using namespace std::string_view_literals;

/// A shell runs on past a byte order mark that makes an editor show the script as UTF-16.
std::string_view without_false_mark(std::string_view bytes) {
  const std::string_view sample = bytes.substr(0, collect::kSampleBytes);
  const bool is_false = collect::starts_with_one_of(bytes, {"\xFF\xFE", "\xFE\xFF"}) &&
                        contains(sample, "\n") && !contains(sample, "\0"sv);
  return bytes.substr(is_false ? 2 : 0);
}

/// In lower case, without `-` and `_`.
std::string coding_declared_in(std::string_view line) {
  constexpr std::string_view kWord = "coding";
  for (std::size_t at = line.find(kWord); at < line.size(); at = line.find(kWord, at + 1)) {
    std::string_view rest = line.substr(at + kWord.size());
    if (!collect::starts_with_one_of(rest, {":", "="})) continue;
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t", 1), rest.size()));
    std::string name;
    for (const unsigned char c : rest) {
      if (std::isalnum(c) == 0 && c != '-' && c != '_' && c != '.') break;
      if (std::isalnum(c) != 0) name += static_cast<char>(std::tolower(c));
    }
    if (!name.empty()) return name;
  }
  return "";
}

}  // namespace

bool has_foreign_coding(std::string_view text) {
  for (const std::string_view line : split(text.substr(0, text.find('\n', text.find('\n') + 1)), '\n')) {
    const std::size_t start = line.find_first_not_of(" \t\f");
    if (start == std::string_view::npos) continue;
    if (line[start] != '#') break;
    if (const std::string name = coding_declared_in(line); !name.empty())
      return !collect::starts_with_one_of(
          name, {"utf8",  "ascii", "usascii", "latin", "iso8859", "cp125",    "windows125",
                 "cp437", "cp850", "cp866",   "cp932", "cp936",   "cp949",    "cp950",
                 "koi8",  "mac",   "euc",     "gb",    "big5",    "shiftjis", "sjis"});
  }
  return false;
}

std::string text_of(std::string_view bytes) {
  std::string text = decode_text(std::string(without_false_mark(bytes).substr(0, kMaxTextBytes)));
  // A shell skips zero bytes, even inside a word.
  if (contains(text, "\0"sv)) std::erase(text, '\0');
  return text;
}

bool has_binary_tail(std::string_view bytes) {
  // An even offset keeps UTF-16 in step.
  const std::size_t start =
      (bytes.size() - std::min(bytes.size(), collect::kSampleBytes / 8)) & ~std::size_t{1};
  return start > 0 && !collect::starts_with_one_of(bytes, {"\xFF\xFE", "\xFE\xFF"}) &&
         collect::looks_binary(bytes.substr(start));
}

std::optional<ScriptKind> script_in(const FileName& name, std::string_view text) {
  const std::optional<ScriptKind>& by_name = name.script();
  const std::optional<ScriptKind> by_line = script_by_shebang(text);
  if (by_name && by_name->language && by_line) {
    // `python run.py` works whatever the first line says, and `./run.py` whatever the name does.
    const auto by_statements = script_by_statements(text);
    const bool is_other =
        by_line->language && ecosystem_of(*by_line->language) != ecosystem_of(*by_name->language);
    return is_other && (!by_statements || by_statements->language != by_name->language) ? by_line : by_name;
  }
  if (by_line || by_name) return by_line ? by_line : by_name;
  if (name.claim() == Claim::Markdown || name.claim() == Claim::Structured) return std::nullopt;
  if (name.claim() == Claim::Settings && !starts_with_statement(text)) return std::nullopt;
  if (collect::starts_with_one_of(trim(text.substr(0, 64)), {"{", "[", "<", "---"})) return std::nullopt;
  return script_by_statements(text);
}

bool is_prose(const FileName& name, std::string_view text, bool is_script) {
  if (name.claim() == Claim::Markdown || name.claim() == Claim::PlainText) return true;
  if (is_script || collect::starts_with_one_of(trim(text.substr(0, 64)), {"{", "[", "<"})) return false;
  if (name.claim() == Claim::Packaging) {
    // A licence's name excuses no other text.
    return !collect::contains_one_of(
               to_lower(text.substr(0, collect::kSampleBytes)),
               {"licen", "copyright", "warrant", "rights", "public domain", "generated"}) &&
           reads_as_prose(text);
  }
  return (name.claim() == Claim::Nothing || name.claim() == Claim::Media) && reads_as_prose(text);
}

}  // namespace agentscan::bundle
