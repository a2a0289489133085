#include <algorithm>
#include <set>

#include "agentscan/base/known_secrets.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/signatures/signatures.hpp"
#include "reading.hpp"

namespace agentscan::clients {
namespace {

auto order_of(Position position) { return std::pair(position.line, position.column); }

/// Finds values in a file's text in one pass, given in the order in which they stand.
class ValueLocator {
 public:
  ValueLocator(const std::string& file, std::string_view text) : file_(file), text_(text) {}

  model::Location locate(const Secret& secret) {
    while (offset_ < text_.size() && order_of(position_) < order_of(secret.holder->position)) step();
    constexpr std::size_t kLongestEscape = 6;
    const std::string_view near = text_.substr(offset_, (secret.holder->text.size() + 4) * kLongestEscape);
    std::size_t start = secret.holder == escaped_ ? std::string_view::npos : near.find(secret.value);
    std::size_t size = secret.value.size();
    if (start == std::string_view::npos) {
      // It is written with escapes, so the rest of its string stands for it.
      escaped_ = secret.holder;
      start = near.starts_with('"') ? 1 : 0;
      for (size = 0; start + size < near.size() && near[start + size] != '"' && near[start + size] != '\n';)
        size += near[start + size] == '\\' ? 2 : 1;
    }
    skip(start);
    const Position first = position_;
    skip(size);
    return {.file = file_,
            .line = first.line,
            .column = first.column,
            .end_line = position_.line,
            .end_column = position_.column};
  }

 private:
  void skip(std::size_t bytes) {
    for (const std::size_t end = std::min(offset_ + bytes, text_.size()); offset_ < end;) step();
  }

  void step() {
    const char byte = text_[offset_++];
    while (offset_ < text_.size() && !starts_code_point(text_[offset_])) ++offset_;
    position_ =
        byte == '\n' ? Position{position_.line + 1, 1} : Position{position_.line, position_.column + 1};
  }

  const std::string& file_;
  std::string_view text_;
  std::size_t offset_ = 0;
  Position position_;
  const formats::Node* escaped_ = nullptr;
};

/// The spans must not overlap each other.
bool overlaps_any(const std::set<model::Location>& spans, const model::Location& span) {
  const auto after = spans.lower_bound({span.file, span.end_line, span.end_column, 0, 0});
  return after != spans.begin() && std::pair(std::prev(after)->end_line, std::prev(after)->end_column) >
                                       std::pair(span.line, span.column);
}

std::string detail_of(const Secret& secret) {
  if (!secret.name.empty()) return "the value of " + shown(secret.name) + " is written in the file";
  return contains(secret.holder->text, "://") ? "a URL holds a credential"
                                              : "an argument looks like a credential";
}

}  // namespace

void report_secrets(Reading& reading) {
  // For every other kind of file, these are reported as `hardcoded-secret`.
  const bool reports_shapes = reading.extension.kind == model::Holder::McpConfig;
  if (reading.secrets.empty() && !reports_shapes) return;
  std::vector<model::Sign> shapes = signatures::find_secrets(reading.path, reading.text);
  std::set<model::Location> known_shapes;
  for (const model::Sign& shape : shapes) {
    const bool is_sure = shape.at_most >= model::Severity::High || !reports_shapes;
    if (is_sure && shape.confidence != model::Confidence::Low) known_shapes.insert(shape.location);
  }

  std::ranges::stable_sort(reading.secrets, {}, [](const Secret& secret) {
    return std::pair(order_of(secret.holder->position), secret.value.data() - secret.holder->text.data());
  });
  ValueLocator locator(reading.path, reading.text);
  std::set<model::Location> reported;
  for (const Secret& secret : reading.secrets) {
    const model::Location location = locator.locate(secret);
    const bool is_empty = location.line == location.end_line && location.column == location.end_column;
    if (is_empty || overlaps_any(known_shapes, location)) continue;
    add_sign(reading, "inline-secret", location, detail_of(secret), secret.severity);
    reported.insert(location);
  }
  for (model::Sign& shape : shapes) {
    if (!reports_shapes || overlaps_any(reported, shape.location)) continue;
    shape.kind = "inline-secret";
    shape.detail = "this file holds " + shape.detail;
    reading.extension.signs.push_back(std::move(shape));
  }
}

void mask_inventory(Reading& reading) {
  std::vector<std::string_view> values = secrets_in(reading.text);
  for (const Secret& secret : reading.secrets) values.push_back(secret.value);
  const KnownSecrets known(values);
  const auto mask = [&](auto& items) {
    for (auto& item : items) {
      for (model::Capability& capability : item.capabilities)
        capability.target = known.masked(capability.target);
      for (auto& [name, option] : item.options) {
        for (std::string& value : option.values) value = known.masked(value);
      }
    }
  };
  mask(reading.inventory.mcp_servers);
  mask(reading.inventory.components);
  mask(reading.inventory.agents);
}

}  // namespace agentscan::clients
