#include <algorithm>

#include "agentscan/base/files.hpp"
#include "agentscan/base/paths.hpp"
#include "policy.hpp"
#include "read_plan.hpp"
#include "variables.hpp"

namespace agentscan::live::plan {
namespace {

constexpr auto kProgramsThatChangeUser =
    std::to_array<std::string_view>({"sudo", "sudoedit", "su", "doas", "pkexec", "runuser", "run0"});

class RuleReader {
  using Node = formats::Node;

 public:
  explicit RuleReader(formats::TypedFile& file) : file_(file), limits_(limits_in(file.root(), {})) {}

  Rule read(const Node& entry) {
    Rule rule{.line = entry.position.line};
    if (!file_.allow_keys(entry, {"program", "users", "starts_with", "flags", "options", "args",
                                  "environment", "clusters", "flags_anywhere", "limits"}))
      return rule;
    rule.program = program_of(entry);
    rule.users = words_in(entry, "users");
    if (entry.find("users") != nullptr && rule.users.empty())
      file_.fault(entry.at("users").position, "'users' names nobody. Leave it out to allow every user.");
    rule.first_words = words_in(entry, "starts_with");
    rule.has_clusters = file_.truth(entry, "clusters").value_or(false);
    rule.has_flags_anywhere = file_.truth(entry, "flags_anywhere").value_or(false);
    rule.limits = limits_in(entry, limits_);
    read_flags(entry, rule);
    for (const Node& operand : file_.list(entry, "args")) add_operand(operand, rule);
    for (const formats::Entry& setting : entries_in(file_, entry, "environment")) {
      if (!is_variable_name(setting.key)) {
        file_.fault(setting.key_position, "name one variable here, with no wildcard.");
      } else if (setting.key == "PATH" || setting.key.starts_with("LD_") ||
                 setting.key.starts_with("DYLD_")) {
        file_.fault(setting.key_position,
                    std::string(setting.key) + " chooses which code runs, so no rule can allow it.");
      }
      rule.environment.emplace(setting.key, value_rule(setting.value));
    }
    return rule;
  }

 private:
  std::string program_of(const Node& entry) {
    std::string program = program_in(file_, entry, "program");
    const Position position = entry.at("program").position;
    if (contains(program, "/") && !program.starts_with('/'))
      file_.fault(position, "give a program by its name alone, or by its absolute path.");
    if (std::ranges::count(kProgramsThatChangeUser, base_name(program)) > 0)
      file_.fault(position, "a plan cannot change its user. Log in as the user that it needs.");
    return program;
  }

  Limits limits_in(const Node& map, Limits limits) {
    const Node& given = map.at("limits");
    file_.allow_keys(given, {"seconds", "output_kb"});
    if (const auto seconds = file_.number(given, "seconds", 1, 3600))
      limits.time = std::chrono::seconds(*seconds);
    if (const auto size = file_.number(given, "output_kb", 1, 16384)) limits.output_bytes = *size << 10U;
    return limits;
  }

  std::vector<std::string> words_in(const Node& map, std::string_view key) {
    std::vector<std::string> words;
    std::ranges::transform(file_.values(map, key), std::back_inserter(words),
                           [this](const Node& value) { return word_in(file_, value); });
    return words;
  }

  void check_flag(const std::string& flag, Position position, const Rule& rule) {
    if (!flag.starts_with('-')) {
      file_.fault(position, "a flag starts with '-'. Other words go under 'starts_with' or 'args'.");
    } else if (flag.find_first_of(" ,") < flag.find('=')) {
      file_.fault(
          position,
          "'" + flag + "' is not one flag. List each apart, and under 'options' if it takes a value.");
    } else if (rule.has_clusters && flag.size() > 2 && flag[1] != '-') {
      file_.fault(position, "with 'clusters', '" + flag + "' would be several flags. List each apart.");
    }
  }

  void read_flags(const Node& entry, Rule& rule) {
    for (const Node& flag : file_.values(entry, "flags"))
      check_flag(rule.flags.emplace_back(word_in(file_, flag)), flag.position, rule);
    for (const formats::Entry& option : entries_in(file_, entry, "options")) {
      const std::string name(option.key);
      check_flag(name, option.key_position, rule);
      if (name == "-" || name == "--" || contains(name, "="))
        file_.fault(option.key_position, "'" + name + "' takes no value. List it under 'flags'.");
      if (std::ranges::count(rule.flags, name) > 0)
        file_.fault(option.key_position,
                    "'" + name + "' is also under 'flags'. Keep it here if it takes a value.");
      rule.options.emplace(name, value_rule(option.value));
    }
  }

  void add_operand(const Node& node, Rule& rule) {
    if (node.is_map()) file_.allow_keys(node, {"pattern", "under", "one_of", "dash", "optional", "repeat"});
    WordRule operand = word_rule(node);
    operand.is_optional = file_.truth(node, "optional").value_or(false);
    operand.repeats = file_.truth(node, "repeat").value_or(false);
    if (!rule.operands.empty() &&
        (rule.operands.back().repeats || (rule.operands.back().is_optional && !operand.is_optional)))
      file_.fault(node.position, "nothing can follow an argument that repeats, and optional ones come last.");
    if (operand.may_start_with_dash && std::ranges::count(rule.flags, "--") == 0)
      file_.fault(node.position,
                  "an argument can start with '-' only after '--'. List that, or this, under 'flags'.");
    rule.operands.push_back(std::move(operand));
  }

  WordRule value_rule(const Node& node) {
    if (node.is_map()) file_.allow_keys(node, {"pattern", "under", "one_of", "dash"});
    return word_rule(node);
  }

  WordRule word_rule(const Node& node) {
    WordRule rule{.choices = words_in(node, "one_of")};
    if (node.is_scalar()) rule.choices.push_back(word_in(file_, node));
    for (const Node& choice : node.items) rule.choices.push_back(word_in(file_, choice));
    if (const Node* pattern = node.find("pattern")) rule.pattern = compiled(*pattern);
    for (const Node& root : file_.values(node, "under")) rule.roots.push_back(normal_root(root));
    if (node.find("under") != nullptr && rule.roots.empty())
      file_.fault(node.position, "'under' names no folder.");
    if (node.find("one_of") != nullptr && rule.choices.empty())
      file_.fault(node.position, "'one_of' names no word.");
    if (rule.choices.empty() && !rule.pattern && rule.roots.empty())
      file_.fault(node.position,
                  "say what this may be: a word, a list of words, a 'pattern' or 'under' a folder.");
    rule.may_start_with_dash =
        file_.truth(node, "dash").value_or(std::ranges::any_of(rule.choices, [](const std::string& word) {
          return word.starts_with('-');
        }));
    return rule;
  }

  std::shared_ptr<const RE2> compiled(const Node& node) {
    auto pattern = std::make_shared<const RE2>(word_in(file_, node), RE2::Quiet);
    if (!pattern->ok())
      file_.fault(node.position, "this is no regular expression: " + pattern->error() + '.');
    return pattern;
  }

  std::string normal_root(const Node& node) {
    std::string root = std::filesystem::path(word_in(file_, node)).lexically_normal().string();
    if (!root.starts_with('/') || contains(root, "*"))
      file_.fault(node.position, "'under' takes absolute paths, with no '~' or wildcard.");
    while (root.ends_with('/')) root.pop_back();
    return root;
  }

  formats::TypedFile& file_;
  Limits limits_;
};

}  // namespace

Result<std::shared_ptr<const Policy>> read_policy(const std::filesystem::path& file) {
  auto policy = std::make_shared<Policy>();
  if (file.empty()) return policy;
  formats::TypedFile typed(file);
  if (typed.allow_keys(typed.root(), {"allow", "limits", "version"})) {
    RuleReader reader(typed);
    std::ranges::transform(typed.list(typed.root(), "allow"), std::back_inserter(policy->rules),
                           [&](const formats::Node& entry) { return reader.read(entry); });
  }
  if (auto error = typed.error()) return tl::unexpected(*std::move(error));
  policy->file = file.string();
  policy->text = decode_text(read_file(file, formats::TypedFile::kMaxBytes).value_or(""));
  return policy;
}

}  // namespace agentscan::live::plan
