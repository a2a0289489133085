#include "agentscan/formats/frontmatter.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <unordered_set>
#include <vector>

#include "agentscan/formats/yaml.hpp"

namespace agentscan::formats {
namespace {

using Lines = std::span<const std::string_view>;

std::size_t indent_of(std::string_view line) { return std::min(line.find_first_not_of(" \t"), line.size()); }

/// The offset of the colon, if the line reads `key:` from `start` on.
std::optional<std::size_t> colon_of_key(std::string_view line, std::size_t start) {
  const auto is_of_key = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
  std::size_t end = start;
  const bool is_quoted = end < line.size() && (line[end] == '"' || line[end] == '\'');
  if (is_quoted) ++end;
  while (end < line.size() && is_of_key(static_cast<unsigned char>(line[end]))) ++end;
  if (end == start || line[start] == '-') return std::nullopt;
  if (is_quoted && !line.substr(end).starts_with(line[start])) return std::nullopt;
  if (is_quoted) ++end;
  end += indent_of(line.substr(end));
  return line.substr(end).starts_with(':') ? std::optional(end) : std::nullopt;
}

/// As a YAML string, with a space for each character that YAML forbids.
std::string as_yaml_string(std::string_view value) {
  if (value.size() > 1 && value.front() == value.back() && contains("\"'", value.substr(0, 1)))
    value = value.substr(1, value.size() - 2);
  std::string result = "'";
  for (std::size_t at = 0; at < value.size(); ++at) {
    const std::string_view three = value.substr(at, 3);
    const auto byte = static_cast<unsigned char>(value[at]);
    std::size_t forbidden = byte < 0x20 || byte == 0x7F ? 1 : 0;
    if (three >= "\xC2\x80" && three < "\xC2\xA0") forbidden = 2;
    if (three == "\uFFFE" || three == "\uFFFF" || three == "\u2028" || three == "\u2029") forbidden = 3;
    if (forbidden > 0) at += forbidden - 1;
    result += forbidden > 0 ? ' ' : value[at];
    if (byte == '\'') result += '\'';
  }
  return result + "'";
}

/// A top-level key with the lines that belong to it. Each rewriting keeps their number.
struct LooseField {
  Lines lines;

  [[nodiscard]] std::string respaced(bool quotes_values) const {
    const std::size_t margin = indent_of(lines.front());
    std::string text;
    for (std::string_view line : lines) {
      line.remove_prefix(std::min(margin, indent_of(line)));
      const std::size_t indent = indent_of(line);
      for (const char space : line.substr(0, indent)) text += space == '\t' ? "  " : " ";
      line.remove_prefix(indent);
      const auto colon = colon_of_key(line, line.starts_with("- ") ? 2 : 0);
      const std::string_view value = colon ? trim(line.substr(*colon + 1)) : "";
      if (quotes_values && colon && (contains(value, ": ") || value.find_first_of("*@`%") == 0)) {
        text += std::string(line.substr(0, *colon)) + ": " + as_yaml_string(value);
      } else {
        text += line;
      }
      text += '\n';
    }
    return text;
  }

  [[nodiscard]] std::string as_one_string() const {
    const std::string_view first = trim(lines.front());
    const std::size_t colon = first.find(':');
    std::string value(trim(first.substr(colon + 1)));
    if (value.size() <= 2 && value.find_first_of("|>") == 0) value.clear();
    for (const std::string_view line : lines.subspan(1))
      value.append(" ").append(trim(line).substr(trim(line).starts_with("- ") ? 2 : 0));
    return std::string(first.substr(0, colon)) + ": " + as_yaml_string(trim(value)) +
           std::string(lines.size(), '\n');
  }

  [[nodiscard]] std::string repaired(bool keeps_aliases) const {
    for (const bool quotes_values : {false, true}) {
      const std::string text = respaced(quotes_values);
      if (!keeps_aliases && contains(text, "&") && contains(text, "*")) break;
      const Result<Document> alone = read_yaml(text);
      if (alone ? alone->root.is_map() : keeps_aliases && contains(alone.error().message, "alias `"))
        return text;
    }
    return as_one_string();
  }
};

/// Mends field by field, so that one bad value costs no other its structure.
Document read_leniently(Lines lines) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::size_t indent = indent_of(lines[at]);
    if ((starts.empty() || indent <= indent_of(lines[starts.front()])) && colon_of_key(lines[at], indent))
      starts.push_back(at);
  }
  starts.push_back(lines.size());
  for (const int attempt : {0, 1, 2}) {
    std::string text(starts.front(), '\n');
    for (std::size_t at = 0; at + 1 < starts.size(); ++at) {
      const LooseField field{lines.subspan(starts[at], starts[at + 1] - starts[at])};
      text += attempt == 2 ? field.as_one_string() : field.repaired(attempt == 0);
    }
    if (Result<Document> document = read_yaml(text)) return std::move(*document);
  }
  return {};
}

std::string usual_spelling(std::string_view key) {
  std::string lower = to_lower(key);
  for (const std::string_view camel :
       {"disallowedTools", "permissionMode", "maxTurns", "mcpServers", "alwaysApply", "applyTo"}) {
    if (lower == to_lower(camel)) return std::string(camel);
  }
  return key.starts_with(lower.substr(0, 1)) && !contains(key, "-") ? std::string(key) : lower;
}

/// A key that is already spelt the usual way wins, so that `Hooks` cannot hide `hooks`.
void respell_keys(Document& document) {
  const std::span<Entry> entries = document.arena.copy(document.root.entries);
  std::unordered_set<std::string_view> taken;
  for (const Entry& entry : entries) taken.insert(entry.key);
  for (Entry& entry : entries) {
    const std::string usual = usual_spelling(entry.key);
    if (taken.contains(usual)) continue;
    entry.key = document.arena.keep(usual).view();
    taken.insert(entry.key);
  }
  document.root.entries = entries;
}

/// How many lines at the start read as fields.
std::size_t count_field_lines(Lines lines) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = lines[at];
    if (trim(line).empty()) continue;
    if (!colon_of_key(line, 0) && (count == 0 || (indent_of(line) == 0 && !line.starts_with("- ")))) break;
    count = at + 1;
  }
  return count;
}

}  // namespace

Frontmatter read_frontmatter(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string_view::npos || !text.substr(first).starts_with("---")) return {};
  const std::vector<std::string_view> all = split(text, '\n');
  const auto opening = static_cast<std::size_t>(std::ranges::count(text.substr(0, first), '\n'));
  if (trim(all[opening]) != "---") return {};

  const Lines rest = Lines(all).subspan(opening + 1);
  const auto closing = std::ranges::find_if(rest, [&](std::string_view line) {
    return indent_of(line) <= indent_of(all[opening]) && trim(line) == "---";
  });
  const bool is_closed = closing != rest.end();
  const Lines lines = is_closed ? Lines(rest.begin(), closing) : rest.first(count_field_lines(rest));
  if (!is_closed && lines.empty()) return {};
  const std::string_view last = is_closed ? *closing : lines.back();

  Frontmatter found{.is_present = true};
  found.body_offset =
      std::min(static_cast<std::size_t>(last.data() - text.data()) + last.size() + 1, text.size());
  std::string yaml(opening + 1, '\n');
  for (const std::string_view line : lines) yaml.append(line).append("\n");
  // Text that was copied from a web page has no-break spaces.
  if (contains(yaml, "\u00A0")) RE2::GlobalReplace(&yaml, "\u00A0", " ");
  Result<Document> strict = read_yaml(yaml);
  const std::string at_opening = std::to_string(opening + 1) + ": ";
  if (strict && (strict->root.is_map() || strict->root.is_null())) {
    found.fields = std::move(*strict);
    if (const auto& twice = found.fields.duplicate_keys; !twice.empty())
      found.fault =
          std::to_string(twice[0].position.line) + ": `" + std::string(twice[0].key) + "` is given twice";
    if (!is_closed) found.fault = at_opening + "no `---` line closes it";
  } else {
    found.fault = strict ? at_opening + "it is not a map of fields" : strict.error().message;
    found.fields = read_leniently(split(yaml, '\n'));
  }
  respell_keys(found.fields);
  return found;
}

}  // namespace agentscan::formats
