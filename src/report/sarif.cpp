#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"
#include "agentscan/base/version.hpp"
#include "agentscan/report/json_writer.hpp"
#include "agentscan/report/printable.hpp"
#include "ci/places.hpp"
#include "ci/remarks.hpp"
#include "formats.hpp"
#include "json_sections.hpp"
#include "live_wording.hpp"
#include "vulnerabilities.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

// What GitHub code scanning accepts or keeps.
constexpr std::size_t kMaxResults = 25000;
constexpr std::size_t kMaxFlowSteps = 1000;
constexpr std::size_t kMaxTags = 10;
constexpr std::size_t kMaxDescriptionBytes = 1024;

std::string_view level_of(model::Severity severity) {
  if (severity >= model::Severity::High) return "error";
  return severity == model::Severity::Medium ? "warning" : "note";
}

std::string_view security_severity_of(model::Severity severity) {
  static constexpr auto kScores = std::to_array<std::string_view>({"0.1", "2.0", "5.5", "8.0", "9.5"});
  return kScores.at(static_cast<std::size_t>(severity));
}

/// In a message, braces mark arguments and `[text](target)` is a link.
std::string message_text(std::string_view text) {
  const bool has_link = contains(text, "](");
  std::string literal;
  for (const char letter : printable(text)) {
    if (letter == '{' || letter == '}') literal += letter;
    if (has_link && (letter == '[' || letter == ']' || letter == '\\')) literal += '\\';
    literal += letter;
  }
  return literal;
}

std::string description_text(const std::string& prose) {
  constexpr std::string_view kCut = "...";
  std::string text = message_text(one_line(prose));
  if (text.size() <= kMaxDescriptionBytes) return text;
  std::size_t length = 0;
  while (length + kCut.size() + 4 <= kMaxDescriptionBytes) {
    const bool is_doubled = text[length] == '{' || text[length] == '}';
    length += is_doubled ? 2 : first_code_point(std::string_view(text).substr(length)).bytes;
  }
  return text.substr(0, length) + std::string(kCut);
}

std::vector<std::string> tags_of(const model::RuleInfo& rule) {
  std::vector<std::string> tags = {"security"};
  const auto add = [&](std::string_view folder, const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
      const std::string tag = std::string(folder) + to_lower(id);
      if (tags.size() < kMaxTags && std::ranges::find(tags, tag) == tags.end()) tags.push_back(tag);
    }
  };
  add("external/cwe/", rule.cwe);
  add("external/owasp/", rule.owasp);
  add("external/aitech/", rule.aitech);
  return tags;
}

class SarifWriter {
 public:
  explicit SarifWriter(const model::ScanResult& result)
      : result_(result),
        rules_(ci::rules_of(result)),
        remarks_(ci::remarks_of(result)),
        omitted_(remarks_.size() - std::min(remarks_.size(), kMaxResults)) {
    remarks_.resize(remarks_.size() - omitted_);
  }

  std::string write() && {
    json_.object("", [&] {
      json_.text("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
      json_.text("version", "2.1.0");
      single_object("runs", [&] { write_run(); });
    });
    return std::move(json_).finish();
  }

 private:
  template <typename WriteFields>
  void single_object(std::string_view key, WriteFields write_fields) {
    json_.array(key, [&] { json_.object("", write_fields); });
  }

  void write_text(std::string_view key, const std::string& text) {
    json_.object(key, [&] { json_.text("text", text); });
  }

  void write_run() {
    json_.object("tool", [&] {
      json_.object("driver", [&] {
        json_.text("name", "agentscan");
        json_.text("version", version());
        json_.text("semanticVersion", version());
        json_.objects("rules", rules_, [&](const model::RuleInfo* rule) { write_rule(*rule); });
      });
    });
    json_.object("automationDetails", [&] { json_.text("id", "agentscan/" + category()); });
    json_.text("columnKind", "unicodeCodePoints");
    single_object("invocations", [&] {
      json_.boolean("executionSuccessful", !result_.live || is_whole(*result_.live));
      json_.array("toolExecutionNotifications", [&] { write_notifications(); });
    });
    json_.objects("results", remarks_, [&](const ci::Remark& remark) { write_result(remark); });
    if (const auto& live = result_.live)
      json_.object("properties",
                   [&] { json_.object("live", [&] { write_live_run(json_, result_, *live); }); });
  }

  /// One for each scanned folder and each live target, so that none closes another's alerts.
  std::string category() const {
    if (!result_.live) return result_.repository_prefix;
    const model::LiveRun& run = result_.live->run;
    return "live/" + std::string(name_of(run.scope)) + '/' + ci::uri_path(run.target) + '/';
  }

  static bool is_whole(const model::LiveResult& live) {
    return !live.is_unfinished && live.run.stopped_by.empty() &&
           count_trials(live.run, model::TrialEnd::Error) == 0;
  }

  /// GitHub shows one severity for all of a rule's alerts. The worst in this run understates none.
  model::Severity severity_in_run(const model::RuleInfo& rule) const {
    std::optional<model::Severity> worst;
    for (const ci::Remark& remark : remarks_) {
      if (remark.rule == rule.id && remark.status != model::Status::Suppressed)
        worst = std::max(worst.value_or(remark.severity), remark.severity);
    }
    return worst.value_or(rule.severity);
  }

  void write_rule(const model::RuleInfo& rule) {
    json_.text("id", rule.id);
    write_text("shortDescription", description_text(rule.title));
    write_text("fullDescription", description_text(rule.why.empty() ? rule.title : rule.why));
    write_text("help", message_text(one_line(rule.why)) + "\n\nFix: " + message_text(one_line(rule.fix)));
    json_.object("defaultConfiguration", [&] { json_.text("level", level_of(rule.severity)); });
    json_.object("properties", [&] {
      json_.texts("tags", tags_of(rule));
      json_.text("precision", name_of(rule.confidence));
      json_.text("security-severity", security_severity_of(severity_in_run(rule)));
    });
  }

  void write_artifact(const std::string& file) {
    json_.object("artifactLocation", [&] {
      json_.text("uri", ci::uri_path(ci::in_repository({.file = file}, result_.repository_prefix).file));
      json_.text("uriBaseId", "%SRCROOT%");
    });
  }

  void write_region(const model::Location& location) {
    json_.number("startLine", location.line);
    json_.number("startColumn", location.column);
    json_.number("endLine", location.end_line);
    json_.number("endColumn", location.end_column);
  }

  void write_location(const model::Location& place) {
    if (place.line == 0) {
      // A live target is no file, but code scanning refuses a result without one.
      single_object("logicalLocations", [&] { json_.text("fullyQualifiedName", printable(place.file)); });
      json_.object("physicalLocation", [&] { write_artifact(place.file); });
      return;
    }
    if (ci::is_in_archive(place))
      single_object("logicalLocations", [&] { json_.text("fullyQualifiedName", file_and_line(place)); });
    model::Location location = ci::in_repository(place, result_.repository_prefix);
    location.end_line = std::max(location.line, location.end_line);
    location.end_column =
        std::max(location.end_column, location.end_line == location.line ? location.column + 1 : 1);
    json_.object("physicalLocation", [&] {
      write_artifact(place.file);
      json_.object("region", [&] { write_region(location); });
    });
  }

  void write_result(const ci::Remark& remark) {
    const model::Finding* finding = remark.finding;
    json_.text("ruleId", remark.rule);
    if (const auto rule = std::ranges::find(rules_, remark.rule, &model::RuleInfo::id); rule != rules_.end())
      json_.number("ruleIndex", static_cast<std::size_t>(rule - rules_.begin()));
    json_.text("level", level_of(remark.severity));
    write_text("message", message_text(join(ci::sentences_of(remark), " ")));
    single_object("locations", [&] { write_location(remark.location); });
    // `primaryLocationLineHash` is left for the uploader, which warns if its own value differs.
    json_.object("partialFingerprints", [&] { json_.text("agentscan/v1", remark.fingerprint); });
    if (finding != nullptr && !finding->trace.empty()) {
      single_object("codeFlows", [&] { single_object("threadFlows", [&] { write_flow(finding->trace); }); });
    }
    if (finding != nullptr && finding->fix) write_fix(finding->location.file, *finding->fix);
    // The standard wants each of these two on every result or on none.
    if (result_.comparison)
      json_.text("baselineState",
                 finding == nullptr || remark.status == model::Status::New ? "new" : "unchanged");
    if (remarks_.back().status == model::Status::Suppressed) {
      json_.array("suppressions", [&] {
        if (remark.status == model::Status::Suppressed)
          write_suppression(remark.excuse == nullptr ? model::Excuse() : *remark.excuse);
      });
    }
    json_.object("properties", [&] {
      json_.text("severity", name_of(remark.severity));
      if (finding != nullptr) json_.text("confidence", name_of(finding->confidence));
      if (finding != nullptr) write_advisory(json_, finding->advisory);
      if (finding != nullptr && result_.live) write_live_evidence(json_, *result_.live, *finding);
    });
  }

  void write_fix(const std::string& file, const model::Fix& fix) {
    single_object("fixes", [&] {
      write_text("description", message_text(fix.description));
      single_object("artifactChanges", [&] {
        write_artifact(file);
        json_.objects("replacements", fix.replacements, [&](const model::Replacement& replacement) {
          json_.object("deletedRegion", [&] { write_region(replacement.location); });
          write_text("insertedContent", replacement.text);
        });
      });
    });
  }

  void write_suppression(const model::Excuse& excuse) {
    json_.object("", [&] {
      json_.text("kind", excuse.is_comment ? "inSource" : "external");
      json_.text("status", "accepted");
      json_.text("justification", printable(one_line(excuse.reason)));
      if (!excuse.location.file.empty()) json_.object("location", [&] { write_location(excuse.location); });
      json_.object("properties", [&] {
        if (!excuse.owner.empty()) json_.text("owner", excuse.owner);
        if (!excuse.expires.empty()) json_.text("expires", excuse.expires);
      });
    });
  }

  void write_flow(std::vector<model::TraceStep> steps) {
    if (steps.size() > kMaxFlowSteps) steps.erase(steps.begin() + kMaxFlowSteps - 1, steps.end() - 1);
    json_.objects("locations", steps, [&](const model::TraceStep& step) {
      json_.object("location", [&] {
        write_location(step.location);
        write_text("message", message_text(step.note));
      });
    });
  }

  void write_notifications() {
    const auto notify = [&](const std::string& text, const std::string& detail, const auto& write_place) {
      json_.object("", [&] {
        json_.text("level", "warning");
        write_text("message", message_text(detail.empty() ? text : text + " (" + detail + ")"));
        write_place();
      });
    };
    for (const model::Skip& skip : result_.coverage.skipped) {
      if (is_deliberate(skip.reason)) continue;
      notify("Not scanned: " + std::string(name_of(skip.reason)), skip.detail, [&] {
        single_object("locations",
                      [&] { json_.object("physicalLocation", [&] { write_artifact(skip.file); }); });
      });
    }
    for (const model::Gap& gap : result_.coverage.gaps) {
      notify("Analysed in part: " + std::string(name_of(gap.kind)), gap.detail,
             [&] { single_object("locations", [&] { write_location(gap.location); }); });
    }
    if (const auto& live = result_.live) {
      if (!live->run.stopped_by.empty()) notify("Stopped early", live->run.stopped_by, [] {});
      for (const Undecided& group : list_undecided(live->run))
        notify("Not decided, " + end_word(group.end) + ": " + join(group.ids, ", "), group.reason, [] {});
    }
    if (omitted_ > 0) {
      notify(std::to_string(omitted_) + " of the least severe findings are left off",
             "the JSON report has all", [] {});
    }
  }

  const model::ScanResult& result_;
  std::vector<const model::RuleInfo*> rules_;
  std::vector<ci::Remark> remarks_;
  std::size_t omitted_;
  JsonWriter json_;
};

}  // namespace

std::string render_sarif(const model::ScanResult& result) { return SarifWriter(result).write(); }

}  // namespace agentscan::report
