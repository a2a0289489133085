#include "repeats.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "agentscan/base/plural.hpp"

namespace agentscan::vet {
namespace {

/// What is left of a sign without the path that it ends with. Flows differ by their source, and each
/// injection needs a mend of its own.
auto gist_of(const model::Sign& sign) {
  const bool stands_alone = sign.kind.ends_with("-injection");
  const bool has_own_source = !sign.trace.empty() && sign.kind != "path-traversal";
  model::Location source;
  if (has_own_source) source = sign.trace.front().location;
  if (stands_alone || (sign.kind.ends_with("-exec") && sign.kind != "auto-exec" && !has_own_source))
    source = sign.location;
  return std::tuple(sign.kind, sign.detail.substr(0, sign.detail.find(", `")), source, sign.at_most);
}

}  // namespace

void fold_repeats(std::vector<model::Sign>& signs) {
  std::ranges::stable_sort(signs, std::greater{}, &model::Sign::confidence);
  std::vector<model::Sign> kept;
  std::map<decltype(gist_of({})), std::pair<std::size_t, std::size_t>> first_and_repeats;
  // Past this many places, even those with sources of their own say nothing new.
  constexpr std::size_t kMostPlaces = 10;
  std::map<decltype(gist_of({})), std::vector<model::Location>> sources_by_wording;
  for (model::Sign& sign : signs) {
    auto gist = gist_of(sign);
    const model::Location source = std::exchange(std::get<model::Location>(gist), {});
    std::vector<model::Location>& sources = sources_by_wording[gist];
    if (sources.size() < kMostPlaces) sources.push_back(source);
    std::get<model::Location>(gist) = std::ranges::count(sources, source) > 0 ? source : sources.back();
    const auto [entry, is_new] = first_and_repeats.try_emplace(gist, kept.size(), 0);
    if (is_new) {
      kept.push_back(std::move(sign));
    } else {
      ++entry->second.second;
    }
  }
  for (const auto& [gist, counted] : first_and_repeats) {
    std::string& note = kept[counted.first].note;
    if (counted.second > 0)
      note += (note.empty() ? "the same in " : "; the same in ") + count_of(counted.second, "more place");
  }
  signs = std::move(kept);
}

}  // namespace agentscan::vet
