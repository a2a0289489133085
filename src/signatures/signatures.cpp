#include "agentscan/signatures/signatures.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/rules/matcher.hpp"
#include "agentscan/signatures/load.hpp"
#include "regex/matcher.hpp"
#include "user_rule.hpp"
#include "yara/matcher.hpp"
#include "yara/source.hpp"

namespace agentscan::signatures {
namespace {

namespace fs = std::filesystem;

bool is_yaml_name(const fs::path& file) { return file.extension() == ".yaml" || file.extension() == ".yml"; }

/// Without hidden files and folders, as for YAML.
std::vector<fs::path> files_under(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unknown;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory(unknown)) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

struct RulePaths {
  std::vector<fs::path> yaml;
  std::vector<YaraFile> yara;
  std::vector<std::string> faults;

  void add(const fs::path& path, bool is_yara) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
      if (is_yara || is_yara_name(path)) {
        yara.push_back({.path = path, .folder = path.has_parent_path() ? path.parent_path() : "."});
      } else {
        yaml.push_back(path);
      }
      return;
    }
    const std::vector<fs::path> files = files_under(path, error);
    for (const fs::path& file : files) {
      if (is_yara_name(file)) yara.push_back({.path = file, .folder = path});
    }
    const bool has_yara = std::ranges::any_of(files, is_yara_name);
    if (error) {
      faults.push_back(path.generic_string() + ": " + error.message());
    } else if (is_yara && !has_yara) {
      faults.push_back(path.generic_string() +
                       ": this folder has no YARA files (*.yar, *.yara or *.yar.b64)");
    } else if (!is_yara && (!has_yara || std::ranges::any_of(files, is_yaml_name))) {
      yaml.push_back(path);
    }
  }
};

}  // namespace

Result<LoadedRules> load_rules(const std::vector<fs::path>& paths, const std::vector<fs::path>& yara_paths,
                               const std::set<model::Ecosystem>* only) {
  RulePaths sorted;
  for (const fs::path& path : paths) sorted.add(path, false);
  for (const fs::path& path : yara_paths) sorted.add(path, true);
  if (!sorted.faults.empty()) return failure(join(sorted.faults, "\n"));
  Result<rules::Catalogue> catalogue = rules::Catalogue::load(sorted.yaml, only);
  if (!catalogue) return tl::unexpected(catalogue.error());

  LoadedRules loaded{.catalogue = std::move(*catalogue)};
  const auto add = [&](std::shared_ptr<const rules::Matcher> matcher) {
    if (matcher->checks().empty()) return false;
    loaded.catalogue.add_matcher(std::move(matcher));
    return true;
  };
  const auto none_of_kind = [&](const std::string& kind) {
    loaded.warnings.push_back("no " + kind + " could be loaded from the given files");
    return failure(join(loaded.warnings, "\n"));
  };
  if (!loaded.catalogue.signature_files().empty() &&
      !add(compile_signatures(loaded.catalogue, loaded.warnings)))
    return none_of_kind("signature");
  if (!sorted.yara.empty()) {
    const auto matcher = compile_yara(sorted.yara, loaded.catalogue, loaded.warnings);
    if (!matcher) return tl::unexpected(matcher.error());
    if (!add(*matcher)) return none_of_kind("YARA rule");
  }
  return loaded;
}

std::span<const rules::Check> limit_checks() {
  static const std::vector<rules::Check> kChecks{limit_check(kSignatureLimit), limit_check(kYaraLimit)};
  return kChecks;
}

bool has_user_rules(const rules::Catalogue& catalogue) { return !catalogue.matchers().empty(); }

std::vector<model::Sign> match_user_rules(const rules::Catalogue& catalogue, std::string_view path,
                                          std::string_view bytes, std::string_view text) {
  std::vector<model::Sign> signs;
  for (const auto& matcher : catalogue.matchers())
    std::ranges::move(matcher->match(path, bytes, text), std::back_inserter(signs));
  return signs;
}

}  // namespace agentscan::signatures
