#include "selector_syntax.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <memory>

namespace agentscan::rules {
namespace {

bool is_name(std::string_view text) {
  return !text.empty() && (!text.starts_with('-') || text.starts_with("--")) &&
         std::ranges::all_of(text, [](unsigned char letter) {
           return std::isalnum(letter) != 0 || letter == '_' || letter == '$' || letter == '-';
         });
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view take_step(std::string_view& text) {
  const std::string_view step = text.substr(0, text.find('.'));
  text.remove_prefix(step.size());
  return step;
}

}  // namespace

std::optional<Selector> parse_selector(std::string_view text) {
  Selector selector;
  selector.of_maker = take_prefix(text, "made.");
  const bool is_annotation = take_prefix(text, "@");
  const std::string_view start = take_step(text);
  if (!is_name(start)) return std::nullopt;

  if (std::isdigit(static_cast<unsigned char>(start.front())) != 0) {
    const char* end = std::to_address(start.end());
    const auto parsed = std::from_chars(std::to_address(start.begin()), end, selector.position);
    if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
    selector.from = take_prefix(text, "..") ? Selector::From::PositionsFrom : Selector::From::Position;
  } else if (start == "last") {
    selector.from = Selector::From::Last;
  } else if (start == "self") {
    selector.from = Selector::From::Receiver;
  } else {
    selector.from = is_annotation ? Selector::From::Annotation : Selector::From::Name;
    selector.name = start;
  }

  while (take_prefix(text, ".")) {
    if (!is_name(selector.fields.emplace_back(take_step(text)))) return std::nullopt;
  }
  if (!text.empty()) return std::nullopt;
  return selector;
}

}  // namespace agentscan::rules
