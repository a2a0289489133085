#include "agentscan/prose/invisible.hpp"

#include "fixers.hpp"

namespace agentscan::fix {

Proposal remove_invisibles(const Site& site) {
  const auto start = static_cast<std::uint32_t>(site.text.substr(0, site.span.begin).rfind('\n') + 1);
  const std::string_view rest = site.text.substr(start);
  Proposal proposal{.description = "Remove the invisible characters"};
  for (const Span run : prose::needless_invisibles(rest.substr(0, rest.find('\n'))))
    proposal.edits.emplace_back(Edit{{start + run.begin, start + run.end}, ""});
  return proposal;
}

}  // namespace agentscan::fix
