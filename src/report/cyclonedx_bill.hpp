#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agentscan/base/paths.hpp"
#include "agentscan/model/scan_result.hpp"

// A scan's inventory as the graph that a bill of materials describes.
namespace agentscan::report::bom {

/// What is known of a part's own dependencies.
enum class Knowledge : std::uint8_t { Unknown, Partial, Listed };

/// A component or a service.
struct Part {
  std::string ref;
  /// `library`, `model`, `agent`, `tool` and so on.
  std::string_view kind;
  std::string group;
  std::string name;
  std::string version;
  std::string description;
  std::string purl;
  bool is_service = false;
  bool is_authenticated = false;
  /// Of a service, or where a plugin comes from.
  std::string address;
  /// For a library: something other than development needs it.
  bool is_required = false;
  std::set<std::string> licences;
  std::set<std::pair<std::string, std::uint32_t>> occurrences;
  std::set<std::pair<std::string, std::string>> properties;
  std::set<std::string> needs;
  Knowledge knowledge = Knowledge::Unknown;
};

void note_place(Part& part, const model::Location& location);
/// An empty value is left out.
void note(Part& part, std::string_view property, std::string_view value);

class Bill {
 public:
  explicit Bill(std::string project_name);

  /// Gives it a ref that no other part has. It stays where it is while others are added.
  Part& add(std::string_view kind, const std::string& wanted_ref, std::string name);

  Part& project() { return parts_.front(); }
  /// The project first.
  [[nodiscard]] const std::deque<Part>& parts() const { return parts_; }

  /// `folder` is empty or ends with `/`. The last holder of a folder counts.
  void let_hold(Part& holder, const std::string& folder) { holders_[folder] = &holder; }
  /// The innermost skill, plugin or target around a file, or else the project.
  Part& holder_of(std::string_view file);

 private:
  std::deque<Part> parts_;
  std::map<std::string, std::size_t> uses_of_refs_;
  std::map<std::string, Part*, std::less<>> holders_;
};

struct Vulnerability {
  /// All that report it, worst first.
  std::vector<const model::Finding*> findings;
  std::set<std::string> affects;
};

struct Graph {
  Bill bill;
  /// By id.
  std::map<std::string, Vulnerability> vulnerabilities;
};

Graph graph_of(const model::ScanResult& result);

/// `servers` has a part for each of the inventory's.
void add_libraries(Graph& graph, const model::ScanResult& result, const std::vector<Part*>& servers);

}  // namespace agentscan::report::bom
