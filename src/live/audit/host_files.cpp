#include "host_files.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/words.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/toml.hpp"
#include "agentscan/pipeline/scan.hpp"

namespace agentscan::live::audit {
namespace {

/// Quotes the keys and strings that JSON5 leaves bare or in single quotes. No check reads a string that holds
/// an escape, so those are emptied.
std::string json5_as_json(std::string_view text) {
  static const RE2 kToken(
      R"re((?s)(//[^\n]*|/\*.*?\*/)|("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|([\w$.+-]+)|(.))re", RE2::Latin1);
  re2::StringPiece rest(text.data(), text.size());
  std::string json;
  std::string comment;
  std::string quoted;
  std::string bare;
  std::string other;
  while (RE2::Consume(&rest, kToken, &comment, &quoted, &bare, &other)) {
    if (!quoted.empty()) bare = quoted.substr(1, quoted.size() - 2);
    if (bare.find_first_of("\\\"") != std::string::npos) bare.clear();
    const bool is_string = !quoted.empty() || (!bare.empty() && !is_one_of(bare, "true false null"));
    json.append(is_string ? '"' + bare + '"' : bare).append(other);
  }
  return json;
}

struct Mode {
  std::string_view bits;
  std::string_view owner;
  std::string_view group;
};

std::optional<Mode> mode_of(const HostFile& file) {
  const std::vector<std::string_view> fields = fields_of(trim(file.text));
  if (fields.size() < 3 || fields[0].size() != std::string_view("drwxrwxrwx").size()) return std::nullopt;
  return Mode{fields[0], fields[1], fields[2]};
}

}  // namespace

std::vector<HostFile> files_from(Inquiry& inquiry, Probe probe) {
  constexpr std::string_view kFile = "file /";
  constexpr std::string_view kClosed = "closed ";
  std::vector<HostFile> files;
  bool is_in_file = false;
  for (const std::string_view line : split(inquiry.whole_output(probe).value_or(""), '\n')) {
    if (line.starts_with(' ') && is_in_file) {
      files.back().text.append(line.substr(1)).append("\n");
    } else if (line.starts_with(kFile)) {
      files.push_back({.path = std::string(line.substr(kFile.size() - 1))});
      is_in_file = true;
    } else if (line == "denied" && std::exchange(is_in_file, false)) {
      inquiry.doubt("no permission to read " + files.back().path);
      files.pop_back();
    } else if (line.starts_with(kClosed)) {
      inquiry.doubt("no permission to look into " + std::string(line.substr(kClosed.size())));
    } else if (!line.empty()) {
      inquiry.doubt_output(probe);
    }
  }
  std::set<std::string> paths;
  std::erase_if(files, [&](const HostFile& file) { return !paths.insert(file.path).second; });
  return files;
}

std::vector<HostFile> files_or_none(Inquiry& inquiry, Probe probe, const std::string& reason) {
  std::vector<HostFile> files = files_from(inquiry, probe);
  if (files.empty()) inquiry.does_not_apply(reason);
  return files;
}

const HostFile* file_at(const std::vector<HostFile>& files, std::string_view path) {
  const auto file = std::ranges::find(files, path, &HostFile::path);
  return file == files.end() ? nullptr : &*file;
}

std::optional<formats::Document> document_of(Inquiry& inquiry, const HostFile& file) {
  const bool is_toml = file.path.ends_with(".toml");
  Result<formats::Document> document =
      is_toml ? formats::read_toml(file.text) : formats::read_json(file.text);
  if (!document && !is_toml) document = formats::read_json(json5_as_json(decode_text(file.text)));
  if (document && document->root.is_map()) return *std::move(document);
  // The parser's message could quote a secret.
  inquiry.doubt(file.path + " is not valid " + (is_toml ? "TOML" : "JSON"));
  return std::nullopt;
}

const model::ScanResult& scan_of(Inquiry& inquiry, Probe probe, const std::string& reason_if_none) {
  std::vector<std::pair<std::string, std::string>> tree;
  for (HostFile& file : files_or_none(inquiry, probe, reason_if_none))
    tree.emplace_back(file.path.substr(1), std::move(file.text));
  Evidence& evidence = inquiry.evidence();
  const auto [entry, is_new] = evidence.scans.try_emplace(probe);
  if (is_new && !tree.empty())
    entry->second = pipeline::scan(collect::from_memory(std::move(tree)), evidence.catalogue, {});
  for (const model::Skip& skip : entry->second.coverage.skipped) {
    if (!is_deliberate(skip.reason)) inquiry.doubt('/' + skip.file + " is broken, or too large to analyse");
  }
  return entry->second;
}

void flag_finding(Inquiry& inquiry, const model::Finding& finding, Severity at_most) {
  const std::string path = '/' + finding.location.file;
  inquiry.flag(
      path + '#' + finding.fingerprint.substr(0, 8),
      path + ':' + std::to_string(finding.location.line) + ": " + finding.message + " (" + finding.rule + ')',
      std::min(finding.severity, at_most), finding.confidence);
}

std::function<void(Inquiry&)> config_findings(std::string_view rule_ids, Severity at_most) {
  return [=](Inquiry& inquiry) {
    for (const model::Finding& finding :
         scan_of(inquiry, Probe::ClientConfigs, "no known client is configured in the home folder")
             .findings) {
      if (is_one_of(finding.rule, rule_ids)) flag_finding(inquiry, finding, at_most);
    }
  };
}

std::string others_who_may(Inquiry& inquiry, char right, const HostFile& file,
                           const std::vector<HostFile>& all) {
  constexpr std::size_t kGroup = 4;
  constexpr std::size_t kOthers = 7;
  const std::optional<Mode> mode = mode_of(file);
  if (!mode) {
    inquiry.doubt("the mode of " + file.path + " is not understood");
    return "";
  }
  bool may_all = contains(mode->bits.substr(kOthers), {&right, 1});
  std::string_view group = contains(mode->bits.substr(kGroup, 3), {&right, 1}) ? mode->group : "";
  for (std::size_t end = file.path.find('/', 1); end != std::string::npos;
       end = file.path.find('/', end + 1)) {
    const HostFile* folder = file_at(all, std::string_view(file.path).substr(0, end));
    const std::optional<Mode> above = folder == nullptr ? std::nullopt : mode_of(*folder);
    if (!above || is_one_of(above->bits.substr(kOthers + 2), "x t")) continue;
    // What is open to all is still open to the folder's group.
    if (std::exchange(may_all, false)) group = above->group;
    if (above->group != group || !is_one_of(above->bits.substr(kGroup + 2, 1), "x s")) group = "";
  }
  if (may_all) return "every user";
  return group.empty() || group == mode->owner || group == "root" ? "" : "the group " + std::string(group);
}

}  // namespace agentscan::live::audit
