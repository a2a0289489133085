#include "launch_checks.hpp"

#include <algorithm>
#include <cctype>

#include "agentscan/formats/json.hpp"
#include "paths.hpp"

namespace agentscan::clients {
namespace {

/// `npx` takes the project's own copy of a package, which its lock file pins.
bool is_project_dependency(Reading& reading, const std::string& package) {
  if (!reading.dependencies) {
    std::vector<std::string>& names = reading.dependencies.emplace();
    const auto index = collect::find_file(reading.tree, reading.file.root + "package.json");
    const auto manifest =
        formats::read_json(index ? reading.tree.read(reading.tree.files[*index]).value_or("") : "");
    for (const std::string_view key : {"dependencies", "devDependencies"}) {
      if (!manifest) break;
      for (const formats::Entry& entry : manifest->root.at(key).entries) names.emplace_back(entry.key);
    }
    std::ranges::sort(names);
  }
  return std::ranges::binary_search(*reading.dependencies, package);
}

/// The host's side of a volume or a bind mount, or empty.
std::string_view mounted_path(std::string_view option, std::string_view value) {
  if (option == "-v" || option == "--volume") {
    const std::size_t drive_size =
        value.find(':') == 1 && std::isalpha(static_cast<unsigned char>(value[0])) != 0 ? 2 : 0;
    return value.substr(0, value.find(':', value.starts_with("${") ? value.find('}') : drive_size));
  }
  if (option != "--mount") return "";
  for (const std::string_view field : split(value, ',')) {
    if (field.starts_with("src=") || field.starts_with("source=")) return field.substr(field.find('=') + 1);
  }
  return "";
}

class LaunchChecker {
 public:
  LaunchChecker(Reading& reading, const Launch& launch, const model::McpServer& server,
                const model::Location& location)
      : reading_(reading), launch_(launch), server_(server), location_(location) {}

  void check() {
    if (launch_.is_encoded) {
      report("encoded-launcher", "starts with an encoded PowerShell command");
    } else if (!launch_.shell.empty()) {
      report("shell-launcher", "is started by a script that is given to " + shown(launch_.shell));
    }
    if (!is_pinned(launch_) &&
        (launch_.registry != Registry::Npm || !is_project_dependency(reading_, launch_.package)))
      report("unpinned-server", "runs whichever version of " + shown(package_name(launch_)) + " is newest");
    if (launch_.registry == Registry::Image) {
      for (const auto& [option, value] : launch_.options) check_container_option(option, value);
    } else if (serves_files()) {
      for (const std::string& argument : launch_.arguments)
        check_root(std::string_view(argument).substr(argument.find('=') + 1));
    }
  }

 private:
  void report(std::string kind, const std::string& clause,
              model::Severity at_most = model::Severity::Critical) {
    add_sign(reading_, std::move(kind), location_, subject_ + clause, at_most);
  }

  [[nodiscard]] bool serves_files() const {
    return contains(launch_.package, "filesystem") || contains(launch_.program, "filesystem") ||
           std::ranges::count(server_.capabilities, model::CapabilityKind::Filesystem,
                              &model::Capability::kind) > 0;
  }

  void check_root(std::string_view path) {
    const Extent extent = extent_of(path, reading_.catalogue);
    // A container is given one service's keys in order to call that service.
    if (extent <
        (launch_.registry == Registry::Image && !contains(path, ".ssh") ? Extent::Home : Extent::Sensitive))
      return;
    report("wide-root", "is given " + shown(path) + ", which is " + std::string(wording_of(extent)),
           extent == Extent::Disk ? model::Severity::High : model::Severity::Medium);
  }

  void check_container_option(const std::string& option, const std::string& value) {
    const std::string setting = to_lower(value.empty() ? option : option + '=' + value);
    const std::string_view mounted = mounted_path(option, value);
    if (is_listed(reading_.catalogue.terms("container-escapes"), setting)) {
      report("privileged-container", "runs in a container with " + shown(setting));
    } else if (mounted.ends_with("docker.sock") || mounted.ends_with("podman.sock")) {
      report("privileged-container", "is given the container engine's socket", model::Severity::Medium);
    } else {
      check_root(mounted);
    }
  }

  Reading& reading_;
  const Launch& launch_;
  const model::McpServer& server_;
  const model::Location& location_;
  const std::string subject_ = "server " + shown(server_.name) + ' ';
};

}  // namespace

void check_launch(Reading& reading, const Launch& launch, const model::McpServer& server,
                  const model::Location& location) {
  LaunchChecker(reading, launch, server, location).check();
}

}  // namespace agentscan::clients
