#include "processes.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/name_words.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/words.hpp"
#include "host_files.hpp"

namespace agentscan::live::audit {
namespace {

/// For a program, a script, a module or a package.
std::string agent_named(std::string_view word) {
  static const RE2 kPackage(R"((?:^|.*/node_modules/)(@[\w.-]+/[\w.-]+).*|.*/node_modules/(\w[\w.-]*).*)");
  static const RE2 kName(R"(@?[\w./-]{1,80})");
  std::string scoped;
  std::string plain;
  const std::string name = RE2::FullMatch(std::string(word), kPackage, &scoped, &plain)
                               ? scoped + plain
                               : std::string(base_name(word).substr(0, base_name(word).find('@')));
  if (!RE2::FullMatch(name, kName)) return "";
  const bool is_known = is_one_of(name.starts_with("vllm.") ? "vllm" : base_name(name),
                                  "claude claude-code codex gemini gemini-cli opencode aider openclaw "
                                  "openclaw-gateway ollama llama-server "
                                  "vllm litellm open-webui langflow flowise n8n supergateway fastmcp");
  const bool is_mcp =
      name.starts_with("@modelcontextprotocol/") || std::ranges::count(words_in_name(name), "mcp") > 0;
  return is_known || is_mcp ? name : "";
}

std::string agent_in(const Process& process) {
  if (!process.program.starts_with("python") && !is_one_of(process.program, "node bun deno npx npm uv uvx"))
    return agent_named(process.words[0]);
  const auto started = std::find_if(
      process.words.begin() + 1, process.words.end(),
      [](std::string_view word) { return !word.starts_with('-') && !is_one_of(word, "run exec tool uvx"); });
  return started == process.words.end() ? "" : agent_named(*started);
}

}  // namespace

std::vector<Process> processes_of(Inquiry& inquiry) {
  std::vector<Process> processes;
  const std::optional<std::string_view> text = inquiry.output(Probe::Processes);
  if (!text) return processes;
  if (!text->ends_with('\n')) inquiry.doubt_output(Probe::Processes);
  for (const std::string_view line : lines_of(*text)) {
    const std::vector<std::string_view> fields = fields_of(line);
    const std::optional<int> id = fields.size() < 3 ? std::nullopt : exact_number<int>(fields[0]);
    if (!id) {
      inquiry.doubt_output(Probe::Processes);
      continue;
    }
    Process& process = processes.emplace_back(Process{.id = *id,
                                                      .user = std::string(fields[1]),
                                                      .program = base_name(fields[2]),
                                                      .words = {fields.begin() + 2, fields.end()}});
    // Brackets mark a kernel thread.
    if (!fields[2].starts_with('[')) process.agent = agent_in(process);
  }
  if (!processes.empty() && std::ranges::count(processes, 1, &Process::id) == 0)
    inquiry.doubt("other users' processes are hidden");
  if (processes.empty()) inquiry.doubt_output(Probe::Processes);
  return processes;
}

std::vector<Process> agent_processes(Inquiry& inquiry) {
  std::vector<Process> processes = processes_of(inquiry);
  std::erase_if(processes, [](const Process& process) { return process.agent.empty(); });
  if (processes.empty()) inquiry.does_not_apply("no known agent, model server or MCP server is running");
  return processes;
}

std::string login_user(Inquiry& inquiry) {
  const std::optional<std::string_view> text = inquiry.output(Probe::User);
  if (text && text->ends_with('\n') && lines_of(*text).size() == 1) return std::string(trim(*text));
  if (text) inquiry.doubt_output(Probe::User);
  return "";
}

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
