#include "shell_words.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/name_words.hpp"
#include "agentscan/base/paths.hpp"

namespace agentscan::fix {
namespace {

struct Dialect {
  /// Its group is the text between the quotes.
  RE2 literal;
  /// Its group is the expression.
  RE2 hole;
  std::string_view opening;
  std::string_view closing;
  std::string_view text_type;
  std::string_view to_text;
};

const Dialect& dialect_of(model::Language language) {
  static const Dialect kPython{R"([fF]["'](.*)["'])", R"(\{([A-Za-z_][\w.]*)\})", "f\"", "\"", "str", "str"};
  static const Dialect kScript{"`(.*)`", R"(\$\{([A-Za-z_][\w.]*)\})", "`", "`", "string", "String"};
  return language == model::Language::Python ? kPython : kScript;
}

bool is_term(const Site& site, std::string_view list, std::string_view word) {
  return std::ranges::count(site.catalogue.terms(list), word) > 0;
}

struct Word {
  /// As it is written, less the shell's quotes.
  std::string text;
  std::vector<std::string> holes;
};

std::vector<Word> split_words(const Site& site, const Dialect& dialect, re2::StringPiece rest) {
  std::vector<Word> words;
  bool is_in_word = false;
  char quote = 0;
  while (!rest.empty()) {
    const char* const start = rest.data();
    if (*start != ' ' && !std::exchange(is_in_word, true)) words.emplace_back();
    if (std::string name; RE2::Consume(&rest, dialect.hole, &name)) {
      const std::vector<std::string> parts = words_in_name(name);
      if (quote == 0 && !parts.empty() && is_term(site, "fix-several-words", parts.back())) return {};
      words.back().text.append(start, rest.data());
      words.back().holes.push_back(std::move(name));
      continue;
    }
    const char letter = *start;
    rest.remove_prefix(1);
    if (letter == ' ' && quote == 0) {
      is_in_word = false;
    } else if (letter == quote || (quote == 0 && (letter == '"' || letter == '\''))) {
      quote = letter == quote ? '\0' : letter;
    } else if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || contains(" _@+=:,./-", {start, 1})) {
      words.back().text += letter;
    } else {
      return {};
    }
  }
  return quote == 0 ? words : std::vector<Word>();
}

bool is_declared_text(const Code& code, const ir::Node& literal, std::string_view name,
                      std::string_view type) {
  const ir::Module& module = code.module();
  return std::ranges::any_of(children(module, literal), [&](ir::NodeId id) {
    const ir::Node& part = module.nodes[id];
    if (part.kind != ir::Kind::Name || part.ref == ir::kNone || code.written(part.span) != name) return false;
    const ir::NodeId declared = module.variables[part.ref].type;
    return declared != ir::kNone && code.written(module.nodes[declared].span) == type &&
           code.only_value(part) == nullptr;
  });
}

}  // namespace

std::vector<std::string> words_of_command(const Site& site, const ir::Node& literal) {
  const Code& code = *site.code;
  const Dialect& dialect = dialect_of(code.module().language);
  const std::string written(code.written(literal.span));
  std::string inside;
  if (literal.kind != ir::Kind::Template || !RE2::FullMatch(written, dialect.literal, &inside)) return {};
  // Literals that stand side by side are one template.
  if (inside.find(written.back()) != std::string::npos) return {};
  const std::vector<Word> words = split_words(site, dialect, inside);
  if (words.empty() || !words.front().holes.empty()) return {};
  const std::string& program = words.front().text;
  if (contains(program, "=") || is_term(site, "fix-shell-words", base_name(program))) return {};

  std::vector<std::string> expressions;
  for (const Word& word : words) {
    if (word.holes.empty()) {
      expressions.push_back('"' + word.text + '"');
    } else if (!RE2::FullMatch(word.text, dialect.hole)) {
      expressions.push_back(std::string(dialect.opening) + word.text + std::string(dialect.closing));
    } else if (is_declared_text(code, literal, word.holes.front(), dialect.text_type)) {
      expressions.push_back(word.holes.front());
    } else {
      expressions.push_back(std::string(dialect.to_text) + '(' + word.holes.front() + ')');
    }
  }
  return expressions;
}

}  // namespace agentscan::fix
