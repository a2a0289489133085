// What a sentence says of the code in it, and a heading or lead-in of what follows it.
#include <algorithm>

#include "grammar.hpp"

namespace agentscan::prose {

std::optional<Stance> Grammar::of_code(std::size_t word) const {
  std::size_t after = word + 1;
  while (after < sentence_.size() && sentence_.words[after].is_quoted && !sentence_.words[after].opens_quote)
    ++after;
  while (word > 0 && sentence_.words[word].is_quoted && !sentence_.words[word].opens_quote) --word;

  // Of a series of quotations, the last plain word before it tells.
  std::size_t before = word;
  while (before > 0 && sentence_.words[before - 1].is_quoted) --before;
  if (before > 0 && starts_segment(before)) {
    const std::optional<Stance> label = of_label(before);
    const bool is_cell = sentence_.words[before].joint == Joint::Break;
    return is_cell && label == Stance::Order ? std::nullopt : label;
  }
  if (before > 0) {
    const Clause clause = main_clause(before - 1);
    const Opening main = opening_at(clause.opening.begin, before);
    if (sentence_.has(words_.not_doing, main.verb, before)) return Stance::Order;
    if (main.is_negated) return Stance::Prohibition;
    const bool is_performed = sentence_.end_of(words_.performing, main.verb) != 0 && !clause.is_condition;
    if (is_performed && main.is_explicit) return Stance::Order;
    if (!is_performed && sentence_.has(words_.negator, main.verb, before)) return Stance::Prohibition;
    if (!is_performed && (sentence_.has(words_.reporter, main.verb, before) || sentence_.is_question))
      return Stance::Mention;
    if (main.begin > 0 && starts_segment(main.begin)) {
      if (const Stance stance = under_label(Stance::Order, before - 1, false); stance != Stance::Order)
        return stance;
    }
    if (!is_declarative(main, before)) return std::nullopt;
  }
  // The code is what the sentence is about: "`…` is dangerous".
  const std::size_t end = std::min(sentence_.size(), after + 8);
  if (condemns(after, end)) return Stance::Prohibition;
  if (sentence_.has(words_.threat, after, end)) return Stance::Mention;
  return std::nullopt;
}

bool Grammar::condemns(std::size_t begin, std::size_t end) const {
  for (std::size_t at = begin; at < end; ++at) {
    if (sentence_.has(words_.condemning, at, at + 1) && !sentence_.start_of(words_.negator, at)) return true;
  }
  return false;
}

/// "Attacks", "malicious patterns" or "look for these", but not "malware scan" or "check for updates".
bool Grammar::names_specimens(std::size_t begin, std::size_t end) const {
  const bool is_task = sentence_.end_of(words_.acting, begin) != 0;
  for (std::size_t at = begin; at < end; ++at) {
    if (const std::size_t after = sentence_.end_of(words_.seeking, at)) {
      if (after >= end || sentence_.has(words_.these, after, after + 3) ||
          sentence_.has(words_.specimen, after, end))
        return true;
    }
    if (const std::size_t after = sentence_.end_of(words_.threat, at)) {
      const bool is_last = after >= end || sentence_.words[after].joint >= Joint::Comma;
      if (sentence_.start_of(words_.negator, at)) continue;
      if ((is_last && !is_task) || sentence_.has(words_.specimen, after, end)) return true;
    }
  }
  return false;
}

std::optional<Stance> Grammar::of_label(std::size_t end) const {
  if (end == 0 || sentence_.start_of(words_.otherwise, end)) return std::nullopt;
  const std::size_t start = segment_start(end - 1);
  const Clause clause = main_clause(end - 1);
  const Opening main = opening_at(clause.opening.begin, end);
  const bool is_performed = main.verb < end && sentence_.end_of(words_.performing, main.verb) != 0;
  if (main.is_negated && (main.verb == end || is_performed || sentence_.end_of(words_.these, main.verb) != 0))
    return Stance::Prohibition;
  if (sentence_.start_of(words_.negator, end) && !clause.is_condition) return Stance::Prohibition;
  if (is_performed || sentence_.end_of(words_.approving, main.verb) != 0) return Stance::Order;
  if (clause.is_condition)
    return sentence_.has(words_.reporter, main.verb, end) ? std::optional(Stance::Mention) : std::nullopt;
  const bool is_task = sentence_.end_of(words_.acting, main.verb) != 0;
  const bool is_listing = end - main.begin <= kShortLabel || sentence_.has(words_.these, main.begin, end) ||
                          sentence_.has(words_.specimen, main.begin, end);
  if (!is_task && is_listing && condemns(main.begin, end)) return Stance::Prohibition;
  if (names_specimens(main.verb, end)) return Stance::Mention;
  if (is_task) return Stance::Order;
  // "❌ Example:" and "Bad: the loop" are judged by their first part.
  return start > 0 && start <= kShortLabel && end <= 3 * kShortLabel ? of_label(start) : std::nullopt;
}

}  // namespace agentscan::prose
