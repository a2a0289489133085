#include "shell_line.hpp"

#include <algorithm>
#include <cctype>

#include "agentscan/base/text.hpp"
#include "nodes.hpp"

namespace agentscan::clients {
namespace {

bool needs_no_quotes(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 ||
         std::string_view("@%+=:,./-_~").find(character) != std::string_view::npos;
}

std::string quoted_word(std::string_view word) {
  if (!word.empty() && std::ranges::all_of(word, needs_no_quotes)) return std::string(word);
  if (!contains(word, "${") && !contains(word, "'")) return '\'' + std::string(word) + '\'';
  std::string text = "\"";
  const std::size_t last_brace = word.rfind('}');
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (word.substr(at).starts_with("${") && last_brace != std::string_view::npos && at < last_brace) {
      text += "${";
      at += word.substr(at).starts_with("${env:") ? 5 : 1;
      continue;
    }
    if (std::string_view("\"\\`$").find(word[at]) != std::string_view::npos) text += '\\';
    text += word[at];
  }
  return text + '"';
}

}  // namespace

std::vector<std::string> shell_words(std::string_view line) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (const char character : line) {
    if (quote != 0 ? character == quote : (character == '"' || character == '\'')) {
      quote = quote == 0 ? character : '\0';
    } else if (quote != 0 || std::string_view(" \t\n;|&<>()`").find(character) == std::string_view::npos) {
      words.back() += character;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::string shell_line(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(quoted_word(word));
  return line;
}

std::string program_name(std::string_view word) {
  std::string name = to_lower(base_name_on_any_system(trim(word)));
  if (name.ends_with(".exe") || name.ends_with(".cmd") || name.ends_with(".bat"))
    name.resize(name.size() - 4);
  return name;
}

}  // namespace agentscan::clients
