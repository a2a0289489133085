#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "fields.hpp"
#include "packet_filter.hpp"

namespace agentscan::live::audit {
namespace {

FilterRule::Action iptables_action(std::string_view target) {
  using enum FilterRule::Action;
  if (target == "ACCEPT") return Accept;
  if (target == "DROP" || target == "REJECT") return Drop;
  if (target == "RETURN") return Return;
  return is_one_of(target, "LOG NFLOG MARK CONNMARK AUDIT SET TCPMSS") ? None : Jump;
}

void add_iptables_match(FilterRule& rule, std::string_view option, std::string_view value, bool is_negated) {
  if (option == "-i") {
    rule.need_interface(value, is_negated);
  } else if (option == "-s") {
    rule.need_source(value, is_negated);
  } else if (option == "-d") {
    rule.need_destination(value, is_negated);
  } else if (option == "-p") {
    rule.need_listed(value == "6" ? "tcp" : value, "tcp", is_negated);
  } else if (is_one_of(option, "--dport --dports")) {
    rule.need_port(value, is_negated);
  } else if (is_one_of(option, "--state --ctstate")) {
    rule.need_listed(value, "new", is_negated);
  } else if (option == "--dst-type") {
    rule.need_listed(value, "local", is_negated);
  } else if (option == "--tcp-flags") {
    rule.need(is_negated != (value == "SYN"));
  } else if (is_one_of(option,
                       "--sport --sports --src-range --update --rcheck --rt-type --connlimit-above") ||
             (option == "--match-set" && contains(value, "src"))) {
    rule.need(is_negated);
  } else if (!is_one_of(option, "-m --comment --limit --limit-burst --set --name --mask --rsource")) {
    rule.is_unsure = true;
  }
}

/// The words after `-A CHAIN`.
FilterRule iptables_rule(const std::vector<std::string_view>& words) {
  FilterRule rule;
  for (std::size_t at = 2; at < words.size(); ++at) {
    const std::string_view option = words[at];
    if (!option.starts_with('-')) continue;
    const bool is_negated = words[at - 1] == "!";
    // The flags that must be set follow those that are looked at, and a set's direction follows its name.
    const std::size_t value_at = at + (is_one_of(option, "--tcp-flags --match-set") ? 2 : 1);
    const std::string_view value = value_at < words.size() ? words[value_at] : "";
    if (option == "-j" || option == "-g") {
      rule.action = option == "-g" ? FilterRule::Action::Goto : iptables_action(value);
      rule.target = value;
      break;
    }
    add_iptables_match(rule, option, value, is_negated);
    if (option == "--comment") ++at;
  }
  return rule;
}

}  // namespace

std::optional<FilterTables> read_iptables(std::string_view text, IpVersion version) {
  FilterTables tables;
  bool is_in_table = false;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> words = quoted_fields_of(line);
    const bool has_chain = is_in_table && words.size() > 1;
    if (line.starts_with('*')) {
      tables.push_back({.name = std::string(line.substr(1)), .version = version});
      is_in_table = true;
    } else if (line.starts_with(':') && has_chain) {
      tables.back().chains[std::string(words[0].substr(1))] = {words[0] == ":INPUT", words[1] == "DROP"};
    } else if (words[0] == "-A" && has_chain) {
      tables.back().chains[std::string(words[1])].rules.push_back(iptables_rule(words));
    } else if (line == "COMMIT") {
      is_in_table = false;
    } else if (!line.starts_with('#')) {
      return std::nullopt;
    }
  }
  return is_in_table ? std::nullopt : std::optional(std::move(tables));
}

}  // namespace agentscan::live::audit
