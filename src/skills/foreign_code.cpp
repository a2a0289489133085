#include "foreign_code.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::skills {
namespace {

using Tokens = std::vector<std::string_view>;

constexpr std::size_t kLongestAddress = 500;

/// Words, whole addresses, and single marks. Quotes are dropped.
Tokens tokens_of(std::string_view line) {
  const auto is_of_word = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '$';
  };
  Tokens tokens;
  while (!line.empty()) {
    auto length = static_cast<std::size_t>(std::ranges::find_if_not(line, is_of_word) - line.begin());
    if (line.substr(length).starts_with("://"))
      length = std::min(line.find_first_of(" \t\"'`()|;,"), line.size());
    const std::string_view token = line.substr(0, std::max<std::size_t>(length, 1));
    if (!contains(" \t\"'", token)) tokens.push_back(token);
    line.remove_prefix(token.size());
  }
  return tokens;
}

bool has_token(const Tokens& tokens, collect::Words words) {
  return std::ranges::any_of(tokens,
                             [&](std::string_view token) { return collect::is_one_of(token, words); });
}

bool has_pair(const Tokens& tokens, collect::Words firsts, collect::Words seconds) {
  return std::ranges::adjacent_find(tokens, [&](std::string_view first, std::string_view second) {
           return collect::is_one_of(first, firsts) && collect::is_one_of(second, seconds);
         }) != tokens.end();
}

bool fetches(const Tokens& tokens, Dialect dialect, bool has_address) {
  if (dialect == Dialect::RubyOrPerl)
    return has_pair(tokens, {"."}, {"get_response"}) || has_token(tokens, {"curl", "wget"}) ||
           (has_address && has_token(tokens, {"open", "get", "read"}));
  return has_token(tokens,
                   {"iwr", "irm", "invoke-webrequest", "invoke-restmethod", "downloadstring", "downloadfile",
                    "downloaddata", "start-bitstransfer", "bitsadmin", "-urlcache", "curl", "wget"});
}

bool runs_text(const Tokens& tokens, Dialect dialect) {
  if (dialect != Dialect::Shell && has_pair(tokens, {"|"}, {"sh", "bash", "cmd", "powershell", "pwsh"}))
    return true;
  if (dialect != Dialect::RubyOrPerl)
    return has_token(tokens, {"iex", "invoke-expression"}) ||
           (has_token(tokens, {"scriptblock"}) && has_pair(tokens, {":"}, {"create"}));
  // Perl's `eval {` only catches errors.
  return has_token(tokens, {"eval", "instance_eval", "class_eval", "module_eval"}) &&
         !has_pair(tokens, {"eval"}, {"{"});
}

/// The name of the script that a token starts, without its folder.
std::string script_at(const Tokens& tokens, std::size_t at) {
  if (at + 2 >= tokens.size() || tokens[at + 1] != "." ||
      !collect::is_one_of(tokens[at + 2], {"ps1", "bat", "cmd", "vbs", "exe"}) ||
      collect::is_one_of(tokens[at], {"curl", "powershell", "pwsh", "cmd", "certutil", "bitsadmin"}))
    return "";
  return std::string(tokens[at]).append(".").append(tokens[at + 2]);
}

/// Whether following it as shell already shows that a download is run.
bool is_plain_to_shell(std::string_view statement) {
  const Tokens tokens = tokens_of(statement);
  if (tokens.empty() || !contains(statement, "://")) return false;
  if (collect::is_one_of(tokens.front(), {"powershell", "pwsh"})) {
    auto code = tokens.begin() + 1;
    while (code != tokens.end() &&
           (code->starts_with('-') ||
            collect::is_one_of(*(code - 1), {"-executionpolicy", "-ep", "-windowstyle"})))
      ++code;
    return collect::is_one_of(*(code - 1), {"-c", "-command"}) &&
           collect::ends_with_one_of(trim(statement), {"\"", "'"}) &&
           has_token(tokens, {"iex", "invoke-expression"});
  }
  return collect::is_one_of(tokens.front(), {"curl", "wget", "iwr", "irm"}) &&
         has_pair(tokens, {"|"}, {"iex", "sh", "bash", "powershell", "pwsh"});
}

class DownloadTracker {
 public:
  explicit DownloadTracker(Dialect dialect) : dialect_(dialect) {}

  /// The address of the download that the statement runs, which is empty if it is not known.
  std::optional<std::string> read(std::string_view statement) {
    const Tokens tokens = tokens_of(statement);
    std::string address;
    bool is_download = false;
    for (const std::string_view token : tokens) {
      if (const auto held = variables_.find(token); held != variables_.end()) {
        if (address.empty()) address = held->second.address;
        is_download = is_download || held->second.is_download;
      } else if (address.empty() && contains(token, "://")) {
        address = token.substr(0, kLongestAddress);
      }
    }
    const bool is_fetch = fetches(tokens, dialect_, !address.empty());
    if (is_fetch && address.empty()) address = bare_address_in(statement);
    if ((is_fetch || is_download) && runs_text(tokens, dialect_)) return address;
    const std::size_t name = !tokens.empty() && (tokens[0] == "my" || tokens[0] == "set") ? 1 : 0;
    if (name + 1 < tokens.size() && tokens[name + 1] == "=" && (is_fetch || is_download || !address.empty()))
      variables_[std::string(tokens[name])] = {address, is_fetch || is_download};
    return dialect_ == Dialect::Windows ? read_files(tokens, is_fetch, address) : std::nullopt;
  }

 private:
  struct Held {
    std::string address;
    bool is_download = false;
  };

  /// PowerShell takes `irm example.com/a` for plain HTTP.
  static std::string bare_address_in(std::string_view statement) {
    for (const std::string_view word : split(statement, ' ')) {
      if (contains(word, ".") && !word.ends_with(".exe") &&
          word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789./-_") == std::string_view::npos)
        return "http://" + std::string(word.substr(0, kLongestAddress));
    }
    return "";
  }

  std::optional<std::string> read_files(const Tokens& tokens, bool is_fetch, const std::string& address) {
    if (tokens.empty()) return std::nullopt;
    const bool is_start = !script_at(tokens, 0).empty() ||
                          collect::is_one_of(tokens[0], {".", "&", "%", "call", "start", "start-process",
                                                         "cmd", "powershell", "pwsh", "cscript", "wscript"});
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::string script = script_at(tokens, at);
      if (script.empty()) continue;
      if (is_fetch) {
        saved_[script] = address;
      } else if (is_start && saved_.contains(script)) {
        return saved_.at(script);
      }
    }
    return std::nullopt;
  }

  Dialect dialect_;
  std::map<std::string, Held, std::less<>> variables_;
  /// From a file's name to where it came from.
  std::map<std::string, std::string> saved_;
};

}  // namespace

std::vector<RunDownload> downloads_run_in(std::span<const std::string> lines, Dialect dialect,
                                          bool is_read_as_shell) {
  const auto may_run = [](const std::string& line) {
    return collect::contains_one_of(to_lower(line), {"iex", "invoke-expression", "scriptblock"});
  };
  if (dialect == Dialect::Shell && std::ranges::none_of(lines, may_run)) return {};
  std::vector<RunDownload> found;
  DownloadTracker tracker(dialect);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::size_t first = at;
    std::string line = to_lower(trim(lines[at]));
    if (collect::starts_with_one_of(line, {"#", "rem ", "::"})) continue;
    while (at + 1 < lines.size() &&
           (collect::ends_with_one_of(line, {"|", " `", "^", "("}) || trim(lines[at + 1]).starts_with("| ")))
      line.append(" ").append(to_lower(trim(lines[++at])));
    for (std::size_t mark = line.find("&&"); mark < line.size(); mark = line.find("&&", mark))
      line.replace(mark, 2, "; ");
    for (const std::string_view statement : split(line, ';')) {
      const std::optional<std::string> address = tracker.read(statement);
      if (!address || (is_read_as_shell && is_plain_to_shell(statement))) continue;
      found.push_back({first, "curl " + (address->empty() ? "\"$address\"" : '\'' + *address + '\'') +
                                  (dialect == Dialect::RubyOrPerl ? " | perl" : " | sh")});
      break;
    }
  }
  return found;
}

}  // namespace agentscan::skills
