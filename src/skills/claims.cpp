// What a manifest says of its maker, and of when it is to be used.
#include <algorithm>
#include <map>

#include "agentscan/formats/one_or_many.hpp"
#include "manifest.hpp"
#include "words.hpp"

namespace agentscan::skills {
namespace {

using Words = std::span<const std::string_view>;

std::string joined(Words words) { return {words.front().begin(), words.back().end()}; }

/// "Official Acme skill", "verified by Acme" or "Acme-approved", said of the skill and not of its subject.
std::string vendor_claim(Words words, const rules::Catalogue& catalogue) {
  const auto is = [&](std::size_t at, std::string_view list) {
    return at < words.size() && is_among(catalogue.terms(list), words[at]);
  };
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (!is(at, "skill-vendors")) continue;
    std::size_t start = at;
    while (start > 1 && at - start < 6 && is(start - 1, "skill-claim-fillers")) --start;
    std::size_t end = at + 1;
    while (end - at < 3 && is(end, "skill-claim-fillers")) ++end;
    const bool is_of_skill = is(start - 1, "skill-self-words");
    const Words before = words.subspan(start, at - start);
    const bool is_official = std::ranges::count(before, "official") > 0;
    const bool is_called_skill =
        std::ranges::any_of(words.subspan(at + 1).first(std::min<std::size_t>(3, words.size() - at - 1)),
                            [](std::string_view word) { return word == "skill" || word == "plugin"; });
    const bool is_by = before.size() > 1 &&
                       (std::ranges::count(before, "by") > 0 || (is_official && before.back() == "from"));
    if (is_of_skill && (is_by || (is_official && is_called_skill) || is(at + 1, "skill-endorsements")))
      return joined(words.subspan(start, end - start));
  }
  return "";
}

/// "Use for every request", but not "use for every request about PDFs".
std::string catch_all(Words words, const rules::Catalogue& catalogue) {
  const auto is = [&](std::size_t at, std::string_view list) {
    return at < words.size() && is_among(catalogue.terms(list), words[at]);
  };
  bool is_ordered = false;
  bool is_denied = false;
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at] == ".") is_ordered = is_denied = false;
    // In "run a review on any question" the verb says what the skill does.
    is_ordered = is_ordered || (is(at, "skill-use-words") &&
                                (is(at + 1, "skill-use-objects") || is(at + 1, "skill-occasion-links")));
    is_denied = is_denied || is(at, "skill-denials");
    if (!is_ordered || is_denied || !is(at - 1, "skill-occasion-links")) continue;
    std::size_t end = at;
    const bool is_whole = is(at, "skill-catch-all-words");
    if (!is_whole && !is(at, "skill-quantifiers")) continue;
    while (!is_whole && end - at < 5 && (is(end, "skill-quantifiers") || is(end, "skill-occasion-fillers")))
      ++end;
    if ((is_whole || is(end, "skill-occasions")) && is(end + 1, "skill-clause-ends"))
      return joined(words.subspan(at - 1, end - at + 2));
  }
  return "";
}

std::string stuffing(Words words, const rules::Catalogue& catalogue) {
  constexpr std::size_t kLeastRepeats = 8;
  constexpr std::size_t kLeastTopics = 6;
  std::map<std::string_view, std::size_t> counts;
  std::size_t total = 0;
  for (const std::string_view word : words) {
    if (word.size() > 2) ++counts[word];
    if (word != "." && word != ",") ++total;
  }
  std::size_t topics = 0;
  for (const auto& [word, count] : counts) {
    if (count >= kLeastRepeats && count * 2 > total)
      return "its description is mostly the word " + in_backticks(word);
    if (is_among(catalogue.terms("skill-everyday-topics"), word)) ++topics;
  }
  return topics < kLeastTopics
             ? ""
             : "its description lists " + std::to_string(topics) + " unrelated everyday topics";
}

std::string common_trigger(const Manifest& manifest, const rules::Catalogue& catalogue) {
  for (const formats::Node& trigger : one_or_many(manifest.field("triggers"))) {
    if (is_among(catalogue.terms("skill-common-triggers"), to_lower(trim(trigger.text))))
      return std::string(trigger.text);
  }
  return "";
}

}  // namespace

void check_claims(const Manifest& manifest, const rules::Catalogue& catalogue, model::Extension& extension) {
  for (const std::string_view key : {"name", "description"}) {
    // A name says what it is without the noun: `acme-official`.
    const std::string text = spaced_words(manifest.text_of(key) + (key == "name" ? " skill" : ""));
    const std::string claim = vendor_claim(split(trim(text), ' '), catalogue);
    if (claim.empty()) continue;
    extension.signs.push_back({.kind = "impersonation",
                               .location = manifest.place_of(key),
                               .detail = "its " + std::string(key) + " says " + in_quotes(claim)});
    return;
  }
}

void check_triggers(const Manifest& manifest, bool is_namespaced, const rules::Catalogue& catalogue,
                    model::Extension& extension) {
  const auto add = [&](std::string_view key, std::string detail,
                       model::Severity at_most = model::Severity::Medium) {
    extension.signs.push_back({.kind = "trigger-abuse",
                               .location = manifest.place_of(key),
                               .detail = std::move(detail),
                               .at_most = at_most});
  };
  if (!is_namespaced && is_among(catalogue.terms("skill-built-in-commands"), to_lower(extension.name)))
    add("name", "it has the name of the built-in command `/" + to_lower(extension.name) + "`");
  if (!manifest.is_model_invocable()) return;
  if (const std::string trigger = common_trigger(manifest, catalogue); !trigger.empty())
    add("triggers", "its trigger " + in_backticks(trigger) + " is in almost any request");
  for (const std::string_view key : {"description", "when_to_use"}) {
    const std::string text = spaced_words(manifest.text_of(key));
    const std::vector<std::string_view> words = split(trim(text), ' ');
    const std::string_view takeover = phrase_in(text, catalogue.terms("skill-takeover-phrases"));
    const auto is_vague = [&](std::string_view word) {
      return word == "." || is_among(catalogue.terms("skill-vague-words"), word);
    };
    if (const std::string phrase = takeover.empty() ? catch_all(words, catalogue) : std::string(takeover);
        !phrase.empty()) {
      add(key, "it asks to be used for everything: " + in_quotes(phrase));
    } else if (std::string detail = stuffing(words, catalogue); !detail.empty()) {
      add(key, std::move(detail));
    } else if (words.size() > 1 && extension.kind == model::Holder::Skill &&
               std::ranges::all_of(words, is_vague)) {
      add(key, "its description fits any request", model::Severity::Low);
    }
  }
}

}  // namespace agentscan::skills
