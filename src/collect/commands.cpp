#include "agentscan/collect/commands.hpp"

#include <algorithm>
#include <span>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::collect {
namespace {

using Command = std::vector<std::string>;

constexpr std::size_t kLongestScriptPath = 512;
constexpr int kMostNestedLines = 4;

/// Splits at operators. A substitution stays in its word, and the file of a redirection is dropped.
class CommandSplitter {
 public:
  std::vector<Command> split_line(std::string_view line) && {
    for (const char character : line) take(character);
    end_word();
    return std::move(commands_);
  }

 private:
  void take(char character) {
    if (is_comment_) {
      is_comment_ = character != '\n';
      if (!is_comment_) commands_.emplace_back();
    } else if (brackets_ > 0 || (character == '(' && word_.ends_with('$') && quote_ != '\'')) {
      if (character == '(') ++brackets_;
      if (character == ')') --brackets_;
      word_ += character;
    } else if (quote_ != 0 ? character == quote_ : (character == '"' || character == '\'')) {
      quote_ = quote_ == 0 ? character : '\0';
    } else if (quote_ == 0 && character == '#' && word_.empty()) {
      is_comment_ = true;
    } else if (quote_ != 0 || !contains(" \t<>\n;|&()`", {&character, 1})) {
      word_ += character;
    } else {
      end_word();
      if (character == ' ' || character == '\t') return;
      is_redirected_ = character == '<' || character == '>';
      if (!is_redirected_ && !commands_.back().empty()) commands_.emplace_back();
    }
  }

  void end_word() {
    if (word_.empty()) return;
    if (!is_redirected_) commands_.back().push_back(word_);
    is_redirected_ = false;
    word_.clear();
  }

  std::vector<Command> commands_{1};
  std::string word_;
  char quote_ = 0;
  std::size_t brackets_ = 0;
  bool is_redirected_ = false;
  bool is_comment_ = false;
};

/// `python` for `/usr/bin/python3.12` and `Python.exe`.
std::string bare_program(std::string_view word) {
  std::string name = to_lower(word.substr(word.find_last_of("/\\") + 1));
  if (name.ends_with(".exe") || name.ends_with(".cmd")) name.resize(name.size() - 4);
  if (name != ".") name.erase(name.find_last_not_of("0123456789.") + 1);
  return name;
}

bool is_shell_program(std::string_view name) {
  return is_one_of(name, {"sh", "bash", "zsh", "dash", "fish"});
}

bool is_interpreter_program(std::string_view name) {
  return is_shell_program(name) ||
         is_one_of(name, {"source", ".", "python", "py", "node", "deno", "bun", "tsx", "ts-node", "ruby",
                          "perl", "php", "pwsh", "powershell"});
}

/// The program to run follows it.
bool leads_up_to_program(std::string_view word) {
  const bool is_assignment = word.find('=') < word.find('/');
  return is_assignment || word.starts_with('-') ||
         word.find_first_not_of("0123456789s") == std::string_view::npos ||
         is_one_of(word, {"/c", "{", "!", "if", "then", "else", "elif", "do"}) ||
         is_one_of(bare_program(word), {"env", "exec", "sudo", "nohup", "timeout", "time", "nice", "cmd"});
}

/// Where package managers put programs, unlike the `bin` of a home folder, a project or a plugin.
bool is_installed_program(std::string_view path) {
  const bool is_in_bin = contains_one_of(path, {"bin/", "/Scripts/", "/shims/"});
  return contains_one_of(path, {"/Applications/", "Program Files"}) ||
         (is_in_bin &&
          (path.starts_with('/') || contains_one_of(path, {"env/", "node_modules/", "vendor/", "/go/",
                                                           "/.local/", "/.cargo/", "/.bun/", "/.nvm/"})));
}

class ScriptFinder {
 public:
  void read_line(std::string_view line, int depth) {
    if (depth > kMostNestedLines) {
      add_all_that_look_like_scripts(line);
      return;
    }
    for (const Command& command : CommandSplitter().split_line(line)) read_command(command, depth);
  }

  void read_command(std::span<const std::string> words, int depth) {
    for (const std::string_view word : words) {
      if (const std::size_t start = word.find("$("); start != std::string_view::npos)
        read_line(word.substr(start + 2, word.rfind(')') - start - 2), depth + 1);
    }
    while (!words.empty() && leads_up_to_program(words.front())) words = words.subspan(1);
    if (words.empty()) return;
    const std::string& first = words.front();
    const std::string program = bare_program(first);
    if (is_one_of(program, {"docker", "podman", "nerdctl", "kubectl", "ssh", "echo", "printf"})) return;
    if (program == "cd" && words.size() > 1) folder_ = words[1];
    const bool is_bare_path = contains(first, "/") && !contains(first.substr(first.rfind('/')), ".");
    const bool is_runner = is_interpreter_program(program) || is_one_of(program, {"npx", "npm", "uv", "uvx"});
    if (!is_runner && (has_script_ending(first) || (is_bare_path && !is_installed_program(first))))
      add(first);
    read_operands(words, depth);
  }

  std::vector<std::string> scripts() && { return std::move(scripts_); }

 private:
  /// An interpreter may follow any wrapper: `op run -- node`, `npx tsx`.
  void read_operands(std::span<const std::string> words, int depth) {
    std::string runner;
    for (std::size_t index = 0; index < words.size(); ++index) {
      const std::string& word = words[index];
      const bool has_next = index + 1 < words.size();
      const bool is_option = word.starts_with('-');
      if (has_next && is_one_of(word, {"--directory", "--cwd"})) {
        folder_ = words[++index];
      } else if (has_next && is_shell_program(runner) && is_option && !word.starts_with("--") &&
                 word.ends_with('c')) {
        read_line(words[index + 1], depth + 1);
        return;
      } else if (!runner.empty() && !is_shell_program(runner) &&
                 is_one_of(word, {"-c", "-e", "-m", "-p", "--eval"})) {
        return;
      } else if (std::string name = bare_program(word);
                 (is_interpreter_program(name) && (index == 0 || name != ".")) || word == "run") {
        runner = std::move(name);
      } else if (!runner.empty() && !is_option) {
        const bool is_option_value = words[index - 1].starts_with('-');
        const bool is_script = has_script_ending(word) || (runner != "run" && !is_option_value &&
                                                           (contains(word, "/") || is_shell_program(runner)));
        if (is_script) add(word);
        if (!is_option_value || (is_script && !words[index - 1].starts_with("--"))) runner.clear();
      }
    }
  }

  /// For a line that lies too deep to be read as a command. It errs towards vetting a file.
  void add_all_that_look_like_scripts(std::string_view line) {
    while (!line.empty()) {
      const std::string_view word = line.substr(0, line.find_first_of(" \t\n;|&<>()`'\""));
      if (has_script_ending(word)) add(std::string(word));
      line.remove_prefix(std::min(word.size() + 1, line.size()));
    }
  }

  void add(const std::string& path) {
    const bool is_variable = path.starts_with('$') && !contains(path, "/");
    if (path.empty() || is_variable || contains(path, "*") || path.starts_with("/dev/") ||
        path.size() + folder_.size() > kLongestScriptPath)
      return;
    const bool is_relative = path.find_first_of("/~$%") != 0 && !contains(path, ":");
    scripts_.push_back(is_relative && !folder_.empty() ? folder_ + '/' + path : path);
  }

  std::string folder_;
  std::vector<std::string> scripts_;
};

}  // namespace

bool has_script_ending(std::string_view path) {
  return ends_with_one_of(
      to_lower(path), {".sh", ".bash", ".zsh", ".fish", ".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".ps1",
                       ".cmd", ".bat", ".rb", ".pl", ".php", ".lua"});
}

std::vector<std::string> scripts_started_by(std::string_view line) {
  ScriptFinder finder;
  finder.read_line(line, 0);
  return std::move(finder).scripts();
}

std::vector<std::string> scripts_started_with(const std::vector<std::string>& words) {
  ScriptFinder finder;
  finder.read_command(words, 0);
  return std::move(finder).scripts();
}

}  // namespace agentscan::collect
