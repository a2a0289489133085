#include <algorithm>
#include <set>

#include "agentscan/base/lists.hpp"
#include "agentscan/base/parallel.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/clients/clients.hpp"
#include "agentscan/collect/searched_text.hpp"
#include "agentscan/model/inventory.hpp"
#include "agentscan/signatures/signatures.hpp"
#include "agentscan/skills/skills.hpp"
#include "agentscan/vet/lender.hpp"
#include "credential_names.hpp"
#include "extension.hpp"
#include "quoter.hpp"

namespace agentscan::vet {
namespace {

using collect::kMaxSearchedBytes;

/// A file that belongs to no extension is only searched for secrets, their names and the user's signatures.
Vetting search_file(const collect::SourceTree& tree, const collect::File& file,
                    const rules::Catalogue& catalogue, const CredentialWords& words) {
  const bool has_user_rules = signatures::has_user_rules(catalogue);
  if (!has_user_rules && !file.language && file.size > collect::kSampleBytes &&
      collect::looks_binary(tree.read_bytes(file, collect::kSampleBytes).value_or("")))
    return {};
  Vetting found;
  const auto bytes = tree.read_bytes(file, kMaxSearchedBytes);
  // The reader of source files has its own entry for those.
  if (!bytes && !file.language) found.failed.push_back(bytes.error());
  if (!bytes) return found;
  const std::string text = collect::looks_binary(*bytes) ? "" : decode_text(*bytes);
  found.signs = signatures::find_secrets(file.path, text);
  found.inventory.credentials =
      credentials_named_in(text, {.start = {.file = file.path}}, file.language, words);
  std::ranges::move(signatures::match_user_rules(catalogue, file.path, *bytes, text),
                    std::back_inserter(found.signs));
  const TextReader read = [&](const std::string& /*path*/) { return std::string(text); };
  if (!found.signs.empty()) quote_lines(found.signs, read, gather_secrets({text}, found.signs, read));
  if (file.size > kMaxSearchedBytes)
    found.gaps.push_back({.location = {.file = file.path},
                          .kind = model::GapKind::AnalysisLimit,
                          .detail = "only its first 16 MiB were searched for secrets"});
  return found;
}

}  // namespace

Vetting vet_files(const collect::SourceTree& tree, const resolve::Program& parsed,
                  const rules::Catalogue& catalogue, const prose::Reader& reader, Cores& cores,
                  Lender* lender) {
  const unsigned jobs = cores.count();
  clients::Setup setup = clients::read_setup(tree, catalogue, jobs);
  std::vector<model::Extension> extensions = skills::find_extensions(tree, catalogue, jobs);
  move_onto(extensions, setup.extensions);

  std::vector<bool> is_held(tree.files.size());
  for (const model::Extension& extension : extensions) {
    for (const std::size_t file : extension.files) is_held[file] = true;
  }
  const conduct::Follower follower(catalogue, parsed);
  const CredentialWords words(catalogue);
  std::vector<Vetting> parts(extensions.size() + tree.files.size());
  parallel_for(parts.size(), jobs, [&](std::size_t task) {
    const std::scoped_lock working(cores);
    if (task < extensions.size()) {
      auto lent = lender != nullptr ? lender->lend(extensions[task]) : std::nullopt;
      parts[task] =
          lent ? *std::move(lent) : vet_extension(tree, extensions[task], catalogue, reader, follower, words);
    } else if (const std::size_t file = task - extensions.size();
               !is_held[file] && !tree.files[file].left_out) {
      auto lent = lender != nullptr ? lender->lend(tree.files[file]) : std::nullopt;
      parts[task] = lent ? *std::move(lent) : search_file(tree, tree.files[file], catalogue, words);
    }
  });
  if (lender != nullptr && !lender->is_filled())
    lender->fill(std::move(extensions), parts, std::move(is_held));

  Vetting all{.inventory = std::move(setup.inventory),
              .files = std::move(setup.files),
              .failed = std::move(setup.failed)};
  for (Vetting& part : parts) {
    model::append(all.inventory, part.inventory);
    move_onto(all.signs, part.signs);
    move_onto(all.installed, part.installed);
    move_onto(all.mentioned, part.mentioned);
    move_onto(all.files, part.files);
    move_onto(all.failed, part.failed);
    move_onto(all.gaps, part.gaps);
    all.skills_by_file.merge(part.skills_by_file);
  }
  settle_credentials(all.inventory.credentials, words);
  // A script that two skills run is vetted with each.
  std::set<std::tuple<std::string, model::Location, std::string, model::Holder, model::Severity,
                      model::Confidence>>
      seen;
  std::erase_if(all.signs, [&](const model::Sign& sign) {
    return !seen.emplace(sign.kind, sign.location, sign.detail, sign.holder, sign.at_most, sign.confidence)
                .second;
  });
  const auto key_of = [](const model::Dependency& one) {
    return std::tie(one.location, one.name, one.version);
  };
  for (auto* packages : {&all.installed, &all.mentioned}) {
    std::ranges::stable_sort(*packages, {}, key_of);
    packages->erase(std::ranges::unique(*packages, {}, key_of).begin(), packages->end());
  }
  std::ranges::move(bundle::signs_of_target(tree), std::back_inserter(all.signs));
  for (const model::Sign& sign : all.signs) {
    if (signatures::is_limit(sign))
      all.gaps.push_back({.location = sign.location,
                          .kind = model::GapKind::AnalysisLimit,
                          .detail = "one of your own rules reached its limit here"});
  }
  return all;
}

}  // namespace agentscan::vet
