#include "page.hpp"

#include <algorithm>
#include <array>

#include "agentscan/base/text.hpp"
#include "agentscan/report/printable.hpp"
#include "glyph.hpp"

namespace agentscan::report {
namespace {

constexpr std::size_t kLeastWidth = 30;
/// Below this many columns a body is easier to read under its label than beside it.
constexpr std::size_t kLeastBodyWidth = 14;
constexpr std::size_t kNarrowIndent = 4;

std::string_view escape_code(Style style) {
  static constexpr auto kCodes = std::to_array<std::string_view>(
      {"", "\x1B[1m", "\x1B[2m", "\x1B[34m", "\x1B[1;31m", "\x1B[1;33m", "\x1B[1;36m", "\x1B[1;32m"});
  return kCodes.at(static_cast<std::size_t>(style));
}

/// GitHub Actions obeys `::name::` at a line's start, after white space of any script. An address such as
/// `::1` is no name.
bool starts_workflow_command(std::string_view text, std::size_t most_blank_bytes) {
  const std::string_view start = text.substr(0, most_blank_bytes);
  const auto* const first = std::ranges::find_if(start, [](char one) { return one > ' ' && one <= '~'; });
  text.remove_prefix(static_cast<std::size_t>(first - start.begin()));
  return text.starts_with("::") && text.substr(2, 1).find_first_of("0123456789/") != 0 &&
         contains(text.substr(2), "::");
}

/// Removes one line's worth from the text.
std::string take_line(std::string_view& text, std::size_t width) {
  std::string line = starts_workflow_command(text, width * 4) ? "\\" : "";
  std::size_t columns = line.size();
  std::size_t last_break = 0;
  std::string_view after_break;
  for (bool is_first = true; !text.empty(); is_first = false) {
    if (text.front() == ' ' && !trim(line).empty()) {
      last_break = line.size();
      after_break = text;
    }
    std::string_view rest = text;
    const Glyph glyph = take_glyph(rest);
    if (columns + glyph.columns > width && !is_first) break;
    line += glyph.shown;
    columns += glyph.columns;
    text = rest;
  }
  if (!text.empty() && last_break > 0) {
    line.resize(last_break);
    text = after_break;
  }
  while (text.starts_with(' ')) text.remove_prefix(1);
  return line;
}

}  // namespace

Style style_of(model::Severity severity) {
  if (severity >= model::Severity::High) return Style::Red;
  return severity == model::Severity::Medium ? Style::Yellow : Style::Cyan;
}

std::vector<std::string> wrap(std::string_view text, std::size_t first_width, std::size_t later_width) {
  std::vector<std::string> lines = {take_line(text, first_width)};
  while (!text.empty()) lines.push_back(take_line(text, later_width));
  return lines;
}

std::string padded(std::string text, std::size_t columns) {
  text.append(columns - std::min(columns, display_width(text)), ' ');
  return text;
}

Page::Page(const Display& display) : display_(display) {
  display_.width = std::max(display.width, kLeastWidth);
}

void Page::line(const std::vector<Styled>& pieces) {
  for (const auto& [text, style] : pieces) {
    const bool is_colored = display_.color && style != Style::Plain && !trim(text).empty();
    if (is_colored) text_ += escape_code(style);
    text_ += text;
    if (is_colored) text_ += "\x1B[0m";
  }
  while (text_.ends_with(' ')) text_.pop_back();
  text_ += '\n';
}

void Page::paragraph(const Styled& label, const Styled& body, std::size_t indent) {
  if (indent + kLeastBodyWidth > width()) indent = kNarrowIndent;
  const Styled margin{std::string(indent, ' ')};
  Styled lead{printable(label.text), label.style};
  if (display_width(lead.text) + kLeastBodyWidth > width()) {
    for (std::string& text : wrap(label.text, width(), width())) line({{std::move(text), label.style}});
    if (body.text.empty()) return;
    lead = margin;
  }
  for (std::string& text : wrap(body.text, width() - display_width(lead.text), width() - indent)) {
    line({lead, {std::move(text), body.style}});
    lead = margin;
  }
}

void Page::paragraph(const Styled& label, const Styled& body) {
  paragraph(label, body, display_width(printable(label.text)));
}

void Page::row(std::vector<Styled> cells, std::size_t indent, std::string_view text) {
  for (std::string& piece : wrap(text, width() - indent, width() - indent)) {
    cells.push_back({std::move(piece)});
    line(cells);
    cells = {{std::string(indent, ' ')}};
  }
}

void Page::table(std::vector<std::vector<Styled>> rows, std::size_t widest) {
  for (std::size_t column = 0; !rows.empty() && column + 1 < rows.front().size(); ++column) {
    std::size_t columns = 0;
    for (const std::vector<Styled>& cells : rows)
      columns = std::max(columns, std::min(display_width(cells[column].text), widest));
    for (std::vector<Styled>& cells : rows) cells[column].text = padded(cells[column].text, columns) + "  ";
  }
  for (const std::vector<Styled>& cells : rows) line(cells);
}

void Page::heading(std::string text) {
  gap();
  paragraph({}, {std::move(text), Style::Bold});
}

void Page::gap() {
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

}  // namespace agentscan::report
