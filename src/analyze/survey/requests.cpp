// Requests through clients that have no rows.

#include "../flow/capabilities.hpp"
#include "acts.hpp"
#include "agentscan/base/name_words.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/words.hpp"

namespace agentscan::analyze {
namespace {

enum class Verb : std::uint8_t { None, Reads, Writes, Removes };

/// The first word that is one decides, as in `get_deleted_items` and `chat_postMessage`.
Verb verb_in(const SurveyTerms& terms, std::string_view name) {
  for (const std::string& word : words_in_name(name)) {
    if (terms.has(TermList::ReadingWords, word)) return Verb::Reads;
    if (terms.has(TermList::WritingWords, word)) return Verb::Writes;
    if (terms.has(TermList::RemovingWords, word)) return Verb::Removes;
  }
  return Verb::None;
}

Deed request_of(const eval::Call& call, model::CapabilityKind kind, Verb verb, std::string_view host) {
  model::Mode mode = verb == Verb::Reads ? model::Mode::Read : model::Mode::Write;
  if (verb == Verb::Removes) mode = model::Mode::Mutate;
  Deed deed = deed_at(call.site, model::Act::Kind::Use,
                      {.kind = kind, .mode = mode, .target = redact_secrets(host)}, api_name(call));
  deed.act.removes = verb == Verb::Removes;
  return deed;
}

/// The web address that a call is given first, or empty.
std::string_view address_in(const eval::Call& call) {
  for (const eval::Atom& atom : call.arguments.empty() ? eval::Atoms() : call.arguments.front().value.atoms) {
    const std::string_view text = atom.text.view();
    if (atom.kind == eval::Atom::Kind::Text && (text.starts_with("https://") || text.starts_with("http://")))
      return text;
  }
  return {};
}

/// Whether the receiver is a client or a part of one, and neither an answer that it gave nor its settings.
bool is_on_client(const SurveyTerms& terms, std::string_view path) {
  std::vector<std::string_view> steps = split(path, '.');
  steps.pop_back();
  return std::ranges::none_of(steps, [&](std::string_view step) {
    return terms.has(TermList::ClientSettings, step) ||
           (step.ends_with("()") && verb_in(terms, step) != Verb::None && !step.starts_with("create"));
  });
}

}  // namespace

std::optional<Deed> unlisted_request(const SurveyTerms& terms, const eval::Call& call) {
  const std::string_view path = call.path.view();
  const std::string_view address = address_in(call);
  const std::string name = to_lower(call.name.view());
  // A table may be keyed by addresses, but has no `post`.
  const bool may_be_table = path.empty() && !is_one_of(name, "post patch");
  if (!address.empty() && !may_be_table && is_one_of(name, "get head post put patch delete") &&
      !has(call.receiver, eval::Atom::Kind::Object))
    return request_of(call, model::CapabilityKind::Network, verb_in(terms, name), host_in(address));

  const bool is_database = !terms.library_of(TermList::CommandClients, path).empty();
  if (!contains(path, "()") || (!is_database && terms.library_of(TermList::ServiceLibraries, path).empty()))
    return std::nullopt;
  const Verb verb = verb_in(terms, call.name.view());
  const bool is_compound = words_in_name(call.name.view()).size() > 1;
  // An answer may stand for something that can be changed, as in `get_repo().create_issue()`.
  const bool is_request = is_on_client(terms, path) || (verb != Verb::Reads && is_compound);
  const bool sets_option = name.starts_with("set") && (is_compound || !is_database);
  if (verb == Verb::None || !is_request || sets_option) return std::nullopt;
  return request_of(call, is_database ? model::CapabilityKind::Database : model::CapabilityKind::Network,
                    verb, {});
}

}  // namespace agentscan::analyze
