#include "agentscan/base/name_words.hpp"
#include "fixers.hpp"

namespace agentscan::fix {

Proposal add_timeout(const Site& site) {
  if (site.code == nullptr) return {};
  const Code& code = *site.code;
  const ir::Node* call = code.call_around(site.span);
  // The message names the call as the analysis resolved it.
  const std::vector<std::string_view> quoted = split(site.finding.message, '`');
  if (call == nullptr || quoted.size() < 3) return {};
  const auto row = row_for_call(site, "fix-timeouts", quoted[1]);
  if (row.empty()) return {};
  const std::vector<std::string> words = words_in_name(code.written(call->span));
  if (std::ranges::find_first_of(words, site.catalogue.terms("fix-slow-words")) != words.end()) return {};

  Proposal proposal{.description = "Add a timeout of 30 seconds"};
  const std::string option(row[0]);
  if (row.size() == 1) {
    proposal.edits = {code.append(*call, option)};
    return proposal;
  }
  const std::size_t arguments = call->child_count - 1;
  const ir::Node& last = code.child(*call, arguments);
  if (row[1] == std::to_string(arguments)) {
    proposal.edits = {code.append(*call, "{ " + option + " }")};
  } else if (row[1] == std::to_string(arguments - 1) && last.kind == ir::Kind::Map) {
    proposal.edits = {code.append(last, option)};
  }
  return proposal;
}

}  // namespace agentscan::fix
