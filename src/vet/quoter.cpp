#include "quoter.hpp"

#include "agentscan/base/redact.hpp"
#include "agentscan/base/utf8.hpp"

namespace agentscan::vet {

namespace {

void mask_place(std::string& line, const model::Location& place) {
  std::string masked;
  std::uint32_t column = 1;
  for (std::string_view rest = line; !rest.empty(); ++column) {
    const std::size_t bytes = first_code_point(rest).bytes;
    const bool is_inside =
        column >= place.column && (place.end_line > place.line || column < place.end_column);
    masked += is_inside ? "*" : rest.substr(0, bytes);
    rest.remove_prefix(bytes);
  }
  line = std::move(masked);
}

}  // namespace

void Quoter::complete(model::Sign& sign) {
  sign.detail = redact_secrets(sign.detail);
  sign.note = redact_secrets(sign.note);
  sign.holder_name = redact_secrets(sign.holder_name);
  // A user's signature masks what only it knows to be a secret.
  if (sign.source_line.empty()) sign.source_line = line_at(sign.location);
  if (sign.kind == "inline-secret") mask_place(sign.source_line, sign.location);
  for (model::TraceStep& step : sign.trace) {
    step.note = redact_secrets(step.note);
    step.source_line = line_at(step.location);
  }
}

std::string Quoter::line_at(const model::Location& location) {
  const auto [entry, is_new] = files_.try_emplace(location.file);
  Masked& file = entry->second;
  if (is_new) {
    // As a whole, since no single line shows that it is part of a private key.
    file.text = redact_secrets(read_(location.file));
    file.lines = LineIndex(file.text);
  }
  return std::string(file.lines.line(location.line));
}

}  // namespace agentscan::vet
