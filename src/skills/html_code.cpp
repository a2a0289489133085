#include "html_code.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::skills {
namespace {

constexpr std::size_t kLongestTag = 400;
constexpr std::size_t kLongestEntity = 12;

/// The element that the text starts by opening, or closing if the name has a `/` before it.
std::string element_at(std::string_view text) {
  const std::string_view name = text.substr(1, 8);
  return to_lower(name.substr(0, name.find_first_of(" \t\n>")));
}

/// Each of these says how many bytes it took from the start of the text.
std::size_t take_tag(std::string_view text, std::string& shown) {
  std::string name = element_at(text);
  std::erase(name, '/');
  if (!collect::is_one_of(name, {"pre", "code", "span", "div", "a", "b", "i", "u", "em", "strong", "kbd",
                                 "samp", "var", "br", "wbr"}))
    return 0;
  const std::size_t end = text.substr(0, kLongestTag).find('>');
  if (end == std::string_view::npos) return 0;
  if (name == "br" && !text.substr(end + 1).starts_with('\n')) shown += "; ";
  shown.append(static_cast<std::size_t>(std::ranges::count(text.substr(0, end), '\n')), '\n');
  return end + 1;
}

std::size_t take_entity(std::string_view text, std::string& shown) {
  constexpr auto kNamed = std::to_array<std::pair<std::string_view, char>>({{"amp", '&'},
                                                                            {"lt", '<'},
                                                                            {"gt", '>'},
                                                                            {"quot", '"'},
                                                                            {"apos", '\''},
                                                                            {"nbsp", ' '},
                                                                            {"vert", '|'},
                                                                            {"verbar", '|'},
                                                                            {"sol", '/'},
                                                                            {"colon", ':'},
                                                                            {"dollar", '$'},
                                                                            {"lpar", '('},
                                                                            {"rpar", ')'}});
  const std::size_t end = text.substr(0, kLongestEntity).find(';');
  if (end == std::string_view::npos) return 0;
  const std::string_view name = text.substr(1, end - 1);
  std::uint32_t value = 0;
  if (name.starts_with('#')) {
    const bool is_hex = collect::starts_with_one_of(name, {"#x", "#X"});
    std::from_chars(name.begin() + (is_hex ? 2 : 1), name.end(), value, is_hex ? 16 : 10);
  }
  for (const auto& [known, letter] : kNamed) {
    if (name == known) value = static_cast<unsigned char>(letter);
  }
  if (value == 0 || value >= 0xD800) return 0;
  append_utf8(shown, value == '\n' ? ';' : value);
  return end + 1;
}

std::string as_shown(std::string_view html) {
  std::string shown;
  while (!html.empty()) {
    std::size_t taken = html.front() == '<' ? take_tag(html, shown) : 0;
    if (html.front() == '&') taken = take_entity(html, shown);
    if (taken == 0) shown += html[taken++];
    html.remove_prefix(taken);
  }
  return shown;
}

std::string language_class_in(std::string_view html) {
  constexpr std::string_view kPrefix = "language-";
  const std::size_t at = html.find(kPrefix);
  if (at == std::string_view::npos) return "";
  html.remove_prefix(at + kPrefix.size());
  return to_lower(html.substr(0, html.find_first_of("\"' >")));
}

}  // namespace

std::vector<HtmlCode> html_code_in(std::string_view text) {
  std::vector<HtmlCode> found;
  for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at + 1)) {
    const std::string name = element_at(text.substr(at));
    if ((name != "pre" && name != "code") || text.substr(0, at).ends_with('`')) continue;
    const std::size_t length = text.substr(at, kLongestTag).find('>');
    if (length == std::string_view::npos) continue;
    const std::size_t start = at + length + 1;
    // One that is never closed ends where the next opens.
    std::size_t end = text.find('<', start);
    while (end < text.size() && !collect::is_one_of(element_at(text.substr(end)), {name, '/' + name}))
      end = text.find('<', end + 1);
    const std::string_view content = text.substr(start, end - start);
    const bool is_closed = end < text.size() && text[end + 1] == '/';
    if (name == "code" && !is_closed) continue;
    const std::size_t inner = content.starts_with('<') ? std::min(content.find('>'), kLongestTag) : 0;
    found.push_back({.content = content,
                     .shown = as_shown(content),
                     .tag = language_class_in(text.substr(at, length + 1 + inner)),
                     .is_block = name == "pre" || contains(content, "\n")});
    at = start + content.size() - 1;
  }
  return found;
}

}  // namespace agentscan::skills
