#include "trace.hpp"

#include <charconv>
#include <utility>

#include "agentscan/base/text.hpp"

namespace agentscan::sandbox {
namespace {

std::string unescaped(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    unsigned byte = static_cast<unsigned char>(text.front());
    const bool is_escape = text.size() >= 4 && text.starts_with("\\x");
    if (is_escape) std::from_chars(&text[2], &text[2] + 2, byte, 16);
    bytes += static_cast<char>(byte);
    text.remove_prefix(is_escape ? 4 : 1);
  }
  return bytes;
}

/// Takes what stands between the next `open` and `close` from the front of the text.
std::string take_between(std::string_view& text, char open, char close) {
  const std::size_t start = text.find(open);
  const std::size_t end = start == std::string_view::npos ? start : text.find(close, start + 1);
  if (end == std::string_view::npos) {
    text = {};
    return "";
  }
  std::string inner = unescaped(text.substr(start + 1, end - start - 1));
  text.remove_prefix(end + 1);
  return inner;
}

}  // namespace

void TraceReader::take(std::string_view piece) {
  for (std::size_t end = piece.find('\n'); end != std::string_view::npos; end = piece.find('\n')) {
    take_line(partial_line_.append(piece.substr(0, end)));
    partial_line_.clear();
    piece.remove_prefix(end + 1);
  }
  partial_line_ += piece;
}

void TraceReader::finish() {
  parse(std::exchange(partial_line_, {}));
  for (const auto& [thread, start] : std::exchange(unfinished_, {})) parse(start);
}

void TraceReader::take_line(std::string_view line) {
  constexpr std::string_view kResumed = " resumed>";
  const std::string thread(line.substr(0, line.find_first_of("< ")));
  const auto start = unfinished_.extract(thread);
  if (const std::size_t at = line.find(kResumed); at != std::string_view::npos) {
    if (start) parse(start.mapped() + std::string(line.substr(at + kResumed.size())));
    return;
  }
  if (start) parse(start.mapped());
  if (line.ends_with("...>")) {
    unfinished_[thread] = line.substr(0, line.rfind('<'));
  } else {
    parse(line);
  }
}

void TraceReader::parse(std::string_view line) const {
  SystemCall call{.thread = std::string(line.substr(0, line.find('<')))};
  call.program = take_between(line, '<', '>');
  const std::size_t open = line.find('(');
  if (open == std::string_view::npos) return;
  call.name = trim(line.substr(0, open));
  const std::size_t equals = line.rfind(" = ");
  if (equals < open) return;
  call.arguments = line.substr(0, equals).substr(open);
  if (equals != std::string_view::npos) {
    std::string_view result = line.substr(equals + 3);
    if (result.starts_with("-1 ")) call.error = result.substr(3, result.find(' ', 3) - 3);
    call.opened = take_between(result, '<', '>');
  }
  std::string folder;
  std::string_view rest = call.arguments;
  for (std::size_t at = rest.find_first_of("<\""); at != std::string_view::npos;
       at = rest.find_first_of("<\"")) {
    if (rest[at] == '"') {
      call.texts.push_back({take_between(rest, '"', '"'), std::exchange(folder, {})});
    } else {
      folder = take_between(rest, '<', '>');
      if (call.descriptor.empty()) call.descriptor = folder;
    }
  }
  visit_(call);
}

}  // namespace agentscan::sandbox
