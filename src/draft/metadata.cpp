#include "metadata.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "agentscan/collect/names.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/toml.hpp"
#include "agentscan/resolve/paths.hpp"

namespace agentscan::draft {
namespace {

using formats::Node;

std::string first_match(std::string_view text, const char* pattern) {
  std::string found;
  RE2::PartialMatch(text, RE2(pattern), &found);
  return found;
}

/// The least version that a requirement such as `>=3.10,<4` admits.
std::string least_version(std::string_view requirement) {
  return first_match(requirement, R"((?:^|[,\s])(?:>=|[=^~v]*)\s*(\d+(?:\.\d+)?))");
}

void fill(std::string& field, std::string_view text) {
  if (field.empty()) field = trim(text);
}

/// A text, a table with a name, or a list of either. The address is left out.
std::string_view person_in(const Node& node) {
  const Node& first = node.items.empty() ? node : node.items.front();
  const std::string_view text = first.is_map() ? first.at("name").text : first.text;
  return text.substr(0, text.find_first_of("<("));
}

class MetadataReader {
 public:
  explicit MetadataReader(const collect::SourceTree& tree) : tree_(tree) {}

  Metadata read(model::Ecosystem ecosystem) && {
    switch (ecosystem) {
      case model::Ecosystem::Python: read_python(); break;
      case model::Ecosystem::JavaScript: read_javascript(); break;
      case model::Ecosystem::Go: read_go(); break;
      case model::Ecosystem::Rust: read_rust(); break;
      case model::Ecosystem::Java: read_java(); break;
      default: break;
    }
    read_example_variables();
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool exists(std::string_view path) const {
    return collect::find_file(tree_, path).has_value();
  }

  [[nodiscard]] std::string text_of(std::string_view path) const {
    constexpr std::size_t kMostBytes = std::size_t{1} << 20U;
    const std::optional<std::size_t> index = collect::find_file(tree_, path);
    return index ? decode_text(tree_.read_bytes(tree_.files[*index], kMostBytes).value_or("")) : "";
  }

  [[nodiscard]] formats::Document document_of(std::string_view path) const {
    Result<formats::Document> document =
        (path.ends_with(".json") ? formats::read_json : formats::read_toml)(text_of(path));
    return document ? std::move(*document) : formats::Document{};
  }

  void find_dependencies(collect::Words files) {
    for (const std::string_view file : files) {
      if (exists(file)) fill(found_.dependencies, file);
    }
  }

  bool add_start(const std::string& file, std::string_view function = {}) {
    if (!exists(file) || !model::language_of(file)) return false;
    found_.starts.push_back({.file = file, .function = std::string(function)});
    return true;
  }

  void read_identity(const Node& project) {
    fill(found_.name, project.at("name").text);
    fill(found_.version, project.at("version").text);
    fill(found_.description, project.at("description").text);
    fill(found_.author, person_in(project.at("authors")));
    fill(found_.author, person_in(project.at("author")));
    const Node& license = project.at("license");
    fill(found_.license, license.is_map() ? license.at("text").text : license.text);
  }

  /// The command that has the project's name comes first.
  [[nodiscard]] std::vector<std::string_view> commands_in(const Node& table) const {
    std::vector<std::string_view> commands;
    for (const formats::Entry& entry : table.entries)
      commands.insert(model::is_same_tool_name(entry.key, found_.name) ? commands.begin() : commands.end(),
                      entry.value.text);
    return commands;
  }

  /// As in `package.module:function`.
  void add_python_script(std::string_view reference) {
    const std::vector<std::string_view> parts = split(reference, ':');
    std::string stem(trim(parts.front()));
    std::ranges::replace(stem, '.', '/');
    for (const std::string& path :
         {stem + ".py", stem + "/__init__.py", "src/" + stem + ".py", "src/" + stem + "/__init__.py"}) {
      if (add_start(path, parts.size() > 1 ? first_match(parts[1], R"(([\w.]+))") : "")) return;
    }
  }

  void add_graphs() {
    const formats::Document config = document_of("langgraph.json");
    for (const formats::Entry& graph : config.root.at("graphs").entries) {
      const std::string_view reference =
          graph.value.is_map() ? graph.value.at("path").text : graph.value.text;
      add_start(resolve::join_path("", reference.substr(0, reference.find(':'))));
    }
  }

  void read_python() {
    find_dependencies({"requirements.txt", "pyproject.toml", "Pipfile", "setup.py"});
    const formats::Document pyproject = document_of("pyproject.toml");
    const Node& project = pyproject.root.at("project");
    const Node& poetry = pyproject.root.at("tool").at("poetry");
    for (const Node* table : {&project, &poetry}) {
      read_identity(*table);
      for (const std::string_view script : commands_in(table->at("scripts"))) add_python_script(script);
    }
    for (const std::string_view file : {"setup.cfg", "setup.py"})
      add_python_script(first_match(text_of(file), R"((?s)console_scripts.*?[\w-]\s*=\s*([\w.]+:\w+))"));
    add_graphs();
    fill(found_.language_version, least_version(project.at("requires-python").text));
    fill(found_.language_version, least_version(poetry.at("dependencies").at("python").text));
    fill(found_.language_version, least_version(text_of(".python-version")));
  }

  /// A project names what its build makes, and the manifest names the source of that.
  void add_script_source(std::string_view built) {
    const std::string path = resolve::join_path("", built);
    if (path.empty()) return;
    const std::string stem = model::language_of(path) ? path.substr(0, path.rfind('.')) : path;
    std::vector<std::string> stems{stem};
    if (collect::starts_with_one_of(stem, {"dist/", "build/", "lib/", "out/", ".build/"})) {
      const std::string inner = stem.substr(stem.find('/') + 1);
      stems = {"src/" + inner, inner, "src/" + std::string(base_name(inner))};
    }
    for (const std::string& candidate : stems) {
      for (const char* ending : {".ts", ".mts", ".tsx", ".js", ".mjs", ".cjs"}) {
        if (add_start(candidate + ending)) return;
      }
    }
    if (stems.size() == 1) add_start(path);
  }

  void read_javascript() {
    find_dependencies({"package.json", "deno.json"});
    const formats::Document package = document_of("package.json");
    read_identity(package.root);
    fill(found_.language_version, least_version(package.root.at("engines").at("node").text));
    for (const std::string_view file : {".nvmrc", ".node-version"})
      fill(found_.language_version, least_version(text_of(file)));
    found_.language_version = found_.language_version.substr(0, found_.language_version.find('.'));

    add_script_source(package.root.at("bin").text);
    for (const std::string_view command : commands_in(package.root.at("bin"))) add_script_source(command);
    const auto add_command = [&](std::string_view script) {
      for (const std::string_view word : split(package.root.at("scripts").at(script).text, ' ')) {
        if (model::language_of(word)) add_script_source(word);
      }
    };
    add_command("start");
    add_graphs();
    add_script_source(document_of("wrangler.toml").root.at("main").text);
    add_script_source(package.root.at("main").text);
    add_command("dev");
  }

  void read_go() {
    find_dependencies({"go.mod"});
    const std::string module = text_of("go.mod");
    found_.name = first_match(module, R"((?m)^module\s+(?:\S*?/)??([^/\s]+)(?:/v\d+)?\s*$)");
    found_.language_version = first_match(module, R"((?m)^go\s+(\d+\.\d+))");
    add_start("cmd/" + found_.name + "/main.go");
  }

  void read_rust() {
    find_dependencies({"Cargo.toml"});
    const formats::Document cargo = document_of("Cargo.toml");
    for (const Node* package : {&cargo.root.at("package"), &cargo.root.at("workspace").at("package")}) {
      read_identity(*package);
      fill(found_.language_version, least_version(package->at("rust-version").text));
    }
    fill(found_.language_version,
         least_version(document_of("rust-toolchain.toml").root.at("toolchain").at("channel").text));
    add_start("src/main.rs");
    for (const Node& binary : cargo.root.at("bin").items)
      add_start(resolve::join_path("", binary.at("path").text));
  }

  void read_java() {
    find_dependencies({"pom.xml", "build.gradle.kts", "build.gradle"});
    std::string pom = text_of("pom.xml");
    RE2::GlobalReplace(&pom, "(?s)<!--.*?-->", "");
    found_.language_version =
        first_match(pom, R"(<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?(\d+))");
    // These hold the names and versions of other projects.
    for (const std::string tag : {"parent", "dependencyManagement", "dependencies", "build", "profiles"})
      RE2::GlobalReplace(&pom, std::string("(?s)<").append(tag).append(">.*?</").append(tag).append(">"), "");
    found_.name = first_match(pom, "<artifactId>([^<$]+)<");
    found_.version = first_match(pom, "<version>([^<$]+)<");
    found_.description = first_match(pom, "<description>([^<$]+)<");
    const std::string gradle = text_of("build.gradle") + text_of("build.gradle.kts");
    fill(found_.language_version,
         first_match(
             gradle,
             R"((?:JavaLanguageVersion\.of\(|VERSION_|sourceCompatibility\s*=\s*['"]?)(?:1[._])?(\d+))"));
    fill(found_.version, first_match(gradle, R"((?m)^version\s*=\s*['"]([^'"$]+))"));
  }

  void read_example_variables() {
    const RE2 assignment(R"((?m)^(?:export )?([A-Z][A-Z0-9]*_[A-Z0-9_]+)\s*=)");
    for (const std::string_view file : {".env.example", ".env.sample", ".env.template"}) {
      const std::string text = text_of(file);
      for (const std::string_view line : split(text, '\n')) {
        if (std::string name; RE2::PartialMatch(line, assignment, &name)) found_.variables.insert(name);
      }
    }
  }

  const collect::SourceTree& tree_;
  Metadata found_;
};

}  // namespace

Metadata read_metadata(const collect::SourceTree& tree, model::Ecosystem ecosystem) {
  return MetadataReader(tree).read(ecosystem);
}

}  // namespace agentscan::draft
