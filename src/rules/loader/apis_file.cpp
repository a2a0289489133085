#include <algorithm>

#include "file_kinds.hpp"

namespace agentscan::rules {
namespace {

class ApisReader {
 public:
  ApisReader(FileReader& reader, std::span<const std::string> files) : reader_(&reader), files_(files) {}

  void read_aliases(const Node& aliases, ApiTables& tables) {
    for (const formats::Entry& entry : reader_->entries(aliases, "`aliases`")) {
      const std::string_view meaning = reader_->text(entry.value);
      const auto known = tables.aliases.try_emplace(std::string(entry.key), meaning).first;
      if (known->second != meaning) {
        reader_->fault(entry.key_position,
                       backticked(entry.key) + " already stands for " + backticked(known->second));
      }
    }
  }

  void read_row(const Node& node, ApiTables& tables) {
    if (!reader_->expect_map(node, "a row", {},
                             {"call",    "value",   "method",    "capability", "place",
                              "target",  "service", "mode_from", "content",    "untrusted",
                              "sinks",   "process", "redirects", "safe_when",  "only_query_text",
                              "timeout", "returns", "does",      "operands",   "clears"})) {
      return;
    }
    check_combination(node);
    if (has_any(node, {"call", "value"})) {
      tables.rows.push_back({.row = read_effects(node), .origin = origin_of(node)});
      claim_all(node.at("call"), tables.calls, tables.rows);
      claim_all(node.at("value"), tables.values, tables.rows);
    }
    if (has_any(node, {"method"})) {
      ApiRow row = has_any(node, {"call", "value"}) ? tables.rows.back().row : read_effects(node);
      row.takes_receiver = true;
      tables.rows.push_back({.row = std::move(row), .origin = origin_of(node)});
      claim_all(node.at("method"), tables.methods, tables.rows);
    }
  }

  void read_program(const Node& node, ApiTier& tier) {
    if (!reader_->expect_map(node, "a program", {"names"},
                             {"runs", "script_options", "joins_words", "switches", "harmless_options",
                              "harmless_commands", "sandbox_commands", "capability", "place", "serves"})) {
      return;
    }
    require_together(node, "script_options", {"runs"});
    require_together(node, "place", {"capability"});
    ProgramRow row{.script_options = reader_->texts(node.at("script_options")),
                   .joins_words = reader_->flag(node.at("joins_words")),
                   .switches = reader_->texts(node.at("switches")),
                   .harmless_options = reader_->flag(node.at("harmless_options")),
                   .harmless_commands = reader_->texts(node.at("harmless_commands")),
                   .sandbox_commands = reader_->texts(node.at("sandbox_commands")),
                   .capability = read_capability(node)};
    for (const Node& served : one_or_many(node.at("serves")))
      row.serves.push_back(reader_->grant(served, {}));
    if (const Node* runs = node.find("runs")) row.runs = reader_->named<model::SinkKind>(*runs, "sink");
    tier.programs.push_back({.row = std::move(row), .origin = origin_of(node)});

    for (const Node& name : one_or_many(node.at("names"))) {
      if (name.text != "*") {
        claim(name, tier.program_names, tier.programs);
      } else if (tier.any_program) {
        report_clash(name, name.text, tier.programs[*tier.any_program].origin);
      } else {
        tier.any_program = static_cast<PathIndex::Row>(tier.programs.size() - 1);
      }
    }
  }

 private:
  static bool has_any(const Node& node, FileReader::Keys keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return node.find(key) != nullptr; });
  }

  void require_together(const Node& node, std::string_view key, FileReader::Keys companions) {
    const Node* value = node.find(key);
    if (value != nullptr && !has_any(node, companions)) {
      reader_->fault(value->position, backticked(key) + " has no effect without " + listed(companions));
    }
  }

  void check_combination(const Node& node) {
    if (!has_any(node, {"call", "value", "method"})) {
      reader_->fault(node.position, "a row needs one of call, value, method");
    }
    if (!has_any(node, {"capability", "untrusted", "sinks", "process", "returns", "does", "clears"})) {
      reader_->fault(node.position,
                     "a row needs one of capability, untrusted, sinks, process, returns, does, clears");
    }
    for (const std::string_view key : {"place", "target", "service", "mode_from", "content", "timeout"}) {
      require_together(node, key, {"capability", "process"});
    }
    require_together(node, "safe_when", {"sinks", "process"});
    require_together(node, "redirects", {"sinks"});
    require_together(node, "only_query_text", {"sinks"});
    require_together(node, "operands", {"does", "clears"});
  }

  ApiRow read_effects(const Node& node) {
    ApiRow row{.capability = read_capability(node),
               .target = reader_->selectors(node.at("target")),
               .service = std::string(reader_->text(node.at("service"))),
               .mode_from = reader_->selectors(node.at("mode_from")),
               .content = reader_->selectors(node.at("content")),
               .untrusted = reader_->flag(node.at("untrusted")),
               .sinks = read_sinks(node.at("sinks")),
               .process = read_process(node.at("process")),
               .redirects = read_redirects(node.at("redirects")),
               .only_query_text = reader_->flag(node.at("only_query_text")),
               .timeout = reader_->selectors(node.at("timeout")),
               .returns = std::string(reader_->text(node.at("returns"))),
               .operands = reader_->selectors(node.at("operands")),
               .clears = read_cleared(node.at("clears"))};
    reader_->value_test(node.at("safe_when"), "`safe_when`", row.safe_when_at, row.safe_when_is);
    if (const Node* does = node.find("does")) row.does = reader_->named<Operation>(*does, "operation");
    // `target: []` says that no argument names the target.
    if (!has_any(node, {"target", "service"}) && !row.sinks.empty()) row.target = row.sinks.front().at;
    return row;
  }

  std::optional<Grant> read_capability(const Node& node) {
    const Node& capability = node.at("capability");
    if (capability.is_null()) return std::nullopt;
    return reader_->grant(capability, node.at("place"));
  }

  std::vector<SinkRow> read_sinks(const Node& node) {
    std::vector<SinkRow> sinks;
    for (const formats::Entry& entry : reader_->entries(node, "`sinks`")) {
      sinks.push_back({.kind = reader_->named<model::SinkKind>(entry.key, entry.key_position, "sink"),
                       .at = reader_->selectors(entry.value)});
    }
    return sinks;
  }

  std::optional<ProcessRow> read_process(const Node& node) {
    if (node.is_null() ||
        !reader_->expect_map(node, "`process`", {}, {"program", "command", "shell", "input", "words"})) {
      return std::nullopt;
    }
    if (!has_any(node, {"program", "command", "words"})) {
      reader_->fault(node.position, "`process` needs `program` or `command`");
    }
    return ProcessRow{.program = std::string(reader_->text(node.at("program"))),
                      .command = reader_->selectors(node.at("command")),
                      .shell = reader_->selectors(node.at("shell")),
                      .input = reader_->selectors(node.at("input")),
                      .words = reader_->selectors(node.at("words"))};
  }

  std::optional<RedirectRow> read_redirects(const Node& node) {
    if (node.is_null() || !reader_->expect_map(node, "`redirects`", {}, {"when", "unless"}))
      return std::nullopt;
    return RedirectRow{.when = reader_->selectors(node.at("when")),
                       .unless = reader_->selectors(node.at("unless"))};
  }

  model::SinkSet read_cleared(const Node& node) {
    model::SinkSet cleared = 0;
    for (const Node& sink : one_or_many(node)) {
      cleared |= sink.text == "all" ? model::kEverySink : only(reader_->named<model::SinkKind>(sink, "sink"));
    }
    return cleared;
  }

  [[nodiscard]] RowOrigin origin_of(const Node& node) const {
    return {.file = files_.size() - 1, .line = node.position.line};
  }

  template <typename Rows>
  void claim_all(const Node& patterns, PathIndex& index, const Rows& rows) {
    for (const Node& pattern : one_or_many(patterns)) claim(pattern, index, rows);
  }

  /// Points the pattern at the last of `rows`. A second row for one path would never apply, so it is a fault.
  template <typename Rows>
  void claim(const Node& pattern, PathIndex& index, const Rows& rows) {
    const auto row = static_cast<PathIndex::Row>(rows.size() - 1);
    for (const std::string& choice : reader_->choices(pattern)) {
      const std::optional<PathIndex::Row> owner = index.owner(choice);
      if (!owner) {
        index.add(choice, row);
      } else if (*owner != row) {
        report_clash(pattern, choice, rows[*owner].origin);
      }
    }
  }

  void report_clash(const Node& pattern, std::string_view choice, RowOrigin first) {
    reader_->fault(pattern.position, backticked(choice) + " already has a row at " + files_[first.file] +
                                         ":" + std::to_string(first.line));
  }

  FileReader* reader_;
  std::span<const std::string> files_;
};

}  // namespace

void read_apis_file(FileReader& reader, const Node& root, std::span<const std::string> files, ApiTier& tier) {
  reader.expect_map(root, "an apis file", {"kind"}, {"language", "aliases", "rows", "programs", "requires"});
  const bool about_libraries = root.find("aliases") != nullptr || root.find("rows") != nullptr;
  if (about_libraries && root.find("language") == nullptr) {
    reader.fault(root.position, "an apis file with rows or aliases needs `language`");
  }
  if (!about_libraries && root.find("programs") == nullptr) {
    reader.fault(root.position, "an apis file needs one of rows, aliases, programs");
  }

  const auto ecosystem = reader.named<model::Ecosystem>(root.at("language"), "language");
  ApiTables& tables = tier.ecosystems.at(static_cast<std::size_t>(ecosystem));
  ApisReader apis(reader, files);
  apis.read_aliases(root.at("aliases"), tables);
  for (const Node& row : one_or_many(root.at("rows"))) apis.read_row(row, tables);
  for (const Node& program : one_or_many(root.at("programs"))) apis.read_program(program, tier);
}

}  // namespace agentscan::rules
