#include <algorithm>
#include <ctime>
#include <random>

#include "agentscan/base/numbers.hpp"
#include "agentscan/llm/client.hpp"

namespace agentscan::llm {
namespace {

constexpr unsigned kMostTries = 4;
constexpr double kFirstWaitSeconds = 0.5;
constexpr double kLongestWaitSeconds = 120;

std::optional<double> number_from(std::string_view text) {
  const std::optional<double> number = exact_number<double>(text);
  return number && *number >= 0 ? number : std::nullopt;
}

std::optional<double> seconds_asked_for(const http::Response& response,
                                        std::chrono::system_clock::time_point now) {
  if (const auto milliseconds = number_from(response.header("retry-after-ms"))) return *milliseconds / 1000;
  const std::string text(response.header("retry-after"));
  if (const auto seconds = number_from(text)) return seconds;
  std::tm date{};
  if (strptime(text.c_str(), "%a, %d %b %Y %H:%M:%S GMT", &date) == nullptr) return std::nullopt;
  return std::max(0.0, std::difftime(timegm(&date), std::chrono::system_clock::to_time_t(now)));
}

bool may_pass(const http::Response& response) {
  const std::string_view advice = response.header("x-should-retry");
  if (advice == "true" || advice == "false") return advice == "true";
  return response.status == 408 || response.status == 409 || response.status == 429 || response.status >= 500;
}

}  // namespace

std::optional<std::chrono::milliseconds> retry_delay(const http::Response& response, unsigned tries,
                                                     std::chrono::system_clock::time_point now) {
  if (tries >= kMostTries || !may_pass(response)) return std::nullopt;
  std::random_device random;
  const double backoff =
      kFirstWaitSeconds * (1U << (tries - 1)) * std::uniform_real_distribution(0.75, 1.0)(random);
  const double seconds = seconds_asked_for(response, now).value_or(backoff);
  if (seconds > kLongestWaitSeconds) return std::nullopt;
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

}  // namespace agentscan::llm
