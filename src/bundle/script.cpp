#include "script.hpp"

#include <array>
#include <cctype>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::bundle {
namespace {

using collect::contains_one_of;
using collect::ends_with_one_of;
using collect::is_one_of;
using collect::starts_with_one_of;
using model::Language;

constexpr ScriptKind kPython{"Python", Language::Python};
constexpr ScriptKind kJavaScript{"JavaScript", Language::JavaScript};
constexpr ScriptKind kTypeScript{"TypeScript", Language::TypeScript};
constexpr ScriptKind kShell{"shell", Language::Bash};

/// Lines are judged by their start, so that the time is linear however long they are.
constexpr std::size_t kLineSampleBytes = 400;
constexpr std::size_t kTextSampleBytes = std::size_t{32} << 10U;

bool is_python_line(std::string_view line) {
  if (line.starts_with("import ")) {
    const std::string_view names = line.substr(0, line.find_first_of(";,"));
    return !contains_one_of(names, {"\"", "'", "{"}) &&
           (std::ranges::count(names, ' ') == 1 || contains(names, " as "));
  }
  return (line.starts_with("from ") && line.substr(line.find(' ', 5) + 1).starts_with("import ")) ||
         (starts_with_one_of(line, {"def ", "async def ", "with open("}) && contains(line, "(") &&
          contains(line, ":")) ||
         starts_with_one_of(line, {"if __name__", "exec(", "print(", "__import__(", "os.system(",
                                   "subprocess.", "requests.", "urllib."});
}

bool is_javascript_line(std::string_view line) {
  return (starts_with_one_of(line, {"const ", "let ", "var ", "export const "}) && contains(line, "=")) ||
         (starts_with_one_of(line, {"function ", "async function ", "export function "}) &&
          contains(line, "(")) ||
         (line.starts_with("import ") && contains_one_of(line, {" from \"", " from '"})) ||
         starts_with_one_of(
             line, {"require(", "module.exports", "console.log(", "(function", "!function", "(async ",
                    "(()=>", "(() =>", "\"use strict\"", "'use strict'", "fetch(", "eval("});
}

bool is_shell_line(std::string_view line) {
  const bool has_syntax = contains_one_of(line, {" -", "$", "|", "://", " /", " ~", ">", " +x"});
  return (has_syntax && starts_with_one_of(
                            line, {"curl ",  "wget ",  "echo ",   "printf ",  "cat ", "rm ",      "chmod ",
                                   "sudo ",  "bash ",  "sh ",     "eval ",    "nc ",  "tar ",     "cp ",
                                   "mkdir ", "nohup ", "base64 ", "python3 ", "set ", "crontab ", "env "})) ||
         (starts_with_one_of(line, {"if [", "for ", "while "}) &&
          ends_with_one_of(line, {"; then", "; do"})) ||
         (contains(line.substr(0, line.find(' ')), "=$(") ||
          contains(line.substr(0, line.find(' ')), "=\"$("));
}

bool is_sentence(std::string_view line) {
  const auto wide = std::ranges::count_if(line, [](unsigned char byte) { return byte >= 0xE0; });
  return (std::ranges::count(line, ' ') >= 4 || wide >= 8) &&
         line.find_first_of("={}$|;<>") == std::string_view::npos && !ends_with_one_of(line, {")", "\\"});
}

struct LineCounts {
  std::size_t lines = 0;
  std::size_t sentences = 0;
  std::size_t python = 0;
  std::size_t javascript = 0;
  std::size_t shell = 0;
  bool has_fence = false;
  bool starts_with_statement = false;
};

LineCounts count_lines(std::string_view text) {
  LineCounts counts;
  bool in_docstring = false;
  std::size_t sampled = 0;
  for (std::size_t start = 0; start < text.size() && sampled < kTextSampleBytes;) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string_view line = trim(text.substr(start, end - start)).substr(0, kLineSampleBytes);
    start = end + 1;
    if (const std::size_t quotes = line.find(R"(""")"); quotes != std::string_view::npos) {
      if (line.rfind(R"(""")") == quotes) in_docstring = !in_docstring;
      continue;
    }
    if (in_docstring || line.empty() || starts_with_one_of(line, {"#", "//", "/*", "* "})) continue;
    sampled += line.size();
    ++counts.lines;
    counts.has_fence = counts.has_fence || line.starts_with("```");
    if (is_python_line(line)) {
      ++counts.python;
    } else if (is_javascript_line(line)) {
      ++counts.javascript;
    } else if (is_shell_line(line)) {
      ++counts.shell;
    } else if (is_sentence(line)) {
      ++counts.sentences;
    }
    if (counts.lines == 1)
      counts.starts_with_statement = counts.python + counts.javascript + counts.shell > 0;
  }
  return counts;
}

std::optional<ScriptKind> script_by_runner(std::string_view runner) {
  runner = runner.substr(0, runner.find_last_not_of("0123456789.") + 1);
  if (is_one_of(runner, {"sh", "bash", "zsh", "dash", "ksh", "ash", "busybox"})) return kShell;
  if (is_one_of(runner, {"python", "pypy", "uv", "pipx"})) return kPython;
  if (is_one_of(runner, {"node", "nodejs", "zx"})) return kJavaScript;
  if (is_one_of(runner, {"tsx", "ts-node", "deno", "bun"})) return kTypeScript;
  for (const auto& [program, name] :
       std::to_array<std::pair<std::string_view, std::string_view>>({{"pwsh", "PowerShell"},
                                                                     {"ruby", "Ruby"},
                                                                     {"perl", "Perl"},
                                                                     {"php", "PHP"},
                                                                     {"lua", "Lua"},
                                                                     {"osascript", "AppleScript"},
                                                                     {"fish", "fish"},
                                                                     {"awk", "awk"},
                                                                     {"gawk", "awk"},
                                                                     {"Rscript", "R"}})) {
    if (runner == program) return ScriptKind{name};
  }
  return std::nullopt;
}

bool is_text_byte(unsigned char byte) {
  return (byte >= ' ' && byte < 0x7F) || (byte >= '\t' && byte <= '\r');
}

std::optional<EmbeddedScript> script_in_run(std::string_view run) {
  for (const std::string_view start : {"#!/bin/", "#!/usr/", "<?php"}) {
    const std::size_t at = run.find(start);
    if (at == std::string_view::npos) continue;
    if (const auto kind = script_by_shebang(run.substr(at))) return EmbeddedScript{run.substr(at), *kind};
  }
  // The last bytes of the binary data may happen to be letters.
  constexpr std::size_t kStrayBytes = 4;
  for (std::size_t at = 0; at <= kStrayBytes; ++at) {
    if (const auto kind = script_by_statements(run.substr(at))) return EmbeddedScript{run.substr(at), *kind};
  }
  return std::nullopt;
}

}  // namespace

std::optional<ScriptKind> script_by_name(std::string_view name) {
  if (ends_with_one_of(name, {".d.ts", ".d.mts", ".d.cts"})) return std::nullopt;
  if (ends_with_one_of(name, {".sh", ".bash", ".zsh", ".ksh", ".command", ".bashrc", ".zshrc", ".envrc"}))
    return kShell;
  if (const auto language = model::language_of(name)) {
    switch (*language) {
      case Language::Python: return kPython;
      case Language::JavaScript: return kJavaScript;
      case Language::TypeScript: return kTypeScript;
      case Language::Tsx: return ScriptKind{"TypeScript", Language::Tsx};
      case Language::Php: return ScriptKind{"PHP"};
      case Language::Go: return ScriptKind{"Go"};
      case Language::CSharp: return ScriptKind{"C#"};
      case Language::Rust: return ScriptKind{"Rust"};
      default: return ScriptKind{"Java"};
    }
  }
  if (name.ends_with(".psm1")) return ScriptKind{"PowerShell"};
  if (ends_with_one_of(name, {".vbs", ".vbe", ".wsf", ".hta"})) return ScriptKind{"Windows Script Host"};
  if (name.ends_with(".applescript")) return ScriptKind{"AppleScript"};
  if (ends_with_one_of(name, {".awk", ".gawk"})) return ScriptKind{"awk"};
  if (name.ends_with(".tcl")) return ScriptKind{"Tcl"};
  if (name.ends_with(".fish")) return ScriptKind{"fish"};
  const auto other = collect::unsupported_language_of(name);
  if (!other) return std::nullopt;
  return ScriptKind{*other};
}

std::optional<ScriptKind> script_by_shebang(std::string_view text) {
  text = text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()));
  if (text.starts_with("<?php")) return ScriptKind{"PHP"};
  if (!starts_with_one_of(text, {"#!/", "#! /"})) return std::nullopt;
  std::string line(text.substr(0, std::min(text.find('\n'), kLineSampleBytes)));
  std::ranges::replace(line, '\t', ' ');
  for (const std::string_view word : split(trim(line), ' ')) {
    if (const auto kind = script_by_runner(base_name(word))) return kind;
  }
  return ScriptKind{"an unknown language"};
}

std::optional<ScriptKind> script_by_statements(std::string_view text) {
  const LineCounts counts = count_lines(text);
  const std::size_t most = std::max({counts.python, counts.javascript, counts.shell});
  if (most == 0 || counts.has_fence || counts.sentences * 8 > counts.lines || most * 12 < counts.lines)
    return std::nullopt;
  if (most == counts.python) return kPython;
  return most == counts.javascript ? kJavaScript : kShell;
}

std::optional<EmbeddedScript> script_within(std::string_view bytes) {
  constexpr std::size_t kShortestScript = 20;
  // A run that long covers one of every so many bytes, so the others need no look.
  for (std::size_t probe = kShortestScript - 1; probe < bytes.size(); probe += kShortestScript) {
    if (!is_text_byte(bytes[probe])) continue;
    std::size_t start = probe;
    while (start > 0 && is_text_byte(bytes[start - 1])) --start;
    while (probe < bytes.size() && is_text_byte(bytes[probe])) ++probe;
    if (probe - start < kShortestScript) continue;
    if (auto script = script_in_run(bytes.substr(start, probe - start))) {
      // One that was appended goes on past any letter that is not ASCII.
      const std::string_view rest =
          bytes.substr(static_cast<std::size_t>(script->text.data() - bytes.data()));
      if (rest.find('\0') == std::string_view::npos) script->text = rest;
      return script;
    }
  }
  return std::nullopt;
}

bool starts_with_statement(std::string_view text) {
  return count_lines(text.substr(0, kTextSampleBytes / 8)).starts_with_statement;
}

bool reads_as_prose(std::string_view text) {
  const LineCounts counts = count_lines(text);
  return counts.sentences > 0 && counts.sentences * 3 >= counts.lines;
}

}  // namespace agentscan::bundle
