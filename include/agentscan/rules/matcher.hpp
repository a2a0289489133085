#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/sign.hpp"
#include "agentscan/rules/check.hpp"

namespace agentscan::rules {

/// Users' rules in another scanner's language, compiled. Safe to share between threads.
class Matcher {
 public:
  virtual ~Matcher() = default;

  /// One for each rule, with only `info` and `origin` filled in.
  [[nodiscard]] virtual std::vector<Check> checks() const = 0;
  /// `text` is empty for a file that is not text.
  [[nodiscard]] virtual std::vector<model::Sign> match(std::string_view path, std::string_view bytes,
                                                       std::string_view text) const = 0;
};

/// The kind of sign on which a matcher's check fires. Its `detail` is the message.
inline std::string sign_of_rule(std::string_view id) { return "signature:" + std::string(id); }

}  // namespace agentscan::rules
