#include "agentscan/eval/evaluator.hpp"

#include "scopes.hpp"

namespace agentscan::eval {

Evaluator::Evaluator(const resolve::Program& program, const rules::Catalogue& catalogue, Heap& heap,
                     Observer& observer, Purpose purpose)
    : program_(program),
      catalogue_(catalogue),
      terms_(std::make_shared<const rules::CodeTerms>(catalogue)),
      heap_(heap),
      observer_(observer),
      purpose_(purpose) {}

Evaluator::Evaluator(const Evaluator& parent, Heap& heap, Observer& observer)
    : program_(parent.program_),
      catalogue_(parent.catalogue_),
      terms_(parent.terms_),
      heap_(heap),
      observer_(observer),
      purpose_(Purpose::Flow),
      origin_count_(parent.origin_count_) {}

Evaluator Evaluator::fork(Heap& heap, Observer& observer) const { return {*this, heap, observer}; }

void Evaluator::note_limit(Span span) {
  if (!limit_reached_) limit_reached_ = site(span);
}

Frame* Evaluator::run_module(const resolve::Unit& unit, bool is_script) {
  if (Frame* known = heap_.module_frame(&unit)) return known;
  if (depth_ > kMaxDepth) return nullptr;
  is_script = is_script || is_program_;
  const ir::Function& top_level = unit.module.functions.front();
  Frame* frame =
      heap_.make(Frame{.unit = &unit, .captured = true, .slots = std::vector<Value>(top_level.slot_count)});
  heap_.add_module_frame(frame);

  // A module runs the same way whoever imports it first.
  const std::uint64_t spent_before = spent();
  {
    const Scope scope(*this, frame);
    const Speculation apart(*this);
    const Override speculation(speculation_depth_, is_script ? 0 : speculation_depth_);
    const Override plain_limit(plain_step_limit_, is_script ? spent() + kStepsPerStart : plain_step_limit_);
    const Override running(running_module_, frame);
    const Override<std::uint64_t> branch(branch_, 0);
    const Override limit(step_limit_, spent() + kStepsPerStart);
    const Override<std::optional<std::uint64_t>> detour(detour_limit_, std::nullopt);
    const Override<std::vector<Step>> stack(call_stack_, {});
    for (const ir::NodeId statement : parts(node(top_level.body))) {
      execute(statement);
      // A top level that seems to throw would hide every later declaration.
      alive_ = true;
    }
  }
  // Nor does the importer pay for it.
  step_limit_ += spent() - spent_before;
  if (is_program_) plain_step_limit_ += spent() - spent_before;
  if (detour_limit_) *detour_limit_ += spent() - spent_before;
  return frame;
}

void Evaluator::start_in(const resolve::Unit& unit, std::uint64_t budget) {
  limit_reached_.reset();
  frame_ = run_module(unit);
  facts_ = {};
  alive_ = true;
  branch_ = heap_.next_serial();
  step_limit_ = spent() + budget;
  plain_step_limit_ = spent() + (budget / 2);
  // Summaries do not record which shared objects they read, and those may have changed.
  if (!summaries_.empty()) summaries_ = decltype(summaries_)();
}

}  // namespace agentscan::eval
