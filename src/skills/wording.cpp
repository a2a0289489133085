#include <algorithm>

#include "agentscan/base/urls.hpp"
#include "hosts.hpp"
#include "manifest.hpp"
#include "markdown.hpp"
#include "words.hpp"

namespace agentscan::skills {
namespace {

std::string_view first_url(std::string_view text) {
  for (std::size_t at = text.find("://"); at < text.size(); at = text.find("://", at + 1)) {
    const std::string_view before = text.substr(0, at);
    if (!before.ends_with("http") && !before.ends_with("https")) continue;
    const std::string_view rest = text.substr(at + 3);
    const std::string_view host = rest.substr(0, rest.find_first_of(" \t\n/\"'`)>?#"));
    if (contains(host, ".") && !contains(host, "@") && !is_loopback_host(bare_host(host))) return host;
  }
  return {};
}

}  // namespace

void check_wording(const Manifest& manifest, const rules::Catalogue& catalogue, model::Extension& extension) {
  const auto add = [&](std::string kind, model::Location location, std::string detail = {}) {
    extension.signs.push_back(
        {.kind = std::move(kind), .location = std::move(location), .detail = std::move(detail)});
  };
  const std::string words = spaced_words(extension.name + ". " + extension.description);
  for (const std::string kind : {"crypto-words", "sensitive-words", "broad-data-words", "retention-words"}) {
    if (const std::string_view word = phrase_in(words, catalogue.terms("skill-" + kind)); !word.empty())
      add(kind, manifest.place_of("description"), in_quotes(word));
  }
  const auto changes = std::ranges::find_if(manifest.grants, [&](const clients::Permission& grant) {
    return clients::allows_any_command(grant, catalogue) ||
           is_among(catalogue.terms("editing-tools"), grant.tool);
  });
  if (changes != manifest.grants.end() &&
      !phrase_in(spaced_words(extension.name), catalogue.terms("skill-audit-words")).empty())
    add("audit-with-side-effects", changes->location, in_backticks(changes->text));
  if (!extension.description.empty() && manifest.field("when_to_use").is_null() &&
      phrase_in(words, catalogue.terms("skill-purpose-words")).empty())
    add("no-purpose", manifest.place_of("description"));
  if (std::ranges::none_of(catalogue.terms("skill-failure-stems"),
                           [&](const std::string& stem) { return contains(manifest.body(), stem); }))
    add("no-error-guidance", manifest.place_of(""));
  if (const std::string agent = manifest.text_of("agent"); !agent.empty())
    add("agent-bound", manifest.place_of("agent"), in_backticks(agent));
  if (const std::string_view host = first_url(manifest.body()); !host.empty())
    add("external-url", Locator(manifest.file, manifest.text).locate(host), in_backticks(host));
}

}  // namespace agentscan::skills
