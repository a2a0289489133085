// The routes and reply fields that clients of Cisco's skill scanner expect.
#include <algorithm>
#include <array>

#include "agentscan/base/text.hpp"
#include "agentscan/fleet/split.hpp"
#include "options.hpp"
#include "ordering.hpp"
#include "zip_limits.hpp"

namespace agentscan::serve {
namespace {

constexpr std::size_t kMaxZipBytes = std::size_t{50} << 20U;
constexpr ZipLimits kZipLimits{.entries = 500, .unpacked_bytes = std::size_t{200} << 20U};

/// Passing over one of these would claim a check that was not made.
constexpr auto kOutsideAnalyzers =
    std::to_array<std::string_view>({"use_llm", "enable_meta", "use_virustotal", "use_aidefense"});
/// Options that every scan meets, or that are read here.
constexpr auto kMetOptions =
    std::to_array<std::string_view>({"skill_directory", "skills_directory", "name", "recursive",
                                     "check_overlap", "use_behavioral", "use_trigger"});

/// Gives the names of the options that have no effect.
OrProblem<std::vector<std::string>> weigh_options(const Texts& options) {
  std::vector<std::string> ignored;
  for (const auto& [name, value] : options) {
    if (value.empty() || flag_in(options, name) == false || std::ranges::count(kMetOptions, name) > 0)
      continue;
    if (std::ranges::count(kOutsideAnalyzers, name) > 0)
      return problem(400, "the server calls no model and no outside service. Leave out '" + name + "'.");
    ignored.push_back(name);
  }
  return ignored;
}

std::string cisco_severity(std::optional<model::Severity> severity) {
  return to_upper(severity ? name_of(*severity) : "safe");
}

void write_skill(report::JsonWriter& json, const model::ScanResult& result, std::string_view fallback_name) {
  const std::vector<model::RuleInfo>& rules = result.rules;
  const Summary summary = summarise(result);
  const std::vector<model::Skill>& skills = result.inventory.skills;
  json.text("skill_name", skills.size() == 1 ? skills.front().name : fallback_name);
  json.boolean("is_safe", summary.is_safe());
  json.boolean("complete", summary.is_complete);
  json.text("max_severity", cisco_severity(summary.max_severity));
  json.number("findings_count", summary.findings);
  json.objects("findings", result.findings, [&](const model::Finding& finding) {
    const auto rule = std::ranges::find(rules, finding.rule, &model::RuleInfo::id);
    json.text("id", finding.fingerprint);
    json.text("rule_id", finding.rule);
    json.text("severity", cisco_severity(finding.severity));
    json.text("title", rule == rules.end() ? finding.rule : rule->title);
    json.text("description", finding.message);
    json.text("file_path", finding.location.file);
    json.number("line_number", finding.location.line);
    json.text("snippet", std::string_view(finding.source_line).substr(0, 500));
    json.text("remediation", rule == rules.end() ? "" : rule->fix);
  });
}

Answer scan_and_reply(Service& service, const Request& request, Work work, const Texts& options) {
  const auto ignored = weigh_options(options);
  if (!ignored) return tl::unexpected(ignored.error());
  const std::string name = work.upload ? work.order.target.stem() : work.order.target.filename();
  const std::shared_ptr<const Job> job = service.jobs.submit(std::move(work));
  if (const auto ended = await(service, *job, request); !ended) return tl::unexpected(ended.error());
  return convert(service, *job, [&](const model::ScanResult& result) -> Answer {
    if (result.inventory.skills.empty() && summarise(result).is_safe())
      return problem(400, "no SKILL.md was found in it. /v1/scans takes other code.");
    return json_reply(200, [&](report::JsonWriter& json) {
      json.text("scan_id", job->id());
      write_skill(json, result, name);
      json.texts("ignored_options", *ignored);
    });
  });
}

/// Such as a README beside the skills.
bool has_nothing_to_tell(const model::ScanResult& part) {
  return part.inventory.skills.empty() && part.findings.empty() && summarise(part).is_complete;
}

void write_batch(report::JsonWriter& json, const model::ScanResult& result) {
  std::vector<model::ScanResult> parts = fleet::split_by_target(result);
  std::erase_if(parts, has_nothing_to_tell);
  json.object("summary", [&] {
    json.number("total_skills_scanned", parts.size());
    json.number("total_findings", result.findings.size());
    json.integer("safe_skills", std::ranges::count_if(parts, &Summary::is_safe, summarise));
  });
  json.objects("results", parts, [&](const model::ScanResult& part) {
    if (!part.fleet) return;
    const model::Target& target = part.fleet->targets.front();
    json.text("skill_path", target.name);
    if (!target.error.empty()) json.text("error", target.error);
    write_skill(json, part, target.name);
  });
}

}  // namespace

Answer scan_skill(Service& service, const Request& request) {
  OrProblem<Work> work = begin_work(service);
  if (!work) return tl::unexpected(work.error());
  const OrProblem<Texts> options = read_json_options(request);
  if (!options) return tl::unexpected(options.error());
  return aim_at_path(*work, service, *options, "skill_directory").and_then([&] {
    return scan_and_reply(service, request, *std::move(work), *options);
  });
}

Answer scan_skill_upload(Service& service, const Request& request) {
  OrProblem<Work> work = begin_work(service);
  if (!work) return tl::unexpected(work.error());
  OrProblem<Upload> upload =
      receive_upload(request, service.scratch, std::min(kMaxZipBytes, service.settings.max_upload_bytes));
  if (!upload) return tl::unexpected(upload.error());
  aim_at_upload(*work, *upload);
  return check_zip(upload->file, kZipLimits).and_then([&] {
    return scan_and_reply(service, request, *std::move(work), upload->options);
  });
}

Answer start_skill_batch(Service& service, const Request& request) {
  OrProblem<Work> work = begin_work(service);
  if (!work) return tl::unexpected(work.error());
  const OrProblem<Texts> options = read_json_options(request);
  if (!options) return tl::unexpected(options.error());
  work->order.is_batch = true;
  return aim_at_path(*work, service, *options, "skills_directory")
      .and_then([&] { return check_batch(*work); })
      .and_then([&] { return weigh_options(*options); })
      .map([&](const std::vector<std::string>& ignored) {
        const std::string id = service.jobs.submit(*std::move(work))->id();
        return json_reply(200, [&](report::JsonWriter& json) {
          json.text("scan_id", id);
          json.text("status", "processing");
          json.texts("ignored_options", ignored);
        });
      });
}

Answer show_skill_batch(Service& service, const Request& request) {
  const auto job = service.jobs.find(request.id);
  if (!job) return tl::unexpected(job.error());
  const JobState state = (*job)->state();
  if (state.phase != Phase::Completed) {
    return json_reply(200, [&](report::JsonWriter& json) {
      json.text("scan_id", request.id);
      json.text("status", state.has_ended() ? "error" : "processing");
      if (state.has_ended())
        json.text("error", state.error.empty() ? "the scan was cancelled." : state.error);
    });
  }
  return convert(service, **job, [&](const model::ScanResult& result) -> Answer {
    if (!result.fleet) return problem(404, "this scan is not a batch. Ask /v1/scans for it.");
    return json_reply(200, [&](report::JsonWriter& json) {
      json.text("scan_id", request.id);
      json.text("status", "completed");
      json.object("result", [&] { write_batch(json, result); });
    });
  });
}

}  // namespace agentscan::serve
