#include <algorithm>
#include <tuple>

#include "ci/places.hpp"
#include "cyclonedx_bill.hpp"
#include "cyclonedx_names.hpp"

namespace agentscan::report::bom {
namespace {

using model::Dependency;

/// A package within a file or a folder.
using Named = std::tuple<std::string_view, model::PackageKind, std::string>;

Named named_in(std::string_view place, model::PackageKind ecosystem, std::string_view name) {
  return {place, ecosystem, model::canonical_name(ecosystem, name)};
}

/// The same for all spellings of one package, version and origin.
std::string identity_of(Dependency dependency) {
  dependency.name = model::canonical_name(dependency.ecosystem, dependency.name);
  if (dependency.source != model::PackageSource::Path) return package_url(dependency);
  return "local:" + ci::uri_path(folder_of(dependency.location.file)) + '#' + encoded(dependency.name) + '@' +
         encoded(dependency.version);
}

class LibraryAdder {
 public:
  LibraryAdder(Graph& graph, const model::ScanResult& result) : graph_(graph), result_(result) {}

  void add(const std::vector<Part*>& servers) && {
    std::multimap<std::pair<std::string_view, std::string_view>, Part*> launchers;
    for (std::size_t at = 0; at < servers.size(); ++at) {
      const model::McpServer& server = result_.inventory.mcp_servers[at];
      launchers.emplace(std::pair<std::string_view, std::string_view>(server.location.file, server.name),
                        servers[at]);
    }
    const std::vector<Dependency>& all = result_.inventory.dependencies;
    for (const Dependency& dependency : all) index(dependency);
    for (const Dependency& dependency : all) {
      Part& part = part_for(dependency);
      describe(part, dependency);
      link_needs(part, dependency);
      const auto [first, last] = launchers.equal_range({dependency.location.file, dependency.server});
      if (!dependency.server.empty() && first != last) {
        for (auto entry = first; entry != last; ++entry) {
          entry->second->needs.insert(part.ref);
          entry->second->knowledge = Knowledge::Partial;
        }
      } else if (dependency.is_direct) {
        graph_.bill.holder_of(dependency.location.file).needs.insert(part.ref);
      }
    }
    for (const model::Finding& finding : result_.findings) {
      if (finding.advisory) add_vulnerability(finding, *finding.advisory);
    }
  }

 private:
  void index(const Dependency& dependency) {
    const std::string& file = dependency.location.file;
    in_files_.emplace(named_in(file, dependency.ecosystem, dependency.name), &dependency);
    if (!dependency.needs.empty()) files_with_edges_.insert(file);
    if (!dependency.version.empty() && dependency.is_direct && dependency.server.empty())
      pins_.emplace(named_in(folder_of(file), dependency.ecosystem, dependency.name), &dependency);
  }

  /// A range is the package that a lockfile beside it pins, if there is just one.
  [[nodiscard]] const Dependency* pinned(const Dependency& dependency) const {
    if (!dependency.version.empty() || !dependency.server.empty()) return &dependency;
    const auto [first, last] = pins_.equal_range(
        named_in(folder_of(dependency.location.file), dependency.ecosystem, dependency.name));
    const bool is_one = first != last && std::all_of(first, last, [&, one = first](const auto& entry) {
                          return entry.second->version == one->second->version;
                        });
    return is_one ? first->second : &dependency;
  }

  Part& part_for(const Dependency& given) {
    const Dependency& dependency = *pinned(given);
    const std::string identity = identity_of(dependency);
    Part*& part = parts_[identity];
    if (part != nullptr) return *part;
    const bool is_local = dependency.source == model::PackageSource::Path;
    const std::string purl = is_local ? "" : package_url(dependency);
    auto [group, name] = group_and_name(dependency);
    part = &graph_.bill.add("library", is_local ? identity : purl, std::move(name));
    part->group = std::move(group);
    part->version = version_of(dependency);
    part->purl = purl;
    note(*part, "ecosystem", name_of(dependency.ecosystem));
    if (dependency.source != model::PackageSource::Registry)
      note(*part, "source", name_of(dependency.source));
    return *part;
  }

  static void describe(Part& part, const Dependency& dependency) {
    note_place(part, dependency.location);
    note(part, "range", dependency.range);
    part.is_required = part.is_required || !dependency.is_for_development;
    if (!dependency.licence.empty()) part.licences.insert(dependency.licence);
  }

  [[nodiscard]] const Dependency* find(const Named& name, std::string_view version) const {
    const auto [first, last] = in_files_.equal_range(name);
    const auto found =
        std::find_if(first, last, [&](const auto& entry) { return entry.second->version == version; });
    return found == last ? nullptr : found->second;
  }

  void link_needs(Part& part, const Dependency& dependency) {
    const std::string& file = dependency.location.file;
    if (files_with_edges_.contains(file) && part.knowledge == Knowledge::Unknown)
      part.knowledge = Knowledge::Listed;
    for (const std::string_view need : dependency.needs) {
      const std::size_t at = std::min(need.find('@', 1), need.size());
      const Dependency* needed = find(named_in(file, dependency.ecosystem, need.substr(0, at)),
                                      need.substr(std::min(at + 1, need.size())));
      if (needed == nullptr) {
        part.knowledge = Knowledge::Partial;
      } else if (const Part& other = part_for(*needed); &other != &part) {
        part.needs.insert(other.ref);
      }
    }
  }

  void add_vulnerability(const model::Finding& finding, const model::Advisory& advisory) {
    const Dependency* listed =
        find(named_in(finding.location.file, advisory.ecosystem, advisory.package), advisory.version);
    const Dependency stated{.name = advisory.package,
                            .ecosystem = advisory.ecosystem,
                            .version = advisory.version,
                            .location = finding.location};
    Part& part = part_for(listed != nullptr ? *listed : stated);
    if (part.occurrences.empty()) describe(part, stated);
    Vulnerability& vulnerability = graph_.vulnerabilities[advisory.id];
    vulnerability.findings.push_back(&finding);
    vulnerability.affects.insert(part.ref);
  }

  Graph& graph_;
  const model::ScanResult& result_;
  std::map<std::string, Part*> parts_;
  std::multimap<Named, const Dependency*> in_files_;
  std::multimap<Named, const Dependency*> pins_;
  std::set<std::string_view> files_with_edges_;
};

}  // namespace

void add_libraries(Graph& graph, const model::ScanResult& result, const std::vector<Part*>& servers) {
  LibraryAdder(graph, result).add(servers);
}

}  // namespace agentscan::report::bom
