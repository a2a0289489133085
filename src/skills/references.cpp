#include "references.hpp"

#include <algorithm>
#include <cctype>
#include <deque>
#include <map>
#include <set>

#include "agentscan/base/urls.hpp"
#include "agentscan/base/words.hpp"
#include "file_text.hpp"
#include "followed_data.hpp"
#include "markdown.hpp"
#include "paths.hpp"
#include "words.hpp"

namespace agentscan::skills {
namespace {

constexpr int kMaxReferenceDepth = 5;

struct Reference {
  enum class Form : std::uint8_t {
    /// A path in passing, which may as well be one in the user's project.
    Named,
    Link,
    /// It starts with a variable that stands for the skill's folder.
    Anchored,
    /// `@path`, which a client replaces with the file.
    Include
  };
  Form form = Form::Named;
  std::string_view path;
};

bool is_of_path(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || static_cast<unsigned char>(c) >= 0x80 ||
         contains("._-/%", {&c, 1});
}

std::optional<Reference> reference_at(std::string_view before, std::string_view path, Terms anchors) {
  using enum Reference::Form;
  for (const std::string& anchor : anchors) {
    if (path.starts_with('/') && before.ends_with(anchor)) return Reference{Anchored, path.substr(1)};
  }
  if (path.starts_with('/')) return std::nullopt;
  if (before.ends_with("](") || before.ends_with("](<") || before.ends_with("]: "))
    return Reference{Link, path};
  if (before == "@" || before.ends_with(" @")) return Reference{Include, path};
  if (before.empty() || contains(" \t`\"'(", before.substr(before.size() - 1))) return Reference{Named, path};
  return std::nullopt;
}

/// Each word with a dot inside it that could be a path.
void find_references(std::string_view line, Terms anchors, std::vector<Reference>& found) {
  for (std::size_t dot = line.find('.'); dot < line.size(); dot = line.find('.', dot)) {
    std::size_t start = dot;
    while (start > 0 && is_of_path(line[start - 1])) --start;
    while (dot < line.size() && is_of_path(line[dot])) ++dot;
    std::string_view path = line.substr(start, dot - start);
    path = path.substr(0, path.find_last_not_of('.') + 1);
    if (!contains(base_name(path), ".")) continue;
    if (const auto reference = reference_at(line.substr(0, start), path, anchors))
      found.push_back(*reference);
  }
}

bool may_hold_commands(std::string_view fence_tag) {
  return fence_tag.empty() || fence_tag.ends_with("sh") || contains(fence_tag, "shell") ||
         is_one_of(fence_tag, "! console sh-session");
}

/// The paths that a script may run or import, relative to its folder.
std::set<std::string> scripts_named_in(std::string_view text, const std::string& own_suffix, Terms suffixes) {
  std::set<std::string> paths;
  for (std::string_view line : split(text, '\n')) {
    const bool imports = contains(line, "import ") || contains(line, "from ") || contains(line, "require(");
    while (!line.empty()) {
      const std::string_view word(line.begin(), std::ranges::find_if_not(line, is_of_path));
      line.remove_prefix(std::min(word.size() + 1, line.size()));
      if (is_among(suffixes, suffix_of(word))) {
        // What stands before the first `/` is often a variable for the script's folder.
        paths.emplace(word);
        paths.emplace(word.substr(word.find('/') + 1));
      } else if (imports && !word.empty()) {
        std::string module(word);
        if (own_suffix == "py") std::ranges::replace(module, '.', '/');
        paths.insert(module.substr(module.starts_with('/') ? 1 : 0).append(".").append(own_suffix));
      }
    }
  }
  return paths;
}

class ReferenceFollower {
 public:
  ReferenceFollower(const collect::SourceTree& tree, const std::vector<bool>& is_held,
                    const rules::Catalogue& catalogue, model::Extension& extension)
      : tree_(tree),
        is_held_(is_held),
        extension_(extension),
        anchors_(catalogue.terms("skill-folder-variables")),
        scripts_(catalogue.terms("skill-script-suffixes")),
        documents_(catalogue.terms("skill-document-suffixes")),
        data_(catalogue.terms("skill-data-suffixes")),
        follow_phrases_(catalogue.terms("skill-follow-phrases")),
        own_folders_(catalogue.terms("skill-own-folders")) {}

  void follow(std::string_view body) && {
    if (const auto own = collect::find_file(tree_, extension_.location.file)) seen_.insert(*own);
    read(extension_.location.file, body);
    while (!waiting_.empty()) {
      const collect::File& file = tree_.files[waiting_.front().first];
      depth_ = waiting_.front().second;
      waiting_.pop_front();
      read(file.path, text_of_file(tree_, file).value_or(""));
    }
    for (auto& [key, group] : groups_) {
      if (group.paths.size() > 1)
        group.sign.detail += " (and " + std::to_string(group.paths.size() - 1) + " more)";
      extension_.signs.push_back(std::move(group.sign));
    }
  }

 private:
  /// References with the same fault make one sign.
  struct Group {
    model::Sign sign;
    std::set<std::string, std::less<>> paths;
  };

  void read(const std::string& file, std::string_view text) {
    Locator locator(file, text);
    const std::vector<std::string_view> lines = split(text, '\n');
    for (const Block& block :
         blocks_of(lines, [](std::string_view tag) { return tag == "bash" || tag == "sh"; })) {
      // The paths in a sample of other code are those of the user's project.
      if (block.is_fence && !may_hold_commands(block.tag)) continue;
      std::vector<Reference> found;
      for (const std::string_view line : block.lines) find_references(line, anchors_, found);
      for (const Reference& reference : found) {
        if (is_among(data_, suffix_of(reference.path))) {
          take_data(reference, file, text);
        } else {
          take(reference, file, locator);
        }
      }
    }
  }

  [[nodiscard]] std::optional<std::string> place_of(const Reference& reference,
                                                    const std::string& file) const {
    const bool is_anchored = reference.form == Reference::Form::Anchored;
    return resolved(is_anchored ? extension_.folder : folder_of(file), percent_decoded(reference.path));
  }

  [[nodiscard]] std::optional<std::size_t> file_at(const std::optional<std::string>& path) const {
    const auto index = path ? collect::find_file(tree_, *path) : std::nullopt;
    return index && tree_.files[*index].left_out == model::SkipReason::Excluded ? std::nullopt : index;
  }

  [[nodiscard]] std::optional<std::size_t> file_of(const Reference& reference,
                                                   const std::string& file) const {
    const auto index = file_at(place_of(reference, file));
    return index ? index : file_at(resolved(extension_.folder, percent_decoded(reference.path)));
  }

  void take_data(const Reference& reference, const std::string& file, std::string_view text) {
    const auto index = file_of(reference, file);
    if (!index || extension_.kind == model::Holder::Guide || seen_.contains(*index) ||
        !is_told_to_follow(text, reference.path, follow_phrases_))
      return;
    seen_.insert(*index);
    extension_.files.push_back(*index);
    const collect::File& data = tree_.files[*index];
    if (const auto content = tree_.read(data)) {
      add_followed_data(data.path, *content, extension_);
    } else {
      extension_.signs.push_back(
          {.kind = "unscanned-content",
           .location = {.file = data.path},
           .detail = "the model is told to follow this file, which was not read as prose"});
    }
  }

  void take(const Reference& reference, const std::string& file, Locator& locator) {
    const std::string suffix = suffix_of(reference.path);
    const bool is_script = is_among(scripts_, suffix);
    if (!is_script && !is_among(documents_, suffix)) return;
    // Such a link shows the project's own source.
    if (reference.form == Reference::Form::Link && (suffix == "ts" || suffix == "js")) return;
    const auto index = file_of(reference, file);

    if (index && is_script && is_held_[*index] && extension_.kind != model::Holder::Guide) {
      borrow(*index);
    } else if (extension_.kind != model::Holder::Skill) {
      const bool is_run = is_script && extension_.kind == model::Holder::Command;
      if (index && !is_held_[*index] && (is_run || reference.form == Reference::Form::Include))
        visit(*index, is_script, true);
    } else if (!index) {
      note_missing(reference, place_of(reference, file), is_script, locator);
    } else if (tree_.files[*index].path.starts_with(extension_.folder)) {
      visit(*index, is_script, false);
    } else if (!is_held_[*index]) {
      if (is_script) visit(*index, true, true);
      note("outside-reference", reference, locator,
           is_script ? "a script outside its folder" : "a document outside its folder", model::Severity::Low,
           is_script);
    }
  }

  /// Another skill's script counts for this one too, with the scripts beside it that it names.
  void borrow(std::size_t first) {
    for (std::vector<std::size_t> scripts{first}; !scripts.empty();) {
      const std::size_t index = scripts.back();
      scripts.pop_back();
      if (own_files_.contains(index) || !seen_.insert(index).second) continue;
      extension_.files.push_back(index);
      const collect::File& script = tree_.files[index];
      const std::string text = tree_.read(script).value_or("");
      for (const std::string& path : scripts_named_in(text, suffix_of(script.path), scripts_)) {
        if (const auto named = file_at(resolved(folder_of(script.path), path))) scripts.push_back(*named);
      }
    }
  }

  void visit(std::size_t index, bool is_script, bool joins) {
    if (!seen_.insert(index).second) return;
    if (joins) extension_.files.push_back(index);
    if (!is_script && depth_ + 1 < kMaxReferenceDepth) waiting_.emplace_back(index, depth_ + 1);
  }

  void note_missing(const Reference& reference, const std::optional<std::string>& place, bool is_script,
                    Locator& locator) {
    const std::string_view path = reference.path.substr(reference.path.starts_with("./") ? 2 : 0);
    const bool is_named =
        reference.form == Reference::Form::Named || reference.form == Reference::Form::Include;
    if (!place || !place->starts_with(extension_.folder)) {
      if (is_named && depth_ > 0) return;
      // Its place was scanned and holds no such file.
      const bool is_sample = is_named && place.has_value();
      // A link to source code is for reading, but one to a shell script may be for running.
      const bool is_reading = reference.form == Reference::Form::Link && !path.ends_with("sh");
      note("outside-reference", reference, locator,
           is_script ? "a script outside its folder that was not vetted"
                     : "a document outside its folder that was not vetted",
           is_script && !is_sample && !is_reading ? model::Severity::Medium : model::Severity::Low,
           is_script);
    } else if (!is_named || is_among(own_folders_, folder_of(path))) {
      note("missing-reference", reference, locator,
           is_script ? "a script that is missing" : "a document that is missing", model::Severity::Low,
           is_script && depth_ == 0 && (!is_named || has_folder(folder_of(path))));
    }
  }

  [[nodiscard]] bool has_folder(std::string_view name) const {
    const std::string folder = extension_.folder + std::string(name);
    const auto first = std::ranges::lower_bound(tree_.files, folder, {}, &collect::File::path);
    return first != tree_.files.end() && first->path.starts_with(folder);
  }

  void note(const std::string& kind, const Reference& reference, Locator& locator, const std::string& what,
            model::Severity at_most, bool is_sure) {
    Group& group = groups_[{what, is_sure}];
    if (group.paths.empty()) {
      group.sign = {.kind = kind,
                    .location = locator.locate(reference.path),
                    .detail = "it refers to " + what + ": " + in_backticks(reference.path),
                    .at_most = at_most,
                    .note = is_sure ? "" : "low confidence: this may be an example or further reading",
                    .confidence = is_sure ? model::Confidence::High : model::Confidence::Low};
    }
    group.paths.emplace(reference.path);
  }

  const collect::SourceTree& tree_;
  const std::vector<bool>& is_held_;
  model::Extension& extension_;
  Terms anchors_;
  Terms scripts_;
  Terms documents_;
  Terms data_;
  Terms follow_phrases_;
  Terms own_folders_;
  /// How many references lead to the file that is being read.
  int depth_ = 0;
  std::deque<std::pair<std::size_t, int>> waiting_;
  std::set<std::size_t> own_files_{extension_.files.begin(), extension_.files.end()};
  std::set<std::size_t> seen_;
  std::map<std::pair<std::string, bool>, Group> groups_;
};

}  // namespace

void follow_references(const collect::SourceTree& tree, const std::vector<bool>& is_held,
                       std::string_view body, const rules::Catalogue& catalogue,
                       model::Extension& extension) {
  ReferenceFollower(tree, is_held, catalogue, extension).follow(body);
}

}  // namespace agentscan::skills
