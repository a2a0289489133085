#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "agentscan/base/text.hpp"
#include "fact.hpp"

namespace agentscan::testing {
namespace {

constexpr auto kKeywords =
    std::to_array<std::string_view>({"expect", "tool", "agent", "server", "gap", "resource", "prompt",
                                     "client", "guardrail", "session", "model", "policy", "workflow"});

/// The keyword with which the text starts, or nothing.
std::string_view keyword_of(std::string_view text) {
  const std::string_view word = text.substr(0, text.find(": "));
  return word != text && std::ranges::count(kKeywords, word) > 0 ? word : std::string_view();
}

void read_words(std::string_view text, Fact& fact) {
  std::vector<std::string> subject;
  for (const std::string_view word : split(trim(text), ' ')) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) {
      subject.emplace_back(word);
      continue;
    }
    auto& values = fact.attributes[std::string(word.substr(0, equals))];
    for (const std::string_view value : split(word.substr(equals + 1), ',')) {
      if (value != "none") values.emplace(value);
    }
  }
  fact.subject = join(subject, " ");
  if (fact.keyword == "expect") fact.attributes.try_emplace("confidence", std::set<std::string>{"high"});
}

void read_comment(std::string_view comment, Fact blank, std::vector<Fact>& facts) {
  if (keyword_of(comment).empty()) return;
  for (std::string_view marker : split(comment, ';')) {
    marker = trim(marker);
    if (const std::string_view keyword = keyword_of(marker); !keyword.empty()) {
      blank.keyword = keyword;
      marker.remove_prefix(keyword.size() + 1);
    }
    read_words(marker, facts.emplace_back(blank));
  }
}

}  // namespace

std::vector<Fact> marked_facts(const collect::SourceTree& tree) {
  std::vector<Fact> facts;
  for (const collect::File& file : tree.files) {
    const bool has_hash_comments =
        file.path.ends_with(".yaml") || file.path.ends_with(".yml") || file.path.ends_with(".sh");
    if (!file.language && !has_hash_comments && !file.path.ends_with(".json")) continue;
    const auto text = tree.read(file);
    if (!text) throw std::runtime_error("cannot read " + file.path);
    const std::string_view opener =
        file.language == model::Language::Python || has_hash_comments ? "# " : "// ";
    Fact blank;
    blank.file = file.path;
    for (const std::string_view line : split(*text, '\n')) {
      ++blank.line;
      const std::size_t start = line.rfind(opener);
      if (start != std::string_view::npos) read_comment(line.substr(start + opener.size()), blank, facts);
    }
  }
  return facts;
}

std::string to_marker(const Fact& fact) {
  std::string text = fact.keyword + ": " + fact.subject;
  for (const auto& [key, values] : fact.attributes) {
    text += " " + key + "=" + (values.empty() ? "none" : join({values.begin(), values.end()}, ","));
  }
  return text;
}

}  // namespace agentscan::testing
