#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "agentscan/base/result.hpp"
#include "agentscan/model/language.hpp"
#include "agentscan/rules/api_row.hpp"
#include "agentscan/rules/check.hpp"
#include "agentscan/rules/sdk.hpp"

namespace agentscan::formats {
struct Node;
}

namespace agentscan::rules {

/// A user's file of regex signatures, which the `signatures` layer compiles.
struct SignatureFile {
  std::string origin;
  /// The list of its rules, which lives as long as the catalogue.
  const formats::Node* rules = nullptr;
};

/// In matcher.hpp.
class Matcher;

struct SdkMatch {
  const Sdk* sdk = nullptr;
  const SdkRow* row = nullptr;
};

/// The loaded rules. Immutable, so safe to share between threads.
///
/// A library path is an import specifier followed by `.member` and `()` for each step taken from it:
/// `sqlite3.connect().cursor().execute`, `child_process.exec`. A global has no specifier: `eval`.
/// In a path pattern `{a,b}` lists choices, `*` matches within one step and `**` matches anything.
/// A user's row wins over a built-in one, then an exact path over a pattern, then the pattern with
/// more literal characters.
class Catalogue {
 public:
  /// The built-in rules and those in the given files and folders. The error lists every fault, each
  /// as `file:line: message`. With `only`, built-in rows for other ecosystems are left out, which saves time.
  static Result<Catalogue> load(const std::vector<std::filesystem::path>& user_paths,
                                const std::set<model::Ecosystem>* only = nullptr);

  /// What `aliases:` says this whole path stands for, or the path itself. Empty means the global scope.
  [[nodiscard]] std::string_view canonical(model::Ecosystem ecosystem, std::string_view path) const;

  /// The `call:` row for calling this path.
  [[nodiscard]] const ApiRow* call(model::Ecosystem ecosystem, std::string_view path) const;
  /// The `value:` row for reading this path.
  [[nodiscard]] const ApiRow* value(model::Ecosystem ecosystem, std::string_view path) const;
  /// The `method:` row for calling this name on a receiver that no `call:` row or project class covers.
  [[nodiscard]] const ApiRow* method(model::Ecosystem ecosystem, std::string_view name) const;
  /// Whether any row or SDK describes the package that this import specifier lies in.
  [[nodiscard]] bool knows_library(model::Ecosystem ecosystem, std::string_view specifier) const;
  /// The starts of patterns and aliases, up to a step with this name. They tell what a name from a namespace
  /// that is imported whole may be.
  [[nodiscard]] std::vector<std::string_view> patterns_ending_in(model::Ecosystem ecosystem,
                                                                 std::string_view name) const;
  /// By base name; `names:` are patterns. The entry named `*` is found only by that name.
  [[nodiscard]] const ProgramRow* program(std::string_view name) const;

  /// The list of this name in the files of kind `terms`, with the user's entries last.
  [[nodiscard]] std::span<const std::string> terms(std::string_view name) const;

  [[nodiscard]] std::span<const Sdk> sdks() const;
  /// Every row whose `call:` matches, in file order.
  [[nodiscard]] std::vector<SdkMatch> constructs_called(model::Ecosystem ecosystem,
                                                        std::string_view path) const;
  /// Every row whose `extends:` matches, in file order.
  [[nodiscard]] std::vector<SdkMatch> constructs_extending(model::Ecosystem ecosystem,
                                                           std::string_view path) const;

  /// The names of the rule files that were left out because they need a newer release.
  [[nodiscard]] std::span<const std::string> skipped_files() const;
  /// Counts this rule file among those if it needs a newer release, without loading it.
  void note_if_newer(std::string_view path, std::string_view text);
  /// Sorted by id.
  [[nodiscard]] std::span<const Check> checks() const;

  [[nodiscard]] std::span<const SignatureFile> signature_files() const;
  /// Adds the matcher's checks too. Their ids must be new.
  void add_matcher(std::shared_ptr<const Matcher> matcher);
  [[nodiscard]] std::span<const std::shared_ptr<const Matcher>> matchers() const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
  std::vector<std::string> skipped_files_;
  std::shared_ptr<const std::vector<Check>> checks_;
  std::vector<std::shared_ptr<const Matcher>> matchers_;
};

/// For a pattern without braces.
bool matches_pattern(std::string_view pattern, std::string_view path);

/// The last step of each choice in a pattern, without `()`, skipping those with a wildcard.
std::vector<std::string> final_names(std::string_view pattern);

}  // namespace agentscan::rules
