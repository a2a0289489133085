#include "commands.hpp"

namespace agentscan::cli {

Result<Outcome> run(const ValidateRules& command) {
  const Result<rules::Catalogue> catalogue = rules::Catalogue::load(command.rules);
  if (!catalogue) return tl::unexpected(catalogue.error());
  return print("The rules are valid. 'agentscan rules test PATH' runs the examples of checks.\n",
               Outcome::Passed);
}

}  // namespace agentscan::cli
