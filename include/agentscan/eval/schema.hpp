#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "agentscan/eval/value.hpp"

namespace agentscan::eval {

class Evaluator;

struct Property {
  Symbol name;
  const Schema* schema = nullptr;
  /// What the model calls it, where that differs from its name in the code.
  Symbol wire_name;
};

/// What a validator lets through.
struct Schema {
  enum class Type : std::uint8_t { Unresolved, Any, String, Number, Boolean, Enum, Array, Object };

  Type type = Type::Unresolved;
  Guard guard;
  std::span<const Property> properties;
  const Schema* element = nullptr;
  /// The project's class that the value is an instance of.
  Object* model = nullptr;
  Symbol description;
  /// A limit kept it, or some of its properties, from being read.
  bool is_cut_short = false;
};

constexpr auto names_of(Schema::Type /*tag*/) {
  return std::to_array<std::string_view>(
      {"unresolved", "any", "string", "number", "boolean", "enum", "array", "object"});
}

/// Reads a JSON Schema, a Zod schema or shape, a type annotation or a model class. Never null.
const Schema* schema_of(Evaluator& evaluator, Value value);
const Schema* schema_of_parameter(Evaluator& evaluator, const Closure& function,
                                  const ir::Parameter& parameter);
const Schema* find_property(const Schema* schema, Symbol name);

}  // namespace agentscan::eval
