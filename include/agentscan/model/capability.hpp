#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/enum_names.hpp"
#include "agentscan/model/location.hpp"

namespace agentscan::model {

enum class CapabilityKind : std::uint8_t {
  Shell,
  Code,
  Filesystem,
  Network,
  Browser,
  Database,
  Rag,
  Memory,
  Mcp,
  Delegation,
  Messaging,
  Cloud,
  Container,
  Secrets
};
constexpr auto names_of(CapabilityKind /*tag*/) {
  return std::to_array<std::string_view>({"shell", "code", "filesystem", "network", "browser", "database",
                                          "rag", "memory", "mcp", "delegation", "messaging", "cloud",
                                          "container", "secrets"});
}

/// Weakest first. To write is to create or add; to mutate is to change or remove what exists.
enum class Mode : std::uint8_t { Read, Write, Mutate, Execute };
constexpr auto names_of(Mode /*tag*/) {
  return std::to_array<std::string_view>({"read", "write", "mutate", "execute"});
}

enum class Place : std::uint8_t { Host, Sandbox };
constexpr auto names_of(Place /*tag*/) { return std::to_array<std::string_view>({"host", "sandbox"}); }

struct Capability {
  CapabilityKind kind = CapabilityKind::Shell;
  Mode mode = Mode::Read;
  /// A host, path, program, service or variable name. Empty when it is not known.
  std::string target;
  Place place = Place::Host;
  Location location;

  friend auto operator<=>(const Capability&, const Capability&) = default;
};

/// Sorts, and keeps the first place for each kind, mode, target and place.
void tidy(std::vector<Capability>& capabilities);

/// What a dangerous call does with its input.
enum class SinkKind : std::uint8_t { Shell, Argument, Code, Path, Url, Query, Prompt };
constexpr auto names_of(SinkKind /*tag*/) {
  return std::to_array<std::string_view>({"shell", "argument", "code", "path", "url", "query", "prompt"});
}

/// Where a flow starts.
enum class SourceKind : std::uint8_t { ToolArgument, ModelReply, OutsideInput };

constexpr auto names_of(SourceKind /*tag*/) {
  return std::to_array<std::string_view>({"tool-argument", "model-reply", "outside-input"});
}

/// A set of sink kinds, one bit each. Only what is safe for all the others is safe in a prompt.
using SinkSet = std::uint8_t;
constexpr SinkSet kEverySink = 0x3F;
constexpr SinkSet only(SinkKind kind) { return static_cast<SinkSet>(1U << static_cast<unsigned>(kind)); }

}  // namespace agentscan::model
