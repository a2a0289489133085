#include "quoter.hpp"

#include <map>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"

namespace agentscan::vet {
namespace {

/// A longer line is not quoted, since each of thousands of signs could hold a copy of it.
constexpr std::size_t kLongestQuotedLine = 16'000;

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

class MaskedFiles {
 public:
  MaskedFiles(const std::vector<model::Sign>& signs,
              const std::function<std::string(const std::string&)>& read)
      : read_(read) {
    // A value that is a secret only by where it stands has no shape to be known by.
    for (const model::Sign& sign : signs) {
      if (sign.kind == "inline-secret") mask_place(line_at(sign.location), sign.location);
    }
  }

  std::string& line_at(const model::Location& place) {
    const auto [entry, is_new] = lines_.try_emplace(place.file);
    std::vector<std::string>& lines = entry->second;
    if (is_new) {
      // As a whole, since no single line shows that it is part of a private key.
      const std::string text = redact_secrets(read_(place.file));
      for (const std::string_view line : split(text, '\n'))
        lines.emplace_back(line.size() > kLongestQuotedLine ? "" : line);
      lines.emplace_back();
    }
    return lines[std::min<std::size_t>(place.line - 1, lines.size() - 1)];
  }

 private:
  const std::function<std::string(const std::string&)>& read_;
  std::map<std::string, std::vector<std::string>> lines_;
};

}  // namespace

void quote_lines(std::vector<model::Sign>& signs,
                 const std::function<std::string(const std::string&)>& read) {
  MaskedFiles files(signs, read);
  for (model::Sign& sign : signs) {
    sign.detail = redact_secrets(sign.detail);
    sign.note = redact_secrets(sign.note);
    sign.holder_name = redact_secrets(sign.holder_name);
    // A user's signature masks what only it knows to be a secret.
    if (sign.source_line.empty()) sign.source_line = files.line_at(sign.location);
    for (model::TraceStep& step : sign.trace) {
      step.note = redact_secrets(step.note);
      step.source_line = files.line_at(step.location);
    }
  }
}

}  // namespace agentscan::vet
