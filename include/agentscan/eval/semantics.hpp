#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "agentscan/model/language.hpp"

namespace agentscan::eval {

/// How running code differs between languages. `model::Traits` says how their names are found.
struct Semantics {
  // Values and calls.

  /// `{...}` is an object whose keys are its members, and is how a constructor is given its fields.
  bool has_plain_objects = false;
  /// A function can be constructed, and `prototype` holds the methods of its instances.
  bool has_prototypes = false;
  /// A parameter that is given null takes its default.
  bool null_is_missing = false;
  /// A callback on a collection is given each value and then its index or key.
  bool callbacks_get_keys = false;
  /// Going over a dictionary gives its keys, and not pairs.
  bool iterates_over_keys = false;
  /// Paths and texts both have a `replace`, and only that of a text takes two arguments.
  bool replace_also_renames = false;
  /// A format prints a text even where it asks for a number.
  bool formats_loosely = false;
  /// A list can be spread only into the last parameter.
  bool spreads_only_last = false;
  bool has_hash_comments = false;
  /// What joins the items of a list if nothing is given.
  std::string_view default_separator;

  // Modules and types.

  /// Without a default export, a module is its own. It sees itself as `module`.
  bool has_common_js = false;
  /// A name that is not declared may come from `import *`.
  bool has_star_imports = false;
  /// Data and style sheets are imported as code is.
  bool imports_assets = false;
  /// A program imports from the library of its own package, under names that it then has too.
  bool imports_own_package = false;
  /// Every file of a package that is imported starts.
  bool starts_whole_packages = false;
  /// Macros make instances out of sight.
  bool has_macros = false;
  /// A library can call only the methods in a block that names one of its traits.
  bool implements_in_blocks = false;
  /// A project's trait can add methods to a library's type.
  bool extends_library_types = false;

  // What the language's SDKs have in common.

  /// A handler is given all of the input as one value, so its signature does not describe the tool.
  bool handlers_take_one_input = false;
  /// A tool without a handler is run by the caller.
  bool handlers_are_optional = false;
  /// A handler inside a function is declared, so its name is chosen and is not a key of the tool's options.
  bool inner_handlers_are_named = false;
  /// A method that gives a tool's name or schema may take an argument, such as a builder.
  bool descriptors_take_arguments = false;
  /// The state that a graph's nodes share is a dictionary.
  bool graph_state_is_keyed = false;
};

/// In the order of `model::Ecosystem`.
inline constexpr std::array<Semantics, names_of(model::Ecosystem{}).size()> kSemantics{{
    // Python
    {.iterates_over_keys = true,
     .replace_also_renames = true,
     .has_hash_comments = true,
     .has_star_imports = true,
     .inner_handlers_are_named = true,
     .graph_state_is_keyed = true},
    // JavaScript
    {.has_plain_objects = true,
     .has_prototypes = true,
     .null_is_missing = true,
     .callbacks_get_keys = true,
     .default_separator = ",",
     .has_common_js = true,
     .imports_assets = true,
     .handlers_take_one_input = true,
     .handlers_are_optional = true},
    // Go
    {.formats_loosely = true,
     .spreads_only_last = true,
     .starts_whole_packages = true,
     .handlers_take_one_input = true},
    // C#
    {},
    // PHP
    {.descriptors_take_arguments = true},
    // Rust
    {.imports_own_package = true,
     .has_macros = true,
     .implements_in_blocks = true,
     .extends_library_types = true},
    // Java
    {},
    // Bash
    {},
}};

constexpr const Semantics& semantics_of(model::Ecosystem ecosystem) {
  return kSemantics.at(static_cast<std::size_t>(ecosystem));
}

}  // namespace agentscan::eval
