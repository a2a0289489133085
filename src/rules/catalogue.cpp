#include "agentscan/rules/catalogue.hpp"

#include <algorithm>

#include "agentscan/formats/yaml.hpp"
#include "agentscan/rules/matcher.hpp"
#include "built_in_rules.hpp"
#include "loader/condition.hpp"
#include "loader/loader.hpp"
#include "loader/packed_tree.hpp"
#include "loader/pattern.hpp"

namespace agentscan::rules {

struct Catalogue::Contents : RuleSet {
  /// What `signature_files` point into.
  std::vector<RuleFile> user_files;
};

namespace {

using model::Ecosystem;

/// In order of precedence.
std::array<const ApiTier*, 2> tiers_of(const RuleSet& rules) {
  return {&rules.user_apis, &rules.built_in_apis};
}

const ApiRow* find_row(const RuleSet& rules, Ecosystem ecosystem, const PathIndex ApiTables::* index,
                       std::string_view path) {
  for (const ApiTier* tier : tiers_of(rules)) {
    const ApiTables& tables = tier->ecosystems.at(static_cast<std::size_t>(ecosystem));
    if (tables.rows.empty()) continue;
    if (const auto row = (tables.*index).best(path)) return &tables.rows[*row].row;
  }
  return nullptr;
}

std::vector<SdkMatch> find_constructs(const RuleSet& rules, Ecosystem ecosystem,
                                      const PathIndex SdkTables::* index, std::string_view path) {
  const SdkTables& tables = rules.sdk_tables.at(static_cast<std::size_t>(ecosystem));
  std::vector<SdkMatch> matches;
  for (const PathIndex::Row row : (tables.*index).all(path)) matches.push_back(tables.rows[row]);
  return matches;
}

}  // namespace

Result<Catalogue> Catalogue::load(const std::vector<std::filesystem::path>& user_paths,
                                  const std::set<Ecosystem>* only) {
  std::vector<RuleFile> built_in;
  for (const PackedFile& file : built_in_rules()) {
    const std::optional<Ecosystem> ecosystem = enum_named<Ecosystem>(file.language);
    if (only != nullptr && ecosystem && !only->contains(*ecosystem)) continue;
    built_in.push_back({.origin = std::string(file.origin), .document = unpack(file.tree)});
  }
  std::vector<std::string> faults;
  auto contents = std::make_shared<Contents>();
  contents->user_files = read_rule_files(user_paths, faults);
  load_rules(built_in, contents->user_files, *contents, faults);
  if (!faults.empty()) return failure(join(faults, "\n"));

  Catalogue catalogue;
  catalogue.skipped_files_ = contents->skipped_files;
  catalogue.checks_ = {contents, &contents->checks};
  catalogue.contents_ = std::move(contents);
  return catalogue;
}

std::string_view Catalogue::canonical(Ecosystem ecosystem, std::string_view path) const {
  for (const ApiTier* tier : tiers_of(*contents_)) {
    const auto& aliases = tier->ecosystems.at(static_cast<std::size_t>(ecosystem)).aliases;
    if (const auto alias = aliases.find(path); alias != aliases.end()) return alias->second;
  }
  return path;
}

const ApiRow* Catalogue::call(Ecosystem ecosystem, std::string_view path) const {
  return find_row(*contents_, ecosystem, &ApiTables::calls, path);
}

const ApiRow* Catalogue::value(Ecosystem ecosystem, std::string_view path) const {
  return find_row(*contents_, ecosystem, &ApiTables::values, path);
}

const ApiRow* Catalogue::method(Ecosystem ecosystem, std::string_view name) const {
  return find_row(*contents_, ecosystem, &ApiTables::methods, name);
}

bool Catalogue::knows_library(Ecosystem ecosystem, std::string_view specifier) const {
  const std::string_view package = specifier.substr(
      0, specifier.find_first_of("./", specifier.starts_with('@') ? specifier.find('/') + 1 : 0));
  return std::ranges::any_of(
             tiers_of(*contents_),
             [&](const ApiTier* tier) {
               return tier->ecosystems.at(static_cast<std::size_t>(ecosystem)).calls.has_package(package);
             }) ||
         std::ranges::any_of(sdks(), [&](const Sdk& sdk) {
           return sdk.ecosystem == ecosystem && std::ranges::count(sdk.modules, package) > 0;
         });
}

std::vector<std::string_view> Catalogue::patterns_ending_in(Ecosystem ecosystem,
                                                            std::string_view name) const {
  std::vector<std::string_view> starts;
  const std::string step = '.' + std::string(name);
  const auto consider = [&](std::string_view choice) {
    for (std::size_t at = choice.find(step); at != std::string_view::npos; at = choice.find(step, at + 1)) {
      const std::string_view start = choice.substr(0, at + step.size());
      const bool ends_step = start.size() == choice.size() || contains(".(*", choice.substr(start.size(), 1));
      if (ends_step && !contains(start, "(") && !start.starts_with('*') &&
          std::ranges::count(starts, start) == 0)
        starts.push_back(start);
    }
  };
  const SdkTables& constructs = contents_->sdk_tables.at(static_cast<std::size_t>(ecosystem));
  std::vector<const PathIndex*> indexes{&constructs.calls, &constructs.bases};
  for (const ApiTier* tier : tiers_of(*contents_)) {
    const ApiTables& tables = tier->ecosystems.at(static_cast<std::size_t>(ecosystem));
    indexes.insert(indexes.end(), {&tables.calls, &tables.values});
    for (const auto& alias : tables.aliases) consider(alias.first);
  }
  for (const PathIndex* index : indexes) std::ranges::for_each(index->choices(), consider);
  return starts;
}

bool matches_pattern(std::string_view pattern, std::string_view path) {
  return matches_wildcards(pattern, path);
}

const ProgramRow* Catalogue::program(std::string_view name) const {
  for (const ApiTier* tier : tiers_of(*contents_)) {
    const auto row = name == "*" ? tier->any_program : tier->program_names.best(name);
    if (row) return &tier->programs[*row].row;
  }
  return nullptr;
}

std::span<const std::string> Catalogue::terms(std::string_view name) const {
  const auto list = contents_->terms.find(name);
  return list == contents_->terms.end() ? std::span<const std::string>() : list->second;
}

std::span<const Sdk> Catalogue::sdks() const { return contents_->sdks; }

std::vector<SdkMatch> Catalogue::constructs_called(Ecosystem ecosystem, std::string_view path) const {
  return find_constructs(*contents_, ecosystem, &SdkTables::calls, path);
}

std::vector<SdkMatch> Catalogue::constructs_extending(Ecosystem ecosystem, std::string_view path) const {
  return find_constructs(*contents_, ecosystem, &SdkTables::bases, path);
}

std::span<const std::string> Catalogue::skipped_files() const { return skipped_files_; }

void Catalogue::note_if_newer(std::string_view path, std::string_view text) {
  const Result<formats::Document> document = formats::read_yaml(text);
  if (document && needs_newer_release(document->root)) skipped_files_.emplace_back(path);
}

std::span<const Check> Catalogue::checks() const { return *checks_; }

std::span<const SignatureFile> Catalogue::signature_files() const { return contents_->signature_files; }

void Catalogue::add_matcher(std::shared_ptr<const Matcher> matcher) {
  std::vector<Check> checks = *checks_;
  for (Check& check : matcher->checks()) {
    check.subject = Subject::Sign;
    check.message = "{detail}";
    check.when = std::make_shared<const Condition>(
        Condition{.test = Condition::Test::Equals, .field = "sign", .values = {sign_of_rule(check.info.id)}});
    checks.push_back(std::move(check));
  }
  std::ranges::sort(checks, {}, [](const Check& check) -> const std::string& { return check.info.id; });
  checks_ = std::make_shared<const std::vector<Check>>(std::move(checks));
  matchers_.push_back(std::move(matcher));
}

std::span<const std::shared_ptr<const Matcher>> Catalogue::matchers() const { return matchers_; }

}  // namespace agentscan::rules
