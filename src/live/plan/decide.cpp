#include "decide.hpp"

#include <algorithm>
#include <span>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "variables.hpp"

namespace agentscan::live::plan {
namespace {

using Objection = std::optional<std::string>;

/// An argument is named by its place. Alone, a password would not be recognised and masked.
std::string argument_at(std::size_t index) { return "argument " + std::to_string(index); }

/// Holds one command against one rule. Programs read their arguments in different ways, so a form that could
/// be read in two is refused unless the rule says which holds.
class Match {
 public:
  Match(const Rule& rule, const Command& command, Facts& facts)
      : rule_(rule), command_(command), words_(command.words), facts_(facts) {}

  Objection objection() {
    next_ = 1 + rule_.first_words.size();
    if (auto objection = of_user()) return objection;
    while (next_ < words_.size()) {
      if (auto objection = of_next_word()) return objection;
    }
    if (operands_ < rule_.operands.size() && !rule_.operands[operands_].is_optional)
      return "an argument is missing";
    return of_environment();
  }

  bool has_first_words() {
    return words_.size() > rule_.first_words.size() &&
           std::ranges::equal(rule_.first_words, words_.subspan(1, rule_.first_words.size()),
                              [this](const std::string& wanted, const std::string& word) {
                                return word == wanted || is_unknown(word);
                              });
  }

  /// What could not be checked before a run.
  [[nodiscard]] const std::string& left_open() const { return left_open_; }

 private:
  bool is_unknown(const std::string& word) {
    if (word.find(kUnknownValue) == std::string::npos) return false;
    left_open_ = "it depends on an earlier command's output";
    return true;
  }

  [[nodiscard]] bool has_flag(const std::string& flag) const {
    return std::ranges::count(rule_.flags, flag) > 0;
  }

  Objection of_user() {
    if (rule_.users.empty()) return std::nullopt;
    const std::optional<std::string> user = facts_.user();
    if (!user) return "'id -un' does not name the user on the host";
    if (std::ranges::count(rule_.users, *user) == 0) return "it is not for the user '" + *user + '\'';
    return std::nullopt;
  }

  Objection of_environment() {
    for (const std::string& setting : command_.environment) {
      const std::string name = setting.substr(0, setting.find('='));
      const auto rule = rule_.environment.find(name);
      if (rule == rule_.environment.end()) return "the variable " + name + " is not allowed";
      if (auto objection = of_value(rule->second, setting.substr(name.size() + 1), "the value of " + name))
        return objection;
    }
    return std::nullopt;
  }

  Objection of_next_word() {
    const std::size_t index = next_++;
    const std::string& word = words_[index];
    if (has_ended_flags_ || !word.starts_with('-')) return of_operand(word, argument_at(index));
    // Some programs take all that follows an operand for operands, an option's value too.
    if (operands_ > 0 && !rule_.has_flags_anywhere)
      return argument_at(index) + " is a flag after other arguments, and 'flags_anywhere' is not set";
    if (has_flag(word)) {
      has_ended_flags_ = word == "--";
      return std::nullopt;
    }
    if (rule_.options.contains(word)) return of_option(word, std::nullopt);
    const std::string name = word.substr(0, word.find('='));
    if (word.starts_with("--") && rule_.options.contains(name))
      return of_option(name, word.substr(name.size() + 1));
    if (is_unknown(name)) return std::nullopt;
    if (word.starts_with("--") || word.size() <= 2)
      return "the flag '" + name + "' is not allowed" + (has_flag(name) ? " with a value" : "");
    if (rule_.has_clusters) return of_cluster(word);
    const bool is_joined = has_flag(word.substr(0, 2)) || rule_.options.contains(word.substr(0, 2));
    return argument_at(index) +
           (is_joined ? " is no allowed flag, and 'clusters' is not set" : " is no allowed flag");
  }

  Objection of_cluster(const std::string& word) {
    for (std::size_t at = 1; at < word.size(); ++at) {
      const std::string flag{'-', word[at]};
      if (rule_.options.contains(flag)) {
        const std::string value = word.substr(at + 1);
        if (value.starts_with('=')) return "only some programs drop the '=' after '" + flag + '\'';
        return of_option(flag, value.empty() ? std::nullopt : std::optional(value));
      }
      if (flag == "--" || !has_flag(flag)) return "the flag '" + flag + "' is not allowed";
    }
    return std::nullopt;
  }

  Objection of_option(const std::string& name, const std::optional<std::string>& attached) {
    if (!attached && next_ == words_.size()) return '\'' + name + "' has no value";
    return of_value(rule_.options.at(name), attached ? *attached : words_[next_++],
                    "the value of '" + name + '\'');
  }

  Objection of_operand(const std::string& word, const std::string& what) {
    const std::size_t place = operands_++;
    if (place < rule_.operands.size()) return of_value(rule_.operands[place], word, what);
    if (!rule_.operands.empty() && rule_.operands.back().repeats)
      return of_value(rule_.operands.back(), word, what);
    return what + " is one more than the rule allows";
  }

  Objection of_value(const WordRule& rule, const std::string& word, const std::string& what) {
    if (word.starts_with('-') && !rule.may_start_with_dash) return what + " starts with '-'";
    if (is_unknown(word)) return std::nullopt;
    if (!rule.choices.empty() && std::ranges::count(rule.choices, word) == 0) {
      const std::string choices = join(rule.choices, ", ");
      const bool looks_like_pattern = choices.find_first_of("*^[\\") != std::string::npos;
      return what + " is not one of: " + choices +
             (looks_like_pattern ? " (these are exact words: for more, use 'pattern' or 'under')" : "");
    }
    return rule.roots.empty() ? of_shape(rule, word, what) : of_path(rule, word, what);
  }

  static Objection of_shape(const WordRule& rule, const std::string& word, const std::string& what) {
    if (!rule.pattern || RE2::FullMatch(word, *rule.pattern)) return std::nullopt;
    return what + " does not match " + rule.pattern->pattern();
  }

  Objection of_path(const WordRule& rule, const std::string& path, const std::string& what) {
    // A relative one may be no path at all: `host:file`, `@file`, `name=value`.
    if (!path.starts_with('/')) return what + " is not an absolute path";
    if (auto objection = of_place(rule, std::filesystem::path(path).lexically_normal().string(), what))
      return objection;
    if (!facts_.sees_files()) {
      left_open_ = "its paths are resolved on the host";
      return std::nullopt;
    }
    const std::optional<std::string> target = facts_.real_path(path);
    const std::optional<std::string> entry = target ? real_entry(path) : std::nullopt;
    if (!target || !entry)
      return what + " cannot be resolved with 'readlink -f': a folder may be missing or closed";
    if (auto objection = of_real_path(rule, *target, what)) return objection;
    return of_real_path(rule, *entry, what);
  }

  /// With a link at its end left as it is, since `rm` and `mv` act on the link.
  std::optional<std::string> real_entry(const std::string& path) {
    const std::string bare = path.substr(0, path.find_last_not_of('/') + 1);
    const std::string name(base_name(bare));
    if (name.empty() || name == "." || name == "..") return facts_.real_path(path);
    const std::optional<std::string> folder = facts_.real_path(bare.substr(0, bare.size() - name.size()));
    if (!folder) return std::nullopt;
    return (std::filesystem::path(*folder) / name).string();
  }

  static Objection of_place(const WordRule& rule, const std::string& path, const std::string& what) {
    if (std::ranges::any_of(rule.roots, [&](const std::string& root) { return is_within(path, root); }))
      return std::nullopt;
    return what + " is not under " + join(rule.roots, " or ");
  }

  static Objection of_real_path(const WordRule& rule, const std::string& path, const std::string& what) {
    const std::string named = what + ", which resolves to " + path + ',';
    if (auto objection = of_place(rule, path, named)) return objection;
    return of_shape(rule, path, named);
  }

  const Rule& rule_;
  const Command& command_;
  std::span<const std::string> words_;
  Facts& facts_;
  std::size_t next_ = 0;
  std::size_t operands_ = 0;
  bool has_ended_flags_ = false;
  std::string left_open_;
};

}  // namespace

Decision decide(const Policy& policy, const Command& command, Facts& facts) {
  if (policy.file.empty())
    return {.reason = "there is no policy, so all is denied. Give one with --policy FILE"};
  const std::string& program = command.words.front();
  std::vector<std::string> objections;
  std::vector<std::string> other_starts;
  std::optional<Decision> open;
  for (const Rule& rule : policy.rules) {
    if (rule.program != program) continue;
    const std::string place = "the rule on line " + std::to_string(rule.line);
    Match match(rule, command, facts);
    if (!match.has_first_words()) {
      other_starts.push_back(join(rule.first_words, " "));
    } else if (const Objection objection = match.objection()) {
      objections.push_back(place + ": " + *objection);
    } else if (match.left_open().empty()) {
      return {.verdict = Verdict::Allow, .reason = place, .limits = rule.limits};
    } else if (!open) {
      open = Decision{.verdict = Verdict::Open, .reason = place + ": " + match.left_open()};
    }
  }
  if (open) return *open;
  if (!objections.empty()) return {.reason = join(objections, "; ")};
  if (other_starts.empty()) return {.reason = "no rule names the program '" + program + '\''};
  return {.reason = "the arguments of '" + program + "' must start with: " + join(other_starts, ", or ")};
}

}  // namespace agentscan::live::plan
