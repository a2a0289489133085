#include <algorithm>
#include <set>

#include "address.hpp"
#include "agentscan/base/name_words.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/words.hpp"
#include "launch_checks.hpp"
#include "reading.hpp"
#include "scripts.hpp"
#include "shell_line.hpp"

namespace agentscan::clients {
namespace {

const formats::Node& url_of(const formats::Node& server) {
  return first_of(server, {"url", "serverUrl", "httpUrl"});
}

class ServerReader {
 public:
  ServerReader(Reading& reading, const formats::Entry& entry)
      : reading_(reading),
        fields_(entry.value),
        subject_("server " + shown(entry.key)),
        server_{.name = redact_secrets(entry.key),
                .sdk = std::string(reading.file.client),
                .location = location_at(reading.path, entry.key_position, entry.key),
                .role = model::ServerRole::Used} {}

  void read() && {
    add_capability(model::CapabilityKind::Mcp, model::Mode::Execute, server_.name);
    read_command();
    read_url();
    read_approval();
    model::Options helper;
    read_helper(reading_, fields_.at("headersHelper"), &helper);
    if (!helper.empty()) server_.options["helper"] = helper["command"];
    note_what_it_is_given();
    for (const formats::Node& tool :
         first_of(fields_, {"excludeTools", "disabled_tools", "disabledTools"}).items)
      add_value(server_.options, "denied", tool.text);
    std::vector<std::string> only;
    for (const formats::Node& tool : first_of(fields_, {"includeTools", "enabled_tools"}).items)
      only.emplace_back(tool.text);
    server_.options["restriction"] = option_with(only);
    model::tidy(server_.capabilities);
    reading_.inventory.mcp_servers.push_back(std::move(server_));
    reading_.server_origins.push_back(std::move(origin_));
  }

 private:
  void add_capability(model::CapabilityKind kind, model::Mode mode, std::string target = "") {
    server_.capabilities.push_back(
        {.kind = kind, .mode = mode, .target = std::move(target), .location = server_.location});
  }

  /// Only names are kept, and never a value.
  void note_what_it_is_given() {
    model::Options& options = server_.options;
    const auto says_read_only = [](std::string_view text) {
      std::string letters = to_lower(text);
      std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_'; });
      return letters.ends_with("readonly") || letters.ends_with("readonly/") ||
             contains(letters, "readonly=true") || contains(letters, "readonly=1") ||
             letters.ends_with("readonlymode");
    };
    const auto is_read_only = [&](const formats::Entry& entry) {
      return says_read_only(entry.key) && is_one_of(to_lower(entry.value.text), "1 true yes");
    };
    const formats::Node& variables = first_of(fields_, {"env", "environment"});
    const formats::Node& headers = first_of(fields_, {"headers", "http_headers", "env_http_headers"});
    options["auth"] = {};
    for (const formats::Entry& header : headers.entries) {
      if (names_a_secret(header.key, reading_.catalogue)) add_value(options, "auth", header.key);
    }
    for (const std::string_view kind :
         {"oauth", "auth", "authProviderType", "bearer_token", "bearer_token_env_var", "headersHelper"}) {
      if (!fields_.at(kind).is_null() && !is_false(fields_.at(kind))) add_value(options, "auth", kind);
    }
    for (const formats::Entry& variable : variables.entries) add_value(options, "environment", variable.key);
    if (std::ranges::any_of(variables.entries, is_read_only) ||
        std::ranges::any_of(headers.entries, is_read_only) ||
        std::ranges::any_of(option_of(options, "command").values, says_read_only) ||
        says_read_only(url_of(fields_).text))
      options["read_only"] = option_with({"true"});
  }

  void add_known_capabilities(std::string_view name) {
    for (const std::string_view known : {name, base_name_on_any_system(name)}) {
      const rules::ProgramRow* row =
          known.empty() || known == "*" ? nullptr : reading_.catalogue.program(known);
      if (row == nullptr) continue;
      for (const rules::Grant& grant : row->serves) add_capability(grant.kind, grant.mode);
    }
  }

  void read_command() {
    // Zed nests the launch under `command`.
    const bool is_nested = fields_.at("command").is_map();
    const formats::Node& holder = is_nested ? fields_.at("command") : fields_;
    const formats::Node& command = holder.at(is_nested ? "path" : "command");
    check_environment(reading_, first_of(holder, {"env", "environment"}));
    const std::vector<std::string> words = launch_words(command, holder.at("args"));
    if (words.empty()) return;
    const std::vector<std::string> masked = without_secrets(words, reading_.catalogue);
    const model::Location location = location_of(reading_.path, command);
    const bool is_line = command.is_string() && words.size() > 1 && holder.at("args").items.empty();
    add_command(reading_.extension, model::CodeRole::Launcher,
                is_line ? std::string(command.text) : shell_line(words), location);
    server_.options["command"] = option_with(masked);
    server_.options["transport"] = option_with({"stdio"});
    note_scripts(reading_, shell_line(words), server_.options);

    const Launch launch = read_launch(masked, reading_.catalogue);
    origin_ = launch.package.empty() ? launch.program : package_name(launch);
    add_known_capabilities(origin_);
    for (const std::string& argument : launch.arguments) {
      if (launch.package.empty()) add_module_capabilities(argument);
      if (is_listed(reading_.catalogue.terms("mcp-bridges"), origin_))
        check_transport(address_of(argument), location);
    }
    check_launch(reading_, launch, server_, location);
  }

  /// For `python -m mcp_server_git` and `node node_modules/server-git/index.js`.
  void add_module_capabilities(std::string path) {
    std::ranges::replace(path, '_', '-');
    std::ranges::replace(path, '\\', '/');
    for (const std::string_view step : split(path, '/')) add_known_capabilities(step);
  }

  void read_url() {
    const formats::Node& url = url_of(fields_);
    if (!url.is_string()) return;
    const Address address = address_of(url.text);
    const std::string type = to_lower(first_of(fields_, {"type", "transport"}).text);
    std::string transport = address.scheme.starts_with("ws") ? "ws" : "http";
    const bool is_sse_by_default = reading_.file.client == "gemini-cli" ? fields_.find("httpUrl") == nullptr
                                                                        : url.text.ends_with("/sse");
    if (type == "sse" || (type.empty() && is_sse_by_default)) transport = "sse";
    server_.options["url"] = option_with(without_secrets({std::string(url.text)}, reading_.catalogue));
    server_.options["transport"] = option_with({transport});
    origin_ = address.host;
    add_known_capabilities(address.host);
    check_transport(address, location_of(reading_.path, url));
  }

  void check_transport(const Address& address, const model::Location& location) {
    const Reach reach = reach_of(address);
    if (!is_unencrypted(address) || reach < Reach::PrivateNetwork) return;
    if (!plain_hosts_.insert(address.host).second) return;
    const bool sends_key =
        fields_.find("bearer_token_env_var") != nullptr || fields_.find("headersHelper") != nullptr ||
        std::ranges::any_of(
            first_of(fields_, {"headers", "http_headers"}).entries,
            [&](const formats::Entry& header) { return names_a_secret(header.key, reading_.catalogue); });
    model::Sign& sign = add_sign(reading_, "plain-http", location,
                                 subject_ + (sends_key ? " sends a credential to " : " is reached at ") +
                                     shown(address.host) + " without encryption",
                                 sends_key ? model::Severity::High : model::Severity::Medium);
    if (reach == Reach::Internet) return;
    sign.at_most = model::Severity::Low;
    sign.note = "the host is on a private network";
  }

  [[nodiscard]] model::Severity harm_when_unasked() const {
    bool is_known = false;
    bool changes = false;
    for (const model::Capability& capability : server_.capabilities) {
      if (capability.kind == model::CapabilityKind::Shell) return model::Severity::High;
      if (capability.kind == model::CapabilityKind::Mcp) continue;
      is_known = true;
      changes = changes || capability.mode != model::Mode::Read;
    }
    return is_known && !changes ? model::Severity::Low : model::Severity::Medium;
  }

  void read_approval() {
    const formats::Node& listed = first_of(fields_, {"autoApprove", "alwaysAllow"});
    const formats::Node& mode = fields_.at("default_tools_approval_mode");
    const formats::Node* all = nullptr;
    if (is_true(fields_.at("trust"))) all = &fields_.at("trust");
    if (mode.text == "approve") all = &mode;
    std::vector<std::string> risky;
    for (const formats::Node& tool : one_or_many(listed)) {
      if (tool.text == "*" || is_true(tool)) all = &tool;
      if (tool.is_string()) add_value(server_.options, "grants", tool.text);
      const auto is_risky = [&](const std::string& word) {
        return is_listed(reading_.catalogue.terms("risky-tool-words"), word);
      };
      const std::vector<std::string> words = words_in_name(tool.text);
      if (std::ranges::any_of(words, is_risky) &&
          !is_listed(reading_.catalogue.terms("reading-verbs"), words.front()))
        risky.emplace_back(tool.text);
    }
    const bool asks = all == nullptr && !is_true(fields_.at("sandboxEnabled"));
    // OpenCode asks for nothing unless it is told to, and that is said elsewhere in its file.
    if (reading_.file.client != "opencode")
      server_.options["approval"] = option_with({asks ? "true" : "false"});
    const model::Severity severity = harm_when_unasked();
    if (all != nullptr) {
      add_sign(reading_, "auto-approval", *all, "every tool of " + subject_ + " runs without approval",
               severity);
    } else if (!risky.empty()) {
      add_sign(reading_, "auto-approval", listed,
               subject_ + " may run " + shown_list(risky) + " without approval", severity);
    }
  }

  Reading& reading_;
  const formats::Node& fields_;
  const std::string subject_;
  model::McpServer server_;
  std::string origin_;
  std::set<std::string> plain_hosts_;
};

bool is_replacement(const Reading& reading, const formats::Entry& entry) {
  const auto order = [](const formats::DuplicateKey& key) {
    return std::pair(key.position.line, key.position.column);
  };
  return std::ranges::binary_search(reading.duplicate_keys,
                                    std::pair(entry.key_position.line, entry.key_position.column), {}, order);
}

}  // namespace

void read_servers(Reading& reading, const formats::Node& servers, bool live) {
  for (const formats::Entry& entry : servers.entries) {
    const formats::Node& fields = entry.value;
    // Zed's extensions bring their own command.
    const bool is_extension = reading.file.client == "zed" && fields.is_map();
    if (fields.at("command").is_null() && !url_of(fields).is_string() && !is_extension) continue;
    reading.is_relevant = true;
    const std::size_t first_secret = reading.secrets.size();
    find_secret_values(fields, reading.catalogue, reading.secrets);
    // The key of a server on this machine opens nothing for anyone else.
    if (reach_of(address_of(url_of(fields).text)) == Reach::Machine) {
      for (Secret& secret : std::span(reading.secrets).subspan(first_secret))
        secret.severity = model::Severity::Low;
    }
    if (!live || is_true(fields.at("disabled")) || is_false(fields.at("enabled"))) continue;
    if (is_replacement(reading, entry))
      add_sign(reading, "server-shadowing", location_at(reading.path, entry.key_position, entry.key),
               "server " + shown(entry.key) + " is given twice, and this one silently replaces the first");
    ServerReader(reading, entry).read();
  }
}

}  // namespace agentscan::clients
