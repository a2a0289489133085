#include "powers.hpp"

#include <array>

#include "agentscan/base/lists.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"

namespace agentscan::analyze {

namespace {

using model::CapabilityKind;
using model::Mode;

void add_word(std::vector<std::string>& words, std::string_view word) {
  if (!word.empty() && std::ranges::count(words, word) == 0) words.emplace_back(word);
}

/// What a tool that is nothing but this capability leaves to the model.
std::string_view choice_in(const model::Capability& capability) {
  if (capability.place != model::Place::Host) return {};
  switch (capability.kind) {
    case CapabilityKind::Shell:
    case CapabilityKind::Code: return name_of(capability.kind);
    case CapabilityKind::Filesystem: return capability.mode == Mode::Read ? "read" : "write";
    case CapabilityKind::Network:
    case CapabilityKind::Browser: return "url";
    default: return {};
  }
}

std::string_view choice_in(const Flow& flow) {
  if (flow.sandboxed || flow.unjudged || flow.weakness || !flow.likely_guard.empty()) return {};
  if (flow.kind == model::SinkKind::Argument) return flow.by_design ? "shell" : "";
  if (flow.kind == model::SinkKind::Path) return flow.reads_file ? "read" : "write";
  return name_of(flow.kind);
}

bool allows_all(const std::string& scope) { return scope == "*" || scope == ":*" || scope == "*:*"; }

bool holds_private_data(const model::Capability& capability) {
  const bool reads = capability.mode == Mode::Read;
  return capability.kind == CapabilityKind::Database || (reads && capability.kind == CapabilityKind::Rag) ||
         (reads && capability.kind == CapabilityKind::Messaging) ||
         (reads && capability.kind == CapabilityKind::Cloud);
}

/// Sorting a mailbox writes to it too, but nothing leaves.
bool only_sorts_messages(std::string_view tool) {
  const std::string name = to_lower(tool);
  const auto has = [&](std::string_view word) { return contains(name, word); };
  return !has("send") &&
         std::ranges::any_of(std::array{"label", "draft", "archive", "trash", "delete", "mark_", "organi"},
                             has);
}

bool changes_fixed_path(const Effect& effect) {
  const model::Capability& change = effect.capability;
  if (change.kind != CapabilityKind::Filesystem || change.mode == Mode::Read || change.target.empty() ||
      change.place != model::Place::Host || effect.is_on_scratch)
    return false;
  // The root is what is left of a path whose folder was not resolved.
  if (change.target == "/") return false;
  const std::string api = to_lower(effect.api);
  const auto has = [&](std::string_view word) { return contains(api, word); };
  // New rights, a new folder or a new file in one take nothing away.
  if (change.mode == Mode::Mutate)
    return std::ranges::none_of(std::array{"chmod", "chown", "permission", "time"}, has);
  return !change.target.ends_with('/') && !has("dir") && !has("temp");
}

/// A client that all tools share may seem to send any method, and a helper removes its own files.
bool is_shared_plumbing(const model::Tool& tool, const Effect& effect) {
  if (effect.capability.location.file == tool.location.file) return false;
  return effect.capability.kind == CapabilityKind::Filesystem ||
         (effect.capability.kind == CapabilityKind::Network && !effect.names_change);
}

/// A new folder is no file, and takes nothing away.
bool writes_chosen_file(const Flow& flow) {
  return choice_in(flow) == "write" && flow.path.act != PathReach::Act::Make;
}

void add_legs(Powers& powers, std::string_view name, const std::vector<model::Capability>& capabilities) {
  for (const model::Capability& capability : capabilities) {
    powers.reads_private |= holds_private_data(capability);
    powers.sends_out |= capability.kind == CapabilityKind::Messaging && capability.mode != Mode::Read &&
                        !only_sorts_messages(name);
  }
  powers.reads_private |= powers.executes() || powers.lets_choose("read");
  powers.sends_out |= powers.executes() || powers.lets_choose("url");
}

}  // namespace

Powers powers_of(const model::Tool& tool, const ToolEffects& found) {
  Powers powers;
  const model::Option& restriction = option_of(tool.options, "restriction");
  const bool is_free = !tool.options.contains("restriction") ||
                       std::ranges::any_of(restriction.values, allows_all) ||
                       (restriction.presence != model::Presence::Unresolved && !is_on(restriction));
  const bool may_be_sandboxed = tool.options.contains("sandbox") &&
                                option_of(tool.options, "sandbox").presence == model::Presence::Unresolved;
  if (tool.is_provided && is_free && !may_be_sandboxed) {
    for (const model::Capability& capability : tool.capabilities)
      add_word(powers.chooses, choice_in(capability));
  }
  for (const Flow& flow : found.flows) add_word(powers.chooses, choice_in(flow));
  const bool is_retrieval =
      std::ranges::count(tool.capabilities, CapabilityKind::Rag, &model::Capability::kind) > 0;
  powers.reads_untrusted =
      tool.brings_untrusted_content && !is_retrieval &&
      (tool.is_provided || powers.lets_choose("url") || tool.language == model::Language::Workflow ||
       std::ranges::any_of(found.effects, &Effect::is_open_to_strangers));
  add_legs(powers, tool.name, tool.capabilities);

  if (powers.executes()) add_word(powers.changes, "runs what the model chooses");
  const auto takes_query = [&](const Effect& effect) {
    return std::ranges::any_of(found.flows, [&](const Flow& flow) {
      return flow.kind == model::SinkKind::Query &&
             (effect.capability.kind == CapabilityKind::Database || flow.api == effect.api);
    });
  };
  if (tool.is_provided ? powers.lets_choose("write") : std::ranges::any_of(found.flows, writes_chosen_file))
    add_word(powers.changes, "writes a file that the model chooses");
  for (const Effect& effect : found.effects) {
    // A cache or a log is written without the model's doing, and the connection may refuse a model's own
    // query.
    const bool is_read_only = is_on(option_of(tool.options, "read_only"));
    const CapabilityKind kind = effect.capability.kind;
    const bool is_bookkeeping = kind == CapabilityKind::Database && effect.is_on_scratch;
    const bool is_proven = effect.takes_input && !takes_query(effect) && !is_bookkeeping &&
                           !(is_read_only && is_shared_plumbing(tool, effect));
    // Searches are sent by POST too.
    const Mode least = kind == CapabilityKind::Network ? Mode::Mutate : Mode::Write;
    const bool is_stored = kind == CapabilityKind::Network || kind == CapabilityKind::Database ||
                           kind == CapabilityKind::Messaging || kind == CapabilityKind::Cloud ||
                           (kind == CapabilityKind::Filesystem && effect.capability.mode == Mode::Mutate);
    if (is_proven && is_stored && effect.capability.mode >= least && effect.capability.mode != Mode::Execute)
      add_word(powers.changes, "calls `" + effect.api + "`");
    else if (is_read_only && changes_fixed_path(effect))
      add_word(powers.changes, "changes `" + effect.capability.target + "`");
  }
  return powers;
}

Powers powers_of(const model::McpServer& used) {
  Powers powers;
  for (const model::Capability& capability : used.capabilities) {
    if (capability.location != used.location) continue;
    // A file server is given its folders, and what is in them is private.
    if (capability.kind == CapabilityKind::Filesystem) {
      powers.reads_private = true;
    } else {
      add_word(powers.chooses, choice_in(capability));
    }
    powers.reads_untrusted |= capability.kind == CapabilityKind::Messaging && capability.mode == Mode::Read;
  }
  powers.reads_untrusted |=
      powers.lets_choose("url") ||
      (used.capabilities.size() == 1 && option_of(used.options, "url").presence == model::Presence::Set);
  add_legs(powers, used.name, used.capabilities);
  return powers;
}

std::vector<std::size_t> tools_behind(const model::Inventory& inventory, const model::McpServer& used) {
  const model::McpServer* nearest = nullptr;
  const auto rank = [&](const model::McpServer& server) {
    return resolve::closeness(server.location.file, used.location.file);
  };
  for (const std::string& word : option_of(used.options, "command").values) {
    const std::string file = '/' + std::string(base_name(word));
    for (const model::McpServer& server : inventory.mcp_servers) {
      const bool is_started =
          server.role == model::ServerRole::Offered && ('/' + server.location.file).ends_with(file);
      if (is_started && (nearest == nullptr || rank(server) > rank(*nearest))) nearest = &server;
    }
  }
  std::vector<std::size_t> tools;
  for (std::size_t index = 0; nearest != nullptr && index < inventory.tools.size(); ++index) {
    const model::Tool& tool = inventory.tools[index];
    const std::string_view folder = folder_of(nearest->location.file);
    if (tool.server == nearest->name && tool.location.file.starts_with(folder)) tools.push_back(index);
  }
  return tools;
}

std::vector<std::size_t> agents_reached(const model::Inventory& inventory, std::size_t agent) {
  std::vector<std::size_t> reached{agent};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const std::size_t delegate : inventory.agents[reached[at]].delegates) {
      add_once(reached, delegate);
    }
  }
  return reached;
}

}  // namespace agentscan::analyze
