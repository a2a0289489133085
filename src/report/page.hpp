#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agentscan/model/finding.hpp"
#include "agentscan/report/display.hpp"

namespace agentscan::report {

enum class Style : std::uint8_t { Plain, Bold, Faint, Frame, Red, Yellow, Cyan, Green };

Style style_of(model::Severity severity);

struct Styled {
  std::string text;
  Style style = Style::Plain;
};

/// Any text as printable lines, broken at spaces where it can be. Never empty.
std::vector<std::string> wrap(std::string_view text, std::size_t first_width, std::size_t later_width);

/// Printable text with spaces added on the right, up to that many columns.
std::string padded(std::string text, std::size_t columns);

/// Terminal text under construction.
class Page {
 public:
  explicit Page(const Display& display);

  [[nodiscard]] std::size_t width() const { return display_.width; }
  [[nodiscard]] Verbosity verbosity() const { return display_.verbosity; }
  [[nodiscard]] bool is_empty() const { return text_.empty(); }

  /// The pieces must be printable already, and fit.
  void line(const std::vector<Styled>& pieces);
  /// Any text, wrapped. The label starts the first line, and later lines are indented.
  void paragraph(const Styled& label, const Styled& body, std::size_t indent);
  /// As above, with later lines starting under the body.
  void paragraph(const Styled& label, const Styled& body);
  /// Printable cells that fill `indent` columns, then any text, which is wrapped beside them.
  void row(std::vector<Styled> cells, std::size_t indent, std::string_view text);
  /// Printable cells in columns. One that is wider than `widest` pushes the rest of its own row along.
  void table(std::vector<std::vector<Styled>> rows, std::size_t widest);
  void heading(std::string text);
  /// One empty line, unless the page is empty or ends with one.
  void gap();

  std::string finish() && { return std::move(text_); }

 private:
  Display display_;
  std::string text_;
};

}  // namespace agentscan::report
