#include "commands.hpp"
#include "load_rules.hpp"

namespace agentscan::cli {

Result<Outcome> run(const ValidateRules& command) {
  const Result<rules::Catalogue> catalogue = load_catalogue({.rules = command.rules, .needs_all = true});
  if (!catalogue) return tl::unexpected(catalogue.error());
  return print("The rules are valid. 'agentscan rules test PATH' runs the examples of checks.\n",
               Outcome::Passed);
}

}  // namespace agentscan::cli
