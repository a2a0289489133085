#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "agentscan/rules/term_lists.hpp"

namespace agentscan::analyze {

/// The lists of rules/terms/survey.yaml.
enum class TermList : std::uint8_t {
  VariableTables,
  VariableReaders,
  SettingsBases,
  Listeners,
  Routers,
  ModelCalls,
  RequestsWithBody,
  DatabaseLibraries,
  ModelLibraries,
  ServiceLibraries,
  CommandClients,
  ReadingWords,
  WritingWords,
  RemovingWords,
  PlainWrappers,
  PlainBases,
  ImplicitMethods,
  AliasOptions,
  AssetExtensions,
  ClientSettings
};
constexpr auto names_of(TermList /*tag*/) {
  return std::to_array<std::string_view>(
      {"variable-tables", "variable-readers",   "settings-bases",     "listeners",        "routers",
       "model-calls",     "requests-with-body", "database-libraries", "model-libraries",  "service-libraries",
       "command-clients", "reading-words",      "writing-words",      "removing-words",   "plain-wrappers",
       "plain-bases",     "implicit-methods",   "alias-options",      "asset-extensions", "client-settings"});
}

class SurveyTerms : public rules::TermLists<TermList> {
 public:
  using TermLists::TermLists;

  /// The entry that an import specifier or a library path lies within, or empty.
  [[nodiscard]] std::string_view library_of(TermList list, std::string_view path) const;
};

}  // namespace agentscan::analyze
