#include "loader.hpp"

#include <charconv>

#include "agentscan/base/text.hpp"
#include "agentscan/base/version.hpp"

#include <algorithm>

#include "agentscan/base/paths.hpp"
#include "file_kinds.hpp"
#include "pattern.hpp"

namespace agentscan::rules {
namespace {

void add_check(FileReader& reader, const Node& root, std::vector<Check>& checks) {
  Check check = read_check_file(reader, root);
  if (check.info.id.empty()) return;
  const auto place = std::ranges::lower_bound(
      checks, check.info.id, {}, [](const Check& other) -> const std::string& { return other.info.id; });
  if (place != checks.end() && place->info.id == check.info.id) {
    reader.fault(root.at("id").position,
                 "the id " + backticked(check.info.id) + " is already used by " + place->origin);
  } else {
    checks.insert(place, std::move(check));
  }
}

void add_terms(FileReader& reader, const Node& root, bool may_add_lists, RuleSet& rules) {
  reader.expect_map(root, "a terms file", {"kind", "terms"}, {"requires"});
  for (const formats::Entry& list : reader.entries(root.at("terms"), "`terms`")) {
    if (!may_add_lists && !rules.terms.contains(list.key)) {
      reader.fault(list.key_position, "no detector reads a list named " + backticked(list.key));
      continue;
    }
    std::ranges::move(reader.texts(list.value), std::back_inserter(rules.terms[std::string(list.key)]));
  }
}

bool is_newer(std::string_view wanted, std::string_view own) {
  const auto numbers = [](std::string_view text) {
    std::array<int, 3> parts{};
    std::size_t at = 0;
    for (const std::string_view part : split(text, '.')) {
      if (at < parts.size()) std::from_chars(part.data(), part.data() + part.size(), parts.at(at++));
    }
    return parts;
  };
  return numbers(wanted) > numbers(own);
}

const Node* signatures_in(const Node& root) {
  if (root.is_list()) return &root;
  return root.find("kind") == nullptr ? root.find("signatures") : nullptr;
}

std::vector<std::string> load_file(const RuleFile& file, ApiTier& tier, RuleSet& rules) {
  const Node& root = file.document.root;
  if (const Node* signatures = signatures_in(root)) {
    rules.signature_files.push_back({.origin = file.origin, .rules = signatures});
    return {};
  }
  FileReader reader(file.origin);
  rules.files.push_back(file.origin);
  for (const formats::DuplicateKey& duplicate : file.document.duplicate_keys) {
    reader.fault(duplicate.position, "the key " + backticked(duplicate.key) + " is given twice");
  }
  if (needs_newer_release(root)) {
    rules.skipped_files.emplace_back(base_name(file.origin));
    return {};
  }
  const Node& kind = root.at("kind");
  if (kind.text == "apis") {
    read_apis_file(reader, root, rules.files, tier);
  } else if (kind.text == "sdk") {
    rules.sdks.push_back(read_sdk_file(reader, root));
  } else if (kind.text == "check") {
    add_check(reader, root, rules.checks);
  } else if (kind.text == "terms") {
    add_terms(reader, root, &tier == &rules.built_in_apis, rules);
  } else {
    reader.fault(kind.position,
                 "a rule file needs `kind: apis`, `kind: sdk`, `kind: check` or `kind: terms`, "
                 "or a list of signatures");
  }
  return reader.faults();
}

void index_patterns(const std::vector<std::string>& patterns, PathIndex::Row row, PathIndex& index) {
  for (const std::string& pattern : patterns) {
    for (const std::string& choice : expand_braces(pattern).value_or(std::vector<std::string>())) {
      index.add(choice, row);
    }
  }
}

/// Comes last, because it takes the addresses of the SDKs.
void index_sdks(RuleSet& rules) {
  for (const Sdk& sdk : rules.sdks) {
    SdkTables& tables = rules.sdk_tables.at(static_cast<std::size_t>(sdk.ecosystem));
    for (const SdkRow& row : sdk.rows) {
      const auto number = static_cast<PathIndex::Row>(tables.rows.size());
      tables.rows.push_back({.sdk = &sdk, .row = &row});
      index_patterns(row.call, number, tables.calls);
      index_patterns(row.extends, number, tables.bases);
    }
  }
}

}  // namespace

bool needs_newer_release(const formats::Node& root) { return is_newer(root.at("requires").text, version()); }

void load_rules(std::span<const RuleFile> built_in, std::span<const RuleFile> users, RuleSet& rules,
                std::vector<std::string>& faults) {
  const auto load_files = [&](std::span<const RuleFile> files, ApiTier& tier) {
    for (const RuleFile& file : files)
      std::ranges::move(load_file(file, tier, rules), std::back_inserter(faults));
  };
  load_files(built_in, rules.built_in_apis);
  const auto built_in_sdks = std::ssize(rules.sdks);
  load_files(users, rules.user_apis);
  // Users' SDK rows are offered first.
  std::ranges::rotate(rules.sdks, rules.sdks.begin() + built_in_sdks);
  index_sdks(rules);
}

}  // namespace agentscan::rules
