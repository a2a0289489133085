#pragma once

#include "inquiry.hpp"

namespace agentscan::live::audit {

/// An address as `ss` prints it, without a port, that only this machine can reach.
bool is_loopback(std::string_view address);
bool is_any_address(std::string_view address);
/// One that the internet does not route.
bool is_on_private_network(const std::string& address);
/// Tailscale's ranges, where only the owner's own devices are.
bool is_on_tailnet(const std::string& address);

/// A TCP socket that other machines may reach.
struct Listener {
  std::string address;
  int port = 0;
  /// Unknown for another user's, except to root.
  std::string program;
  std::vector<int> process_ids;

  [[nodiscard]] std::string name() const { return address + ':' + std::to_string(port); }
};

std::vector<Listener> outward_listeners(Inquiry& inquiry);
/// The agent software whose default port this is, or nothing.
std::string_view agent_on_port(int port);

}  // namespace agentscan::live::audit
