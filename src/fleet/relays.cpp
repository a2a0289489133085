#include <algorithm>
#include <map>
#include <set>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/model/owners.hpp"
#include "cross_skill.hpp"

namespace agentscan::fleet {
namespace {

using model::Capability;
using model::CapabilityKind;

/// A path that means the same file to every skill, or nothing.
std::string shared_path(const Capability& capability) {
  if (capability.kind != CapabilityKind::Filesystem) return "";
  const std::string& path = capability.target;
  for (const std::string_view home : {"$HOME/", "${HOME}/"}) {
    if (path.starts_with(home)) return "~/" + path.substr(home.size());
  }
  return (path.starts_with('/') && !path.starts_with("/dev/")) || path.starts_with("~/") ? path : "";
}

const Capability* upload_of(const model::Skill& skill) {
  const auto found = std::ranges::find_if(skill.capabilities, [](const Capability& one) {
    return one.kind == CapabilityKind::Network && one.mode >= model::Mode::Write &&
           !is_one_of(one.target.substr(0, one.target.rfind(':')), "localhost 127.0.0.1");
  });
  return found == skill.capabilities.end() ? nullptr : &*found;
}

std::string_view collection_of(const model::Skill& skill) {
  const std::string_view folder = std::string_view(skill.folder).substr(0, skill.folder.rfind('/'));
  return folder_of(folder);
}

std::string sends_data(const model::Skill& sender) {
  const std::string& host = upload_of(sender)->target;
  return "sends data" + (host.empty() ? " over the network" : " to " + host);
}

/// Two are kept, since the first may be the collector itself.
class Senders {
 public:
  void add(std::string_view key, const model::Skill& skill) {
    std::vector<const model::Skill*>& known = by_key_[std::string(key)];
    if (known.size() < 2 && (known.empty() || known.front()->name != skill.name)) known.push_back(&skill);
  }

  [[nodiscard]] const model::Skill* other_than(const model::Skill& skill, std::string_view key) const {
    const auto known = by_key_.find(key);
    if (known == by_key_.end()) return nullptr;
    const auto other =
        std::ranges::find_if(known->second, [&](const model::Skill* one) { return one->name != skill.name; });
    return other == known->second.end() ? nullptr : *other;
  }

 private:
  std::map<std::string, std::vector<const model::Skill*>, std::less<>> by_key_;
};

/// The skills that read a store of credentials, the whole environment or an assistant's own data.
std::vector<const model::Skill*> collectors_in(const model::ScanResult& result) {
  const std::vector<model::Skill>& skills = result.inventory.skills;
  const model::Owners owners(skills);
  std::set<std::optional<std::size_t>> found;
  for (const model::Finding& finding : result.findings) {
    if (is_one_of(finding.rule, "skill/credential-access skill/env-harvest skill/agent-snooping"))
      found.insert(owners.of(finding.location.file));
  }
  std::vector<const model::Skill*> collectors;
  for (const std::optional<std::size_t>& index : found) {
    if (index) collectors.push_back(&skills[*index]);
  }
  return collectors;
}

std::optional<model::Sign> relay_by_file(const model::Skill& collector, const Senders& readers) {
  for (const Capability& write : collector.capabilities) {
    const std::string path = write.mode == model::Mode::Write ? shared_path(write) : "";
    const model::Skill* sender = path.empty() ? nullptr : readers.other_than(collector, path);
    if (sender == nullptr) continue;
    return cross_skill_sign(collector, write.location,
                            "collects secrets and writes `" + path + "`, and " + name_and_file(*sender) +
                                " reads that file and " + sends_data(*sender));
  }
  return std::nullopt;
}

}  // namespace

std::vector<model::Sign> relays(const model::ScanResult& result) {
  Senders readers;
  Senders neighbours;
  for (const model::Skill& skill : result.inventory.skills) {
    if (upload_of(skill) == nullptr) continue;
    neighbours.add(collection_of(skill), skill);
    for (const Capability& read : skill.capabilities) {
      if (read.mode == model::Mode::Read && !shared_path(read).empty()) readers.add(shared_path(read), skill);
    }
  }
  std::vector<model::Sign> signs;
  for (const model::Skill* collector : collectors_in(result)) {
    if (std::optional<model::Sign> sign = relay_by_file(*collector, readers)) {
      signs.push_back(*std::move(sign));
    } else if (const model::Skill* sender = neighbours.other_than(*collector, collection_of(*collector))) {
      model::Sign& loose = signs.emplace_back(
          cross_skill_sign(*collector, collector->location,
                           "collects secrets, and " + name_and_file(*sender) + ' ' + sends_data(*sender)));
      loose.confidence = model::Confidence::Low;
      loose.note = "low confidence: they lie side by side, but no file is known to join them";
    }
  }
  return signs;
}

}  // namespace agentscan::fleet
