#include "agentscan/base/redact.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <memory>
#include <mutex>
#include <vector>

#include "agentscan/base/credentials.hpp"
#include "agentscan/base/known_secrets.hpp"
#include "agentscan/base/text.hpp"
#include "secret_slots.hpp"

namespace agentscan {
namespace {

using slots::kSlots;

/// Finds the words of all slots in one pass.
class Triggers {
 public:
  Triggers() {
    for (std::size_t slot = 0; slot < kSlots.size(); ++slot) {
      for (const std::string_view word : split(kSlots.at(slot).triggers, ' ')) {
        auto known = std::ranges::find(words_, word, &Trigger::word);
        if (known == words_.end()) known = words_.insert(known, {.word = word});
        known->slots.set(slot);
        starts_.at(pair_at(word, 0)) |= std::uint64_t{1} << static_cast<unsigned>(known - words_.begin());
      }
    }
  }

  template <typename Visit>
  void for_each_in(std::string_view lower_text, Visit visit) const {
    for (std::size_t at = 0; at + 1 < lower_text.size(); ++at) {
      for (std::uint64_t words = starts_[pair_at(lower_text, at)]; words != 0; words &= words - 1) {
        const Trigger& trigger = words_[static_cast<std::size_t>(std::countr_zero(words))];
        if (lower_text.substr(at).starts_with(trigger.word)) visit(at, trigger.slots);
      }
    }
  }

 private:
  struct Trigger {
    std::string_view word;
    std::bitset<kSlots.size()> slots;
  };

  static std::size_t pair_at(std::string_view text, std::size_t at) {
    return (static_cast<unsigned char>(text[at]) & 31U) * 32U +
           (static_cast<unsigned char>(text[at + 1]) & 31U);
  }

  /// At most 64.
  std::vector<Trigger> words_;
  /// By the low bits of two letters: the words that may start with them.
  std::array<std::uint64_t, 1024> starts_{};
};

struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// For each slot, where it can match: from a trigger's line through the next two that are not blank, since
/// a name, its `=` and its value may each stand on a line.
std::array<std::vector<Stretch>, kSlots.size()> stretches_in(std::string_view text) {
  static const Triggers kTriggers;
  std::array<std::vector<Stretch>, kSlots.size()> stretches;
  const auto line_end = [&](std::size_t from) { return std::min(text.find('\n', from), text.size()); };
  Stretch around;
  std::size_t own_line_end = 0;
  kTriggers.for_each_in(to_lower(text), [&](std::size_t at, const std::bitset<kSlots.size()>& slots) {
    if (at >= own_line_end) {
      own_line_end = line_end(at);
      around = {.begin = text.rfind('\n', at) + 1, .end = own_line_end};
      for (int line = 0; line < 2; ++line)
        around.end = line_end(text.find_first_not_of(" \t\r\n", around.end));
    }
    for (std::size_t slot = 0; slot < kSlots.size(); ++slot) {
      if (!slots[slot]) continue;
      std::vector<Stretch>& all = stretches.at(slot);
      if (all.empty() || all.back().end < around.begin) all.push_back(around);
      all.back().end = around.end;
    }
  });
  return stretches;
}

const RE2& compiled(std::size_t slot) {
  static std::array<std::once_flag, kSlots.size()> once;
  static std::array<std::unique_ptr<RE2>, kSlots.size()> patterns;
  std::call_once(once.at(slot), [slot] {
    // Latin-1 matches byte by byte, so that invalid UTF-8 hides nothing.
    patterns.at(slot) = std::make_unique<RE2>(std::string(kSlots.at(slot).pattern), RE2::Latin1);
  });
  return *patterns.at(slot);
}

void find_in_slot(std::size_t slot, std::string_view text, Stretch stretch,
                  std::vector<std::string_view>& secrets) {
  const re2::StringPiece whole(text.data(), text.size());
  std::array<re2::StringPiece, 3> groups;
  std::size_t from = stretch.begin;
  while (compiled(slot).Match(whole, from, stretch.end, RE2::UNANCHORED, groups.data(), groups.size())) {
    const re2::StringPiece found = groups[1].empty() ? groups[2] : groups[1];
    const std::string_view value(found.data(), found.size());
    if (kSlots.at(slot).confirms(value)) secrets.push_back(value);
    from = static_cast<std::size_t>(value.data() - text.data()) + value.size();
  }
}

}  // namespace

std::vector<std::string_view> secrets_in(std::string_view text) {
  constexpr std::size_t kShortestWithSecret = 9;
  if (text.size() < kShortestWithSecret) return {};
  std::vector<std::string_view> secrets;
  for_each_credential(text, [&](const Credential& credential) { secrets.push_back(credential.value); });
  const auto stretches = stretches_in(text);
  for (std::size_t slot = 0; slot < kSlots.size(); ++slot) {
    for (const Stretch stretch : stretches.at(slot)) find_in_slot(slot, text, stretch, secrets);
  }
  std::ranges::sort(secrets, {}, [](std::string_view secret) { return secret.data(); });
  return secrets;
}

std::string mask_parts(std::string_view text, const std::vector<std::string_view>& parts) {
  std::string masked;
  std::size_t at = 0;
  for (const std::string_view secret : parts) {
    const auto start = static_cast<std::size_t>(secret.data() - text.data());
    if (start > at) masked += text.substr(at, start - at);
    for (at = std::max(at, start); at < start + secret.size(); ++at) {
      const bool continues_code_point = (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U;
      if (!continues_code_point) masked += text[at] == '\n' ? '\n' : '*';
    }
  }
  return masked += text.substr(at);
}

std::string redact_secrets(std::string_view text) { return mask_parts(text, secrets_in(text)); }

}  // namespace agentscan
