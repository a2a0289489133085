#include "recipes.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"
#include "agentscan/formats/json.hpp"
#include "recipe_variables.hpp"
#include "script.hpp"

namespace agentscan::bundle {
namespace {

using model::Language;
using model::SkipReason;

/// Lines that a backslash joins. The text borrows from the file's.
struct Statement {
  std::string_view text;
  std::uint32_t line = 1;
};

std::vector<Statement> statements_of(std::string_view text, RecipeTool tool) {
  std::vector<Statement> statements;
  bool continues = false;
  std::uint32_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (continues) {
      statements.back().text = {statements.back().text.begin(), line.end()};
    } else {
      statements.push_back({line, number});
    }
    // Docker drops comments and empty lines before it joins.
    if (tool != RecipeTool::Docker || !(trim(line).empty() || trim(line).starts_with('#')))
      continues = trim(line).ends_with('\\');
  }
  return statements;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\\\n"), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(" \t\\\n"));
  text.remove_prefix(word.size());
  return word;
}

/// `["sh", "-c", "x"]` as a command line.
std::optional<std::string> exec_form(std::string text) {
  if (!trim(text).starts_with('[')) return std::nullopt;
  for (std::size_t at = text.find("\\\n"); at < text.size(); at = text.find("\\\n", at)) text[at] = ' ';
  const auto json = formats::read_json(text);
  if (!json) return std::nullopt;
  std::string line;
  for (const formats::Node& word : json->root.items) {
    line += '\'';
    for (const char c : word.text) line += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
    line += "' ";
  }
  return line;
}

/// What an image deletes is its own. The arguments stay, as those of `:`.
void drop_removals(std::string& shell) {
  for (std::size_t at = shell.find("rm -"); at < shell.size(); at = shell.find("rm -", at + 1)) {
    if (at == 0 || contains(" \t\n;&|(", {&shell[at - 1], 1})) shell.replace(at, 2, ": ");
  }
}

class RecipeReader {
 public:
  RecipeReader(RecipeTool tool, Item& item, Ledger& ledger)
      : tool_(tool), item_(item), ledger_(ledger), variables_(tool), rest_(statements_) {}

  void read() && {
    if (tool_ == RecipeTool::Npm) {
      read_package();
    } else if (tool_ == RecipeTool::Docker) {
      while (!rest_.empty()) read_instruction(next());
    } else {
      read_build_file();
    }
    if (variables_.is_spent())
      ledger_.unscanned(item_.path, SkipReason::TooLarge, "its variables expand too far to be followed");
  }

 private:
  Statement next() { return std::exchange(rest_, rest_.subspan(1)).front(); }

  void add(std::string text, Position start, bool keeps_lines, Language language = Language::Bash) {
    if (trim(text).empty()) return;
    if (tool_ == RecipeTool::Docker) drop_removals(text);
    // As in a fence, a syntax error is no gap, and `sudo` or an install is no finding.
    item_.commands.push_back(
        {.language = language,
         .role = model::CodeRole::Shown,
         .text = std::move(text),
         .placement = {{item_.path, start.line, start.column, start.line, start.column}, keeps_lines}});
  }

  /// A part of a statement, in its place.
  void add_part(const Statement& statement, std::string_view part) {
    std::string text(statement.text.begin(), part.begin());
    std::ranges::replace_if(text, [](char c) { return c != '\n'; }, ' ');
    add(text + variables_.expanded(part), {.line = statement.line}, true);
  }

  void read_package() {
    const auto json = formats::read_json(item_.text);
    if (!json && contains(item_.text, "\"scripts\""))
      ledger_.unscanned(item_.path, SkipReason::Unreadable,
                        "this is not valid JSON, so its scripts were not followed", model::Severity::Low);
    if (!json) return;
    for (const formats::Entry& script : json->root.at("scripts").entries) {
      if (trim(script.value.text).empty()) continue;
      add(std::string(script.value.text), script.value.position, false);
      // An install runs these unasked.
      if (collect::is_one_of(script.key, {"preinstall", "install", "postinstall", "prepare"}))
        item_.commands.back().role = model::CodeRole::Script;
    }
  }

  void read_instruction(const Statement& statement) {
    std::string_view rest = statement.text;
    std::string verb = to_lower(take_word(rest));
    if (verb == "onbuild" || verb == "healthcheck") {
      while (!rest.empty() && verb != "run" && verb != "cmd") verb = to_lower(take_word(rest));
    }
    while ((verb == "arg" || verb == "env") && !rest.empty()) {
      const std::string_view word = take_word(rest);
      const std::size_t equals = word.find('=');
      if (equals != std::string_view::npos) {
        variables_.set(word.substr(0, equals), word.substr(equals + 1));
      } else if (verb == "env" && !word.empty()) {
        variables_.set(word, std::exchange(rest, {}));
      }
    }
    if (!collect::is_one_of(verb, {"run", "cmd", "entrypoint"})) return;
    for (std::string_view after = rest; take_word(after).starts_with("--");) rest = after;
    if (auto line = exec_form(std::string(rest))) {
      add(*std::move(line), {.line = statement.line}, false);
    } else {
      read_run(statement, rest);
    }
  }

  void read_run(const Statement& statement, std::string_view command) {
    std::string text(statement.text.begin(), command.begin());
    std::ranges::replace_if(text, [](char c) { return c != '\n'; }, ' ');
    for (const std::string_view line : split(command, '\n')) {
      const bool is_dropped = trim(line).empty() || trim(line).starts_with('#');
      const std::size_t length = trim(line).ends_with('\\') ? line.rfind('\\') + 1 : line.size();
      text.append(is_dropped ? "\\" : line.substr(0, length)).append("\n");
    }
    const std::size_t mark = command.find("<<");
    std::string_view end = mark == std::string_view::npos ? "" : command.substr(mark + 2);
    end.remove_prefix(std::min(end.find_first_not_of("-'\""), end.size()));
    end = end.substr(0, end.find_first_of("'\" <>|;\n"));
    // A here-document alone is itself the script.
    const bool is_alone = trim(command).starts_with("<<") && !contains(trim(command), " ");
    if (is_alone) text.assign(static_cast<std::size_t>(std::ranges::count(text, '\n')), '\n');
    // `1<<4` starts none, and must not swallow the instructions after it.
    if (mark > 0 && !end.empty() && !contains(" \t", command.substr(mark - 1, 1))) end = {};
    while (!end.empty() && !rest_.empty()) {
      const std::string_view line = next().text;
      if (trim(line) == end) end = {};
      if (!end.empty() || !is_alone) text.append(line).append("\n");
    }
    add(variables_.expanded(text), {.line = statement.line}, true);
  }

  [[nodiscard]] bool is_recipe(std::string_view text) const {
    return text.starts_with(prefix_) || text.starts_with('\t') ||
           (tool_ == RecipeTool::Just && text.starts_with(' '));
  }

  void read_build_file() {
    // A recipe may use a variable that is set below it.
    for (const Statement& statement : statements_) {
      if (!is_recipe(statement.text)) read_assignment(statement.text);
    }
    bool is_defining = false;
    while (!rest_.empty()) {
      const std::string_view text = trim(rest_.front().text);
      is_defining = text.starts_with("define ") || (is_defining && !text.starts_with("endef"));
      if (is_recipe(rest_.front().text)) {
        read_recipe();
      } else if (const Statement statement = next(); !text.starts_with('#')) {
        read_outside_recipe(statement, is_defining && !text.starts_with("define "));
      }
    }
  }

  void read_assignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || trim(text).starts_with('#')) return;
    const std::string_view left = text.substr(0, equals);
    const std::string_view names = left.substr(0, left.find_last_not_of(":?+! \t") + 1);
    const std::string_view name = names.substr(names.find_last_of(" \t") + 1);
    const std::string_view value = trim(text.substr(equals + 1, text.find(" #", equals) - equals - 1));
    if (name == ".RECIPEPREFIX" && !value.empty()) prefix_ = value.front();
    if (left.ends_with('!')) {
      variables_.set(name, "$(shell " + std::string(value) + ')');
    } else {
      variables_.set(name, value, left.ends_with('+'));
    }
  }

  void read_outside_recipe(const Statement& statement, bool is_in_definition) {
    const std::string_view text = statement.text;
    const std::size_t equals = text.find('=');
    const std::size_t semicolon = text.find(';');
    if (is_in_definition) {
      add_part(statement, text.substr(std::min(text.find_first_not_of(" @-+"), text.size())));
    } else if (equals < text.size() && text.substr(0, equals).ends_with('!')) {
      add_part(statement, text.substr(equals + 1));
    } else if (text.find(':') < semicolon && semicolon < equals) {
      add_part(statement, text.substr(std::min(text.find_first_not_of(" @-+", semicolon + 1), text.size())));
    } else {
      const bool is_make = tool_ == RecipeTool::Make;
      const std::size_t at = is_make ? std::min(text.find("$(shell"), text.find("${shell")) : text.find('`');
      if (at < text.size()) add_part(statement, text.substr(at));
    }
  }

  void read_recipe() {
    const Statement first = rest_.front();
    const std::optional<ScriptKind> script =
        tool_ == RecipeTool::Just ? script_by_shebang(first.text) : std::nullopt;
    const std::size_t margin = script ? first.text.find('#') : 0;
    std::string text;
    while (!rest_.empty() && (is_recipe(rest_.front().text) || rest_.front().text.empty())) {
      std::string line(next().text);
      // These marks tell the tool to be quiet, or to go on after an error.
      const std::size_t marks =
          script ? 0 : std::min(line.find_first_not_of(std::string(" \t@-+") + prefix_), line.size());
      line.replace(0, marks, marks, ' ');
      text.append(line, std::min(margin, line.size())).append("\n");
    }
    if (script && !script->language) {
      ledger_.unscanned(
          item_.path, SkipReason::UnsupportedLanguage,
          "a recipe in " + std::string(script->name) + " is searched as text, but not followed");
      return;
    }
    add(variables_.expanded(text), {first.line, static_cast<std::uint32_t>(margin + 1)}, true,
        script ? script->language.value_or(Language::Bash) : Language::Bash);
  }

  RecipeTool tool_;
  Item& item_;
  Ledger& ledger_;
  RecipeVariables variables_;
  std::vector<Statement> statements_ = statements_of(item_.text, tool_);
  std::span<const Statement> rest_;
  char prefix_ = '\t';
};

}  // namespace

std::optional<RecipeTool> recipe_tool_of(std::string_view name) {
  const auto is_named = [&](collect::Words starts, collect::Words endings) {
    return collect::starts_with_one_of(name, starts) || collect::ends_with_one_of(name, endings);
  };
  if (name == "package.json") return RecipeTool::Npm;
  if (is_named({"makefile", "gnumakefile"}, {".mk", ".mak", ".make"})) return RecipeTool::Make;
  if (is_named({"justfile"}, {".just", ".justfile"})) return RecipeTool::Just;
  if (is_named({"dockerfile", "containerfile"}, {".dockerfile", ".containerfile"})) return RecipeTool::Docker;
  return std::nullopt;
}

void take_recipes(RecipeTool tool, Item& item, Ledger& ledger) { RecipeReader(tool, item, ledger).read(); }

}  // namespace agentscan::bundle
