#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/capability.hpp"
#include "agentscan/model/finding.hpp"

namespace agentscan::workflows {

/// A place in a setting's text that is filled in when the workflow runs.
struct Slot {
  /// All the text before it, with any earlier slots as they are written.
  std::string_view before;
  std::string_view expression;
  bool is_whole = false;
};

std::vector<Slot> slots_in(std::string_view text, std::string_view opener, std::string_view closer);

/// Whether what follows this start of a URL can still choose the host.
bool leaves_host_open(std::string_view start);
/// Empty unless the URL spells it out.
std::string host_of(std::string_view url);

/// Where the value in a slot comes from, if that is a model or a stranger.
struct Origin {
  model::SourceKind kind = model::SourceKind::ModelReply;
  std::string name;
  std::vector<model::TraceStep> trace;
};

/// Outside input matters in a prompt, and what a model says matters everywhere else.
constexpr model::SourceKind source_for(model::SinkKind sink) {
  return sink == model::SinkKind::Prompt ? model::SourceKind::OutsideInput : model::SourceKind::ModelReply;
}

/// The note for the last step of a trace.
std::string sink_note(model::SinkKind sink);

/// Bounds the search for origins in one workflow.
class SearchBudget {
 public:
  /// Takes one step, if any is left at this depth.
  bool allows(int depth) {
    if (depth > kDeepest || ++steps_ > kMostSteps) ran_out_ = true;
    return depth <= kDeepest && steps_ <= kMostSteps;
  }
  [[nodiscard]] bool ran_out() const { return ran_out_; }

 private:
  static constexpr int kDeepest = 64;
  static constexpr std::size_t kMostSteps = 100'000;

  std::size_t steps_ = 0;
  bool ran_out_ = false;
};

}  // namespace agentscan::workflows
