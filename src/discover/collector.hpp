#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "agentscan/eval/evaluator.hpp"

namespace agentscan::discover {

/// A call, class or object that an SDK row matched.
struct Sighting {
  rules::SdkMatch construct;
  const eval::Call* call = nullptr;
  /// For `@tool(name=...)`: the second call, which is given the function.
  const eval::Call* application = nullptr;
  /// The instance or map, for rows that match by members.
  eval::Object* object = nullptr;
  /// A handler that is kept apart from the object.
  eval::Value handler;
  /// Matched by its method's name alone.
  bool is_guess = false;
  /// The function or top level that discovery was running.
  eval::Closure start;
  /// For an instance: the call that set up its library base.
  const eval::Call* base_call = nullptr;
  /// The variable that the whole chain of calls is assigned to.
  Symbol binding;
  /// The class whose instance is being set up, if this is in the constructor of one of its bases.
  Symbol subclass;
  /// The code calls its result, or runs it.
  bool is_used = false;
};

/// Runs a program's start-up code, and notes what may be SDK constructs.
class Collector final : public eval::Observer {
 public:
  Collector(const resolve::Program& program, const rules::Catalogue& catalogue);

  /// Runs every top level, then each function near an SDK that nothing called, callers first.
  void run(eval::Evaluator& evaluator);

  [[nodiscard]] const std::vector<Sighting>& sightings() const { return sightings_; }
  /// One for each function declared in the code that ran.
  [[nodiscard]] const std::vector<eval::Closure>& functions() const { return functions_; }
  /// The functions that maps hold, by key.
  [[nodiscard]] const std::unordered_multimap<Symbol, eval::Value>& tables() const { return tables_; }
  [[nodiscard]] const std::vector<eval::Site>& limits_reached() const { return limits_reached_; }

  Reply called(const eval::Call& call, const rules::ApiRow* row) override;
  void made(eval::Object* object) override;
  void made(const eval::Closure& closure) override;
  void entered(const eval::Closure& closure) override;
  void left(const eval::Closure& /*closure*/) override { subclasses_.pop_back(); }
  /// One that calls an SDK itself gets a run of its own, if it has not had one.
  void abandoned(const resolve::Unit& unit, ir::FunctionId function) override {
    if (unit.mentions[function].sdk_distance == 0) entered_[&unit.module.functions[function]] = false;
  }

 private:
  [[nodiscard]] std::span<const std::size_t> sightings_of(const eval::Call* call) const;
  bool note_application(const eval::Call& call);
  void note_use(const eval::Call& call);
  void run_pending();
  void apply_annotations();
  void run_unprompted(const eval::Closure& closure);
  void match_by_members();
  void match_maps();
  [[nodiscard]] std::vector<rules::SdkMatch> rows_for_class(eval::Object* type) const;
  void note_limit();

  const resolve::Program& program_;
  const rules::Catalogue& catalogue_;
  eval::Evaluator* evaluator_ = nullptr;
  /// Rows with `method`, of the SDKs that the project imports, and rows with `shape`.
  std::vector<rules::SdkMatch> guessing_rows_;
  std::vector<rules::SdkMatch> shape_rows_;
  FlatMap<Symbol, bool> guessed_methods_;

  std::vector<Sighting> sightings_;
  eval::Closure start_;
  /// `Sighting::subclass` for each call under way.
  std::vector<Symbol> subclasses_;
  std::unordered_map<const eval::Object*, const eval::Call*> base_calls_;
  std::vector<eval::Closure> functions_;
  std::size_t functions_annotated_ = 0;
  std::size_t classes_annotated_ = 0;
  std::unordered_multimap<Symbol, eval::Value> tables_;
  FlatMap<const eval::Call*, std::vector<std::size_t>> sightings_by_call_;
  std::vector<eval::Object*> maps_;
  std::vector<eval::Object*> classes_;
  std::unordered_map<const eval::Object*, std::vector<eval::Object*>> instances_;
  /// By distance from an SDK, farthest first.
  std::multimap<int, eval::Closure, std::greater<>> pending_;
  FlatMap<const ir::Function*, bool> seen_;
  FlatMap<const ir::Function*, bool> entered_;
  std::vector<eval::Site> limits_reached_;
};

}  // namespace agentscan::discover
