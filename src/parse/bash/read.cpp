// The grammar can read the lines after a long pipeline as more of its last command, and sees no error in
// that.

#include "agentscan/base/text.hpp"
#include "bash/lowering.hpp"
#include "languages.hpp"

namespace agentscan::parse {
namespace {

constexpr int kMostReadings = 6;

/// The blanks and comments between two words of one command, where they hold the end of a line.
std::vector<Span> swallowed_line_ends(const SyntaxTree& tree, std::string_view text) {
  std::vector<Span> gaps;
  for (const SyntaxNode& each : tree.nodes) {
    const bash::Node node(&each);
    if (!node.is(bash::Is::Command) && !node.is(bash::Is::FileRedirect)) continue;
    std::optional<std::uint32_t> previous_end;
    for (const bash::Node word : node.children_and_tokens()) {
      // A word can start with the line end itself.
      const auto start = static_cast<std::uint32_t>(
          std::min<std::size_t>(text.find_first_not_of(" \t\n", word.span().begin), word.span().end));
      for (std::uint32_t at = previous_end.value_or(start); at < start; ++at) {
        if (text[at] != '\n' || text[at - 1] == '\\') continue;
        gaps.push_back({previous_end.value_or(at), at});
        break;
      }
      previous_end = word.span().end;
    }
  }
  return gaps;
}

}  // namespace

Result<ir::Module> lower_bash(ir::Module module) {
  std::string text = *module.text;
  for (int reading = 1;; ++reading) {
    Result<SyntaxTree> tree = read_tree(text, bash::grammar(), nullptr);
    if (!tree) return tl::unexpected(tree.error());
    const std::vector<Span> gaps = swallowed_line_ends(*tree, text);
    if (gaps.empty() || reading == kMostReadings) {
      std::ranges::copy(gaps, std::back_inserter(tree->errors));
      bash::Lowering(module, *tree).run();
      return module;
    }
    for (const Span gap : gaps)
      text.replace(gap.begin, gap.end + 1 - gap.begin, std::string(gap.end - gap.begin, ' ') + ';');
  }
}

}  // namespace agentscan::parse
