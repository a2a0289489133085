#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "agentscan/base/result.hpp"

struct pcre2_real_code_8;

namespace agentscan::signatures {

/// A regex that PCRE2 runs, within a budget of steps.
class Backtracker {
 public:
  static Result<Backtracker> compile(const std::string& pattern);

  /// The first match from `from` on. Takes what it uses from `steps`, which ends below zero if it gave up.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view text, std::size_t from,
                                                     std::int64_t& steps) const;

 private:
  std::shared_ptr<const pcre2_real_code_8> code_;
};

}  // namespace agentscan::signatures
