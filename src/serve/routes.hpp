#pragma once

#include <filesystem>
#include <memory>

#include "agentscan/base/cores.hpp"
#include "agentscan/service/roots.hpp"
#include "http.hpp"
#include "jobs.hpp"
#include "rule_store.hpp"

namespace agentscan::serve {

constexpr std::size_t kMaxEventStreams = 64;

/// What the routes share.
struct Service {
  const Settings& settings;
  std::filesystem::path scratch;
  service::Roots roots;
  RuleStore& rules;
  Jobs& jobs;
  Quota event_streams{kMaxEventStreams};
  /// A report takes several times its size while it is turned into another form.
  Cores conversions{2, 0};
};

/// Checks who asks, and calls the route.
Reply answer(Service& service, Request& request);

using Answer = OrProblem<Reply>;

Answer create_scan(Service& service, const Request& request);
Answer show_scan(Service& service, const Request& request);
Answer delete_scan(Service& service, const Request& request);
Answer show_report(Service& service, const Request& request);
Answer stream_events(Service& service, const Request& request);

Answer list_rules(Service& service, const Request& request);
Answer add_rules(Service& service, const Request& request);

/// The routes of Cisco's skill scanner.
Answer scan_skill(Service& service, const Request& request);
Answer scan_skill_upload(Service& service, const Request& request);
Answer start_skill_batch(Service& service, const Request& request);
Answer show_skill_batch(Service& service, const Request& request);

}  // namespace agentscan::serve
