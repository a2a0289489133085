#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/scan_result.hpp"

// A fixture says what a scan must find in a comment on the line itself:
//
//   expect: RULE SEVERITY [confidence=medium] [tools=a,b] [guard=weak] [wording=by-design]
//   tool: NAME [can=kind/mode,...] [params=a,b] [server=NAME] [approval=set] [untrusted=yes]
//   agent: NAME [tools=a,b] [delegates=a,b] [can=kind/mode,...]
//   server: NAME, and the same for client, resource, prompt, guardrail, session, model, policy and workflow
//   gap: KIND
//
// Any option is an attribute too, as in `turn_limit=10` or `input_guard=absent`, and so are `sdk` and an
// agent's `servers`. RULE has no `tool/`. Markers are separated by `;`, and one without a keyword repeats the
// last. A list is the whole list, in any order, and `none` is the empty one. What is left out is not
// compared, except that confidence defaults to high.
namespace agentscan::testing {

/// Something that a marker claims or that a scan found.
struct Fact {
  std::string file;
  std::uint32_t line = 0;
  std::string keyword;
  /// The words before the attributes.
  std::string subject;
  std::map<std::string, std::set<std::string>> attributes;
};

std::vector<Fact> marked_facts(const collect::SourceTree& tree);
std::vector<Fact> found_facts(const model::ScanResult& result);

/// In the syntax of a marker.
std::string to_marker(const Fact& fact);

}  // namespace agentscan::testing
