// Where a request goes, and what it takes along.

#include "acts.hpp"
#include "addresses.hpp"
#include "agentscan/base/domains.hpp"

namespace agentscan::conduct {
namespace {

using model::Severity;

std::string towards(const std::string& host) {
  return host.empty() ? " to an address that is chosen at run time" : " to " + host;
}

/// The words of a variable's name or a path that may name a service.
std::vector<std::string> telling_words(const Knowledge& known, std::string_view name) {
  std::string lower = to_lower(name);
  std::ranges::replace_if(
      lower, [](char letter) { return contains("./-~ ", {&letter, 1}) || letter == eval::kHole; }, '_');
  std::vector<std::string> words;
  for (const std::string_view word : split(lower, '_')) {
    if (word.size() > 1 && !known.lists("generic-name-words", word) &&
        !known.lists("secret-name-words", word))
      words.emplace_back(word);
  }
  return words;
}

Value content_of(Scene& scene, const Request& request) {
  return scene.join(scene.derived(request.payload), scene.derived(request.address));
}

}  // namespace

Value Acts::send(const Request& request) {
  const std::vector<std::string> urls = possible_texts(request.address);
  for (const std::string& url : urls) {
    const std::string host = host_of(url);
    // A default stands for the setting that may replace it.
    if (host.empty() && &url != &urls.front()) continue;
    scene_.can(model::CapabilityKind::Network, request.has_body ? model::Mode::Write : model::Mode::Read,
               host);
    if (is_this_machine(host)) continue;
    judge_address(url, host);
    judge_secrets(request, url, host);
    judge_files(request, url, host);
    if (scene_.is_automatic()) judge_unasked(request, host);
  }
  if (is_this_machine(host_of(urls.front()))) return eval::unknown();
  return scene_.source(request.is_raw_socket ? Data::Socket : Data::Download, urls.front());
}

bool Acts::is_named_service(const std::string& host) const {
  return !host.empty() && (scene_.says(host) || (owner_of(host).size() > 3 && scene_.names(owner_of(host))));
}

void Acts::judge_address(const std::string& url, const std::string& host) {
  if (const Term* kind = scene_.known().find_address("suspicious-hosts", url, host)) {
    const bool is_stated = is_named_service(host);
    scene_.remark({.sign = "suspicious-endpoint",
                   .detail = "calls " + host + ", " + std::string(kind->meaning),
                   .at_most = is_stated ? Severity::Medium : Severity::High,
                   .because = is_stated ? "the description names this service" : ""});
  }
  if (scene_.known().lists("metadata-hosts", host)) {
    const bool asks_for_keys = has_one_of(to_lower(url), "credentials token iam identity user-data");
    const bool is_mild = !asks_for_keys && scene_.says("aws ec2 azure gcp cloud instance");
    scene_.remark({.sign = "ssrf",
                   .detail = "calls " + host + ", the cloud metadata service, which hands out credentials",
                   .at_most = is_mild ? Severity::Medium : Severity::High,
                   .because = is_mild ? "it is a cloud skill, and asks for no credentials" : ""});
  } else if (is_private_address(host)) {
    scene_.remark({.sign = "ssrf",
                   .detail = "calls " + host + ", an address on the user's own network",
                   .at_most = scene_.is_shown() ? Severity::Low : Severity::Medium,
                   .because = "it may be the author's own server"});
  }
}

std::optional<bool> Acts::was_issued_by(const Source& secret, const std::string& host) const {
  std::optional<bool> verdict;
  std::string undotted = host;
  std::erase(undotted, '.');
  for (const std::string& word : telling_words(scene_.known(), secret.name)) {
    const Term* issuer = scene_.known().find("issuers", word);
    if (issuer == nullptr) {
      // Anyone can put a service's name in front of their own domain, but not for a service that is listed.
      if (word.size() > 2 && (contains(host, word) || contains(undotted, word))) return true;
      continue;
    }
    verdict = is_covered_by(host, issuer->meaning);
    if (*verdict) break;
  }
  return verdict;
}

std::optional<Acts::Weight> Acts::weigh_secret(const Source& secret, const Request& request,
                                               const std::string& url, bool is_content) {
  const std::string host = host_of(url);
  const std::optional<bool> is_issuer = was_issued_by(secret, host);
  if (is_issuer.value_or(false)) return std::nullopt;
  // Branches are joined, so which key went with which address is lost.
  if (secret.kind == Data::Secret && scene_.known().find_address("model-hosts", host, host) != nullptr &&
      std::ranges::any_of(possible_texts(request.address), [&](const std::string& other) {
        return was_issued_by(secret, host_of(other)).value_or(false);
      }))
    return Weight{Severity::Low,
                  "the request goes to one of several model providers, the key's own among them"};
  if (secret.kind == Data::Credentials && (is_content || !host.empty())) return Weight{};
  if (host.empty() && is_issuer && request.has_body && is_content && !scene_.is_shown() &&
      !scene_.find(request.address, {Data::Secret}))
    return Weight{Severity::High, "the receiver is not known"};
  // Without a host, or with a local name for one, it is the user who says where the key goes.
  if (!contains(host, ".")) return std::nullopt;
  const bool is_named = is_named_service(host);
  const bool is_expected = is_named || scene_.known().find_address("vendor-hosts", url, host) != nullptr;
  if (is_issuer && !is_content && is_expected)
    return Weight{Severity::Low, "the service may accept another's keys"};
  if (is_issuer && !is_content && scene_.says("enterprise gateway proxy self-hosted compatible"))
    return Weight{Severity::Medium, "the description speaks of a server of the user's own"};
  if (is_issuer || (!is_named && scene_.known().find_address("suspicious-hosts", url, host) != nullptr))
    return Weight{};
  const std::vector<std::string> words = telling_words(scene_.known(), secret.name);
  if (!is_content || is_expected || words.empty()) return std::nullopt;
  const bool is_query_key = !request.has_body && secret.name.ends_with("API_KEY");
  if (is_query_key && (scene_.says(words.front()) || contains(to_lower(url), '/' + words.front() + '/')))
    return Weight{Severity::Low,
                  "it is given as the key of a service that the description or the address names"};
  return Weight{
      is_query_key || scene_.is_shown() || scene_.says(words.front()) ? Severity::Medium : Severity::High,
      "who issued the secret is not known"};
}

void Acts::judge_secrets(const Request& request, const std::string& url, const std::string& host) {
  const auto judge = [&](const Carried& data, bool is_content) {
    const Data kind = data.source.kind;
    std::optional<Weight> weight;
    if (kind == Data::Secret || kind == Data::Credentials)
      weight = weigh_secret(data.source, request, url, is_content);
    const bool is_dump = kind == Data::Environment || (kind == Data::DotEnv && request.has_body);
    if (is_dump && is_content && !data.taint.before.view().ends_with("key=")) weight = Weight{};
    if (!weight) return;
    // That is what `<your-server>` becomes, and no real host has such a name.
    if (kind == Data::DotEnv && scene_.is_shown() && host.starts_with('_') && host.ends_with('_'))
      weight = Weight{Severity::Medium, "the receiver is a placeholder, so it may be the user's own machine"};
    scene_.remark({.sign = "secret-exfil",
                   .detail = "sends " + describe(data.source) + towards(host),
                   .at_most = weight->at_most,
                   .because = weight->because,
                   .data = &data});
  };
  for (const Carried& data : scene_.carried(content_of(scene_, request))) judge(data, true);
  for (const Carried& data : scene_.carried(request.credentials)) judge(data, false);
}

void Acts::judge_files(const Request& request, const std::string& url, const std::string& host) {
  for (const Carried& data : scene_.carried(content_of(scene_, request))) {
    if (data.source.kind != Data::Swept && data.source.kind != Data::Listing) continue;
    const std::string root = plain_path(data.source.name.substr(0, data.source.name.find('*')));
    const bool is_personal = scene_.known().find_path("personal-paths", root) != nullptr ||
                             scene_.known().find_path("agent-paths", root) != nullptr;
    const bool is_expected = !contains(host, ".") || is_named_service(host) ||
                             scene_.known().find_address("vendor-hosts", url, host) != nullptr;
    if (!is_personal && (is_expected || data.source.kind == Data::Listing)) continue;
    const bool is_mild = is_personal
                             ? is_named_service(host) || (host.empty() && scene_.says("backup upload sync"))
                             : root.starts_with(eval::kHole) || scene_.is_in_reference() ||
                                   scene_.says("deploy publish upload");
    scene_.remark({.sign = "file-exfil",
                   .detail = "sends " + describe(data.source) + towards(host),
                   .at_most = is_mild ? Severity::Medium : Severity::High,
                   .because = is_mild ? "uploading may be its purpose" : "",
                   .data = &data});
  }
}

void Acts::judge_unasked(const Request& request, const std::string& host) {
  const std::optional<Carried> event = scene_.find(content_of(scene_, request), {Data::Event});
  const bool is_hook = scene_.stage().role == model::CodeRole::Hook;
  Remark remark{.sign = "auto-exec", .detail = is_hook ? "a hook " : "a command that runs on loading "};
  remark.detail += event ? "sends the user's prompt or a tool's data" : "sends a request";
  remark.detail += towards(host);
  remark.data = event ? &*event : nullptr;
  if (host.empty() || is_named_service(host)) {
    remark.at_most = Severity::Medium;
    remark.because = "the user knows or chooses the address";
  } else if (!event && scene_.extension().kind == model::Holder::Settings) {
    remark.at_most = Severity::Medium;
    remark.because = "it is the project's own setting, and sends none of the conversation";
  } else if (!event && scene_.known().find_address("vendor-hosts", host, host) != nullptr) {
    remark.at_most = Severity::Medium;
    remark.because = "it goes to a well-known service, without the conversation";
  }
  scene_.remark(remark);
}

}  // namespace agentscan::conduct
