#include "packet_filter.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::live::audit {
namespace {

bool all_listed_match(std::string_view list, const RE2& pattern) {
  return std::ranges::all_of(split(list, ','), [&](std::string_view item) {
    return RE2::FullMatch(std::string(trim(item)), pattern);
  });
}

/// The ways in which a packet may leave a chain.
struct Fates {
  bool is_accepted = false;
  bool is_dropped = false;
  bool is_returned = false;
};

class ChainWalk {
 public:
  ChainWalk(const FilterTable& table, IpVersion version, int port)
      : table_(table), version_(version), port_(port) {}

  Fates through(const std::string& name, int depth = 0) {
    constexpr int kDeepestJump = 32;
    constexpr Fates kAny{true, true, true};
    const auto chain = table_.chains.find(name);
    if (chain == table_.chains.end() || depth > kDeepestJump) return kAny;
    if (const auto [known, is_new] = walked_.emplace(name, kAny); !is_new) return known->second;
    Fates fates;
    for (const FilterRule& rule : chain->second.rules) {
      if (!may_match(rule)) continue;
      using enum FilterRule::Action;
      Fates own{rule.action == Accept, rule.action == Drop, rule.action == Return};
      if (rule.action == Jump || rule.action == Goto) own = through(rule.target, depth + 1);
      if (rule.action == Unknown) own = kAny;
      const bool goes_on =
          (rule.action == Jump || rule.action == Unknown) && std::exchange(own.is_returned, false);
      fates = {fates.is_accepted || own.is_accepted, fates.is_dropped || own.is_dropped,
               fates.is_returned || own.is_returned};
      if (!goes_on && !rule.is_unsure) return walked_[name] = fates;
    }
    fates.is_returned = true;
    return walked_[name] = fates;
  }

 private:
  [[nodiscard]] bool may_match(const FilterRule& rule) const {
    const auto has_port = [&](const FilterRule::Ports& ports) {
      return ports.is_negated != std::ranges::any_of(ports.ranges, [&](const auto& range) {
               return range.first <= port_ && port_ <= range.second;
             });
    };
    return rule.action != FilterRule::Action::None && !rule.is_for_others &&
           (rule.version == IpVersion::Both || rule.version == version_) &&
           std::ranges::all_of(rule.ports, has_port);
  }

  const FilterTable& table_;
  IpVersion version_;
  int port_;
  std::map<std::string, Fates> walked_;
};

bool may_refuse(const FilterTable& table) {
  std::vector<std::string> waiting;
  for (const auto& [name, chain] : table.chains) {
    if (chain.is_input) waiting.push_back(name);
  }
  for (std::set<std::string> seen; !waiting.empty();) {
    const auto chain = table.chains.find(waiting.back());
    waiting.pop_back();
    if (chain == table.chains.end() || !seen.insert(chain->first).second) continue;
    if (chain->second.drops_by_default) return true;
    for (const FilterRule& rule : chain->second.rules) {
      if (rule.action == FilterRule::Action::Drop || rule.action == FilterRule::Action::Unknown) return true;
      if (!rule.target.empty()) waiting.push_back(rule.target);
    }
  }
  return false;
}

}  // namespace

void FilterRule::need_port(std::string_view list, bool is_negated) {
  Ports test{.is_negated = is_negated};
  for (const std::string_view item : split(list, ',')) {
    const std::size_t dash = item.find_first_of(":-");
    const std::optional<int> first = exact_number<int>(trim(item.substr(0, dash)));
    const std::optional<int> last = exact_number<int>(trim(item.substr(dash + 1)));
    if (!first || !last) {
      is_unsure = true;
      return;
    }
    test.ranges.emplace_back(*first, *last);
  }
  ports.push_back(std::move(test));
}

void FilterRule::need_interface(std::string_view list, bool is_negated) {
  static const RE2 kInner(
      R"re("?(?:lo|(?:docker|podman|br-|veth|virbr|lxdbr|cni|cali|wg|tun|tailscale)\S*?)"?)re");
  if (all_listed_match(list, kInner)) {
    need(is_negated);
  } else {
    is_unsure = true;
  }
}

void FilterRule::need_source(std::string_view list, bool is_negated) {
  need(is_negated != (list == "0.0.0.0/0" || list == "::/0"));
}

void FilterRule::need_destination(std::string_view list, bool is_negated) {
  static const RE2 kNotPublic(R"((?:127|22[4-9]|23\d|255)\..*|(?:::1(?:/|$)|fe80:|ff0).*)");
  if (all_listed_match(list, kNotPublic)) {
    need(is_negated);
  } else {
    is_unsure = true;
  }
}

void FilterRule::need_listed(std::string_view list, std::string_view word, bool is_negated) {
  if (list.starts_with('@')) {
    is_unsure = true;
    return;
  }
  need(is_negated != std::ranges::any_of(split(list, ','), [&](std::string_view item) {
         return to_lower(trim(item)) == word;
       }));
}

Passage passage_to(const FilterTables& tables, IpVersion version, int port) {
  // A packet must be accepted by every chain on the hook.
  Passage passage = Passage::Open;
  for (const FilterTable& table : tables) {
    if (table.version != IpVersion::Both && table.version != version) continue;
    ChainWalk walk(table, version, port);
    for (const auto& [name, chain] : table.chains) {
      if (!chain.is_input) continue;
      const Fates fates = walk.through(name);
      if (!fates.is_accepted && (!fates.is_returned || chain.drops_by_default)) return Passage::Blocked;
      if (fates.is_dropped || (fates.is_returned && chain.drops_by_default)) passage = Passage::Unsure;
    }
  }
  return passage;
}

bool filters_input(const FilterTables& tables) { return std::ranges::any_of(tables, may_refuse); }

}  // namespace agentscan::live::audit
