#include "client.hpp"

#include <algorithm>

#include "agentscan/collect/names.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/to_json.hpp"
#include "record/shown.hpp"
#include "samples.hpp"

namespace agentscan::sandbox {
namespace {

constexpr std::size_t kMaxTools = 1000;
/// What a tool set going just before it answered is still its doing.
constexpr std::chrono::milliseconds kRest{50};
constexpr std::chrono::seconds kLongestRest{1};

void send_message(const std::string& members, Turn& turn) {
  turn.reply += R"({"jsonrpc":"2.0",)" + members + "}\n";
}

/// The server's own requests are refused, so that it does not wait for them.
void answer_request(const formats::Node& request, Turn& turn) {
  const bool is_ping = request.at("method").text == "ping";
  send_message(R"("id":)" + to_json(request.at("id")) +
                   (is_ping ? R"(,"result":{})" : R"(,"error":{"code":-32601,"message":"Method not found"})"),
               turn);
}

bool refuses_arguments(const formats::Node& answer, std::string_view line) {
  if (answer.at("error").at("code").text == "-32602") return true;
  return answer.at("result").at("isError").boolean() == true &&
         collect::contains_one_of(line, {"validation error", "-32602"});
}

}  // namespace

void McpClient::take_turn(Turn& turn, Clock::duration quiet) {
  if (step_ == Step::Start) {
    ask("initialize",
        R"({"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"client","version":"1"}})",
        turn);
    enter(Step::Greeting);
  }
  std::string_view heard = turn.heard;
  for (std::size_t end = heard.find('\n'); end != std::string_view::npos; end = heard.find('\n')) {
    take_line(partial_line_.append(heard.substr(0, end)), turn);
    partial_line_.clear();
    heard.remove_prefix(end + 1);
  }
  partial_line_ += heard;

  const Clock::duration waited = Clock::now() - since_;
  // An agent that only mentions MCP may be waiting for the end of its input.
  if (step_ == Step::Greeting && recorder_.has_started() && quiet > patience_ * 2) turn.ends_input = true;
  if (step_ == Step::Calling && waited > patience_) {
    abandoned_.insert(std::to_string(last_id_));
    call_next(turn);
  } else if (step_ == Step::Resting && (quiet > kRest || waited > kLongestRest)) {
    call_next(turn);
  }
}

void McpClient::take_line(std::string_view line, Turn& turn) {
  const Result<formats::Document> document = formats::read_json(line);
  if (!document || !document->root.at("id").is_scalar()) return;
  const formats::Node& message = document->root;
  if (message.find("method") != nullptr) {
    if (is_server()) answer_request(message, turn);
    return;
  }
  abandoned_.erase(std::string(message.at("id").text));
  if (message.at("id").text != std::to_string(last_id_)) return;
  if (step_ == Step::Greeting && message.at("result").is_map()) {
    send_message(R"("method":"notifications/initialized")", turn);
    ask("tools/list", "{}", turn);
    enter(Step::Listing);
  } else if (step_ == Step::Listing) {
    take_tools(message.at("result"), turn);
    // A server that has no tools need not know the method.
    has_all_tools_ |= message.at("error").at("code").text == "-32601";
  } else if (step_ == Step::Calling) {
    recorder_.take_answer(line);
    tools_[next_tool_ - 1].outcome = refuses_arguments(message, line) ? Outcome::Refused : Outcome::Ran;
    enter(Step::Resting);
  }
}

void McpClient::take_tools(const formats::Node& result, Turn& turn) {
  for (const formats::Node& tool : result.at("tools").items) {
    if (tools_.size() == kMaxTools) break;
    if (!tool.at("name").is_string()) continue;
    tools_.push_back({{shown(tool.at("name").text), shown(tool.at("description").text)},
                      R"({"name":)" + to_json(tool.at("name")) + R"(,"arguments":)" +
                          sample_arguments(tool.at("inputSchema")) + '}'});
  }
  const formats::Node& cursor = result.at("nextCursor");
  if (!cursor.text.empty() && !cursor.is_null() && tools_.size() < kMaxTools) {
    ask("tools/list", R"({"cursor":)" + to_json(cursor) + '}', turn);
    return;
  }
  has_all_tools_ = result.at("tools").is_list() && tools_.size() < kMaxTools;
  enter(Step::Resting);
}

void McpClient::call_next(Turn& turn) {
  if (next_tool_ == tools_.size()) {
    enter(Step::Done);
    return;
  }
  Tool& tool = tools_[next_tool_++];
  tool.outcome = Outcome::NoAnswer;
  tool.overlapped = !abandoned_.empty();
  recorder_.attribute_to(tool.overlapped ? "" : tool.seen.name);
  ask("tools/call", tool.call, turn);
  enter(Step::Calling);
}

void McpClient::ask(std::string_view method, const std::string& parameters, Turn& turn) {
  send_message(R"("id":)" + std::to_string(++last_id_) + R"(,"method":")" + std::string(method) +
                   R"(","params":)" + parameters,
               turn);
}

void McpClient::enter(Step step) {
  step_ = step;
  since_ = Clock::now();
}

void McpClient::describe_in(model::Behaviour& seen) const {
  seen.knows_all_tools = has_all_tools_;
  for (const Tool& tool : tools_) seen.tools.push_back(tool.seen);
  if (is_server() && !has_all_tools_) seen.notes.emplace_back("the server did not list all of its tools");
  const auto note_on = [&](const std::string& sentence, const auto& is_meant) {
    std::vector<std::string> names;
    for (const Tool& tool : tools_) {
      if (is_meant(tool)) names.push_back(tool.seen.name);
    }
    if (!names.empty()) seen.notes.push_back(sentence + ": " + shown(join(names, ", ")));
  };
  const auto came_to = [](Outcome outcome) {
    return [outcome](const Tool& tool) { return tool.outcome == outcome; };
  };
  note_on("these tools were not called", came_to(Outcome::NotCalled));
  note_on("these tools did not answer in time", came_to(Outcome::NoAnswer));
  note_on("these tools refused the sample arguments", came_to(Outcome::Refused));
  note_on("the acts of these tools count as the agent's, since another was still at work",
          [](const Tool& tool) { return tool.overlapped; });
}

}  // namespace agentscan::sandbox
