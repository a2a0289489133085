#include "wording.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"

namespace agentscan::authority {
namespace {

constexpr std::size_t kMostListed = 3;

struct Verbs {
  /// For each mode but `execute`, which reads as `mutate`.
  std::array<std::string_view, 3> verbs;
  /// Stands in for a target that is not known.
  std::string_view object;
};

/// In the order of `model::CapabilityKind`.
constexpr auto kVerbs = std::to_array<Verbs>({
    {{"runs", "runs", "runs"}, "programs"},
    {{"runs", "runs", "runs"}, "code"},
    {{"reads", "writes", "changes or removes"}, "files"},
    {{"fetches from", "posts to", "changes data at"}, "a remote host"},
    {{"browses", "acts on", "acts on"}, "web pages"},
    {{"reads", "adds to", "changes"}, "a database"},
    {{"searches", "adds to", "changes"}, "an index"},
    {{"reads", "adds to", "changes"}, "a memory"},
    {{"calls", "calls", "calls"}, "an MCP server"},
    {{"hands work to", "hands work to", "hands work to"}, "another agent"},
    {{"reads messages of", "sends through", "changes messages of"}, "a messaging service"},
    {{"reads from", "writes to", "changes"}, "a cloud service"},
    {{"inspects", "controls", "controls"}, "containers"},
    {{"reads", "writes", "changes"}, "secrets"},
});

/// What stands for the target if the model chooses it.
std::string_view free_choice(const Party& party, const model::Capability& capability) {
  using enum model::CapabilityKind;
  const bool reads = capability.mode == model::Mode::Read;
  if (capability.kind == Shell && lets_choose(party, "shell")) return "any command";
  if (capability.kind == Code && lets_choose(party, "code")) return "any code";
  if (!capability.target.empty()) return "";
  if (capability.kind == Filesystem && lets_choose(party, reads ? "read" : "write")) return "any file";
  return capability.kind == Network && lets_choose(party, "url") ? "any host" : "";
}

std::string shortened(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  std::size_t length = 0;
  while (length < std::min(text.size(), kLongest)) length += first_code_point(text.substr(length)).bytes;
  std::string line(text.substr(0, length));
  std::ranges::replace(line, '\n', ' ');
  std::ranges::replace(line, '`', '\'');
  return length < text.size() ? line + "…" : line;
}

std::string first_few(const Texts& texts, std::string (*show)(std::string_view)) {
  Texts shown;
  for (const std::string& text : std::span(texts).first(std::min(texts.size(), kMostListed)))
    shown.push_back(show(text));
  if (texts.size() > shown.size()) shown.push_back(std::to_string(texts.size() - shown.size()) + " more");
  return series_of(shown);
}

std::string modes_of(const Party& party) {
  std::map<model::CapabilityKind, model::Mode> highest;
  for (const model::Capability& one : party.agent != nullptr ? party.agent->capabilities : party.capabilities)
    highest[one.kind] = std::max(highest[one.kind], one.mode);
  Texts words;
  for (const auto& [kind, mode] : highest)
    words.push_back(std::string(name_of(kind)) + '/' + std::string(name_of(mode)));
  return join(words, ", ");
}

Texts details_of(const Party& party) {
  Texts details;
  for (const auto& [name, option] : party.options) {
    if (option.presence == model::Presence::Unresolved) details.push_back(name + " unresolved");
    if (!is_on(option) || name.starts_with("script") || (name == "trigger" && party.twin == nullptr))
      continue;
    if (option.values.empty() || option.values == Texts{"true"}) {
      details.push_back(name);
    } else if (name == "command" || name == "url") {
      details.push_back(join(option.values, " "));
    } else {
      const bool is_rule = name == "grants" || name == "opens";
      const bool is_deny = party.kind == Kind::Settings && name == "restriction";
      const std::string start = is_deny ? "deny " : name + ' ';
      for (const std::string& value : option.values) details.push_back(is_rule ? value : start + value);
    }
  }
  for (const model::Capability& capability : party.capabilities) {
    if (capability.place == model::Place::Sandbox) details.emplace_back("sandbox");
    if (!capability.target.empty() && !party.options.contains("grants")) details.push_back(capability.target);
  }
  for (const auto* others : {&party.holds, &party.delegates}) {
    for (const Party* other : *others) details.push_back(other->name);
  }
  return details;
}

}  // namespace

std::string in_ticks(std::string_view text) { return '`' + shortened(text) + '`'; }

std::string listed(const Texts& texts) { return first_few(texts, in_ticks); }

std::string was(const Texts& texts) { return texts.empty() ? "" : " (was " + listed(texts) + ")"; }

std::string deeds_of(const Party& party, const Capabilities& capabilities) {
  struct Deed {
    Texts targets;
    std::string_view choice;
    bool is_on_host = false;
  };
  // The strongest mode comes first.
  std::map<std::pair<int, model::CapabilityKind>, Deed> deeds;
  for (const model::Capability& capability : capabilities) {
    Deed& deed = deeds[{-static_cast<int>(capability.mode), capability.kind}];
    if (!capability.target.empty()) deed.targets.push_back(capability.target);
    if (deed.choice.empty()) deed.choice = free_choice(party, capability);
    deed.is_on_host |= capability.place == model::Place::Host;
  }
  Texts clauses;
  for (const auto& [key, deed] : deeds) {
    const Verbs& words = kVerbs.at(static_cast<std::size_t>(key.second));
    std::string object(deed.choice.empty() ? words.object : deed.choice);
    if (deed.choice.empty() && !deed.targets.empty()) object = listed(without(deed.targets, {}));
    clauses.push_back(std::string(words.verbs.at(static_cast<std::size_t>(std::min(-key.first, 2)))) + ' ' +
                      object + (deed.is_on_host ? "" : " in a sandbox"));
  }
  return first_few(without(clauses, {}), [](std::string_view clause) { return std::string(clause); });
}

std::string summary_of(const Party& party) {
  const std::string modes = modes_of(party);
  Texts details;
  if (party.twin != nullptr) {
    if (modes == modes_of(*party.twin)) details = without(details_of(party), details_of(*party.twin));
    if (party.name != party.twin->name) details.insert(details.begin(), "named " + party.name);
  } else if (modes.empty()) {
    details = without(details_of(party), {});
  }
  const std::string rest = first_few(details, shortened);
  if (modes.empty()) return rest.empty() ? "none" : rest;
  return rest.empty() ? modes : modes + " (" + rest + ")";
}

}  // namespace agentscan::authority
