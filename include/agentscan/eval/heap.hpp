#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "agentscan/base/flat_map.hpp"
#include "agentscan/eval/value.hpp"

namespace agentscan::eval {

/// Owns values, objects and frames. A heap can stand on a frozen one: it then sees all of that one and
/// copies what it writes, so tools are analysed in parallel and none sees another's effects.
class Heap {
 public:
  Heap() = default;
  explicit Heap(const Heap* frozen);

  Arena& arena() { return arena_; }
  /// The size of all values that were made, as if none shared memory with another.
  [[nodiscard]] std::size_t bytes_made() const { return arena_.bytes_used() + bytes_shared_; }
  /// Rises with each call, from where the frozen heap stopped.
  std::uint64_t next_serial() { return ++serial_; }
  [[nodiscard]] bool is_frozen(std::uint64_t serial) const { return serial <= frozen_serial_; }

  Value of(const Atom& atom) { return {.atoms = {arena_.make(atom), 1}}; }
  Value of(Object* object) { return of(Atom{.kind = Atom::Kind::Object, .referent = object}); }
  Value of(const Closure& closure) {
    return of(Atom{.kind = Atom::Kind::Function, .referent = arena_.make(closure)});
  }
  Value text(std::string_view text) { return of(Atom{.kind = Atom::Kind::Text, .text = arena_.keep(text)}); }
  Arguments keep(Arguments arguments);
  Value join(Value left, Value right);
  /// Adds to what each atom is given.
  Value given(Value value, Facts facts);
  /// Folds facts into the guards of the value's taints.
  Value under(Value value, Facts facts);

  /// Adds to a list that will become a value's. A long one takes only what a join would keep.
  void gather(std::vector<Taint>& taints, const Taint& taint);
  /// Whether a value was too full to take more input since this was last asked.
  bool has_lost_input() { return std::exchange(has_lost_input_, false); }

  /// A copy in which `change` has edited each taint.
  template <typename Change>
  Value change_taints(Value value, const Change& change) {
    const std::span<Taint> taints = arena_.copy(value.taints.span());
    for (Taint& taint : taints) change(taint);
    return {.atoms = value.atoms, .taints = taints};
  }

  /// The value with the atoms that `keep` accepts, which it may edit.
  template <typename Keep>
  Value filter_atoms(Value value, const Keep& keep) {
    // Most filters leave a run of atoms as it was, and that needs no copy.
    std::span<const Atom> kept;
    Atom* copies = nullptr;
    for (const Atom& original : value.atoms) {
      Atom atom = original;
      if (!keep(atom)) continue;
      if (kept.empty()) kept = {&original, 0};
      if (copies == nullptr && (&original != kept.data() + kept.size() || !is_identical(atom, original))) {
        const auto room = kept.size() + static_cast<std::size_t>(value.atoms.end() - &original);
        copies = static_cast<Atom*>(arena_.allocate(room * sizeof(Atom)));
        std::ranges::uninitialized_copy(kept, std::span(copies, room));
      }
      if (copies != nullptr) std::construct_at(copies + kept.size(), atom);
      kept = {copies != nullptr ? copies : kept.data(), kept.size() + 1};
    }
    return {.atoms = kept, .taints = value.taints};
  }

  Object* make(Object object);
  Frame* make(Frame frame);
  /// Takes back a frame that nothing refers to.
  void release(Frame* frame);
  [[nodiscard]] const Object& read(const Object* object) const;
  [[nodiscard]] const Frame& read(const Frame* frame) const;
  Object& write(Object* object);
  Frame& write(Frame* frame);

  /// An object that belongs to something which is not one, such as the members set on a function.
  [[nodiscard]] Object* attached(const void* owner) const;
  void attach(const void* owner, Object* object) { attachments_[owner] = object; }

  [[nodiscard]] Frame* module_frame(const resolve::Unit* unit) const;
  void add_module_frame(Frame* frame) { module_frames_[frame->unit] = frame; }

  /// Every class seen so far that declares this method, oldest first.
  [[nodiscard]] std::vector<Object*> classes_with(Symbol method) const;
  /// The same for a field with a declared type.
  [[nodiscard]] std::vector<Object*> classes_with_field(Symbol field) const;
  void add_class(Object* type);

 private:
  struct Destroy {
    void operator()(auto* record) const { std::destroy_at(record); }
  };
  template <typename Record>
  using Records = std::vector<std::unique_ptr<Record, Destroy>>;
  using ClassIndex = std::unordered_map<Symbol, std::vector<Object*>>;

  [[nodiscard]] std::vector<Object*> classes_in(ClassIndex Heap::* index, Symbol name) const;
  template <typename Record>
  Record* keep(Records<Record>& all, Record record);
  Atoms join_atoms(Atoms left, Atoms right);
  void add_if_new(std::vector<Taint>& taints, const Taint& taint);
  Taints join_taints(Taints left, Taints right);

  const Heap* frozen_ = nullptr;
  std::uint64_t frozen_serial_ = 0;
  std::uint64_t serial_ = 0;
  Arena arena_;
  /// Apart from the rest, so that a value which is joined to again and again can grow in place.
  Arena joined_atoms_;
  Arena joined_taints_;
  std::span<const Taint> last_taints_;
  Arguments last_arguments_;
  Arena arguments_;
  std::size_t bytes_shared_ = 0;
  bool has_lost_input_ = false;
  Arena records_;
  Records<Object> objects_;
  Records<Frame> frames_;
  std::vector<Frame*> spare_frames_;
  FlatMap<const Object*, Object*> object_copies_;
  FlatMap<const Frame*, Frame*> frame_copies_;
  FlatMap<const void*, Object*> attachments_;
  FlatMap<const resolve::Unit*, Frame*> module_frames_;
  ClassIndex classes_by_method_;
  ClassIndex classes_by_field_;
};

/// Whether the class or one above it has such a member or field.
bool declares(const Heap& heap, Object* type, Symbol name);

}  // namespace agentscan::eval
