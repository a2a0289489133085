#include "reading.hpp"

#include <algorithm>

#include "agentscan/base/redact.hpp"
#include "hooks.hpp"
#include "launch.hpp"
#include "scripts.hpp"
#include "shell_line.hpp"

namespace agentscan::clients {

model::Option option_with(const std::vector<std::string>& values) {
  model::Option option{.presence = values.empty() ? model::Presence::Absent : model::Presence::Set};
  for (const std::string& value : values) option.values.push_back(redact_secrets(value));
  return option;
}

void read_hook_map(Reading& reading, const formats::Node& hooks) {
  find_secret_values(hooks, reading.catalogue, reading.secrets);
  for (model::Component& hook : read_hooks(reading.tree, hooks, reading.path, reading.extension)) {
    hook.sdk = reading.file.client;
    for (auto& [name, option] : hook.options)
      option.values = without_secrets(option.values, reading.catalogue);
    reading.inventory.components.push_back(std::move(hook));
  }
}

void read_helper(Reading& reading, const formats::Node& helper) {
  const formats::Node& command = helper.is_map() ? helper.at("command") : helper;
  const bool is_line = command.is_string() && helper.find("args") == nullptr;
  add_command(reading.extension, model::CodeRole::Launcher,
              is_line ? std::string(command.text) : shell_line(launch_words(command, helper.at("args"))),
              location_of(reading.path, command));
}

}  // namespace agentscan::clients
