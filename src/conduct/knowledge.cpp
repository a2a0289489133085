#include "knowledge.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/domains.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/rules/columns.hpp"

namespace agentscan::conduct {
namespace {

constexpr std::string_view kListNames =
    "agent-paths archive-makers archive-writers body-options byte-builders certificate-options "
    "checksum-programs code-runners credential-options credential-paths data-calls data-extensions decoders "
    "descriptor-copiers document-loaders encoding-calls environment-values event-values file-listers "
    "generic-name-words home-getters input-calls input-values issuers lasting-paths lookup-programs "
    "metadata-hosts model-hosts module-loaders name-lookups object-file-loaders object-loaders "
    "own-interpreters own-path-values personal-paths precious-paths printers privileged-paths "
    "raw-socket-calls reader-programs request-builders request-openers search-programs secret-name-words "
    "send-methods stream-writers suspicious-hosts text-programs transfer-programs tree-removers "
    "unsent-options unverified-contexts user-changers variable-getters vendor-hosts vendor-installers "
    "waiting-calls wrapper-programs";
constexpr std::string_view kCommandSigns =
    "credential-access destructive-command known-malware persistence privilege-escalation resource-abuse "
    "unpinned-dependency unsafe-default prints-secret prints-work";

Term term_of(std::string_view entry) {
  using rules::take_column;
  return {.pattern = take_column(entry), .meaning = take_column(entry), .topics = take_column(entry)};
}

/// A hash of the length and three letters.
std::size_t outline_of(std::string_view word) {
  std::size_t outline = word.size();
  if (word.empty()) return outline;
  for (const char letter : {word.front(), word[word.size() / 2], word.back()})
    outline = (outline * 131) + static_cast<unsigned char>(letter);
  return outline;
}

bool matches_glob(std::string_view pattern, std::string_view text) {
  const std::size_t first = pattern.find('*');
  if (first == std::string_view::npos) return pattern == text;
  const std::size_t last = pattern.rfind('*');
  if (!text.starts_with(pattern.substr(0, first))) return false;
  text.remove_prefix(first);
  for (std::size_t at = first; at < last;) {
    const std::string_view piece = pattern.substr(at + 1, pattern.find('*', at + 1) - at - 1);
    const std::size_t found = text.find(piece);
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + piece.size());
    at += piece.size() + 1;
  }
  return text.ends_with(pattern.substr(last + 1));
}

}  // namespace

bool has_one_of(std::string_view text, std::string_view words) {
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find(' '));
    if (!word.empty() && contains(text, word)) return true;
    words.remove_prefix(std::min(word.size() + 1, words.size()));
  }
  return false;
}

Knowledge::Knowledge(const rules::Catalogue& catalogue) : catalogue_(catalogue), fragments_(catalogue) {
  for (const std::string_view name : split(kListNames, ' ')) {
    std::vector<Term>& terms = lists_[name];
    for (const std::string& entry : catalogue.terms(name)) terms.push_back(term_of(entry));
    for (const Term& term : terms) {
      for (const std::string_view word : split(term.pattern, ' ')) {
        if (!lists(name, word)) words_.emplace(word, Listing{.list = name, .term = &term});
        outlines_.set(outline_of(word) % outlines_.size());
      }
    }
  }
  for (const std::string_view sign : split(kCommandSigns, ' ')) add_commands(sign);
}

Knowledge::~Knowledge() = default;

void Knowledge::add_commands(std::string_view sign) {
  for (const auto severity : {model::Severity::Critical, model::Severity::Medium, model::Severity::Low}) {
    std::string list = "commands/" + std::string(sign);
    if (severity != model::Severity::Critical) list.append("/").append(name_of(severity));
    for (const std::string& entry : catalogue_.terms(list)) {
      CommandPattern& added = *commands_.emplace_back(std::make_unique<CommandPattern>());
      added.command = {.sign = sign, .at_most = severity, .term = term_of(entry)};
      std::string_view& pattern = added.command.term.pattern;
      const std::string_view programs = pattern.substr(0, pattern.find(' '));
      pattern = trim(pattern.substr(programs.size()));
      for (const std::string_view program : split(programs, ','))
        commands_by_program_.emplace(program, &added);
    }
  }
}

const Term* Knowledge::find(std::string_view list, std::string_view word) const {
  if (!outlines_[outline_of(word) % outlines_.size()]) return nullptr;
  const auto [first, last] = words_.equal_range(word);
  const auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second.list == list; });
  return found == last ? nullptr : found->second.term;
}

const Term* Knowledge::find_call(std::string_view list, std::string_view path, std::string_view name) const {
  const Term* term = find(list, path);
  return term != nullptr || name.empty() ? term : find(list, '.' + std::string(name));
}

const Term* Knowledge::find_address(std::string_view list, std::string_view url,
                                    std::string_view host) const {
  const std::string lower = to_lower(url);
  const std::size_t start = std::min(lower.find(host), lower.size());
  const std::string_view rest = std::string_view(lower).substr(start);
  for (std::size_t end = host.size(), steps = 0; end < rest.size() && steps < 2; ++steps) {
    end = std::min(rest.find('/', end + 1), rest.size());
    if (const Term* term = find(list, rest.substr(0, end))) return term;
  }
  for (const std::string& domain : domains_covering(host)) {
    if (const Term* term = find(list, domain)) return term;
  }
  return nullptr;
}

const Term* Knowledge::find_path(std::string_view list, std::string_view path) const {
  for (const Term& term : lists_.at(list)) {
    const bool is_exception = term.pattern.starts_with('!');
    for (std::string_view rest = term.pattern.substr(is_exception ? 1 : 0); !rest.empty();) {
      const std::size_t end = std::min(rest.find('|'), rest.size());
      if (matches_glob(rest.substr(0, end), path)) return is_exception ? nullptr : &term;
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
  }
  return nullptr;
}

std::vector<const CommandTerm*> Knowledge::find_commands(std::string_view program,
                                                         std::string_view arguments) const {
  std::vector<const CommandTerm*> found;
  const auto [first, last] = commands_by_program_.equal_range(program);
  for (auto entry = first; entry != last; ++entry) {
    const CommandPattern& pattern = *entry->second;
    std::call_once(pattern.compiled, [&] {
      pattern.regex = std::make_unique<RE2>("(?is)" + std::string(pattern.command.term.pattern), RE2::Quiet);
    });
    if (RE2::PartialMatch({arguments.data(), arguments.size()}, *pattern.regex))
      found.push_back(&pattern.command);
  }
  return found;
}

}  // namespace agentscan::conduct
