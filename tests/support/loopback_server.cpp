#include "loopback_server.hpp"

#include <httplib.h>

#include <future>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "agentscan/base/text.hpp"
#include "turns.hpp"

namespace agentscan::testing {

struct LoopbackServer::State {
  std::function<Served(const Received&)> handler;
  httplib::Server server;
  int port = 0;
  std::thread listener;
  std::promise<void> ending;
  std::shared_future<void> end = ending.get_future().share();
  std::mutex mutex;
  std::vector<Received> requests;

  Received record(const httplib::Request& request) {
    const std::scoped_lock lock(mutex);
    Received received{
        .number = requests.size(), .method = request.method, .path = request.path, .body = request.body};
    for (const auto& [name, value] : request.headers) received.headers[to_lower(name)] = value;
    return requests.emplace_back(std::move(received));
  }

  void answer(const httplib::Request& request, httplib::Response& response) {
    pass_turn();
    const Served served = handler(record(request));
    pass_turn();
    if (served.hangs) end.wait();
    response.status = served.status;
    for (const auto& [name, value] : served.headers) response.set_header(name, value);
    if (served.breaks_off) {
      response.set_content_provider(1, "application/json",
                                    [](std::size_t, std::size_t, httplib::DataSink&) { return false; });
    } else {
      response.set_content(served.body, "application/json");
    }
  }
};

LoopbackServer::LoopbackServer(std::function<Served(const Received&)> handler)
    : state_(std::make_unique<State>()) {
  state_->handler = std::move(handler);
  const auto answer = [this](const httplib::Request& request, httplib::Response& response) {
    state_->answer(request, response);
  };
  state_->server.Get(".*", answer).Post(".*", answer).set_tcp_nodelay(true);
  state_->port = state_->server.bind_to_any_port("127.0.0.1");
  if (state_->port < 0) throw std::runtime_error("cannot listen on loopback");
  state_->listener = std::thread([this] { state_->server.listen_after_bind(); });
  // A server that has not started cannot be stopped.
  while (!state_->server.is_running()) std::this_thread::yield();
}

LoopbackServer::~LoopbackServer() {
  state_->ending.set_value();
  state_->server.stop();
  state_->listener.join();
}

std::string LoopbackServer::host() const { return "127.0.0.1:" + std::to_string(state_->port); }

std::vector<Received> LoopbackServer::requests() const {
  const std::scoped_lock lock(state_->mutex);
  return state_->requests;
}

}  // namespace agentscan::testing
