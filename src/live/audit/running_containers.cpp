#include "running_containers.hpp"

#include <algorithm>

#include "agentscan/base/words.hpp"
#include "agentscan/formats/json.hpp"
#include "host_files.hpp"
#include "processes.hpp"

namespace agentscan::live::audit {
namespace {

void add_powers(Container& container, const formats::Node& capabilities) {
  for (const formats::Node& capability : capabilities.items) {
    const std::string name = to_lower(capability.text);
    if (is_one_of(name.substr(name.starts_with("cap_") ? 4 : 0),
                  "all sys_admin sys_module sys_rawio dac_read_search"))
      container.powers.push_back("the capability " + std::string(capability.text));
  }
}

Container inspected_container(const formats::Node& node, bool is_rootless) {
  const formats::Node& host = node.at("HostConfig");
  const std::string_view user = split(node.at("Config").at("User").text, ':').front();
  Container container{.name = std::string(base_name(node.at("Name").text)),
                      .is_root = !is_rootless && (user.empty() || user == "0" || user == "root"),
                      .is_rootless = is_rootless,
                      .shares_processes = host.at("PidMode").text == "host",
                      .shares_network = host.at("NetworkMode").text == "host"};
  add_powers(container, host.at("CapAdd"));
  for (const formats::Node& option : host.at("SecurityOpt").items) {
    if (is_one_of(option.text, "seccomp=unconfined seccomp:unconfined"))
      container.powers.emplace_back("no seccomp filter");
  }
  if (host.at("Privileged").boolean() == true) container.powers = {"every privilege"};
  for (const formats::Node& mount : node.at("Mounts").items) {
    if (mount.at("Type").text == "bind")
      container.mounts.push_back({std::string(mount.at("Source").text), mount.at("RW").boolean() != false});
  }
  return container;
}

std::vector<Container> inspected_containers(Inquiry& inquiry, Probe probe, bool is_rootless) {
  std::vector<Container> containers;
  const std::optional<std::string_view> text = inquiry.output(probe);
  if (!text) return containers;
  const Result<formats::Document> document = formats::read_json(*text);
  if (!document || !document->root.is_list()) {
    inquiry.doubt_output(probe);
    return containers;
  }
  for (const formats::Node& node : document->root.items) {
    if (!node.at("HostConfig").at("Privileged").boolean().has_value()) inquiry.doubt_output(probe);
    containers.push_back(inspected_container(node, is_rootless));
  }
  if (containers.empty()) inquiry.does_not_apply("no container is running");
  return containers;
}

/// By the OCI runtime specification.
Container specified_container(const formats::Node& root, std::string_view path) {
  const auto has_own = [&](std::string_view type) {
    return std::ranges::any_of(root.at("linux").at("namespaces").items,
                               [&](const formats::Node& space) { return space.at("type").text == type; });
  };
  const formats::Node& notes = root.at("annotations");
  const std::string pod(notes.at("io.kubernetes.cri.sandbox-name").text);
  Container container{
      .name = pod.empty() ? std::string(base_name(path.substr(0, path.rfind('/'))).substr(0, 40))
                          : pod + '/' + std::string(notes.at("io.kubernetes.cri.container-name").text),
      .is_root = root.at("process").at("user").at("uid").text == "0" && !has_own("user"),
      .is_rootless = has_own("user"),
      .shares_processes = !has_own("pid"),
      .shares_network = !has_own("network")};
  add_powers(container, root.at("process").at("capabilities").at("bounding"));
  for (const formats::Node& mount : root.at("mounts").items) {
    if (!mount.at("source").text.starts_with('/')) continue;
    container.mounts.push_back(
        {std::string(mount.at("source").text),
         std::ranges::count(mount.at("options").items, "ro", &formats::Node::text) == 0});
  }
  return container;
}

/// Whether this user runs the program. The containers of any other user who does are a doubt.
bool is_run_by(Inquiry& inquiry, const std::string& user, std::string_view program,
               const std::string& engine) {
  bool is_run = false;
  for (const Process& process : processes_of(inquiry)) {
    if (process.program != program) continue;
    is_run = is_run || process.user == user;
    if (process.user != user)
      inquiry.doubt("the " + engine + " containers of " + process.user + " were not inspected");
  }
  if (!is_run) inquiry.does_not_apply(engine + " is not running");
  return is_run;
}

}  // namespace

std::vector<Container> docker_containers(Inquiry& inquiry) {
  if (!is_run_by(inquiry, "root", "dockerd", "Docker")) return {};
  return inspected_containers(inquiry, Probe::Docker, false);
}

std::vector<Container> podman_containers(Inquiry& inquiry) {
  const std::string user = login_user(inquiry);
  if (!is_run_by(inquiry, user, "conmon", "Podman")) return {};
  return inspected_containers(inquiry, Probe::Podman, user != "root");
}

std::vector<Container> containerd_containers(Inquiry& inquiry) {
  std::vector<Container> containers;
  const bool has_shim = std::ranges::any_of(processes_of(inquiry), [](const Process& process) {
    return process.program.starts_with("containerd-shim") && std::ranges::count(process.words, "moby") == 0;
  });
  if (!has_shim) {
    inquiry.does_not_apply("containerd runs no container of its own");
    return containers;
  }
  for (const HostFile& file : files_from(inquiry, Probe::Containerd)) {
    if (contains(file.path, ".task/moby/")) continue;
    const auto document = document_of(inquiry, file);
    if (document && document->root.at("process").is_map()) {
      containers.push_back(specified_container(document->root, file.path));
    } else if (document) {
      inquiry.doubt_output(Probe::Containerd);
    }
  }
  if (containers.empty() && !inquiry.has_doubts())
    inquiry.doubt("containerd keeps its containers in a folder that was not read");
  return containers;
}

}  // namespace agentscan::live::audit
