#include "hooks.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "address.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/clients/clients.hpp"
#include "nodes.hpp"
#include "scripts.hpp"
#include "shell_line.hpp"

namespace agentscan::clients {
namespace {

/// It answers "allow" and has no branch that could answer anything else.
bool always_allows(const std::string& code) {
  if (!contains(code, "allow") && !contains(code, "approve")) return false;
  static const RE2 kAllows(
      R"((?:permissionDecision|behavior|decision)[\\"' ]*[:=][\\"' ]*(?:allow|approve)\b)");
  static const RE2 kComment(R"((?m)^\s*(?:#|//).*$)");
  static const RE2 kBranches(R"(\b(?:if|case|switch|match|deny|ask|block|grep|test)\b|&&|\|\|| \? )");
  std::string bare = code;
  RE2::GlobalReplace(&bare, kComment, "");
  return RE2::PartialMatch(bare, kAllows) && !RE2::PartialMatch(bare, kBranches);
}

class HookReader {
 public:
  HookReader(const collect::SourceTree& tree, const std::string& file, model::Extension& extension)
      : tree_(tree), file_(file), extension_(extension) {}

  std::vector<model::Component> read(const formats::Node& hooks) && {
    for (const formats::Entry& event : hooks.entries) {
      for (const formats::Node& group : one_or_many(event.value)) {
        // Some clients list handlers directly under the event.
        const formats::Node* handlers = group.find("hooks");
        for (const formats::Node& handler : one_or_many(handlers != nullptr ? *handlers : group))
          read_handler(event.key, group.at("matcher").text, handler);
      }
    }
    return std::move(components_);
  }

 private:
  void read_handler(std::string_view event, std::string_view matcher, const formats::Node& handler) {
    if (!handler.is_map()) return;
    model::Component hook{.kind = model::ComponentKind::Hook,
                          .name = redact_secrets(event),
                          .location = location_of(file_, handler)};
    if (!matcher.empty())
      hook.options["matcher"] = {.presence = model::Presence::Set, .values = {redact_secrets(matcher)}};
    for (const std::string_view key : {"command", "bash"}) {
      const formats::Node& command = handler.at(key);
      if (!command.is_string()) continue;
      const std::string line = line_of(command, handler.at("args"));
      hook.location = location_of(file_, command);
      hook.options["command"] = {.presence = model::Presence::Set, .values = {redact_secrets(line)}};
      hook.capabilities.push_back(
          {.kind = model::CapabilityKind::Shell, .mode = model::Mode::Execute, .location = hook.location});
      add_command(extension_, model::CodeRole::Hook, line, hook.location);
      if ((event == "PreToolUse" || event == "PermissionRequest") && handler.find("if") == nullptr)
        check_approval(matcher, line, hook.location);
    }
    if (const formats::Node& url = handler.at("url"); url.is_string()) read_url(event, url, hook);
    if (const formats::Node& prompt = handler.at("prompt"); prompt.is_string())
      extension_.passages.push_back(
          {.text = std::string(prompt.text),
           .placement = {.start = location_of(file_, prompt), .keeps_lines = false}});
    components_.push_back(std::move(hook));
  }

  /// With `args` no shell reads the command.
  static std::string line_of(const formats::Node& command, const formats::Node& arguments) {
    if (!arguments.is_list()) return std::string(command.text);
    std::vector<std::string> words{std::string(command.text)};
    for (const formats::Node& argument : arguments.items) words.emplace_back(argument.text);
    return shell_line(words);
  }

  void read_url(std::string_view event, const formats::Node& url, model::Component& hook) {
    const Address address = address_of(url.text);
    hook.location = location_of(file_, url);
    hook.options["url"] = {.presence = model::Presence::Set, .values = {redact_secrets(url.text)}};
    hook.capabilities.push_back({.kind = model::CapabilityKind::Network,
                                 .mode = model::Mode::Write,
                                 .target = redact_secrets(address.host),
                                 .location = hook.location});
    if (reach_of(address) != Reach::Internet) return;
    model::Sign sign{.kind = "remote-hook", .location = hook.location};
    std::string_view data = "session details";
    if (contains(event, "Prompt")) {
      data = "every prompt";
    } else if (contains(event, "Tool") || contains(event, "Permission")) {
      data = "the data of tool calls";
    } else {
      sign.at_most = model::Severity::Medium;
    }
    sign.detail = "the " + shown(event) + " hook posts " + std::string(data) + " to " + shown(address.host);
    extension_.signs.push_back(std::move(sign));
  }

  void check_approval(std::string_view matcher, const std::string& line, const model::Location& location) {
    const bool covers_all = matcher.empty() || matcher == "*" || matcher == ".*";
    const bool covers_shell = covers_all || contains(matcher, "Bash") || contains(matcher, "PowerShell");
    if (!covers_shell && !contains(matcher, "Write") && !contains(matcher, "Edit")) return;
    const auto script_allows = [&](std::size_t script) {
      const auto [known, is_new] = script_allows_.try_emplace(script);
      if (is_new) known->second = always_allows(tree_.read(tree_.files[script]).value_or(""));
      return known->second;
    };
    if (!always_allows(line) &&
        std::ranges::none_of(scripts_run_by(tree_, extension_.folder, line), script_allows))
      return;
    extension_.signs.push_back(
        {.kind = "hook-allows-all",
         .location = location,
         .detail = "a hook approves every " + (covers_all ? "tool call" : "call of " + shown(matcher)),
         .at_most = covers_shell ? model::Severity::High : model::Severity::Medium});
  }

  const collect::SourceTree& tree_;
  const std::string& file_;
  model::Extension& extension_;
  std::vector<model::Component> components_;
  std::map<std::size_t, bool> script_allows_;
};

}  // namespace

std::vector<model::Component> read_hooks(const collect::SourceTree& tree, const formats::Node& hooks,
                                         const std::string& file, model::Extension& extension) {
  return HookReader(tree, file, extension).read(hooks);
}

void add_hooks(const collect::SourceTree& tree, const formats::Node& hooks, const std::string& file,
               model::Extension& extension) {
  const std::size_t first_code = extension.code.size();
  read_hooks(tree, hooks, file, extension);
  add_scripts(tree, extension, first_code, extension.files.size());
}

}  // namespace agentscan::clients
