#include "path_reach.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/eval/safety.hpp"

namespace agentscan::analyze {
namespace {

/// The texts that the path may be, or none if it may be the input as it came.
std::vector<std::string_view> path_texts(eval::Value path, std::span<const eval::Taint> open) {
  if (!std::ranges::all_of(open, &eval::Taint::joined)) return {};
  std::vector<std::string_view> texts;
  for (const eval::Atom& atom : path.atoms) {
    if (atom.is_type || atom.kind == eval::Atom::Kind::Null) continue;
    if (atom.kind == eval::Atom::Kind::Text) {
      texts.push_back(atom.text.view());
    } else if (atom.kind != eval::Atom::Kind::Library) {
      return {};
    }
  }
  return texts;
}

std::string_view fixed_end_of(std::string_view text) {
  return text.substr(text.find_last_of(std::string{eval::kHole, '*'}) + 1);
}

std::string_view shared_ending(std::span<const std::string_view> texts) {
  const std::string_view ending = texts.empty() ? "" : fixed_end_of(texts.front());
  const auto has_it = [&](std::string_view text) { return text != ending && fixed_end_of(text) == ending; };
  return ending.size() > 1 && std::ranges::all_of(texts, has_it) ? ending : "";
}

bool has_extension(std::string_view text) { return contains(base_name(fixed_end_of(text)), "."); }

bool has_trusted_folder(const rules::CodeTerms& terms, std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [&](std::string_view step) {
    return terms.has(rules::CodeTerm::TrustedFolders, step);
  });
}

/// Whether reading the file may give away a secret, or writing it make something run.
bool names_sensitive_file(const rules::CodeTerms& terms, std::string_view path, bool is_read) {
  const std::string text = to_lower(path);
  const std::string_view name = base_name(text);
  // A document holds no secret, whichever program acts on it.
  if (has_trusted_folder(terms, text)) return !is_read || !name.ends_with(".md");
  if (!is_read) {
    return terms.has(rules::CodeTerm::ObeyedFiles, name) ||
           (has_extension(text) &&
            !terms.has(rules::CodeTerm::DataFileExtensions, name.substr(name.rfind('.') + 1)));
  }
  if (terms.has(rules::CodeTerm::BuildConfigs, name)) return false;
  // No other program keeps its settings in a subfolder that this one names.
  const bool is_in_own_folder = std::ranges::count(fixed_end_of(text), '/') > 1;
  return (name.starts_with('.') && name.ends_with("rc")) ||
         std::ranges::any_of(terms.all(rules::CodeTerm::SecretFileWords), [&](std::string_view word) {
           return contains(name, word) && (!is_in_own_folder || (word != "conf" && word != "settings"));
         });
}

bool leads_path(const eval::Taint& taint) { return taint.before.empty(); }

bool is_name_separator(char letter) { return letter == '-' || letter == '_'; }

/// Whether an unknown part, which is not input, stands last before the extension.
bool has_generated_name(std::string_view text, std::span<const eval::Taint> taints) {
  const auto last_step_of = [](std::string_view path) { return path.substr(path.rfind('/') + 1); };
  const std::string_view name = last_step_of(text);
  const std::size_t hole = name.rfind(eval::kHole);
  if (hole == std::string_view::npos || hole == 0 || !is_name_separator(name[hole - 1])) return false;
  const auto separators = std::ranges::count_if(name.substr(0, hole), is_name_separator);
  const auto stands_earlier = [&](const eval::Taint& taint) {
    return std::ranges::count_if(last_step_of(taint.before.view()), is_name_separator) < separators;
  };
  return has_extension(text) && std::ranges::all_of(taints, stands_earlier);
}

/// `taints` are all those of the path, and `open` the ones that can leave their folder.
PathReach::Name namer_of(std::string_view text, std::span<const eval::Taint> taints,
                         std::span<const eval::Taint> open) {
  if (contains(fixed_end_of(text), "/") || has_generated_name(text, taints)) return PathReach::Name::Code;
  // A name that is kept to one step, or that a listing gave, is still any file's unless an extension follows.
  const bool is_only_folder =
      contains(text, "/") && std::ranges::all_of(has_extension(text) ? open : taints, leads_path);
  return is_only_folder ? PathReach::Name::PartlyCode : PathReach::Name::Model;
}

/// Whether the code names a subfolder of the model's folder, and no input follows that could leave it.
bool is_in_own_subfolder(const rules::CodeTerms& terms, std::string_view text,
                         std::span<const eval::Taint> open) {
  const std::string lower = to_lower(text);
  const std::vector<std::string_view> steps = split(lower, '/');
  return steps.size() > 1 && !steps[1].empty() && steps[1] != ".." &&
         steps[1].find_first_of(std::string{eval::kHole, '*'}) == std::string_view::npos &&
         !has_trusted_folder(terms, lower) && std::ranges::all_of(open, leads_path);
}

std::string verb_of_call(const eval::Call& call) {
  const std::string path = to_lower(call.path.empty() ? call.name.view() : call.path.view());
  const std::string_view last = eval::last_step(path);
  const bool is_variant = last == "sync" || last == "async" || last == "new";
  if (!is_variant || path.size() <= last.size()) return std::string(last);
  return std::string(eval::last_step(std::string_view(path).substr(0, path.rfind('.'))));
}

bool has_fixed_pattern(const eval::Call& call) {
  return std::ranges::any_of(call.arguments, [](const eval::Argument& argument) {
    return std::ranges::any_of(argument.value.atoms, [](const eval::Atom& atom) {
      const std::string_view end = fixed_end_of(atom.text.view());
      return atom.kind == eval::Atom::Kind::Text && contains(atom.text.view(), "*") && end.size() > 1 &&
             contains(end, ".");
    });
  });
}

/// As in `folder.rglob("package.json")`.
bool seeks_one_data_file(const rules::CodeTerms& terms, const eval::Call& call) {
  if (call.arguments.empty()) return false;
  const std::optional<Symbol> name = constant_text(call.arguments.front().value);
  return name && has_extension(name->view()) && !names_sensitive_file(terms, name->view(), true);
}

bool takes_input_as_pattern(const eval::Call& call) {
  if (call.arguments.empty()) return false;
  const eval::Value pattern = call.arguments.front().value;
  return has(pattern, eval::Object::Kind::List) ||
         (!pattern.taints.empty() && std::ranges::none_of(pattern.atoms, [](const eval::Atom& atom) {
           return atom.text.view().ends_with('*');
         }));
}

}  // namespace

PathReach reach_of(const rules::CodeTerms& terms, const eval::Call& call, eval::Value path,
                   std::span<const eval::Taint> taints, bool is_read) {
  std::vector<eval::Taint> open;
  std::ranges::copy_if(taints, std::back_inserter(open),
                       [](const eval::Taint& taint) { return !is_safe(taint, model::SinkKind::Path); });
  const std::vector<std::string_view> texts = path_texts(path, open);
  PathReach reach{.act = is_read ? PathReach::Act::Read : PathReach::Act::Change,
                  .name = texts.empty() ? PathReach::Name::Model : PathReach::Name::Code,
                  .holds_input = !open.empty(),
                  .has_base = !open.empty() && std::ranges::none_of(open, leads_path),
                  .ending = std::string(shared_ending(texts))};
  for (const std::string_view text : texts) {
    reach.name = std::min(reach.name, namer_of(text, taints, open));
    reach.is_sensitive = reach.is_sensitive || names_sensitive_file(terms, text, is_read);
  }
  const std::string verb = verb_of_call(call);
  if (terms.has(rules::CodeTerm::MakingCalls, verb)) reach.act = PathReach::Act::Make;
  if (!is_read || !terms.has(rules::CodeTerm::ListingCalls, verb)) return reach;

  const bool is_glob = contains(verb, "glob");
  const bool has_pattern =
      has_fixed_pattern(call) || has_extension(reach.ending) || (is_glob && seeks_one_data_file(terms, call));
  // With the pattern, the model picks the very files.
  if (is_glob && !has_pattern && takes_input_as_pattern(call)) {
    reach.name = PathReach::Name::Model;
    return reach;
  }
  const auto is_own = [&](std::string_view text) { return is_in_own_subfolder(terms, text, open); };
  reach.act = PathReach::Act::List;
  reach.finds_one_kind = has_pattern || (!texts.empty() && std::ranges::all_of(texts, is_own));
  return reach;
}

}  // namespace agentscan::analyze
