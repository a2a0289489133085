#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace agentscan::skills {

/// A `<pre>` or `<code>` element.
struct HtmlCode {
  /// Borrows from the text.
  std::string_view content;
  /// What a reader sees: the same lines, without tags, and with entities decoded.
  std::string shown;
  /// From `class="language-x"`, in lower case.
  std::string tag;
  bool is_block = false;
};

std::vector<HtmlCode> html_code_in(std::string_view text);

}  // namespace agentscan::skills
