// MCP servers that the project offers, and those that it connects to.

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "drafts.hpp"
#include "options.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

using rules::Construct;

/// Authentication takes too many forms to follow, so any word of it makes its absence unproven.
bool speaks_of_auth(const Drafts& drafts, const resolve::Unit& unit) {
  return drafts.evaluator.terms().occurs_in(rules::CodeTerm::AuthenticationWords,
                                            to_lower(*unit.module.text));
}

/// `pkg` for `@scope/pkg@1.0`, `path/to/pkg` or `pkg==1.0`.
std::string_view package_in(std::string_view word) {
  word = base_name(word);
  return word.substr(0, word.find_first_of("@=:"));
}

std::string name_from(const model::Options& options) {
  for (const std::string& url : option_of(options, "url").values) {
    const std::size_t scheme = url.find("://");
    const std::string_view rest =
        std::string_view(url).substr(scheme == std::string::npos ? url.size() : scheme + 3);
    const std::string_view host = rest.substr(0, rest.find_first_of("/?"));
    if (!host.empty()) return std::string(host.substr(host.rfind('@') + 1));
  }
  const std::vector<std::string>& words = option_of(options, "command").values;
  const auto telling = std::ranges::find_if(words, [](const std::string& word) {
    return contains(word, "mcp") || contains(word, "server") || word.ends_with(".py") ||
           word.ends_with(".js");
  });
  return telling == words.end() ? "" : std::string(package_in(*telling));
}

std::size_t add_server(Drafts& drafts, model::McpServer server) {
  std::vector<model::McpServer>& servers = drafts.inventory.mcp_servers;
  std::vector<std::size_t>& here = drafts.servers_by_location[server.location];
  for (const std::size_t known : here) {
    if (servers[known].name == server.name || server.role == model::ServerRole::Offered) return known;
  }
  here.push_back(servers.size());
  if (server.role == model::ServerRole::Used) {
    server.capabilities.push_back({.kind = model::CapabilityKind::Mcp,
                                   .mode = model::Mode::Execute,
                                   .target = server.name,
                                   .location = server.location});
    for (const std::string& word : option_of(server.options, "command").values) {
      const std::string_view package = package_in(word);
      const rules::ProgramRow* row =
          package.empty() || package == "*" ? nullptr : drafts.evaluator.catalogue().program(package);
      for (const rules::Grant& grant : row != nullptr ? row->serves : std::vector<rules::Grant>())
        server.capabilities.push_back({.kind = grant.kind, .mode = grant.mode, .location = server.location});
    }
  }
  servers.push_back(std::move(server));
  return servers.size() - 1;
}

void declare_server(Drafts& drafts, const Sighting& sighting) {
  const SightingReader reader(drafts.evaluator, sighting);
  const rules::SdkRow& row = *sighting.construct.row;
  model::McpServer server{
      .sdk = sighting.construct.sdk->id,
      .location = locate(reader.site()),
      .role = row.makes == Construct::Server ? model::ServerRole::Offered : model::ServerRole::Used,
      .options = reader.options()};
  server.name = reader.name(row.name).value_or(name_from(server.options));
  const Symbol binding = sighting.call != nullptr ? sighting.call->binding : Symbol();
  if (server.name.empty() && sighting.object != nullptr && sighting.object->type != nullptr)
    server.name = sighting.object->type->declaration->name.str();
  if (server.name.empty()) server.name = binding.empty() ? "(unnamed)" : binding.str();
  if (row.makes == Construct::Server) {
    model::Option& auth = server.options["auth"];
    if (auth.presence == model::Presence::Absent && speaks_of_auth(drafts, *reader.site().unit))
      auth.presence = model::Presence::Unresolved;
  }
  const std::size_t index = add_server(drafts, std::move(server));
  const std::array<const void*, 4> values{sighting.call, sighting.object,
                                          sighting.object != nullptr ? sighting.object->type : nullptr,
                                          sighting.call != nullptr ? sighting.call->instance : nullptr};
  for (const void* value : values) {
    if (value != nullptr) drafts.server_by_value.emplace(value, index);
  }
}

/// The server that an amendment names or, if that cannot be resolved, the nearest one of its SDK.
std::optional<std::size_t> amended_server(Drafts& drafts, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  const SightingReader reader(drafts.evaluator, sighting);
  for (const eval::Value value : reader.values(row.of)) {
    for (const eval::Atom& atom : value.atoms) {
      if (const std::optional<std::size_t> server = server_for(drafts, atom)) return server;
    }
  }
  if (!row.of.empty()) return std::nullopt;
  const std::vector<model::McpServer>& servers = drafts.inventory.mcp_servers;
  const auto rank = [&](const model::McpServer& server) {
    return std::pair(server.role == model::ServerRole::Offered && server.sdk == sighting.construct.sdk->id,
                     resolve::closeness(server.location.file, reader.site().unit->path));
  };
  const auto nearest = std::ranges::max_element(servers, {}, rank);
  if (nearest == servers.end() || !rank(*nearest).first) return std::nullopt;
  return static_cast<std::size_t>(nearest - servers.begin());
}

void amend_server(Drafts& drafts, std::size_t index, const Sighting& sighting) {
  const SightingReader reader(drafts.evaluator, sighting);
  model::Options& options = drafts.inventory.mcp_servers[index].options;
  overlay(options, reader.options());
  if (option_of(options, "auth").presence == model::Presence::Absent &&
      speaks_of_auth(drafts, *reader.site().unit))
    options["auth"].presence = model::Presence::Unresolved;
}

}  // namespace

void find_servers(Drafts& drafts, const std::vector<Sighting>& sightings) {
  for (const Sighting& sighting : sightings) {
    const Construct makes = sighting.construct.row->makes;
    if (makes == Construct::Server || makes == Construct::Connection) declare_server(drafts, sighting);
  }
  std::map<const resolve::Unit*, std::size_t> served_from;
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != Construct::Amendment || sighting.call == nullptr) continue;
    const std::optional<std::size_t> server = amended_server(drafts, sighting);
    if (!server) continue;
    amend_server(drafts, *server, sighting);
    const model::Option& transport = option_of(drafts.inventory.mcp_servers[*server].options, "transport");
    if (!transport.values.empty() && transport.values != std::vector<std::string>{"stdio"})
      served_from.emplace(sighting.call->site.unit, *server);
  }
  for (const Sighting& sighting : sightings) {
    if (sighting.construct.row->makes != Construct::Listener || sighting.call == nullptr) continue;
    const resolve::Unit* here = sighting.call->site.unit;
    for (const auto& [unit, server] : served_from) {
      const bool is_imported =
          !served_from.contains(here) &&
          std::ranges::count(here->imports, unit->path, &resolve::ImportTarget::path) > 0;
      if (unit == here || is_imported) amend_server(drafts, server, sighting);
    }
  }
}

std::optional<std::size_t> server_for(const Drafts& drafts, const eval::Atom& atom) {
  std::vector<const void*> values{atom.object()};
  std::ranges::copy(chain_of(atom.call()), std::back_inserter(values));
  for (const void* value : values) {
    if (const auto found = drafts.server_by_value.find(value); found != drafts.server_by_value.end())
      return found->second;
  }
  // A function that connects may be run again after discovery.
  if (atom.kind != eval::Atom::Kind::Library || atom.call() == nullptr || drafts.servers_by_location.empty())
    return std::nullopt;
  const auto same = drafts.servers_by_location.find(locate(atom.call()->site));
  return same == drafts.servers_by_location.end() ? std::nullopt : std::optional(same->second.front());
}

std::string server_of(const Drafts& drafts, const Sighting& sighting) {
  const eval::Call* call = sighting.call;
  std::vector<eval::Atom> candidates{{.referent = sighting.object}, {.referent = call}};
  if (call != nullptr) std::ranges::copy(call->receiver.atoms, std::back_inserter(candidates));
  if (call != nullptr && !call->arguments.empty())
    std::ranges::copy(call->arguments.front().value.atoms, std::back_inserter(candidates));
  if (sighting.application != nullptr) {
    if (const eval::Closure* method = closure_of(sighting.application->arguments.front().value))
      candidates.push_back({.referent = method->owner});
  }
  for (const eval::Atom& candidate : candidates) {
    if (const std::optional<std::size_t> server = server_for(drafts, candidate))
      return drafts.inventory.mcp_servers[*server].name;
  }
  return {};
}

std::optional<std::size_t> add_configured_server(Drafts& drafts, const eval::Atom& map, const rules::Sdk& sdk,
                                                 Symbol key) {
  static const rules::SdkRow kEntry{.makes = Construct::Connection,
                                    .name = named({"name", "server_label"}),
                                    .options = {{.name = "command", .at = named({"command", "args"})},
                                                {.name = "url", .at = named({"url", "server_url"})}}};
  const Sighting entry{.construct = {.sdk = &sdk, .row = &kEntry}, .object = map.object()};
  const SightingReader reader(drafts.evaluator, entry);
  if (reader.values(named({"command", "url", "server_url"})).empty()) return std::nullopt;
  model::McpServer server{.name = redact_secrets(key.view()),
                          .sdk = sdk.id,
                          .location = locate(reader.site()),
                          .role = model::ServerRole::Used,
                          .options = reader.options()};
  if (key.empty()) server.name = reader.name(kEntry.name).value_or(name_from(server.options));
  if (server.name.empty()) server.name = "(unnamed)";
  return add_server(drafts, std::move(server));
}

std::size_t add_server_at(Drafts& drafts, std::string_view url, const rules::Sdk& sdk,
                          const eval::Site& site) {
  const model::Options options{
      {"url", read_option(drafts.evaluator, {}, {drafts.evaluator.heap().text(url)})}};
  return add_server(drafts, {.name = name_from(options),
                             .sdk = sdk.id,
                             .location = locate(site),
                             .role = model::ServerRole::Used,
                             .options = options});
}

}  // namespace agentscan::discover
