#include <algorithm>

#include "agentscan/base/files.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "agentscan/package/analysis.hpp"
#include "agentscan/package/describe.hpp"
#include "agentscan/package/seal.hpp"
#include "agentscan/package/signature.hpp"
#include "agentscan/report/assessment.hpp"
#include "commands.hpp"
#include "common_flags.hpp"
#include "load_rules.hpp"
#include "shared.hpp"

namespace agentscan::cli {
namespace {

namespace fs = std::filesystem;

enum class OnDiscrepancy : std::uint8_t { Warn, Fail, Auto };
constexpr auto names_of(OnDiscrepancy /*tag*/) {
  return std::to_array<std::string_view>({"warn", "fail", "auto"});
}

struct Pack {
  fs::path folder;
  fs::path output;
  fs::path output_folder;
  bool analyses = false;
  bool is_strict = false;
  std::optional<OnDiscrepancy> on_discrepancy;
  package::AnalysisRequest request = {.levels = {.requested = {}}};
  Look look;
};

constexpr const char* kNotPacked = "Nothing was packed.";

/// Finds the usual slips before an analysis, which may be long and cost money.
Result<fs::path> destination_of(const Pack& command, const package::Source& source) {
  std::error_code error;
  const fs::path root = fs::canonical(command.folder, error);
  fs::path file = command.output;
  if (file.empty()) {
    file = command.output_folder.empty() ? root.parent_path() : command.output_folder;
    file /= package::full_name(source.document) + std::string(package::kExtension);
  }
  if (!file.has_filename() || fs::is_directory(file, error))
    return failure("'" + file.string() + "' is a folder. Give -o a file name, or use --out-dir.");
  if (package::find_file(source.files, fs::canonical(file, error).lexically_relative(root).native()) !=
      nullptr)
    return failure("'" + file.string() + "' is one of the files to pack. Give -o another name.");
  const bool is_other_file = file.extension() != package::kExtension && fs::is_regular_file(file, error) &&
                             !std::string_view("PK").starts_with(read_file(file, 2).value_or(""));
  if (is_other_file)
    return failure("'" + file.string() + "' exists and is no package. Remove it, or give -o another name.");
  return file;
}

/// A signature that lies beside a new package is easily published with it.
void warn_of_old_signature(const fs::path& file, const std::string& manifest_hash) {
  const fs::path signature = package::signature_file_of(file);
  if (const Result<std::string> text = read_small_file(signature); text && !contains(*text, manifest_hash))
    warn("'" + signature.string() + "' is the signature of an earlier package. Sign this one.");
}

/// Why the analysis stops the pack, if it does.
std::optional<std::string> objection_to(const Pack& command, const package::Analysis& analysis) {
  std::vector<std::string> missed;
  missed.reserve(analysis.missed.size());
  for (const model::Level level : analysis.missed) {
    missed.push_back("level " + std::to_string(number_of(level)) +
                     " did not run: " + result_of(analysis.assessment, level).skip_reason.value_or(""));
  }
  if (command.is_strict && !missed.empty())
    return join(missed, "\n") + "\n--strict needs every requested level.";
  std::ranges::for_each(missed, warn);
  if (command.on_discrepancy == OnDiscrepancy::Fail && !analysis.assessment.discrepancies.empty())
    return "the manifest and the code differ. Mend either, or use --on-discrepancy auto.";
  return std::nullopt;
}

std::string describe_analysis(const package::Analysis& analysis, const Look& look) {
  std::string text = analysis.repairs.empty() ? "" : "Repaired in the packed manifest (yours is unchanged)\n";
  for (const std::string& repair : analysis.repairs) text += "  " + package::shown(repair) + '\n';
  return text + (text.empty() ? "" : "\n") +
         report::render_assessment(analysis.assessment, output_display(look)) + '\n';
}

Result<Outcome> deliver_package(const Pack& command, const fs::path& file, const std::string& bytes) {
  // What is published must open.
  const package::Package packed = package::read_package(bytes);
  if (!manifest::is_valid(packed.faults) && !accept(packed.faults, command.look, kNotPacked))
    return Outcome::Failed;
  const std::string& hash = packed.document.at("_package").at("manifest_hash").text;
  const std::string what = count_of(packed.files.size(), "file") + " into " + quoted_path(file) + " (" +
                           count_of(bytes.size(), "byte") + ").\nManifest hash: " + hash + '\n';
  if (command.request.is_dry_run) return print("Dry run: would pack " + what, Outcome::Passed);

  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  error = write_file(file, bytes);
  if (error)
    return failed("cannot write '" + file.string() + "': " + error.message() +
                  ". Choose another place with -o.");
  warn_of_old_signature(file, hash);
  return print("Packed " + what, Outcome::Passed);
}

Result<Outcome> pack(const Pack& command) {
  const bool analyses = command.analyses || !command.request.levels.requested.empty();
  if (command.on_discrepancy && !analyses)
    return failure("--on-discrepancy needs an analysis. Add --analyze.");
  if (command.is_strict && !analyses) warn("--strict has no effect without --analyze.");
  const Result<std::int64_t> time = package::time_to_record();
  if (!time) return tl::unexpected(time.error());
  Result<package::Source> source = package::read_source(command.folder);
  if (!source) return tl::unexpected(source.error());
  if (auto shown = print(package::describe_source(*source, output_display(command.look)), Outcome::Passed);
      !shown)
    return shown;
  if (!accept(source->faults, command.look, kNotPacked)) return Outcome::Failed;
  const Result<fs::path> file = destination_of(command, *source);
  if (!file) return tl::unexpected(file.error());

  std::optional<model::Assessment> assessment;
  if (analyses) {
    const Result<rules::Catalogue> catalogue = load_catalogue({});
    if (!catalogue) return tl::unexpected(catalogue.error());
    package::AnalysisRequest request = command.request;
    request.repairs = command.on_discrepancy == OnDiscrepancy::Auto;
    package::Analysis analysis = package::analyse(source->files, source->document, *catalogue, request);
    if (auto shown = print(describe_analysis(analysis, command.look), Outcome::Passed); !shown) return shown;
    if (const auto objection = objection_to(command, analysis)) return failed(*objection + ' ' + kNotPacked);
    assessment = std::move(analysis.assessment);
  }
  const Result<std::string> bytes =
      package::seal(std::move(source->files), std::move(source->document), assessment, *time);
  return bytes ? deliver_package(command, *file, *bytes) : failed(bytes.error().message);
}

}  // namespace

void add_pack(const Flags& program) {
  const Flags flags = program.command("pack", "Make an .agent package, with a trust score if asked");
  Pack& command = flags.runs(pack);
  add_path(flags, "DIR", "The folder that holds manifest.yaml", command.folder);
  flags.value("-o,--output", "FILE", "The package (default: NAME-VERSION.agent beside the folder)",
              into(command.output));
  flags.value("--out-dir", "DIR", "The folder for NAME-VERSION.agent", into(command.output_folder));
  flags.exclude("--out-dir", "--output");
  flags.toggle("--dry-run", "Write nothing, send nothing and run nothing", command.request.is_dry_run);
  flags.toggle("--analyze", "Compare the manifest with the code, and record the score", command.analyses);
  add_level_flags(flags, command.request.levels, "each available");
  flags.toggle("--strict", "Fail if a requested level does not run", command.is_strict);
  flags.value("--on-discrepancy", "WHAT", "warn (default), fail, or auto to repair the packed manifest",
              [&command](const std::string& value) {
                command.on_discrepancy = choose<OnDiscrepancy>("--on-discrepancy", value);
              });
  add_jobs(flags, command.request.jobs);
  add_verbose(flags, command.look, "List every file");
  add_color(flags, command.look.color);
  flags.footer(kPackageExitCodes);
}

}  // namespace agentscan::cli
