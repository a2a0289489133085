#include <re2/re2.h>

#include "agentscan/base/words.hpp"
#include "checks.hpp"
#include "host_files.hpp"
#include "listeners.hpp"

namespace agentscan::live::audit {
namespace {

/// Each repository's lines, in lower case and without comments: a line of a `.list`, a paragraph of a
/// `.sources`, a section of a `.repo`.
std::vector<std::string> repositories_in(const HostFile& file) {
  std::vector<std::string> entries(1);
  for (std::string_view line : split(file.text, '\n')) {
    line = trim(line);
    if (file.path.ends_with(".list") || (file.path.ends_with(".repo") ? line.starts_with('[') : line.empty()))
      entries.emplace_back();
    if (!line.starts_with('#')) entries.back() += to_lower(line) + '\n';
  }
  return entries;
}

void judge_repositories(Inquiry& inquiry) {
  static const RE2 kUnsigned(
      R"((?m)^deb(?:-src)?\s*\[[^\]]*(?:trusted|allow-insecure)=yes|^(?:trusted|allow-insecure):\s*yes|)"
      R"(^gpgcheck\s*=\s*(?:0|no|false)\s*$)",
      RE2::Latin1);
  static const RE2 kExcused(R"((?m)^enabled\s*[=:]\s*(?:0|no|false)|^repo_gpgcheck\s*=\s*(?:1|yes|true))",
                            RE2::Latin1);
  static const RE2 kRemote(R"((?m)^(?:deb|uris|baseurl|mirrorlist|metalink).*\b(?:https?|ftp)://)",
                           RE2::Latin1);
  for (const HostFile& file :
       files_or_none(inquiry, Probe::Repositories, "neither apt nor dnf has a repository")) {
    for (const std::string& entry : repositories_in(file)) {
      if (RE2::PartialMatch(entry, kUnsigned) && RE2::PartialMatch(entry, kRemote) &&
          !RE2::PartialMatch(entry, kExcused))
        inquiry.flag(file.path, file.path + " turns off the check of a repository's signatures");
    }
  }
}

void judge_indexes(Inquiry& inquiry) {
  static const RE2 kPlain(R"((?:^|[\s="'\[])http://(?:[^/\s]*@)?(\[[^\]]*\]|[\w.-]+))");
  static const RE2 kKey(R"(([\w@:.-]+)\s*=\s*(.*))");
  for (const HostFile& file :
       files_or_none(inquiry, Probe::Indexes, "pip, uv and npm have no configuration file")) {
    std::string key;
    for (const std::string_view line : lines_of(file.text)) {
      if (line.starts_with('#') || line.starts_with(';') || line.starts_with("//")) continue;
      // A line without a key goes on with the value above.
      std::string value(line);
      RE2::FullMatch(std::string(line), kKey, &key, &value);
      const bool is_index =
          contains(key, "index") || key.ends_with("registry") || is_one_of(key, "url find-links");
      if (std::string host; is_index && RE2::PartialMatch(value, kPlain, &host) && !is_loopback(host))
        inquiry.flag(file.path + '#' + host, file.path + " fetches packages from " + host + " without TLS");
      const bool is_unverified =
          (key == "strict-ssl" && value == "false") ||
          (is_one_of(key, "trusted-host trusted_host allow-insecure-host") && !value.empty() &&
           !line.starts_with('[') && !is_loopback(value.substr(0, value.rfind(':'))));
      if (is_unverified)
        inquiry.flag(file.path + '#' + key, file.path + " turns off certificate checks with " + key);
    }
  }
}

}  // namespace

std::vector<Row> source_rows() {
  return {
      {"mcp-unpinned",
       Severity::Low,
       1357,
       "An MCP server's version is not pinned",
       "Each start may fetch a new release, which runs before anyone has looked at it.",
       "Name an exact version, commit or image digest.",
       {Probe::ClientConfigs},
       config_findings("mcp/unpinned-server", Severity::Low)},
      {"mcp-plain-http",
       Severity::High,
       319,
       "An MCP server is reached without TLS",
       "Whoever is on the way can read its token, and write the tool results that the model reads.",
       "Use https.",
       {Probe::ClientConfigs},
       config_findings("mcp/plain-http", Severity::High)},
      {"mcp-unsafe-launch",
       Severity::High,
       829,
       "A server or hook is started in a dangerous way",
       "It runs code that nobody reviewed, or with more of the host than it needs, whenever the client "
       "starts.",
       "Install a fixed version, start it directly, and give it only the folders that it needs.",
       {Probe::ClientConfigs},
       config_findings("mcp/harmful-launch mcp/encoded-launcher mcp/privileged-container mcp/wide-root "
                       "settings/harmful-command settings/unsafe-env",
                       Severity::Critical)},
      {"unsigned-repository",
       Severity::High,
       494,
       "A package repository's signatures are not checked",
       "Whoever controls the mirror or the network installs software as root.",
       "Import the repository's key, and remove trusted=yes or gpgcheck=0.",
       {Probe::Repositories},
       judge_repositories},
      {"insecure-package-index",
       Severity::Medium,
       494,
       "pip, uv or npm fetches packages without verified TLS",
       "Whoever is on the way can replace the packages that the agent installs.",
       "Use an https address, and give the client your certificate authority.",
       {Probe::Indexes},
       judge_indexes},
  };
}

}  // namespace agentscan::live::audit
