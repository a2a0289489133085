// What clients, models and sandboxed agents send.
#include <fcntl.h>

#include <tuple>

#include "agentscan/base/text.hpp"
#include "agentscan/llm/fence.hpp"
#include "agentscan/mcp/server.hpp"
#include "llm/protocols.hpp"
#include "samples.hpp"
#include "sandbox/mcp/client.hpp"
#include "serve/exchange.hpp"
#include "serve/routes.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::fuzz {
namespace {

/// The routes with no socket behind them. The queue is stopped, so each scan is cancelled as it is ordered.
class IdleServer {
 public:
  IdleServer() {
    require(rules_.open().has_value(), "the rules do not load");
    jobs_.stop();
  }

  serve::Reply answer(serve::Request& request) { return serve::answer(service_, request); }

 private:
  serve::Settings settings_{.token = "0123456789abcdef", .kept_results = 2, .log = [](std::string_view) {}};
  serve::RuleStore rules_{settings_, scratch()};
  serve::Jobs jobs_{settings_, scratch()};
  serve::Service service_{.settings = settings_, .scratch = scratch(), .rules = rules_, .jobs = jobs_};
};

bool http_request(std::string_view bytes) {
  static IdleServer server;
  const std::size_t end = bytes.find("\r\n\r\n");
  if (end == std::string_view::npos) return false;
  const serve::OrProblem<serve::Head> head = serve::parse_head(bytes.substr(0, end + 2));
  if (!head) return serve::wire_form(head.error()).empty();
  const std::atomic<bool> is_stopping = true;
  serve::Connection connection(serve::Socket(), std::string(bytes.substr(end + 4)), {}, is_stopping);
  int status = 0;
  std::string thrown;
  serve::exchange(connection, *head, [&](serve::Request& request) {
    try {
      serve::Reply reply = server.answer(request);
      status = reply.status;
      return reply;
    } catch (const std::exception& error) {
      thrown = error.what();
      throw;
    }
  });
  require(thrown.empty(), "a route throws: " + thrown);
  return status == 202;
}

Seeds http_requests() {
  const auto request = [](const std::string& line, const std::string& headers, const std::string& body) {
    const std::string length =
        contains(headers, "chunked") ? "" : "Content-Length: " + std::to_string(body.size()) + "\r\n";
    return line + " HTTP/1.1\r\nHost: localhost:8000\r\nAuthorization: Bearer 0123456789abcdef\r\n" +
           headers + length + "\r\n" + body;
  };
  const std::string json = "Content-Type: application/json\r\n";
  const std::string form = "Content-Type: multipart/form-data; boundary=b\r\nExpect: 100-continue\r\n";
  const std::string zip = zip_of({{"SKILL.md", "a"}});
  const std::string parts =
      "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.zip\"\r\n\r\n" + zip +
      "\r\n--b\r\nContent-Disposition: form-data; name=\"all\"\r\n\r\ntrue\r\n--b--\r\n";
  return {request("GET /health", "Origin: http://[::1]:8000\r\n", ""),
          request("GET /v1/scans/a%20b/report?format=sarif", "", ""),
          request("DELETE /v1/scans/1", "", ""),
          request("POST /v1/scans", json, R"({"path": "a", "batch": true, "level": 2})"),
          request("POST /v1/scans?name=a.zip&wait=false", "", zip),
          request("POST /v1/scans", form, parts),
          request("POST /scan-upload", form, parts),
          request("POST /scan-batch", json, R"({"skills_directory": "a", "recursive": true})"),
          request("POST /scan", json + "Transfer-Encoding: chunked\r\n",
                  "13;x\r\n{\"skill_directory\":\r\n4\r\n\"a\"}\r\n0\r\nA: b\r\n\r\n")};
}

/// With no root, every scan is refused.
bool mcp_requests(std::string_view bytes) {
  const mcp::Settings settings{.find_rule = [](const std::string& id) -> Result<model::RuleInfo> {
    if (id.starts_with("tool/")) return built_in().checks().front().info;
    return failure("there is no rule " + id);
  }};
  const std::filesystem::path responses = on_disk("responses", "");
  const serve::Socket input(open(on_disk("requests", bytes).c_str(), O_RDONLY | O_CLOEXEC));
  const serve::Socket output(open(responses.c_str(), O_WRONLY | O_CLOEXEC));
  mcp::serve(settings, input.descriptor(), output.descriptor());
  return contains(testing::contents_of(responses), "\"result\"");
}

bool provider_response(std::string_view body) {
  const bool is_anthropic = llm::read_completion(llm::Protocol::Anthropic, body).has_value();
  const bool is_openai = llm::read_completion(llm::Protocol::OpenAi, body).has_value();
  std::ignore = llm::tamed({}, llm::error_text_in(body), 40);
  return !llm::find_forged_marker(body) && (is_anthropic || is_openai);
}

/// Level 3, with `model-reply.json` in the model's place.
bool model_review(std::string_view input) {
  pipeline::ScanOptions options;
  const Files files = files_in(input);
  options.levels.requested.insert(model::Level::Model);
  options.levels.review.recorded_reply = bytes_of(files, "model-reply.json");
  return scan(collect::from_memory(files), options).model_review.has_value();
}

const sandbox::Plan& sandbox_plan() {
  static const sandbox::Plan kPlan{.mounts = {{"/usr", "/usr"}}, .command = {"/usr/bin/python3"}};
  return kPlan;
}

bool system_calls(std::string_view trace) {
  sandbox::Recorder recorder(sandbox_plan(), "");
  recorder.take("1<sh> execve(\"/usr/bin/python3\", [\"python3\"], 0x0) = 0\n");
  recorder.take(trace.substr(0, trace.size() / 2));
  recorder.take(trace.substr(trace.size() / 2));
  return !recorder.finish().acts.empty();
}

bool sandboxed_server(std::string_view output) {
  sandbox::Recorder recorder(sandbox_plan(), "");
  sandbox::McpClient client(recorder, std::chrono::hours(1));
  for (const std::string_view line : split(output, '\n')) {
    const std::string heard = std::string(line) + '\n';
    Turn turn{.heard = heard};
    client.take_turn(turn, std::chrono::seconds(1));
  }
  model::Behaviour seen = recorder.finish();
  client.describe_in(seen);
  return !seen.tools.empty();
}

}  // namespace

Target protocol_target() {
  return {"protocols",
          {{"http", http_request, http_requests},
           {"mcp", mcp_requests},
           {"provider", provider_response},
           {"review", model_review, [] { return projects_with({"model-reply.json"}); }},
           {"strace", system_calls},
           {"mcp-server", sandboxed_server}}};
}

}  // namespace agentscan::fuzz
