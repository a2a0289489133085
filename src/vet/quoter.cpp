#include "quoter.hpp"

#include "agentscan/base/redact.hpp"

namespace agentscan::vet {

void Quoter::complete(model::Sign& sign) {
  sign.detail = redact_secrets(sign.detail);
  sign.note = redact_secrets(sign.note);
  sign.holder_name = redact_secrets(sign.holder_name);
  sign.source_line = line_at(sign.location);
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
