// What users write to steer a scan.
#include "agentscan/base/text.hpp"
#include "agentscan/formats/yaml.hpp"
#include "agentscan/govern/settings.hpp"
#include "agentscan/signatures/load.hpp"
#include "agentscan/signatures/signatures.hpp"
#include "rules/loader/loader.hpp"
#include "samples.hpp"
#include "signatures/regex/backtracker.hpp"
#include "signatures/regex/dialect.hpp"
#include "signatures/yara/matcher.hpp"

namespace agentscan::fuzz {
namespace {

/// Without the built-in rules, which take most of the time.
bool rule_file(std::string_view bytes) {
  Result<formats::Document> document = formats::read_yaml(bytes);
  if (!document) return false;
  const rules::RuleFile file{.origin = "rules.yaml", .document = *std::move(document)};
  rules::RuleSet loaded;
  std::vector<std::string> faults;
  rules::load_rules({}, {&file, 1}, loaded, faults);
  return faults.empty();
}

/// Scans the other files with `rules.yaml`.
bool rules_at_work(std::string_view input) {
  const Files files = files_in(input);
  const std::string text = bytes_of(files, "rules.yaml");
  if (!rule_file(text)) return false;
  const std::set<model::Ecosystem> only{model::Ecosystem::Python};
  const auto loaded = signatures::load_rules({on_disk("rules.yaml", text)}, {}, &only);
  return loaded &&
         !pipeline::scan(collect::from_memory(files), loaded->catalogue, {.all = true}).findings.empty();
}

/// The rules are matched against their own text.
bool yara_rules(std::string_view bytes) {
  const signatures::YaraFile file{.path = on_disk("rules.yar", bytes), .folder = scratch()};
  std::vector<std::string> warnings;
  const auto matcher = signatures::compile_yara({&file, 1}, built_in(), warnings);
  return matcher && !(*matcher)->checks().empty() &&
         !(*matcher)->match("a.txt", bytes, decode_text(std::string(bytes))).empty();
}

/// The first line is the regex.
bool users_regex(std::string_view bytes) {
  const std::string text = decode_text(std::string(bytes));
  const auto regex =
      signatures::Backtracker::compile(signatures::translate_regex(text.substr(0, text.find('\n'))).exact);
  std::int64_t steps = 10'000;
  return regex && regex->find(text, 0, steps).has_value();
}

bool project_settings(std::string_view input) {
  const Files files = files_in(input);
  const govern::SettingsReader read = [&](std::string_view path) {
    const std::string bytes = bytes_of(files, path);
    return bytes.empty() ? std::nullopt : std::optional(bytes);
  };
  govern::pending_settings([](std::string_view) { return std::optional<std::string>(); }, read);
  const Result<govern::Config> config = govern::read_config(read);
  Result<govern::Rulings> rulings = govern::read_rulings(read, built_in());
  if (files.empty() || !config || !rulings) return false;
  rulings->today = "2026-01-01";
  write_report(scan(collect::from_memory(files), {.rulings = *std::move(rulings), .gates = config->gates}),
               input.size());
  return true;
}

Seeds short_rule_files() {
  Seeds seeds;
  for (const auto& [path, text] : files_under("rules")) {
    if (text.size() < 2000) seeds.push_back(text);
  }
  return seeds;
}

}  // namespace

Target rule_target() {
  return {"rules",
          {{"rule-file", rule_file, short_rule_files},
           {"rules-at-work", rules_at_work},
           {"yara", yara_rules},
           {"regex", users_regex},
           {"settings", project_settings}}};
}

}  // namespace agentscan::fuzz
