#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/model/location.hpp"

namespace agentscan::skills {

/// Each borrows from one text, in order.
using Lines = std::span<const std::string_view>;

/// A fence, or the text between fences.
struct Block {
  bool is_fence = false;
  /// The fence's language, in lower case.
  std::string tag;
  /// How many `>` stand before each line.
  std::size_t quotes = 0;
  Lines lines;
};

/// A fence that is never closed runs to the end. One that holds no script ends where a tagged fence opens,
/// so that code is found inside a sample of Markdown.
std::vector<Block> blocks_of(Lines lines, bool (*holds_script)(std::string_view tag));

/// How many bytes of indentation, quote marks and list markers start the line.
std::size_t margin_of(std::string_view line);

/// What stands between matching runs of backticks.
std::vector<std::string_view> code_spans(std::string_view text);

/// Places parts of a text. Asking in order takes linear time, however long the lines are.
class Locator {
 public:
  Locator(std::string file, std::string_view text) : file_(std::move(file)), text_(text) {}

  /// The part must borrow from the text.
  model::Location locate(std::string_view part);

 private:
  std::string file_;
  std::string_view text_;
  std::size_t offset_ = 0;
  Position position_;
};

}  // namespace agentscan::skills
