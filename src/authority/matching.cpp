#include "matching.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::authority {
namespace {

/// What two parties must share to be paired in one round.
enum Trait : std::uint16_t {
  Name = 1U << 0U,
  File = 1U << 1U,
  Server = 1U << 2U,
  Signature = 1U << 3U,
  Holders = 1U << 4U,
  /// These three must not be empty.
  Description = 1U << 5U,
  Launch = 1U << 6U,
  Holdings = 1U << 7U,
  Parameters = 1U << 8U,
  /// No other party of either scan has the same traits.
  Alone = 1U << 9U
};

struct Round {
  unsigned traits = 0;
  /// Every kind, if none.
  std::optional<Kind> only;
};

/// Surest first.
constexpr auto kRounds = std::to_array<Round>({
    {Name | File | Server | Holders | Signature},
    {Name | File | Launch},
    {Name | File | Server | Holders, Kind::Tool},
    {Name | File | Server | Signature},
    {Name | Launch, Kind::Hook},
    {Name | File | Server},
    // Moved.
    {Name | Server | Holders | Signature},
    {Name | Server | Signature},
    {Name | File},
    {Name | Signature},
    {Name | Description},
    {Name | Server | Holders, Kind::Tool},
    {Name | Server},
    // Renamed.
    {Signature | Description},
    {File | Signature | Parameters},
    {Launch, Kind::Server},
    {Holdings | Signature},
    {File | Holdings},
    {File | Description | Alone},
    {Holdings | Alone},
    {File | Alone, Kind::Agent},
    {Signature, Kind::Settings},
    {Signature, Kind::Guardrail},
    {Signature | Alone, Kind::Workflow},
    {File | Alone, Kind::Workflow},
});

std::string names_in(const std::vector<const Party*>& parties) {
  std::set<std::string> names;
  for (const Party* party : parties) names.insert(party->name);
  return join({names.begin(), names.end()}, ",");
}

std::string parameters_of(const Party& party) {
  if (party.tool == nullptr) return "";
  // A provided tool is what its name says.
  std::string names = party.tool->is_provided || party.is_opaque ? party.name : "";
  for (const model::Parameter& parameter : party.tool->parameters) names += ',' + parameter.name;
  return names;
}

std::optional<std::string> key_of(const Party& party, const Round& round) {
  if (party.twin != nullptr || party.kind != round.only.value_or(party.kind)) return std::nullopt;
  // The same command on another event is another hook.
  const unsigned traits = party.kind == Kind::Hook ? round.traits | Name : round.traits;
  std::string key = std::string(party.label) + (party.is_offered ? "+" : "");
  // Clients read those at the top, so a move to or from there turns them on or off.
  const bool is_at_top = party.location.file.starts_with('.') || folder_of(party).empty();
  if (party.kind == Kind::Settings) key += party.sdk + (is_at_top ? "/" : "");
  bool is_telling = true;
  const auto add = [&](Trait trait, const auto& text_of, bool may_be_empty = true) {
    if ((traits & trait) == 0) return;
    const std::string text = text_of();
    is_telling = is_telling && (may_be_empty || !text.empty());
    key.append(1, '\0').append(text);
  };
  add(Name, [&] { return party.name; });
  add(File, [&] { return party.location.file; });
  add(Server, [&] { return party.server; });
  add(Signature, [&] { return party.signature; });
  add(Holders, [&] { return names_in(party.holders); });
  add(Parameters, [&] { return parameters_of(party); });
  add(Description, [&] { return party.description; }, false);
  add(
      Launch, [&] { return join(values_in(party, "command"), " ") + join(values_in(party, "url"), " "); },
      false);
  add(Holdings, [&] { return names_in(party.holds); }, false);
  return is_telling ? std::optional(key) : std::nullopt;
}

/// A moved file keeps the end of its path, and a renamed one the start.
std::size_t likeness(const Party& left, const Party& right) {
  const std::string& one = left.location.file;
  const std::string& other = right.location.file;
  // NOLINTNEXTLINE(modernize-use-ranges): both ends are counted from these iterators.
  const auto end = std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
  return shared_start(one, other) + static_cast<std::size_t>(end);
}

void pair_up(const std::vector<Party*>& earlier, const std::vector<Party*>& later) {
  const auto pair = [](Party& before, Party& after) {
    if (before.twin != nullptr || after.twin != nullptr) return;
    before.twin = &after;
    after.twin = &before;
  };
  constexpr std::size_t kMostPairs = 250'000;
  if (earlier.size() * later.size() > kMostPairs) {
    for (std::size_t at = 0; at < std::min(earlier.size(), later.size()); ++at)
      pair(*earlier[at], *later[at]);
    return;
  }
  std::vector<std::tuple<std::size_t, Party*, Party*>> pairs;
  for (Party* before : earlier) {
    for (Party* after : later) pairs.emplace_back(likeness(*before, *after), before, after);
  }
  std::ranges::stable_sort(pairs, std::greater{}, [](const auto& one) { return std::get<0>(one); });
  for (const auto& [score, before, after] : pairs) pair(*before, *after);
}

/// From the plainest way to the fullest.
std::string subject_at(const Party& party, int detail) {
  const std::string start = std::string(party.label) + ':';
  const std::string name = party.server.empty() ? party.name : party.server + '.' + party.name;
  if (detail == 0) return start + party.name;
  if (detail == 1) return start + name;
  if (detail == 2 && party.kind != Kind::Hook) return start + std::string(folder_of(party)) + party.name;
  if (detail == 3 && !party.holders.empty()) return start + party.holders.front()->name + '.' + party.name;
  return start + (party.kind == Kind::Settings ? party.location.file : party.location.file + ':' + name);
}

void name_apart(const std::vector<const Party*>& namesakes, std::map<const Party*, std::string>& subjects) {
  constexpr int kDetails = 5;
  // The plainest way that tells as many apart as any does.
  int best = 0;
  std::size_t most = 0;
  for (int detail = 0; detail < kDetails && most < namesakes.size(); ++detail) {
    std::set<std::string> distinct;
    for (const Party* party : namesakes) distinct.insert(subject_at(*party, detail));
    if (distinct.size() > most) best = detail;
    most = std::max(most, distinct.size());
  }
  std::map<std::string, int> uses;
  for (const Party* party : namesakes) {
    const std::string subject = subject_at(*party, best);
    const int use = ++uses[subject];
    subjects[party] = use == 1 ? subject : subject + '#' + std::to_string(use);
  }
}

}  // namespace

void match(Side& base, Side& head) {
  for (const Round& round : kRounds) {
    std::map<std::string, std::pair<std::vector<Party*>, std::vector<Party*>>> groups;
    for (Party& party : base.parties) {
      if (const auto key = key_of(party, round)) groups[*key].first.push_back(&party);
    }
    for (Party& party : head.parties) {
      if (const auto key = key_of(party, round)) groups[*key].second.push_back(&party);
    }
    for (const auto& [key, group] : groups) {
      if ((round.traits & Alone) == 0 || group.first.size() * group.second.size() == 1)
        pair_up(group.first, group.second);
    }
  }
}

std::map<const Party*, std::string> subjects_of(const Side& base, const Side& head) {
  std::map<std::string, std::vector<const Party*>> by_name;
  for (const Party& party : head.parties) by_name[subject_at(party, 0)].push_back(&party);
  for (const Party& party : base.parties) {
    if (party.twin == nullptr) by_name[subject_at(party, 0)].push_back(&party);
  }
  std::map<const Party*, std::string> subjects;
  for (const auto& [name, namesakes] : by_name) name_apart(namesakes, subjects);
  return subjects;
}

}  // namespace agentscan::authority
