#include "message.hpp"

#include "agentscan/base/text.hpp"
#include "agentscan/rules/check.hpp"

namespace agentscan::rules {

std::vector<std::string_view> placeholders_in(std::string_view message) {
  constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  std::vector<std::string_view> names;
  for (auto open = message.find('{'); open != std::string_view::npos; open = message.find('{', open + 1)) {
    const std::size_t end = message.find_first_not_of(kNameLetters, open + 1);
    if (end != std::string_view::npos && end > open + 1 && message[end] == '}') {
      names.push_back(message.substr(open + 1, end - open - 1));
    }
  }
  return names;
}

std::string fill_message(std::string_view message, const Fields& fields) {
  std::string filled;
  std::size_t copied = 0;
  for (const std::string_view name : placeholders_in(message)) {
    const auto start = static_cast<std::size_t>(name.data() - message.data());
    filled += message.substr(copied, start - 1 - copied);
    if (const auto field = fields.find(name); field != fields.end())
      filled += join(field->second.values, ", ");
    copied = start + name.size() + 1;
  }
  return filled += message.substr(copied);
}

}  // namespace agentscan::rules
