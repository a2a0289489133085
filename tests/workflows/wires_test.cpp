#include <catch2/catch.hpp>

#include "declare.hpp"

namespace agentscan::workflows {
namespace {

std::string wires_of(const Declarations& found) {
  std::string text;
  for (const Wire& wire : found.wires) text.append(name_of(wire.from)).append(">").append(name_of(wire.to));
  return text;
}

std::string n8n_wires(const std::vector<std::pair<std::string, std::string>>& nodes) {
  return wires_of(declared_in("flow.json", n8n_ring(nodes)));
}

std::string dify_wires(const std::string& last_node, const std::string& method = "delete") {
  return wires_of(declared_in("app.yml", R"(kind: app
app: {name: Sample}
workflow:
  graph:
    nodes:
      - {id: 1, data: {type: start, variables: [{variable: topic, type: paragraph}, {variable: size, type: number}]}}
      - {id: 2, data: {type: llm}}
      - {id: 3, data: {type: variable-aggregator, variables: [[3, output], [2, text]]}}
      - {id: 4, data: {type: http-request, method: )" +
                                             method + "}}\n      - {id: 5, data: {" + last_node + "}}\n"));
}

TEST_CASE("an n8n reply is followed to a sink") {
  const auto [type, parameters, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"executeCommand", R"("command": "=echo {{ $json.output }}")", "model-reply>shell"},
      {"executeCommand", R"("command": "={{ $('n0').first().json['output'] }}")", "model-reply>shell"},
      {"executeCommand", R"("command": "={{ $node[\"n0\"].json.output }}")", "model-reply>shell"},
      {"executeCommand", R"("command": "echo {{ $json.output }}")", ""},
      {"executeCommand", R"("command": "=echo {{ $json.output.length }}")", ""},
      {"executeCommand", R"("command": "=echo {{ $json.folder }}")", ""},
      {"postgres", R"("query": "{{ $json.output }}")", "model-reply>query"},
      {"code", R"("jsCode": "return eval($input.item.json.output);")", "model-reply>code"},
      {"code", R"("jsCode": "return pattern.exec($json.output);")", ""},
      {"httpRequest", R"("url": "={{ $json.output }}")", "model-reply>url"},
      {"httpRequest", R"("url": "=https://example.com/{{ $json.output }}")", ""},
  }));
  CAPTURE(parameters);
  CHECK(n8n_wires({{"agent", ""}, {"if", ""}, {type, parameters}}) == expected);
}

TEST_CASE("n8n fields are followed through Set and Split Out, but not through a request") {
  const std::pair<std::string, std::string> set{"set", R"("assignments": {"assignments": [
      {"name": "line", "value": "={{ $json.output }}"}, {"name": "fixed", "value": "date"}]})"};
  const auto run = [](const std::string& field) {
    return std::pair<std::string, std::string>("ssh", R"("command": "={{ $json.)" + field + " }}\"");
  };
  CHECK(n8n_wires({{"agent", ""}, set, run("line")}) == "model-reply>shell");
  CHECK(n8n_wires({{"agent", ""}, set, run("fixed")}).empty());
  CHECK(n8n_wires({{"agent", ""}, {"splitOut", R"("fieldToSplitOut": "output.steps")"}, run("line")}) ==
        "model-reply>shell");
  CHECK(n8n_wires({{"agent", ""}, {"httpRequest", ""}, run("output")}).empty());
}

TEST_CASE("n8n trigger input counts in a system message only") {
  const std::string system = R"("options": {"systemMessage": "=Serve {{ $json.body.name }}"})";
  CHECK(n8n_wires({{"webhook", ""}, {"agent", system}}) == "outside-input>prompt");
  CHECK(n8n_wires({{"scheduleTrigger", ""}, {"agent", system}}).empty());
  CHECK(n8n_wires({{"webhook", ""}, {"agent", R"("text": "={{ $json.body.name }}")"}}).empty());
}

TEST_CASE("Dify variables are followed to a sink") {
  const auto [node, expected] = GENERATE(table<std::string, std::string>({
      {"type: http-request, url: '{{#3.output#}}'", "model-reply>url"},
      {"type: http-request, url: 'https://example.com/{{#2.text#}}'", ""},
      {"type: tool, tool_name: sql_execute, tool_parameters: {query: {value: '{{#2.text#}}'}}",
       "model-reply>query"},
      {"type: code, code: 'return eval(sum)', variables: [{variable: sum, value_selector: [2, text]}]",
       "model-reply>code"},
      {"type: llm, prompt_template: [{role: system, text: 'On {{#1.topic#}}'}]", "outside-input>prompt"},
      {"type: llm, prompt_template: [{role: system, text: 'In {{#1.size#}} words'}]", ""},
      {"type: llm, prompt_template: [{role: user, text: '{{#sys.query#}}'}]", ""},
  }));
  CAPTURE(node);
  CHECK(dify_wires(node) == expected);
}

TEST_CASE("input in a system prompt does not count in a Dify app that only answers") {
  CHECK(dify_wires("type: llm, prompt_template: [{role: system, text: '{{#sys.query#}}'}]", "get").empty());
}

}  // namespace
}  // namespace agentscan::workflows
