#include "analysis.hpp"

#include <algorithm>
#include <cstring>
#include <mutex>

#include "agentscan/base/parallel.hpp"
#include "agentscan/dependencies/risks.hpp"
#include "agentscan/govern/govern.hpp"
#include "agentscan/vet/lender.hpp"

namespace agentscan::pipeline {
namespace {

std::vector<model::Gap> syntax_errors(const resolve::Program& program) {
  std::vector<model::Gap> gaps;
  for (const auto& unit : program.units) {
    if (unit->module.syntax_errors.empty()) continue;
    gaps.push_back(
        {.location = resolve::locate(*unit, unit->module.syntax_errors.front()),
         .kind = model::GapKind::SyntaxError,
         .detail = "part of this file did not parse, so code at and after this place may have been missed"});
  }
  return gaps;
}

/// Imports, by files with tools, from the project's own folders that were not entered.
std::vector<model::Gap> unread_imports(const collect::SourceTree& tree, const resolve::Program& program,
                                       const model::Inventory& inventory) {
  std::vector<model::Gap> gaps;
  std::set<std::string_view> files_with_tools;
  for (const model::Tool& tool : inventory.tools) files_with_tools.insert(tool.location.file);
  for (const auto& unit : program.units) {
    if (!files_with_tools.contains(unit->path)) continue;
    for (const ir::Node& node : unit->module.nodes) {
      if (node.kind != ir::Kind::Import || unit->imports[node.ref].kind == resolve::ImportTarget::Kind::Local)
        continue;
      std::string_view first = unit->module.imports[node.ref].specifier.view();
      first.remove_prefix(std::min(first.find_first_not_of("./"), first.size()));
      const std::string folder = '/' + std::string(first.substr(0, first.find_first_of("./"))) + '/';
      const auto skipped = std::ranges::find_if(tree.skipped, [&](const model::Skip& skip) {
        return skip.reason <= model::SkipReason::Excluded && ('/' + skip.file).ends_with(folder);
      });
      if (skipped == tree.skipped.end()) continue;
      gaps.push_back({.location = {.file = unit->path, .line = resolve::locate(*unit, node.span).line},
                      .kind = model::GapKind::UnreadImport,
                      .detail = "this import is from " + skipped->file + ", which is " +
                                std::string(name_of(skipped->reason)) + " and was not read"});
    }
  }
  return gaps;
}

/// A client's config may say which of the servers in the code are used together.
std::vector<model::Sign> signs_of_tools(const model::Inventory& in_code, const model::Inventory& in_configs,
                                        const prose::Reader& reader) {
  if (in_configs.mcp_servers.empty()) return vet::vet_tools(in_code, reader);
  model::Inventory both = in_code;
  model::merge(both, in_configs);
  return vet::vet_tools(both, reader);
}

/// Notes the files with a comment for us as the stages read them, which saves reading all once more.
collect::SourceTree watching_for_comments(const collect::SourceTree& tree, std::set<std::string>& paths) {
  const auto note = [&paths, lock = std::make_shared<std::mutex>()](const collect::File& file, auto text) {
    constexpr std::string_view kMark = govern::kCommentMark;
    if (text && memmem(text->data(), text->size(), kMark.data(), kMark.size()) != nullptr) {
      const std::scoped_lock held(*lock);
      paths.insert(file.path);
    }
    return text;
  };
  collect::SourceTree watched = tree;
  watched.read = [&tree, note](const collect::File& file) { return note(file, tree.read(file)); };
  watched.read_bytes = [&tree, note](const collect::File& file, std::size_t limit) {
    return note(file, tree.read_bytes(file, limit));
  };
  return watched;
}

/// Their imports are followed, so that a change cannot hide an agent in a folder of tests or vendored code.
std::vector<std::string> changed_sources(const collect::SourceTree& tree, const Base& base) {
  std::vector<std::string> paths;
  const auto* earlier = std::get_if<collect::SourceTree>(&base.content);
  if (earlier == nullptr || !base.is_unchanged) return paths;
  for (const collect::File& file : tree.files) {
    if (!file.language || file.left_out) continue;
    const std::optional<std::size_t> before = collect::find_file(*earlier, file.path);
    if (!before || !base.is_unchanged(earlier->files[*before])) paths.push_back(file.path);
  }
  return paths;
}

std::unique_ptr<Analysed> load(const collect::SourceTree& given, const rules::Catalogue& catalogue,
                               const ScanOptions& options, std::vector<std::string> roots,
                               const resolve::Program* lender) {
  auto analysed = std::make_unique<Analysed>();
  const collect::SourceTree& tree = analysed->tree =
      watching_for_comments(given, analysed->files_with_comments);
  analysed->manifests = find_manifests(tree);
  analysed->package_signs = add_package_faults(options.package_faults, analysed->manifests);
  std::ranges::move(entry_points_of(tree, analysed->manifests), std::back_inserter(roots));
  analysed->program = resolve::load_program(tree, catalogue,
                                            {.jobs = options.jobs,
                                             .parse_everything = options.parse_everything,
                                             .roots = std::move(roots),
                                             .lender = lender,
                                             .progress = options.progress});
  analysed->declared = workflows::read_declarations(tree, catalogue, options.jobs);
  return analysed;
}

/// A discovery takes one thread, which leaves the others free for the other revision's and for vetting.
void trace_and_vet(const Analyses& both, const rules::Catalogue& catalogue, const prose::Reader& reader,
                   const ScanOptions& options) {
  std::vector<Analysed*> revisions{both.head.get()};
  if (both.base) revisions.push_back(both.base.get());
  std::optional<vet::Lender> lender;
  if (both.base && options.base && options.base->is_unchanged)
    lender.emplace(both.head->tree, both.base->tree, options.base->is_unchanged);
  const auto tasks = static_cast<unsigned>(revisions.size() + 1);
  // The scan waits longest for discovery, so that keeps a whole core.
  Cores cores(std::max(1U, options.jobs), tasks - 1);
  parallel_for(tasks, options.jobs > 1 ? tasks : 1, [&](std::size_t task) {
    if (task < revisions.size()) {
      Analysed& one = *revisions[task];
      std::unique_lock core(cores, std::adopt_lock);
      one.discovery = discover::discover(one.tree, one.program, catalogue, one.declared);
      core.unlock();
      one.traces = analyze::trace(one.program, one.discovery, options.jobs,
                                  task == 0 ? options.progress : resolve::Progress());
      return;
    }
    for (Analysed* one : revisions) {
      one->vetting =
          vet::vet_files(one->tree, one->program, catalogue, reader, cores, lender ? &*lender : nullptr);
      one->listing = dependencies::read_files(one->tree, options.jobs);
    }
  });
}

std::unique_ptr<Analysed> judge(std::unique_ptr<Analysed> analysed, const rules::Catalogue& catalogue,
                                const prose::Reader& reader, const ScanOptions& options) {
  const collect::SourceTree& tree = analysed->tree;
  const std::vector<Declared>& manifests = analysed->manifests;
  const workflows::Declarations& declared = analysed->declared;
  const resolve::Program& program = analysed->program;
  const discover::Discovery& discovery = analysed->discovery;
  vet::Vetting& vetting = analysed->vetting;
  std::ranges::move(signs_of_tools(discovery.inventory, vetting.inventory, reader),
                    std::back_inserter(vetting.signs));
  const Code code{.tree = tree, .program = program, .discovery = discovery, .jobs = options.jobs};
  LevelFindings levels = run_levels(code, manifests, vetting.inventory, options.levels);
  std::ranges::copy(analysed->package_signs, std::back_inserter(levels.signs));
  std::ranges::copy(levels.signs, std::back_inserter(vetting.signs));
  analyze::Analysis analysis =
      analyze::analyze(tree, program, discovery, *analysed->traces, vetting.signs, catalogue, options.jobs);
  model::merge(analysis.inventory, std::move(vetting.inventory));
  dependencies::Listing& listing = analysed->listing;
  model::merge(analysis.inventory, {.dependencies = std::move(listing.dependencies)});
  model::merge(analysis.inventory,
               {.dependencies = dependencies::launched_by(analysis.inventory, catalogue)});

  if (!options.levels.requested.contains(model::Level::Static)) {
    analysis.findings = analyze::judge_signs(tree, levels.signs, catalogue);
    for (model::Skill& skill : analysis.inventory.skills) skill.is_complete = false;
  }

  if (options.levels.requested.contains(model::Level::Model)) {
    for (model::Skill& skill : analysis.inventory.skills)
      skill.is_complete = skill.is_complete && levels.settled_skills.contains(skill.location.file);
  }

  model::ScanResult& result = analysed->result;
  result = {.repository_prefix = tree.repository_prefix,
            .inventory = std::move(analysis.inventory),
            .findings = std::move(analysis.findings),
            .manifests = std::move(levels.assessments),
            .model_review = std::move(levels.review)};

  std::vector<bool> scanned = program.scanned;
  for (const std::size_t file : vetting.files) scanned[file] = true;
  for (const std::size_t file : declared.files) scanned[file] = true;
  for (const std::size_t file : listing.files) scanned[file] = true;
  for (const Declared& manifest : manifests) scanned[manifest.file] = true;
  std::vector<model::Skip> failed = program.failed;
  failed.insert(failed.end(), declared.failed.begin(), declared.failed.end());
  failed.insert(failed.end(), vetting.failed.begin(), vetting.failed.end());
  failed.insert(failed.end(), listing.ignored.begin(), listing.ignored.end());
  result.coverage = collect::account_for_files(tree, scanned, std::move(failed));
  result.coverage.files_parsed = program.units.size() + declared.files.size();
  std::vector<model::Gap>& gaps = result.coverage.gaps;
  for (const std::vector<model::Gap>& found :
       {syntax_errors(program), unread_imports(tree, program, result.inventory), discovery.gaps,
        analysis.gaps, vetting.gaps, listing.gaps, levels.gaps})
    gaps.insert(gaps.end(), found.begin(), found.end());
  std::ranges::sort(gaps);
  gaps.erase(std::ranges::unique(gaps).begin(), gaps.end());
  if (options.levels.requested.contains(model::Level::Static)) {
    std::vector<model::Sign> signs = vet::correlate_credentials(result.inventory, result.coverage, catalogue);
    std::ranges::move(
        dependencies::vet(tree, result.inventory, vetting.skills_by_file, vetting.signs, catalogue),
        std::back_inserter(signs));
    std::ranges::move(analyze::judge_signs(tree, signs, catalogue), std::back_inserter(result.findings));
  }
  model::merge(result.inventory, {.dependencies = std::move(vetting.installed)});
  return analysed;
}

}  // namespace

Analyses analyse(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                 const ScanOptions& options) {
  const auto* base_tree = options.base ? std::get_if<collect::SourceTree>(&options.base->content) : nullptr;
  // The base gets no model's review and no run.
  const ScanOptions for_base{
      .jobs = options.jobs, .parse_everything = options.parse_everything, .progress = options.progress};
  const prose::Reader reader = options.reader != nullptr ? *options.reader : prose::Reader(catalogue);
  const std::vector<std::string> changed =
      options.base ? changed_sources(tree, *options.base) : std::vector<std::string>();
  Analyses both;
  parallel_for(2, options.jobs, [&](std::size_t task) {
    if (task == 0) both.head = load(tree, catalogue, options, changed, nullptr);
    if (task == 1 && options.jobs > 1) reader.prepare();
  });
  if (base_tree != nullptr) both.base = load(*base_tree, catalogue, for_base, changed, &both.head->program);
  if (options.progress) options.progress("finding tools", 0, 0);
  trace_and_vet(both, catalogue, reader, options);
  both.head = judge(std::move(both.head), catalogue, reader, options);
  if (!both.base) return both;
  both.base = judge(std::move(both.base), catalogue, reader, for_base);
  // Files whose vetting was lent may not have been read again.
  both.base->files_with_comments.insert(both.head->files_with_comments.begin(),
                                        both.head->files_with_comments.end());
  return both;
}

}  // namespace agentscan::pipeline
