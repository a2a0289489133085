#include "file_name.hpp"

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::bundle {
namespace {

using collect::contains_one_of;
using collect::ends_with_one_of;
using collect::is_one_of;
using collect::starts_with_one_of;

bool is_licence_stem(std::string_view stem) {
  return is_one_of(stem, {"license", "licence", "copying", "copyright", "unlicense", "notice", "ofl",
                          "patents", "third_party_notices", "third-party-notices", "thirdpartynotices"}) ||
         starts_with_one_of(stem, {"license-", "licence-", "license_", "license."}) ||
         ends_with_one_of(stem, {"-license", "_license", " license", " licence", "-licence", "-ofl"});
}

}  // namespace

FileName::FileName(std::string_view path)
    : name_(to_lower(base_name(path))),
      extension_(extension_of(name_)),
      script_(script_by_name(name_)),
      claim_(find_claim()) {}

FileName::Claim FileName::find_claim() const {
  if (script_) return Claim::Script;
  const std::string_view stem = std::string_view(name_).substr(0, name_.size() - extension_.size());
  const bool is_markdown = is_one_of(extension_, {".md", ".markdown", ".mdx", ".mdc"});
  const bool is_plain = is_one_of(extension_, {".txt", ".text", ".rst", ".adoc", ".org", ".prompt"});
  if ((is_licence_stem(stem) && (is_markdown || is_plain || extension_.empty())) ||
      is_one_of(extension_, {".lock", ".sig", ".asc", ".sum", ".sha256", ".pem", ".crt", ".pub"}))
    return Claim::Packaging;
  if (is_markdown) return Claim::Markdown;
  if (is_plain && starts_with_one_of(stem, {"requirements", "constraints", "robots", "cmakelists"}))
    return Claim::Structured;
  if (is_plain || is_one_of(name_, {".cursorrules", ".windsurfrules", ".clinerules"}))
    return Claim::PlainText;
  if (is_one_of(extension_, {".json", ".jsonl", ".csv", ".tsv", ".log", ".dat", ".data"})) return Claim::Data;
  if (is_one_of(extension_, {".png", ".jpg",  ".jpeg", ".gif", ".webp", ".bmp",  ".ico",   ".tif",  ".tiff",
                             ".svg", ".avif", ".heic", ".ttf", ".otf",  ".woff", ".woff2", ".mp3",  ".mp4",
                             ".wav", ".ogg",  ".mov",  ".pdf", ".doc",  ".docx", ".xls",   ".xlsx", ".pptx"}))
    return Claim::Media;
  if (is_one_of(extension_, {".yaml", ".yml", ".toml", ".ini", ".cfg", ".conf", ".xml", ".xsd", ".html",
                             ".htm", ".css", ".scss", ".map", ".jsonc"}))
    return Claim::Settings;
  if (is_one_of(extension_, {".sql", ".tf", ".patch", ".diff", ".pyi", ".ts", ".mts", ".cts", ".dot",
                             ".proto", ".graphql", ".env"}) ||
      recipe_tool_of(name_) || name_.starts_with(".env.") ||
      ends_with_one_of(name_, {"ignore", ".gitattributes", "codeowners"}))
    return Claim::Structured;
  return Claim::Nothing;
}

std::optional<RecipeTool> FileName::recipe_tool() const {
  return claim_ == Claim::Structured || name_ == "package.json" ? recipe_tool_of(name_) : std::nullopt;
}

bool FileName::is_hidden() const {
  const std::string_view stem = std::string_view(name_).substr(0, name_.size() - extension_.size());
  return name_.starts_with('.') && !stem.ends_with("rc") &&
         !contains_one_of(name_, {".config.", ".env", ".pnp", "profile", "dependency-cruiser"});
}

bool FileName::admits_code() const {
  return script_by_name(std::string_view(name_).substr(0, name_.size() - extension_.size())).has_value() &&
         claim_ != Claim::Media;
}

bool FileName::looks_inert() const { return claim_ != Claim::Nothing && claim_ != Claim::Script; }

}  // namespace agentscan::bundle
