#include "lower/scoped_value.hpp"
#include "python/lowering.hpp"

namespace agentscan::parse::python {

using ir::Kind;

/// Statements of the body that declare no member are pushed, so they run just before the class is made.
NodeId Lowering::class_value(Node decorated) {
  const Node node = decorated.is(Is::Decorated) ? decorated[Field::Definition] : decorated;
  const Span name_span = node[Field::Name].span();
  const Node doc_statement = docstring(node[Field::Body]);
  ClassBody body{.id = build_.add_class(
                     {.name = build_.symbol(name_span), .name_span = name_span, .doc = doc(doc_statement)})};
  ir::Class& declared = build_.type(body.id);

  for (const Node each : decorated.children()) {
    if (each.is(Is::Decorator)) declared.decorators.push_back(expression(each.child(0)));
  }
  for (const Node base : node[Field::Superclasses].children()) {
    if (base.is(Is::KeywordArgument) || base.is(Is::DictionarySplat)) continue;
    declared.bases.push_back(base.is(Is::Subscript) ? type(base) : expression(base));
  }
  const ScopedValue inside(class_body_, &body);
  class_members(node[Field::Body], body, doc_statement);
  return build_.node_with_ref(Kind::Class, decorated.span(), body.id);
}

void Lowering::class_members(Node body, ClassBody& type, Node skipped) {
  const Builder::Level level(build_);
  if (level.too_deep()) {
    build_.push(build_.give_up(body.span()));
    return;
  }
  for (const Node each : body.items()) {
    if (each != skipped) class_member(each, type);
  }
}

void Lowering::class_member(Node node, ClassBody& type) {
  const Node defined = node.is(Is::Decorated) ? node[Field::Definition] : node;
  const Node only = node.is(Is::ExpressionStatement) ? node.only_child() : Node();
  if (defined.is(Is::FunctionDefinition)) {
    const ir::FunctionId id = function(node, &type);
    if (id == kNone) return;
    build_.type(type.id).methods.push_back(id);
    type.methods[build_.function(id).name] = id;
  } else if (defined.is(Is::ClassDefinition)) {
    const NodeId value = class_value(node);
    field(type, defined[Field::Name]).value = value;
  } else if (only.is(Is::Assignment) && only[Field::Left].is(Is::Identifier)) {
    class_attribute(only, type);
  } else if (node.is(Is::If) || node.is(Is::Try)) {
    conditional_members(node, type);
  } else if (node.is(Is::Import) || node.is(Is::ImportFrom)) {
    statement(node);
  } else {
    // What it assigns must not shadow a name in the function around the class.
    const Binder::Scope scope(names_, Reach::Function);
    const auto mark = build_.mark();
    statement(node);
    if (node.is(Is::Return) || node.is(Is::Raise) || node.is(Is::Break) || node.is(Is::Continue)) {
      build_.push(build_.maybe(build_.collect(mark, Kind::Block, node.span())));
    }
  }
}

void Lowering::class_attribute(Node assignment, ClassBody& type) {
  const NodeId declared_type = optional_type(assignment[Field::Type]);
  std::vector<Node> words{assignment[Field::Left]};
  Node right = assignment[Field::Right];
  for (; right.is(Is::Assignment) && right[Field::Left].is(Is::Identifier); right = right[Field::Right]) {
    words.push_back(right[Field::Left]);
  }

  NodeId value = optional_expression(right);
  for (const Node word : words) {
    // In `a = b = value`, `b` reads `a`, so that the value is evaluated once.
    if (word != words[0] && value != kNone) value = name(words[0].span());
    ir::Field& attribute = field(type, word);
    if (declared_type != kNone) attribute.type = declared_type;
    if (value == kNone) continue;
    build_.describe(value, attribute.name);
    // The old value may set a variable that the new one reads, as in `a = a + 1`.
    const bool was_read = type.variables.erase(attribute.name) > 0;
    attribute.value =
        was_read ? build_.node(Kind::Sequence, assignment.span(), {attribute.value, value}) : value;
  }
}

/// Takes the members of every branch.
void Lowering::conditional_members(Node node, ClassBody& type) {
  const auto members_of = [&](Node holder) {
    if (const Node condition = holder[Field::Condition]) build_.push(expression(condition));
    class_members(holder.find(Is::Block), type);
  };
  members_of(node);
  for (const Node each : node.children()) {
    if (each.is(Is::Elif) || each.is(Is::Else) || each.is(Is::Except) || each.is(Is::Finally))
      members_of(each);
  }
}

/// Finds or adds the field. The reference lasts until the next one is added.
ir::Field& Lowering::field(ClassBody& type, Node name) {
  std::vector<ir::Field>& fields = build_.type(type.id).fields;
  const Symbol word = build_.symbol(name.span());
  const auto [entry, is_new] = type.fields.try_emplace(word, fields.size());
  if (is_new) fields.push_back({.name = word, .name_span = name.span()});
  return fields[entry->second];
}

/// A class body sees the members above it, and otherwise the enclosing scope; then this gives `kNone`.
/// An attribute that is read gets a variable, which its field's value assigns.
NodeId Lowering::class_level_name(Span span, Symbol name) {
  ClassBody& type = *class_body_;
  if (const auto read = type.variables.find(name); read != type.variables.end()) {
    return names_.name_of(read->second, span);
  }
  if (const auto index = type.fields.find(name); index != type.fields.end()) {
    ir::Field& attribute = build_.type(type.id).fields[index->second];
    if (attribute.value != kNone) {
      const ir::VariableId id = names_.hidden(names_.function(), name);
      type.variables.emplace(name, id);
      attribute.value = build_.node(Kind::Assign, build_[attribute.value].span,
                                    {names_.name_of(id, attribute.name_span), attribute.value});
      return names_.name_of(id, span);
    }
  }
  const auto method = type.methods.find(name);
  return method == type.methods.end() ? kNone : build_.node_with_ref(Kind::Function, span, method->second);
}

}  // namespace agentscan::parse::python
