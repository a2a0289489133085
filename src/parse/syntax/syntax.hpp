#pragma once

#include <cstdint>
#include <vector>

#include "agentscan/base/span.hpp"

namespace agentscan::parse {

/// The grammars' field names. They are spelled out in `grammar.cpp`.
enum class Field : std::uint8_t {
  None,
  Accessors,
  Alias,
  Alternative,
  Argument,
  Arguments,
  Attribute,
  Body,
  Communication,
  Condition,
  Consequence,
  Constructor,
  Declaration,
  DefaultValue,
  Definition,
  Element,
  End,
  Expression,
  Finalizer,
  Flags,
  Function,
  Guard,
  Handler,
  Increment,
  Index,
  Init,
  Initialize,
  Initializer,
  Key,
  Left,
  Member,
  ModuleName,
  Name,
  Object,
  Operand,
  Operator,
  Operators,
  Parameter,
  Parameters,
  Path,
  Pattern,
  Property,
  Receiver,
  Resources,
  Result,
  ReturnType,
  Returns,
  Right,
  Source,
  Start,
  Subject,
  Subscript,
  Superclasses,
  Tag,
  Trait,
  Type,
  TypeArguments,
  Update,
  Value,
};

/// Each language's enum of kinds starts with these three.
constexpr std::uint8_t kAbsentKind = 0;
constexpr std::uint8_t kOtherKind = 1;
constexpr std::uint8_t kErrorKind = 2;

/// A node of the syntax tree. Its descendants follow it in memory.
struct SyntaxNode {
  Span span;
  /// Itself and its descendants.
  std::uint32_t size = 1;
  std::uint8_t kind = kAbsentKind;
  Field field = Field::None;
  /// A keyword or an operator.
  bool is_token : 1 = false;
  /// Holds statements or members.
  bool is_container : 1 = false;
  bool in_container : 1 = false;
  bool in_error : 1 = false;
  bool has_error : 1 = false;
};

/// A compact copy of tree-sitter's tree, without punctuation and comments. Unlike the original, it
/// is cheap to visit out of order.
struct SyntaxTree {
  std::vector<SyntaxNode> nodes;
  /// Comments that start with `/**`, in order.
  std::vector<Span> doc_comments;
  std::vector<Span> errors;
};

/// A handle on a node. Asking for a child that is not there gives an absent node, which is false and
/// has no children, so a tree with errors needs no special care.
template <typename Kind>
class Syntax {
 public:
  /// Visits the nodes that `Walk::seek` stops at.
  template <typename Walk>
  class Range {
   public:
    explicit Range(const SyntaxNode* parent)
        : end_(parent + parent->size), at_(Walk::seek(parent + 1, end_)) {}

    [[nodiscard]] Range begin() const { return *this; }
    [[nodiscard]] const SyntaxNode* end() const { return end_; }
    bool operator!=(const SyntaxNode* end) const { return at_ != end; }
    Syntax operator*() const { return Syntax(at_); }
    void operator++() { at_ = Walk::seek(Walk::leave(at_), end_); }

   private:
    const SyntaxNode* end_;
    const SyntaxNode* at_;
  };

  Syntax() = default;
  explicit Syntax(const SyntaxNode* node) : node_(node) {}

  explicit operator bool() const { return node_ != &kAbsent; }
  bool operator==(const Syntax& other) const = default;

  [[nodiscard]] Kind kind() const { return static_cast<Kind>(node_->kind); }
  [[nodiscard]] bool is(Kind wanted) const { return kind() == wanted; }
  [[nodiscard]] Field field() const { return node_->field; }
  [[nodiscard]] Span span() const { return node_->span; }
  [[nodiscard]] std::uint32_t size() const { return node_->size; }
  /// Whether it was found inside a syntax error, where its context is lost.
  [[nodiscard]] bool is_recovered() const { return node_->in_error; }

  /// Its children, without tokens and errors.
  [[nodiscard]] auto children() const { return Range<Children>(node_); }
  [[nodiscard]] auto children_and_tokens() const { return Range<Everything>(node_); }
  /// A container's children, and whatever parsed inside the errors that no inner container holds.
  [[nodiscard]] auto items() const { return Range<Items>(node_); }

  /// The first child or token that passes the test.
  [[nodiscard]] Syntax find_if(const auto& test) const {
    for (const Syntax child : children_and_tokens()) {
      if (test(child)) return child;
    }
    return {};
  }

  [[nodiscard]] Syntax find(Kind wanted) const {
    return find_if([&](Syntax child) { return child.is(wanted); });
  }

  [[nodiscard]] Syntax operator[](Field wanted) const {
    return find_if([&](Syntax child) { return child.field() == wanted; });
  }

  [[nodiscard]] bool has(Kind wanted) const { return static_cast<bool>(find(wanted)); }

  [[nodiscard]] Syntax child(unsigned index) const {
    for (const Syntax each : children()) {
      if (index-- == 0) return each;
    }
    return {};
  }

  /// Its child if it has exactly one.
  [[nodiscard]] Syntax only_child() const { return child(1) ? Syntax() : child(0); }

 private:
  struct Everything {
    static const SyntaxNode* leave(const SyntaxNode* at) { return at + at->size; }
    static const SyntaxNode* seek(const SyntaxNode* at, const SyntaxNode* /*end*/) { return at; }
  };

  struct Children {
    static const SyntaxNode* leave(const SyntaxNode* at) { return at + at->size; }
    static const SyntaxNode* seek(const SyntaxNode* at, const SyntaxNode* end) {
      while (at != end && (at->is_token || at->kind == kErrorKind)) at = leave(at);
      return at;
    }
  };

  struct Items {
    static const SyntaxNode* leave(const SyntaxNode* at) {
      return at + (at->has_error && !at->is_container ? 1 : at->size);
    }
    static const SyntaxNode* seek(const SyntaxNode* at, const SyntaxNode* end) {
      while (at != end && (at->is_token || at->kind == kErrorKind || !(at->in_container || at->in_error))) {
        at = leave(at);
      }
      return at;
    }
  };

  static constexpr SyntaxNode kAbsent{};

  const SyntaxNode* node_ = &kAbsent;
};

}  // namespace agentscan::parse
