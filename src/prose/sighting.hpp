#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "agentscan/model/sign.hpp"

namespace agentscan::prose {

/// A sign whose place is still a range of bytes.
struct Sighting {
  std::string kind;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string detail;
  model::Severity at_most = model::Severity::Critical;
  model::Confidence confidence = model::Confidence::High;
  std::string note;
};

/// Keeps the first few of each kind and weight, and says so on the last one if there were more.
class Sightings {
 public:
  void add(Sighting sighting);
  [[nodiscard]] const std::vector<Sighting>& all() const { return all_; }
  [[nodiscard]] std::vector<model::Sign> as_signs(std::string_view text) &&;

 private:
  struct Tally {
    std::size_t count = 0;
    std::size_t last = 0;
  };
  std::vector<Sighting> all_;
  std::map<std::tuple<std::string, model::Severity, model::Confidence>, Tally> tallies_;
};

/// Text that a model gets and a person who looks at the page does not.
struct HiddenText {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
  /// Such as "an HTML comment".
  std::string_view carrier;
  /// Otherwise it stands in the file as it is, and is also read there.
  bool is_encoded = false;
};

/// On one line, in quotes, masked and cut short.
std::string excerpt(std::string_view text);

}  // namespace agentscan::prose
