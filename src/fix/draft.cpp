#include "draft.hpp"

#include <algorithm>
#include <array>

#include "agentscan/base/known_secrets.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/parse/parse.hpp"
#include "fixers.hpp"

namespace agentscan::fix {
namespace {

constexpr std::size_t kMaxFixedBytes = std::size_t{2} << 20U;
/// Each costs a parse of the file. The next run takes more.
constexpr std::size_t kMostTriesInFile = 100;

bool is_about_secret(const model::Finding& finding) {
  return finding.rule.ends_with("-secret") || finding.rule.starts_with("secret/");
}

struct Fixer {
  Proposal (*propose)(const Site&);
  /// The rules that it is for, split by spaces. Empty for any rule.
  std::string_view rules;
  /// If given, it changes only calls that these lists of terms name.
  std::string_view call_lists;
};

constexpr auto kFixers = std::to_array<Fixer>(
    {{.propose = add_timeout, .rules = "tool/no-timeout"},
     {.propose = refer_to_variable, .rules = "mcp/inline-secret"},
     {.propose = remove_invisibles, .rules = "skill/invisible-unicode prompt/hidden-instruction"},
     {.propose = use_safe_loader, .call_lists = "fix-loaders"},
     {.propose = use_argument_list, .call_lists = "fix-shell-options fix-shell-calls"}});

bool is_for(const Fixer& fixer, const model::Finding& finding) {
  return finding.status != model::Status::Suppressed &&
         (fixer.rules.empty() || is_one_of(finding.rule, fixer.rules));
}

/// However a call is imported or renamed, the file spells out each step of its path.
bool may_make_call(std::string_view text, std::string_view call) {
  return std::ranges::all_of(split(call.substr(0, call.find('*')), '.'),
                             [&](std::string_view step) { return contains(text, step); });
}

bool may_make_listed_call(std::string_view text, std::string_view lists, const rules::Catalogue& catalogue) {
  for (const std::string_view list : split(lists, ' ')) {
    for (std::string_view entry : catalogue.terms(list)) {
      if (std::ranges::any_of(split(rules::take_column(entry), ' '),
                              [&](std::string_view call) { return may_make_call(text, call); }))
        return true;
    }
  }
  return false;
}

std::optional<Candidate> propose(const Site& site, std::size_t finding) {
  for (const Fixer& fixer : kFixers) {
    if (!is_for(fixer, site.finding)) continue;
    Proposal proposal = fixer.propose(site);
    if (proposal.edits.empty()) continue;
    Edits edits;
    for (std::optional<Edit>& edit : proposal.edits) {
      if (!edit) return std::nullopt;
      if (edit->span.begin < edit->span.end || !edit->text.empty()) edits.push_back(*std::move(edit));
    }
    std::optional<Edits> sorted = merged({}, edits);
    if (sorted) return Candidate{finding, std::move(proposal.description), *std::move(sorted)};
  }
  return std::nullopt;
}

bool still_parses(const Draft& draft, const Code* code, const Edits& edits) {
  if (code == nullptr)
    return !formats::read_json(draft.text) || formats::read_json(edited(draft.text, edits));
  const Result<ir::Module> module = parse::parse_module(edited(draft.text, edits), code->module().language);
  return module && module->syntax_errors.empty();
}

std::vector<Span> all_secrets(const Draft& draft) {
  std::vector<Span> spans = draft.secrets;
  for (const std::string_view secret : secrets_in(draft.text)) {
    const auto begin = static_cast<std::uint32_t>(secret.data() - draft.text.data());
    spans.push_back({begin, begin + static_cast<std::uint32_t>(secret.size())});
  }
  return spans;
}

/// Reports show a fix's text, so it must not be made from a secret.
bool may_copy_secret(const std::vector<Span>& secrets, const Candidate& candidate) {
  return std::ranges::any_of(candidate.edits, [&](const Edit& edit) {
    return std::ranges::any_of(secrets, [&](Span span) { return overlap(span, edit.span); });
  });
}

/// Two secrets that would get one variable.
bool repeats_description(const Draft& draft, const Candidate& candidate) {
  return std::ranges::count(draft.candidates, candidate.description, &Candidate::description) > 0;
}

}  // namespace

Edits Draft::edits() const {
  Edits all;
  for (const Candidate& candidate : candidates) all = merged(all, candidate.edits).value_or(all);
  return all;
}

std::optional<Draft> draft_fixes(const collect::SourceTree& tree, const collect::File& file,
                                 const rules::Catalogue& catalogue,
                                 const std::vector<model::Finding>& findings,
                                 const std::vector<std::size_t>& indexes) {
  auto bytes = tree.read_bytes(file, kMaxFixedBytes + 1);
  if (!bytes || bytes->size() > kMaxFixedBytes) return std::nullopt;
  Draft draft{.file = file.path, .bytes = *bytes, .text = decode_text(*std::move(bytes))};
  // Most files have nothing to fix, and need no second parse to show it.
  const auto may_help = [&](const Fixer& fixer) {
    return std::ranges::any_of(indexes, [&](std::size_t index) { return is_for(fixer, findings[index]); }) &&
           (fixer.call_lists.empty() || may_make_listed_call(draft.text, fixer.call_lists, catalogue));
  };
  if (std::ranges::none_of(kFixers, may_help)) return std::nullopt;
  std::unique_ptr<const Code> code;
  if (file.language) {
    Result<ir::Module> module = parse::parse_module(draft.text, *file.language);
    if (!module || !module->syntax_errors.empty()) return std::nullopt;
    code = std::make_unique<const Code>(*std::move(module));
  }
  for (const std::size_t index : indexes) {
    if (is_about_secret(findings[index]))
      draft.secrets.push_back(span_of(draft.text, findings[index].location));
  }

  const std::vector<Span> secrets = all_secrets(draft);
  Edits all;
  std::size_t tries = 0;
  for (const std::size_t index : indexes) {
    const model::Finding& finding = findings[index];
    const Site site{finding, catalogue, draft.text, span_of(draft.text, finding.location), code.get()};
    std::optional<Candidate> candidate = propose(site, index);
    if (!candidate) continue;
    if (++tries > kMostTriesInFile) break;
    if (is_about_secret(finding) ? repeats_description(draft, *candidate)
                                 : may_copy_secret(secrets, *candidate))
      continue;
    std::optional<Edits> next = merged(all, candidate->edits);
    if (!next || !still_parses(draft, code.get(), *next) || !edited_bytes(draft.bytes, draft.text, *next))
      continue;
    all = *std::move(next);
    draft.candidates.push_back(*std::move(candidate));
  }
  if (draft.candidates.empty()) return std::nullopt;
  return draft;
}

}  // namespace agentscan::fix
