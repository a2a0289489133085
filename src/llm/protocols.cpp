#include "protocols.hpp"

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/json_string.hpp"

namespace agentscan::llm {
namespace {

using formats::json_string;
using formats::Node;

constexpr int kMostOutputTokens = 8192;
constexpr const char* kRefused = "the model refused to answer";
constexpr const char* kCutOff = "the model's reply was cut off. Try a smaller --model-request-size";
constexpr const char* kUnfinished = "the model did not finish its reply";

std::string message_from(std::string_view role, std::string_view text) {
  return R"({"role":)" + json_string(role) + R"(,"content":)" + json_string(text) + '}';
}

Result<Completion> read_anthropic(const Node& root) {
  const std::string_view reason = root.at("stop_reason").text;
  if (reason == "refusal") return failure(kRefused);
  if (is_one_of(reason, "max_tokens model_context_window_exceeded")) return failure(kCutOff);
  if (reason != "end_turn") return failure(kUnfinished);
  Completion completion;
  for (const Node& block : root.at("content").items) {
    if (block.at("type").text == "text") completion.text += block.at("text").text;
  }
  for (const char* kind : {"input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"})
    completion.input_tokens += leading_number<std::size_t>(root.at("usage").at(kind).text);
  return completion;
}

Result<Completion> read_openai(const Node& root) {
  const Node& choice = root.at("choices").items.front();
  const std::string_view reason = choice.at("finish_reason").text;
  const Node& refusal = choice.at("message").at("refusal");
  if (reason == "content_filter" || (refusal.is_string() && !refusal.text.empty())) return failure(kRefused);
  if (reason == "length") return failure(kCutOff);
  if (!is_one_of(reason, "stop eos")) return failure(kUnfinished);
  return Completion{std::string(choice.at("message").at("content").text),
                    leading_number<std::size_t>(root.at("usage").at("prompt_tokens").text)};
}

}  // namespace

std::string request_body(const Endpoint& endpoint, const Question& question, bool enforces_schema) {
  const std::string instructions =
      question.instructions + "\n\nAnswer with one JSON object that fits this schema:\n" + question.schema;
  const std::string cap = std::to_string(kMostOutputTokens);
  std::string body = R"({"model":)" + json_string(endpoint.model);
  if (endpoint.protocol == Protocol::Anthropic) {
    body += R"(,"max_tokens":)" + cap + R"(,"system":)" + json_string(instructions) + R"(,"messages":[)" +
            message_from("user", question.text) + ']';
    if (enforces_schema)
      body += R"(,"output_config":{"format":{"type":"json_schema","schema":)" + question.schema + "}}";
  } else {
    body += R"(,"max_completion_tokens":)" + cap + R"(,"messages":[)" + message_from("system", instructions) +
            ',' + message_from("user", question.text) + ']';
    if (enforces_schema) {
      body +=
          R"(,"response_format":{"type":"json_schema","json_schema":{"name":"answer","strict":true,"schema":)" +
          question.schema + "}}";
    }
  }
  return body + '}';
}

Result<Completion> read_completion(Protocol protocol, std::string_view body) {
  const Result<formats::Document> response = formats::read_json(body);
  if (response && protocol == Protocol::Anthropic && response->root.at("content").is_list())
    return read_anthropic(response->root);
  if (response && protocol == Protocol::OpenAi && !response->root.at("choices").items.empty())
    return read_openai(response->root);
  return failure("the server's response is not that of a model API. Check the base URL");
}

std::string error_text_in(std::string_view body) {
  const Result<formats::Document> response = formats::read_json(body);
  if (!response) return "";
  const Node& root = response->root;
  for (const Node* text : {&root.at("error").at("message"), &root.at("error"), &root.at("message")}) {
    if (text->is_string()) return std::string(text->text);
  }
  return "";
}

}  // namespace agentscan::llm
