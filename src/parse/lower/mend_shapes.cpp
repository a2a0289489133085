#include "lower/mend_shapes.hpp"

#include <vector>

namespace agentscan::parse {
namespace {

using ir::Kind;
using ir::kNone;
using ir::NodeId;

bool may_lack(Kind parent, std::uint32_t position) {
  switch (parent) {
    case Kind::Slice:
    case Kind::Try: return position == 1 || position == 2;
    case Kind::Yield:
    case Kind::Case:
    case Kind::Return:
    case Kind::Throw:
    case Kind::Catch: return position == 0;
    case Kind::If: return position == 2;
    case Kind::Loop: return position != 1;
    case Kind::ForEach: return position == 3;
    default: return false;
  }
}

bool may_hold(Kind parent, std::uint32_t position, Kind child) {
  const bool is_argument = parent == Kind::Call && position > 0;
  switch (child) {
    case Kind::Named:
    case Kind::SpreadNamed: return is_argument;
    case Kind::Spread:
      return is_argument || parent == Kind::List || parent == Kind::Map || parent == Kind::Yield;
    case Kind::Entry: return parent == Kind::Map;
    default: return true;
  }
}

bool starts_with_target(Kind kind) {
  return kind == Kind::Assign || kind == Kind::Default || kind == Kind::ForEach || kind == Kind::Catch;
}

/// Nodes may be shared, so a misfit is never changed: its place gets a new node.
class ShapeMender {
 public:
  explicit ShapeMender(ir::Module& module) : module_(module) {}

  void run() {
    const std::size_t count = module_.nodes.size();
    for (NodeId id = 0; id < count; ++id) mend_children(id);
    is_pattern_.resize(module_.nodes.size());
    for (NodeId id = 0; id < count; ++id) {
      if (starts_with_target(module_.nodes[id].kind)) mend_target_at(module_.nodes[id].first_child);
    }
    for (ir::Function& function : module_.functions) {
      for (ir::Parameter& parameter : function.parameters) parameter.target = as_target(parameter.target);
    }
  }

 private:
  void mend_children(NodeId id) {
    const ir::Node parent = module_.nodes[id];
    for (std::uint32_t position = 0; position < parent.child_count; ++position) {
      NodeId child = module_.edges[parent.first_child + position];
      if (child == kNone && may_lack(parent.kind, position)) continue;
      if (child == kNone) child = add({.kind = Kind::Unknown, .span = parent.span});
      if (!may_hold(parent.kind, position, module_.nodes[child].kind)) child = as_unknown(child);
      if (const Kind kind = module_.nodes[child].kind;
          parent.kind == Kind::Map && kind != Kind::Entry && kind != Kind::Spread)
        child = wrapped(Kind::Spread, child);
      module_.edges[parent.first_child + position] = child;
    }
  }

  void mend_target_at(std::uint32_t edge) {
    const NodeId target = as_target(module_.edges[edge]);
    module_.edges[edge] = target;
  }

  NodeId as_target(NodeId id) {
    if (id == kNone) return id;
    const ir::Node target = module_.nodes[id];
    switch (target.kind) {
      case Kind::Name:
      case Kind::Member:
      case Kind::Index:
      case Kind::Default:
      case Kind::Unknown: return id;
      case Kind::List:
      case Kind::Map: break;
      default: return wrapped(Kind::Unknown, id);
    }
    if (is_pattern_[id]) return id;
    is_pattern_[id] = true;
    for (std::uint32_t edge = target.first_child; edge < target.first_child + target.child_count; ++edge) {
      const ir::Node& part = module_.nodes[module_.edges[edge]];
      const bool wraps = part.kind == Kind::Entry || part.kind == Kind::Spread;
      mend_target_at(wraps ? part.first_child + part.child_count - 1 : edge);
    }
    return id;
  }

  /// Its children are still evaluated.
  NodeId as_unknown(NodeId id) {
    const ir::Node& old = module_.nodes[id];
    return add({.kind = Kind::Unknown,
                .span = old.span,
                .first_child = old.first_child,
                .child_count = old.child_count});
  }

  NodeId wrapped(Kind kind, NodeId child) {
    module_.edges.push_back(child);
    return add({.kind = kind,
                .span = module_.nodes[child].span,
                .first_child = static_cast<std::uint32_t>(module_.edges.size() - 1),
                .child_count = 1});
  }

  NodeId add(ir::Node node) {
    module_.nodes.push_back(node);
    return static_cast<NodeId>(module_.nodes.size() - 1);
  }

  ir::Module& module_;
  std::vector<bool> is_pattern_;
};

}  // namespace

void mend_shapes(ir::Module& module) { ShapeMender(module).run(); }

}  // namespace agentscan::parse
