#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "agentscan/model/owners.hpp"
#include "agentscan/model/scan_result.hpp"

// A part is the result of one target or several, with a fleet's paths.
namespace agentscan::fleet {

/// Makes the result of a plain scan a part.
void relocate(model::ScanResult& result, const model::Target& target);

/// Gives a finding the fingerprint that it has in a target with this name.
void tie_to_target(model::Finding& finding, std::string_view name);

/// Adds a part to the end of the lists. `put_in_order` must follow the last.
void append(model::ScanResult& all, model::ScanResult part);
/// The order does not depend on that of the parts.
void put_in_order(model::ScanResult& all);
void put_in_order(std::vector<model::Finding>& findings);
void put_in_order(model::Comparison& comparison);

/// Takes one target's part out of a fleet's result, which must outlive it and keep the size of its lists.
class Slicer {
 public:
  explicit Slicer(const model::ScanResult& all);

  [[nodiscard]] const model::Owners& owners() const { return owners_; }
  /// With the rules of its findings only.
  [[nodiscard]] model::ScanResult part(std::size_t target) const;
  /// Where the part's findings stand among the fleet's.
  [[nodiscard]] const std::vector<std::size_t>& findings_of(std::size_t target) const {
    return shares_[target].findings;
  }

 private:
  struct Share {
    using Indexes = std::vector<std::size_t>;
    Indexes agents, tools, servers, components, skills, credentials, dependencies;
    Indexes findings, manifests, escalations, notices, skipped, gaps, unchecked;
  };

  const model::ScanResult& all_;
  model::Owners owners_;
  std::vector<Share> shares_;
};

}  // namespace agentscan::fleet
