#include "matcher.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "agentscan/base/paths.hpp"
#include "places.hpp"
#include "signature_file.hpp"

namespace agentscan::signatures {
namespace {

constexpr std::size_t kMaxMatchesInFile = 20;
constexpr std::size_t kMaxWholeFileSearches = 100;
constexpr std::int64_t kStepsForFile = 1'000'000;
constexpr std::int64_t kStepsForByte = 32;

FileType type_of(std::string_view path, std::string_view text) {
  if (text.empty()) return FileType::Binary;
  const std::string name = to_lower(base_name(path));
  const std::string extension = name.substr(std::min(name.rfind('.'), name.size())) + ' ';
  const auto is_among = [&](std::string_view all) {
    return extension.size() > 1 && contains(all, extension);
  };
  if (is_among(".py .pyw ")) return FileType::Python;
  if (is_among(".sh .bash .zsh ")) return FileType::Bash;
  if (is_among(".js .mjs .cjs .jsx ")) return FileType::JavaScript;
  if (is_among(".ts .mts .cts .tsx ")) return FileType::TypeScript;
  if (is_among(".md .markdown .mdx .mdc ")) return FileType::Markdown;
  const std::string_view shebang = text.starts_with("#!") ? text.substr(0, text.find('\n')) : "";
  if (contains(shebang, "python")) return FileType::Python;
  if (contains(shebang, "node")) return FileType::JavaScript;
  return contains(shebang, "sh") ? FileType::Bash : FileType::Other;
}

/// Where the frontmatter of a `SKILL.md` ends, or 0.
std::size_t end_of_manifest(std::string_view path, std::string_view text) {
  if (to_lower(base_name(path)) != "skill.md" || !trim(text).starts_with("---")) return 0;
  return std::min(text.find("\n---", text.find("---")), text.size());
}

class FileSearch {
 public:
  FileSearch(const SignatureSet& set, std::string_view path, std::string_view text, FileType type)
      : set_(set),
        path_(path),
        text_(text),
        type_(type),
        manifest_end_(end_of_manifest(path, text)),
        lines_(text) {}

  std::vector<model::Sign> run() && {
    for (std::size_t start = 0; start < text_.size();) {
      const std::string_view line = text_.substr(start, text_.find('\n', start) - start);
      if (!line.empty()) search_line(line);
      start += line.size() + 1;
    }
    for (const int pattern : set_.patterns.candidates(text_)) {
      if (set_.patterns.spans_lines(pattern)) search_whole(pattern);
    }
    return std::move(signs_);
  }

 private:
  /// Of one signature in this file.
  struct Progress {
    std::int64_t steps = 0;
    std::set<std::uint32_t> lines;
    std::size_t last_sign = 0;
    bool is_over = false;
  };

  [[nodiscard]] bool applies(std::size_t signature, std::size_t offset) const {
    const std::vector<FileType>& types = set_.signatures[signature].file_types;
    if (types.empty()) return type_ != FileType::Binary;
    return std::ranges::count(types, type_) > 0 ||
           (offset < manifest_end_ && std::ranges::count(types, FileType::Manifest) > 0);
  }

  Progress& progress_of(std::size_t signature) {
    const Progress fresh{.steps = kStepsForFile + kStepsForByte * std::ssize(text_)};
    return progress_.try_emplace(signature, fresh).first->second;
  }

  bool is_excluded(std::size_t signature, std::string_view text) {
    return std::ranges::any_of(set_.signatures[signature].exclusions, [&](std::size_t exclusion) {
      return set_.exclusions.find(exclusion, text, 0, progress_of(signature).steps).has_value();
    });
  }

  void search_line(std::string_view line) {
    for (const int pattern : set_.patterns.candidates(line)) {
      const std::size_t signature = set_.owners[pattern];
      if (!applies(signature, offset_in(text_, line))) continue;
      Progress& progress = progress_of(signature);
      if (progress.is_over) continue;
      const bool had_steps = progress.steps >= 0;
      const auto match = set_.patterns.find(pattern, line, 0, progress.steps);
      if (match && !is_excluded(signature, line)) report(signature, *match);
      if (had_steps && progress.steps < 0) report_limit(signature, offset_in(text_, line));
    }
  }

  void search_whole(std::size_t pattern) {
    const std::size_t signature = set_.owners[pattern];
    Progress& progress = progress_of(signature);
    const bool had_steps = progress.steps >= 0;
    std::size_t from = 0;
    for (std::size_t count = 0; from < text_.size() && !progress.is_over && applies(signature, from);
         ++count) {
      if (count == kMaxWholeFileSearches) progress.steps = -1;
      const auto match = count < kMaxWholeFileSearches
                             ? set_.patterns.find(pattern, text_, from, progress.steps)
                             : std::nullopt;
      if (!match) break;
      const std::size_t start = offset_in(text_, *match);
      if (applies(signature, start) && !is_excluded(signature, *match)) report(signature, *match);
      // A line is reported once, so the next match starts on a later one.
      from = std::max(start + match->size(), std::min(text_.find('\n', start), text_.size()) + 1);
    }
    if (had_steps && progress.steps < 0) report_limit(signature, std::min(from, text_.size()));
  }

  [[nodiscard]] model::Location place_of(std::size_t start, std::size_t size) const {
    if (type_ == FileType::Binary) return {.file = std::string(path_)};
    return locate(path_, lines_, start, start + size);
  }

  void report(std::size_t signature, std::string_view match) {
    Progress& progress = progress_of(signature);
    model::Location place = place_of(offset_in(text_, match), match.size());
    if (!progress.lines.insert(place.line).second) return;
    if (progress.lines.size() > kMaxMatchesInFile) {
      signs_[progress.last_sign].note = "later matches in this file are not listed";
      progress.is_over = true;
      return;
    }
    progress.is_over = type_ == FileType::Binary;
    progress.last_sign = signs_.size();
    const std::string_view line = type_ == FileType::Binary ? "" : lines_.line(place.line);
    signs_.push_back(sign_for(set_.signatures[signature].rule, std::move(place), line));
  }

  void report_limit(std::size_t signature, std::size_t offset) {
    signs_.push_back(
        limit_sign(kSignatureLimit, place_of(offset, 0),
                   "signature " + set_.signatures[signature].rule.id + " reached its match limit"));
  }

  const SignatureSet& set_;
  std::string_view path_;
  std::string_view text_;
  FileType type_;
  std::size_t manifest_end_;
  LineIndex lines_;
  std::map<std::size_t, Progress> progress_;
  std::vector<model::Sign> signs_;
};

class SignatureMatcher : public rules::Matcher {
 public:
  explicit SignatureMatcher(SignatureSet set)
      : set_(std::move(set)), reads_binaries_(std::ranges::any_of(set_.signatures, [](const Signature& one) {
          return std::ranges::count(one.file_types, FileType::Binary) > 0;
        })) {}

  [[nodiscard]] std::vector<rules::Check> checks() const override {
    std::vector<rules::Check> checks;
    checks.reserve(set_.signatures.size());
    for (const Signature& signature : set_.signatures) checks.push_back(check_for(signature.rule));
    if (!checks.empty()) checks.push_back(limit_check(kSignatureLimit));
    return checks;
  }

  [[nodiscard]] std::vector<model::Sign> match(std::string_view path, std::string_view bytes,
                                               std::string_view text) const override {
    const FileType type = type_of(path, text);
    if (type != FileType::Binary) return FileSearch(set_, path, text, type).run();
    if (!reads_binaries_) return {};
    const std::string decoded = decode_text(std::string(bytes));
    return FileSearch(set_, path, decoded, type).run();
  }

 private:
  SignatureSet set_;
  bool reads_binaries_;
};

}  // namespace

std::shared_ptr<const rules::Matcher> compile_signatures(const rules::Catalogue& catalogue,
                                                         std::vector<std::string>& warnings) {
  return std::make_shared<const SignatureMatcher>(read_signatures(catalogue, warnings));
}

}  // namespace agentscan::signatures
