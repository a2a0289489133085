#include "command_line.hpp"

namespace agentscan::conduct {

Word word_of(Value value) { return {.value = value, .text = possible_texts(value).front()}; }

Word rest_of(Scene& scene, const Word& word, std::size_t dropped) {
  Value rest{.taints = word.value.taints};
  for (const std::string& text : possible_texts(word.value)) {
    if (text.starts_with(word.text.substr(0, dropped)))
      rest = scene.join(rest, scene.heap().text(text.substr(dropped)));
  }
  return word_of(rest);
}

std::string text_of(Words words, std::string_view between) {
  std::string line;
  for (const Word& word : words) line.append(&word == words.data() ? "" : between).append(word.text);
  return line;
}

Value joined(Scene& scene, Words words, std::string_view between) {
  constexpr std::size_t kLongestContext = 200;
  if (words.size() == 1) return words.front().value;
  Value all = scene.heap().text(text_of(words, between));
  std::string before;
  for (const Word& word : words) {
    const Value placed = scene.heap().change_taints(scene.derived(word.value), [&](eval::Taint& taint) {
      taint.joined = true;
      taint.before = scene.heap().arena().keep(before + taint.before.str());
    });
    all = scene.join(all, {.taints = placed.taints});
    if (before.size() < kLongestContext) before += word.text.substr(0, kLongestContext).append(between);
  }
  return all;
}

Value data_in(Scene& scene, Words words) {
  Value all = eval::unknown();
  for (const Word& word : words) all = scene.join(all, scene.derived(word.value));
  return all;
}

CommandLine::CommandLine(Scene& scene, Words arguments, std::string_view valued) {
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const Word& word = arguments[at];
    const std::string& text = word.text;
    const auto add_with_next = [&](std::string name) {
      options_.emplace_back(std::move(name), at + 1 < arguments.size() ? arguments[++at] : Word());
    };
    if (text.size() < 2 || text.front() != '-') {
      operands_.push_back(word);
    } else if (is_one_of(text, valued)) {
      add_with_next(text);
    } else if (text.starts_with("--")) {
      const std::size_t equals = text.find('=');
      options_.emplace_back(text.substr(0, equals),
                            equals == std::string::npos ? Word() : rest_of(scene, word, equals + 1));
    } else {
      // In a cluster such as `-sSLo`, the first letter that takes a value ends it.
      std::size_t letter = 1;
      for (; letter < text.size() && !is_one_of(std::string{'-', text[letter]}, valued); ++letter)
        options_.emplace_back(std::string{'-', text[letter]}, Word());
      if (letter + 1 == text.size()) add_with_next({'-', text[letter]});
      if (letter + 1 < text.size())
        options_.emplace_back(std::string{'-', text[letter]}, rest_of(scene, word, letter + 1));
    }
  }
}

bool CommandLine::has(std::string_view options) const {
  return std::ranges::any_of(options_, [&](const auto& option) { return is_one_of(option.first, options); });
}

std::vector<Word> CommandLine::values(std::string_view options) const {
  std::vector<Word> found;
  for (const auto& [name, value] : options_) {
    if (is_one_of(name, options)) found.push_back(value);
  }
  return found;
}

}  // namespace agentscan::conduct
