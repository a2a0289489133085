#include "named_policy.hpp"

#include "agentscan/base/nearest.hpp"
#include "target.hpp"
#include "user_files.hpp"

namespace agentscan::cli {
namespace {

namespace fs = std::filesystem;

/// As it was typed if the base has that, since the change may have made a link of a folder on the way.
std::string path_in_base(const Scan& command, const fs::path& file, const collect::Revision& base) {
  std::error_code error;
  const auto plain = [&](const fs::path& path) { return fs::absolute(path, error).lexically_normal(); };
  std::string typed =
      plain(file).lexically_relative(plain(folder_of_target(command.target) / ".")).generic_string();
  if (const FoundFile found = base.read(typed); found && *found) return typed;
  return path_from_target(command, file).generic_string();
}

/// A file in git is taken from the base revision, like the project's other settings. False for any other.
Result<bool> add_policy_of_base(const std::string& name, const Scan& command, const collect::Revision& base,
                                ScanInputs& inputs) {
  const std::string path = path_in_base(command, name, base);
  const FoundFile earlier = base.read(path);
  const FoundFile now = read_if_present(name, kMaxSettingsBytes);
  if (!earlier) return failure("--policy '" + name + "': " + earlier.error().message);
  if (!now || (!*earlier && !(*now && base.is_in_git(path)))) return false;
  govern::Rulings& rulings = inputs.options.rulings;
  govern::Rulings once_merged;
  for (const auto& [bytes, into] : {std::pair(*earlier, &rulings), std::pair(*now, &once_merged)}) {
    if (auto error = bytes ? govern::add_policy_file(*into, name, *bytes, inputs.catalogue) : std::nullopt)
      return tl::unexpected(*std::move(error));
  }
  const auto as_settings = [](const FoundFile& bytes) {
    return [&bytes](std::string_view asked) {
      return asked == govern::kPolicyFile ? bytes : FoundFile(std::nullopt);
    };
  };
  for (model::Notice& notice : govern::pending_settings(as_settings(earlier), as_settings(now))) {
    notice.location.file = path;
    rulings.notices.push_back(std::move(notice));
  }
  return true;
}

}  // namespace

std::optional<Error> add_named_policy(const std::string& name, const Scan& command,
                                      const std::optional<collect::Revision>& base, ScanInputs& inputs) {
  if (govern::add_profile(inputs.options.rulings, name, inputs.catalogue)) return std::nullopt;
  const Result<bool> is_of_base = base ? add_policy_of_base(name, command, *base, inputs) : false;
  if (!is_of_base) return is_of_base.error();
  if (*is_of_base) return std::nullopt;
  const FoundFile bytes = read_if_present(name, kMaxSettingsBytes);
  if (!bytes) return Error{"--policy '" + name + "': " + bytes.error().message};
  if (const std::optional<std::string>& found = *bytes)
    return govern::add_policy_file(inputs.options.rulings, name, *found, inputs.catalogue);
  const std::vector<std::string_view> profiles = govern::profile_names();
  const std::optional<std::string_view> near = nearest(name, profiles);
  return Error{"--policy: there is no file or profile '" + name + "'. " +
               (near ? "Did you mean " + std::string(*near) + '?'
                     : "The profiles are " + join({profiles.begin(), profiles.end()}, ", ") + '.')};
}

}  // namespace agentscan::cli
