#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/source_tree.hpp"
#include "agentscan/ir/module.hpp"
#include "agentscan/model/coverage.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::resolve {

struct ImportTarget {
  enum class Kind : std::uint8_t { Missing, Local, Library };

  Kind kind = Kind::Missing;
  /// A library path, a file, or the folder of a package that has no file of its own.
  std::string path;
};

constexpr std::uint8_t kFarFromSdk = 0xFF;

/// What one function mentions, without the functions inside it.
struct Mentions {
  std::vector<Symbol> called;
  std::vector<Symbol> assigned_members;
  /// The texts that it compares something with.
  std::vector<Symbol> compared;
  /// It builds something with a name and a description.
  bool has_tool_shape = false;
  /// How many calls lie between it and an SDK construct, judged by names alone.
  std::uint8_t sdk_distance = kFarFromSdk;
};

/// One parsed file.
struct Unit {
  std::string path;
  model::Ecosystem ecosystem = model::Ecosystem::Python;
  ir::Module module;
  LineIndex lines{""};
  /// Indexed like `module.imports`.
  std::vector<ImportTarget> imports;
  /// The files of the tree that importing it may run, by index.
  std::vector<std::size_t> imported_files;
  /// Those that it imports.
  std::vector<const rules::Sdk*> sdks;
  /// Indexed like `module.functions`.
  std::vector<Mentions> mentions;
  std::unordered_map<Symbol, ir::NodeId> exports;
  /// Its namespace, as a library path.
  std::string package;
  /// It is part of an SDK, so other packages see it as a library.
  bool is_sdk_source = false;
};

model::Location locate(const Unit& unit, Span span);

struct ClassIn {
  const Unit* unit = nullptr;
  ir::ClassId type = 0;
};

/// What the files of one language with namespaces declare.
struct Declarations {
  std::map<std::string, std::vector<const Unit*>, std::less<>> packages;
  std::unordered_map<Symbol, std::vector<const Unit*>> by_name;
  /// Extensions and partial classes, by the name of their type.
  std::unordered_map<Symbol, std::vector<ClassIn>> parts;
  std::unordered_map<Symbol, std::vector<ClassIn>> extension_methods;
  /// The namespaces that any file imports whole.
  std::set<std::string> wildcards;
};

/// The parsed part of a tree. Frozen once loaded.
struct Program {
  /// Sorted by path.
  std::vector<std::unique_ptr<Unit>> units;
  std::map<model::Ecosystem, Declarations> declarations;
  /// Members that some code assigns outside a constructor, so that their first value proves nothing.
  std::unordered_set<Symbol> reassigned_members;
  /// Which files of the tree were read, and those that could not be.
  std::vector<bool> scanned;
  std::vector<model::Skip> failed;
};

/// Higher for two files that share more folders, and highest for one file.
std::size_t closeness(std::string_view path, std::string_view other);

const Unit* find_unit(const Program& program, std::string_view path);
bool has_units_under(const Program& program, std::string_view folder);

using Progress = std::function<void(std::string_view stage, std::size_t done, std::size_t total)>;

struct LoadOptions {
  unsigned jobs = 1;
  bool parse_everything = false;
  /// Paths of files to parse whatever words they hold, with all that they import.
  std::vector<std::string> roots;
  /// Its modules are not parsed again where path and text are the same. It must outlive the new program.
  const Program* lender = nullptr;
  Progress progress;
};

/// Reads every source file, and parses those with SDK or tool words, what they import, and those
/// that name a function which registers tools, to a fixed point. Where files see each other without imports,
/// one that is parsed brings all of its language.
Program load_program(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                     const LoadOptions& options);

/// For code that is no file of a tree, so that all it imports is a library.
Result<std::unique_ptr<Unit>> load_alone(std::string path, std::string text, model::Language language);

/// Also by a name that is taken from a package above it, as in `from google import genai`.
bool imports_sdk(const Unit& unit, const rules::Sdk& sdk);

/// Whether an import specifier lies within one of the SDK's modules.
bool belongs_to(const rules::Sdk& sdk, std::string_view specifier);

}  // namespace agentscan::resolve
