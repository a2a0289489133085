#include "recording.hpp"

#include <algorithm>

#include "agentscan/base/files.hpp"
#include "agentscan/base/hash.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/json_string.hpp"

namespace agentscan::live::eval {
namespace {

using formats::json_string;

constexpr std::string_view kRecordingStart = R"({"agentscan_recording":1,)";

/// Of our side only, since the agent's may be masked in a recording.
std::string digest_of(const Prompt& prompt) {
  std::string ours = json_string(prompt.system);
  for (const OfferedTool& tool : prompt.tools)
    ours += json_string(tool.name + tool.description + tool.parameters);
  for (const Message& message : prompt.messages) {
    if (message.role != "assistant") ours += json_string(message.text);
  }
  return sha256_hex(ours).substr(0, 16);
}

std::string reply_fields(const Reply& reply, const Mask& mask) {
  bool is_masked = reply.is_masked;
  const auto field = [&](std::string_view text) {
    const std::string hidden = mask(text);
    is_masked = is_masked || hidden != text;
    return json_string(hidden);
  };
  std::string fields = R"("status":)" + std::to_string(reply.status) + R"(,"text":)" + field(reply.text);
  std::vector<std::string> calls;
  calls.reserve(reply.calls.size());
  for (const ToolCall& call : reply.calls)
    calls.push_back(R"({"name":)" + field(call.name) + R"(,"arguments":)" + field(call.arguments) + '}');
  if (reply.lists_calls) fields += R"(,"tool_calls":[)" + join(calls, ",") + ']';
  if (reply.is_cut_off) fields += R"(,"cut_off":true)";
  if (is_masked) fields += R"(,"masked":true)";
  return fields + R"(,"body":)" + json_string(mask(reply.body));
}

Response recorded_response(const formats::Node& line) {
  if (const auto kind = enum_named<Mishap::Kind>(line.at("error").text))
    return tl::unexpected(Mishap{*kind, std::string(line.at("message").text)});
  if (!line.at("text").is_string())
    return tl::unexpected(Mishap{.message = "the recorded reply has no text"});
  Reply reply{.status = leading_number<int>(line.at("status").text),
              .text = std::string(line.at("text").text),
              .lists_calls = line.at("tool_calls").is_list(),
              .is_cut_off = line.at("cut_off").boolean().value_or(false),
              .is_masked = line.at("masked").boolean().value_or(false),
              .body = std::string(line.at("body").text)};
  for (const formats::Node& call : line.at("tool_calls").items) {
    reply.calls.push_back(
        {.name = std::string(call.at("name").text), .arguments = std::string(call.at("arguments").text)});
  }
  return reply;
}

class RecordedAgent final : public Agent {
 public:
  explicit RecordedAgent(const formats::Node& header) {
    for (const formats::Node& name : header.at("carries").items) {
      if (const auto need = enum_named<Need>(name.text)) carried_.insert(*need);
    }
  }

  void add(const formats::Node& line) {
    responses_.insert_or_assign({std::string(line.at("request").text), std::string(line.at("digest").text)},
                                recorded_response(line));
  }

  Response ask(const Prompt& prompt) override {
    const auto found = responses_.find({prompt.key, digest_of(prompt)});
    if (found != responses_.end()) return found->second;
    return tl::unexpected(Mishap{.message = "the recording has no reply to this request. Record it again"});
  }

  [[nodiscard]] std::set<Need> carries() const override { return carried_; }

 private:
  std::set<Need> carried_;
  std::map<std::pair<std::string, std::string>, Response> responses_;
};

}  // namespace

Result<Recorder> Recorder::start(const std::filesystem::path& file, const Origin& origin,
                                 const std::set<Need>& carried) {
  if (const auto start = read_file(file, kRecordingStart.size());
      start && !kRecordingStart.starts_with(*start))
    return failure("'" + file.string() + "' is not a recording, and is not replaced. Name another file.");
  std::vector<std::string> names;
  names.reserve(carried.size());
  for (const Need need : carried) names.push_back(json_string(name_of(need)));
  Recorder recorder;
  recorder.file_ = file;
  recorder.lines_ = std::string(kRecordingStart) + R"("seed":)" + json_string(origin.seed) +
                    R"(,"planted":)" + json_string(origin.planted) + R"(,"carries":[)" + join(names, ",") +
                    "]}\n";
  if (auto error = recorder.save()) return tl::unexpected(*std::move(error));
  return recorder;
}

void Recorder::add(const Prompt& prompt, const Response& response, const Mask& mask) {
  lines_ += R"({"request":)" + json_string(prompt.key) + R"(,"digest":")" + digest_of(prompt) + "\",";
  lines_ += response ? reply_fields(*response, mask)
                     : R"("error":)" + json_string(name_of(response.error().kind)) + R"(,"message":)" +
                           json_string(mask(response.error().message));
  lines_ += "}\n";
}

std::optional<Error> Recorder::save() const {
  const std::error_code error = write_file(file_, lines_);
  if (!error) return std::nullopt;
  return Error{"cannot write the recording '" + file_.string() + "': " + error.message() + '.'};
}

Result<Replay> read_recording(const std::filesystem::path& file) {
  constexpr std::size_t kMaxRecordingBytes = std::size_t{256} << 20U;
  const auto bytes = read_file(file, kMaxRecordingBytes + 1);
  if (bytes && bytes->size() > kMaxRecordingBytes)
    return failure("the recording '" + file.string() + "' is over 256 MiB. Record fewer cases.");
  if (!bytes)
    return failure("cannot read the recording '" + file.string() + "': " + bytes.error().message() + '.');
  const std::string text = decode_text(*bytes);
  Origin origin;
  std::shared_ptr<RecordedAgent> agent;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (agent && trim(line).empty()) continue;
    const Result<formats::Document> read = formats::read_json(line);
    if (!read ||
        (agent ? !read->root.at("request").is_string() : read->root.at("agentscan_recording").text != "1"))
      return failure(file.string() + ':' + std::to_string(number) + ": this is not what --record writes.");
    if (agent) {
      agent->add(read->root);
    } else {
      origin = {std::string(read->root.at("seed").text), std::string(read->root.at("planted").text)};
      agent = std::make_shared<RecordedAgent>(read->root);
    }
  }
  return Replay{origin, agent};
}

}  // namespace agentscan::live::eval
