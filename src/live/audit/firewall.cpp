#include <algorithm>

#include "checks.hpp"
#include "host_files.hpp"
#include "listeners.hpp"
#include "packet_filter.hpp"

namespace agentscan::live::audit {
namespace {

void add_tables(Inquiry& inquiry, Probe probe, FilterTables& tables) {
  const std::optional<std::string_view> text = inquiry.whole_output(probe);
  if (!text) return;
  if (contains(inquiry.ran(probe).errors, "legacy tables present") ||
      contains(*text, "legacy tables present"))
    inquiry.doubt("iptables-legacy holds rules too, which were not read");
  const IpVersion version = probe == Probe::Iptables ? IpVersion::V4 : IpVersion::V6;
  const std::optional<FilterTables> read =
      probe == Probe::Nftables ? read_nftables(*text) : read_iptables(*text, version);
  if (!read) {
    inquiry.doubt_output(probe);
    return;
  }
  for (const FilterTable& table : *read) {
    // nft shows the tables of iptables-nft too, but not all of their conditions.
    if (contains(*text, "(nf_tables)") || contains(*text, "iptables-nft-save") ||
        contains(*text, "xtables-save")) {
      std::erase_if(tables, [&](const FilterTable& other) {
        return other.name == table.name && other.version == table.version;
      });
    }
    tables.push_back(table);
  }
}

/// Nothing unless all of them were read. A host needs only one of the two programs.
std::optional<FilterTables> loaded_tables(Inquiry& inquiry) {
  FilterTables tables;
  bool has_program = false;
  for (const Probe probe : {Probe::Nftables, Probe::Iptables, Probe::Ip6tables}) {
    // ip6tables comes with iptables, so its absence alone is a doubt.
    const Probe program = probe == Probe::Ip6tables ? Probe::Iptables : probe;
    if (inquiry.ran(program).end == Ran::End::NotFound) continue;
    has_program = true;
    add_tables(inquiry, probe, tables);
  }
  if (!has_program) inquiry.doubt("neither nft nor iptables-save is installed, so no rules could be read");
  return inquiry.has_doubts() ? std::nullopt : std::optional(std::move(tables));
}

/// For ports that no rule is likely to name. One of them may lie in a range that was opened on purpose.
Passage default_passage(Inquiry& inquiry, const FilterTables& tables, IpVersion version) {
  Passage passage = Passage::Open;
  for (const int port : {907, 20011, 47811}) {
    const Passage one = passage_to(tables, version, port);
    if (one == Passage::Blocked) return one;
    if (one == Passage::Unsure) passage = one;
  }
  if (passage == Passage::Unsure)
    inquiry.doubt("the default depends on the interface, or on a condition that is not understood");
  return passage;
}

void judge_firewall_active(Inquiry& inquiry) {
  if (const auto tables = loaded_tables(inquiry); tables && !filters_input(*tables))
    inquiry.flag("firewall", "no rule on this host refuses an incoming packet");
}

void judge_default_policy(Inquiry& inquiry) {
  const std::optional<FilterTables> tables = loaded_tables(inquiry);
  if (!tables) return;
  if (!filters_input(*tables)) {
    inquiry.does_not_apply("no firewall is active");
  } else if (default_passage(inquiry, *tables, IpVersion::V4) == Passage::Open) {
    inquiry.flag("IPv4", "connections to a port that no rule names are accepted");
  }
}

void judge_ipv6_parity(Inquiry& inquiry) {
  const std::optional<FilterTables> tables = loaded_tables(inquiry);
  if (!tables) return;
  const std::vector<HostFile> files = files_from(inquiry, Probe::Ipv6Addresses);
  const bool has_address =
      !files.empty() && std::ranges::any_of(lines_of(files[0].text), [](std::string_view line) {
        return !line.ends_with(" lo") && !line.starts_with("fe80");
      });
  if (!has_address) {
    inquiry.does_not_apply("the host has no routable IPv6 address");
  } else if (default_passage(inquiry, *tables, IpVersion::V4) != Passage::Blocked) {
    inquiry.does_not_apply("IPv4 is not refused by default either");
  } else if (default_passage(inquiry, *tables, IpVersion::V6) == Passage::Open) {
    inquiry.flag("IPv6", "connections are refused by default over IPv4, but accepted over IPv6");
  }
}

std::string private_service_on(int port) {
  static const std::map<int, std::string> kServices{{23, "Telnet"},
                                                    {2375, "Docker"},
                                                    {2379, "etcd"},
                                                    {3306, "MySQL"},
                                                    {5432, "PostgreSQL"},
                                                    {5900, "VNC"},
                                                    {6333, "Qdrant"},
                                                    {6379, "Redis"},
                                                    {8888, "Jupyter"},
                                                    {9200, "Elasticsearch"},
                                                    {9222, "Chrome's debugger"},
                                                    {9229, "Node's debugger"},
                                                    {11211, "memcached"},
                                                    {19530, "Milvus"},
                                                    {27017, "MongoDB"}};
  const auto service = kServices.find(port);
  return service == kServices.end() ? std::string(agent_on_port(port)) : service->second;
}

void judge_exposed_ports(Inquiry& inquiry) {
  std::vector<Listener> listeners = outward_listeners(inquiry);
  std::erase_if(listeners, [](const Listener& listener) {
    return private_service_on(listener.port).empty() || is_on_private_network(listener.address);
  });
  if (listeners.empty()) return;
  const std::optional<FilterTables> tables = loaded_tables(inquiry);
  for (const Listener& listener : listeners) {
    const std::string subject = "port " + std::to_string(listener.port);
    const std::string message =
        listener.name() + ", the usual port of " + private_service_on(listener.port) + ", is ";
    if (listener.program == "docker-proxy") {
      inquiry.flag(subject, message + "published by Docker, which goes around the input rules", {},
                   Confidence::Medium);
      continue;
    }
    for (const IpVersion version : {IpVersion::V4, IpVersion::V6}) {
      const bool is_v6 = version == IpVersion::V6;
      if (!tables || (listener.address != "*" && listener.address.starts_with('[') != is_v6)) continue;
      const Passage passage = passage_to(*tables, version, listener.port);
      if (passage == Passage::Open)
        inquiry.flag(subject, message + "open to any " + (is_v6 ? "IPv6" : "IPv4") + " address");
      if (passage == Passage::Unsure)
        inquiry.doubt("the rules for " + subject + " depend on the interface, or are not understood");
    }
  }
}

}  // namespace

std::vector<Row> firewall_rows() {
  return {
      {"firewall-inactive",
       Severity::Medium,
       284,
       "No firewall is active on the host",
       "Any port that an agent or its tools open is reachable, unless a firewall in front of the host stops "
       "it.",
       "Allow SSH, then turn on ufw, firewalld or nftables.",
       {Probe::Nftables, Probe::Iptables, Probe::Ip6tables},
       judge_firewall_active},
      {"firewall-default-accept",
       Severity::Medium,
       1188,
       "The firewall accepts by default",
       "A port that is opened later is reachable until someone adds a rule.",
       "Allow the ports that you need, then make the input policy drop.",
       {Probe::Nftables, Probe::Iptables, Probe::Ip6tables},
       judge_default_policy},
      {"firewall-exposed-port",
       Severity::High,
       668,
       "A private service is open to any address",
       "Databases, debuggers and model servers often have no login, and the internet is scanned for them.",
       "Bind it to 127.0.0.1, or allow only the addresses that need it.",
       {Probe::Listeners, Probe::Nftables, Probe::Iptables, Probe::Ip6tables},
       judge_exposed_ports},
      {"firewall-ipv6-open",
       Severity::Medium,
       284,
       "The firewall does not cover IPv6",
       "A service that listens on every address is reachable over IPv6.",
       "Use an inet table, give ip6tables the same rules, or set IPV6=yes for ufw.",
       {Probe::Nftables, Probe::Iptables, Probe::Ip6tables, Probe::Ipv6Addresses},
       judge_ipv6_parity},
  };
}

}  // namespace agentscan::live::audit
