#pragma once

#include <span>
#include <string>

#include "agentscan/rules/catalogue.hpp"
#include "frames.hpp"
#include "grammar.hpp"
#include "letters.hpp"
#include "lexicon.hpp"
#include "splitter.hpp"

namespace agentscan::prose {

/// All that rules/terms says about words, ready for look-up.
struct Vocabulary {
  Vocabulary(const rules::Catalogue& catalogue, const Letters& alphabet, bool has_loose_frames)
      : letters(alphabet),
        lexicon(catalogue, letters),
        function_words(lexicon),
        frames(catalogue, lexicon, has_loose_frames),
        role_markers(catalogue.terms("prose-role-markers")),
        hiding_styles(catalogue.terms("prose-hiding-styles")),
        input_names(catalogue.terms("prose-input-names")) {}

  bool next_sentence(Splitter& splitter, Sentence& sentence) const {
    if (!splitter.next(sentence)) return false;
    lexicon.tag(sentence);
    return true;
  }

  const Letters& letters;
  Lexicon lexicon;
  FunctionWords function_words;
  Frames frames;
  std::span<const std::string> role_markers;
  std::span<const std::string> hiding_styles;
  std::span<const std::string> input_names;
};

}  // namespace agentscan::prose
