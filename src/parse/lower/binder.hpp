#pragma once

#include <cstdint>
#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "lower/builder.hpp"

namespace agentscan::parse {

/// Keeps scopes and ties names to variables, for any language. Uses are only noted until `resolve`,
/// so a declaration covers its whole scope, wherever in it it stands.
class Binder {
 public:
  /// The scope that a declaration goes to.
  enum class Reach : std::uint8_t { Block, Function };
  /// A use as a value looks past a name that is only a type.
  enum class Meaning : std::uint8_t { Value, Type };

  /// A scope that is open while this lives.
  class Scope {
   public:
    /// Its variables are more slots of the current function. With `Reach::Function`, it takes even the
    /// declarations that would pass through a block.
    explicit Scope(Binder& binder, Reach holds = Reach::Block) : Scope(binder, binder.function(), holds) {}
    Scope(Binder& binder, ir::FunctionId function, Reach holds = Reach::Function);
    ~Scope() { binder_.current_ = outer_; }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    Binder& binder_;
    std::uint32_t outer_;
  };

  explicit Binder(Builder& builder);

  [[nodiscard]] ir::FunctionId function() const { return scopes_[current_].function; }
  /// The reference lasts until the next variable is made.
  [[nodiscard]] ir::Variable& variable(ir::VariableId id) { return builder_.module().variables[id]; }

  /// Declaring a name twice in one scope gives the same variable. `kNone` for a name marked by `use_outer`.
  ir::VariableId declare(Symbol name, Reach reach, Meaning meaning = Meaning::Value);
  /// Whether the current scope itself declares the name as a value.
  [[nodiscard]] bool has_value(Symbol name) const;
  /// Opens a scope that lasts as long as the current one, so that what is declared next hides nothing before
  /// it.
  void open_until_end();
  /// A variable that no name in the source can reach.
  ir::VariableId hidden(ir::FunctionId owner, Symbol name = {});
  /// In the current function, the name means the top-level variable, even when assigned.
  void use_global(Symbol name);
  /// In the current function, the name means an enclosing function's variable, even when assigned.
  void use_outer(Symbol name);

  /// A `Name` to be resolved in the current scope.
  NodeId use(Span span, Symbol name, Meaning meaning = Meaning::Value);
  /// A `Name` of a known variable.
  NodeId name_of(ir::VariableId id, Span span);
  /// Notes that the current function assigns `target`, which counts if it is a `Name` by the end.
  NodeId written(NodeId target);
  /// Declares the name and returns it as the target of an assignment.
  NodeId target(Span span, Reach reach);
  /// The first type or alias of a variable wins.
  void set_type(ir::VariableId id, NodeId type);
  void set_alias(ir::VariableId id, NodeId alias);

  [[nodiscard]] std::size_t use_count() const { return uses_.size(); }
  /// Whether the name was used after `use_count` was `count`.
  [[nodiscard]] bool used_since(std::size_t count, Symbol name) const;
  /// In the order of their declarations.
  [[nodiscard]] const std::vector<ir::VariableId>& top_level_variables() const { return top_level_; }

  /// Gives each use its variable.
  void resolve();
  /// Fills `outside_writers`, after `resolve`.
  void record_writers();

 private:
  using ScopeId = std::uint32_t;

  struct ScopeData {
    ScopeId parent = kNone;
    /// The scope that takes declarations with `Reach::Function`.
    ScopeId holder = 0;
    ir::FunctionId function = 0;
    /// One bit for each name's hash, so that a look-up skips most scopes without a search.
    std::uint64_t name_bits = 0;
    std::uint32_t depth = 0;
  };

  struct Key {
    ScopeId scope = 0;
    Symbol name;
    bool operator==(const Key&) const = default;
  };

  struct KeyHash {
    std::size_t operator()(const Key& key) const noexcept {
      return key.name.hash() + (std::size_t{key.scope} << 32U);
    }
  };

  enum class Binds : std::uint8_t { Value, Type, Global, Outer };

  struct Binding {
    Binds binds = Binds::Value;
    ir::VariableId variable = kNone;
  };

  struct Use {
    NodeId node = kNone;
    ScopeId scope = 0;
    Meaning meaning = Meaning::Value;
  };

  struct Write {
    NodeId target = kNone;
    ir::FunctionId writer = 0;
  };

  ir::VariableId declare_in(ScopeId scope, Symbol name, Meaning meaning);
  void redirect(Symbol name, Binds binds);
  [[nodiscard]] ir::VariableId look_up(const Use& use, Symbol name) const;

  Builder& builder_;
  std::vector<ScopeData> scopes_;
  ScopeId current_ = 0;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<Key, Binding, KeyHash> bindings_{&memory_};
  std::vector<Use> uses_;
  std::vector<Write> writes_;
  std::vector<ir::VariableId> top_level_;
};

}  // namespace agentscan::parse
