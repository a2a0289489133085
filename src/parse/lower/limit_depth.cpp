#include "lower/limit_depth.hpp"

#include <vector>

namespace agentscan::parse {
namespace {

using ir::Kind;

// Leaves room below 1,000 for a node that only wraps others, and then its children.
constexpr unsigned kCutDepth = 998;

/// Kinds that their parent requires, and which therefore cannot become `Unknown`.
bool only_wraps(Kind kind) {
  return kind == Kind::Entry || kind == Kind::Named || kind == Kind::Spread || kind == Kind::SpreadNamed ||
         kind == Kind::Case || kind == Kind::Catch;
}

class DepthLimiter {
 public:
  explicit DepthLimiter(ir::Module& module)
      : module_(module), function_depths_(module.functions.size()), class_depths_(module.classes.size()) {}

  /// Starts from every function and class, since a cut may leave some that nothing refers to.
  void run() {
    for (ir::FunctionId id = 0; id < module_.functions.size(); ++id) visit_function(id, 1);
    for (const ir::Variable& variable : module_.variables) {
      visit(variable.type, 1);
      visit(variable.alias, 1);
    }
    for (ir::ClassId id = 0; id < module_.classes.size(); ++id) visit_class(id, 1);
  }

 private:
  void visit(ir::NodeId id, unsigned depth) {
    if (id == ir::kNone) return;
    ir::Node& node = module_.nodes[id];
    if (node.child_count == 0 && node.kind != Kind::Function && node.kind != Kind::Class) return;
    if (depth >= kCutDepth && !only_wraps(node.kind)) cut(node);
    if (node.kind == Kind::Function) visit_function(node.ref, depth + 1);
    if (node.kind == Kind::Class) visit_class(node.ref, depth + 1);
    for (const ir::NodeId child : ir::children(module_, node)) visit(child, depth + 1);
  }

  /// Each stays a `Call`.
  void visit_annotations(const std::vector<ir::NodeId>& annotations, unsigned depth) {
    for (const ir::NodeId call : annotations) {
      for (const ir::NodeId part : ir::children(module_, module_.nodes[call])) visit(part, depth + 1);
    }
  }

  void visit_function(ir::FunctionId id, unsigned depth) {
    if (id == ir::kNone || function_depths_[id] >= depth) return;
    function_depths_[id] = depth;
    const ir::Function& function = module_.functions[id];
    for (const ir::Parameter& parameter : function.parameters) {
      for (const ir::NodeId part : {parameter.target, parameter.type, parameter.fallback}) visit(part, depth);
    }
    for (const ir::NodeId decorator : function.decorators) visit(decorator, depth);
    visit_annotations(function.annotations, depth);
    visit(function.return_type, depth);
    visit(function.body, depth);
  }

  void visit_class(ir::ClassId id, unsigned depth) {
    if (class_depths_[id] >= depth) return;
    class_depths_[id] = depth;
    const ir::Class& type = module_.classes[id];
    for (const ir::NodeId base : type.bases) visit(base, depth);
    for (const ir::NodeId decorator : type.decorators) visit(decorator, depth);
    visit_annotations(type.annotations, depth);
    for (const ir::Field& field : type.fields) {
      visit(field.type, depth);
      visit(field.value, depth);
    }
    for (const ir::FunctionId method : type.methods) visit_function(method, depth);
    visit_function(type.initializer, depth);
  }

  void cut(ir::Node& node) {
    module_.syntax_errors.push_back(node.span);
    // A function's body must stay a `Block`, and a tag's argument a `Template`.
    const bool keeps_kind = node.kind == Kind::Block || node.kind == Kind::Template;
    node = {.kind = keeps_kind ? node.kind : Kind::Unknown, .span = node.span};
  }

  ir::Module& module_;
  /// The greatest depth at which each has been visited.
  std::vector<unsigned> function_depths_;
  std::vector<unsigned> class_depths_;
};

}  // namespace

void limit_depth(ir::Module& module) { DepthLimiter(module).run(); }

}  // namespace agentscan::parse
