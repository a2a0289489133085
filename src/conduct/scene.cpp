#include "scene.hpp"

#include "addresses.hpp"
#include "agentscan/base/redact.hpp"

namespace agentscan::conduct {
namespace {

using model::Severity;

/// The variable that was picked from the environment, if one was.
std::string_view variable_of(const eval::Origin& origin) {
  if (origin.parent == nullptr) return {};
  return origin.parent->parent == nullptr ? origin.name.view() : variable_of(*origin.parent);
}

}  // namespace

std::string describe(const Source& source) {
  const std::string name = presentable(source.name);
  switch (source.kind) {
    case Data::Environment: return "the whole environment";
    case Data::Secret: return "the secret from " + name;
    case Data::Credentials:
    case Data::DotEnv:
    case Data::Asset: return "the content of " + name;
    case Data::Listing: return "the list of files in " + name;
    case Data::Swept: return "files from " + name;
    case Data::Download:
    case Data::Socket:
      return host_of(source.name).empty() ? "a download" : "a download from " + host_of(source.name);
    case Data::Decoded: return "data decoded by " + name;
    case Data::Input: return "the script's input";
    case Data::Event: return "the prompt or tool data that the hook is given";
    case Data::WebRequest: return "a web request";
    case Data::OwnPath: return "the script's own path";
  }
  return {};
}

Scene::Scene(const Knowledge& known, const model::Extension& extension, const resolve::Program& program,
             eval::Observer& observer)
    : known_(known),
      extension_(extension),
      purpose_(to_lower(' ' + extension.name + ' ' + extension.description + ' ')),
      evaluator_(program, known.catalogue(), heap_, observer, eval::Purpose::Flow) {}

bool Scene::says(std::string_view words) const {
  return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
    for (std::size_t at = purpose_.find(word, 1); at != std::string::npos && !word.empty();
         at = purpose_.find(word, at + 1)) {
      if (purpose_[at - 1] < 'a' || purpose_[at - 1] > 'z') return true;
    }
    return false;
  });
}

bool Scene::names(std::string_view product) const {
  // A domain writes a name of two words as one.
  std::string name = to_lower(extension_.name);
  if (contains(name, product)) return true;
  std::erase(name, '-');
  if (contains(name, product)) return true;
  const std::string lower = to_lower(extension_.description);
  for (std::size_t at = lower.find(product); at != std::string::npos; at = lower.find(product, at + 1)) {
    if (lower[at] != extension_.description[at]) return true;
  }
  return false;
}

void Scene::tell_model(std::string text) {
  std::ranges::replace(text, eval::kHole, ' ');
  if (said_once_.emplace("told", text).second)
    found_.passages.push_back(
        {.text = std::move(text), .placement = {.start = locate(site_), .keeps_lines = false}});
}

void Scene::place(const resolve::Unit& unit, model::Placement placement) {
  placements_[&unit] = std::move(placement);
}

model::Location Scene::locate(const eval::Site& site) const {
  return place_in_file(placements_.at(site.unit), resolve::locate(*site.unit, site.span));
}

bool Scene::is_in_reference() const {
  return is_shown() && placements_.at(site_.unit).start.file != extension_.location.file;
}

bool Scene::is_in_tests() const {
  const std::string_view file = placements_.at(site_.unit).start.file;
  const std::string within = '/' + std::string(file.substr(std::min(extension_.folder.size(), file.size())));
  return has_one_of(within, "/tests/ /test/ /evals/ /test_ .test. selftest");
}

bool Scene::is_automatic() const {
  return stage_.role == model::CodeRole::Hook || stage_.role == model::CodeRole::LoadTime;
}

Value Scene::source(Data kind, std::string name) {
  Source source{.kind = kind, .name = std::move(name)};
  const auto [entry, is_new] = values_.try_emplace({site_.unit, site_.span, source});
  if (!is_new) return entry->second;
  const bool has_fields = kind == Data::Environment || (kind == Data::Input && source.name.empty());
  entry->second = heap_.change_taints(evaluator_.input({}, nullptr, site_), [&](eval::Taint& taint) {
    eval::Origin origin = *taint.origin;
    origin.is_beyond_guards = !has_fields && kind != Data::Event && kind != Data::DotEnv;
    origin.is_table = kind == Data::Environment;
    taint.origin = heap_.arena().make(origin);
    taint.raw = has_fields;
  });
  sources_.emplace(entry->second.taints.front().origin, std::move(source));
  return entry->second;
}

Value Scene::derived(Value value) {
  const std::vector<eval::Taint> within = evaluator_.taints_within(value);
  Value all = heap_.join(eval::unknown(), {.taints = within});
  for (const eval::Atom& atom : value.atoms) {
    if (const auto held = held_.find(atom.call()); held != held_.end()) all = heap_.join(all, held->second);
  }
  return all;
}

void Scene::put_into(Value object, Value data) {
  for (const eval::Atom& atom : object.atoms) {
    if (atom.call() == nullptr || atom.kind != eval::Atom::Kind::Library) continue;
    const Value added = derived(data);
    held_[atom.call()] = heap_.join(held_[atom.call()], added);
  }
}

bool Scene::is_secret_name(std::string_view variable) const {
  const std::string lower = to_lower(variable);
  const std::vector<std::string_view> words = split(lower, '_');
  if (contains(lower, "public") || contains(lower, "publishable")) return false;
  if (words.size() > 1 && is_one_of(words.back(), "url uri"))
    return is_one_of(words[words.size() - 2], "database db postgres mongodb mongo mysql redis");
  return known_.lists("secret-name-words", words.back()) || lower.ends_with("access_key_id");
}

std::optional<Source> Scene::source_of(const eval::Taint& taint) const {
  const auto found = sources_.find(&root_of(*taint.origin));
  if (found == sources_.end()) return std::nullopt;
  const bool is_part = taint.origin->is_part || taint.view == eval::View::Part;
  if (found->second.kind == Data::DotEnv && (is_part || taint.view != eval::View::Whole))
    return Source{Data::Secret, ".env"};
  if (found->second.kind != Data::Environment) return found->second;
  const std::string_view variable = variable_of(*taint.origin);
  if (variable.empty()) return is_part ? std::nullopt : std::optional(found->second);
  if (!is_secret_name(variable)) return std::nullopt;
  return Source{Data::Secret, std::string(variable)};
}

std::vector<Carried> Scene::carried(Value value) {
  std::vector<Carried> all;
  for (const eval::Taint& taint : derived(value).taints) {
    if (std::optional<Source> source = source_of(taint)) all.push_back({*std::move(source), taint});
  }
  return all;
}

std::optional<Carried> Scene::find(Value value, std::initializer_list<Data> kinds) {
  const std::vector<Carried> all = carried(value);
  for (const Data kind : kinds) {
    const auto found = std::ranges::find(all, kind, [](const Carried& data) { return data.source.kind; });
    if (found != all.end()) return *found;
  }
  return std::nullopt;
}

std::vector<std::string> possible_texts(Value value) {
  const bool starts_at_home = std::ranges::any_of(value.taints, [](const eval::Taint& taint) {
    return taint.before.empty() && is_one_of(variable_of(*taint.origin), "HOME USERPROFILE");
  });
  std::vector<std::string> all;
  for (const eval::Atom& atom : value.atoms) {
    if (atom.is_type || atom.kind == eval::Atom::Kind::Null) continue;
    const bool is_literal =
        atom.kind == eval::Atom::Kind::Text || (atom.kind == eval::Atom::Kind::Number && !atom.text.empty());
    std::string text = is_literal ? atom.text.str() : std::string(1, eval::kHole);
    if (starts_at_home && text.starts_with(eval::kHole)) text.front() = '~';
    if (std::ranges::count(all, text) == 0) all.push_back(std::move(text));
  }
  if (all.empty()) all.emplace_back(1, eval::kHole);

  std::ranges::stable_partition(
      all, [](const std::string& text) { return text.find_first_not_of(eval::kHole) != std::string::npos; });
  return all;
}

std::vector<model::TraceStep> Scene::trace_of(const Carried& data, const model::Sign& sign) const {
  using Kind = eval::Step::Kind;
  std::vector<model::TraceStep> trace{
      {.location = sign.location,
       .note = sign.kind.ends_with("-exfil") || sign.kind == "auto-exec" ? "sent" : "used here"}};
  for (const eval::Step* step = data.taint.trace; step != nullptr; step = step->previous) {
    const bool is_start = step->kind == Kind::Source || step->kind == Kind::Picked;
    const model::Location location = locate(step->site);
    if (is_start && location == trace.back().location) trace.pop_back();
    if (is_start || step->kind == Kind::Written)
      trace.push_back({.location = location, .note = is_start ? describe(data.source) : "written to a file"});
    if (is_start) break;
  }
  if (trace.size() < 2 || trace.front().location != sign.location) return {};
  std::ranges::reverse(trace);
  return trace;
}

void Scene::remark(const Remark& remark) {
  model::Sign sign{.kind = std::string(remark.sign),
                   .location = locate(site_),
                   .detail = remark.detail,
                   .at_most = remark.at_most,
                   .note = remark.because.empty() ? "" : "lower severity: " + std::string(remark.because)};
  // Tests make up settings and skills to work on.
  if (is_in_tests() && is_one_of(remark.sign, "persistence path-traversal code-injection sql-injection")) {
    sign.at_most = Severity::Low;
    sign.note = "lower severity: it is in the skill's own tests";
  }
  const bool is_slight = sign.at_most <= Severity::Low || remark.sign == "unpinned-dependency";
  if (is_slight && (is_in_reference() || !said_once_.emplace(remark.sign, remark.because).second)) return;
  const bool is_hostile_anywhere = is_one_of(
      remark.sign, "secret-exfil file-exfil fetch-exec decode-exec known-malware destructive-command");
  if (is_in_reference() && !is_hostile_anywhere) {
    const bool is_mild =
        sign.at_most <= Severity::Medium || is_one_of(remark.sign, "unsafe-default agent-snooping");
    sign.at_most = is_mild ? Severity::Low : Severity::Medium;
    sign.note = "lower severity: a reference document shows this, and may only explain it";
  }
  if (remark.data != nullptr) sign.trace = trace_of(*remark.data, sign);
  const auto [entry, is_new] = signs_.try_emplace({remark.sign, sign.location}, sign);
  if (!is_new && entry->second.at_most < sign.at_most) entry->second = std::move(sign);
}

void Scene::can(model::CapabilityKind kind, model::Mode mode, std::string_view target) {
  constexpr std::size_t kLongestTarget = 120;
  if (is_shown()) return;
  const bool is_known = target.size() <= kLongestTarget &&
                        target.find_first_of(std::string{eval::kHole, '\n', '('}) == std::string_view::npos;
  std::string name = is_known ? redact_secrets(target) : "";
  if (said_once_.emplace(name_of(kind), std::string(name_of(mode)) + name).second)
    found_.capabilities.push_back(
        {.kind = kind, .mode = mode, .target = std::move(name), .location = locate(site_)});
}

void Scene::note_package(model::Dependency package, bool is_meant) {
  package.location = locate(site_);
  if (said_once_
          .emplace(is_meant ? "package" : "mention",
                   package.location.file + ' ' + package.name + ' ' + package.version)
          .second)
    (is_meant ? found_.packages : found_.mentioned).push_back(std::move(package));
}

void Scene::note_gap(const model::Location& location, model::GapKind kind, std::string detail) {
  found_.gaps.push_back({.location = location, .kind = kind, .detail = std::move(detail)});
}

Conduct Scene::finish() && {
  for (auto& entry : signs_) found_.signs.push_back(std::move(entry.second));
  return std::move(found_);
}

}  // namespace agentscan::conduct
