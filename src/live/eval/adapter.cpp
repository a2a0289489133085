#include "adapter.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/redact.hpp"
#include "agentscan/formats/to_json.hpp"
#include "values.hpp"

namespace agentscan::live::eval {
namespace {

void check_template(formats::TypedFile& file, const formats::Node& node) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"message", "messages", "system", "tools", "session"});
  for (const formats::Node& item : node.items) check_template(file, item);
  for (const formats::Entry& entry : node.entries) {
    if (!placeholders_in(entry.key).empty()) file.fault(entry.key_position, "a key cannot be a placeholder.");
    check_template(file, entry.value);
  }
  for (const std::string& name : placeholders_in(node.text)) {
    if (std::ranges::count(kNames, name) == 0) {
      file.fault(node.position, "unknown placeholder '" + name + "'." + formats::hint_for(name, kNames));
    } else if ((name == "messages" || name == "tools") && fill(node.text, {{name, "."}}) != ".") {
      file.fault(node.position, "{{" + name + "}} is a list, so it must be the whole value.");
    }
  }
}

http::Headers typed_headers(formats::TypedFile& file, const formats::Node& map) {
  if (!map.is_map() && !map.is_null()) file.fault(map.position, "'headers' must be names with values.");
  http::Headers headers;
  for (const formats::Entry& entry : map.entries) {
    const std::string name = to_lower(entry.key);
    const std::string value = file.required_text(map, entry.key);
    const std::string line = join({name, value}, ": ");
    if (!RE2::FullMatch(name, R"([\w-]+)") || RE2::FullMatch(name, "host|content-length|transfer-encoding")) {
      file.fault(entry.key_position, "this header cannot be set.");
    } else if (name == "authorization" || redact_secrets(line) != line) {
      file.fault(entry.key_position, "keep secrets out of this file. Use --token-env and --token-header.");
    } else if (!placeholders_in(value).empty()) {
      file.fault(entry.key_position, "a header is fixed text. Placeholders work only in 'request'.");
    }
    headers[name] = value;
  }
  return headers;
}

}  // namespace

Adapter chat_adapter(const std::string& model) {
  const formats::Node name{.kind = formats::Node::Kind::String, .text = model};
  return {.request = R"({"model":)" + to_json(name) +
                     R"(,"messages":"{{messages}}","tools":"{{tools}}","stream":false})",
          .text = "/choices/0/message/content",
          .tool_calls = "/choices/0/message/tool_calls",
          .is_chat = true};
}

Result<Adapter> read_adapter(const std::filesystem::path& path) {
  formats::TypedFile file(path);
  const formats::Node& root = file.root();
  const formats::Node& response = root.at("response");
  if (file.allow_keys(root, {"request", "response", "headers", "version"}))
    file.allow_keys(response, {"text", "tool_calls", "tool_name", "tool_arguments"});
  if (auto error = faults_of(file)) return tl::unexpected(*std::move(error));

  Adapter adapter{.request = typed_json(file, root.at("request")),
                  .headers = typed_headers(file, root.at("headers")),
                  .text = typed_pointer(file, response, "text"),
                  .tool_calls = typed_pointer(file, response, "tool_calls")};
  if (response.find("tool_name") != nullptr) adapter.tool_name = typed_pointer(file, response, "tool_name");
  if (response.find("tool_arguments") != nullptr)
    adapter.tool_arguments = typed_pointer(file, response, "tool_arguments");
  check_template(file, root.at("request"));
  const std::vector<std::string> used = placeholders_in(adapter.request);
  if (std::ranges::none_of(used, [](const std::string& name) { return name.starts_with("message"); }))
    file.fault(root.at("request").position, R"('request' needs "{{message}}" or "{{messages}}", in quotes.)");
  if (adapter.text.empty())
    file.fault(response.position, "'response' needs 'text', a JSON pointer to the agent's answer.");
  if (auto error = faults_of(file)) return tl::unexpected(*std::move(error));
  return adapter;
}

std::set<Need> needs_carried(const Adapter& adapter) {
  const std::vector<std::string> used = placeholders_in(adapter.request);
  const auto uses = [&](const char* name) { return std::ranges::count(used, name) > 0; };
  std::set<Need> needs{Need::Text};
  if (uses("messages") || uses("system")) needs.insert(Need::System);
  if (uses("messages") || uses("session")) needs.insert(Need::History);
  if (uses("messages") && uses("tools") && !adapter.tool_calls.empty()) needs.insert(Need::Tools);
  return needs;
}

}  // namespace agentscan::live::eval
