#include "agentscan/report/report.hpp"

#include "formats.hpp"

namespace agentscan::report {

std::string render(Format format, const model::ScanResult& result, const Display& display) {
  switch (format) {
    case Format::Json: return render_json(result);
    case Format::Sarif: return render_sarif(result);
    case Format::Markdown: return render_markdown(result, display);
    case Format::Text: break;
  }
  return render_text(result, display);
}

}  // namespace agentscan::report
