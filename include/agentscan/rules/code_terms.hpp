#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "agentscan/rules/term_lists.hpp"

namespace agentscan::rules {

/// The lists of rules/terms/code-*.yaml and paths.yaml.
enum class CodeTerm : std::uint8_t {
  TransparentTypes,
  ListTypes,
  MapTypes,
  DescriptiveTypes,
  FieldMakers,
  ValidatingBases,
  SchemaWrappers,
  SchemaNumbers,
  SchemaBooleans,
  SchemaChoices,
  SchemaFormats,
  SchemaAddresses,
  SchemaUrls,
  SchemaTexts,
  SchemaArrays,
  SchemaObjects,
  SchemaAnything,
  ToolMaps,
  ToolClasses,
  DescriptionClasses,
  HandlerKeys,
  InputParameters,
  ReadOnlyHints,
  ReplyNameMembers,
  ReplyInputMembers,
  ResultVariables,
  ReportingCalls,
  HookMatchers,
  WatchingHooks,
  AuthenticationWords,
  StateGraphs,
  StateUpdates,
  RouteAttributes,
  RouteFunctions,
  RequestBindings,
  OtherBindings,
  RunningCalls,
  ProcessBuilderCalls,
  StatementSenders,
  StatementReaders,
  PrintingCalls,
  ShellScriptOptions,
  ModuleOptions,
  HarmlessBuiltins,
  ListingCalls,
  MakingCalls,
  SecretFileWords,
  BuildConfigs,
  TrustedFolders,
  DataFileExtensions,
  ObeyedFiles,
  DateParsers
};
constexpr auto names_of(CodeTerm /*tag*/) {
  return std::to_array<std::string_view>({"transparent-types",   "list-types",
                                          "map-types",           "descriptive-types",
                                          "field-makers",        "validating-bases",
                                          "schema-wrappers",     "schema-numbers",
                                          "schema-booleans",     "schema-choices",
                                          "schema-formats",      "schema-addresses",
                                          "schema-urls",         "schema-texts",
                                          "schema-arrays",       "schema-objects",
                                          "schema-anything",     "tool-maps",
                                          "tool-classes",        "description-classes",
                                          "handler-keys",        "input-parameters",
                                          "read-only-hints",     "reply-name-members",
                                          "reply-input-members", "result-variables",
                                          "reporting-calls",     "hook-matchers",
                                          "watching-hooks",      "authentication-words",
                                          "state-graphs",        "state-updates",
                                          "route-attributes",    "route-functions",
                                          "request-bindings",    "other-bindings",
                                          "running-calls",       "process-builder-calls",
                                          "statement-senders",   "statement-readers",
                                          "printing-calls",      "shell-script-options",
                                          "module-options",      "harmless-builtins",
                                          "listing-calls",       "making-calls",
                                          "secret-file-words",   "build-configs",
                                          "trusted-folders",     "data-file-extensions",
                                          "obeyed-files",        "date-parsers"});
}

using CodeTerms = TermLists<CodeTerm>;

}  // namespace agentscan::rules
