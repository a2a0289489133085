#include <re2/re2.h>

#include <algorithm>

#include "agentscan/base/nearest.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "schema.hpp"
#include "stages.hpp"

namespace agentscan::manifest {
namespace {

std::string_view described(Value::Kind kind) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"empty", "true or false", "a number", "a number", "a date", "text", "a list", "a map"});
  return kWords.at(static_cast<std::size_t>(kind));
}

std::string listed(std::span<const std::string_view> choices) {
  return series_of({choices.begin(), choices.end()}, "or");
}

/// How to write a field that is missing.
std::string sample_of(const FieldRule& rule) {
  const std::string key = "`" + std::string(rule.key) + ":";
  if (!rule.choices.empty()) return key + "` with " + listed(rule.choices);
  if (rule.type != Type::Map) return "a line such as " + key + " " + std::string(rule.example) + "`";
  std::vector<std::string> needed;
  for (const FieldRule& field : fields_of(rule)) {
    if (field.need == Need::Required) needed.push_back("`" + std::string(field.key) + "`");
  }
  return key + "` and, indented below it, " + join(needed, ", ");
}

/// The one choice that the text misspells, or starts or contains as `outbound` does `outbound-only`.
std::optional<std::string_view> choice_meant(std::string_view text,
                                             std::span<const std::string_view> choices) {
  if (const auto near = nearest(text, choices)) return near;
  const std::string lower = to_lower(text);
  const auto overlaps = [&](std::string_view choice) {
    return lower.size() > 3 && (choice.starts_with(lower) || lower.starts_with(choice));
  };
  if (lower == "javascript" || lower == "js") return nearest("nodejs", choices);
  if (std::ranges::count_if(choices, overlaps) != 1) return std::nullopt;
  return *std::ranges::find_if(choices, overlaps);
}

bool reads_as_flag(const Value& value) {
  if (value.kind != Value::Kind::String) return is_one_of(value.text, "0 1 0.0 1.0 -0.0");
  return !contains(value.text, " ") &&
         is_one_of(to_lower(value.text), "0 1 f t n y no yes off on false true");
}

bool reads_as_number(const Value& value) {
  static const RE2 kWhole(R"(\s*[-+]?\d+(_\d+)*(\.0+)?\s*)");
  return value.kind == Value::Kind::Boolean || RE2::FullMatch(value.text, kWhole);
}

class TypeChecker {
 public:
  TypeChecker(const Reading& reading, Faults& faults)
      : reading_(reading),
        faults_(faults),
        is_packed_(reading.document.at("_package").kind != Value::Kind::Null) {}

  /// `name` is the map's path, and `at` is where to add a field to it.
  void fields(Value& map, const FieldRule& rule, const std::string& name, Position at) {
    std::vector<std::string_view> absent;
    for (const FieldRule& wanted : fields_of(rule)) {
      const std::string path = (name.empty() ? "" : name + ".") + std::string(wanted.key);
      const auto found =
          std::ranges::find_if(map.fields, [&](const Field& field) { return field.key.text == wanted.key; });
      if (found != map.fields.end()) {
        field(found->value, wanted, path, found->key.position);
        continue;
      }
      absent.push_back(wanted.key);
      if (wanted.need == Need::Required) error(path, at, "is missing. Add " + sample_of(wanted) + ".");
    }
    for (const Field& field : map.fields) {
      if (std::ranges::count(fields_of(rule), field.key.text, &FieldRule::key) == 0)
        stray(field.key, absent, rule);
    }
  }

 private:
  static Stage stage_of(std::string_view path) {
    if (path == "spec_version") return Stage::Preflight;
    return is_one_of(path, "name version description runtime runtime.entry_point") ? Stage::Identity
                                                                                   : Stage::Consistency;
  }

  void error(const std::string& path, Position at, const std::string& message) {
    faults_.error(stage_of(path), at, "`" + path + "` " + message);
  }

  void warn(const std::string& path, Position at, const std::string& message) {
    faults_.warn(stage_of(path), at, "`" + path + "` " + message);
  }

  /// An unknown key is allowed, but one that was meant to declare or limit something does nothing.
  void stray(const Value& key, std::span<const std::string_view> absent, const FieldRule& parent) {
    const std::string start = shown_or(key.text, "This key") + " has no meaning here. ";
    if (const auto meant = nearest(key.text, absent)) {
      faults_.warn(Stage::Consistency, key.position, start + "Did you mean `" + std::string(*meant) + "`?");
      return;
    }
    if (!is_one_of(key.text, "tools data_classes environments allowed denied network permitted_windows"))
      return;
    if (const std::string home = home_of(key.text, parent); !home.empty())
      faults_.warn(Stage::Consistency, key.position, start + "Indent it below `" + home + ":`.");
  }

  static std::string home_of(std::string_view key, const FieldRule& parent) {
    for (const FieldRule& section : fields_of(parent)) {
      if (std::ranges::count(fields_of(section), key, &FieldRule::key) != 0) return std::string(section.key);
    }
    return {};
  }

  void field(Value& value, const FieldRule& rule, const std::string& path, Position key) {
    if (value.kind == Value::Kind::Null) {
      if (rule.need == Need::Required) error(path, key, "is empty. Write " + sample_of(rule) + ".");
      if (rule.need == Need::Optional) error(path, key, "is empty. Give it a value, or remove the line.");
      return;
    }
    switch (rule.type) {
      case Type::Version: version(value, path); return;
      case Type::Text: text(value, path); return;
      case Type::Choice: choice(value, rule.choices, path); return;
      case Type::Flag:
        if (value.kind != Value::Kind::Boolean) mistyped(value, reads_as_flag(value), path, "true or false");
        return;
      case Type::Number:
        if (value.kind != Value::Kind::Integer)
          mistyped(value, reads_as_number(value), path, "a whole number");
        return;
      case Type::Map: map(value, rule, path, key); return;
      case Type::Texts:
      case Type::Maps: list(value, rule, path); return;
    }
  }

  void mistyped(const Value& value, bool is_understood, const std::string& path, const std::string& wanted) {
    if (is_understood) {
      warn(path, value.position, "should be " + wanted + ". Write it so, without quotes.");
    } else {
      error(path, value.position, "must be " + wanted + ". Write that alone, without quotes or a unit.");
    }
  }

  void text(const Value& value, const std::string& path) {
    if (value.kind == Value::Kind::String) return;
    std::string remedy =
        value.kind == Value::Kind::Null ? "Give it a value, or remove it." : "Put it in quotes.";
    if (value.kind == Value::Kind::List) remedy = "Give one value.";
    if (path == "version") remedy = "Write three numbers, such as `1.0.0`.";
    error(path, value.position,
          "must be text, but YAML reads it as " + std::string(described(value.kind)) + ". " + remedy);
  }

  /// Other tools need text here. A packed manifest is hashed, so it must not be mended.
  void version(Value& value, const std::string& path) {
    const auto written = reading_.numbers_as_written.find({value.position.line, value.position.column});
    if (written == reading_.numbers_as_written.end() || is_packed_) {
      text(value, path);
      return;
    }
    warn(path, value.position, "is a number to YAML, which other tools refuse. Put it in quotes.");
    value.kind = Value::Kind::String;
    if (path != "spec_version") value.text = written->second;
  }

  void choice(const Value& value, std::span<const std::string_view> choices, const std::string& path) {
    if (std::ranges::count(choices, value.text) != 0) return;
    const auto meant = choice_meant(value.text, choices);
    std::string remedy = meant ? "Did you mean `" + std::string(*meant) + "`?" : "Choose one of these.";
    if (!meant && choices.back() == "custom") remedy = "Any other framework is `custom`.";
    error(path, value.position, "must be " + listed(choices) + ". " + remedy);
  }

  void map(Value& value, const FieldRule& rule, const std::string& path, Position at) {
    if (value.kind == Value::Kind::Map) {
      fields(value, rule, path, at);
      return;
    }
    const std::string key(rule.field_count == 0 ? "key" : fields_of(rule).front().key);
    error(path, value.position,
          "must be a map, but is " + std::string(described(value.kind)) + ". Write indented lines such as `" +
              key + ": ...`.");
  }

  void list(Value& value, const FieldRule& rule, const std::string& path) {
    if (value.kind != Value::Kind::List) {
      error(path, value.position,
            "must be a list, but is " + std::string(described(value.kind)) +
                ". Start each item on its own line with `- `.");
      return;
    }
    for (std::size_t index = 0; index < value.items.size(); ++index) {
      Value& item = value.items[index];
      const std::string item_path = path + "[" + std::to_string(index) + "]";
      if (rule.type == Type::Texts) {
        text(item, item_path);
      } else {
        map(item, rule, item_path, item.position);
      }
    }
  }

  const Reading& reading_;
  Faults& faults_;
  bool is_packed_;
};

}  // namespace

void check_types(Reading& reading, Faults& faults) {
  TypeChecker(reading, faults).fields(reading.document, manifest_rule(), "", reading.document.position);
}

}  // namespace agentscan::manifest
