#include "snippet.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "agentscan/report/printable.hpp"
#include "glyph.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

constexpr std::size_t kTabColumns = 4;
constexpr std::string_view kCut = "...";

/// The part of a source line that fits, and the columns in it to underline.
struct Window {
  std::string text;
  std::size_t mark_start = 0;
  std::size_t mark_width = 0;
};

/// One for each code point, up to `limit`.
std::vector<Glyph> glyphs_of(std::string_view line, std::size_t limit) {
  std::vector<Glyph> glyphs;
  while (!line.empty() && glyphs.size() < limit) {
    const bool is_tab = line.front() == '\t';
    glyphs.push_back(take_glyph(line));
    if (is_tab) glyphs.back() = {.shown = std::string(kTabColumns, ' '), .columns = kTabColumns};
  }
  return glyphs;
}

/// The first glyph to show, so that the marked ones, from `begin` to `end`, are in view.
std::size_t first_in_view(const std::vector<Glyph>& glyphs, std::size_t begin, std::size_t end,
                          std::size_t width) {
  const auto columns = [&](std::size_t from, std::size_t to) {
    std::size_t sum = 0;
    for (std::size_t at = from; at < to; ++at) sum += glyphs[at].columns;
    return sum;
  };
  if (columns(0, glyphs.size()) <= width) return 0;

  // Keep at least a little of what leads up to the mark, and more if the rest of the line leaves room.
  const std::size_t room = width - 2 * kCut.size();
  const std::size_t marked = std::min(columns(begin, end), room * 3 / 4);
  const std::size_t wanted = std::min(columns(begin, glyphs.size()), marked + (room - marked) / 4);
  std::size_t first = begin;
  for (std::size_t used = wanted; first > 0 && used + glyphs[first - 1].columns <= room; --first) {
    used += glyphs[first - 1].columns;
  }
  while (first < begin && glyphs[first].shown.starts_with(' ')) ++first;
  return first;
}

Window window_on(const model::TraceStep& step, std::size_t width) {
  const model::Location& place = step.location;
  const std::vector<Glyph> glyphs = glyphs_of(step.source_line, place.column + 2 * width);
  const std::size_t begin = std::min<std::size_t>(std::max(place.column, 1U) - 1, glyphs.size());
  const std::size_t end =
      place.end_line > place.line
          ? glyphs.size()
          : std::clamp<std::size_t>(std::max(place.end_column, 1U) - 1, begin, glyphs.size());
  const std::size_t first = first_in_view(glyphs, begin, end, width);

  Window window;
  const bool cuts_code = std::any_of(glyphs.begin(), glyphs.begin() + static_cast<std::ptrdiff_t>(first),
                                     [](const Glyph& glyph) { return !glyph.shown.starts_with(' '); });
  if (cuts_code) window.text = kCut;
  std::size_t used = window.text.size();
  std::size_t whole = used;
  for (std::size_t at = first; at < glyphs.size(); ++at) whole += glyphs[at].columns;
  const std::size_t room = whole <= width ? width : width - kCut.size();

  window.mark_start = used;
  for (std::size_t at = first; at < glyphs.size() && used + glyphs[at].columns <= room; ++at) {
    window.text += glyphs[at].shown;
    used += glyphs[at].columns;
    if (at < begin) window.mark_start = used;
    if (at < end) window.mark_width = used - window.mark_start;
  }
  if (whole > width) window.text += kCut;
  window.mark_start = std::min(window.mark_start, width - 1);
  window.mark_width = std::max<std::size_t>(window.mark_width, 1);
  return window;
}

class Snippet {
 public:
  Snippet(Page& page, const model::Finding& finding)
      : page_(page), margin_(gutter_width(finding), ' '), width_(page.width() - margin_.size() - 3) {}

  void write_place(std::string_view arrow, const model::Location& location) {
    page_.paragraph({margin_ + std::string(arrow) + " ", Style::Frame}, {file_line_and_column(location)});
  }

  void write_rule() { page_.line({{margin_ + " |", Style::Frame}}); }

  /// Steps on one line share it, if they see the same part of it.
  void write_step(const model::TraceStep& step, const Styled& mark, const std::string& note) {
    const Window window = window_on(step, width_);
    const model::Location& place = step.location;
    const bool same_file = place.file == last_.file;
    if (same_file && place.line != last_.line && place.line != last_.line + 1) {
      page_.line({{std::string(kCut), Style::Frame}});
    }
    if (!same_file || place.line != last_.line || window.text != last_text_) {
      const std::string number = std::to_string(place.line);
      page_.line({{margin_.substr(number.size()) + number + " | ", Style::Frame}, {window.text}});
    }
    last_ = place;
    last_text_ = window.text;
    write_underline(window, mark, note);
  }

 private:
  void write_underline(const Window& window, const Styled& mark, const std::string& note) {
    const Styled frame{margin_ + " | ", Style::Frame};
    const std::string underline =
        std::string(window.mark_start, ' ') + std::string(window.mark_width, mark.text.front());
    const std::string shown_note = printable(note);
    const std::size_t note_width = display_width(shown_note);
    if (note.empty() || underline.size() + 1 + note_width <= width_) {
      page_.line({frame, {note.empty() ? underline : underline + " " + shown_note, mark.style}});
      return;
    }
    page_.line({frame, {underline, mark.style}});
    const std::size_t indent = std::min(window.mark_start, width_ - std::min(note_width, width_));
    for (const std::string& text : wrap(note, width_ - indent, width_ - indent)) {
      page_.line({frame, {std::string(indent, ' ') + text, mark.style}});
    }
  }

  Page& page_;
  std::string margin_;
  /// Of the source text.
  std::size_t width_;
  model::Location last_;
  std::string last_text_;
};

}  // namespace

std::size_t gutter_width(const model::Finding& finding) {
  std::uint32_t last_line = finding.location.line;
  for (const model::TraceStep& step : finding.trace) last_line = std::max(last_line, step.location.line);
  return std::max<std::size_t>(std::to_string(last_line).size(), 2);
}

void write_snippet(Page& page, const model::Finding& finding) {
  const Styled sink_mark{"^", style_of(finding.severity)};
  Snippet snippet(page, finding);
  snippet.write_place("-->", finding.location);
  snippet.write_rule();
  if (finding.trace.empty()) {
    snippet.write_step({.location = finding.location, .source_line = finding.source_line}, sink_mark, "");
  }

  std::string_view file = finding.location.file;
  for (std::size_t index = 0; index < finding.trace.size(); ++index) {
    const model::TraceStep& step = finding.trace[index];
    if (step.location.file != file) {
      if (index > 0) snippet.write_rule();
      snippet.write_place(":::", step.location);
      file = step.location.file;
    }
    const bool is_sink = index + 1 == finding.trace.size();
    snippet.write_step(step, is_sink ? sink_mark : Styled{"-", Style::Cyan},
                       std::to_string(index + 1) + ". " + step.note);
  }
}

}  // namespace agentscan::report
