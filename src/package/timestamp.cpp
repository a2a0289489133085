#include "timestamp.hpp"

#include <ctime>

#include "agentscan/base/environment.hpp"
#include "agentscan/base/numbers.hpp"
#include "agentscan/base/utc_time.hpp"
#include "agentscan/package/seal.hpp"

namespace agentscan::package {

Result<std::int64_t> time_to_record() {
  const std::string variable = environment_variable("SOURCE_DATE_EPOCH");
  const std::string_view text = trim(variable);
  if (text.empty()) return std::time(nullptr);
  constexpr std::int64_t kEndOf9999 = 253'402'300'799;
  const std::int64_t time = exact_number<std::int64_t>(text).value_or(-1);
  if (time < 0 || time > kEndOf9999)
    return failure("SOURCE_DATE_EPOCH is not a time. Give the seconds since 1970, as 'date +%s' does.");
  return time;
}

std::string timestamp_of(std::int64_t time) {
  std::string text = utc_time(time);
  return text.replace(text.size() - 1, 1, "+00:00");
}

}  // namespace agentscan::package
