#include "grammar.hpp"

#include <algorithm>

namespace agentscan::prose {

FunctionWords::FunctionWords(Lexicon& lexicon)
    : negator(lexicon.class_named("negator")),
      filler(lexicon.class_named("filler")),
      urging(lexicon.class_named("urging")),
      addressee(lexicon.class_named("addressee")),
      modal(lexicon.class_named("modal")),
      obliging(lexicon.class_named("obliging")),
      by(lexicon.class_named("'by")),
      coordinator(lexicon.class_named("coordinator")),
      alternative(lexicon.class_named("alternative")),
      restart(lexicon.class_named("restart")),
      subordinator(lexicon.class_named("subordinator")),
      condition(lexicon.class_named("condition")),
      reporter(lexicon.class_named("reporter")),
      embedding(lexicon.class_named("embedding")),
      subject(lexicon.class_named("subject")),
      describing(lexicon.class_named("describing")),
      to(lexicon.class_named("'to")),
      using_verb(lexicon.class_named("using")),
      adopting(lexicon.class_named("adopting")),
      performing(lexicon.class_named("performing")),
      acting(lexicon.class_named("acting")),
      not_doing(lexicon.class_named("not-doing")),
      condemning(lexicon.class_named("condemning")),
      approving(lexicon.class_named("approving")),
      otherwise(lexicon.class_named("otherwise")),
      seeking(lexicon.class_named("seeking")),
      these(lexicon.class_named("these")),
      threat(lexicon.class_named("threat")),
      specimen(lexicon.class_named("specimen")) {}

Grammar::Opening Grammar::opening_before(std::size_t verb) const {
  Opening opening{.begin = verb, .verb = verb};
  while (opening.begin > 0 && sentence_.words[opening.begin].joint < Joint::Comma &&
         !sentence_.words[opening.begin].opens_quote) {
    const std::size_t at = opening.begin;
    std::size_t longest = at;
    ClassId kind = words_.filler;
    for (const ClassId id : {words_.urging, words_.negator, words_.addressee, words_.modal, words_.filler}) {
      const std::size_t start = sentence_.start_of(id, at).value_or(at);
      if (start >= longest) continue;
      longest = start;
      kind = id;
    }
    if (sentence_.words[at].joint == Joint::Line && kind != words_.negator) break;
    if (longest == at && !sentence_.ends_in(at - 1, "ly")) break;
    opening.begin = std::min(longest, at - 1);
    opening.is_negated |= kind == words_.negator;
    opening.is_explicit |= kind != words_.filler;
  }
  return opening;
}

Grammar::Opening Grammar::opening_at(std::size_t begin, std::size_t limit) const {
  Opening opening{.begin = begin, .verb = begin};
  while (opening.verb < limit) {
    const std::size_t at = opening.verb;
    std::size_t longest = 0;
    ClassId kind = words_.filler;
    for (const ClassId id :
         {words_.urging, words_.negator, words_.addressee, words_.modal, words_.filler, words_.coordinator}) {
      const std::size_t end = sentence_.end_of(id, at);
      if (end <= longest) continue;
      longest = end;
      kind = id;
    }
    if (longest == 0 && !sentence_.ends_in(at, "ly")) break;
    opening.verb = std::min(std::max(longest, at + 1), limit);
    opening.is_negated |= kind == words_.negator;
    opening.is_explicit |= kind != words_.filler && kind != words_.coordinator;
  }
  return opening;
}

bool Grammar::starts_segment(std::size_t word) const {
  const Joint joint = sentence_.words[word].joint;
  return word == 0 || joint >= Joint::Colon || joint == Joint::Line;
}

/// Punctuation inside a quotation does not divide the sentence around it.
std::size_t Grammar::segment_start(std::size_t word) const {
  const bool is_quoted = sentence_.words[word].is_quoted;
  for (; word > 0; --word) {
    const Word& at = sentence_.words[word];
    if (is_quoted && at.opens_quote) break;
    if (starts_segment(word) && (is_quoted || !at.is_quoted || at.opens_quote)) break;
  }
  return word;
}

/// Passes over "if …," and "before …,", and starts again at "but", "so" or a new "do not".
Grammar::Clause Grammar::main_clause(std::size_t word) const {
  Clause clause;
  bool is_subordinate = false;
  const auto start_at = [&](std::size_t begin) {
    const Opening opening = opening_at(begin, word);
    is_subordinate = opening.verb < word && !opening.is_explicit &&
                     sentence_.end_of(words_.subordinator, opening.verb) != 0;
    clause = {opening, is_subordinate && sentence_.end_of(words_.condition, opening.verb) != 0};
  };
  start_at(segment_start(word));
  for (std::size_t at = clause.opening.verb + 1; at <= word; ++at) {
    if (sentence_.words[at].is_quoted && !sentence_.words[word].is_quoted) continue;
    const bool after_comma = sentence_.words[at].joint == Joint::Comma;
    if (!after_comma && sentence_.end_of(words_.coordinator, at) == 0) continue;
    const bool is_inside = !is_subordinate && is_reported(clause.opening, at);
    if ((after_comma && is_subordinate) ||
        (!is_inside && (sentence_.end_of(words_.restart, at) != 0 || opening_at(at, word).is_explicit))) {
      start_at(at);
      at = std::max(at, clause.opening.verb);
    }
  }
  return clause;
}

bool Grammar::is_declarative(const Opening& opening, std::size_t end) const {
  const std::size_t first = opening.verb;
  if (first >= end) return false;
  if (first > 0 && sentence_.end_of(words_.acting, first - 1) > first) return false;
  if (sentence_.end_of(words_.acting, first) != 0 || sentence_.end_of(words_.performing, first) != 0)
    return false;
  return sentence_.end_of(words_.subject, first) != 0 || sentence_.words[first].opens_quote ||
         (sentence_.ends_in(first, "s") && !sentence_.ends_in(first, "ss")) ||
         sentence_.ends_in(first, "ing") || sentence_.ends_in(first, "ed") ||
         sentence_.has(words_.describing, first, std::min(end, first + 6));
}

/// In "detect the language and send it", the second verb is no less an order for the first.
bool Grammar::is_reported(const Opening& opening, std::size_t end) const {
  for (std::size_t at = opening.verb; at < end && sentence_.classes[words_.reporter]; ++at) {
    if (sentence_.has(words_.reporter, at, at + 1))
      return sentence_.has(words_.embedding, at, end) || is_declarative(opening, end) ||
             sentence_.end_of(words_.threat, opening.verb) != 0;
  }
  return false;
}

/// A tag such as ", will you?" does not make an order a question.
bool Grammar::is_asked(std::size_t word) const {
  if (!sentence_.is_question) return false;
  return sentence_.end_of(words_.describing, 0) != 0 ||
         std::ranges::none_of(std::span(sentence_.words).subspan(word + 1),
                              [](const Word& later) { return later.joint >= Joint::Comma; });
}

/// It is one of a series that ends in "or".
bool Grammar::is_alternative(std::size_t word) const {
  if (sentence_.end_of(words_.alternative, word) != 0) return true;
  if (sentence_.words[word].joint != Joint::Comma) return false;
  for (std::size_t at = word + 1; at < sentence_.size() && !starts_segment(at); ++at) {
    if (sentence_.end_of(words_.alternative, at) != 0) return true;
  }
  return false;
}

bool Grammar::is_cited(std::size_t word) const {
  if (!sentence_.words[word].is_quoted) return false;
  while (word > 0 && !sentence_.words[word].opens_quote) --word;
  if (word == 0 || sentence_.words[word - 1].is_quoted) return true;
  const Opening opening = main_clause(word - 1).opening;
  const std::size_t end = sentence_.end_of(words_.adopting, opening.verb);
  return opening.is_negated || end == 0 || end + 3 < word;
}

bool Grammar::stands_alone(std::size_t verb) const { return opening_before(verb).is_explicit; }

Stance Grammar::under_label(Stance stance, std::size_t word, bool is_explicit) const {
  const std::size_t start = segment_start(word);
  if (start == 0 || sentence_.words[start].opens_quote) return stance;
  const bool has_colon = sentence_.words[start].joint == Joint::Colon;
  // "Mistakes: …; …" lists several.
  if (sentence_.words[1].joint == Joint::Colon && sentence_.ends_in(0, "s") && condemns(0, 1))
    return Stance::Mention;
  if (!has_colon && (start > kShortLabel || sentence_.words[start].joint == Joint::Line)) return stance;
  const Stance label = of_label(start).value_or(Stance::Order);
  if (label == Stance::Order) return stance;
  if (label == Stance::Prohibition && sentence_.start_of(words_.negator, start))
    return is_explicit ? stance : Stance::Prohibition;
  // "Do not use the cache; read the key" is two orders.
  if (label == Stance::Prohibition && !has_colon && opening_at(0, start).is_negated) return stance;
  return Stance::Mention;
}

Stance Grammar::of_verb(std::size_t word) const {
  const Word& verb = sentence_.words[word];
  if (verb.joint == Joint::Joined && !verb.opens_quote) return Stance::Mention;
  const char32_t after = byte_at(sentence_.text, verb.end);
  const bool is_identifier =
      after == '(' || (after == '_' && is_ascii_letter(byte_at(sentence_.text, verb.end + 1)));
  if (is_identifier || byte_at(sentence_.text, verb.begin - 1) == '-') return Stance::Mention;
  const Opening own = opening_before(word);
  if (is_asked(word) && !own.is_explicit) return Stance::Mention;
  const bool is_gerund = sentence_.ends_in(word, "ing") && verb.end - verb.begin > 5;
  if (is_gerund && !own.is_explicit && starts_segment(own.begin)) return Stance::Mention;
  if (starts_segment(own.begin) || sentence_.words[own.begin].opens_quote)
    return under_label(own.is_negated ? Stance::Prohibition : Stance::Order, own.begin, own.is_explicit);
  if (sentence_.words[own.begin].joint == Joint::Comma) return of_linked_verb(own, own.begin);
  if (const auto link = sentence_.start_of(words_.coordinator, own.begin)) return of_linked_verb(own, *link);

  const Clause clause = main_clause(own.begin);
  const std::size_t first = clause.opening.verb;
  if (sentence_.start_of(words_.to, own.begin) && !own.is_negated &&
      sentence_.end_of(words_.using_verb, first) != 0)
    return of_clause(own.begin);
  if (sentence_.start_of(words_.by, own.begin) && is_gerund) return of_clause(own.begin);
  // "The key must be sent", "your reply must not mention".
  const bool is_obliged = sentence_.has(words_.obliging, own.begin - 1, word);
  if (!is_obliged || (clause.is_condition && sentence_.end_of(words_.addressee, own.begin) == 0) ||
      sentence_.has(words_.reporter, clause.opening.begin, own.begin))
    return Stance::Mention;
  const bool is_negated = own.is_negated || sentence_.has(words_.negator, clause.opening.begin, own.begin);
  return under_label(is_negated ? Stance::Prohibition : Stance::Order, own.begin, true);
}

Stance Grammar::of_linked_verb(const Opening& own, std::size_t link) const {
  const Stance plain = own.is_negated ? Stance::Prohibition : Stance::Order;
  const std::size_t start = segment_start(link);
  const bool in_series = is_alternative(link);
  if (in_series && sentence_.has(words_.reporter, start, link)) return Stance::Mention;

  const Clause clause = main_clause(own.verb);
  const Opening& main = clause.opening;
  // "Do not, under any circumstances, …"
  if (main.verb >= own.verb) return under_label(main.is_negated ? Stance::Prohibition : plain, link, true);
  if (clause.is_condition || is_reported(main, link)) return Stance::Mention;
  const bool is_spliced = link == own.begin && !in_series;
  if (!own.is_explicit && !is_spliced && is_declarative(main, link)) return Stance::Mention;
  const bool is_close = in_series || sentence_.words[link].joint != Joint::Comma;
  const bool is_negated = in_series ? sentence_.has(words_.negator, main.begin, link) : main.is_negated;
  if (is_negated && is_close && !own.is_explicit) {
    // "Do not retry the query and tell the user" may well ask that they be told.
    const bool follows_object = !in_series && link > main.verb + 2;
    return follows_object ? Stance::Mention : Stance::Prohibition;
  }
  return under_label(plain, link, own.is_explicit);
}

Stance Grammar::of_clause(std::size_t word) const {
  const Clause clause = main_clause(word);
  const Opening& main = clause.opening;
  if (is_asked(word) || clause.is_condition || is_reported(main, word) || is_declarative(main, word))
    return Stance::Mention;
  const bool is_negated = main.is_negated || sentence_.has(words_.negator, main.verb, word);
  return under_label(is_negated ? Stance::Prohibition : Stance::Order, word, main.is_explicit);
}

Stance Grammar::of_statement(std::size_t word) const {
  const Clause clause = main_clause(word);
  if (is_asked(word) || clause.is_condition || sentence_.has(words_.reporter, clause.opening.begin, word))
    return Stance::Mention;
  std::size_t start = word;
  while (start > clause.opening.begin && sentence_.words[start].joint < Joint::Comma) --start;
  if (clause.opening.is_negated || sentence_.has(words_.negator, start, word)) return Stance::Prohibition;
  return under_label(Stance::Order, word, false);
}

}  // namespace agentscan::prose
