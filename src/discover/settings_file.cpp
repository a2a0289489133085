// Options that an agent takes from an entry of a YAML file beside its code.

#include "agentscan/eval/select.hpp"
#include "agentscan/formats/yaml.hpp"
#include "drafts.hpp"

namespace agentscan::discover {

namespace {

/// The nearest file with this name.
const collect::File* settings_near(const collect::SourceTree& tree, std::string_view name,
                                   std::string_view code) {
  const collect::File* nearest = nullptr;
  const auto rank = [&](const collect::File& file) { return resolve::closeness(file.path, code); };
  for (const collect::File& file : tree.files) {
    const bool is_named = file.path == name || file.path.ends_with('/' + std::string(name));
    if (is_named && (nearest == nullptr || rank(file) > rank(*nearest))) nearest = &file;
  }
  return nearest;
}

/// The SDK fills the table at run time, so the key is read off the code: `table["key"]`.
std::string_view quoted_key(const eval::Site& site, Span argument) {
  std::string_view code =
      std::string_view(*site.unit->module.text).substr(argument.begin, argument.end - argument.begin);
  code = code.substr(0, code.find_last_of("\"'"));
  return code.substr(code.find_last_of("\"'") + 1);
}

}  // namespace

void load_settings(Drafts& drafts, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  if (sighting.call == nullptr || row.settings_file.empty()) return;
  eval::Evaluator& evaluator = drafts.evaluator;
  const eval::Site& site = sighting.call->site;
  evaluator.start_in(*site.unit);
  for (const eval::Argument& given : select(evaluator, *sighting.call, row.settings_at)) {
    eval::Value entry = has(given.value, eval::Object::Kind::Map) ? given.value : eval::unknown();
    if (const collect::File* file = settings_near(drafts.tree, row.settings_file, site.unit->path)) {
      const Result<formats::Document> document = formats::read_yaml(drafts.tree.read(*file).value_or(""));
      if (!document) {
        drafts.gaps.push_back({.location = {.file = file->path},
                               .kind = model::GapKind::SyntaxError,
                               .detail = "these settings were not read: line " + document.error().message});
      } else if (const formats::Node* found = document->root.find(quoted_key(site, given.span))) {
        entry = evaluator.from_document(*found, site.span);
      }
    }
    eval::Object* options = evaluator.heap().attached(sighting.call);
    if (options == nullptr) options = evaluator.new_object(eval::Object::Kind::Map);
    evaluator.heap().attach(sighting.call, options);
    evaluator.spread_into(options, entry);
  }
}

}  // namespace agentscan::discover
