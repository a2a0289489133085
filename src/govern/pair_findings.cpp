#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <set>

#include "agentscan/base/offsets.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/searched_text.hpp"
#include "agentscan/govern/baseline.hpp"
#include "agentscan/model/fingerprint.hpp"

// Like findings are paired in rounds, from those with most in common to those with least.
namespace agentscan::govern {
namespace {

enum class Trait : std::uint8_t { File, FileName, Path, Excerpt, LineAbove, LineBelow, LineNumber };

/// A stored report holds no more of a line.
constexpr std::size_t kComparedBytes = 1000;

std::string excerpt_of(std::string_view line) {
  return model::without_layout(line.substr(0, kComparedBytes));
}

/// One side's findings that have no partner yet.
class Unpaired {
 public:
  Unpaired(const Side& side, bool reads_files) : tree_(reads_files ? side.tree : nullptr) {
    for (const model::Finding& finding : side.findings) left.push_back(&finding);
    std::ranges::stable_sort(left, {}, &model::Finding::location);
  }

  std::string key_of(const model::Finding& finding, const std::vector<Trait>& traits) {
    std::string key = std::string(model::likeness_in(finding.fingerprint)) + secret_of(finding);
    for (const Trait trait : traits) key += '\n' + describe(finding, trait);
    return key;
  }

  std::string secret_of(const model::Finding& finding) {
    if (!model::points_at_secret(finding.rule)) return "";
    return model::secret_at(text_of(finding.location.file), finding.location);
  }

  std::vector<const model::Finding*> left;

 private:
  std::string describe(const model::Finding& finding, Trait trait) {
    const model::Location& place = finding.location;
    switch (trait) {
      case Trait::File: return place.file;
      case Trait::FileName: return std::string(base_name(place.file));
      case Trait::Excerpt: return excerpt_of(finding.source_line);
      case Trait::LineAbove: return line_beside(place.file, place.line, -1);
      case Trait::LineBelow: return line_beside(place.file, place.end_line, 1);
      case Trait::LineNumber: return std::to_string(place.line);
      case Trait::Path: break;
    }
    std::string path;
    for (const model::TraceStep& step : finding.trace) path += excerpt_of(step.source_line) + '\n';
    return path;
  }

  /// The nearest that is not blank.
  std::string line_beside(const std::string& file, std::uint32_t line, std::ptrdiff_t step) {
    const auto [entry, is_new] = lines_.try_emplace(file);
    if (is_new) entry->second = split(text_of(file), '\n');
    const std::vector<std::string_view>& lines = entry->second;
    for (std::ptrdiff_t at = std::ptrdiff_t{line} - 1 + step; at >= 0 && at < std::ssize(lines); at += step) {
      if (std::string text = excerpt_of(lines[static_cast<std::size_t>(at)]); !text.empty()) return text;
    }
    return "";
  }

  const std::string& text_of(const std::string& path) {
    const auto [entry, is_new] = texts_.try_emplace(path);
    if (!is_new || tree_ == nullptr) return entry->second;
    if (const std::optional<std::size_t> file = collect::find_file(*tree_, path))
      entry->second = collect::searched_text(*tree_, tree_->files[*file]);
    return entry->second;
  }

  const collect::SourceTree* tree_;
  std::map<std::string, std::string> texts_;
  std::map<std::string, std::vector<std::string_view>> lines_;
};

/// The addresses in its lines on hosts that its message names.
std::set<std::string> addresses_in(const model::Finding& finding) {
  std::set<std::string> addresses;
  std::vector<std::string_view> lines{finding.source_line};
  for (const model::TraceStep& step : finding.trace) lines.emplace_back(step.source_line);
  for (std::string_view line : lines) {
    for (line = line.substr(0, kComparedBytes); contains(line, "://");) {
      line.remove_prefix(line.find("://") + 3);
      const std::string_view address = line.substr(0, line.find_first_of(" \t\"'`\\|)>,;"));
      const std::string_view host = address.substr(0, address.find_first_of("/:"));
      if (!host.empty() && contains(finding.message, host)) addresses.emplace(address);
    }
  }
  return addresses;
}

/// Anyone can publish on some hosts, so another address there is another download.
bool names_new_address(const model::Finding& finding, const model::Finding& earlier) {
  if (finding.severity < model::Severity::Medium) return false;
  const std::set<std::string> known = addresses_in(earlier);
  return !known.empty() && !std::ranges::includes(known, addresses_in(finding));
}

/// For a finding on something that has no name but that of its file or folder.
std::string key_without_file_names(const model::Finding& finding) {
  const std::filesystem::path file = finding.location.file;
  std::string message = finding.message;
  for (const std::string name :
       {file.filename(), file.stem(), file.stem().stem(), file.parent_path().filename()}) {
    if (const std::size_t at = message.find('"' + name + '"'); at != std::string::npos)
      message.erase(at + 1, name.size());
  }
  return finding.rule + '\n' + message + '\n' + excerpt_of(finding.source_line);
}

/// The same tools into a call of the same name, whatever its other arguments and the way there.
std::string key_of_flow(const model::Finding& finding) {
  std::set<std::string> tools;
  for (const model::Reach& reach : finding.reaches) tools.insert(reach.server + '.' + reach.tool);
  std::string_view callee = finding.source_line;
  callee = callee.substr(0, offset_of(callee, 1, finding.location.column));
  callee = callee.substr(0, callee.rfind('(') + 1);
  callee.remove_prefix(callee.find_last_of(". \t=") + 1);
  return join({finding.rule, join({tools.begin(), tools.end()}, ","), std::string(callee)}, "\n");
}

class Pairing {
 public:
  Pairing(const Side& head, const Side& base)
      : side_(head),
        head_(head, base.tree != nullptr),
        base_(base, head.tree != nullptr),
        earlier_(head.findings.size()) {}

  std::vector<const model::Finding*> run() && {
    using enum Trait;
    pair_by({File, Excerpt, Path}, true);
    // The same file comes first, so that of a file and its copy, the copy is new.
    for (const std::vector<Trait>& where : std::vector<std::vector<Trait>>{{File}, {FileName}, {}}) {
      for (std::vector<Trait> traits : std::vector<std::vector<Trait>>{{Excerpt, Path, LineAbove, LineBelow},
                                                                       {Excerpt, Path, LineBelow},
                                                                       {Excerpt, Path, LineAbove},
                                                                       {Excerpt, Path, LineNumber},
                                                                       {Excerpt, Path},
                                                                       {Excerpt},
                                                                       {}}) {
        traits.insert(traits.end(), where.begin(), where.end());
        pair_by(traits, false);
      }
    }
    pair_edited_flows();
    if (side_.tree != nullptr) pair_renamed(*side_.tree);
    for (std::size_t index = 0; index < earlier_.size(); ++index) {
      if (earlier_[index] != nullptr && names_new_address(side_.findings[index], *earlier_[index]))
        earlier_[index] = nullptr;
    }
    return std::move(earlier_);
  }

 private:
  void pair_by(const std::vector<Trait>& traits, bool needs_equal_counts) {
    pair([&](Unpaired& side, const model::Finding& finding) { return side.key_of(finding, traits); },
         needs_equal_counts);
  }

  void pair_edited_flows() {
    pair(
        [](Unpaired& side, const model::Finding& finding) {
          return finding.trace.empty() || finding.reaches.empty() ? side.key_of(finding, {})
                                                                  : key_of_flow(finding);
        },
        true);
  }

  void pair_renamed(const collect::SourceTree& tree) {
    std::erase_if(base_.left, [&](const model::Finding* finding) {
      const std::string& file = finding->location.file;
      return model::points_at_secret(finding->rule) || !finding->reaches.empty() ||
             collect::find_file(tree, file.substr(0, file.find("!/")));
    });
    pair([](Unpaired& /*side*/, const model::Finding& finding) { return key_without_file_names(finding); },
         false);
  }

  template <typename KeyOf>
  void pair(const KeyOf& key_of, bool needs_equal_counts) {
    if (head_.left.empty() || base_.left.empty()) return;
    std::map<std::string, std::array<std::vector<const model::Finding*>, 2>> groups;
    for (const model::Finding* finding : head_.left) groups[key_of(head_, *finding)][0].push_back(finding);
    for (const model::Finding* finding : base_.left) groups[key_of(base_, *finding)][1].push_back(finding);
    std::set<const model::Finding*> paired;
    for (const auto& group : groups) {
      const auto& [now, before] = group.second;
      if (needs_equal_counts && now.size() != before.size()) continue;
      for (std::size_t at = 0; at < std::min(now.size(), before.size()); ++at) {
        earlier_[static_cast<std::size_t>(now[at] - side_.findings.data())] = before[at];
        paired.insert({now[at], before[at]});
      }
    }
    for (Unpaired* side : {&head_, &base_})
      std::erase_if(side->left, [&](const model::Finding* finding) { return paired.contains(finding); });
  }

  const Side& side_;
  Unpaired head_;
  Unpaired base_;
  std::vector<const model::Finding*> earlier_;
};

}  // namespace

std::vector<const model::Finding*> pair_findings(const Side& head, const Side& base) {
  return Pairing(head, base).run();
}

}  // namespace agentscan::govern
