#include "agentscan/ir/print.hpp"

#include <array>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace agentscan::ir {
namespace {

template <typename Enum, std::size_t Size>
std::string_view spell(const std::array<std::string_view, Size>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

constexpr auto kKinds = std::to_array<std::string_view>(
    {"unknown", "null",     "true",     "false", "number", "text",          "regex",    "template",
     "name",    "super",    "import",   ".",     "index",  "slice",         "call",     "named",
     "*",       "**",       "list",     "map",   ":",      "comprehension", "collect",  "unary",
     "binary",  "?:",       "sequence", "cast",  "enter",  "yield",         "function", "class",
     "=",       "default",  "block",    "if",    "switch", "case",          "loop",     "for",
     "break",   "continue", "return",   "throw", "try",    "catch"});
static_assert(kKinds.size() == static_cast<std::size_t>(Kind::Catch) + 1);

constexpr auto kOperators =
    std::to_array<std::string_view>({"arithmetic", "+", "/", "%", "|", "and", "or", "coalesce", "not",
                                     "==", "!=", "order", "in", "not-in", "instanceof", "typeof", "present"});
static_assert(kOperators.size() == static_cast<std::size_t>(Operator::Present) + 1);

constexpr auto kFlags =
    std::to_array<std::pair<std::uint16_t, std::string_view>>({{kNew, ":new"},
                                                               {kAwaited, ":awaited"},
                                                               {kTagged, ":tagged"},
                                                               {kOverKeys, ":keys"},
                                                               {kBuildsMap, ":map"},
                                                               {kGlobalMatch, ":global"},
                                                               {kMultiline, ":multiline"},
                                                               {kBodyFirst, ":body-first"}});
constexpr auto kRoles =
    std::to_array<std::string_view>({"", ":constructor", ":static", ":class-method", ":getter", ":setter"});
constexpr auto kParameterKinds = std::to_array<std::string_view>({"", ":named-only", ":rest", ":named-rest"});
constexpr auto kClassKinds = std::to_array<std::string_view>({"class", "interface", "enum", "extension"});
static_assert(kClassKinds.size() == static_cast<std::size_t>(ClassKind::Extension) + 1);

std::string quote(std::string_view text) {
  std::string result = "'";
  for (const char byte : text) {
    if (byte == '\'' || byte == '\\' || byte == '\n') result += '\\';
    result += byte == '\n' ? 'n' : byte;
  }
  return result + "'";
}

class Printer {
 public:
  explicit Printer(const Module& module) : module_(module) {
    std::unordered_map<Symbol, unsigned> seen;
    for (const Variable& variable : module.variables) {
      const unsigned count = ++seen[variable.name];
      const bool is_plain = count == 1 && !variable.name.empty();
      labels_.push_back(variable.name.str() + (is_plain ? "" : "#" + std::to_string(count)));
    }
  }

  void top_level() {
    for (const NodeId statement : children(module_, module_.nodes[module_.functions[0].body]))
      node(statement);
    for (VariableId id = 0; id < module_.variables.size(); ++id) {
      if (module_.variables[id].alias != kNone) binding("alias", labels_[id], module_.variables[id].alias);
    }
    if (module_.language == model::Language::Python) return;
    for (const Export& item : module_.exports) binding("export", item.name.view(), item.value);
  }

  void node(NodeId id) {
    if (id == kNone) {
      word("_");
      return;
    }
    const Node& item = module_.nodes[id];
    switch (item.kind) {
      case Kind::Null:
      case Kind::True:
      case Kind::False:
      case Kind::Super: word(spell(kKinds, item.kind)); break;
      case Kind::Number: word(text_of(module_, item).view()); break;
      case Kind::Text: word(quote(text_of(module_, item).view())); break;
      case Kind::Name:
        word(item.ref == kNone ? "?" + text_of(module_, item).str() : labels_[item.ref]);
        break;
      case Kind::Function: function(module_.functions[item.ref]); break;
      case Kind::Class: type(module_.classes[item.ref]); break;
      default: compound(item); break;
    }
  }

  std::string take() { return std::move(out_); }

 private:
  void compound(const Node& item) {
    const bool has_operator = item.kind == Kind::Unary || item.kind == Kind::Binary;
    open(has_operator ? spell(kOperators, item.op) : spell(kKinds, item.kind));
    for (const auto& [flag, name] : kFlags) {
      if ((item.flags & flag) != 0) word(name);
    }
    if (item.kind == Kind::Import) word(quote(module_.imports[item.ref].specifier.view()));
    if (item.kind == Kind::Regex) word(quote(text_of(module_, item).view()));
    if (item.kind == Kind::Named) word(text_of(module_, item).view());
    for (const NodeId child : children(module_, item)) node(child);
    if (item.kind == Kind::Member) word(text_of(module_, item).view());
    close();
  }

  void function(const Function& item) {
    open("function");
    word(item.name.view());
    word(spell(kRoles, item.role));
    if (item.is_generator) word(":generator");
    if (item.is_abstract) word(":abstract");
    if (item.receiver != kNone) word(":receiver " + labels_[item.receiver]);
    for (const NodeId decorator : item.decorators) option(":decorator", decorator);
    open("");
    for (const Parameter& each : item.parameters) parameter(each);
    close();
    option(":type", item.return_type);
    for (const NodeId statement : children(module_, module_.nodes[item.body])) node(statement);
    close();
  }

  void parameter(const Parameter& item) {
    if (item.kind == ParameterKind::Plain && item.type == kNone && item.fallback == kNone) {
      node(item.target);
      return;
    }
    open("");
    node(item.target);
    word(spell(kParameterKinds, item.kind));
    option(":type", item.type);
    option(":default", item.fallback);
    close();
  }

  void type(const Class& item) {
    open(spell(kClassKinds, item.kind));
    word(item.name.view());
    for (const NodeId decorator : item.decorators) option(":decorator", decorator);
    for (const NodeId base : item.bases) option(":base", base);
    for (const Field& field : item.fields) {
      open("field");
      word(field.name.view());
      option(":type", field.type);
      option(":value", field.value);
      close();
    }
    for (const FunctionId method : item.methods) function(module_.functions[method]);
    if (item.initializer != kNone) {
      word(":initializer");
      function(module_.functions[item.initializer]);
    }
    close();
  }

  void binding(std::string_view head, std::string_view name, NodeId value) {
    open(head);
    word(name);
    node(value);
    close();
  }

  void option(std::string_view label, NodeId value) {
    if (value == kNone) return;
    word(label);
    node(value);
  }

  void open(std::string_view head) {
    word("(");
    out_ += head;
  }

  void close() { out_ += ')'; }

  void word(std::string_view text) {
    if (text.empty()) return;
    if (!out_.empty() && out_.back() != '(') out_ += ' ';
    out_ += text;
  }

  const Module& module_;
  std::vector<std::string> labels_;
  std::string out_;
};

}  // namespace

std::string print(const Module& module, NodeId node) {
  Printer printer(module);
  printer.node(node);
  return printer.take();
}

std::string print(const Module& module) {
  Printer printer(module);
  printer.top_level();
  return printer.take();
}

}  // namespace agentscan::ir
