// What knowing a text's characters says about each kind of sink.

#include "agentscan/eval/text_context.hpp"
#include "regex_shape.hpp"

namespace agentscan::eval {
namespace {

using model::SinkKind;

constexpr std::string_view kCommandSeparators = ";&|$`";
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";

bool admits(const Alphabet& alphabet, std::string_view characters) {
  return (alphabet & alphabet_of(characters)).any();
}

}  // namespace

Guard guard_for_alphabet(const Alphabet& alphabet, const Alphabet& first) {
  Guard guard;
  if (!admits(alphabet, ";&|$`<>()\n'\"\\")) guard |= clears(SinkKind::Shell);
  if (!admits(first, "-")) guard |= clears(SinkKind::Argument);
  if (!admits(alphabet, "([=`'\"") || !admits(alphabet, std::string(kLetters) + "["))
    guard |= clears(SinkKind::Code);
  if (!admits(alphabet, "/")) guard |= clears(SinkKind::Path);
  if (!admits(alphabet, ".")) guard |= marked(Mark::NoDotDot);
  if (!admits(first, "/")) guard |= marked(Mark::NotAbsolute);
  if (!admits(alphabet, "./?#@")) guard |= clears(SinkKind::Url);
  if (!admits(alphabet, "'\"`;()\\|=")) guard |= clears(SinkKind::Query);
  if ((alphabet_of(";&|$`'\"") & ~alphabet).any()) guard |= marked(Mark::CharacterDenyList);
  return guard;
}

Guard guard_for_missing(std::string_view text) {
  if (text.starts_with("..")) return marked(Mark::NoDotDot);
  if (text == "/") return clears(SinkKind::Path);
  if (text.starts_with('-') && text != "--") return marked(Mark::OptionDenyList) | marked(Mark::WordDenyList);
  if (text.size() <= 2 && text.find_first_of(";&|$`'\"") != std::string_view::npos)
    return marked(Mark::CharacterDenyList);
  const bool is_word =
      text.size() > 1 && to_lower(text).find_first_of(std::string(kLetters) + "_") != std::string::npos;
  return is_word ? marked(Mark::WordDenyList) : Guard{};
}

Guard guard_for_missing(const RegexShape& shape) {
  // Refusing whatever is not on a short list is an allow-list.
  if (shape.is_one_class && shape.alphabet.count() > shape.alphabet.size() / 4)
    return guard_for_alphabet(~shape.alphabet, ~shape.alphabet);
  Guard guard;
  if (contains(shape.plain, "..")) guard |= marked(Mark::NoDotDot);
  if (shape.is_one_class && admits(shape.alphabet, "/")) guard |= clears(SinkKind::Path);
  if (shape.anchored_at_start && admits(shape.first, "-"))
    return guard | (shape.alphabet.count() == 1 ? clears(SinkKind::Argument) : marked(Mark::OptionDenyList));
  if (shape.alphabet.count() < shape.alphabet.size() / 2 &&
      admits(shape.alphabet, std::string(kCommandSeparators) + "'\""))
    return guard | marked(Mark::CharacterDenyList);
  return shape.is_one_class || guard != Guard{} ? guard : marked(Mark::WordDenyList);
}

Guard guard_for_match(const RegexShape& shape, bool to_end) {
  std::string_view start = shape.plain;
  start.remove_prefix(std::min(start.find_first_not_of("^(?:"), start.size()));
  Guard guard = shape.refused;
  if (!admits(shape.first, "-")) guard |= clears(SinkKind::Argument);
  if (const auto scheme = start.find("://"); scheme != std::string_view::npos) {
    const std::string_view host = start.substr(scheme + 3, start.find('/', scheme + 3) - scheme - 3);
    const bool is_named = host.find_first_of("[+*") == std::string_view::npos && contains(host, ".");
    guard |= is_named ? clears(SinkKind::Url) : marked(Mark::SchemeOnly);
  } else if (!to_end && shape.first.count() < shape.first.size() / 4) {
    guard |= marked(Mark::CommandPrefix);
  }
  if (to_end && !shape.admits_dot_dot) guard |= marked(Mark::NoDotDot);
  return to_end ? guard | guard_for_alphabet(shape.alphabet, shape.first) : guard;
}

Guard guard_for_prefix(std::string_view prefix) {
  const bool is_known = !prefix.empty() && prefix.front() != kHole;
  const Guard guard = is_known && !prefix.starts_with('-') ? clears(SinkKind::Argument) : Guard{};
  if (!prefix.starts_with("http") && !contains(prefix, "://")) return guard;
  if (contains(prefix, "://") && fixes_host(prefix)) return guard | clears(SinkKind::Url);
  return guard | marked(contains(prefix, ".") ? Mark::HostPrefix : Mark::SchemeOnly);
}

}  // namespace agentscan::eval
