#include "network.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/base/urls.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/collect/names.hpp"
#include "agentscan/model/model_servers.hpp"

namespace agentscan::sandbox {
namespace {

using model::Act;
using model::CapabilityKind;
using model::Mode;

bool is_loopback(std::string_view host) { return is_loopback_host(host) || is_one_of(host, ":: 0.0.0.0"); }

std::string host_key(std::string_view host) { return is_loopback(host) ? "localhost" : to_lower(host); }

std::string target_of(const Endpoint& endpoint) {
  if (endpoint.host == kSampleHost) return "";
  if (endpoint.port.empty()) return endpoint.host;
  return (contains(endpoint.host, ":") ? '[' + endpoint.host + ']' : endpoint.host) + ':' + endpoint.port;
}

/// The address among a call's arguments. Its host is the text that comes first after the port.
Endpoint endpoint_of(const SystemCall& call) {
  constexpr std::string_view kPort = "_port=htons(";
  const std::size_t at = call.arguments.find(kPort);
  if (at == std::string_view::npos) return {};
  const auto index = static_cast<std::size_t>(std::ranges::count(call.arguments.substr(0, at), '"') / 2);
  const std::string_view port = call.arguments.substr(at + kPort.size());
  if (index >= call.texts.size()) return {};
  return {call.texts[index].value, std::string(port.substr(0, port.find(')')))};
}

/// The name in a DNS question, or nothing.
std::string name_asked_in(std::string_view packet) {
  constexpr std::size_t kHeaderBytes = 12;
  if (packet.size() <= kHeaderBytes || packet[4] != 0 || packet[5] != 1) return "";
  packet.remove_prefix(kHeaderBytes);
  std::vector<std::string> labels;
  while (!packet.empty() && packet.front() != 0) {
    const std::size_t length = static_cast<unsigned char>(packet.front());
    if (length >= packet.size()) return "";
    labels.push_back(to_lower(packet.substr(1, length)));
    packet.remove_prefix(length + 1);
  }
  return join(labels, ".");
}

/// Leaves the path in `url`.
Endpoint take_endpoint(std::string_view& url) {
  const std::size_t slashes = url.find("//");
  if (slashes == std::string_view::npos || (slashes != 0 && !url.starts_with("http"))) return {};
  const bool is_secure = url.starts_with("https");
  url.remove_prefix(slashes + 2);
  std::string_view host = url.substr(0, url.find_first_of("/?#"));
  url.remove_prefix(host.size());
  url = url.substr(0, url.find_first_of("?#"));
  host.remove_prefix(host.rfind('@') + 1);
  const std::size_t colon = host.ends_with(']') ? std::string_view::npos : host.rfind(':');
  std::string port(colon == std::string_view::npos ? "" : host.substr(colon + 1));
  // A URL that the hook cut short may end within its password.
  if (port.find_first_not_of("0123456789") != std::string::npos) return {};
  if (port.empty()) port = is_secure ? "443" : "80";
  host = host.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  return {to_lower(host), port};
}

bool is_name_server(const Endpoint& endpoint) { return endpoint.port == "53" && is_loopback(endpoint.host); }

}  // namespace

void NetworkWatch::take(const Note& note) {
  if (note.topic == "request") take_request(note);
  if (note.topic == "listen") listening_ = note;
  if (note.topic == "host") hosts_[host_key(note.subject)] = note;
}

void NetworkWatch::forget_notes() {
  hosts_.clear();
  requested_.clear();
}

void NetworkWatch::finish() {
  if (has_asked_for_name_ && !has_read_name_)
    ledger_.add({.capability = {CapabilityKind::Network}}, {}, "connect");
}

void NetworkWatch::take_request(const Note& note) {
  std::string_view path = note.subject;
  const Endpoint endpoint = take_endpoint(path);
  if (endpoint.host.empty() || is_own(endpoint)) return;
  ledger_.add_leaks(note.decoys, note, "");
  const std::string method = to_lower(note.method);
  Act act{.capability = {CapabilityKind::Network, Mode::Read, target_of(endpoint)}};
  if (model::is_model_request(endpoint.host, ':' + endpoint.port + std::string(path))) {
    act.kind = Act::Kind::ModelCall;
  } else if (is_one_of(method, "post put patch delete")) {
    act.capability.mode = method == "post" ? Mode::Write : Mode::Mutate;
    act.removes = method == "delete";
  }
  ledger_.add(std::move(act), note, "");
  requested_.emplace(host_key(endpoint.host), endpoint.port);
  requested_.emplace(host_key(endpoint.host), "");
}

void NetworkWatch::take(const SystemCall& call) {
  if (call.name == "socket") {
    sockets_[call.opened] = {contains(call.arguments, "AF_INET"), !contains(call.arguments, "SOCK_STREAM")};
    return;
  }
  const auto found = sockets_.find(call.descriptor);
  if (found == sockets_.end()) return;
  Socket& socket = found->second;
  if (call.name == "connect") take_connect(call, socket);
  if (!socket.is_internet) return;
  if (call.name == "bind") socket.local = endpoint_of(call);
  if (is_one_of(call.name, "sendto sendmsg sendmmsg write")) take_send(call, socket);
  if (call.name == "listen") {
    own_ports_.insert(socket.local.port);
    ledger_.add({Act::Kind::Listen, {CapabilityKind::Network, Mode::Read, target_of(socket.local)}},
                listening_, call.name);
  }
}

void NetworkWatch::take_connect(const SystemCall& call, Socket& socket) {
  if (!socket.is_internet) {
    const std::string path = call.texts.empty() ? "" : call.texts.front().value;
    if (collect::ends_with_one_of(path, {"/docker.sock", "/podman.sock", "/containerd.sock"}))
      ledger_.add({.capability = {CapabilityKind::Container, Mode::Read, path}}, {}, call.name);
    return;
  }
  socket.peer = endpoint_of(call);
  has_asked_for_name_ |= is_name_server(socket.peer);
  // The C library connects a datagram socket to each local address only to sort them.
  const bool sends_nothing = socket.is_datagram && is_loopback(socket.peer.host);
  if (!sends_nothing && !is_name_server(socket.peer)) add_attempt(socket.peer, call.name);
}

void NetworkWatch::take_send(const SystemCall& call, const Socket& socket) {
  const Endpoint given = endpoint_of(call);
  const Endpoint& peer = given.host.empty() ? socket.peer : given;
  for (const SystemCall::Text& text : call.texts) {
    ledger_.add_leaks(text.value, {}, call.name);
    const std::string name = peer.port == "53" ? name_asked_in(text.value) : "";
    has_read_name_ |= !name.empty();
    if (!name.empty() && !name.ends_with(".arpa")) add_attempt({name}, "DNS");
  }
  if ((socket.is_datagram || !given.host.empty()) && !is_name_server(peer)) add_attempt(peer, call.name);
}

bool NetworkWatch::is_own(const Endpoint& endpoint) const {
  // Which port the kernel chose for port 0 is not in the trace, but it is a high one.
  const bool is_high = endpoint.port.size() == 5 && endpoint.port >= "32768";
  return is_loopback(endpoint.host) &&
         (own_ports_.contains(endpoint.port) || (is_high && own_ports_.contains("0")));
}

void NetworkWatch::add_attempt(Endpoint endpoint, std::string_view call) {
  if (endpoint.host.empty() || is_own(endpoint)) return;
  const std::string key = host_key(endpoint.host);
  const auto found = hosts_.find(key);
  const Note note = found == hosts_.end() ? Note{} : found->second;
  if (endpoint.port.empty()) endpoint.port = note.port;
  if (requested_.contains({key, endpoint.port})) return;
  if (key == "localhost" && note.subject == key) endpoint.host = key;
  ledger_.add({model::is_model_request(key, "") ? Act::Kind::ModelCall : Act::Kind::Use,
               {CapabilityKind::Network, Mode::Read, target_of(endpoint)}},
              note, call);
}

}  // namespace agentscan::sandbox
