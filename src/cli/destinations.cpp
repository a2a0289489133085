#include "destinations.hpp"

#include <algorithm>
#include <set>

#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/names.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "registry/recorder.hpp"
#include "target.hpp"

namespace agentscan::cli {
namespace {

namespace fs = std::filesystem;

/// Judged by the name at the end of any links. No report has such a name.
bool holds_source(const fs::path& file) {
  std::error_code error;
  const fs::path real = fs::canonical(file, error);
  if (error || !fs::is_regular_file(real, error) || fs::is_empty(real, error)) return false;
  const std::string name = real.filename();
  return model::language_of(name) || collect::unsupported_language_of(name) || name == manifest::kFileName ||
         collect::is_skill_manifest(name) ||
         collect::is_agent_entry(name, real.parent_path().filename().native());
}

/// A link may lead to a file that the run has yet to make.
fs::path place_written_by(fs::path file) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(file, error); ++links)
    file = file.parent_path() / fs::read_symlink(file, error);
  return fs::weakly_canonical(fs::absolute(file, error), error);
}

bool is_same_place(const fs::path& left, const fs::path& right) {
  std::error_code error;
  return !left.empty() && !right.empty() &&
         (fs::equivalent(left, right, error) || place_written_by(left) == place_written_by(right));
}

bool would_replace(const fs::path& written, const UsedFile& kept) {
  std::error_code error;
  const fs::file_status status = fs::status(kept.path, error);
  if (fs::is_directory(status)) {
    const fs::path place = place_written_by(written);
    const std::string extension = to_lower(place.extension().string());
    return (extension == ".yaml" || extension == ".yml") &&
           place.string().starts_with((place_written_by(kept.path) / "").string());
  }
  // A terminal or /dev/null may well be both read and written.
  return !fs::is_other(status) && is_same_place(written, kept.path);
}

std::optional<Error> check_spared(const UsedFiles& written, const UsedFiles& kept) {
  for (const UsedFile& output : written) {
    for (const UsedFile& other : kept) {
      if (output.name == other.name || !would_replace(output.path, other)) continue;
      return Error{"cannot write " + output.name + " to '" + output.path.string() + "': it is " + other.name +
                   ". Choose another file."};
    }
  }
  return std::nullopt;
}

void add_inputs_of_flags(const Scan& scan, UsedFiles& files) {
  // A scan may refresh its own baseline, with a report that can be the next one.
  const bool refreshes_baseline =
      !scan.is_live && std::ranges::any_of(scan.reports, [&](const Destination& report) {
        return report.format == report::Format::Json && is_same_place(report.file, scan.baseline);
      });
  if (!refreshes_baseline) files.push_back({scan.baseline, "the baseline"});
  files.push_back({advisories::database_path(), "the advisory database"});
  if (scan.reads_settings)
    files.push_back({folder_of_target(scan.target) / ".agentscan", "among the settings"});
  const std::vector<std::string_view> profiles = govern::profile_names();
  for (const std::string& policy : scan.policies) {
    if (std::ranges::count(profiles, policy) == 0) files.push_back({policy, "a policy"});
  }
  for (const Paths* paths : {&scan.rules, &scan.yara}) {
    std::ranges::transform(*paths, std::back_inserter(files),
                           [](const fs::path& path) { return UsedFile{path, "among the rules"}; });
  }
}

UsedFiles outputs_of(const Scan& scan, const UsedFiles& files) {
  UsedFiles written;
  std::ranges::transform(scan.reports, std::back_inserter(written), [](const Destination& report) {
    return UsedFile{report.file.empty() ? "/dev/stdout" : report.file, "a report"};
  });
  std::ranges::copy_if(files, std::back_inserter(written), &UsedFile::is_written);
  return written;
}

std::optional<Error> check_destinations(const std::vector<Destination>& reports) {
  std::set<fs::path> files;
  std::error_code error;
  for (const auto& [format, file] : reports) {
    if (!files.insert(file.empty() ? file : fs::absolute(file, error).lexically_normal()).second) {
      return Error{"two reports go to " + (file.empty() ? "standard output" : "'" + file.string() + "'") +
                   ". Give each its own file."};
    }
    if (auto refusal = check_source_is_spared(file)) return refusal;
    if (fs::is_directory(file, error)) return write_error(file, "it is a folder. Give a file name.");
    if (file.has_parent_path() && !fs::is_directory(file.parent_path(), error)) {
      return write_error(file, "there is no such folder. Create it first.");
    }
  }
  return std::nullopt;
}

}  // namespace

Error write_error(const fs::path& file, const std::string& cause) {
  return {"cannot write '" + file.string() + "': " + cause};
}

std::optional<Error> check_source_is_spared(const fs::path& output) {
  if (!holds_source(output)) return std::nullopt;
  return write_error(output, "it holds code or an agent's settings. Choose another file.");
}

std::optional<Error> check_outputs(const Scan& command, UsedFiles files) {
  files.insert(files.begin(), {.path = Recorder(command).file(), .name = "the registry", .is_written = true});
  add_inputs_of_flags(command, files);
  if (auto error = check_spared(outputs_of(command, files), files)) return error;
  return check_destinations(command.reports);
}

std::optional<Error> check_scanned_files_are_spared(const Scan& command, const model::Inventory& inventory) {
  std::set<fs::path> inputs{command.target};
  const fs::path folder = folder_of_target(command.target);
  const auto add = [&](const auto& entries) {
    for (const auto& entry : entries) inputs.insert(folder / entry.location.file);
  };
  std::error_code error;
  for (const auto& [format, file] : command.reports) {
    if (!fs::is_regular_file(file, error)) continue;
    if (inputs.size() == 1 && is_on_disk(command)) {
      add(inventory.agents);
      add(inventory.tools);
      add(inventory.mcp_servers);
      add(inventory.components);
      add(inventory.skills);
      add(inventory.dependencies);
    }
    for (const fs::path& input : inputs) {
      if (fs::equivalent(input, file, error))
        return write_error(file, "it was scanned. Choose another file.");
    }
  }
  return std::nullopt;
}

}  // namespace agentscan::cli
