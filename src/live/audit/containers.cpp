#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/words.hpp"
#include "checks.hpp"
#include "host_files.hpp"
#include "listeners.hpp"
#include "processes.hpp"
#include "running_containers.hpp"

namespace agentscan::live::audit {
namespace {

void flag_tcp_endpoint(Inquiry& inquiry, const std::string& engine, std::string_view word) {
  const std::string address(base_name(word));
  inquiry.flag(address, engine + " takes orders on " + address + " without a client certificate",
               is_loopback(address.substr(0, address.rfind(':'))) ? Severity::High : Severity::Critical);
}

void judge_socket_mode(Inquiry& inquiry, std::string_view path) {
  const std::vector<HostFile> files = files_from(inquiry, Probe::EngineSockets);
  const HostFile* socket = file_at(files, path);
  if (socket != nullptr && others_who_may(inquiry, 'w', *socket, files) == "every user")
    inquiry.flag(socket->path, "every user may use " + socket->path, Severity::High);
}

/// The daemon's file. It is a doubt if the daemon was told to read another.
std::optional<formats::Document> engine_config(Inquiry& inquiry, const Process& daemon,
                                               std::string_view path) {
  const bool has_other =
      std::ranges::any_of(
          daemon.words, [](std::string_view word) { return word.starts_with("--config") || word == "-c"; }) &&
      std::ranges::none_of(daemon.words, [&](std::string_view word) { return word.ends_with(path); });
  if (has_other || daemon.user != "root") {
    inquiry.doubt(std::string(daemon.program) + " has a configuration file that was not read");
    return std::nullopt;
  }
  const std::vector<HostFile> files = files_from(inquiry, Probe::EngineConfigs);
  const HostFile* file = file_at(files, path);
  return file == nullptr || trim(file->text).empty() ? std::nullopt : document_of(inquiry, *file);
}

std::vector<Process> daemons_named(Inquiry& inquiry, const std::string& program) {
  std::vector<Process> processes = processes_of(inquiry);
  std::erase_if(processes, [&](const Process& process) { return process.program != program; });
  if (processes.empty()) inquiry.does_not_apply(program + " is not running");
  return processes;
}

void judge_docker_daemon(Inquiry& inquiry) {
  for (const Process& daemon : daemons_named(inquiry, "dockerd")) {
    const auto config = engine_config(inquiry, daemon, "/etc/docker/daemon.json");
    const formats::Node root = config ? config->root : formats::Node();
    judge_socket_mode(inquiry, "/run/docker.sock");
    std::vector<std::string_view> words = daemon.words;
    std::ranges::transform(root.at("hosts").items, std::back_inserter(words), &formats::Node::text);
    if (root.at("tlsverify").boolean() == true || std::ranges::any_of(words, [](std::string_view word) {
          return is_one_of(word, "--tlsverify --tlsverify=true");
        }))
      continue;
    std::string_view previous;
    for (const std::string_view word : words) {
      const bool is_bare_host = is_one_of(previous, "-H --host") && !contains(word, "://");
      if (contains(word, "tcp://") || is_bare_host) flag_tcp_endpoint(inquiry, "Docker", word);
      previous = word;
    }
  }
}

void judge_podman_service(Inquiry& inquiry) {
  bool is_served = false;
  for (const Process& process : processes_of(inquiry)) {
    if (process.program != "podman" || std::ranges::count(process.words, "service") == 0) continue;
    is_served = true;
    if (std::ranges::any_of(process.words,
                            [](std::string_view word) { return word.starts_with("--tls-client-ca"); }))
      continue;
    for (const std::string_view word : process.words) {
      if (word.starts_with("tcp:")) flag_tcp_endpoint(inquiry, "Podman", word.substr(4));
    }
  }
  // systemd holds the socket, and starts the service only when it is used.
  constexpr std::string_view kSocket = "/run/podman/podman.sock";
  judge_socket_mode(inquiry, kSocket);
  if (!is_served && file_at(files_from(inquiry, Probe::EngineSockets), kSocket) == nullptr)
    inquiry.does_not_apply("Podman's API is not served");
}

void judge_containerd_daemon(Inquiry& inquiry) {
  for (const Process& daemon : daemons_named(inquiry, "containerd")) {
    judge_socket_mode(inquiry, "/run/containerd/containerd.sock");
    const auto config = engine_config(inquiry, daemon, "/etc/containerd/config.toml");
    if (!config) continue;
    if (!config->root.at("imports").items.empty())
      inquiry.doubt("containerd imports files that were not read");
    const formats::Node& grpc = config->root.at("grpc");
    if (!grpc.at("tcp_address").text.empty() && grpc.at("tcp_tls_ca").text.empty())
      flag_tcp_endpoint(inquiry, "containerd", grpc.at("tcp_address").text);
  }
}

Severity severity_for(const Container& container) {
  return container.is_rootless ? Severity::Medium : Severity::High;
}

void judge_powers(Inquiry& inquiry, const Container& container) {
  static const RE2 kEngineOwn(
      R"((?:/var)?/(?:lib|run)/(?:kubelet|containerd|containers|nerdctl|rancher|k3s)/.*|/dev/.*)");
  if (!container.powers.empty())
    inquiry.flag(container.name, "the container " + container.name + " has " + join(container.powers, ", "),
                 severity_for(container));
  // Most images start as root, which matters once they can write to the host.
  for (const Container::Mount& mount : container.mounts) {
    if (container.is_root && mount.is_writable && !RE2::FullMatch(mount.source, kEngineOwn))
      inquiry.flag(container.name,
                   "the container " + container.name + " starts as root and can write to " + mount.source,
                   Severity::Low, Confidence::Medium);
  }
}

void judge_host_access(Inquiry& inquiry, const Container& container) {
  // A socket takes orders, and keys can be read, even through a read-only mount.
  static const RE2 kAlways(
      R"(/|(?:/var)?/run(?:/(?:containerd|podman))?|.*/(?:docker|podman|containerd|crio)\.sock|/etc|/home|)"
      R"((?:/root|/home/[^/]+)(?:/\.(?:ssh|aws|kube|gnupg))?)");
  static const RE2 kIfWritable(
      R"(/(?:proc|sys|dev|boot|usr|bin|sbin|lib|var|var/lib/docker|etc/(?:cron|systemd|sudoers|ssh).*))");
  const std::string start = "the container " + container.name;
  for (const Container::Mount& mount : container.mounts) {
    if (RE2::FullMatch(mount.source, kAlways) ||
        (mount.is_writable && RE2::FullMatch(mount.source, kIfWritable)))
      inquiry.flag(container.name + ':' + mount.source, start + " mounts the host's " + mount.source,
                   severity_for(container));
  }
  if (container.shares_processes)
    inquiry.flag(container.name + ":pid", start + " sees the host's processes", severity_for(container));
  if (container.shares_network)
    inquiry.flag(container.name + ":network", start + " uses the host's network, loopback included",
                 Severity::Medium);
}

struct Engine {
  std::string title;
  void (*judge_daemon)(Inquiry&);
  std::vector<Probe> daemon_probes;
  std::vector<Container> (*list)(Inquiry&);
  std::vector<Probe> list_probes;
};

void add_engine_rows(std::vector<Row>& rows, const Engine& engine) {
  const auto on_each = [list = engine.list](void (*judge)(Inquiry&, const Container&)) {
    return [list, judge](Inquiry& inquiry) {
      for (const Container& container : list(inquiry)) judge(inquiry, container);
    };
  };
  const std::string name = to_lower(engine.title);
  rows.push_back({name + "-api-open", Severity::Critical, 306, "The API of " + engine.title + " is open",
                  "Whoever reaches it can start a container that owns the host.",
                  "Serve it only on a Unix socket of mode 660, or require client certificates.",
                  engine.daemon_probes, engine.judge_daemon});
  rows.push_back({name + "-privileged", Severity::High, 250,
                  "A " + engine.title + " container has more rights than it should",
                  "Code that an agent runs in it can act on the host.",
                  "Drop --privileged and the added capabilities, keep the seccomp filter, and set a user.",
                  engine.list_probes, on_each(judge_powers)});
  rows.push_back({name + "-host-access", Severity::High, 668,
                  "A " + engine.title + " container reaches into the host",
                  "The engine's socket, system folders and the host's namespaces each undo the isolation.",
                  "Mount only the data that it needs, and give it its own network and processes.",
                  engine.list_probes, on_each(judge_host_access)});
}

}  // namespace

std::vector<Row> container_rows() {
  using enum Probe;
  std::vector<Row> rows;
  add_engine_rows(rows, {"Docker",
                         judge_docker_daemon,
                         {Processes, EngineConfigs, EngineSockets},
                         docker_containers,
                         {Processes, Docker}});
  add_engine_rows(rows, {"Podman",
                         judge_podman_service,
                         {Processes, EngineSockets},
                         podman_containers,
                         {User, Processes, Podman}});
  add_engine_rows(rows, {"containerd",
                         judge_containerd_daemon,
                         {Processes, EngineConfigs, EngineSockets},
                         containerd_containers,
                         {Processes, Containerd}});
  return rows;
}

}  // namespace agentscan::live::audit
