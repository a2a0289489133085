#include "signature_file.hpp"

#include <algorithm>
#include <map>

#include "agentscan/base/text.hpp"
#include "agentscan/formats/document.hpp"
#include "agentscan/formats/one_or_many.hpp"

namespace agentscan::signatures {
namespace {

using formats::Node;

std::string text_at(const Node& entry, std::string_view key) {
  return entry.at(key).is_scalar() ? std::string(trim(entry.at(key).text)) : "";
}

class SignatureReader {
 public:
  SignatureReader(const rules::Catalogue& catalogue, std::vector<std::string>& warnings)
      : catalogue_(catalogue), warnings_(warnings) {
    for (const rules::Check& check : catalogue.checks()) origins_.emplace(check.info.id, check.origin);
  }

  SignatureSet run() && {
    for (const rules::SignatureFile& file : catalogue_.signature_files()) {
      origin_ = file.origin;
      for (const Node& entry : one_or_many(*file.rules)) read(entry);
    }
    set_.patterns.finish();
    return std::move(set_);
  }

 private:
  void warn(const Node& node, const std::string& message) {
    const std::string who = id_.empty() ? "a signature" : "signature " + id_;
    warnings_.push_back(origin_ + ":" + std::to_string(node.position.line) + ": " + who + " " + message);
  }

  void read(const Node& entry) {
    id_ = text_at(entry, "id");
    if (!is_usable(entry)) return;
    Signature signature{.rule = read_rule(entry), .file_types = read_file_types(entry.at("file_types"))};
    if (signature.file_types.empty() && !one_or_many(entry.at("file_types")).empty()) {
      warn(entry, "is left out: none of its file types is known");
      return;
    }
    if (compile_all(entry.at("patterns"), set_.patterns).empty()) {
      warn(entry, "is left out: it has no usable pattern");
      return;
    }
    signature.exclusions = compile_all(entry.at("exclude_patterns"), set_.exclusions);
    set_.owners.resize(set_.patterns.size(), set_.signatures.size());
    set_.signatures.push_back(std::move(signature));
    origins_.emplace(id_, origin_);
  }

  bool is_usable(const Node& entry) {
    for (const std::string key : {"id", "description", "severity", "category"}) {
      if (!text_at(entry, key).empty()) continue;
      warn(entry, "is left out: it needs `" + key + "`");
      return false;
    }
    const auto other = origins_.find(id_);
    if (other != origins_.end()) warn(entry, "is left out: its id is already used by " + other->second);
    return other == origins_.end();
  }

  UserRule read_rule(const Node& entry) {
    const std::string name = text_at(entry, "severity");
    const std::optional<model::Severity> severity = severity_named(name);
    if (!severity)
      warn(entry.at("severity"), "has the unknown severity `" + name + "`, which is read as high");
    return {.id = id_,
            .origin = origin_,
            .description = text_at(entry, "description"),
            .remediation = text_at(entry, "remediation"),
            .category = text_at(entry, "category"),
            .severity = severity.value_or(model::Severity::High)};
  }

  std::vector<FileType> read_file_types(const Node& list) {
    std::vector<FileType> types;
    for (const Node& item : one_or_many(list)) {
      if (const auto type = enum_named<FileType>(to_lower(trim(item.text)))) {
        types.push_back(*type);
      } else {
        constexpr auto kNames = names_of(FileType{});
        warn(item, "has the unknown file type `" + std::string(item.text) + "`; use one of " +
                       join({kNames.begin(), kNames.end()}, ", "));
      }
    }
    return types;
  }

  std::vector<std::size_t> compile_all(const Node& list, PatternSet& into) {
    std::vector<std::size_t> numbers;
    for (const Node& item : one_or_many(list)) {
      const Result<std::size_t> number = item.text.empty()
                                             ? failure("it is empty or not text; put it in single quotes")
                                             : into.add(item.text);
      if (number) {
        numbers.push_back(*number);
      } else {
        warn(item, "has a bad regex, which is dropped: " + number.error().message);
      }
    }
    return numbers;
  }

  const rules::Catalogue& catalogue_;
  std::vector<std::string>& warnings_;
  /// The file of each id in use.
  std::map<std::string, std::string> origins_;
  std::string origin_;
  std::string id_;
  SignatureSet set_;
};

}  // namespace

SignatureSet read_signatures(const rules::Catalogue& catalogue, std::vector<std::string>& warnings) {
  return SignatureReader(catalogue, warnings).run();
}

}  // namespace agentscan::signatures
