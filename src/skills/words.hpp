#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace agentscan::skills {

using Terms = std::span<const std::string>;

bool is_among(Terms terms, std::string_view word);

/// A short text in lower case, with one space around each word, `.` as a word between sentences and `,`
/// between clauses. Apostrophes are dropped.
std::string spaced_words(std::string_view text);

/// The first of the phrases that stands in spaced words as whole words, or nothing.
std::string_view phrase_in(std::string_view words, Terms phrases);

/// Without its sentence marks, to quote in a message.
std::string in_quotes(std::string_view phrase);
/// Scanned text as code in a message, cut if it is long.
std::string in_backticks(std::string_view text);

}  // namespace agentscan::skills
