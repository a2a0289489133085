#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "agentscan/base/text.hpp"
#include "agentscan/model/sign.hpp"

namespace agentscan::vet {

/// Makes signs fit for a report: adds the lines that they point at, and masks secrets.
class Quoter {
 public:
  using Read = std::function<std::string(const std::string& path)>;

  explicit Quoter(Read read) : read_(std::move(read)) {}

  void complete(model::Sign& sign);

 private:
  struct Masked {
    std::string text;
    LineIndex lines{""};
  };

  std::string line_at(const model::Location& location);

  Read read_;
  std::map<std::string, Masked> files_;
};

}  // namespace agentscan::vet
