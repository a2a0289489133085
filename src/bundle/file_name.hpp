#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "recipes.hpp"
#include "script.hpp"

namespace agentscan::bundle {

/// What a file's name claims that it is.
class FileName {
 public:
  enum class Claim : std::uint8_t {
    Nothing,
    Script,
    Markdown,
    PlainText,
    /// Licences, lock files and signatures.
    Packaging,
    /// Tables, logs and JSON: nothing that runs.
    Data,
    /// Settings and markup.
    Settings,
    /// Build files, declarations and patches, which hold code in their own way.
    Structured,
    /// Images, fonts, recordings and documents.
    Media
  };

  explicit FileName(std::string_view path);

  [[nodiscard]] Claim claim() const { return claim_; }
  [[nodiscard]] const std::optional<ScriptKind>& script() const { return script_; }
  [[nodiscard]] std::optional<RecipeTool> recipe_tool() const;
  /// In lower case, with its dot.
  [[nodiscard]] const std::string& extension() const { return extension_; }
  /// A dotfile that no common tool asks for.
  [[nodiscard]] bool is_hidden() const;
  /// As `setup.sh.txt` does.
  [[nodiscard]] bool admits_code() const;
  /// Whether a reader would take it for something that cannot run.
  [[nodiscard]] bool looks_inert() const;

 private:
  [[nodiscard]] Claim find_claim() const;

  std::string name_;
  std::string extension_;
  std::optional<ScriptKind> script_;
  Claim claim_;
};

}  // namespace agentscan::bundle
