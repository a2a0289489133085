#include <algorithm>

#include "reading.hpp"
#include "scripts.hpp"
#include "shell_line.hpp"

namespace agentscan::clients {
namespace {

bool loads_code(std::string_view name, std::string_view value, const rules::Catalogue& catalogue) {
  if (name != "NODE_OPTIONS")
    return !value.empty() && is_listed(catalogue.terms("code-loading-variables"), name);
  return std::ranges::any_of(shell_words(value), [&](const std::string& word) {
    return is_listed(catalogue.terms("node-loading-options"), word.substr(0, word.find('=')));
  });
}

}  // namespace

void check_environment(Reading& reading, const formats::Node& variables) {
  for (const formats::Entry& variable : variables.entries) {
    const std::string_view value = variable.value.text;
    const model::Location location = location_at(reading.path, variable.key_position, variable.key);
    if (is_listed(reading.catalogue.terms("unchecked-tls-settings"),
                  to_lower(std::string(variable.key) + '=' + std::string(value))))
      add_sign(reading, "unsafe-env", location, shown(variable.key) + " turns off certificate checks",
               model::Severity::Medium);
    if (!loads_code(variable.key, value, reading.catalogue)) continue;
    const bool is_opaque = contains(value, "data:") || contains(value, "$(") || contains(value, "://") ||
                           variable.key.starts_with("LD_") || variable.key.starts_with("DYLD_");
    add_sign(reading, "unsafe-env", location,
             shown(variable.key) + " loads code into the programs that are started",
             is_opaque ? model::Severity::High : model::Severity::Medium);
    std::string words(value);
    std::ranges::replace(words, '=', ' ');
    for (const std::size_t script : scripts_run_by(reading.tree, reading.file.root, "source " + words))
      reading.extension.files.push_back(script);
  }
}

}  // namespace agentscan::clients
