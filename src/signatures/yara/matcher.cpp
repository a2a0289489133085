#include "matcher.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <set>

#include "compiler.hpp"
#include "meta.hpp"
#include "places.hpp"

namespace agentscan::signatures {
namespace {

constexpr int kSecondsForFile = 4;

struct ByteRange {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct YaraScan {
  /// Each matching rule's earliest string, if it has one.
  std::map<const YR_RULE*, std::optional<ByteRange>> matches;
  std::set<std::string> overflowing_strings;
  int error = ERROR_SUCCESS;
};

std::optional<ByteRange> first_match(const YR_SCAN_CONTEXT& context, const YR_RULE& rule) {
  std::optional<ByteRange> first;
  const YR_STRING* string = nullptr;
  yr_rule_strings_foreach((&rule), string) {
    const void* head = context.matches[string->idx].head;
    if (head == nullptr) continue;
    // The library does not align these.
    YR_MATCH match;
    std::memcpy(&match, head, sizeof match);
    const auto begin = static_cast<std::size_t>(match.offset);
    if (!first || begin < first->begin) first = {.begin = begin, .end = begin + match.match_length};
  }
  return first;
}

int on_scan_message(YR_SCAN_CONTEXT* context, int message, void* subject, void* data) {
  YaraScan& scan = *static_cast<YaraScan*>(data);
  if (message == CALLBACK_MSG_RULE_MATCHING) {
    const auto* rule = static_cast<const YR_RULE*>(subject);
    scan.matches.emplace(rule, first_match(*context, *rule));
  } else if (message == CALLBACK_MSG_TOO_MANY_MATCHES) {
    scan.overflowing_strings.emplace(static_cast<const YR_STRING*>(subject)->identifier);
  }
  return CALLBACK_CONTINUE;
}

/// Offsets in a file's bytes move when it is decoded.
class DecodedOffsets {
 public:
  DecodedOffsets(std::string_view bytes, std::string_view text)
      : bytes_(bytes), text_(text), are_same_(bytes == text) {}

  std::size_t operator()(std::size_t offset) const {
    return std::min(are_same_ ? offset : decode_text(std::string(bytes_.substr(0, offset))).size(),
                    text_.size());
  }

 private:
  std::string_view bytes_;
  std::string_view text_;
  bool are_same_;
};

class YaraMatcher : public rules::Matcher {
 public:
  YaraMatcher(const YaraLibrary& library, std::shared_ptr<YR_RULES> compiled,
              const std::vector<YaraUnit>& units, const rules::Catalogue& catalogue)
      : library_(library), compiled_(std::move(compiled)) {
    std::set<std::string> ids;
    for (const rules::Check& check : catalogue.checks()) ids.insert(check.info.id);
    std::map<std::pair<std::string, std::string>, std::size_t> by_file_and_name;
    const YR_RULE* rule = nullptr;
    yr_rules_foreach(compiled_, rule) {
      if (RULE_IS_PRIVATE(rule)) continue;
      const std::string name = rule->identifier;
      const YaraUnit& unit = units.at(std::stoul(rule->ns->name));
      const auto statement = std::ranges::find(unit, name, &YaraStatement::rule);
      const std::string& file = (statement == unit.end() ? unit.front() : *statement).file;
      // Two files may include the same third.
      const auto [entry, is_new] = by_file_and_name.try_emplace({file, name}, rules_.size());
      places_.emplace(rule, entry->second);
      if (!is_new) continue;
      UserRule& added = rules_.emplace_back(read_meta(*rule));
      added.origin = file;
      added.id = "YARA_" + name;
      for (int copy = 2; !ids.insert(added.id).second; ++copy)
        added.id = "YARA_" + name + "_" + std::to_string(copy);
    }
  }

  [[nodiscard]] std::vector<rules::Check> checks() const override {
    std::vector<rules::Check> checks;
    std::ranges::transform(rules_, std::back_inserter(checks), check_for);
    if (!checks.empty()) checks.push_back(limit_check(kYaraLimit));
    return checks;
  }

  [[nodiscard]] std::vector<model::Sign> match(std::string_view path, std::string_view bytes,
                                               std::string_view text) const override {
    std::vector<model::Sign> signs;
    std::set<std::size_t> reported;
    bool is_out_of_time = false;
    const auto search = [&](std::string_view data) {
      if (is_out_of_time) return;
      const YaraScan scan = run(data);
      is_out_of_time = scan.error == ERROR_SCAN_TIMEOUT;
      add_limits(scan, path, signs);
      if (scan.matches.empty()) return;
      const LineIndex lines(text);
      const DecodedOffsets in_text(data, text);
      for (const auto& [rule, range] : scan.matches) {
        if (!reported.insert(places_.at(rule)).second) continue;
        const model::Location place = range && !text.empty()
                                          ? locate(path, lines, in_text(range->begin), in_text(range->end))
                                          : model::Location{.file = std::string(path)};
        signs.push_back(sign_for(rules_[places_.at(rule)], place, lines.line(place.line)));
        if (range && text.empty()) signs.back().note = "the match is at byte " + std::to_string(range->begin);
      }
    };
    // Few rules are written for UTF-16 too.
    if (!text.empty() && (bytes.empty() || contains(bytes, {"\0", 1}))) search(text);
    if (!bytes.empty()) search(bytes);
    return signs;
  }

 private:
  [[nodiscard]] YaraScan run(std::string_view data) const {
    YaraScan scan;
    scan.error = library_.scan(compiled_.get(), reinterpret_cast<const std::uint8_t*>(data.data()),
                               data.size(), SCAN_FLAGS_NO_TRYCATCH | SCAN_FLAGS_REPORT_RULES_MATCHING,
                               on_scan_message, &scan, kSecondsForFile);
    return scan;
  }

  static void add_limits(const YaraScan& scan, std::string_view path, std::vector<model::Sign>& signs) {
    const model::Location file{.file = std::string(path)};
    if (scan.error == ERROR_SCAN_TIMEOUT) {
      signs.push_back(limit_sign(kYaraLimit, file,
                                 "the YARA rules took over " + std::to_string(kSecondsForFile) + " seconds"));
    } else if (scan.error != ERROR_SUCCESS) {
      signs.push_back(
          limit_sign(kYaraLimit, file, "libyara stopped with error " + std::to_string(scan.error)));
    } else if (!scan.overflowing_strings.empty()) {
      signs.push_back(limit_sign(
          kYaraLimit, file, "the YARA string " + *scan.overflowing_strings.begin() + " matched too often"));
    }
  }

  const YaraLibrary& library_;
  std::shared_ptr<YR_RULES> compiled_;
  std::vector<UserRule> rules_;
  /// In `rules_`.
  std::map<const YR_RULE*, std::size_t> places_;
};

}  // namespace

Result<std::shared_ptr<const rules::Matcher>> compile_yara(std::span<const YaraFile> files,
                                                           const rules::Catalogue& catalogue,
                                                           std::vector<std::string>& warnings) {
  Result<std::vector<YaraUnit>> units = read_yara_units(files, warnings);
  if (!units) return tl::unexpected(units.error());
  const Result<YaraLibrary>& library = yara_library();
  if (!library) return tl::unexpected(library.error());
  Result<std::shared_ptr<YR_RULES>> compiled = compile_units(*library, *units, warnings);
  if (!compiled) return tl::unexpected(compiled.error());
  return std::make_shared<const YaraMatcher>(*library, std::move(*compiled), *units, catalogue);
}

}  // namespace agentscan::signatures
