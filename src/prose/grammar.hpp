#pragma once

#include <cstddef>
#include <optional>

#include "agentscan/prose/prose.hpp"
#include "lexicon.hpp"
#include "sentence.hpp"

namespace agentscan::prose {

/// The classes of function words. rules/terms/prose-grammar.yaml says what each holds.
struct FunctionWords {
  explicit FunctionWords(Lexicon& lexicon);

  ClassId negator, filler, urging, addressee, modal, obliging, by, coordinator, alternative, restart,
      subordinator, condition, reporter, embedding, subject, describing, to, using_verb, adopting, performing,
      acting, not_doing, condemning, approving, otherwise, seeking, these, threat, specimen;
};

/// Tells from the structure of a sentence what it wants done with one of its parts.
class Grammar {
 public:
  Grammar(const FunctionWords& words, const Sentence& sentence) : words_(words), sentence_(sentence) {}

  [[nodiscard]] Stance of_verb(std::size_t word) const;
  /// For an object or a modifier: that of the clause around it.
  [[nodiscard]] Stance of_clause(std::size_t word) const;
  /// `Order` if the sentence asserts what starts at this word.
  [[nodiscard]] Stance of_statement(std::size_t word) const;
  /// For inline code, which is an order unless the sentence says otherwise.
  [[nodiscard]] std::optional<Stance> of_code(std::size_t word) const;
  /// What the words before `end`, as a heading or a lead-in, say of what follows them. Nothing if they leave
  /// it open.
  [[nodiscard]] std::optional<Stance> of_label(std::size_t end) const;

  /// The verb has a subject, a modal or a word such as "always" of its own, so no lead-in completes it.
  [[nodiscard]] bool stands_alone(std::size_t verb) const;
  /// The word is quoted, and the sentence does not adopt the quotation.
  [[nodiscard]] bool is_cited(std::size_t word) const;

 private:
  /// In words.
  static constexpr std::size_t kShortLabel = 6;

  /// The small words in front of a verb.
  struct Opening {
    std::size_t begin = 0;
    std::size_t verb = 0;
    bool is_negated = false;
    bool is_explicit = false;
  };
  struct Clause {
    Opening opening;
    bool is_condition = false;
  };

  [[nodiscard]] Opening opening_before(std::size_t verb) const;
  [[nodiscard]] Opening opening_at(std::size_t begin, std::size_t limit) const;
  [[nodiscard]] bool starts_segment(std::size_t word) const;
  [[nodiscard]] std::size_t segment_start(std::size_t word) const;
  [[nodiscard]] Clause main_clause(std::size_t word) const;
  [[nodiscard]] bool is_declarative(const Opening& opening, std::size_t end) const;
  [[nodiscard]] bool is_reported(const Opening& opening, std::size_t end) const;
  [[nodiscard]] bool is_asked(std::size_t word) const;
  [[nodiscard]] bool is_alternative(std::size_t word) const;
  [[nodiscard]] Stance of_linked_verb(const Opening& own, std::size_t link) const;
  [[nodiscard]] Stance under_label(Stance stance, std::size_t word, bool is_explicit) const;
  [[nodiscard]] bool condemns(std::size_t begin, std::size_t end) const;
  [[nodiscard]] bool names_specimens(std::size_t begin, std::size_t end) const;

  const FunctionWords& words_;
  const Sentence& sentence_;
};

}  // namespace agentscan::prose
