#include "capabilities.hpp"

#include "agentscan/base/known_secrets.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/urls.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/eval/select.hpp"
#include "sinks.hpp"

namespace agentscan::analyze {
namespace {

using eval::Atom;
using eval::Value;
using model::CapabilityKind;
using model::Mode;

constexpr std::size_t kMaxTargetLength = 120;

std::string first_word(std::string_view text) {
  text = trim(text);
  return to_lower(text.substr(0, text.find_first_of(" \t\n(")));
}

Mode mode_of_query(eval::Evaluator& evaluator, Value query) {
  Mode mode = Mode::Read;
  const bool is_chosen_by_model =
      std::ranges::any_of(taints_of(evaluator, query), [](const eval::Taint& taint) {
        return taint.before.empty() && !is_safe(taint, model::SinkKind::Query) &&
               !has(taint.guard, eval::Mark::CommandPrefix);
      });
  if (is_chosen_by_model) return Mode::Mutate;
  for (const Atom& atom : query.atoms) {
    const std::string verb = atom.kind == Atom::Kind::Text ? first_word(atom.text.view()) : "";
    if (is_one_of(verb, "insert create copy")) mode = std::max(mode, Mode::Write);
    if (is_one_of(verb, "update delete drop alter truncate merge replace grant revoke")) mode = Mode::Mutate;
  }
  return mode;
}

/// From an HTTP method or a file mode.
Mode mode_named(Value value, CapabilityKind kind) {
  Mode mode = value.taints.empty() ? Mode::Read : Mode::Mutate;
  for (const Symbol text : exact_texts(value)) {
    const std::string name = to_lower(text.view());
    if (kind == CapabilityKind::Filesystem) {
      if (name.substr(0, name.find(':')).find_first_of("wax+") != std::string::npos)
        mode = std::max(mode, Mode::Write);
    } else if (is_one_of(name, "post put patch delete")) {
      mode = std::max(mode, name == "post" ? Mode::Write : Mode::Mutate);
    }
  }
  return mode;
}

bool has_random_word(std::string_view text) {
  constexpr std::size_t kShortest = 12;
  std::size_t length = 0;
  bool has_digit = false;
  for (const char letter : text) {
    length = contains("/. ", {&letter, 1}) ? 0 : length + 1;
    has_digit = length > 0 && (has_digit || (letter >= '0' && letter <= '9'));
    if (has_digit && length >= kShortest) return true;
  }
  return false;
}

std::string target_in(Value value, CapabilityKind kind) {
  if (kind == CapabilityKind::Shell) return program_of(value);
  for (const Atom& atom : value.atoms) {
    if (atom.kind != Atom::Kind::Text) continue;
    const std::string_view text = atom.text.view();
    if (kind == CapabilityKind::Network || kind == CapabilityKind::Browser) {
      if (!host_in(text).empty()) return std::string(host_in(text));
    } else if (is_exact(atom)) {
      return kind == CapabilityKind::Code ? "" : std::string(text);
    } else if (kind == CapabilityKind::Filesystem) {
      return std::string(folder_of(text.substr(0, text.find(eval::kHole))));
    }
  }
  return {};
}

}  // namespace

std::string_view host_in(std::string_view url) {
  if (!contains(url, "://")) return {};
  url = split_url(url).host_and_port;
  const std::string_view host = url.substr(0, url.find(':'));
  return host.find(eval::kHole) == std::string_view::npos ? host : std::string_view();
}

std::string api_name(const eval::Call& call) { return call.path.empty() ? call.name.str() : call.path.str(); }

bool has_effects(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow& row) {
  if ((call.flags & ir::kTagged) != 0 || (!row.capability && row.sinks.empty() && !row.process)) return false;
  const auto is_query = [](const eval::Argument& text) {
    return std::ranges::any_of(text.value.atoms, [](const Atom& atom) {
      return atom.kind == Atom::Kind::Text && reads_like_query(atom.text.view());
    });
  };
  return !row.only_query_text || std::ranges::any_of(select(evaluator, call, row.sinks.front().at), is_query);
}

std::optional<model::Capability> capability_of_program(const rules::Catalogue& catalogue,
                                                       const model::Capability& shell) {
  const rules::ProgramRow* program = shell.kind == CapabilityKind::Shell && !shell.target.empty()
                                         ? catalogue.program(shell.target)
                                         : nullptr;
  if (program == nullptr || !program->capability) return std::nullopt;
  return model::Capability{
      .kind = program->capability->kind, .mode = program->capability->mode, .place = shell.place};
}

model::Capability capability_of(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow& row,
                                const rules::Grant& grant) {
  model::Capability capability{
      .kind = grant.kind, .mode = grant.mode, .target = row.service, .place = grant.place};
  for (const eval::Argument& mode : select(evaluator, call, row.mode_from))
    capability.mode = std::max(capability.mode, mode_named(mode.value, grant.kind));
  for (const rules::SinkRow& sink : row.sinks) {
    if (sink.kind != model::SinkKind::Query) continue;
    for (const eval::Argument& query : select(evaluator, call, sink.at))
      capability.mode = std::max(capability.mode, mode_of_query(evaluator, query.value));
  }
  for (const eval::Argument& target : select(evaluator, call, row.target)) {
    if (capability.target.empty()) capability.target = target_in(target.value, grant.kind);
  }
  const bool is_presentable =
      capability.target.size() <= kMaxTargetLength && !contains(capability.target, "\n");
  capability.target = is_presentable ? redact_secrets(capability.target) : "";
  // A constant may have put the value of a secret here, where nothing shows that it is one.
  if (has_random_word(capability.target))
    capability.target = KnownSecrets(secrets_in(*call.site.unit->module.text)).masked(capability.target);
  return capability;
}

model::Presence timeout_of(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow& row) {
  model::Presence presence = row.timeout.empty() ? model::Presence::Unresolved : model::Presence::Absent;
  for (const eval::Argument& option : select(evaluator, call, row.timeout)) {
    if (is_resolved(option.value)) return model::Presence::Set;
    if (has(option.value, Atom::Kind::Unknown)) presence = model::Presence::Unresolved;
  }
  return presence;
}

bool reads_like_query(std::string_view text) {
  const std::string_view written = trim(text);
  // Prose starts with these verbs too, but rarely in capitals.
  const bool is_capitalised = written.size() > 1 && written[1] >= 'A' && written[1] <= 'Z';
  if (is_capitalised)
    return is_one_of(first_word(written),
                     "select insert update delete create drop alter with show describe explain pragma match "
                     "merge use call exec truncate grant");
  // The start of the statement may be unknown, while the input plainly stands in a condition.
  const bool awaits_value =
      written.ends_with(" in ('") || written.ends_with(" IN ('") || written.ends_with("= '");
  if (awaits_value && contains(to_lower(written), "where ")) return true;
  const auto goes = [&](std::string_view first, std::string_view second) {
    return written.starts_with(first) && contains(written, second);
  };
  return goes("select", " from ") || goes("select", "\nfrom") || goes("insert ", "into ") ||
         goes("update ", " set ") || written.starts_with("delete from ") ||
         written.starts_with("drop table ");
}

}  // namespace agentscan::analyze
