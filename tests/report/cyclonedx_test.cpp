#include <catch2/catch.hpp>
#include <set>

#include "agentscan/base/text.hpp"
#include "agentscan/report/report.hpp"
#include "sample.hpp"
#include "support/json.hpp"

namespace agentscan::report::bom_test {
namespace {

using model::Dependency;
using model::PackageKind;
using model::PackageSource;
using testing::check_schema;
using testing::json_at;
using testing::json_size;

std::string bom_of(const model::ScanResult& result) { return render(Format::CycloneDx, result, {}); }

model::ScanResult with_libraries(std::vector<Dependency> dependencies) {
  return {.inventory = {.dependencies = std::move(dependencies)}};
}

model::Option set_to(std::vector<std::string> values) {
  return {.presence = model::Presence::Set, .values = std::move(values)};
}

/// The items of a list, each as `json_at` gives it.
std::vector<std::string> items_at(const std::string& json, const std::string& pointer) {
  std::vector<std::string> items;
  const std::string list = json_at(json, pointer);
  for (std::size_t at = 0; list != "(missing)" && at < json_size(list, ""); ++at)
    items.push_back(json_at(list, '/' + std::to_string(at)));
  return items;
}

std::string entry_with(const std::string& bom, const std::string& list, const std::string& key,
                       const std::string& value) {
  for (const std::string& item : items_at(bom, list)) {
    if (json_at(item, key) == value) return item;
  }
  return "{}";
}

std::string needs_of(const std::string& bom, const std::string& ref) {
  return join(items_at(entry_with(bom, "/dependencies", "/ref", ref), "/dependsOn"), " ");
}

/// Refs that are given twice or lead nowhere.
std::vector<std::string> faulty_refs(const std::string& bom) {
  std::vector<std::string> faulty;
  std::set<std::string> given{json_at(bom, "/metadata/component/bom-ref")};
  for (const char* list : {"/components", "/services", "/vulnerabilities"}) {
    for (const std::string& item : items_at(bom, list)) {
      if (!given.insert(json_at(item, "/bom-ref")).second) faulty.push_back(item);
    }
  }
  const auto follow = [&](const std::vector<std::string>& refs) {
    std::ranges::copy_if(refs, std::back_inserter(faulty),
                         [&](const auto& ref) { return !given.contains(ref); });
  };
  for (const std::string& item : items_at(bom, "/dependencies")) {
    follow({json_at(item, "/ref")});
    follow(items_at(item, "/dependsOn"));
  }
  for (const std::string& item : items_at(bom, "/compositions")) {
    follow(items_at(item, "/assemblies"));
    follow(items_at(item, "/dependencies"));
  }
  for (const std::string& item : items_at(bom, "/vulnerabilities")) {
    for (const std::string& affected : items_at(item, "/affects")) follow({json_at(affected, "/ref")});
  }
  return faulty;
}

/// Two agents, a server of each sort, and a plugin with a skill that has a vulnerable library.
model::ScanResult whole_system() {
  model::ScanResult result = sample_result();
  model::Inventory& inventory = result.inventory;
  inventory.agents[0].options["model"] =
      set_to({"LitellmModel", "openai/gpt-4o", "https://models.example/v1", "API_KEY", "hunter2"});
  inventory.agents[0].delegates = {1};
  inventory.agents[0].servers = {1};
  inventory.agents.push_back({.name = "helper",
                              .location = {"agent.tsx", 30},
                              .tools_complete = false,
                              .options = {{"model", set_to({"house-model"})}}});
  inventory.mcp_servers.push_back(
      {.name = "wiki",
       .location = {".mcp.json", 3},
       .role = model::ServerRole::Used,
       .options = {
           {"url", set_to({"https://me:pw@wiki.example:8443/s/0a1b2c3d4e5f60718293a4b5/mcp?k=v#f"})}}});
  inventory.mcp_servers.push_back(
      {.name = "files", .location = {".mcp.json", 6}, .role = model::ServerRole::Used});
  inventory.components = {
      {.kind = model::ComponentKind::Plugin, .name = "kit", .location = {"kit/.claude-plugin/plugin.json"}}};
  inventory.skills = {{.name = "notes", .location = {"kit/notes/SKILL.md"}, .folder = "kit/notes/"}};
  inventory.dependencies = {
      {.name = "@a/files", .ecosystem = PackageKind::Npm, .location = {".mcp.json", 6}, .server = "files"},
      {.name = "Jinja2", .version = "2.4", .location = {"kit/notes/uv.lock", 4}, .needs = {"markupsafe@1.0"}},
      {.name = "MarkupSafe", .version = "1.0", .location = {"kit/notes/uv.lock", 9}, .is_direct = false}};
  result.findings.push_back({.rule = "dep/known-vulnerability",
                             .severity = model::Severity::High,
                             .location = {"kit/notes/uv.lock", 4},
                             .advisory = {{.id = "GHSA-1",
                                           .aliases = {"CVE-1"},
                                           .package = "jinja2",
                                           .version = "2.4",
                                           .fixed = "2.8.1",
                                           .score = 86}}});
  return result;
}

/// Two targets that hold the same names, and one that failed.
model::ScanResult small_fleet() {
  model::ScanResult result{
      .fleet = model::Fleet{.targets = {{"a"}, {"b"}, {.name = "c", .error = "no such folder"}}}};
  for (const std::string target : {"a", "b"}) {
    result.inventory.mcp_servers.push_back({.name = "ops", .location = {target + "/z.py"}});
    result.inventory.tools.push_back({.name = "run", .location = {target + "/t.py"}, .server = "ops"});
    result.inventory.dependencies.push_back(
        {.name = "mcp", .version = "1.9", .location = {target + "/r.txt"}});
  }
  return result;
}

/// Everything twice, under one name.
model::ScanResult named_throughout(const std::string& text) {
  model::ScanResult result = result_filled_with(text);
  model::Inventory& inventory = result.inventory;
  inventory.agents[0].options["model"] = set_to({text});
  inventory.mcp_servers.push_back({.name = text,
                                   .role = model::ServerRole::Used,
                                   .options = {{"url", set_to({"https://a.example/" + text})}}});
  for (const PackageSource source : {PackageSource::Registry, PackageSource::Git, PackageSource::Path}) {
    inventory.dependencies.push_back({.name = text,
                                      .version = text,
                                      .location = {text},
                                      .source = source,
                                      .origin = text,
                                      .licence = text,
                                      .needs = {text}});
  }
  model::merge(inventory, inventory);
  result.findings[0].advisory = {.id = text, .aliases = {text}, .package = "other" + text, .version = text};
  result.fleet = model::Fleet{.targets = {{.name = text, .error = text}}};
  return result;
}

std::vector<model::ScanResult> varied_results() {
  std::vector<Dependency> licensed;
  for (const char* licence : {"MIT", "(MIT OR Apache-2.0) AND ISC", "BSD", "MIT ISC"}) {
    licensed.push_back({.name = licence, .licence = licence});
    licensed.push_back({.name = "all", .licence = licence});
  }
  return {{},
          whole_system(),
          small_fleet(),
          with_libraries(licensed),
          named_throughout(""),
          named_throughout("project"),
          named_throughout("urn:cdx:\"\\ 2#?@/..\x1B\n\xFF"),
          named_throughout(std::string(1100, '9'))};
}

TEST_CASE("A library has the package URL of its ecosystem") {
  using enum PackageKind;
  const auto from = [](PackageSource source, const char* origin) {
    return Dependency{.name = "a", .ecosystem = Npm, .version = "1.0.0", .source = source, .origin = origin};
  };
  const std::vector<std::pair<Dependency, std::string>> cases = {
      {{"Ruamel.Yaml_Clib", PyPI, "1!2.0+CPU"}, "pkg:pypi/ruamel.yaml-clib@1%212.0%2Bcpu"},
      {{"@angular/core", Npm, "12.3.1"}, "pkg:npm/%40angular/core@12.3.1"},
      {{"JSONStream", Npm, "", "^1"}, "pkg:npm/JSONStream"},
      {{"github.com/Acme/kit/v2", Go, "2.0.0+incompatible"},
       "pkg:golang/github.com/acme/kit/v2@v2.0.0%2Bincompatible"},
      {{"Laravel/Framework", Packagist, "v5.5.0"}, "pkg:composer/laravel/framework@v5.5.0"},
      {{"Newtonsoft.Json", NuGet, "13.0.1"}, "pkg:nuget/Newtonsoft.Json@13.0.1"},
      {{"serde_json", Crates, "1.0.1"}, "pkg:cargo/serde_json@1.0.1"},
      {{"org.acme:Kit", Maven, "1.9 b"}, "pkg:maven/org.acme/Kit@1.9%20b"},
      {from(PackageSource::Index, "https://me:pw@npm.example"),
       "pkg:npm/a@1.0.0?repository_url=https:%2F%2Fnpm.example"},
      {from(PackageSource::Git, "https://git.example/a.git#4345abc"),
       "pkg:npm/a@1.0.0?vcs_url=git%2Bhttps:%2F%2Fgit.example%2Fa.git%404345abc"},
      {from(PackageSource::Url, "https://cdn.example/a.tgz?sig=1"),
       "pkg:npm/a@1.0.0?download_url=https:%2F%2Fcdn.example%2Fa.tgz"},
      {from(PackageSource::Path, "../a"), "(missing)"}};
  for (const auto& [dependency, purl] : cases)
    CHECK(json_at(bom_of(with_libraries({dependency})), "/components/0/purl") == purl);
}

TEST_CASE("A package and version is one component, with all its places") {
  const std::string bom = bom_of(with_libraries(
      {{.name = "py_yaml", .range = ">=6", .location = {"a/pyproject.toml", 2}, .is_for_development = true},
       {.name = "Py.Yaml", .version = "6.0", .location = {"a/uv.lock", 7}, .is_for_development = true},
       {.name = "py-yaml", .version = "6.0", .location = {"b/requirements.txt", 1}},
       {.name = "py-yaml", .version = "5.0", .location = {"c/dev.txt", 1}, .is_for_development = true}}));
  REQUIRE(json_size(bom, "/components") == 2);
  CHECK(json_size(bom, "/components/0/evidence/occurrences") == 3);
  CHECK(json_at(bom, "/components/0/scope") == "required");
  CHECK(json_at(bom, "/components/1/scope") == "excluded");
}

TEST_CASE("A licence is an id, an expression or a name") {
  const auto licence_of = [](const char* text) {
    return json_at(bom_of(with_libraries({{.name = "a", .licence = text}})), "/components/0/licenses/0");
  };
  CHECK(json_at(licence_of("MIT"), "/license/id") == "MIT");
  for (const char* text : {"(MIT OR ISC) AND Zlib", "Apache-2.0 WITH LLVM-exception"})
    CHECK(json_at(licence_of(text), "/expression") == text);
  for (const char* text : {"SEE LICENSE IN x", "MIT OR", "(MIT OR ISC", "MIT)", "MIT MIT-0"})
    CHECK(json_at(licence_of(text), "/license/name") == text);
}

TEST_CASE("A bill of materials joins agents, servers, skills and libraries") {
  const std::string bom = bom_of(whole_system());
  CHECK(needs_of(bom, "agent:agent.tsx#oncall") ==
        "agent:agent.tsx#helper mcp-server:.mcp.json#wiki model:openai/gpt-4o tool:tools/logs.py#tail_logs");
  CHECK(needs_of(bom, "agent:agent.tsx#helper") == "model:house-model");
  CHECK(needs_of(bom, "mcp-server:server.py#ops") == "tool:tools/logs.py#tail_logs");
  CHECK(needs_of(bom, "mcp-server:.mcp.json#files") == "pkg:npm/%40a/files");
  CHECK(needs_of(bom, "plugin:kit/.claude-plugin/plugin.json#kit") == "skill:kit/notes/SKILL.md#notes");
  CHECK(needs_of(bom, "skill:kit/notes/SKILL.md#notes") == "pkg:pypi/jinja2@2.4");
  CHECK(needs_of(bom, "pkg:pypi/jinja2@2.4") == "pkg:pypi/markupsafe@1.0");
  CHECK(contains(entry_with(bom, "/components", "/name", "tail_logs"), "shell/execute (journalctl)"));
  CHECK(json_at(bom, "/services/0/endpoints") == R"(["https://wiki.example:8443/s/***/mcp"])");
  CHECK_FALSE(contains(bom, "hunter2"));
}

TEST_CASE("A bill of materials lists an advisory once, with all that it affects") {
  model::ScanResult result = whole_system();
  result.findings.push_back(result.findings.back());
  result.findings.back().advisory = {.id = "GHSA-1", .package = "jinja2", .version = "2.5"};
  const std::string bom = bom_of(result);
  REQUIRE(json_size(bom, "/vulnerabilities") == 1);
  CHECK(json_at(bom, "/vulnerabilities/0/affects") ==
        R"([{"ref":"pkg:pypi/jinja2@2.4"},{"ref":"pkg:pypi/jinja2@2.5"}])");
  CHECK(json_at(bom, "/vulnerabilities/0/ratings/0/score") == "8.6");
  CHECK(json_at(bom, "/vulnerabilities/0/references/0/id") == "CVE-1");
  CHECK(json_at(bom, "/vulnerabilities/0/recommendation") == "Upgrade jinja2 2.4 to 2.8.1.");
}

TEST_CASE("A bill of materials does not pass the unknown for the absent") {
  const std::string bom = bom_of(whole_system());
  const std::string incomplete = entry_with(bom, "/compositions", "/aggregate", "incomplete");
  CHECK(json_at(incomplete, "/assemblies/0") == "project");
  CHECK(contains(incomplete, "#helper"));
  CHECK_FALSE(contains(incomplete, "#oncall"));
  CHECK(contains(entry_with(bom, "/compositions", "/aggregate", "unknown"), "pkg:npm/%40a/files"));
  CHECK(entry_with(bom, "/dependencies", "/ref", "pkg:npm/%40a/files") == "{}");
  CHECK(json_at(bom_of({}), "/compositions") == R"([{"aggregate":"unknown","assemblies":["project"]}])");
  CHECK(json_at(bom_of({}), "/vulnerabilities") == "(missing)");
  CHECK(json_at(bom_of({.vulnerability_check = model::VulnerabilityCheck()}), "/vulnerabilities") ==
        "(missing)");
  CHECK(json_at(bom_of({.vulnerability_check = {{.state = model::DatabaseState::Current}}}),
                "/vulnerabilities") == "[]");
}

TEST_CASE("The targets of a fleet share libraries, but not servers") {
  const std::string bom = bom_of(small_fleet());
  CHECK(needs_of(bom, "project") == "target:a target:b target:c");
  CHECK(needs_of(bom, "target:a") == "mcp-server:a/z.py#ops pkg:pypi/mcp@1.9");
  CHECK(needs_of(bom, "target:b") == "mcp-server:b/z.py#ops pkg:pypi/mcp@1.9");
  CHECK(needs_of(bom, "mcp-server:b/z.py#ops") == "tool:b/t.py#run");
  CHECK(json_at(bom, "/compositions/0/aggregate") == "incomplete");
  CHECK(contains(json_at(bom, "/compositions/1"), "target:c"));
}

TEST_CASE("An archive and the fleet's own folder hold their libraries, and answer for their gaps") {
  model::ScanResult result = with_libraries({{.name = "mcp", .version = "1.9", .location = {"a.zip!/r.txt"}},
                                             {.name = "rich", .version = "14", .location = {"r.txt"}}});
  result.fleet = {.targets = {{".", model::TargetKind::Files}, {"a.zip", model::TargetKind::Archive}}};
  result.coverage.skipped = {{"a.zip!/big.py", model::SkipReason::TooLarge}};
  const std::string bom = bom_of(result);
  CHECK(needs_of(bom, "project") == "target:. target:a.zip");
  CHECK(needs_of(bom, "target:.") == "pkg:pypi/rich@14");
  CHECK(needs_of(bom, "target:a.zip") == "pkg:pypi/mcp@1.9");
  CHECK(join(items_at(bom, "/compositions/0/dependencies"), " ") == "project target:a.zip");
}

TEST_CASE("No ref of a bill of materials dangles or is given twice") {
  for (const model::ScanResult& result : varied_results()) CHECK(faulty_refs(bom_of(result)).empty());
  CHECK(faulty_refs(R"({"dependencies": [{"ref": "a", "dependsOn": ["b"]}]})").size() == 2);
}

TEST_CASE("A bill of materials meets the official schema", "[.bom-schema]") {
  for (const model::ScanResult& result : varied_results())
    CHECK(check_schema(AGENTSCAN_BOM_SCHEMA, bom_of(result)) == "valid");
  CHECK(check_schema(AGENTSCAN_BOM_SCHEMA, R"({"bomFormat": "CycloneDX", "specVersion": "1.6", "components": [
      {"type": "library", "name": "a", "licenses": [{"license": {"id": "BSD"}}]}]})") != "valid");
}

}  // namespace
}  // namespace agentscan::report::bom_test
