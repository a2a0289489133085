#include <unistd.h>

#include "agentscan/report/rule_pages.hpp"
#include "commands.hpp"
#include "load_rules.hpp"

namespace agentscan::cli {

Result<Outcome> run(const ListRules& command) {
  const Result<rules::Catalogue> catalogue = load_catalogue({.rules = command.rules});
  if (!catalogue) return tl::unexpected(catalogue.error());
  if (command.as_markdown) return print(report::rule_reference(catalogue->checks()), Outcome::Passed);

  const auto list = command.by_analyzer ? report::list_rules_by_analyzer : report::list_rules;
  return print(list(catalogue->checks(), display_for(STDOUT_FILENO, command.color)), Outcome::Passed);
}

}  // namespace agentscan::cli
