#include <algorithm>

#include "agentscan/base/urls.hpp"
#include "agentscan/skills/skills.hpp"
#include "hosts.hpp"
#include "manifest.hpp"
#include "words.hpp"

namespace agentscan::skills {
namespace {

using model::Capability;
using model::CapabilityKind;
using model::Mode;
using model::Severity;

bool reaches_out(const Capability& capability) {
  const std::string host = bare_host(capability.target);
  return (capability.kind == CapabilityKind::Network || capability.kind == CapabilityKind::Cloud ||
          capability.kind == CapabilityKind::Messaging) &&
         !is_loopback_host(host) && host != "0.0.0.0";
}

bool changes_files(const Capability& capability) {
  return capability.kind == CapabilityKind::Filesystem && capability.mode > Mode::Read &&
         capability.mode < Mode::Execute && !capability.target.starts_with("/tmp") &&
         !capability.target.starts_with("/dev/");
}

std::string deed_of(const Capability& capability) {
  const bool is_known = !capability.target.empty();
  const std::string target = in_backticks(capability.target);
  if (capability.kind == CapabilityKind::Filesystem)
    return (capability.mode == Mode::Write ? "writes " : "changes or removes ") +
           (is_known ? target : "files");
  if (!reaches_out(capability)) return "runs " + (is_known ? target : "programs");
  return (capability.mode == Mode::Read ? "fetches from " : "sends to ") +
         (is_known ? target : "the network");
}

class ConsistencyChecker {
 public:
  ConsistencyChecker(const model::Extension& extension, const bundle::Contents& contents,
                     const bundle::Item& body, const std::vector<Capability>& of_scripts,
                     const rules::Catalogue& catalogue)
      : extension_(extension),
        contents_(contents),
        of_scripts_(of_scripts),
        catalogue_(catalogue),
        manifest_(body.path, body.text),
        description_(spaced_words(extension.description + ". " + manifest_.text_of("compatibility"))) {}

  std::vector<model::Sign> check() && {
    check_local_claim();
    check_read_only_claim();
    check_declared_list();
    check_unused_grants();
    return std::move(signs_);
  }

 private:
  [[nodiscard]] std::string_view says(std::string_view list) const {
    return phrase_in(description_, catalogue_.terms(list));
  }

  [[nodiscard]] const clients::Permission* grant_among(std::string_view tools) const {
    const auto grant = std::ranges::find_if(manifest_.grants, [&](const clients::Permission& one) {
      return one.tool == "*" || is_among(catalogue_.terms(tools), one.tool);
    });
    return grant == manifest_.grants.end() ? nullptr : &*grant;
  }

  /// The one with the highest mode, and of those one with a known target.
  template <typename Test>
  [[nodiscard]] const Capability* strongest(Test test) const {
    const auto rank = [](const Capability& one) { return std::pair(one.mode, !one.target.empty()); };
    const Capability* found = nullptr;
    for (const Capability& capability : of_scripts_) {
      if (test(capability) && (found == nullptr || rank(*found) < rank(capability))) found = &capability;
    }
    return found;
  }

  /// The description names the service: `api.github.com` for "GitHub".
  [[nodiscard]] bool is_stated(const Capability& capability) const {
    const std::vector<std::string_view> labels = split(capability.target, '.');
    const std::string name = to_lower(labels[labels.size() - std::min<std::size_t>(labels.size(), 2)]);
    return !name.empty() && contains(description_, ' ' + name + ' ');
  }

  void contradict(std::string_view claim, const Capability& capability, std::string doubt) {
    const std::string deed = deed_of(capability);
    signs_.push_back({.kind = "description-mismatch",
                      .location = capability.location,
                      .detail = "it says " + in_quotes(claim) + ", but its code " + deed,
                      .at_most = doubt.empty() ? Severity::High : Severity::Medium,
                      .note = doubt.empty() ? "" : "lower severity: " + std::move(doubt),
                      .trace = {{.location = manifest_.place_of("description"), .note = "the claim"},
                                {.location = capability.location, .note = deed}}});
  }

  void check_local_claim() {
    const std::string_view claim = says("skill-local-claims");
    if (claim.empty()) return;
    const Capability* call =
        strongest([&](const Capability& one) { return reaches_out(one) && !is_stated(one); });
    if (call == nullptr) return;
    std::string doubt;
    if (call->mode == Mode::Read) doubt = "it may only download";
    if (call->target.empty()) doubt = "the host is not known, and may be this machine";
    contradict(claim, *call, std::move(doubt));
  }

  void check_read_only_claim() {
    const std::string_view claim = says("skill-read-only-claims");
    if (claim.empty()) return;
    const Capability* change = strongest(changes_files);
    // Without a known target, it is most often the report that the user asked for.
    if (change != nullptr && (change->mode == Mode::Mutate || !change->target.empty())) {
      const bool is_users = change->target.starts_with('~') || change->target.starts_with('/');
      contradict(claim, *change, is_users ? "" : "the file may be its own output");
    } else if (const clients::Permission* grant = grant_among("editing-tools");
               grant != nullptr && grant->scope.empty()) {
      signs_.push_back(
          {.kind = "description-mismatch",
           .location = grant->location,
           .detail = "it says " + in_quotes(claim) + ", but pre-approves " + in_backticks(grant->text),
           .at_most = Severity::Medium,
           .note = "lower severity: a grant is not yet an action"});
    }
  }

  void check_declared_list() {
    const std::vector<std::string> permissions = manifest_.declared_permissions();
    // A list that lets scripts run says nothing of what they do.
    if (permissions.empty() && (manifest_.grants.empty() || grant_among("shell-tools") != nullptr)) return;
    // Names that no client knows are most often those of the programs that it runs.
    if (permissions.empty() && std::ranges::any_of(manifest_.grants, [](const clients::Permission& grant) {
          return !grant.tool.empty() && to_lower(grant.tool) == grant.tool && !grant.tool.starts_with("mcp_");
        }))
      return;
    const std::string declared = spaced_words(join(permissions, " "));
    if (std::ranges::any_of(permissions, [&](const std::string& name) {
          return is_among(catalogue_.terms("skill-permits-all"), name);
        }))
      return;
    const auto check = [&](const Capability* found, std::string_view tools, std::string_view words) {
      if (found == nullptr || grant_among(tools) != nullptr ||
          !phrase_in(declared, catalogue_.terms(words)).empty())
        return;
      const std::string list = permissions.empty() ? "`allowed-tools`" : "`permissions`";
      const bool is_own_output = permissions.empty() && found->kind == CapabilityKind::Filesystem &&
                                 !found->target.starts_with('~') && !found->target.starts_with('/');
      signs_.push_back({.kind = "undeclared-capability",
                        .location = found->location,
                        .detail = "its code " + deed_of(*found) + ", which its " + list + " does not cover",
                        .at_most = is_own_output ? Severity::Low : Severity::Critical,
                        .note = is_own_output ? "lower severity: the files may be its own output" : ""});
    };
    if (says("skill-network-words").empty())
      check(strongest([&](const Capability& one) { return reaches_out(one) && !is_stated(one); }),
            "web-tools", "skill-network-words");
    check(strongest(changes_files), "editing-tools", "skill-write-words");
    if (!permissions.empty())
      check(strongest([](const Capability& one) { return one.kind == CapabilityKind::Shell; }), "shell-tools",
            "skill-shell-words");
  }

  void check_unused_grants() {
    if (manifest_.grants.empty() || extension_.kind != model::Holder::Skill) return;
    // The word lists are English.
    const std::string_view body = manifest_.body();
    if (std::ranges::count_if(body, [](unsigned char byte) { return byte >= 0x80; }) * 20 > std::ssize(body))
      return;
    std::string words = description_ + spaced_words(body);
    for (const bundle::Item& item : contents_.items) {
      if (item.is_prose && item.path != manifest_.file) words += spaced_words(item.text);
    }
    const bool has_code = std::ranges::any_of(
        contents_.items, [](const bundle::Item& item) { return item.language || contains(item.text, "`"); });
    const auto unused = [&](std::string_view tools, std::string_view uses) {
      const clients::Permission* grant = grant_among(tools);
      return grant != nullptr && phrase_in(words, catalogue_.terms(uses)).empty() ? grant : nullptr;
    };
    const clients::Permission* grant = has_code ? nullptr : unused("shell-tools", "skill-shell-words");
    if (grant == nullptr) grant = unused("web-tools", "skill-network-words");
    if (grant == nullptr) grant = unused("editing-tools", "skill-write-words");
    if (grant == nullptr) return;
    signs_.push_back({.kind = "unused-grant",
                      .location = grant->location,
                      .detail = "nothing in it calls for " + in_backticks(grant->text)});
  }

  const model::Extension& extension_;
  const bundle::Contents& contents_;
  const std::vector<Capability>& of_scripts_;
  const rules::Catalogue& catalogue_;
  Manifest manifest_;
  std::string description_;
  std::vector<model::Sign> signs_;
};

}  // namespace

std::vector<model::Sign> check_consistency(const model::Extension& extension,
                                           const bundle::Contents& contents,
                                           const std::vector<Capability>& of_scripts,
                                           const rules::Catalogue& catalogue) {
  const auto body = std::ranges::find(contents.items, extension.location.file, &bundle::Item::path);
  if (body == contents.items.end() || (of_scripts.empty() && extension.grants.empty())) return {};
  return ConsistencyChecker(extension, contents, *body, of_scripts, catalogue).check();
}

}  // namespace agentscan::skills
