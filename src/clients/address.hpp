#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace agentscan::clients {

struct Address {
  /// Both in lower case, and empty if the text is no URL.
  std::string scheme;
  std::string host;
};

/// `${NAME:-URL}` stands for that URL.
Address address_of(std::string_view url);

enum class Reach : std::uint8_t { Unknown, Machine, PrivateNetwork, Internet };

/// Unknown for a host that a variable or a placeholder gives.
Reach reach_of(const Address& address);

inline bool is_unencrypted(const Address& address) {
  return address.scheme == "http" || address.scheme == "ws";
}

}  // namespace agentscan::clients
