#pragma once

#include "inquiry.hpp"

namespace agentscan::live::audit {

struct Process {
  int id = 0;
  std::string user;
  /// The program's name, without its folder.
  std::string_view program;
  /// Never empty. They may hold secrets.
  std::vector<std::string_view> words;
  /// The agent, model server or MCP server that it is, if any.
  std::string agent;
};

/// It is a doubt if other users' processes are hidden.
std::vector<Process> processes_of(Inquiry& inquiry);
/// If there is none, the check does not apply.
std::vector<Process> agent_processes(Inquiry& inquiry);
/// Empty, and a doubt, if it is not known.
std::string login_user(Inquiry& inquiry);

}  // namespace agentscan::live::audit
