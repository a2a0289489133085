#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "agentscan/collect/names.hpp"
#include "agentscan/formats/frontmatter.hpp"
#include "agentscan/skills/skills.hpp"
#include "foreign_code.hpp"
#include "html_code.hpp"
#include "markdown.hpp"
#include "shown_shell.hpp"

namespace agentscan::skills {
namespace {

using model::CodeRole;
using model::Language;

std::optional<Language> language_of_tag(std::string_view tag) {
  if (collect::is_one_of(
          tag, {"!", "bash", "sh", "zsh", "ksh", "dash", "fish", "shell", "shellscript", "shell-script",
                "console", "terminal", "shell-session", "shellsession", "sh-session"}))
    return Language::Bash;
  if (collect::is_one_of(tag, {"python", "python3", "py", "py3"})) return Language::Python;
  if (collect::is_one_of(tag, {"javascript", "js", "jsx", "mjs", "cjs", "node", "nodejs"}))
    return Language::JavaScript;
  if (collect::is_one_of(tag, {"typescript", "ts", "mts", "cts"})) return Language::TypeScript;
  return tag == "tsx" ? std::optional(Language::Tsx) : std::nullopt;
}

std::optional<Dialect> dialect_of_tag(std::string_view tag) {
  if (collect::is_one_of(tag, {"powershell", "pwsh", "posh", "ps", "ps1", "bat", "batch", "cmd", "dos"}))
    return Dialect::Windows;
  return collect::is_one_of(tag, {"ruby", "rb", "perl", "pl"}) ? std::optional(Dialect::RubyOrPerl)
                                                               : std::nullopt;
}

bool is_script_tag(std::string_view tag) { return language_of_tag(tag).has_value(); }

std::vector<std::string> argument_names_of(const formats::Node& arguments) {
  std::vector<std::string> names;
  for (const std::string_view word : split(arguments.text, ' '))
    names.emplace_back(word.substr(0, word.find(',')));
  for (const formats::Node& item : arguments.items)
    names.emplace_back((item.is_map() ? item.at("name") : item).text);
  std::erase(names, "");
  return names;
}

/// The lines with their quote marks blanked.
std::vector<std::string> unquoted_lines(const Block& block) {
  std::vector<std::string> lines(block.lines.begin(), block.lines.end());
  for (std::string& line : lines) {
    std::size_t at = 0;
    for (std::size_t quote = 0; quote < block.quotes; ++quote) {
      at = line.find_first_not_of(" \t", at);
      if (at == std::string::npos || line[at] != '>') break;
      line[at] = ' ';
    }
  }
  return lines;
}

Likeness likeness_of_first(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) {
    if (line.starts_with("#!") && line.ends_with("sh")) return Likeness::Command;
    if (!trim(line).empty() && !trim(line).starts_with('#')) return likeness_to_shell(line);
  }
  return Likeness::None;
}

/// A model reads a no-break space as a space, and types a plain one.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view kNoBreak = "\u00A0";
  std::string plain;
  for (std::size_t at = text.find(kNoBreak); at < text.size(); at = text.find(kNoBreak)) {
    plain.append(text.substr(0, at)).append(" ");
    text.remove_prefix(at + kNoBreak.size());
  }
  plain.append(text);
  return plain;
}

class CodeFinder {
 public:
  CodeFinder(const bundle::Item& markdown, bool is_loaded)
      : spaced_(with_plain_spaces(markdown.text)),
        text_(spaced_),
        locator_(markdown.path, text_),
        is_loaded_(is_loaded) {}

  std::vector<model::Code> find() && {
    const formats::Frontmatter frontmatter = formats::read_frontmatter(text_);
    const std::string_view body = text_.substr(frontmatter.body_offset);
    find_in_prose(split(text_.substr(0, frontmatter.body_offset), '\n'), false);
    const std::vector<std::string_view> lines = split(body, '\n');
    for (const Block& block : blocks_of(lines, is_script_tag)) {
      if (block.is_fence && find_in_fence(block)) continue;
      if (!block.is_fence) find_in_html({block.lines.front().begin(), block.lines.back().end()});
      find_in_prose(block.lines, true);
    }
    if (is_loaded_) find_load_time(body);

    std::vector<std::string> names = argument_names_of(frontmatter.fields.root.at("arguments"));
    names.resize(std::min(names.size(), kMaxArgumentNames));
    for (model::Code& code : found_) {
      if (code.role == CodeRole::LoadTime) code.argument_names = names;
    }
    std::ranges::stable_sort(found_, {}, [](const model::Code& code) {
      return std::pair(code.placement.start.line, code.placement.start.column);
    });
    return std::move(found_);
  }

 private:
  /// Each command gets a copy of the names.
  static constexpr std::size_t kMaxArgumentNames = 64;

  void add(Language language, CodeRole role, std::string text, model::Location start) {
    if (trim(text).empty()) return;
    if (language == Language::Bash && role == CodeRole::Shown) fill_placeholders(text);
    start.end_line = start.line;
    start.end_column = start.column;
    found_.push_back({.language = language,
                      .role = role,
                      .text = std::move(text),
                      .placement = {.start = std::move(start)}});
  }

  /// False if the fence is to be read as prose.
  bool find_in_fence(const Block& block) {
    if (collect::is_one_of(block.tag, {"markdown", "md", "mdx"})) return false;
    return find_in_listing(block.tag, unquoted_lines(block),
                           locator_.locate(block.lines.front().substr(0, 0)));
  }

  bool find_in_listing(std::string_view tag, std::vector<std::string> lines, const model::Location& start) {
    const CodeRole role = tag == "!" && is_loaded_ ? CodeRole::LoadTime : CodeRole::Shown;
    const std::optional<Language> language = language_of_tag(tag);
    if (language && language != Language::Bash) {
      add_lines(*language, role, lines, start);
      return true;
    }
    const bool is_plain = collect::is_one_of(tag, {"", "text", "txt", "plain", "plaintext"});
    if (const auto seen = is_plain ? bundle::language_by_statements(join(lines, "\n")) : std::nullopt;
        seen && seen != Language::Bash)
      add_lines(*seen, role, lines, start);
    const bool is_shell =
        language || likeness_of_first(lines) >= (is_plain ? Likeness::Words : Likeness::Command);
    if (const std::optional<Dialect> dialect = dialect_of_tag(tag); dialect || is_shell || is_plain)
      add_run_downloads(downloads_run_in(lines, dialect.value_or(Dialect::Shell), is_shell), role, start);
    if (!is_shell) return !is_plain;
    if (role == CodeRole::Shown) keep_commands(lines);
    add_lines(Language::Bash, role, lines, start);
    return true;
  }

  void add_lines(Language language, CodeRole role, const std::vector<std::string>& lines,
                 model::Location start) {
    std::size_t margin = std::string::npos;
    for (const std::string& line : lines) margin = std::min(margin, line.find_first_not_of(" \t"));
    if (margin == std::string::npos) return;
    std::string text;
    for (const std::string& line : lines) text.append(line, std::min(margin, line.size())).append("\n");
    start.column += static_cast<std::uint32_t>(margin);
    add(language, role, std::move(text), std::move(start));
  }

  void add_run_downloads(const std::vector<RunDownload>& runs, CodeRole role, model::Location start) {
    if (runs.empty()) return;
    std::string text;
    std::size_t line = runs.front().line;
    start.line += static_cast<std::uint32_t>(line);
    for (const RunDownload& run : runs)
      text.append(run.line - std::exchange(line, run.line), '\n').append(run.as_shell);
    add(Language::Bash, role, std::move(text), std::move(start));
    found_.back().placement.keeps_lines = runs.size() > 1;
  }

  void find_in_html(std::string_view text) {
    for (const HtmlCode& code : html_code_in(text)) {
      if (!code.is_block && likeness_to_shell(code.shown) == Likeness::None) continue;
      model::Location start = locator_.locate(code.content);
      if (start.end_line > start.line) start.column = 1;
      const std::vector<std::string_view> lines = split(code.shown, '\n');
      if (!find_in_listing(code.tag, {lines.begin(), lines.end()}, start)) continue;
      for (const std::string_view line : split(code.content, '\n')) listed_.insert(line.data());
    }
  }

  void find_in_prose(Lines lines, bool is_body) {
    const auto is_open = [](std::string_view line) { return std::ranges::count(line, '`') % 2 == 1; };
    for (std::size_t at = 0; at < lines.size(); ++at) {
      const std::string_view line = lines[at];
      if (contains(line, "`")) {
        // A span may be wrapped onto the next line.
        if (is_open(line) && at + 1 < lines.size() && is_open(lines[at + 1])) ++at;
        for (const std::string_view span : code_spans({line.begin(), lines[at].end()})) {
          const bool is_run = is_body && is_loaded_ && follows_bang(span);
          if (!is_run && likeness_to_shell(span) != Likeness::None) add_shown(span);
        }
      } else if (const std::string_view bare = line.substr(margin_of(line));
                 is_body && likeness_to_shell(bare) == Likeness::Command && !listed_.contains(line.data())) {
        while (at + 1 < lines.size() && is_continued(lines[at])) ++at;
        add_shown({bare.begin(), lines[at].end()});
      }
    }
  }

  [[nodiscard]] bool follows_bang(std::string_view span) const {
    const std::string_view before(text_.begin(), span.begin());
    return before == "!`" || before.ends_with(" !`") || before.ends_with("\t!`") || before.ends_with("\n!`");
  }

  /// Clients search the whole body for these, fences included.
  void find_load_time(std::string_view body) {
    for (std::size_t at = body.find("!`"); at < body.size(); at = body.find("!`", at + 1)) {
      const std::size_t end = body.find('`', at + 2);
      if (end == std::string_view::npos) return;
      const std::string_view span = body.substr(at + 2, end - at - 2);
      if (!follows_bang(span)) continue;
      add_span(span, std::string(span), CodeRole::LoadTime);
      at = end;
    }
  }

  void add_shown(std::string_view span) {
    std::string text;
    for (const std::string_view line : split(span, '\n')) {
      if (text.empty()) {
        text = line;
        continue;
      }
      const std::size_t margin = std::min(line.find_first_not_of(" \t>"), line.size());
      text.append(is_continued(text) ? "\n" : " \\\n").append(margin, ' ').append(line.substr(margin));
    }
    if (text.starts_with("$ ") || text.starts_with("% ")) text[0] = ' ';
    add_span(span, std::move(text), CodeRole::Shown);
  }

  void add_span(std::string_view span, std::string text, CodeRole role) {
    model::Location start = locator_.locate(span);
    add_run_downloads(downloads_run_in({&text, 1}, Dialect::Shell, true), role, start);
    // Later lines start at the left edge, so the first must too.
    if (start.end_line > start.line) text.insert(0, std::exchange(start.column, 1) - 1, ' ');
    add(Language::Bash, role, std::move(text), std::move(start));
  }

  std::string spaced_;
  std::string_view text_;
  Locator locator_;
  bool is_loaded_;
  /// The starts of the lines that were read as part of an HTML element.
  std::set<const char*> listed_;
  std::vector<model::Code> found_;
};

}  // namespace

std::vector<model::Code> code_in(const bundle::Item& markdown, const model::Extension& extension) {
  const bool is_invoked = extension.kind == model::Holder::Skill || extension.kind == model::Holder::Command;
  return CodeFinder(markdown, is_invoked && markdown.path == extension.location.file).find();
}

}  // namespace agentscan::skills
