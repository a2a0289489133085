#include "load_rules.hpp"

#include "agentscan/base/text.hpp"
#include "agentscan/signatures/load.hpp"

namespace agentscan::cli {

Result<rules::Catalogue> load_catalogue(const RuleRequest& request) {
  Result<signatures::LoadedRules> loaded = signatures::load_rules(request.rules, request.yara, request.only);
  if (!loaded) return tl::unexpected(loaded.error());
  if (request.needs_all && !loaded->warnings.empty()) return failure(join(loaded->warnings, "\n"));
  for (const std::string& warning : loaded->warnings) print_warning(warning);
  return std::move(loaded->catalogue);
}

}  // namespace agentscan::cli
