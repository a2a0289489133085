#include "agentscan/bundle/bundle.hpp"

namespace agentscan::bundle {

Contents open(const collect::SourceTree& tree, const model::Extension& extension) {
  Contents contents;
  for (const std::size_t index : extension.files) {
    const collect::File& file = tree.files[index];
    const std::string text = tree.read(file).value_or("");
    contents.items.push_back({.path = file.path,
                              .bytes = text,
                              .text = text,
                              .language = file.path.ends_with(".sh") ? model::Language::Bash : file.language,
                              .is_prose = file.path.ends_with(".md")});
  }
  return contents;
}

}  // namespace agentscan::bundle
