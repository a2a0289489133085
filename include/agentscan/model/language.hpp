#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "agentscan/base/enum_names.hpp"

namespace agentscan::model {

/// `Workflow` is the language of agents and tools that a data file declares.
enum class Language : std::uint8_t {
  Python,
  JavaScript,
  TypeScript,
  Tsx,
  Go,
  CSharp,
  Php,
  Rust,
  Java,
  Bash,
  Workflow
};
constexpr auto names_of(Language /*tag*/) {
  return std::to_array<std::string_view>({"python", "javascript", "typescript", "tsx", "go", "csharp", "php",
                                          "rust", "java", "bash", "workflow"});
}

/// Languages that share libraries, and so share rule rows.
enum class Ecosystem : std::uint8_t { Python, JavaScript, Go, CSharp, Php, Rust, Java, Bash };
constexpr auto names_of(Ecosystem /*tag*/) {
  return std::to_array<std::string_view>(
      {"python", "javascript", "go", "csharp", "php", "rust", "java", "bash"});
}

constexpr Ecosystem ecosystem_of(Language language) {
  switch (language) {
    case Language::Python: return Ecosystem::Python;
    case Language::Go: return Ecosystem::Go;
    case Language::CSharp: return Ecosystem::CSharp;
    case Language::Php: return Ecosystem::Php;
    case Language::Rust: return Ecosystem::Rust;
    case Language::Java: return Ecosystem::Java;
    case Language::Bash: return Ecosystem::Bash;
    default: return Ecosystem::JavaScript;
  }
}

/// What the layers above the parser must know of how names are found.
struct Traits {
  /// Declarations belong to packages or namespaces that span files.
  bool has_namespaces = false;
  /// A member of the enclosing class can be named without a receiver.
  bool has_implicit_receiver = false;
  /// A method is picked by the number of its arguments, and a closure is called through a method.
  bool has_overloads = false;
  /// A type implements an interface by having its methods.
  bool is_structural = false;
  /// An import in one file may hold for all.
  bool has_global_imports = false;
  /// A package may pass on all that another declares, and may add methods to another's types.
  bool reexports_wildcards = false;
};

constexpr Traits traits_of(Ecosystem ecosystem) {
  const bool is_class_based = ecosystem == Ecosystem::Java || ecosystem == Ecosystem::CSharp;
  return {.has_namespaces = ecosystem != Ecosystem::Python && ecosystem != Ecosystem::JavaScript &&
                            ecosystem != Ecosystem::Bash,
          .has_implicit_receiver = is_class_based,
          .has_overloads = is_class_based,
          .is_structural = ecosystem == Ecosystem::Go,
          .has_global_imports = ecosystem == Ecosystem::CSharp,
          .reexports_wildcards = ecosystem == Ecosystem::Rust};
}

/// By file extension. Shell scripts are followed only as part of an extension, so they have none.
std::optional<Language> language_of(std::string_view path);

}  // namespace agentscan::model
