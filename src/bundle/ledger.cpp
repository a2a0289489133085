#include "ledger.hpp"

namespace agentscan::bundle {
namespace {

constexpr std::size_t kMaxSignsOfAKind = 10;

}  // namespace

void Ledger::sign(std::string kind, model::Location location, std::string detail, model::Severity at_most) {
  Count& count = counts_[{kind, at_most}];
  if (++count.signs > kMaxSignsOfAKind) return;
  count.last_kept = contents_.signs.size();
  contents_.signs.push_back({.kind = std::move(kind),
                             .location = std::move(location),
                             .detail = std::move(detail),
                             .at_most = at_most});
}

void Ledger::fail(const std::string& path, model::SkipReason reason, const std::string& detail) {
  const std::string file = path.substr(0, path.find(kMemberMark));
  if (!contents_.failed.empty() && contents_.failed.back().file == file) return;
  contents_.failed.push_back(
      {.file = file, .reason = reason, .detail = file == path ? detail : "in a member: " + detail});
}

void Ledger::unscanned(const std::string& path, model::SkipReason reason, const std::string& detail,
                       model::Severity at_most) {
  // A person can read such code, so it shows a limit of the scan and not a weakness of the skill.
  if (reason == model::SkipReason::UnsupportedLanguage) at_most = model::Severity::Low;
  sign("unscanned-content", {.file = path}, detail, at_most);
  fail(path, reason, detail);
}

Contents Ledger::close() && {
  for (const auto& [kind, count] : counts_) {
    if (count.signs > kMaxSignsOfAKind)
      contents_.signs[count.last_kept].note =
          "and " + std::to_string(count.signs - kMaxSignsOfAKind) + " more like it";
  }
  return std::move(contents_);
}

}  // namespace agentscan::bundle
