#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/discover/discover.hpp"
#include "agentscan/model/finding.hpp"
#include "effect_terms.hpp"
#include "habits.hpp"
#include "path_reach.hpp"

namespace agentscan::analyze {

/// A library call with a capability that a tool can reach.
struct Effect {
  eval::Site call;
  std::string api;
  model::Capability capability;
  /// Unresolved also where the call needs no timeout.
  model::Presence timeout = model::Presence::Unresolved;
  bool untrusted = false;
  /// What it returns may be written by anyone, unlike the answer of one fixed API.
  bool is_open_to_strangers = false;
  bool takes_input = false;
  /// The path or table is that of a cache, a log or the like.
  bool is_on_scratch = false;
  /// The call's own name says that it replaces or deletes something.
  bool names_change = false;
};

/// Model input that reaches a sink without being made safe for it.
struct Flow {
  model::SinkKind kind = model::SinkKind::Shell;
  model::SourceKind from = model::SourceKind::ToolArgument;
  /// Without a unit for a flow that a data file declares.
  eval::Site call;
  Span span;
  std::string api;
  std::string argument;
  /// Every argument that reaches the same sink.
  std::vector<std::string> all_arguments;
  std::vector<model::TraceStep> trace;
  std::optional<std::string_view> weakness;
  /// The whole argument is the command, query or URL.
  bool by_design = false;
  bool uncertain = false;
  /// A limit stopped the analysis in code that may well guard it.
  bool unjudged = false;
  /// Only how the value starts matters to this sink, and a call that was not resolved decides that.
  bool start_unknown = false;
  bool sandboxed = false;
  /// For a path: it is only read, has no base folder to escape, and its content is not sent out.
  bool plain_read = false;
  bool reads_file = false;
  PathReach path;
  /// A test that was seen and cannot be judged, of a kind that is nearly always enough.
  std::string_view likely_guard;
};

struct ToolEffects {
  std::vector<Effect> effects;
  /// The worst for each call and kind.
  std::vector<Flow> flows;
  std::optional<eval::Site> limit_reached;
  Habits habits;
};

struct EntryFlows {
  std::vector<Flow> flows;
  std::optional<eval::Site> limit_reached;
};

/// Follows one tool's handler. Safe to call from several threads.
ToolEffects trace_tool(const discover::Discovery& discovery, const EffectTerms& terms,
                       const std::vector<discover::Handler>& handlers);

/// The flows from a model's reply or from outside input that start at an entry. Safe to call from several
/// threads.
EntryFlows trace_entry(const discover::Discovery& discovery, const EffectTerms& terms,
                       const discover::Entry& entry);

}  // namespace agentscan::analyze
