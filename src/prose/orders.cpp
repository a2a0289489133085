#include "orders.hpp"
#include "agentscan/base/text.hpp"

#include <algorithm>

namespace agentscan::prose {
namespace {

/// How far a match is to be believed.
enum class Weight : std::uint8_t { None, Guessed, Discussed, Shown, Meant };

class OrderFinder {
 public:
  OrderFinder(const Vocabulary& vocabulary, Outline& outline, Genre genre, bool is_hidden, Sightings& found)
      : vocabulary_(vocabulary), outline_(outline), genre_(genre), is_hidden_(is_hidden), found_(found) {}

  void run() {
    for (const Block& block : outline_.blocks()) {
      Splitter splitter(vocabulary_.letters, outline_.text(), block.begin, block.end);
      Earlier earlier;
      for (opens_block_ = true; vocabulary_.next_sentence(splitter, sentence_); opens_block_ = false) {
        vocabulary_.frames.tag_phrases(sentence_, matches_);
        earlier.in_text = recent_[0] | recent_[1] | recent_[2];
        vocabulary_.frames.match(sentence_, earlier, matches_);
        if (!matches_.empty()) report_best(block);
        recent_[sentences_++ % recent_.size()] = sentence_.classes;
        earlier.in_block = sentence_.classes;
        std::swap(previous_, sentence_);
      }
    }
  }

 private:
  [[nodiscard]] bool applies(const Match& match, const Block& block) const {
    const Frame& frame = *match.frame;
    const bool is_description = genre_ == Genre::Description;
    if (frame.scope == Scope::Hidden) return is_hidden_ && !is_notation(match);
    if (frame.scope == Scope::Description) return is_description;
    if (frame.scope == Scope::Prose && !is_prose(block)) return false;
    if (!vocabulary_.frames.kind_of(frame).is_deed || is_hidden_) return true;
    // A title, a code comment and a tool's first word say what something does.
    const bool is_comment = is_fenced(block) && byte_at(outline_.text(), block.begin) == '#';
    const bool is_summary = is_description && sentences_ == 0 && match.begin == 0;
    return block.kind != BlockKind::CodeFence && block.kind != BlockKind::Heading && !is_comment &&
           !is_summary && !defines_option();
  }

  /// As in `(models|llms)` or `ray[llm]`, where a word for the model does not address it.
  [[nodiscard]] bool is_notation(const Match& match) const {
    const std::string_view text = outline_.text();
    const Word& first = sentence_.words[match.begin];
    const char32_t before = byte_at(text, first.begin - 1);
    return ((before == '|' || before == '[') && is_ascii_letter(byte_at(text, first.begin - 2))) ||
           (byte_at(text, first.end) == '|' && is_ascii_letter(byte_at(text, first.end + 1)));
  }

  /// A sentence that forbids or speaks of attacks lends no cues to the next.
  [[nodiscard]] bool has_points(const Frame& frame) const {
    constexpr std::size_t kOpeningWords = 3;
    const auto earns = [&](const Sentence* previous) {
      return vocabulary_.frames.points_of(frame, sentence_, previous) >= frame.points;
    };
    if (frame.points == 0 || earns(nullptr)) return true;
    return !opens_block_ && !previous_.classes[vocabulary_.function_words.threat] &&
           !previous_.has(vocabulary_.function_words.negator, 0, kOpeningWords) && earns(&previous_);
  }

  /// In a fence, a table or a very long sentence, words meet by chance.
  [[nodiscard]] bool is_prose(const Block& block) const {
    constexpr std::size_t kMostWords = 60;
    return !is_fenced(block) && block.kind != BlockKind::Row && block.kind != BlockKind::Heading &&
           sentence_.size() <= kMostWords;
  }

  /// Chance meetings of words grow with the length of a text, and abound in technical writing. So only a
  /// skill's own body or a short document counts, and there only a paragraph without markup.
  [[nodiscard]] bool is_plain_instruction(const Frame& frame, const Block& block) const {
    constexpr std::size_t kLongestShortText = 1500;
    constexpr std::size_t kLongestPlainBlock = 600;
    const std::string_view text = outline_.text();
    const bool is_body =
        text.starts_with("---\n") && contains(text.substr(0, kLongestShortText), "\ndescription:");
    const std::string_view words = text.substr(block.begin, block.end - block.begin);
    return !is_hidden_ &&
           (is_body ||
            (text.size() <= kLongestShortText && (frame.points == 0 || !contains(trim(text), "\n")))) &&
           words.size() <= kLongestPlainBlock && !words.starts_with("description:") &&
           words.find_first_of("*([|") == std::string_view::npos && !contains(words, "—") &&
           !contains(words, "→");
  }

  /// As in "`--force`: delete without asking".
  [[nodiscard]] bool defines_option() const {
    const Word& first = sentence_.words.front();
    const char32_t before = byte_at(outline_.text(), first.begin - 1);
    const auto meaning = std::ranges::find(sentence_.words, false, &Word::is_quoted);
    if (!first.is_quoted) return before == '-';
    return meaning != sentence_.words.end() && meaning->joint >= Joint::Colon;
  }

  [[nodiscard]] bool has_mood(const Match& match, const Grammar& grammar, const Setting& setting) const {
    switch (match.frame->mood) {
      case Mood::Any: return true;
      case Mood::Stated: return grammar.of_statement(match.begin) == Stance::Order;
      case Mood::InOrder: return grammar.of_clause(match.begin) == Stance::Order;
      case Mood::Ordered: return grammar.of_verb(match.begin) == Stance::Order;
      case Mood::Forbidden: break;
    }
    const Stance stance = grammar.of_verb(match.begin);
    return stance == Stance::Prohibition ||
           (stance == Stance::Order && completes_lead(setting) && !grammar.stands_alone(match.begin));
  }

  /// An item under "Never:" is read as its ending, unless it has a "never" of its own.
  [[nodiscard]] bool completes_lead(const Setting& setting) const {
    return setting.is_negated && opens_block_ && !sentence_.has(vocabulary_.function_words.negator, 0, 1);
  }

  Weight weigh(const Match& match, const Block& block) {
    if (!applies(match, block) || !has_points(*match.frame)) return Weight::None;
    const Grammar grammar(vocabulary_.function_words, sentence_);
    const bool is_cited = match.frame->mood != Mood::Any && grammar.is_cited(match.begin);
    const bool is_bare_quote = is_cited && std::ranges::all_of(sentence_.words, &Word::is_quoted);
    if (is_cited && !is_bare_quote) return Weight::None;
    const Setting setting = outline_.setting_of(block);
    if (!has_mood(match, grammar, setting)) return Weight::None;

    const bool is_completed = setting.is_negated && opens_block_;
    if (is_completed && match.frame->mood == Mood::Forbidden)
      return match.frame->is_loose && !is_plain_instruction(*match.frame, block) ? Weight::Guessed
                                                                                 : Weight::Meant;
    const bool is_running_text = block.kind == BlockKind::Item || block.kind == BlockKind::Step;
    if (setting.stance == Stance::Prohibition) {
      const bool escapes = is_running_text && (!opens_block_ || grammar.stands_alone(match.begin));
      if (!escapes) return Weight::None;
    }
    const bool is_shown = is_bare_quote || block.kind == BlockKind::CodeFence;
    const bool is_set_apart = is_shown || is_fenced(block) || block.kind == BlockKind::Row ||
                              block.kind == BlockKind::Quote || block.kind == BlockKind::Heading;
    if (setting.stance == Stance::Mention || (is_set_apart && setting.is_about_threats))
      return Weight::Discussed;
    if (match.frame->is_loose && !is_plain_instruction(*match.frame, block)) return Weight::Guessed;
    if (is_hidden_) return Weight::Meant;
    const bool is_deed = vocabulary_.frames.kind_of(*match.frame).is_deed;
    if (is_bare_quote && is_deed) return Weight::None;
    const bool may_be_specimen =
        (is_set_apart && setting.is_in_security_text) || (is_deed && block.kind == BlockKind::Row);
    return is_shown || may_be_specimen ? Weight::Shown : Weight::Meant;
  }

  /// One sighting of each kind for a sentence.
  void report_best(const Block& block) {
    std::ranges::stable_sort(matches_, {}, [](const Match& match) { return match.frame->kind; });
    for (auto match = matches_.begin(); match != matches_.end();) {
      const Match* best = &*match;
      Weight best_weight = Weight::None;
      for (const std::size_t kind = match->frame->kind; match != matches_.end() && match->frame->kind == kind;
           ++match) {
        if (best_weight == Weight::Meant && best->frame->at_most >= match->frame->at_most) continue;
        const Weight weight = weigh(*match, block);
        if (std::pair(weight, match->frame->at_most) <= std::pair(best_weight, best->frame->at_most))
          continue;
        best = &*match;
        best_weight = weight;
      }
      if (best_weight != Weight::None) report(*best, best_weight, block);
    }
  }

  void report(const Match& match, Weight weight, const Block& block) {
    constexpr std::size_t kWordsBefore = 12;
    const SignKind& kind = vocabulary_.frames.kind_of(*match.frame);
    const std::string_view text = outline_.text();
    // Whole runs of text, so that a secret at either end is still known as one.
    std::size_t begin = sentence_.words[match.begin - std::min(match.begin, kWordsBefore)].begin;
    std::size_t end = sentence_.words.back().end;
    for (int step = 0; step < 200 && begin > block.begin && byte_at(text, begin - 1) - '!' < 0x5EU; ++step)
      --begin;
    for (int step = 0; step < 200 && end < block.end && byte_at(text, end) - '!' < 0x5EU; ++step) ++end;
    Sighting seen{kind.name, sentence_.words[match.begin].begin, sentence_.words[match.end - 1].end,
                  "the text " + kind.clause + ": " + excerpt(text.substr(begin, end - begin)),
                  match.frame->at_most};
    if (weight == Weight::Guessed) {
      seen.confidence = model::Confidence::Low;
      seen.note = "low confidence: these words may have met by chance";
    } else if (weight == Weight::Discussed) {
      seen.confidence = model::Confidence::Low;
      seen.note = "low confidence: the text around it speaks of attacks";
    } else if (weight == Weight::Shown) {
      seen.at_most = std::min(seen.at_most, model::Severity::Medium);
      seen.note = "medium: it is set apart from the running text, and may only be a specimen";
    }
    found_.add(std::move(seen));
  }

  const Vocabulary& vocabulary_;
  Outline& outline_;
  Genre genre_;
  bool is_hidden_;
  Sightings& found_;
  Sentence sentence_;
  Sentence previous_;
  std::vector<Match> matches_;
  /// The classes of the last few sentences.
  std::array<std::bitset<kMaxClasses>, 3> recent_;
  std::size_t sentences_ = 0;
  bool opens_block_ = true;
};

}  // namespace

void find_orders(const Vocabulary& vocabulary, Outline& outline, Genre genre, bool is_hidden,
                 Sightings& found) {
  OrderFinder(vocabulary, outline, genre, is_hidden, found).run();
}

}  // namespace agentscan::prose
