#pragma once

#include <re2/re2.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "agentscan/rules/check.hpp"
#include "file_reader.hpp"

namespace agentscan::rules {

class Condition {
 public:
  enum class Test : std::uint8_t { All, Any, Not, IsSet, IsAbsent, Equals, Matches };

  Test test = Test::All;
  std::vector<Condition> operands;
  std::string field;
  std::vector<std::string> values;
  std::unique_ptr<const RE2> regex;
};

Condition read_condition(FileReader& reader, const Node& node, Subject subject);

}  // namespace agentscan::rules
