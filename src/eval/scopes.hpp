#pragma once

#include <utility>

#include "agentscan/eval/evaluator.hpp"

namespace agentscan::eval {

/// Calls and imports stop at this nesting of expressions and statements, which the stack can hold.
constexpr int kMaxDepth = 4000;

/// The possibilities of a value past this many are one unknown.
constexpr std::size_t kMaxAtoms = 64;

/// An item of a library's table, which keeps the table's path.
inline bool is_subscripted(const Atom& atom) { return atom.call() != nullptr && atom.call()->name == "[]"; }

/// Gives a variable a value until the end of the block.
template <typename T>
class Override {
 public:
  Override(T& variable, T value) : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;
  ~Override() { variable_ = std::move(saved_); }

 private:
  T& variable_;
  T saved_;
};

/// Runs code of another function or module.
class Evaluator::Scope {
 public:
  Scope(Evaluator& evaluator, Frame* frame)
      : frame_(evaluator.frame_, frame), activation_(evaluator.activation_, {}) {}

 private:
  Override<Frame*> frame_;
  Override<Activation> activation_;
};

/// Runs code off the current path: nothing that it checks or throws counts there.
class Evaluator::Speculation {
 public:
  explicit Speculation(Evaluator& evaluator)
      : facts_(evaluator.facts_, {}),
        alive_(evaluator.alive_, true),
        depth_(evaluator.speculation_depth_, evaluator.speculation_depth_ + 1) {}

 private:
  Override<Facts> facts_;
  Override<bool> alive_;
  Override<int> depth_;
};

/// Runs code that, unless it is certain, may be passed over.
class Evaluator::Branch {
 public:
  explicit Branch(Evaluator& evaluator, bool is_certain = false)
      : branch_(evaluator.branch_, is_certain ? evaluator.branch_ : evaluator.heap_.next_serial()) {}

 private:
  Override<std::uint64_t> branch_;
};

}  // namespace agentscan::eval
