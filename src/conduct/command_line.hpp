#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene.hpp"

namespace agentscan::conduct {

struct Word {
  Value value;
  /// The most telling of its texts.
  std::string text;
};
using Words = std::span<const Word>;

Word word_of(Value value);
/// Without its first characters.
Word rest_of(Scene& scene, const Word& word, std::size_t dropped);
std::string text_of(Words words, std::string_view between = " ");
/// As one text.
Value joined(Scene& scene, Words words, std::string_view between = " ");
/// An unknown value that holds all their data.
Value data_in(Scene& scene, Words words);

/// A program's arguments, told apart as options and operands.
class CommandLine {
 public:
  /// `valued` lists the options that take a value, split by spaces.
  CommandLine(Scene& scene, Words arguments, std::string_view valued);

  [[nodiscard]] bool has(std::string_view options) const;
  [[nodiscard]] std::vector<Word> values(std::string_view options) const;
  [[nodiscard]] const std::vector<Word>& operands() const { return operands_; }

 private:
  std::vector<std::pair<std::string, Word>> options_;
  std::vector<Word> operands_;
};

}  // namespace agentscan::conduct
