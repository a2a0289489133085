#include "agentscan/eval/heap.hpp"

#include <algorithm>

#include "agentscan/eval/text_context.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::ptrdiff_t kMaxAtomsPerSource = 4;
constexpr std::size_t kMaxTextsWithHoles = 6;
/// Past this many, a taint is kept only if its origin or guard is new.
constexpr std::size_t kMaxTaintsPerOrigin = 6;
/// In a value with this many, another part of the same input is kept only if it is less safe.
constexpr std::size_t kManyTaints = 48;
constexpr std::size_t kMaxGatheredUnchecked = 256;
constexpr std::size_t kMaxTaints = 512;

bool same_closure(const Closure* left, const Closure* right) {
  const auto receiver = [](const Closure* closure) {
    return closure->receiver.atoms.empty() ? nullptr : closure->receiver.atoms.front().object();
  };
  return left != nullptr && right != nullptr && left->unit == right->unit &&
         left->function == right->function && left->frame == right->frame &&
         receiver(left) == receiver(right);
}

bool same_atom(const Atom& left, const Atom& right) {
  return left.kind == right.kind && left.truth == right.truth && left.is_present == right.is_present &&
         left.text == right.text &&
         (left.referent == right.referent || same_closure(left.closure(), right.closure()));
}

/// Whether the same code made both. Loops and repeated calls make many such, and a few stand for them all.
bool same_source(const Atom& left, const Atom& right) {
  if (left.kind != right.kind) return false;
  const auto same_site = [](const Site& one, const Site& other) {
    return one.unit == other.unit && one.function == other.function && one.span == other.span;
  };
  if (left.object() != nullptr) return same_site(left.object()->site, right.object()->site);
  if (left.closure() != nullptr)
    return left.closure()->unit == right.closure()->unit &&
           left.closure()->function == right.closure()->function;
  return left.call() != nullptr && right.call() != nullptr &&
         same_site(left.call()->site, right.call()->site);
}

bool same_state(const Taint& left, const Taint& right) {
  return left.origin == right.origin && left.guard == right.guard && left.read_by == right.read_by &&
         left.uncertain == right.uncertain;
}

bool same_taint(const Taint& left, const Taint& right) {
  return same_state(left, right) && left.view == right.view && left.raw == right.raw &&
         left.joined == right.joined && left.is_word == right.is_word &&
         left.normalised == right.normalised && left.may_replace_base == right.may_replace_base &&
         left.before == right.before;
}

bool identical_taint(const Taint& left, const Taint& right) {
  return left.trace == right.trace && left.schema == right.schema && left.slashless == right.slashless &&
         same_taint(left, right);
}

bool identical_argument(const Argument& left, const Argument& right) {
  return left.span == right.span && left.kind == right.kind && left.name == right.name &&
         left.value.atoms.is(right.value.atoms) && left.value.taints.is(right.value.taints);
}

bool adds_to(std::span<const Taint> taints, const Taint& taint) {
  if (taints.size() >= kManyTaints) {
    return std::ranges::none_of(taints, [&](const Taint& present) {
      return whole_of(present.origin) == whole_of(taint.origin) &&
             (present.guard.cleared & ~taint.guard.cleared) == 0;
    });
  }
  std::size_t alike = 0;
  for (const Taint& present : taints) {
    if (!same_state(present, taint)) continue;
    if (same_taint(present, taint)) return false;
    ++alike;
  }
  return alike < kMaxTaintsPerOrigin;
}

/// Commands built from many optional parts would otherwise double at each branch.
void fold_texts_with_holes(Arena& arena, std::vector<Atom>& atoms) {
  const auto has_holes = [](const Atom& atom) { return atom.kind == Atom::Kind::Text && !is_exact(atom); };
  if (atoms.size() <= kMaxTextsWithHoles ||
      static_cast<std::size_t>(std::ranges::count_if(atoms, has_holes)) <= kMaxTextsWithHoles)
    return;
  Atom folded = *std::ranges::find_if(atoms, has_holes);
  std::string text = folded.text.str();
  for (const Atom& atom : atoms) {
    if (!has_holes(atom)) continue;
    text = common_text(text, atom.text.view());
    folded.given = either(arena, folded.given, atom.given);
  }
  folded.text = arena.keep(text);
  std::erase_if(atoms, has_holes);
  atoms.push_back(folded);
}

}  // namespace

Arguments Heap::keep(Arguments arguments) {
  bytes_shared_ += arguments.size_bytes();
  // A method is called once for each thing that its receiver may be.
  if (!arguments.empty() && !std::ranges::equal(arguments, last_arguments_, identical_argument))
    last_arguments_ = arguments_.copy(arguments);
  return last_arguments_.first(arguments.size());
}

Atoms Heap::join_atoms(Atoms left, Atoms right) {
  if (left.empty()) return right;
  if (right.empty() || left.is(right)) return left;
  // The commonest join by far adds nothing.
  const auto is_present = [&](const Atom& atom) {
    return std::ranges::any_of(left, [&](const Atom& other) {
      return other.given.empty() && atom.given.empty() && same_atom(other, atom);
    });
  };
  if (std::ranges::all_of(right, is_present)) return left;
  thread_local std::vector<Atom> atoms;
  atoms.assign(left.begin(), left.end());
  bool is_left_changed = false;
  for (const Atom& incoming : right) {
    const auto alike = std::ranges::count_if(atoms, [&](const Atom& other) {
      return same_source(other, incoming) && !same_atom(other, incoming);
    });
    const Atom atom = atoms.size() < kMaxAtoms && alike < kMaxAtomsPerSource ? incoming : Atom{};
    const auto present =
        std::ranges::find_if(atoms, [&](const Atom& other) { return same_atom(other, atom); });
    if (present == atoms.end()) {
      atoms.push_back(atom);
    } else if (present->given.data() != atom.given.data()) {
      present->given = either(arena_, present->given, atom.given);
      is_left_changed = true;
    }
  }
  const std::size_t unfolded = atoms.size();
  if (!is_left_changed && unfolded == left.size()) return left;
  fold_texts_with_holes(arena_, atoms);
  bytes_shared_ += atoms.size() * sizeof(Atom);
  const bool starts_as_left = !is_left_changed && atoms.size() == unfolded;
  return joined_atoms_.copy_sharing<Atom>(atoms, starts_as_left ? left : Atoms());
}

void Heap::add_if_new(std::vector<Taint>& taints, const Taint& taint) {
  if (taints.size() >= kMaxTaints) {
    has_lost_input_ = true;
  } else if (adds_to(taints, taint)) {
    taints.push_back(taint);
  }
}

void Heap::gather(std::vector<Taint>& taints, const Taint& taint) {
  if (taints.size() < kMaxGatheredUnchecked) {
    taints.push_back(taint);
  } else {
    add_if_new(taints, taint);
  }
}

Taints Heap::join_taints(Taints left, Taints right) {
  if (right.empty() || left.is(right)) return left;
  const auto* first_new =
      std::ranges::find_if(right, [&](const Taint& taint) { return adds_to(left, taint); });
  if (first_new == right.end()) return left;
  thread_local std::vector<Taint> taints;
  taints.assign(left.begin(), left.end());
  for (const Taint& taint : std::span(first_new, right.end())) add_if_new(taints, taint);
  bytes_shared_ += taints.size() * sizeof(Taint);
  if (!std::ranges::equal(taints, last_taints_, identical_taint))
    last_taints_ = joined_taints_.copy_sharing<Taint>(taints, left);
  return last_taints_;
}

Heap::Heap(const Heap* frozen) : frozen_(frozen), frozen_serial_(frozen->serial_), serial_(frozen->serial_) {}

Value Heap::join(Value left, Value right) {
  return {.atoms = join_atoms(left.atoms, right.atoms), .taints = join_taints(left.taints, right.taints)};
}

Value Heap::given(Value value, Facts facts) {
  if (facts.empty()) return value;
  return filter_atoms(value, [&](Atom& atom) {
    atom.given = both(arena_, atom.given, facts);
    return true;
  });
}

Value Heap::under(Value value, Facts facts) {
  if (facts.empty()) return value;
  // These count only if they still hold at the sink: a branch on how a text starts refuses nothing.
  constexpr Guard kFleeting =
      marked(Mark::CommandPrefix) | marked(Mark::WordDenyList) | marked(Mark::OptionDenyList);
  Fact known;
  const auto guard = [&](const Taint& taint) {
    if (known.origin != taint.origin)
      known = {.origin = taint.origin, .guard = guard_of(facts, taint.origin)};
    known.guard.marks &= ~kFleeting.marks;
    return taint.guard | known.guard;
  };
  if (std::ranges::all_of(value.taints, [&](const Taint& taint) { return guard(taint) == taint.guard; }))
    return value;
  return change_taints(value, [&](Taint& taint) { taint.guard = guard(taint); });
}

template <typename Record>
Record* Heap::keep(Records<Record>& all, Record record) {
  return all.emplace_back(new (records_.allocate(sizeof(Record))) Record(std::move(record))).get();
}

Object* Heap::make(Object object) {
  object.serial = next_serial();
  return keep(objects_, std::move(object));
}

Frame* Heap::make(Frame frame) {
  frame.serial = next_serial();
  if (spare_frames_.empty()) return keep(frames_, std::move(frame));
  Frame* spare = spare_frames_.back();
  spare_frames_.pop_back();
  *spare = std::move(frame);
  return spare;
}

void Heap::release(Frame* frame) { spare_frames_.push_back(frame); }

const Object& Heap::read(const Object* object) const {
  Object* const* copy = is_frozen(object->serial) ? object_copies_.find(object) : nullptr;
  return copy == nullptr ? *object : **copy;
}

const Frame& Heap::read(const Frame* frame) const {
  Frame* const* copy = is_frozen(frame->serial) ? frame_copies_.find(frame) : nullptr;
  return copy == nullptr ? *frame : **copy;
}

Object& Heap::write(Object* object) {
  if (!is_frozen(object->serial)) return *object;
  return *object_copies_.recall(object, [&] { return keep(objects_, *object); });
}

Frame& Heap::write(Frame* frame) {
  if (!is_frozen(frame->serial)) return *frame;
  return *frame_copies_.recall(frame, [&] { return keep(frames_, *frame); });
}

Object* Heap::attached(const void* owner) const {
  if (Object* const* found = attachments_.find(owner)) return *found;
  return frozen_ != nullptr ? frozen_->attached(owner) : nullptr;
}

Frame* Heap::module_frame(const resolve::Unit* unit) const {
  if (Frame* const* found = module_frames_.find(unit)) return *found;
  return frozen_ != nullptr ? frozen_->module_frame(unit) : nullptr;
}

std::vector<Object*> Heap::classes_in(ClassIndex Heap::* index, Symbol name) const {
  std::vector<Object*> classes =
      frozen_ != nullptr ? frozen_->classes_in(index, name) : std::vector<Object*>();
  if (const auto found = (this->*index).find(name); found != (this->*index).end())
    classes.insert(classes.end(), found->second.begin(), found->second.end());
  return classes;
}

std::vector<Object*> Heap::classes_with(Symbol method) const {
  return classes_in(&Heap::classes_by_method_, method);
}

std::vector<Object*> Heap::classes_with_field(Symbol field) const {
  return classes_in(&Heap::classes_by_field_, field);
}

void Heap::add_class(Object* type) {
  for (const ir::Field& field : type->declaration->fields) {
    if (field.type != ir::kNone) classes_by_field_[field.name].push_back(type);
  }
  for (const Member& member : type->members) {
    const bool is_method = std::ranges::any_of(member.value.atoms, [&](const Atom& atom) {
      return atom.closure() != nullptr && signature_of(*atom.closure()).owner == type &&
             !declaration_of(signature_of(*atom.closure())).is_abstract;
    });
    if (is_method) classes_by_method_[member.name].push_back(type);
  }
}

bool declares(const Heap& heap, Object* type, Symbol name) {
  return std::ranges::any_of(lineage(type), [&](Object* ancestor) {
    return find_member(heap.read(ancestor), name) != nullptr ||
           std::ranges::count(ancestor->declaration->fields, name, &ir::Field::name) > 0;
  });
}

}  // namespace agentscan::eval
