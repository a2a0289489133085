#include "ordering.hpp"

#include <algorithm>

#include <mutex>
#include "agentscan/base/parallel.hpp"
#include "agentscan/report/read_report.hpp"
#include "options.hpp"

namespace agentscan::serve {
namespace {

bool is_nested(const std::filesystem::path& one, const std::filesystem::path& other) {
  const std::string left = one / "";
  const std::string right = other / "";
  return left.starts_with(right) || right.starts_with(left);
}

int status_of(service::Refusal::Cause cause) {
  if (cause == service::Refusal::Cause::Outside) return 403;
  return cause == service::Refusal::Cause::Missing ? 404 : 400;
}

}  // namespace

OrProblem<Work> begin_work(Service& service) {
  OrProblem<Quota::Place> place = service.jobs.reserve();
  if (!place) return tl::unexpected(place.error());
  Work work{.place = *std::move(place), .rules = service.rules.current()};
  work.order.rules = work.rules->paths;
  work.order.yara = service.settings.yara;
  work.order.jobs = std::max(1U, available_jobs() / service.settings.workers);
  work.order.time_limit = service.settings.scan_time_limit;
  return work;
}

OrProblem<void> aim_at_path(Work& work, const Service& service, const Texts& options,
                            std::string_view option) {
  if (!options.contains(option))
    return problem(400, "the field '" + std::string(option) + "' is missing. Give a path on the server.");
  if (service.roots.folders().empty())
    return problem(403, "this server scans no path or URL. Upload an archive, or start it with --root.");
  auto path = service.roots.confine(text_in(options, option));
  if (!path) return problem(status_of(path.error().cause), path.error().message);
  if (is_nested(*path, service.scratch))
    return problem(403, "the path holds other clients' uploads and results. Give a folder beside them.");
  work.order.target = *std::move(path);
  return {};
}

void aim_at_upload(Work& work, Upload& upload) {
  work.order.target = upload.file;
  work.upload = std::move(upload.folder);
}

OrProblem<void> check_batch(const Work& work) {
  std::error_code ignored;
  if (!work.order.is_batch || std::filesystem::is_directory(work.order.target, ignored)) return {};
  return problem(400, "the path of a batch is not a folder. Give one that holds skills or repositories.");
}

OrProblem<void> await(Service& service, const Job& job, const Request& request) {
  JobState state = job.state();
  for (; !state.has_ended(); state = job.state_after(state.revision)) {
    if (!request.is_abandoned()) continue;
    service.jobs.forget(job.id());
    return problem(400, "the connection was closed, so the scan is cancelled. Keep it open for the reply.");
  }
  if (state.phase == Phase::Failed) return problem(422, state.error);
  if (state.phase == Phase::Cancelled) return problem(503, "the server is stopping. Send the scan again.");
  return {};
}

Answer convert(Service& service, const Job& job, const ReplyMaker& make_reply) {
  const std::scoped_lock turn(service.conversions);
  const Result<model::ScanResult> result = job.read_report().and_then(report::read_report);
  if (!result) return problem(500, result.error().message);
  return make_reply(*result);
}

}  // namespace agentscan::serve
