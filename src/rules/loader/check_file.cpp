#include <algorithm>

#include "agentscan/base/paths.hpp"
#include "condition.hpp"
#include "file_kinds.hpp"
#include "message.hpp"

namespace agentscan::rules {
namespace {

std::string read_prose(FileReader& reader, const Node& node) {
  const std::string_view prose = trim(reader.text(node));
  if (node.is_scalar() && prose.empty()) reader.fault(node.position, "expected some text");
  return std::string(prose);
}

std::string read_id(FileReader& reader, const Node& node) {
  std::string id = read_prose(reader, node);
  if (id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-/") != std::string::npos) {
    reader.fault(node.position,
                 "an id has only lower-case letters, digits, `-` and `/`, as in `tool/no-description`");
  }
  return id;
}

std::string read_message(FileReader& reader, const Node& node, Subject subject) {
  std::string message = read_prose(reader, node);
  for (const std::string_view field : placeholders_in(message)) {
    reader.one_of(field, node.position, std::string(name_of(subject)) + " field", fields_of(subject));
  }
  return message;
}

Example read_example(FileReader& reader, const Node& node) {
  Example example;
  for (const formats::Entry& file : reader.entries(node, "an example")) {
    if (!stays_inside(file.key)) {
      reader.fault(file.key_position, "the path " + backticked(file.key) + " must be relative, without `..`");
    }
    example.files.emplace_back(file.key, reader.text(file.value));
  }
  return example;
}

model::RuleInfo read_info(FileReader& reader, const Node& root) {
  return {.id = read_id(reader, root.at("id")),
          .title = read_prose(reader, root.at("title")),
          .severity = reader.named<model::Severity>(root.at("severity"), "severity"),
          .confidence = reader.named(root.at("confidence"), "confidence", model::Confidence::High),
          .opt_in = reader.flag(root.at("opt_in")),
          .cwe = reader.texts(root.at("cwe")),
          .owasp = reader.texts(root.at("owasp")),
          .aitech = reader.texts(root.at("aitech")),
          .why = read_prose(reader, root.at("why")),
          .fix = read_prose(reader, root.at("fix"))};
}

}  // namespace

Check read_check_file(FileReader& reader, const Node& root) {
  reader.expect_map(
      root, "a check",
      {"kind", "id", "title", "subject", "severity", "when", "message", "why", "fix", "examples"},
      {"confidence", "opt_in", "cwe", "owasp", "aitech", "message_by_design", "peer_ids", "requires"});
  Check check{.info = read_info(reader, root),
              .subject = reader.named<Subject>(root.at("subject"), "subject"),
              .peer_ids = reader.texts(root.at("peer_ids")),
              .origin = reader.origin()};

  // Without a subject, every field would be reported as unknown.
  if (enum_named<Subject>(root.at("subject").text)) {
    if (const Node& when = root.at("when"); !when.is_null()) {
      check.when = std::make_shared<const Condition>(read_condition(reader, when, check.subject));
    }
    check.message = read_message(reader, root.at("message"), check.subject);
    check.message_by_design = read_message(reader, root.at("message_by_design"), check.subject);
    if (check.message_by_design.empty()) check.message_by_design = check.message;
  }

  const Node& examples = root.at("examples");
  if (!examples.is_null() && reader.expect_map(examples, "`examples`", {"fires", "quiet"}, {})) {
    check.fires = read_example(reader, examples.at("fires"));
    check.quiet = read_example(reader, examples.at("quiet"));
  }
  return check;
}

}  // namespace agentscan::rules
