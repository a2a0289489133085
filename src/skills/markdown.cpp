#include "markdown.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

namespace agentscan::skills {
namespace {

struct FenceMark {
  std::string_view run;
  std::string_view info;
  std::string_view margin;
};

std::optional<FenceMark> fence_mark(std::string_view line) {
  const std::size_t margin = margin_of(line);
  const std::string_view rest = line.substr(margin);
  if (!rest.starts_with("```") && !rest.starts_with("~~~")) return std::nullopt;
  const std::string_view run = rest.substr(0, rest.find_first_not_of(rest.front()));
  const std::string_view info = trim(rest.substr(run.size()));
  if (run.front() == '`' && contains(info, "`")) return std::nullopt;
  return FenceMark{.run = run, .info = info, .margin = line.substr(0, margin)};
}

/// From `bash title="x"`, `{.python}` or `js:app.js`.
std::string tag_of(std::string_view info) {
  if (info.starts_with('!')) return "!";
  info.remove_prefix(std::min(info.find_first_not_of("{. "), info.size()));
  return to_lower(info.substr(0, info.find_first_of(" \t,:{}")));
}

std::size_t count_quotes(std::string_view margin) {
  return static_cast<std::size_t>(std::ranges::count(margin, '>'));
}

bool closes(const FenceMark& mark, const FenceMark& opening) {
  return mark.info.empty() && mark.run.starts_with(opening.run) &&
         mark.margin.size() < opening.margin.size() + 4;
}

Position advanced(Position position, std::string_view text) {
  for (const char byte : text) {
    if (byte == '\n') {
      position = {.line = position.line + 1};
    } else if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80) {
      ++position.column;
    }
  }
  return position;
}

}  // namespace

std::size_t margin_of(std::string_view line) {
  std::size_t at = 0;
  while (true) {
    at = std::min(line.find_first_not_of(" \t>", at), line.size());
    const std::size_t marker = std::min(line.find_first_not_of("0123456789", at), line.size());
    const std::string_view two = line.substr(marker, 2);
    if (marker > at ? two != ". " && two != ") " : two != "- " && two != "* " && two != "+ ") return at;
    at = marker + 2;
  }
}

std::vector<Block> blocks_of(Lines lines, bool (*holds_script)(std::string_view tag)) {
  std::vector<Block> blocks(1);
  std::size_t start = 0;
  FenceMark opening;
  const auto begin_block = [&](std::size_t end, std::size_t next, Block block) {
    blocks.back().lines = lines.subspan(start, end - start);
    blocks.push_back(std::move(block));
    start = next;
  };
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = lines[at];
    if (blocks.back().quotes > 0 && !trim(line).starts_with('>')) begin_block(at, at, {});
    const std::optional<FenceMark> mark = fence_mark(line);
    if (!mark) continue;
    if (blocks.back().is_fence && closes(*mark, opening)) {
      begin_block(at, at + 1, {});
    } else if (!blocks.back().is_fence || (!mark->info.empty() && !holds_script(blocks.back().tag))) {
      opening = *mark;
      begin_block(at, at + 1,
                  {.is_fence = true, .tag = tag_of(mark->info), .quotes = count_quotes(mark->margin)});
    }
  }
  blocks.back().lines = lines.subspan(start);
  std::erase_if(blocks, [](const Block& block) { return block.lines.empty(); });
  return blocks;
}

std::vector<std::string_view> code_spans(std::string_view text) {
  std::vector<std::string_view> runs;
  for (std::size_t at = text.find('`'); at < text.size(); at = text.find('`', at + runs.back().size()))
    runs.push_back(text.substr(at, text.find_first_not_of('`', at) - at));
  if (runs.size() < 2) return {};

  std::vector<std::size_t> next_alike(runs.size());
  std::unordered_map<std::size_t, std::size_t> by_length;
  for (std::size_t run = runs.size(); run-- > 0;)
    next_alike[run] = std::exchange(by_length[runs[run].size()], run);
  std::vector<std::string_view> spans;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    if (next_alike[run] == 0) continue;
    spans.emplace_back(runs[run].end(), runs[next_alike[run]].begin());
    run = next_alike[run];
  }
  return spans;
}

model::Location Locator::locate(std::string_view part) {
  const auto offset = static_cast<std::size_t>(part.data() - text_.data());
  position_ = offset < offset_ ? advanced({}, text_.substr(0, offset))
                               : advanced(position_, text_.substr(offset_, offset - offset_));
  offset_ = offset;
  const Position end = advanced(position_, part);
  return {.file = file_,
          .line = position_.line,
          .column = position_.column,
          .end_line = end.line,
          .end_column = end.column};
}

}  // namespace agentscan::skills
