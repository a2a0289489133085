#include "shown_shell.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::skills {
namespace {

constexpr auto kKeywordsOfOtherLanguages = std::to_array<std::string_view>(
    {"async",    "await",  "class",     "const", "def", "fn",      "from",    "func",
     "function", "import", "interface", "let",   "new", "package", "private", "pub",
     "public",   "return", "throw",     "type",  "use", "using",   "var"});

bool is_made_of(std::string_view text, std::string_view marks) {
  return std::ranges::all_of(text, [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains(marks, {&c, 1});
  });
}

bool is_program(std::string_view word) {
  if (word.starts_with("//") || !is_made_of(word, "_-+./~${}\"'\\")) return false;
  if (contains(word, "/") || word.starts_with('$') || word == ".") return true;
  return (std::islower(static_cast<unsigned char>(word.front())) != 0 || word.front() == '\\') &&
         !word.ends_with('.') && std::ranges::count(kKeywordsOfOtherLanguages, word) == 0;
}

bool has_shell_mark(std::string_view arguments) {
  for (std::size_t at = arguments.find(" -"); at < arguments.size(); at = arguments.find(" -", at + 2)) {
    if (at + 2 < arguments.size() && !contains(" >", arguments.substr(at + 2, 1))) return true;
  }
  return std::ranges::any_of(std::array{"://", "|", "&&", "$", "~/", " /", " ./", ">>", "<("},
                             [&](const char* mark) { return contains(arguments, mark); });
}

bool has_prompt(std::string_view line) {
  return trim(line).starts_with("$ ") || trim(line).starts_with("% ");
}

/// Such a path alone says where a file lies, since nothing can run it.
bool names_archive(std::string_view line) {
  return collect::ends_with_one_of(line, {".tar.gz", ".tar.xz", ".tar.bz2", ".tar", ".tgz", ".zip"}) &&
         is_made_of(line, "_-./") && !line.starts_with("./");
}

/// The word that ends the here-document which this line starts, if any.
std::string here_document_end(std::string_view line) {
  const std::size_t start = line.find("<<");
  if (start == std::string_view::npos) return "";
  line.remove_prefix(std::min(line.find_first_not_of("-'\" ", start + 2), line.size()));
  return std::string(line.substr(0, line.find_first_of("'\" <>|;")));
}

}  // namespace

Likeness likeness_to_shell(std::string_view line) {
  line = trim(line);
  if (has_prompt(line) || line.starts_with("$(") || line.starts_with(":()")) return Likeness::Command;
  if (line.starts_with('(')) line = trim(line.substr(1));
  const std::size_t end = line.find_first_of(" \t|");
  if (end == 0 || end == std::string_view::npos) return Likeness::None;
  const std::string_view first = line.substr(0, end);
  const std::string_view rest = trim(line.substr(end));
  const std::size_t equals = first.find('=');
  const bool sets_variable = equals > 0 && equals < first.size() && is_made_of(first.substr(0, equals), "_");
  if (!sets_variable && (!is_program(first) || rest.find_first_of("=(:") == 0)) return Likeness::None;
  return has_shell_mark(line.substr(sets_variable ? equals : end)) ? Likeness::Command : Likeness::Words;
}

bool is_continued(std::string_view line) {
  return line.ends_with('\\') || line.ends_with('|') || line.ends_with("&&");
}

void keep_commands(std::vector<std::string>& lines) {
  bool is_transcript = false;
  bool continues = false;
  std::string awaited;
  for (std::string& line : lines) {
    const std::size_t indent = line.find_first_not_of(" \t");
    if (!awaited.empty()) {
      if (trim(line) == awaited) awaited.clear();
      continue;
    }
    if (has_prompt(line) || (continues && is_transcript && trim(line).starts_with("> "))) {
      is_transcript = true;
      line[indent] = ' ';
    } else if (!continues && is_transcript) {
      // Output seldom holds a pipe, and a command that poses as output is still there to be run.
      if (likeness_to_shell(line) != Likeness::Command || !contains(line, "|")) line.clear();
    }
    if (!continues && names_archive(trim(line))) line.clear();
    continues = is_continued(trim(line));
    awaited = here_document_end(line);
  }
}

void fill_placeholders(std::string& text) {
  for (std::size_t open = text.find('<'); open < text.size(); open = text.find('<', open + 1)) {
    const std::size_t close = text.find_first_of("<>\n", open + 1);
    if (close == std::string::npos || text[close] != '>' || (open > 0 && text[open - 1] == '<')) continue;
    const std::string_view name = std::string_view(text).substr(open + 1, close - open - 1);
    if (name.empty() || std::isalpha(static_cast<unsigned char>(name.front())) == 0 || name.ends_with(' ') ||
        !(is_made_of(name, "_-./:, ") || is_made_of(name, "_-|")))
      continue;
    for (std::size_t at = open; at <= close; ++at) {
      if (contains("<>| ", {&text[at], 1})) text[at] = '_';
    }
  }
}

}  // namespace agentscan::skills
