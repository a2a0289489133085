#include "agentscan/manifest/manifest.hpp"
#include "agentscan/package/describe.hpp"
#include "agentscan/package/seal.hpp"
#include "samples.hpp"

namespace agentscan::fuzz {
namespace {

const package::Package& greeter() {
  static const package::Package kPackage = package::read_package(fixture("packages/greeter-1.0.0.agent"));
  return kPackage;
}

bool inspect_package(std::string_view bytes) {
  const package::Package read = package::read_package(bytes);
  std::string shown = package::describe_validation(read.faults, package::Validated::Package, {});
  if (read.files.empty()) return false;
  shown += package::describe_package(read, {}) + package::describe_differences(greeter(), read);
  return manifest::is_valid(read.faults);
}

bool manifest_alone(std::string_view bytes) {
  manifest::Validation read =
      manifest::validate(bytes, "manifest.yaml", [](const std::string&) { return ""; });
  if (!manifest::is_agent_manifest(bytes) || !manifest::is_valid(read.faults)) return false;
  return package::seal({{"manifest.yaml", std::string(bytes)}}, std::move(read.document), {}, 1'700'000'000)
      .has_value();
}

bool manifest_with_code(std::string_view input) {
  return !scan_and_report(collect::from_memory(files_in(input)), input.size()).manifests.empty();
}

bool signature(std::string_view input) {
  const Files files = files_in(input);
  return package::check_signature(greeter(), bytes_of(files, "signature"), bytes_of(files, "key"))
      .has_value();
}

Seeds packed() {
  Seeds seeds;
  for (const auto& [path, bytes] : files_under("fixtures/packages")) {
    if (path.ends_with(".agent")) seeds.push_back(bytes);
  }
  return seeds;
}

Seeds unpacked() {
  Seeds seeds = packed();
  for (std::string& seed : seeds) {
    Files files;
    for (const package::File& file : package::read_package(seed).files)
      files.emplace_back(file.path, file.bytes);
    seed = as_input(files);
  }
  return seeds;
}

Seeds signatures_with_keys() {
  return {as_input({{"signature", fixture("packages/greeter-1.0.0.agent.sig")},
                    {"key", fixture("packages/greeter.pub.pem")}}),
          as_input({{"signature", fixture("packages/agentpk/word-counter-0.2.0-rc.1.agent.sig")},
                    {"key", fixture("packages/agentpk/sample.pub.pem")}})};
}

}  // namespace

Target package_target() {
  return {"packages",
          {{"package", inspect_package, packed},
           {"package-members", [](auto input) { return inspect_package(zip_of(files_in(input))); }, unpacked},
           {"manifest", manifest_alone, [] { return files_ending({"manifest.yaml"}); }},
           {"agent", manifest_with_code, [] { return projects_with({"manifest.yaml"}); }},
           {"signature", signature, signatures_with_keys}}};
}

}  // namespace agentscan::fuzz
