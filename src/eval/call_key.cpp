#include "call_key.hpp"

#include <algorithm>

namespace agentscan::eval {
namespace {

constexpr std::uint64_t kMultiplier = 0x9E3779B97F4A7C15U;
constexpr int kMaxObjectDepth = 3;
constexpr int kMaxValuesHashed = 200;
constexpr std::uint32_t kLastPosition = 63;

class KeyBuilder {
 public:
  explicit KeyBuilder(const Heap& heap) : heap_(heap) {}

  void mix(std::uint64_t word) {
    key_.hash = (key_.hash ^ word) * kMultiplier;
    key_.hash ^= key_.hash >> 29U;
  }

  void mix(Guard guard) { mix((std::uint64_t{guard.marks} << 8U) | guard.cleared); }

  void mix(const Closure& closure, int depth) {
    mix(closure.frame->serial);
    mix(closure.function);
    if (closure.frame->function != 0 && !heap_.is_frozen(closure.frame->serial))
      key_.sees_live_variables = true;
    mix(closure.receiver, depth);
  }

  void mix(Value value, int depth) {
    ++key_.values;
    mix(value.atoms.size());
    for (const Atom& atom : value.atoms) mix(atom, depth);
    for (const Taint& taint : value.taints) {
      key_.has_input = key_.has_input || taint.guard.cleared != model::kEverySink || taint.view == View::Host;
      if (taint.guard.cleared != model::kEverySink)
        key_.open_positions |= std::uint64_t{1} << std::min(position_, kLastPosition);
      const Origin* argument = whole_of(taint.origin);
      placements_.push_back((std::uint64_t{position_} << 40U) | (std::uint64_t{argument->id} << 8U) |
                            taint.guard.cleared);
      mix(taint.origin->id);
      mix(taint.guard);
      mix(taint.before.hash());
      auto traits = static_cast<std::uint64_t>(taint.view);
      for (const bool flag :
           {taint.raw, taint.joined, taint.is_word, taint.normalised, taint.may_replace_base, taint.uncertain,
            taint.read_by != nullptr, taint.schema != nullptr})
        traits = (traits << 1U) | (flag ? 1U : 0U);
      mix(traits);
    }
  }

  void next_argument() { ++position_; }
  [[nodiscard]] bool has_input() const { return key_.has_input; }

  CallKey finish() {
    std::ranges::sort(placements_);
    placements_.erase(std::ranges::unique(placements_).begin(), placements_.end());
    for (const std::uint64_t placement : placements_)
      key_.input_hash = (key_.input_hash * kMultiplier) + placement;
    return key_;
  }

 private:
  void mix(const Atom& atom, int depth) {
    mix((static_cast<std::uint64_t>(atom.kind) << 40U) | (static_cast<std::uint64_t>(atom.truth) << 32U) |
        atom.text.hash());
    if (atom.kind == Atom::Kind::Module && atom.unit() != nullptr) mix(Symbol(atom.unit()->path).hash());
    if (atom.closure() != nullptr) mix(*atom.closure(), depth + 1);
    if (atom.object() != nullptr) mix(atom.object(), depth + 1);
    if (atom.call() != nullptr) mix(atom.call()->serial);
    if (atom.kind == Atom::Kind::Bound) key_.sees_live_variables = true;
  }

  void mix(const Object* identity, int depth) {
    const Object& object = heap_.read(identity);
    const bool is_untouched = heap_.is_frozen(object.serial) && &object == identity;
    const bool is_literal = object.kind == Object::Kind::List || object.kind == Object::Kind::Map;
    const bool is_opaque = is_untouched || object.kind == Object::Kind::Class || depth > kMaxObjectDepth ||
                           key_.values > kMaxValuesHashed;
    if (is_opaque || !is_literal) mix(object.serial);
    if (is_opaque) return;
    for (const Item& item : object.items) mix(item.value, depth);
    for (const Member& entry : object.members) {
      mix(entry.name.hash());
      mix(entry.value, depth);
    }
    mix(object.others, depth);
    mix(object.spread, depth);
  }

  const Heap& heap_;
  CallKey key_;
  std::uint32_t position_ = 0;
  std::vector<std::uint64_t> placements_;
};

}  // namespace

CallKey key_for(const Heap& heap, const Closure& closure, Arguments arguments, Facts facts,
                std::uint64_t mode) {
  KeyBuilder builder(heap);
  builder.mix(mode + 1);
  for (const Argument& argument : arguments) {
    builder.mix((static_cast<std::uint64_t>(argument.kind) << 32U) | argument.name.hash());
    builder.mix(argument.value, 0);
    builder.next_argument();
  }
  builder.mix(closure, 0);
  for (const Fact& fact : builder.has_input() ? facts : Facts()) {
    builder.mix(fact.origin->id);
    builder.mix(fact.guard);
  }
  return builder.finish();
}

}  // namespace agentscan::eval
