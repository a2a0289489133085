#include "n8n_graph.hpp"

#include <algorithm>
#include <array>

#include "slots.hpp"

namespace agentscan::workflows::n8n {
namespace {

using model::Place;
using model::SinkKind;

constexpr std::string_view kReplyFields = "output text message content response choices data";

/// The first row that matches applies.
constexpr auto kNodeKinds = std::to_array<NodeKind>({
    {.names = "agent openAiAssistant",
     .role = Role::Agent,
     .sink_at = "options.systemMessage options.prefix instructions",
     .fields = "output"},
    {.names = "chainLlm chainRetrievalQa chainSummarization informationExtractor",
     .role = Role::Chain,
     .sink_at = "options.systemPromptTemplate",
     .fields = kReplyFields},
    {.names = "openAi anthropic googleGemini ollama perplexity",
     .role = Role::Chain,
     .sink_at = "options.system options.systemMessage options.instructions",
     .fields = kReplyFields},
    {.names = "lmChat* lmOpenAi lmOllama lmCohere lmOpenHuggingFaceInference", .role = Role::Model},
    {.names = "memoryManager"},
    {.names = "memory*", .role = Role::Memory},
    {.names = "mcpClient", .role = Role::McpClient},
    {.names = "mcpTrigger", .role = Role::McpServer},
    {.names = "*Hitl", .role = Role::Review},

    {.names = "webhook", .role = Role::WebTrigger, .fields = "body query headers params"},
    {.names = "chatTrigger", .role = Role::WebTrigger, .fields = "chatInput"},
    {.names = "formTrigger", .role = Role::WebTrigger},
    {.names = "twilioTrigger", .role = Role::MessageTrigger, .fields = "Body data"},
    {.names =
         "telegramTrigger gmailTrigger emailReadImap microsoftOutlookTrigger slackTrigger whatsAppTrigger "
         "githubTrigger gitlabTrigger typeformTrigger jotFormTrigger rssFeedReadTrigger",
     .role = Role::MessageTrigger},

    {.names = "noOp merge wait limit sort splitInBatches removeDuplicates respondToWebhook",
     .role = Role::Relay},
    {.names = "if filter switch textClassifier", .role = Role::Test},
    {.names = "guardrails", .role = Role::Guardrail},
    {.names = "set", .role = Role::Set},
    {.names = "splitOut", .role = Role::Split},

    {.names = "executeCommand ssh",
     .capability = "shell/execute",
     .sink = SinkKind::Shell,
     .sink_at = "command"},
    {.names = "code toolCode function functionItem",
     .capability = "code/execute",
     .sink = SinkKind::Code,
     .sink_at = "jsCode pythonCode functionCode",
     .place = Place::Sandbox},
    {.names = "httpRequest toolHttpRequest rssFeedRead graphql",
     .capability = "network/read",
     .sink = SinkKind::Url,
     .sink_at = "url endpoint",
     .is_untrusted = true},
    {.names = "toolSerpApi toolWikipedia toolSearXng hackerNews reddit tavily jinaAi",
     .capability = "network/read",
     .is_untrusted = true,
     .place = Place::Sandbox},
    {.names = "toolWolframAlpha", .capability = "network/read", .place = Place::Sandbox},
    {.names = "readWriteFile readBinaryFile readBinaryFiles",
     .capability = "filesystem/read",
     .sink = SinkKind::Path,
     .sink_at = "fileSelector filePath fileName"},
    {.names = "writeBinaryFile",
     .capability = "filesystem/write",
     .sink = SinkKind::Path,
     .sink_at = "fileName"},
    {.names =
         "postgres mySql microsoftSql oracleDatabase snowflake timescaleDb questDb crateDb googleBigQuery",
     .capability = "database/write",
     .sink = SinkKind::Query,
     .sink_at = "query sqlQuery"},
    {.names = "mongoDb", .capability = "database/read", .sink = SinkKind::Query, .sink_at = "query"},
    {.names = "supabase dataTable", .capability = "database/write"},
    {.names = "redis airtable baserow nocoDb googleSheets microsoftExcel elasticsearch awsDynamoDb",
     .capability = "database/read"},
    {.names = "vectorStore* toolVectorStore", .capability = "rag/read"},
    {.names = "gmail emailSend microsoftOutlook slack telegram discord whatsApp twilio mattermost "
              "microsoftTeams sendGrid mailgun twitter linkedIn",
     .capability = "messaging/write",
     .is_untrusted = true},
    {.names = "googleDrive googleDocs googleCalendar googleTasks googleContacts microsoftOneDrive dropbox s3 "
              "awsS3 notion jira linear trello todoist github gitlab hubspot salesforce wordpress",
     .capability = "cloud/write"},
    {.names = "awsLambda", .capability = "cloud/execute"},
});

const NodeKind& kind_named(std::string_view type) {
  static constexpr NodeKind kUnknown;
  if (type.ends_with("Tool")) type.remove_suffix(std::string_view("Tool").size());
  const NodeKind* kind = row_named(kNodeKinds, type);
  return kind == nullptr ? kUnknown : *kind;
}

/// A query whose verb is not spelled out may do anything.
model::Mode mode_of_query(std::string_view query) {
  query = trim(query.substr(query.starts_with('=') ? 1 : 0));
  const std::string verb = to_lower(query.substr(0, query.find_first_of(" \t\n")));
  return verb == "with" ? model::Mode::Read : mode_of_verb(verb).value_or(model::Mode::Mutate);
}

}  // namespace

std::span<const std::size_t> Step::linked(std::string_view link) const {
  const auto found = inputs.find(link);
  return found == inputs.end() ? std::span<const std::size_t>() : found->second;
}

Graph graph_of(const Node& workflow) {
  Graph graph;
  for (const Node& node : workflow.at("nodes").items) {
    std::string_view type = node.at("type").text;
    type.remove_prefix(type.rfind('.') + 1);
    const Node& name = scalar_at(node, "name type");
    if (type.empty()) continue;
    graph.by_name.try_emplace(name.text, graph.steps.size());
    graph.steps.push_back({.node = node,
                           .name = name,
                           .parameters = node.at("parameters"),
                           .type = type,
                           .kind = kind_named(type),
                           .is_disabled = node.at("disabled").boolean().value_or(false)});
  }
  for (const formats::Entry& from : workflow.at("connections").entries) {
    const auto source = graph.by_name.find(from.key);
    if (source == graph.by_name.end()) continue;
    for (const formats::Entry& link : from.value.entries) {
      // A disabled node hands on items, and offers nothing else.
      if (link.key != "main" && graph.steps[source->second].is_disabled) continue;
      for (const Node* to : scalars_at(link.value, "node")) {
        const auto target = graph.by_name.find(to->text);
        if (target == graph.by_name.end()) continue;
        std::vector<std::size_t>& inputs = graph.steps[target->second].inputs[link.key];
        if (inputs.empty() || inputs.back() != source->second) inputs.push_back(source->second);
      }
    }
  }
  return graph;
}

std::optional<model::Capability> capability_of(const Step& step, const Declarer& out) {
  const NodeKind& kind = step.kind;
  if (kind.capability.empty()) return std::nullopt;
  const std::string_view setting = scalar_at(step.parameters, kind.sink_at).text;
  std::string target(kind.sink_at.empty() || kind.sink == SinkKind::Query ? step.type : "");
  if (target.ends_with("Tool")) target.resize(target.rfind("Tool"));
  if (kind.sink == SinkKind::Url && !setting.empty()) target = host_of(setting);
  if (kind.sink == SinkKind::Path && !setting.starts_with('=')) target = setting;
  model::Capability capability = out.capability(kind.capability, step.name.position, target, kind.place);
  const std::string_view operation = scalar_at(step.parameters, "operation method requestMethod mode").text;
  if (operation == "executeQuery") {
    capability.mode = mode_of_query(setting);
  } else if (capability.mode != model::Mode::Execute) {
    capability.mode = mode_of_verb(operation).value_or(capability.mode);
  }
  return capability;
}

}  // namespace agentscan::workflows::n8n
