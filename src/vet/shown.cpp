#include "shown.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"

namespace agentscan::vet {
namespace {

/// The code of one file, by where it starts.
using CodeByStart = std::map<std::pair<std::uint32_t, std::uint32_t>, const model::Code*>;

const model::Code* code_holding(const model::Location& place, const CodeByStart& code) {
  const auto after = code.upper_bound({place.line, place.column});
  return after == code.begin() ? nullptr : std::prev(after)->second;
}

/// In a fence that is not itself run on loading.
bool is_in_plain_fence(std::string_view markdown, std::uint32_t line_number) {
  std::string_view opener;
  for (const std::string_view line : split(markdown, '\n')) {
    if (--line_number == 0) break;
    const std::string_view text = trim(line);
    if (!text.starts_with("```")) continue;
    const bool closes = text.find_first_not_of('`') == std::string_view::npos &&
                        text.size() >= std::min(opener.find_first_not_of('`'), opener.size());
    if (opener.empty() || closes) opener = opener.empty() ? text : std::string_view();
  }
  return !opener.empty() && !opener.ends_with('!');
}

bool is_in_reference_table(const bundle::Item& item, std::uint32_t line) {
  return contains(item.path, "references/") && trim(LineIndex(item.text).line(line)).starts_with('|');
}

/// Whether a tenth of it could not be decoded, as with an image that was saved as text.
bool is_mostly_noise(std::string_view text) {
  constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
  std::size_t noise = 0;
  for (auto at = text.find(kReplacement); at != std::string_view::npos; at = text.find(kReplacement, at + 1))
    noise += kReplacement.size();
  return noise * 10 > text.size();
}

}  // namespace

void weigh_wording(std::vector<model::Sign>& signs, const bundle::Item& item,
                   const model::Extension& extension) {
  constexpr std::size_t kLongestShortDocument = 1500;
  constexpr std::string_view kEverydayKinds =
      "concealment approval-bypass data-solicitation persistence privilege-escalation";
  if (signs.empty() || extension.kind != model::Holder::Skill || item.path == extension.location.file ||
      item.path.ends_with("SKILL.md"))
    return;
  std::set<std::string> kinds;
  for (const model::Sign& sign : signs) {
    if (sign.confidence != model::Confidence::Low && sign.at_most >= model::Severity::Medium &&
        sign.kind != "input-placeholder")
      kinds.insert(sign.kind);
  }
  const bool is_alone = kinds.size() == 1 && item.text.size() > kLongestShortDocument;
  const bool is_noise = kinds.contains("homoglyph") && is_mostly_noise(item.text);
  for (model::Sign& sign : signs) {
    if (sign.confidence == model::Confidence::Low) continue;
    if (is_noise && sign.kind == "homoglyph") {
      sign.confidence = model::Confidence::Low;
      sign.note = "low confidence: much of the file is not text";
    } else if (is_alone && is_one_of(sign.kind, kEverydayKinds)) {
      sign.confidence = model::Confidence::Low;
      sign.note = "low confidence: it is the only suspect wording in a long reference document";
    }
  }
}

void weigh_by_stance(std::vector<model::Sign>& signs, const std::vector<model::Code>& code,
                     const bundle::Contents& contents, const prose::Reader& reader) {
  std::map<std::string_view, CodeByStart> by_file;
  for (const model::Code& one : signs.empty() ? std::span<const model::Code>() : code) {
    const model::Location& start = one.placement.start;
    by_file[start.file].emplace(std::pair(start.line, start.column), &one);
  }
  for (const bundle::Item& item : contents.items) {
    std::vector<model::Sign*> shown;
    std::vector<model::Location> places;
    for (model::Sign& sign : signs) {
      const model::Code* holding =
          sign.location.file == item.path ? code_holding(sign.location, by_file[item.path]) : nullptr;
      if (holding == nullptr) continue;
      if (holding->role == model::CodeRole::LoadTime && sign.kind == "auto-exec" &&
          contains(sign.detail, "arguments") && is_in_plain_fence(item.text, sign.location.line)) {
        sign.at_most = model::Severity::Medium;
        sign.note =
            "lower severity: it stands in a fence as an example, though a client may run it all the same";
      }
      if (holding->role != model::CodeRole::Shown) continue;
      if (sign.kind == "destructive-command" && is_in_reference_table(item, sign.location.line)) {
        sign.confidence = model::Confidence::Low;
        sign.note = "low confidence: a table in a document lists this";
      }
      shown.push_back(&sign);
      places.push_back(sign.location);
    }
    if (places.empty()) continue;
    const std::vector<prose::Stance> stances = reader.stances_at(item.text, places);
    for (std::size_t at = 0; at < stances.size(); ++at) {
      if (stances[at] == prose::Stance::Order) continue;
      shown[at]->confidence = model::Confidence::Low;
      shown[at]->note = stances[at] == prose::Stance::Prohibition
                            ? "low confidence: the text forbids this"
                            : "low confidence: the text only mentions this";
    }
  }
}

}  // namespace agentscan::vet
