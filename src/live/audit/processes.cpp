#include "processes.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/name_words.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "fields.hpp"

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

}  // namespace agentscan::live::audit
