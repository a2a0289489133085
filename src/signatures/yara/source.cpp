#include "source.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "agentscan/base/digits.hpp"
#include "agentscan/base/files.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::signatures {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSourceBytes = std::size_t{32} << 20U;
constexpr std::size_t kMaxIncludeDepth = 16;

Result<std::string> from_base64(std::string_view text) {
  std::optional<std::string> bytes = from_digits(text, kBase64Alphabet, " \t\n=");
  if (!bytes) return failure("not valid Base64");
  return decode_text(*std::move(bytes));
}

Result<std::string> read_source(const fs::path& file) {
  auto bytes = read_file(file, kMaxSourceBytes + 1);
  if (!bytes) return failure(bytes.error().message());
  if (bytes->size() > kMaxSourceBytes) return failure("larger than 32 MB");
  std::string text = decode_text(std::move(*bytes));
  if (contains(text, {"\0", 1})) return failure("not YARA source text; compiled rules are not read");
  return to_lower(file.extension().string()) == ".b64" ? from_base64(text) : text;
}

/// Takes a comment, a string, a regex, a word or one other byte from the start.
std::string_view take_token(std::string_view& rest) {
  const auto is_in_word = [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || contains("_$#@!.", {&byte, 1});
  };
  std::size_t size = 1;
  if (rest.starts_with("//")) {
    size = rest.find('\n');
  } else if (rest.starts_with("/*")) {
    size = std::min(rest.find("*/", 2), rest.size()) + 2;
  } else if (rest.front() == '"' || rest.front() == '/') {
    while (size < rest.size() && rest[size] != rest.front() && rest[size] != '\n')
      size += rest[size] == '\\' ? 2 : 1;
    ++size;
  } else if (is_in_word(rest.front())) {
    while (size < rest.size() && is_in_word(rest[size])) ++size;
  }
  const std::string_view token = rest.substr(0, size);
  rest.remove_prefix(token.size());
  return token;
}

bool is_blank(std::string_view token) {
  return trim(token).empty() || token.starts_with("//") || token.starts_with("/*");
}

/// A string may be `private` too.
bool is_before_rule(std::string_view rest) {
  std::string_view next;
  while (!rest.empty() && is_blank(next)) next = take_token(rest);
  return next == "rule" || next == "global";
}

struct Piece {
  YaraStatement statement;
  /// For an `include`, the quoted name.
  std::string included;
};

/// Cuts before the keywords that start a statement, which YARA reserves.
std::vector<Piece> cut_into_pieces(const std::string& file, std::string_view rest) {
  std::vector<Piece> pieces;
  std::size_t line = 1;
  std::string_view previous;
  while (!rest.empty()) {
    const std::string_view token = take_token(rest);
    if (!is_blank(token)) {
      const bool is_modifier = token == "global" || (token == "private" && is_before_rule(rest));
      const bool follows_modifier = previous == "private" || previous == "global";
      const bool is_keyword = is_modifier || token == "rule" || token == "import" || token == "include";
      if (pieces.empty() || (is_keyword && !follows_modifier)) {
        pieces.push_back({.statement = {.file = file, .line = line}});
      }
      if (previous == "rule") pieces.back().statement.rule = token;
      if (previous == "include" && token.starts_with('"')) pieces.back().included = token;
      previous = token;
    }
    if (!pieces.empty()) pieces.back().statement.text += token;
    line += std::ranges::count(token, '\n');
  }
  return pieces;
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(path, error);
  return error ? fs::path() : real;
}

class UnitReader {
 public:
  explicit UnitReader(const fs::path& folder) : folder_(resolved(folder)) {}

  Result<void> read(const fs::path& file, std::size_t depth) {
    if (!files.insert(resolved(file)).second) return {};
    const Result<std::string> text = read_source(file);
    if (!text) return tl::unexpected(text.error());
    for (Piece& piece : cut_into_pieces(file.generic_string(), *text)) {
      if (piece.included.size() < 2) {
        unit.push_back(std::move(piece.statement));
        continue;
      }
      const std::string name = piece.included.substr(1, piece.included.size() - 2);
      if (const Result<void> done = include((file.parent_path() / name).lexically_normal(), depth + 1);
          !done) {
        warnings.push_back(file.generic_string() + ":" + std::to_string(piece.statement.line) + ": include " +
                           piece.included + " is left out: " + done.error().message);
      }
    }
    return {};
  }

  YaraUnit unit;
  std::set<fs::path> files;
  std::vector<std::string> warnings;

 private:
  Result<void> include(const fs::path& file, std::size_t depth) {
    const fs::path within = resolved(file).lexically_relative(folder_);
    if (within.empty() || *within.begin() == "..") return failure("it lies outside the given folder");
    if (depth > kMaxIncludeDepth) return failure("includes are nested too deeply");
    return read(file, depth);
  }

  fs::path folder_;
};

}  // namespace

bool is_yara_name(const fs::path& file) {
  fs::path name = to_lower(file.filename().string());
  if (name.extension() == ".b64") name = name.stem();
  return name.extension() == ".yar" || name.extension() == ".yara";
}

Result<std::vector<YaraUnit>> read_yara_units(std::span<const YaraFile> files,
                                              std::vector<std::string>& warnings) {
  std::vector<UnitReader> readers;
  for (const YaraFile& file : files) {
    if (const Result<void> done = readers.emplace_back(file.folder).read(file.path, 0); !done)
      return failure(file.path.generic_string() + ": " + done.error().message);
  }
  // A file that includes another has read more files than that one.
  std::ranges::stable_sort(readers, std::greater(),
                           [](const UnitReader& reader) { return reader.files.size(); });
  std::vector<YaraUnit> units;
  std::set<fs::path> covered;
  for (UnitReader& reader : readers) {
    if (std::ranges::includes(covered, reader.files)) continue;
    covered.merge(reader.files);
    units.push_back(std::move(reader.unit));
    std::ranges::move(reader.warnings, std::back_inserter(warnings));
  }
  return units;
}

}  // namespace agentscan::signatures
