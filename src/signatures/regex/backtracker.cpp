#include "backtracker.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <new>

namespace agentscan::signatures {
namespace {

constexpr std::uint32_t kHeapKilobytes = 64 * 1024;
constexpr std::size_t kBytesInStep = 8;

struct Meter {
  std::int64_t steps = 0;
  std::size_t position = 0;
};

/// PCRE2's own match limit starts anew at each offset, so alone it would allow quadratic time.
int charge_step(pcre2_callout_block* block, void* data) {
  Meter& meter = *static_cast<Meter*>(data);
  const auto [low, high] = std::minmax(meter.position, block->current_position);
  meter.steps -= static_cast<std::int64_t>(1 + (high - low) / kBytesInStep);
  meter.position = block->current_position;
  return meter.steps < 0 ? PCRE2_ERROR_MATCHLIMIT : 0;
}

PCRE2_SPTR code_units(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

}  // namespace

Result<Backtracker> Backtracker::compile(const std::string& pattern) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* code = pcre2_compile(code_units(pattern), pattern.size(),
                                   PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C | PCRE2_AUTO_CALLOUT,
                                   &error, &offset, nullptr);
  if (code == nullptr) {
    std::array<PCRE2_UCHAR, 256> message{};
    pcre2_get_error_message(error, message.data(), message.size());
    return failure(reinterpret_cast<const char*>(message.data()));
  }
  Backtracker compiled;
  compiled.code_ = {code, pcre2_code_free};
  return compiled;
}

std::optional<std::string_view> Backtracker::find(std::string_view text, std::size_t from,
                                                  std::int64_t& steps) const {
  thread_local const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> kData(
      pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
  thread_local const std::unique_ptr<pcre2_match_context, void (*)(pcre2_match_context*)> kContext(
      pcre2_match_context_create(nullptr), pcre2_match_context_free);
  if (!kData || !kContext) throw std::bad_alloc();
  if (steps < 0) return std::nullopt;

  Meter meter{.steps = steps, .position = from};
  pcre2_set_callout(kContext.get(), charge_step, &meter);
  pcre2_set_heap_limit(kContext.get(), kHeapKilobytes);
  const int outcome =
      pcre2_match(code_.get(), code_units(text), text.size(), from, 0, kData.get(), kContext.get());
  steps = outcome < PCRE2_ERROR_NOMATCH ? -1 : meter.steps;
  if (outcome < 0) return std::nullopt;
  const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(kData.get());
  return text.substr(ends[0], ends[1] - ends[0]);
}

}  // namespace agentscan::signatures
