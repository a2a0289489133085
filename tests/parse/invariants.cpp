#include "invariants.hpp"

#include <set>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace agentscan::parse::testing {
namespace {

using ir::Kind;
using ir::kNone;
using ir::NodeId;

constexpr unsigned kDeepest = 1000;

/// One letter for each child: `e`xpression, `s`tatement, `t`arget, `a`rgument, `i`tem, `m`ap entry, `c`ase or
/// `h`andler. A capital may be `kNone`, and `*` repeats the letter before it any number of times.
std::string_view signature(Kind kind) {
  switch (kind) {
    case Kind::Unknown:
    case Kind::Template: return "e*";
    case Kind::Sequence:
    case Kind::Collect: return "ee*";
    case Kind::Member:
    case Kind::Named:
    case Kind::Spread:
    case Kind::SpreadNamed:
    case Kind::Unary:
    case Kind::Enter: return "e";
    case Kind::Index:
    case Kind::Entry:
    case Kind::Binary:
    case Kind::Cast: return "ee";
    case Kind::Slice: return "eEE";
    case Kind::Call: return "ea*";
    case Kind::List: return "i*";
    case Kind::Map: return "m*";
    case Kind::Comprehension: return "s";
    case Kind::Conditional: return "eee";
    case Kind::Yield: return "I";
    case Kind::Assign:
    case Kind::Default: return "te";
    case Kind::Block: return "s*";
    case Kind::If: return "esS";
    case Kind::Switch: return "ec*";
    case Kind::Case: return "Es";
    case Kind::Loop: return "EsE";
    case Kind::ForEach: return "tesS";
    case Kind::Return:
    case Kind::Throw: return "E";
    case Kind::Try: return "sSSh*";
    case Kind::Catch: return "Ts";
    default: return "";
  }
}

bool is_expression(Kind kind) {
  return kind <= Kind::Assign && kind != Kind::Named && kind != Kind::Spread && kind != Kind::SpreadNamed &&
         kind != Kind::Entry && kind != Kind::Collect;
}

bool fits(Kind kind, char place) {
  switch (place) {
    case 'e':
      return is_expression(kind) || (kind >= Kind::Block && kind != Kind::Case && kind != Kind::Catch);
    case 'i': return fits(kind, 'e') || kind == Kind::Spread;
    case 'a': return fits(kind, 'i') || kind == Kind::Named || kind == Kind::SpreadNamed;
    case 'm': return kind == Kind::Entry || kind == Kind::Spread;
    case 'c': return kind == Kind::Case;
    case 'h': return kind == Kind::Catch;
    case 't':
      return kind == Kind::Name || kind == Kind::Member || kind == Kind::Index || kind == Kind::List ||
             kind == Kind::Map || kind == Kind::Default || kind == Kind::Unknown;
    default:
      return is_expression(kind) || kind == Kind::Collect ||
             (kind >= Kind::Block && kind != Kind::Case && kind != Kind::Catch);
  }
}

class Checker {
 public:
  explicit Checker(const ir::Module& module) : module_(module) {}

  void run() {
    function(0, {});
    std::set<std::pair<ir::FunctionId, std::uint32_t>> slots;
    for (const ir::Variable& variable : module_.variables) {
      require(variable.slot < module_.functions.at(variable.owner).slot_count, "slot out of range");
      require(slots.emplace(variable.owner, variable.slot).second, "slot used twice");
      for (const ir::FunctionId writer : variable.outside_writers) {
        require(writer != variable.owner && encloses(variable.owner, writer), "writer out of reach");
      }
      visit(variable.type, 'E', {.function = variable.owner});
      visit(variable.alias, 'E', {.function = kNone});
    }
    for (const ir::Export& item : module_.exports) visit(item.value, 'e', {});
  }

 private:
  struct Place {
    /// `kNone` where any function's variables may be named.
    ir::FunctionId function = 0;
    unsigned depth = 1;
  };

  void require(bool holds, const char* message) const {
    if (!holds) throw std::logic_error(message + (" near byte " + std::to_string(at_.begin)));
  }

  [[nodiscard]] bool encloses(ir::FunctionId outer, ir::FunctionId inner) const {
    while (inner != kNone && inner != outer) inner = module_.functions.at(inner).parent;
    return inner == outer;
  }

  void visit(NodeId id, char wanted, Place place) {
    const bool is_optional = wanted >= 'A' && wanted <= 'Z';
    require(id != kNone || is_optional, "missing child");
    if (id == kNone) return;
    if (is_optional) wanted = static_cast<char>(wanted - 'A' + 'a');

    const ir::Node& node = module_.nodes.at(id);
    at_ = node.span;
    require(place.depth <= kDeepest, "too deep");
    require(node.span.begin <= node.span.end && node.span.end <= module_.text->size(), "bad span");
    require(fits(node.kind, wanted), "wrong kind of child");
    ++place.depth;
    reference(node, place);
    if (wanted == 't' && (node.kind == Kind::List || node.kind == Kind::Map)) {
      pattern(node, place);
    } else {
      children(node, place);
    }
  }

  void reference(const ir::Node& node, Place place) {
    if (node.kind == Kind::Import) require(node.ref < module_.imports.size(), "import out of range");
    if (node.kind == Kind::Function) function(node.ref, place);
    if (node.kind == Kind::Class) type(node.ref, place);
    if (node.kind != Kind::Name || node.ref == kNone) return;
    const ir::Variable& variable = module_.variables.at(node.ref);
    require(variable.name == text_of(module_, node), "name differs from its variable");
    require(place.function == kNone || encloses(variable.owner, place.function), "variable out of reach");
  }

  void children(const ir::Node& node, Place place) {
    std::string_view rest = signature(node.kind);
    for (const NodeId child : ir::children(module_, node)) {
      require(!rest.empty(), "too many children");
      visit(child, rest[0], place);
      if (!rest.ends_with('*') || rest.size() > 2) rest.remove_prefix(1);
    }
    require(rest.empty() || rest.substr(1) == "*", "too few children");
  }

  void pattern(const ir::Node& node, Place place) {
    for (const NodeId child : ir::children(module_, node)) {
      const ir::Node& part = module_.nodes.at(child);
      require(node.kind == Kind::List || fits(part.kind, 'm'), "wrong kind in a map pattern");
      if (!fits(part.kind, 'm')) {
        visit(child, 't', place);
        continue;
      }
      const Place inner{.function = place.function, .depth = place.depth + 1};
      if (part.kind == Kind::Entry) visit(ir::children(module_, part).front(), 'e', inner);
      visit(ir::children(module_, part).back(), 't', inner);
    }
  }

  void function(ir::FunctionId id, Place outer) {
    const ir::Function& item = module_.functions.at(id);
    require(id == 0 ? item.parent == kNone : item.parent < id, "function before its parent");
    require(id == 0 || outer.function == kNone || encloses(item.parent, outer.function), "wrong parent");
    require(item.receiver == kNone || module_.variables.at(item.receiver).owner == id, "foreign receiver");
    require(module_.nodes.at(item.body).kind == Kind::Block, "body is not a block");
    const Place inner{.function = id, .depth = outer.depth};
    for (const NodeId decorator : item.decorators) visit(decorator, 'e', outer);
    for (const NodeId call : item.annotations) visit(call, 'e', {.function = kNone, .depth = outer.depth});
    for (const ir::Parameter& parameter : item.parameters) {
      visit(parameter.target, 't', inner);
      visit(parameter.type, 'E', inner);
      visit(parameter.fallback, 'E', inner);
    }
    visit(item.return_type, 'E', inner);
    visit(item.body, 's', inner);
  }

  void type(ir::ClassId id, Place place) {
    const ir::Class& item = module_.classes.at(id);
    for (const NodeId base : item.bases) visit(base, 'e', place);
    for (const NodeId decorator : item.decorators) visit(decorator, 'e', place);
    for (const NodeId call : item.annotations) visit(call, 'e', {.function = kNone, .depth = place.depth});
    for (const ir::Field& field : item.fields) {
      // A type that a method declares may name that method's variables.
      visit(field.type, 'E', {.function = kNone, .depth = place.depth});
      visit(field.value, 'E', place);
    }
    for (const ir::FunctionId method : item.methods) {
      require(module_.functions.at(method).owner == id, "method of another class");
      function(method, place);
    }
    if (item.initializer == kNone) return;
    require(module_.functions.at(item.initializer).receiver != kNone, "initializer without a receiver");
    function(item.initializer, place);
  }

  const ir::Module& module_;
  Span at_;
};

}  // namespace

std::string broken_invariant(const ir::Module& module) {
  try {
    Checker(module).run();
  } catch (const std::logic_error& error) {
    return error.what();
  }
  return {};
}

}  // namespace agentscan::parse::testing
