#include "slots.hpp"

#include <re2/re2.h>

#include "agentscan/base/text.hpp"

namespace agentscan::workflows {

std::vector<Slot> slots_in(std::string_view text, std::string_view opener, std::string_view closer) {
  std::vector<Slot> slots;
  text = trim(text);
  for (std::size_t open = text.find(opener); open != std::string_view::npos;) {
    const std::size_t start = open + opener.size();
    const std::size_t close = text.find(closer, start);
    if (close == std::string_view::npos) break;
    slots.push_back({.before = text.substr(0, open),
                     .expression = trim(text.substr(start, close - start)),
                     .is_whole = open == 0 && close + closer.size() == text.size()});
    open = text.find(opener, close + closer.size());
  }
  return slots;
}

bool leaves_host_open(std::string_view start) {
  static const RE2 kOpen(R"((\w+://)?[^/?#{]*)");
  return RE2::FullMatch({start.data(), start.size()}, kOpen);
}

std::string host_of(std::string_view url) {
  static const RE2 kHost(R"(^=?\s*\w+://(?:[^/@\s]*@)?([\w.-]+)(?:[:/?#]|$))");
  std::string host;
  RE2::PartialMatch({url.data(), url.size()}, kHost, &host);
  return host;
}

std::string sink_note(model::SinkKind sink) {
  switch (sink) {
    case model::SinkKind::Code: return "run as code";
    case model::SinkKind::Path: return "used as a path";
    case model::SinkKind::Url: return "chooses the host of a request";
    case model::SinkKind::Query: return "run as a query";
    case model::SinkKind::Prompt: return "becomes part of the instructions";
    default: return "run by a shell";
  }
}

}  // namespace agentscan::workflows
