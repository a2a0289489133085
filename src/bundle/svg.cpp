#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"
#include "documents.hpp"

namespace agentscan::bundle {
namespace {

/// Whether `on` at this offset starts an attribute such as `onload=`.
bool is_event_attribute(std::string_view text, std::size_t at) {
  if (at == 0 || !contains(" \t\n/", text.substr(at - 1, 1))) return false;
  const std::string_view rest = text.substr(at + 2, 40);
  const std::size_t end = std::min(rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), rest.size());
  return collect::starts_with_one_of(
             rest, {"load", "error", "click", "mouse", "focus", "begin", "end", "repeat", "activate",
                    "unload", "key", "pointer", "animation", "toggle"}) &&
         trim(rest.substr(end)).starts_with('=');
}

}  // namespace

std::size_t find_svg_script(std::string_view text) {
  constexpr std::size_t kPrologueBytes = 4096;
  const std::string_view start = text.substr(0, kPrologueBytes);
  if (!trim(start).starts_with('<') ||
      collect::contains_one_of(to_lower(start), {"<html", "<!doctype html"}) ||
      !collect::contains_one_of(text, {"<svg", ":svg"}))
    return std::string_view::npos;
  const std::string lower = to_lower(text);
  std::size_t first = std::string_view::npos;
  for (const std::string_view mark : {"<script", ":script", "\"javascript:", "'javascript:"})
    first = std::min(first, lower.find(mark));
  for (std::size_t at = lower.find("on"); at < first; at = lower.find("on", at + 2)) {
    if (is_event_attribute(lower, at)) return at;
  }
  return first;
}

}  // namespace agentscan::bundle
