#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace agentscan {

/// The parts of a text that `redact_secrets` hides, in order of place. They may overlap.
std::vector<std::string_view> secrets_in(std::string_view text);

/// The text with these parts of it, given in order of place, masked as `redact_secrets` does.
std::string mask_parts(std::string_view text, const std::vector<std::string_view>& parts);

/// Values that were seen as secrets, to be masked in places where nothing shows that they are.
class KnownSecrets {
 public:
  KnownSecrets() = default;
  /// Leaves out plain words, names, paths and addresses, which a report may have to show.
  explicit KnownSecrets(const std::vector<std::string_view>& values);

  /// In any letter case, and also where an ellipsis cuts one short.
  [[nodiscard]] std::string masked(std::string_view text) const;

 private:
  void add(std::string_view value);
  [[nodiscard]] std::size_t length_at_start(std::string_view lower_text) const;

  /// Sorted and in lower case.
  std::vector<std::string> pieces_;
};

}  // namespace agentscan
