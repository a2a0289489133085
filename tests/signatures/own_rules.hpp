#pragma once

#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/signatures/load.hpp"
#include "agentscan/signatures/signatures.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::testing {

/// The rules of a folder's `rules`, loaded.
class OwnRules {
 public:
  explicit OwnRules(const std::vector<std::pair<std::string, std::string>>& files) {
    for (const auto& [name, text] : files) folder_.write("rules/" + name, text);
    auto loaded = signatures::load_rules({folder_ / "rules"}, {});
    INFO((loaded ? "" : loaded.error().message));
    REQUIRE(loaded.has_value());
    loaded_ = std::move(*loaded);
  }

  [[nodiscard]] std::string warnings() const { return join(loaded_.warnings, "\n"); }

  [[nodiscard]] std::vector<model::Sign> signs(const std::string& bytes,
                                               const std::string& path = "a.txt") const {
    const std::string text = bytes.starts_with('\0') ? "" : decode_text(bytes);
    return signatures::match_user_rules(loaded_.catalogue, path, bytes, text);
  }

  /// As `ID:line`, split by spaces.
  [[nodiscard]] std::string matches(const std::string& bytes, const std::string& path = "a.txt") const {
    std::vector<std::string> found;
    for (const model::Sign& sign : signs(bytes, path))
      found.push_back(sign.kind.substr(sign.kind.find(':') + 1) + ":" + std::to_string(sign.location.line));
    return join(found, " ");
  }

  [[nodiscard]] model::RuleInfo info(const std::string& id) const {
    for (const rules::Check& check : loaded_.catalogue.checks()) {
      if (check.info.id == id) return check.info;
    }
    throw std::out_of_range(id);
  }

 private:
  TempFolder folder_;
  signatures::LoadedRules loaded_;
};

}  // namespace agentscan::testing
