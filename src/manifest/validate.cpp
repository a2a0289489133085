#include <re2/re2.h>

#include <charconv>
#include <map>
#include <set>

#include "agentscan/formats/yaml_advice.hpp"
#include "stages.hpp"

namespace agentscan::manifest {
namespace {

bool is_text(const Value& value) { return value.kind == Value::Kind::String; }

void report_unreadable(std::string_view error, Faults& faults) {
  Position at;
  std::from_chars(error.begin(), error.end(), at.line);
  faults.error(Stage::Preflight, at,
               "The YAML cannot be read: " + std::string(error.substr(error.find(' ') + 1)));
}

bool passes_preflight(const Value& document, Faults& faults) {
  const Value& version = document.at("spec_version");
  if (version.text == "1.0") return true;
  if (document.kind != Value::Kind::Map) {
    faults.error(Stage::Preflight, document.position,
                 "The manifest is not a map of fields. `agentscan init` or `agentscan generate` writes one.");
  } else if (version.kind == Value::Kind::Null) {
    faults.error(Stage::Preflight, document.position,
                 R"(`spec_version` is missing. Add `spec_version: "1.0"`.)");
  } else {
    faults.error(Stage::Preflight, version.position,
                 R"(`spec_version` is not one that agentscan reads. Write `spec_version: "1.0"`.)");
  }
  return false;
}

void check_identity(const Value& document, Faults& faults) {
  if (const Value& name = document.at("name"); is_text(name) && !is_valid_name(name.text)) {
    faults.error(
        Stage::Identity, name.position,
        "`name` may hold only lowercase letters, digits and hyphens, with a letter first and no hyphen "
        "last. Write it like `my-agent`, and put any other form in `display_name`.");
  }
  if (const Value& version = document.at("version"); is_text(version) && !is_valid_version(version.text)) {
    faults.error(Stage::Identity, version.position,
                 "`version` is not a semantic version. Write three numbers without leading zeros, such as "
                 "`1.0.0` or `1.0.0-rc.1`.");
  }
  if (const Value& text = document.at("description"); is_text(text) && trim(text.text).empty()) {
    const auto report = text.text.empty() ? &Faults::error : &Faults::warn;
    (faults.*report)(Stage::Identity, text.position, "`description` is empty. Say what the agent does.");
  }
  if (const Value& entry = document.at("runtime").at("entry_point"); is_text(entry) && entry.text.empty())
    faults.error(Stage::Identity, entry.position,
                 "`runtime.entry_point` is empty. Name the file that starts the agent.");
}

void check_execution(const Value& execution, Faults& faults) {
  static const RE2 kHours(R"(\d\d:\d\d-\d\d:\d\d)");
  static const RE2 kHoursOfDay(R"((([01]\d|2[0-3]):[0-5]\d-?|24:00){2})");
  const Value& schedule = execution.at("schedule");
  if (execution.at("type").text == "scheduled" && schedule.text.empty() &&
      (is_text(schedule) || schedule.kind == Value::Kind::Null)) {
    faults.error(
        Stage::Consistency, execution.at("type").position,
        R"(A scheduled agent needs `execution.schedule`. Add a line such as `schedule: "0 9 * * *"`.)");
  }
  for (const Value& window : execution.at("permitted_windows").items) {
    const Value& hours = window.at("hours");
    if (!is_text(hours) || (RE2::FullMatch(hours.text, kHours) && RE2::FullMatch(hours.text, kHoursOfDay)))
      continue;
    const bool is_tolerated = hours.text.empty() || RE2::FullMatch(hours.text, kHours);
    (faults.*(is_tolerated ? &Faults::warn : &Faults::error))(
        Stage::Consistency, hours.position, "`hours` is not two times of day. Write it like `09:00-17:00`.");
  }
}

void check_variables(const Value& environments, Faults& faults) {
  std::map<std::string_view, std::uint32_t> allowed;
  for (const Value& name : environments.at("allowed").items) {
    if (is_text(name)) allowed.try_emplace(name.text, name.position.line);
  }
  for (const Value& name : environments.at("denied").items) {
    const auto found = allowed.find(name.text);
    if (found == allowed.end()) continue;
    faults.error(Stage::Consistency, name.position,
                 shown_or(name.text, "This variable") + " is denied here and allowed on line " +
                     std::to_string(found->second) + ". Remove one of the two.");
  }
}

void check_repeats(const Reading& reading, Faults& faults) {
  for (const RepeatedKey& repeat : reading.repeated_keys) {
    faults.warn(Stage::Consistency, repeat.key.position,
                shown_or(repeat.key.text, "This key") + " replaces the one on line " +
                    std::to_string(repeat.earlier_line) + ". Remove one of the two.");
  }
  std::set<std::string_view> ids;
  for (const Value& tool : reading.document.at("capabilities").at("tools").items) {
    const Value& id = tool.at("id");
    if (!is_text(id) || ids.insert(id.text).second) continue;
    faults.warn(Stage::Consistency, id.position,
                "Another tool has " + shown_or(id.text, "this") + " as its id. Rename or remove one.");
  }
}

}  // namespace

bool is_valid_name(std::string_view name) {
  static const RE2 kName("[a-z]([a-z0-9-]*[a-z0-9])?");
  return RE2::FullMatch({name.data(), name.size()}, kName);
}

bool is_valid_version(std::string_view version) {
  static const RE2 kSemanticVersion(R"((0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*))"
                                    R"((-(0|[1-9]\d*|\d*[A-Za-z-][\dA-Za-z-]*))"
                                    R"((\.(0|[1-9]\d*|\d*[A-Za-z-][\dA-Za-z-]*))*)?)"
                                    R"((\+[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?)");
  return RE2::FullMatch({version.data(), version.size()}, kSemanticVersion);
}

Validation validate(std::string_view bytes, const std::string& path, const FileReader& read_beside) {
  Faults faults(path);
  Result<Reading> reading = read_noting_repeats(bytes);
  if (!reading) {
    report_unreadable(formats::with_yaml_advice(bytes, reading.error()).message, faults);
    return {.faults = std::move(faults).in_order()};
  }
  Value& document = reading->document;
  if (passes_preflight(document, faults)) {
    check_types(*reading, faults);
    check_identity(document, faults);
    check_files(document, read_beside, faults);
    check_execution(document.at("execution"), faults);
    check_variables(document.at("permissions").at("environments"), faults);
    check_repeats(*reading, faults);
    check_memory_bundle(read_beside, faults);
  }
  if (document.kind != Value::Kind::Map) document = {};
  return {.document = std::move(document), .faults = std::move(faults).in_order()};
}

bool is_valid(const std::vector<model::Fault>& faults) {
  return std::ranges::all_of(faults, &model::Fault::is_warning);
}

}  // namespace agentscan::manifest
