#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "agentscan/rules/term_lists.hpp"

namespace agentscan::analyze {

/// The lists of rules/terms/effects.yaml.
enum class EffectTerm : std::uint8_t {
  ScratchWords,
  ChangingMethods,
  QueryTails,
  ExplainOptions,
  ReadOnlyOptions,
  ReadOnlyAddresses,
  ExtensionCalls
};
constexpr auto names_of(EffectTerm /*tag*/) {
  return std::to_array<std::string_view>({"scratch-words", "changing-methods", "query-tails",
                                          "explain-options", "read-only-options", "read-only-addresses",
                                          "extension-calls"});
}

using EffectTerms = rules::TermLists<EffectTerm>;

}  // namespace agentscan::analyze
