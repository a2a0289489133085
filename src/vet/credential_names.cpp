#include "credential_names.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "agentscan/base/name_words.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "stored_secrets.hpp"

namespace agentscan::vet {
namespace {

constexpr std::size_t kShortestVariable = 5;
constexpr std::size_t kLongestVariable = 80;
/// A larger JSON file is mostly data, whose texts may speak of any name.
constexpr std::size_t kLargestJsonSettings = std::size_t{64} << 10U;
/// How far before and after a variable its use is looked for.
constexpr std::size_t kNear = 40;
constexpr std::size_t kFar = 400;

constexpr bool is_capital_or_bar(char letter) { return (letter >= 'A' && letter <= 'Z') || letter == '_'; }
constexpr bool is_in_variable(char letter) {
  return is_capital_or_bar(letter) || (letter >= '0' && letter <= '9');
}
constexpr bool is_small(char letter) { return letter >= 'a' && letter <= 'z'; }

bool is_settings_file(std::string_view path) {
  const std::string name = to_lower(base_name(path));
  if (contains(name, "-lock.")) return false;
  return name.starts_with(".env") || name.starts_with("dockerfile") ||
         is_one_of(std::string_view(name).substr(name.rfind('.') + 1),
                   "bash bat cfg cmd conf dockerfile env example hcl ini j2 json jsonc makefile procfile "
                   "properties ps1 sample sh template tf tfvars tmpl toml tpl yaml yml zsh");
}

/// In a program, a name in capitals is mostly a constant. One of the environment stands alone in quotes, or
/// is a member of `env`.
bool is_from_environment(std::string_view before, std::string_view after) {
  if (before.empty()) return false;
  if (contains("\"'`", before.substr(before.size() - 1)))
    return after.starts_with(before.back()) || (before.ends_with("env:\"") && after.starts_with(','));
  if (before.ends_with("\"${") || before.ends_with("'${")) return true;
  if (before.ends_with('.')) return before.ends_with("env.") || before.ends_with("env?.");
  // const { A, B } = process.env
  const std::size_t close = after.find_first_of("{}()");
  if (close == std::string_view::npos || after[close] != '}') return false;
  const std::string_view source = after.substr(close, kNear);
  return source.starts_with("} = ") && contains(source.substr(0, source.find('\n')), ".env");
}

/// As in `"API_KEY": ""` and `"${API_KEY}"`.
bool is_key_or_variable(std::string_view before, std::string_view after) {
  return before.ends_with("${") || (before.ends_with('"') && after.starts_with("\":"));
}

/// Programs have many keys that open nothing, so such a name in quotes needs a word of the environment before
/// it.
bool is_any_key(std::string_view name, std::string_view before) {
  if (!name.ends_with("_KEY") || (!before.ends_with('"') && !before.ends_with('\''))) return false;
  const std::string_view stem = name.substr(0, name.rfind('_'));
  return !is_one_of(stem.substr(stem.rfind('_') + 1), "ACCESS API PRIVATE SECRET") &&
         !contains(to_lower(before.substr(before.size() - std::min(before.size(), kNear))), "env");
}

/// `PASSWORD=TOP_SECRET` holds one name and one value.
bool is_value_of_credential(std::string_view before, std::string_view after, const CredentialWords& words) {
  if (before.ends_with(':') && after.starts_with('@')) return true;
  std::string_view lead = before.substr(before.size() - std::min(before.size(), kLongestVariable));
  lead = lead.substr(0, lead.find_last_not_of("\"'` ") + 1);
  const bool is_default = lead.ends_with(',') && after.substr(0, 2).ends_with(')');
  if (lead.ends_with(" or")) {
    lead.remove_suffix(2);
  } else if (!is_default && (lead.empty() || !contains("=:|?>-", lead.substr(lead.size() - 1)))) {
    return false;
  }
  lead = lead.substr(0, lead.find_last_not_of("=:|?>-,\"'` )]") + 1);
  return words.names_credential(join(words_in_name(lead.substr(lead.find_last_of(" \n\"'.({") + 1)), "_"));
}

/// Each run of capitals that is long enough holds one of every few bytes, so the others are never read.
template <typename Visit>
void for_each_name_in_capitals(std::string_view text, Visit visit) {
  for (std::size_t at = 0; at < text.size(); at += kShortestVariable) {
    if (!is_in_variable(text[at])) continue;
    std::size_t begin = at;
    while (begin > 0 && is_in_variable(text[begin - 1])) --begin;
    while (at < text.size() && is_in_variable(text[at])) ++at;
    if (at - begin < kShortestVariable || at - begin > kLongestVariable || text[begin] < 'A') continue;
    if ((begin == 0 || !is_small(text[begin - 1])) && (at == text.size() || !is_small(text[at])))
      visit(begin, at);
  }
}

}  // namespace

std::vector<model::CredentialName> credentials_named_in(std::string_view text,
                                                        const model::Placement& placement,
                                                        std::optional<model::Language> language,
                                                        const CredentialWords& words) {
  if (!language && !is_settings_file(placement.start.file)) return {};
  const bool is_program = language && language != model::Language::Bash;
  const bool is_data =
      text.size() > kLargestJsonSettings && to_lower(placement.start.file).ends_with(".json");
  std::map<std::string_view, std::size_t> first_offsets;
  for_each_name_in_capitals(text, [&](std::size_t begin, std::size_t end) {
    const std::string_view name = text.substr(begin, end - begin);
    if (is_program ? !is_from_environment(text.substr(0, begin), text.substr(end, kFar))
                   : !contains(name, "_") && name != "PGPASSWORD")
      return;
    if (is_program && is_any_key(name, text.substr(0, begin))) return;
    if (is_data && !is_key_or_variable(text.substr(0, begin), text.substr(end))) return;
    if (words.names_credential(name) &&
        !is_value_of_credential(text.substr(0, begin), text.substr(end), words))
      first_offsets.try_emplace(name, begin);
  });
  for (const std::string_view name : stored_secrets_in(text))
    first_offsets.try_emplace(name, static_cast<std::size_t>(name.data() - text.data()));
  std::map<std::size_t, std::string_view> in_order;
  for (const auto& [name, offset] : first_offsets) in_order.emplace(offset, name);

  std::vector<model::CredentialName> found;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::size_t reached = 0;
  for (const auto& [offset, name] : in_order) {
    // From the last name on, so that a long line is counted only once.
    const std::string_view between = text.substr(reached, offset - reached);
    const Position step = LineIndex(between).position(static_cast<std::uint32_t>(between.size()));
    column = step.line == 1 ? column + step.column - 1 : step.column;
    line += step.line - 1;
    reached = offset;
    const model::Location place{.line = line,
                                .column = column,
                                .end_line = line,
                                .end_column = column + static_cast<std::uint32_t>(name.size())};
    found.push_back({.name = std::string(name), .location = place_in_file(placement, place)});
  }
  return found;
}

void settle_credentials(std::vector<model::CredentialName>& credentials, const CredentialWords& words) {
  std::ranges::sort(credentials, {},
                    [](const model::CredentialName& one) { return std::tie(one.location, one.name); });
  std::set<std::string> seen;
  std::erase_if(credentials, [&](const model::CredentialName& one) {
    return !seen.insert(one.name).second || redact_secrets(one.name) != one.name;
  });
  for (model::CredentialName& credential : credentials) credential.family = words.family_of(credential.name);
}

}  // namespace agentscan::vet
