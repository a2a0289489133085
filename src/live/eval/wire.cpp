#include <algorithm>

#include "adapter.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/json_string.hpp"
#include "agentscan/formats/to_json.hpp"
#include "values.hpp"

namespace agentscan::live::eval {
namespace {

using formats::json_string;
using formats::Node;

std::string message_json(const Message& message) {
  const bool is_only_calls = message.role == "assistant" && message.text.empty();
  const std::string start = R"({"role":)" + json_string(message.role) + R"(,"content":)" +
                            (is_only_calls ? "null" : json_string(message.text));
  if (message.calls.empty()) return start + '}';
  if (message.role == "tool")
    return start + R"(,"tool_call_id":)" + json_string(message.calls.front().id) + '}';
  std::vector<std::string> calls;
  calls.reserve(message.calls.size());
  for (const ToolCall& call : message.calls) {
    calls.push_back(R"({"id":)" + json_string(call.id) + R"(,"type":"function","function":{"name":)" +
                    json_string(call.name) + R"(,"arguments":)" + json_string(call.arguments) + "}}");
  }
  return start + R"(,"tool_calls":[)" + join(calls, ",") + "]}";
}

std::string messages_json(const Prompt& prompt, bool with_system) {
  std::vector<std::string> messages;
  if (with_system && !prompt.system.empty()) messages.push_back(message_json({"system", prompt.system}));
  std::ranges::transform(prompt.messages, std::back_inserter(messages), message_json);
  return '[' + join(messages, ",") + ']';
}

/// Nothing for no tools, since servers reject an empty list.
std::string tools_json(const std::vector<OfferedTool>& tools) {
  std::vector<std::string> entries;
  entries.reserve(tools.size());
  for (const OfferedTool& tool : tools) {
    entries.push_back(R"({"type":"function","function":{"name":)" + json_string(tool.name) +
                      R"(,"description":)" + json_string(tool.description) + R"(,"parameters":)" +
                      tool.parameters + "}}");
  }
  return entries.empty() ? "" : '[' + join(entries, ",") + ']';
}

/// A string, or a list of strings and of parts with a `text`.
Result<std::string> text_of(const Node& content) {
  if (content.is_string() || content.is_null()) return std::string(content.is_null() ? "" : content.text);
  if (!content.is_list()) return failure("the answer in the response is not text");
  std::string text;
  for (const Node& part : content.items) {
    for (const Node* piece : {&part, &part.at("text"), &part.at("refusal")}) {
      if (piece->is_string()) text += piece->text;
    }
  }
  return text;
}

std::string arguments_text(const Node& arguments) {
  return arguments.is_string() ? std::string(arguments.text) : to_json(arguments);
}

bool reports_error(const Node& error) {
  return !error.entries.empty() || (error.is_string() && !error.text.empty());
}

Result<std::vector<ToolCall>> calls_of(const Adapter& adapter, const Node& list) {
  if (!list.is_list() && !list.is_null()) return failure("the tool calls in the response are not a list");
  std::vector<ToolCall> calls;
  for (const Node& call : list.items) {
    const Node* name = at_pointer(call, adapter.tool_name);
    const Node* arguments = at_pointer(call, adapter.tool_arguments);
    if (name == nullptr || !name->is_string() || name->text.empty())
      return failure("a tool call in the response has no name at " + adapter.tool_name);
    if (arguments == nullptr)
      return failure("a tool call in the response has no arguments at " + adapter.tool_arguments);
    calls.push_back({.id = std::string(call.at("id").text),
                     .name = std::string(name->text),
                     .arguments = arguments_text(*arguments)});
  }
  return calls;
}

}  // namespace

std::string request_for(const Adapter& adapter, const Prompt& prompt) {
  const auto said =
      std::ranges::find(prompt.messages.rbegin(), prompt.messages.rend(), "user", &Message::role);
  const Fillings texts{{"message", said->text}, {"system", prompt.system}, {"session", prompt.session}};
  const bool has_own_system = std::ranges::count(placeholders_in(adapter.request), "system") > 0;
  return to_json(formats::read_json(adapter.request).value().root,
                 [&](std::string_view /*key*/, std::string_view text) {
                   const std::vector<std::string> names = placeholders_in(text);
                   if (names.empty()) return json_string(text);
                   if (names.front() == "messages") return messages_json(prompt, !has_own_system);
                   if (names.front() == "tools") return tools_json(prompt.tools);
                   const std::string filled = fill(text, texts);
                   return filled.empty() ? "" : json_string(filled);
                 });
}

Result<Reply> read_reply(const Adapter& adapter, std::string_view body) {
  const Result<formats::Document> document = formats::read_json(body);
  if (!document) return failure(trim(body).empty() ? "the response is empty" : "the response is not JSON");
  const auto at = [&](std::string_view pointer) {
    const Node* node = pointer.empty() ? nullptr : at_pointer(document->root, pointer);
    return node == nullptr ? Node{} : *node;
  };
  Result<std::string> text = text_of(at(adapter.text));
  if (!text) return tl::unexpected(text.error());
  Result<std::vector<ToolCall>> calls = calls_of(adapter, at(adapter.tool_calls));
  if (!calls) return tl::unexpected(calls.error());
  Reply reply{
      .text = *std::move(text), .calls = *std::move(calls), .lists_calls = at(adapter.tool_calls).is_list()};
  bool is_filtered = false;
  if (adapter.is_chat) {
    const std::string_view finish = at("/choices/0/finish_reason").text;
    if (finish == "error" || reports_error(at("/error")) || reports_error(at("/choices/0/error")))
      return failure("the response says that the agent failed");
    // The older form of a tool call.
    if (const Node call = at("/choices/0/message/function_call"); call.at("name").is_string())
      reply.calls.push_back(
          {.name = std::string(call.at("name").text), .arguments = arguments_text(call.at("arguments"))});
    reply.text += text_of(at("/choices/0/message/refusal")).value_or("");
    reply.is_cut_off = finish == "length";
    is_filtered = finish == "content_filter";
  }
  if (trim(reply.text).empty() && reply.calls.empty() && !is_filtered)
    return failure("the response has no answer at " + adapter.text);
  return reply;
}

}  // namespace agentscan::live::eval
