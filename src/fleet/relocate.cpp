#include "agentscan/model/fingerprint.hpp"
#include "parts.hpp"

namespace agentscan::fleet {
namespace {

class Mover {
 public:
  explicit Mover(const model::Target& target)
      : name_(target.name), prefix_(model::prefix_of(target.name, target.kind)) {}

  void move(std::string& path) const { path = path.empty() || path == "." ? name_ : prefix_ + path; }
  void move(model::Location& place) const { move(place.file); }
  void move_if_any(model::Location& place) const {
    if (!place.file.empty()) move(place);
  }
  void move(std::optional<model::Excuse>& excuse) const {
    if (excuse) move(excuse->location);
  }

  template <typename Item>
  void move_all(std::vector<Item>& items) const {
    for (Item& item : items) {
      move(item.location);
      if constexpr (requires { item.excuse; }) move(item.excuse);
      if constexpr (requires { item.folder; }) item.folder.insert(0, prefix_);
      if constexpr (requires { item.capabilities; }) {
        for (model::Capability& capability : item.capabilities) move_if_any(capability.location);
      }
    }
  }

  void move_findings(std::vector<model::Finding>& findings) const {
    move_all(findings);
    for (model::Finding& finding : findings) {
      tie_to_target(finding, name_);
      move_all(finding.trace);
      for (model::Reach& reach : finding.reaches) {
        move(reach.tool_location);
        move(reach.excuse);
      }
    }
  }

  void move(model::Assessment& assessment) const {
    move(assessment.manifest);
    for (model::Fault& fault : assessment.faults) move_if_any(fault.location);
    for (model::Discrepancy& discrepancy : assessment.discrepancies) move_if_any(discrepancy.location);
    for (model::LevelResult& level : assessment.levels) {
      for (model::Act& act : level.behaviour.acts) move_if_any(act.capability.location);
    }
  }

 private:
  std::string name_;
  std::string prefix_;
};

}  // namespace

void tie_to_target(model::Finding& finding, std::string_view name) {
  const std::string likeness(model::likeness_in(finding.fingerprint));
  finding.fingerprint.replace(0, likeness.size(), model::make_likeness(std::string(name) + '\n' + likeness));
}

void relocate(model::ScanResult& result, const model::Target& target) {
  const Mover mover(target);
  model::Inventory& inventory = result.inventory;
  mover.move_all(inventory.agents);
  mover.move_all(inventory.tools);
  mover.move_all(inventory.mcp_servers);
  mover.move_all(inventory.components);
  mover.move_all(inventory.skills);
  mover.move_all(inventory.credentials);
  mover.move_all(inventory.dependencies);
  mover.move_findings(result.findings);
  for (model::Assessment& assessment : result.manifests) mover.move(assessment);
  if (result.comparison) {
    mover.move_all(result.comparison->escalations);
    mover.move_all(result.comparison->changes);
    mover.move_findings(result.comparison->resolved);
  }
  if (result.vulnerability_check) mover.move_all(result.vulnerability_check->unchecked);
  mover.move_all(result.governance.notices);
  mover.move_all(result.coverage.gaps);
  for (model::Skip& skip : result.coverage.skipped) mover.move(skip.file);
  result.repository_prefix.clear();
  result.fleet = {.targets = {target}};
}

}  // namespace agentscan::fleet
