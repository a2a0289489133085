#pragma once

#include <map>
#include <span>
#include <vector>

#include "effect_terms.hpp"
#include "sinks.hpp"
#include "tool_effects.hpp"

namespace agentscan::analyze {

/// Adds to a path's flow what later calls do with the file or the names that its call gave.
class PathUses {
 public:
  PathUses(const EffectTerms& terms, std::vector<Flow>& flows) : terms_(terms), flows_(flows) {}

  /// The call takes a path, whose flow has this index.
  void note_opened(const eval::Call& call, std::size_t flow);

  void note_contents_sent(eval::Evaluator& evaluator, const eval::Call& call);
  /// By the call that takes the path, or through what that call returned. `row` may be null.
  void note_contents_written(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow* row);

  /// A listing stands for what is done to the files that it finds, unless that is a flow of its own.
  void note_found_file_used(const Arrival& arrival);
  /// Code that looks at the extension of each name in a folder is after files of some kinds.
  void note_found_names_sifted(const eval::Call& call);
  /// Whether a listing of one kind of file gave the path, with no other input than its folder.
  bool is_found_file_of_one_kind(std::span<const eval::Taint> taints);

 private:
  /// The flow into the call that read this data, if there is one.
  Flow* flow_that_read(const eval::Taint& taint);
  /// The listing that gave this name, unless any file that it finds is already used.
  Flow* listing_that_found(const eval::Taint& taint);

  const EffectTerms& terms_;
  std::vector<Flow>& flows_;
  std::map<std::tuple<const resolve::Unit*, Span, model::SourceKind>, std::size_t> opened_;
  /// The calls that open a file for writing, or wrap such a file, with the index of its flow.
  std::map<const eval::Call*, std::size_t> writers_;
};

}  // namespace agentscan::analyze
