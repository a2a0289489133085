#include <span>

#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "fields.hpp"
#include "packet_filter.hpp"

namespace agentscan::live::audit {
namespace {

/// Its key may be two words, such as `tcp dport`. False if the key is not known.
bool add_nft_match(FilterRule& rule, const std::string& key, std::string_view value, bool is_negated) {
  if (key == "iif" || key == "iifname") {
    rule.need_interface(value, is_negated);
  } else if (key == "tcp dport" || key == "th dport") {
    rule.need_port(value, is_negated);
  } else if (key == "meta l4proto" || key == "ip protocol" || key == "ip6 nexthdr") {
    rule.need_listed(value, "tcp", is_negated);
  } else if (key == "meta nfproto") {
    rule.version = (value == "ipv4") != is_negated ? IpVersion::V4 : IpVersion::V6;
  } else if (key == "ct state") {
    rule.need_listed(value, "new", is_negated);
  } else if (key == "ct status" || key == "tcp sport") {
    rule.need(is_negated);
  } else if (key.ends_with(" saddr")) {
    rule.need_source(value, is_negated);
  } else if (key == "ip daddr" || key == "ip6 daddr") {
    rule.need_destination(value, is_negated);
  } else {
    return false;
  }
  return true;
}

/// Gives the number of words that it took, or 0.
std::size_t take_nft_match(FilterRule& rule, std::span<const std::string_view> words) {
  std::size_t at = words[0].starts_with("iif") ? 1 : 2;
  if (words.size() <= at || words[0] == "fib") return 0;
  const std::string key = std::string(words[0]) + (at == 1 ? "" : ' ' + std::string(words[1]));
  if (words[at] == "vmap")
    return key == "ct state" && at + 1 < words.size() && !contains(words[at + 1], "new") ? at + 2 : 0;
  const bool is_negated = words[at] == "!=";
  if (is_negated) ++at;
  if (at == words.size() || words[at].find_first_of(".<>&") == 0) return 0;
  return add_nft_match(rule, key, words[at], is_negated) ? at + 1 : 0;
}

FilterRule::Action nft_action(std::string_view word) {
  using enum FilterRule::Action;
  if (word == "accept") return Accept;
  if (word == "drop" || word == "reject") return Drop;
  if (word == "return") return Return;
  if (word == "jump") return Jump;
  if (word == "goto") return Goto;
  return is_one_of(word, "vmap queue target") ? Unknown : None;
}

FilterRule nft_rule(std::string_view line) {
  FilterRule rule;
  const std::vector<std::string_view> words = quoted_fields_of(line);
  // The words after `log` and the like are its options.
  bool is_in_statement = false;
  for (std::size_t at = 0; at < words.size() && words[at] != "comment"; ++at) {
    const std::string_view word = words[at];
    if (rule.action = nft_action(word); rule.action != FilterRule::Action::None) {
      if (is_one_of(word, "jump goto") && at + 1 < words.size()) rule.target = words[at + 1];
      break;
    }
    if (word == "ip") rule.version = IpVersion::V4;
    if (word == "ip6") rule.version = IpVersion::V6;
    if (is_one_of(word, "udp icmp icmpv6 igmp esp ah sctp over")) {
      rule.need(false);
    } else if (const std::size_t taken = take_nft_match(rule, std::span(words).subspan(at)); taken > 0) {
      at += taken - 1;
    } else if (is_one_of(word, "log limit")) {
      is_in_statement = true;
    } else if (word == "prefix") {
      ++at;
    } else if (word != "counter" && !is_in_statement) {
      rule.is_unsure = true;
    }
  }
  return rule;
}

void add_nft_line(FilterChain& chain, std::string_view line) {
  if (line.starts_with("type ")) {
    chain.is_input = contains(line, " hook input ");
    chain.drops_by_default = contains(line, "policy drop");
  } else {
    chain.rules.push_back(nft_rule(line));
  }
}

}  // namespace

std::optional<FilterTables> read_nftables(std::string_view text) {
  FilterTables tables;
  FilterChain* chain = nullptr;
  std::ptrdiff_t depth = 0;
  bool is_used = false;
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string_view> fields = fields_of(line);
    if (depth <= 0) {
      if (fields.size() < 4 || fields[0] != "table") return std::nullopt;
      const IpVersion only = fields[1] == "ip" ? IpVersion::V4 : IpVersion::V6;
      tables.push_back(
          {.name = std::string(fields[2]), .version = fields[1] == "inet" ? IpVersion::Both : only});
      is_used = is_one_of(fields[1], "ip ip6 inet");
      chain = nullptr;
    } else if (depth == 1) {
      is_used = is_used && !(fields[0] == "flags" && contains(line, "dormant"));
      chain = is_used && fields[0] == "chain" && fields.size() > 1
                  ? &tables.back().chains[std::string(fields[1])]
                  : nullptr;
    } else if (chain != nullptr && depth == 2 && line != "}") {
      add_nft_line(*chain, line);
    }
    bool is_quoted = false;
    for (const char letter : line) {
      is_quoted = is_quoted != (letter == '"');
      if (!is_quoted) depth += static_cast<int>(letter == '{') - static_cast<int>(letter == '}');
    }
  }
  return depth == 0 ? std::optional(std::move(tables)) : std::nullopt;
}

}  // namespace agentscan::live::audit
