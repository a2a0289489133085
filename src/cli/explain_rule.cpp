#include <unistd.h>

#include "agentscan/report/rule_pages.hpp"
#include "commands.hpp"
#include "common_flags.hpp"
#include "listed_rules.hpp"
#include "load_rules.hpp"

namespace agentscan::cli {
namespace {

struct ExplainRule {
  std::string id;
  Paths rules;
  ColorChoice color = ColorChoice::Auto;
};

Result<Outcome> explain_rule(const ExplainRule& command) {
  const Result<rules::Catalogue> catalogue = load_catalogue({.rules = command.rules});
  if (!catalogue) return tl::unexpected(catalogue.error());
  const std::vector<rules::Check> listed = listed_rules(*catalogue);
  const Result<const rules::Check*> check = find_listed_rule(command.id, listed);
  if (!check) return tl::unexpected(check.error());
  return print(report::explain_rule(**check, display_for(STDOUT_FILENO, command.color)), Outcome::Passed);
}

}  // namespace

void add_explain_rule(const Flags& rules) {
  const Flags flags = rules.command("explain", "Show why a rule matters, the fix and examples");
  ExplainRule& explain = flags.runs(explain_rule);
  flags.argument("ID", "A rule id, such as tool/shell-injection", into(explain.id));
  flags.require("ID");
  add_rule_paths(flags, explain.rules, explain.rules);
  add_color(flags, explain.color);
}

}  // namespace agentscan::cli
