#include "agentscan/eval/schema.hpp"

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/eval/safety.hpp"
#include "agentscan/eval/select.hpp"
#include "agentscan/formats/json.hpp"

namespace agentscan::eval {
namespace {

using rules::CodeTerm;
using Type = Schema::Type;

constexpr int kMaxSchemaDepth = 8;
constexpr std::size_t kMaxSchemasRead = 3000;

struct NamedType {
  Type type;
  model::SinkSet cleared;
  CodeTerm names;
};

constexpr model::SinkSet kAllButUrl = model::kEverySink & ~model::only(model::SinkKind::Url);

constexpr auto kNamedTypes = std::to_array<NamedType>({
    {Type::Number, model::kEverySink, CodeTerm::SchemaNumbers},
    {Type::Boolean, model::kEverySink, CodeTerm::SchemaBooleans},
    {Type::Enum, model::kEverySink, CodeTerm::SchemaChoices},
    {Type::String, model::kEverySink, CodeTerm::SchemaFormats},
    {Type::String, kAllButUrl, CodeTerm::SchemaAddresses},
    {Type::String, model::only(model::SinkKind::Argument), CodeTerm::SchemaUrls},
    {Type::String, 0, CodeTerm::SchemaTexts},
    {Type::Array, 0, CodeTerm::SchemaArrays},
    {Type::Object, 0, CodeTerm::SchemaObjects},
    {Type::Any, 0, CodeTerm::SchemaAnything},
});

Guard guard_for_pattern(Value pattern) {
  if (pattern.atoms.size() != 1 ||
      (!is_exact(pattern.atoms.front()) && pattern.atoms.front().kind != Atom::Kind::Regex))
    return {};
  return guard_for_search(pattern.atoms.front().text.view());
}

void describe(Schema& schema, Value text) {
  if (const std::optional<Symbol> constant = constant_text(text)) schema.description = *constant;
}

/// The pattern and the description given by name to `Field`, `constr` and the like.
void add_constraints(Schema& schema, Value value) {
  for (const Atom& atom : value.atoms) {
    for (const Argument& argument : atom.call() != nullptr ? atom.call()->arguments : Arguments()) {
      if (argument.name == "pattern" || argument.name == "regex")
        schema.guard |= guard_for_pattern(argument.value);
      if (argument.name == "description") describe(schema, argument.value);
    }
  }
}

class SchemaReader {
 public:
  explicit SchemaReader(Evaluator& evaluator) : evaluator_(evaluator), heap_(evaluator.heap()) {}

  Schema read(Value value, int depth) {
    std::optional<Schema> all;
    if (depth > kMaxSchemaDepth || ++count_ > kMaxSchemasRead) return {.is_cut_short = true};
    for (const Atom& atom : value.atoms) {
      if (atom.kind == Atom::Kind::Null || atom.is_type ||
          (atom.kind == Atom::Kind::Unknown && is_resolved(value)))
        continue;
      all = all ? unite(*all, read_atom(atom, depth)) : read_atom(atom, depth);
    }
    Schema schema = all.value_or(Schema{});
    schema.is_cut_short |= count_ > kMaxSchemasRead;
    return schema;
  }

  const Schema* keep(const Schema& schema) { return heap_.arena().make(schema); }

 private:
  [[nodiscard]] Schema named(std::string_view name) const {
    const std::string word = to_lower(name);
    for (const NamedType& known : kNamedTypes) {
      if (evaluator_.terms().has(known.names, word))
        return {.type = known.type, .guard = {.cleared = known.cleared}};
    }
    return {};
  }

  Schema unite(Schema left, const Schema& right) {
    const Guard guard = either(left.guard, right.guard);
    const bool is_cut_short = left.is_cut_short || right.is_cut_short;
    if (left.guard.cleared == model::kEverySink && right.guard.cleared != model::kEverySink) left = right;
    left.guard = guard;
    left.is_cut_short = is_cut_short;
    if (left.description.empty()) left.description = right.description;
    if (left.model != right.model) left.model = nullptr;
    if (left.properties.data() == right.properties.data()) return left;
    std::vector<Property> properties(left.properties.begin(), left.properties.end());
    for (const Property& property : right.properties) {
      const auto same = std::ranges::find(properties, property.name, &Property::name);
      if (same == properties.end()) {
        properties.push_back(property);
      } else {
        same->schema = keep(unite(*same->schema, *property.schema));
      }
    }
    return with_properties(left, properties);
  }

  Schema with_properties(Schema schema, std::span<const Property> properties) {
    schema.properties = heap_.arena().copy(properties);
    return schema;
  }

  Schema read_atom(const Atom& atom, int depth) {
    if (is_object(atom, Object::Kind::Map)) {
      static const Symbol description("description");
      Schema schema = read_map(heap_.read(atom.object()), depth);
      if (const Value* text = find_member(heap_.read(atom.object()), description)) describe(schema, *text);
      return schema;
    }
    if (is_object(atom, Object::Kind::Class)) return read_class(atom.object(), depth);
    if (is_object(atom, Object::Kind::List)) return read(evaluator_.any_item(heap_.of(atom)), depth + 1);
    if (atom.kind == Atom::Kind::Text) {
      const auto document =
          trim(atom.text.view()).starts_with('{') ? formats::read_json(atom.text.view()) : failure("");
      return document ? read(evaluator_.from_document(document->root, {}), depth + 1)
                      : named(atom.text.view());
    }
    if (atom.kind != Atom::Kind::Library) return {};
    if (atom.call() == nullptr)
      return atom.text == "object" ? Schema{.type = Type::Any} : named(last_step(atom.text.view()));
    return atom.call()->name == "[]" ? read_generic(*atom.call(), depth) : read_chain(*atom.call(), depth);
  }

  Schema read_generic(const Call& subscript, int depth) {
    const std::string_view name = last_step(subscript.path.view());
    const Value key = subscript.arguments.front().value;
    if (name == "Annotated" && has(key, Object::Kind::List)) {
      const std::vector<Item> parts = evaluator_.items(key);
      Schema schema = parts.empty() ? Schema{} : read(parts.front().value, depth + 1);
      for (const Item& part : parts) add_constraints(schema, part.value);
      if (parts.size() > 1) describe(schema, parts.back().value);
      return schema;
    }
    if (evaluator_.terms().has(CodeTerm::SchemaWrappers, name)) return read(key, depth + 1);
    Schema schema = named(name);
    if (schema.type == Type::Array) set_element(schema, read(key, depth + 1));
    return schema;
  }

  void set_element(Schema& list, const Schema& element) {
    list.element = keep(element);
    list.guard = element.guard;
  }

  /// A chain of calls such as `z.string().regex(r).optional()`, read from its last link.
  Schema read_chain(const Call& call, int depth) {
    const std::string name = to_lower(call.name.view());
    const auto is = [&](CodeTerm list) { return evaluator_.terms().has(list, name); };
    const Value first = call.arguments.empty() ? Value{} : call.arguments.front().value;
    if (has(call.receiver, Object::Kind::Class)) return read(call.receiver, depth + 1);
    if (is(CodeTerm::SchemaConverters)) return read(first, depth + 1);
    if (const std::vector<Property> listed = read_options(call); !listed.empty())
      return with_properties({.type = Type::Object}, listed);
    Schema schema =
        call.maker != nullptr && ++count_ <= kMaxSchemasRead ? read_chain(*call.maker, depth) : Schema{};
    if (is(CodeTerm::SchemaShapeCalls))
      return call.maker != nullptr ? unite(schema, read_shape(first, depth)) : read_shape(first, depth);
    if (is(CodeTerm::SchemaSecondCalls) && call.arguments.size() > 1)
      return read(call.arguments[1].value, depth + 1);
    if (is(CodeTerm::SchemaFirstCalls) || is(CodeTerm::SchemaSecondCalls) ||
        (call.maker == nullptr && is(CodeTerm::SchemaWrappingCalls)))
      return call.arguments.empty() ? schema : read(first, depth + 1);
    if (name == "array") {
      Schema list{.type = Type::Array};
      set_element(list, call.maker != nullptr ? schema : read(first, depth + 1));
      return list;
    }
    const Schema own = named(name);
    if (call.maker == nullptr || (schema.type == Type::Unresolved && !is_nothing(call.receiver)))
      schema = own;
    schema.guard |= own.guard;
    add_constraints(schema, heap_.of(Atom{.referent = &call}));
    if (is(CodeTerm::SchemaDescribingCalls)) describe(schema, first);
    if (is(CodeTerm::SchemaPatternCalls)) schema.guard |= guard_for_pattern(first);
    if (is(CodeTerm::SchemaPrefixCalls))
      schema.guard |= guard_for_prefix(constant_text(first).value_or(Symbol()).view());
    const bool by_verdict = is(CodeTerm::SchemaTestingCalls);
    if ((by_verdict || is(CodeTerm::SchemaChangingCalls)) && is_callable(first) &&
        schema.type != Type::Object)
      schema.guard |= evaluator_.probe(first, by_verdict);
    return schema;
  }

  /// Arguments such as `WithString("name", Enum(...))`.
  std::vector<Property> read_options(const Call& call) {
    std::vector<Property> properties;
    for (const Item& argument : positional_items(evaluator_, call.arguments)) {
      const Call* option = argument.value.atoms.empty() ? nullptr : argument.value.atoms.front().call();
      if (option == nullptr || !option->name.view().starts_with("With") || option->arguments.empty())
        continue;
      const std::optional<Symbol> name = constant_text(option->arguments.front().value);
      Schema schema = named(option->name.view().substr(4));
      if (!name || schema.type == Type::Unresolved) continue;
      if (schema.type == Type::String && setting_of(evaluator_, argument.value, "Enum"))
        schema = named("enum");
      properties.push_back({.name = *name, .schema = keep(schema)});
    }
    return properties;
  }

  Schema read_shape(Value shape, int depth) {
    if (!has(shape, Object::Kind::Map)) return read(shape, depth + 1);
    std::vector<Property> properties;
    for (const Atom& atom : shape.atoms) {
      for (const Member& member :
           is_object(atom, Object::Kind::Map) ? heap_.read(atom.object()).members : std::vector<Member>()) {
        properties.push_back({.name = member.name, .schema = keep(read(member.value, depth + 1))});
      }
    }
    return with_properties({.type = Type::Object}, properties);
  }

  Schema read_map(const Object& map, int depth) {
    const auto key = [&](std::string_view name) {
      const Value* found = find_member(map, Symbol(name));
      return found != nullptr ? *found : Value{};
    };
    if (has(key("enum"), Object::Kind::List) || has(key("const"), Atom::Kind::Text)) return named("enum");
    for (const std::string_view choice : {"anyOf", "oneOf"}) {
      if (has(key(choice), Object::Kind::List)) return read(key(choice), depth + 1);
    }
    if (has(key("properties"), Object::Kind::Map)) return read_shape(key("properties"), depth);
    if (!has(key("type"), Atom::Kind::Text) && !has(key("type"), Object::Kind::List)) {
      if (has(key("description"), Atom::Kind::Text))
        return {.type = is_nothing(key("$ref")) && is_nothing(map.spread) ? Type::Any : Type::Unresolved};
      return read_shape(heap_.of(heap_.make(map)), depth);
    }
    Schema schema = read(key("type"), depth + 1);
    if (!is_nothing(key("enum"))) schema = named("enum");
    if (schema.type == Type::Array) set_element(schema, read(key("items"), depth + 1));
    schema.guard |= guard_for_pattern(key("pattern"));
    return schema;
  }

  Schema read_class(Object* type, int depth) {
    if (is_enum(type)) return named("enum");
    if (std::ranges::count(open_classes_, type) > 0) return {.type = Type::Object};
    open_classes_.push_back(type);
    std::vector<Property> properties;
    for (Object* ancestor : lineage(type)) {
      for (const ir::Field& field : ancestor->declaration->fields) {
        if (field.type == ir::kNone || std::ranges::count(properties, field.name, &Property::name) > 0)
          continue;
        Schema schema = read(evaluator_.evaluate_in(ancestor->frame, field.type), depth + 1);
        if (const Value* fallback = find_member(*ancestor, field.name)) add_constraints(schema, *fallback);
        schema.guard |= run_validators(type, field.name) | run_post_init(type, field.name);
        properties.push_back({.name = field.name, .schema = keep(schema), .wire_name = field.wire_name});
      }
    }
    open_classes_.pop_back();
    const bool is_dictionary = std::ranges::any_of(
        library_bases(type), [](Symbol base) { return base.view().ends_with("TypedDict"); });
    return with_properties({.type = Type::Object, .model = is_dictionary ? nullptr : type}, properties);
  }

  /// What the nearest `model_post_init` establishes about the field.
  Guard run_post_init(Object* type, Symbol field) {
    for (Object* ancestor : lineage(type)) {
      for (const ir::FunctionId id : ancestor->declaration->methods) {
        if (ancestor->site.unit->module.functions[id].name != "model_post_init") continue;
        const Closure unbound{.unit = ancestor->site.unit, .function = id, .frame = ancestor->frame};
        return evaluator_.probe(heap_.of(unbound), false, field);
      }
    }
    return {};
  }

  /// Methods under `@field_validator("name")`.
  Guard run_validators(Object* type, Symbol field) {
    Guard guard;
    for (Object* ancestor : lineage(type)) {
      const ir::Module& module = ancestor->site.unit->module;
      for (const ir::FunctionId id : ancestor->declaration->methods) {
        for (const ir::NodeId decorator : module.functions[id].decorators) {
          const auto parts = ir::children(module, module.nodes[decorator]);
          if (module.nodes[decorator].kind != ir::Kind::Call ||
              !text_of(module, parts[0]).view().ends_with("validator"))
            continue;
          if (std::ranges::none_of(parts, [&](ir::NodeId part) { return text_of(module, part) == field; }))
            continue;
          guard |= evaluator_.probe(heap_.of(Closure{.unit = ancestor->site.unit,
                                                     .function = id,
                                                     .frame = ancestor->frame,
                                                     .receiver = heap_.of(type),
                                                     .owner = ancestor}),
                                    false);
        }
      }
    }
    return guard;
  }

  Evaluator& evaluator_;
  Heap& heap_;
  std::size_t count_ = 0;
  std::vector<Object*> open_classes_;
};

}  // namespace

const Schema* schema_of(Evaluator& evaluator, Value value) {
  SchemaReader reader(evaluator);
  return reader.keep(reader.read(value, 0));
}

const Schema* schema_of_parameter(Evaluator& evaluator, const Closure& function,
                                  const ir::Parameter& parameter) {
  SchemaReader reader(evaluator);
  const Value fallback =
      parameter.fallback == ir::kNone ? Value{} : evaluator.evaluate_in(function.frame, parameter.fallback);
  Schema schema = parameter.type == ir::kNone
                      ? Schema{.type = Type::Any}
                      : reader.read(evaluator.evaluate_in(function.frame, parameter.type), 0);
  add_constraints(schema, fallback);
  return reader.keep(schema);
}

const Schema* find_property(const Schema* schema, Symbol name) {
  if (schema == nullptr) return nullptr;
  const auto found = std::ranges::find(schema->properties, name, &Property::name);
  return found == schema->properties.end() ? nullptr : found->schema;
}

}  // namespace agentscan::eval
