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
  const bool is_built = std::ranges::all_of(open, &eval::Taint::joined);
  std::vector<std::string_view> texts;
  for (const eval::Atom& atom : path.atoms) {
    if (atom.is_type || atom.kind == eval::Atom::Kind::Null) continue;
    if (atom.kind == eval::Atom::Kind::Text) {
      texts.push_back(atom.text.view());
    } else if (!is_built || atom.kind != eval::Atom::Kind::Library) {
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

bool has_trusted_folder(const rules::CodeTerms& terms, std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [&](std::string_view step) {
    return terms.has(rules::CodeTerm::TrustedFolders, step);
  });
}

/// Whether reading the file gives away no secret, or writing it makes nothing run.
bool names_data_file(const rules::CodeTerms& terms, std::string_view path, bool is_read) {
  const std::string text = to_lower(path);
  const std::string_view name = base_name(text);
  const std::vector<std::string_view> fixed = split(fixed_end_of(text), '/');
  if (!contains(text, "/") || fixed.empty() || !contains(fixed.back(), ".")) return false;
  // A document holds no secret, whichever program acts on it.
  if (has_trusted_folder(terms, text) && !(is_read && name.ends_with(".md"))) return false;
  if (!is_read && (!terms.has(rules::CodeTerm::DataFileExtensions, name.substr(name.rfind('.') + 1)) ||
                   terms.has(rules::CodeTerm::ObeyedFiles, name)))
    return false;
  // No other program keeps its settings in a subfolder that this one names.
  const bool is_in_own_folder = fixed.size() > 2;
  if (is_read && terms.has(rules::CodeTerm::BuildConfigs, name)) return true;
  return !name.ends_with("rc") &&
         std::ranges::none_of(terms.all(rules::CodeTerm::SecretFileWords), [&](std::string_view word) {
           return contains(name, word) && !(is_in_own_folder && (word == "conf" || word == "settings"));
         });
}

/// Whether the input stands in the last step of the path.
bool reaches_name(std::string_view text, const eval::Taint& taint) {
  return std::ranges::count(taint.before.view(), '/') >= std::ranges::count(text, '/');
}

bool is_name_separator(char letter) { return letter == '-' || letter == '_'; }

/// Whether a data file's name ends in a part of the code's own making, such as a time or a random id, so that
/// the model cannot aim at a file. `taints` are all those of the path, safe or not.
bool has_generated_name(const rules::CodeTerms& terms, std::string_view text,
                        std::span<const eval::Taint> taints, bool is_read) {
  const auto last_step_of = [](std::string_view path) { return path.substr(path.rfind('/') + 1); };
  const std::string_view name = last_step_of(text);
  const std::size_t hole = name.rfind(eval::kHole);
  if (hole == std::string_view::npos || hole == 0 || !is_name_separator(name[hole - 1])) return false;
  const auto separators = std::ranges::count_if(name.substr(0, hole), is_name_separator);
  const auto stands_earlier = [&](const eval::Taint& taint) {
    return std::ranges::count_if(last_step_of(taint.before.view()), is_name_separator) < separators;
  };
  return std::ranges::all_of(taints, stands_earlier) &&
         names_data_file(terms, '/' + std::string(text), is_read);
}

/// Whether the code names a subfolder of the model's folder, and no input follows that could leave it.
bool is_in_own_subfolder(const rules::CodeTerms& terms, std::string_view text,
                         std::span<const eval::Taint> open, bool is_listing) {
  const std::string lower = to_lower(text);
  const std::vector<std::string_view> steps = split(lower, '/');
  return steps.size() > (is_listing ? 1 : 2) && !steps[1].empty() && steps[1] != ".." &&
         steps[1].find_first_of(std::string{eval::kHole, '*'}) == std::string_view::npos &&
         !has_trusted_folder(terms, lower) &&
         std::ranges::all_of(open, [](const eval::Taint& taint) { return taint.before.empty(); });
}

/// One fixed step may be the project's `src`. Two name a place that the tool keeps for itself.
bool is_deep_in_own_folder(const rules::CodeTerms& terms, std::string_view text,
                           std::span<const eval::Taint> open) {
  const std::vector<std::string_view> steps = split(text, '/');
  return steps.size() > 3 && steps[2] != ".." && steps[2].find(eval::kHole) == std::string_view::npos &&
         is_in_own_subfolder(terms, text, open, false);
}

/// Whether the choice of the folder, which is the model's, gives it no file that matters.
bool only_reaches_data(const rules::CodeTerms& terms, std::string_view text,
                       std::span<const eval::Taint> open, bool is_read) {
  const auto is_in_name = [&](const eval::Taint& taint) { return reaches_name(text, taint); };
  const bool has_fixed_name = contains(fixed_end_of(text), "/");
  if (!contains(text, "/") || (!has_fixed_name && std::ranges::any_of(open, is_in_name))) return false;
  // An unknown name may be the rest of the input, since replacing part of a text leaves holes on both sides.
  if (!is_read) {
    return (has_fixed_name && names_data_file(terms, text, false)) ||
           (text.ends_with(eval::kHole) && is_deep_in_own_folder(terms, text, open));
  }
  if (!text.ends_with(eval::kHole)) return names_data_file(terms, text, true);
  return is_in_own_subfolder(terms, text, open, false);
}

/// Whether the code settles that the file is a picture, a recording or the like, and keeps its name to one
/// step.
bool names_media_file(const EffectTerms& effects, std::string_view text, std::span<const eval::Taint> open) {
  const std::string ending = to_lower(fixed_end_of(text));
  return contains(text, "/") && contains(ending, ".") &&
         effects.has(EffectTerm::MediaExtensions, std::string_view(ending).substr(ending.rfind('.') + 1)) &&
         std::ranges::none_of(open, [&](const eval::Taint& taint) { return reaches_name(text, taint); });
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
  return name && names_data_file(terms, '/' + name->str(), true);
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

PathReach reach_of(const rules::CodeTerms& terms, const EffectTerms& effects, const eval::Call& call,
                   eval::Value path, std::span<const eval::Taint> taints, bool is_read) {
  std::vector<eval::Taint> open;
  std::ranges::copy_if(taints, std::back_inserter(open),
                       [](const eval::Taint& taint) { return !is_safe(taint, model::SinkKind::Path); });
  const std::vector<std::string_view> texts = path_texts(path, open);
  const auto leads = [](const eval::Taint& taint) { return taint.before.empty(); };
  PathReach reach{.holds_input = !open.empty(),
                  .has_base = !open.empty() && std::ranges::none_of(open, leads),
                  .ending = std::string(shared_ending(texts))};
  const auto each_text = [&](const auto& test) { return !texts.empty() && std::ranges::all_of(texts, test); };
  const auto is_data_file = [&](std::string_view text) {
    return only_reaches_data(terms, text, open, is_read) ||
           has_generated_name(terms, text, taints, is_read) || names_media_file(effects, text, open);
  };
  const auto is_own_record = [&](std::string_view text) {
    return (contains(fixed_end_of(text), "/") && names_data_file(terms, text, true)) ||
           has_generated_name(terms, text, taints, true);
  };
  const std::string verb = verb_of_call(call);
  if (is_read && terms.has(rules::CodeTerm::ListingCalls, verb)) {
    const bool has_pattern = has_fixed_pattern(call) || contains(base_name(reach.ending), ".") ||
                             (contains(verb, "glob") && seeks_one_data_file(terms, call));
    // With the pattern, the model picks the very files.
    if (contains(verb, "glob") && !has_pattern && takes_input_as_pattern(call)) return reach;
    reach.kind = PathReach::Kind::Listing;
    reach.finds_one_kind = has_pattern || each_text([&](std::string_view text) {
                             return is_in_own_subfolder(terms, text, open, true);
                           });
  } else if (terms.has(rules::CodeTerm::MakingCalls, verb)) {
    reach.kind = PathReach::Kind::NewFolder;
  } else if (!reach.has_base && each_text(is_data_file)) {
    reach.kind = PathReach::Kind::DataFile;
  } else if (is_read && reach.has_base && each_text(is_own_record)) {
    reach.kind = PathReach::Kind::OwnRecord;
  }
  return reach;
}

}  // namespace agentscan::analyze
