#pragma once

#include <optional>
#include <string_view>

#include "agentscan/model/language.hpp"

// The language of a script, from its name, its `#!` line or its statements.
namespace agentscan::bundle {

struct ScriptKind {
  std::string_view name;
  /// Set if it can be followed.
  std::optional<model::Language> language;
};

/// For a name in lower case.
std::optional<ScriptKind> script_by_name(std::string_view name);
std::optional<ScriptKind> script_by_shebang(std::string_view text);
/// Only for text that is mostly statements, so not for prose that shows some.
std::optional<ScriptKind> script_by_statements(std::string_view text);
/// After any comments.
bool starts_with_statement(std::string_view text);

struct EmbeddedScript {
  std::string_view text;
  ScriptKind kind;
};

/// The first script among the runs of text in binary data.
std::optional<EmbeddedScript> script_within(std::string_view bytes);

/// Whether most lines are sentences.
bool reads_as_prose(std::string_view text);

}  // namespace agentscan::bundle
