#include "listeners.hpp"

#include <re2/re2.h>

#include "agentscan/base/words.hpp"
#include "fields.hpp"

namespace agentscan::live::audit {

bool is_loopback(std::string_view address) {
  static const RE2 kLoopback(R"(\[?(?:(?:::ffff:)?127\.[\d.]+|::1|localhost)\]?(?:%.*)?|.*%lo)");
  return RE2::FullMatch(std::string(address), kLoopback);
}

bool is_any_address(std::string_view address) {
  return address.empty() || is_one_of(address, "* 0.0.0.0 [::] ::");
}

bool is_on_private_network(const std::string& address) {
  static const RE2 kPrivate(
      R"((?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\..*|\[f[cde].*)");
  return RE2::FullMatch(address, kPrivate);
}

bool is_on_tailnet(const std::string& address) {
  static const RE2 kTailnet(R"(100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])\..*|\[fd7a:115c:a1e0:.*)");
  return RE2::FullMatch(address, kTailnet);
}

std::vector<Listener> outward_listeners(Inquiry& inquiry) {
  static const RE2 kLine(R"re(LISTEN +\d+ +\d+ +(\S+):(\d+) +\S+(?: +users:\(\("([^"]*)"(.*))?.*)re",
                         RE2::Latin1);
  static const RE2 kId(R"(pid=(\d+))");
  std::vector<Listener> listeners;
  const std::optional<std::string_view> text = inquiry.output(Probe::Listeners);
  if (!text) return listeners;
  // Where netlink is refused, ss complains and still succeeds.
  if (!text->starts_with("State") || !text->ends_with('\n') || !inquiry.ran(Probe::Listeners).errors.empty())
    inquiry.doubt_output(Probe::Listeners);
  for (const std::string_view line : lines_of(*text)) {
    Listener listener;
    std::string users;
    if (!RE2::FullMatch(std::string(line), kLine, &listener.address, &listener.port, &listener.program,
                        &users)) {
      if (!line.starts_with("State")) inquiry.doubt_output(Probe::Listeners);
      continue;
    }
    re2::StringPiece rest(users);
    for (int id = 0; RE2::FindAndConsume(&rest, kId, &id);) listener.process_ids.push_back(id);
    if (!is_loopback(listener.address)) listeners.push_back(std::move(listener));
  }
  return listeners;
}

std::string_view agent_on_port(int port) {
  switch (port) {
    case 5678: return "n8n";
    case 6274:
    case 6277: return "MCP Inspector";
    case 11434: return "Ollama";
    case 18789: return "OpenClaw";
    default: return "";
  }
}

}  // namespace agentscan::live::audit
