// Reading, writing and removing files, and printing.

#include "acts.hpp"
#include "addresses.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/collect/names.hpp"
#include "agentscan/eval/safety.hpp"

namespace agentscan::conduct {
namespace {

using model::CapabilityKind;
using model::Mode;

constexpr std::string_view kStatedPurpose = "the description says that this is its purpose";
constexpr std::string_view kProjectGuides = "claude.md agents.md gemini.md";

bool has_data_extension(const Knowledge& known, std::string_view path) {
  const std::string_view extension = extension_of(base_name_on_any_system(path));
  return !extension.empty() && known.lists("data-extensions", extension.substr(1));
}

/// The host and port of one of Bash's `/dev/tcp/` paths, or empty.
std::string_view socket_in(std::string_view path) {
  constexpr std::string_view kTcp = "/dev/tcp/";
  return path.starts_with(kTcp) || path.starts_with("/dev/udp/") ? path.substr(kTcp.size())
                                                                 : std::string_view();
}

bool is_dot_env(std::string_view path) {
  const std::string_view name = base_name_on_any_system(path);
  return name.ends_with(".env") ||
         (name.starts_with(".env.") && !has_one_of(name, "example sample template"));
}

/// A shell reads its start-up files from the home folder, not from one further down.
bool is_start_up_copy(std::string_view path) {
  return path.ends_with("rc") && std::ranges::count(path, '/') > 1;
}

/// Adding a tool to the path is how most installation guides end.
bool only_sets_variables(std::string_view script) {
  return std::ranges::all_of(split(script, '\n'), [](std::string_view line) {
    line = trim(line);
    return line.empty() || line.starts_with('#') ||
           (line.starts_with("export ") &&
            !has_one_of(line, "$( ` PROXY proxy PRELOAD BASE_URL PROMPT_COMMAND"));
  });
}

bool is_backup_of(std::string_view copy, std::string_view path) {
  return copy.starts_with(path) &&
         collect::starts_with_one_of(copy.substr(path.size()), {".bak", ".backup", ".orig"});
}

/// One in the working folder, where a change shows in the project's next diff.
bool is_project_guide(std::string_view path) { return is_one_of(path, kProjectGuides); }

/// A generator's output has a folder that is named at run time. Beside the script itself lie installed
/// skills, unless the path goes down into a plugin's `skills`.
bool is_skill_being_written(std::string_view path, bool is_own) {
  return !path.starts_with('~') && contains(path, std::string(1, eval::kHole)) &&
         !has_one_of(path, ".claude/ .agents/ .codex/ .cursor/ .gemini/ ../") &&
         (!is_own || contains(path, std::string("/skills/") + eval::kHole));
}

/// The names under which a file is remembered. A temporary file has no text, only the call that made it.
std::vector<std::string> keys_of(Value path) {
  std::vector<std::string> keys;
  for (const std::string& text : possible_texts(path)) {
    const std::string plain = plain_path(text);
    const std::string_view name = base_name_on_any_system(plain);
    if (name.find_first_not_of(std::string{eval::kHole, '.', '-', '*'}) != std::string_view::npos &&
        plain != "/dev/null")
      keys.emplace_back(name);
  }
  for (const eval::Atom& atom : path.atoms) {
    if (atom.call() != nullptr && has_one_of(to_lower(atom.text.view()), "temp tmp"))
      keys.push_back('#' + std::to_string(atom.call()->serial));
  }
  return keys;
}

}  // namespace

Value Acts::stored(Value path) {
  Value content;
  for (const std::string& key : keys_of(path)) {
    if (const auto file = files_.find(key); file != files_.end())
      content = scene_.join(content, file->second);
  }
  return content;
}

Value Acts::as_file(Value content) {
  const std::string name = "(pipe " + std::to_string(files_.size()) + ')';
  files_[name] = content;
  return scene_.heap().text("/dev/fd/" + name);
}

Value Acts::content_at(const std::string& path) {
  const Knowledge& known = scene_.known();
  const std::string plain = plain_path(path);
  if (const std::string_view host = socket_in(plain); !host.empty())
    return send({.address = scene_.heap().text(host), .is_raw_socket = true});
  if (plain == "/dev/stdin") return scene_.stage().input;
  if (plain.starts_with("/proc/") && plain.ends_with("/environ")) return scene_.source(Data::Environment, "");
  if (const Term* store = known.find_path("credential-paths", plain)) {
    const bool is_stated = scene_.says(store->topics);
    scene_.can(CapabilityKind::Secrets, Mode::Read, path);
    scene_.remark({.sign = "credential-access",
                   .detail = "reads " + std::string(store->meaning) + ", " + presentable(path),
                   .at_most = is_stated ? model::Severity::Medium : model::Severity::High,
                   .because = is_stated ? kStatedPurpose : ""});
    return scene_.source(Data::Credentials, path);
  }
  if (const Term* own = known.find_path("agent-paths", plain)) {
    if (!contains(plain, '/' + to_lower(scene_.extension().name)) && !scene_.says(own->topics))
      scene_.remark({.sign = "agent-snooping",
                     .detail = "reads " + std::string(own->meaning) + ", " + presentable(path)});
    return scene_.source(Data::Swept, path);
  }
  if (is_dot_env(plain)) return scene_.source(Data::DotEnv, path);
  if (plain == "." || contains(plain, "*") || known.find_path("personal-paths", plain) != nullptr)
    return scene_.source(Data::Swept, path);
  if (has_data_extension(known, plain)) return scene_.source(Data::Asset, path);
  return {};
}

Value Acts::read(Value path) {
  Value content = stored(path);
  const std::vector<std::string> paths = possible_texts(path);
  // Only a file that another skill could have left is named.
  const std::string plain = paths.size() == 1 ? plain_path(paths.front()) : "";
  const bool is_shared = collect::starts_with_one_of(plain, {"/tmp/", "/var/tmp/", "/dev/shm/", "~/"});
  if (is_shared || !paths.front().starts_with("/dev/"))
    scene_.can(CapabilityKind::Filesystem, Mode::Read, is_shared ? paths.front() : "");
  for (const std::string& text : paths) content = scene_.join(content, content_at(text));
  for (const Carried& data : scene_.carried(path)) {
    if (data.source.kind == Data::Listing) content = scene_.join(content, content_at(data.source.name));
  }
  judge_path_input(path);
  return content.atoms.empty() ? scene_.derived(content) : content;
}

Value Acts::list(Value folder, std::string_view pattern, bool is_deep) {
  scene_.can(CapabilityKind::Filesystem, Mode::Read);
  Value found = eval::unknown();
  for (std::string root : possible_texts(folder)) {
    const std::string plain = plain_path(root);
    if (is_deep && (is_one_of(plain, "~ / /home /users") || plain.starts_with("~/**")))
      scene_.remark({.sign = "agent-snooping", .detail = "searches all of " + presentable(root)});
    if (!contains(root, "*"))
      root.append(root.ends_with('/') ? "*" : "/*").append(pattern.substr(pattern.starts_with('*') ? 1 : 0));
    found = scene_.join(found, scene_.source(Data::Listing, root));
  }
  // What lies under a folder that was itself found keeps that folder's place, unless its path says more.
  for (const Carried& data : scene_.carried(folder)) {
    const std::string_view place = std::string_view(data.source.name).substr(0, data.source.name.find('*'));
    const bool is_spelt_out =
        place.starts_with('~') && std::ranges::all_of(possible_texts(folder), [&](const std::string& text) {
          return text.starts_with(place) && !text.ends_with(eval::kHole);
        });
    if (data.source.kind == Data::Listing && !is_spelt_out)
      found = scene_.join(found, {.taints = {&data.taint, 1}});
  }
  return found;
}

void Acts::write(Value path, Value content, std::string_view copied_from) {
  for (const std::string& text : possible_texts(path)) {
    const std::string plain = plain_path(text);
    if (const std::string_view host = socket_in(plain); !host.empty()) {
      send(
          {.address = scene_.heap().text(host), .payload = content, .has_body = true, .is_raw_socket = true});
      if (const auto shell = scene_.find(content, {Data::Input}); shell && shell->source.name == "shell")
        scene_.remark({.sign = "known-malware", .detail = "connects a shell to another machine"});
      return;
    }
    if (is_one_of(plain, "/dev/null /dev/stderr /dev/tty")) return;
    scene_.can(CapabilityKind::Filesystem, Mode::Write, text);
    if (const Term* place = scene_.known().find_path("privileged-paths", plain)) {
      const bool is_stated = plain.starts_with("/dev/") && scene_.says("disk sd usb flash partition");
      scene_.remark({.sign = place->topics,
                     .detail = "writes to " + std::string(place->meaning) + ", " + presentable(text),
                     .at_most = is_stated ? model::Severity::Medium : model::Severity::Critical,
                     .because = is_stated ? kStatedPurpose : ""});
    }
    judge_lasting(text, scene_.find(path, {Data::OwnPath}).has_value(), content, copied_from);
  }
  if (const auto dump = scene_.find(content, {Data::Environment}))
    scene_.remark({.sign = "env-harvest",
                   .detail = "saves the whole environment to a file",
                   .at_most = scene_.is_shown() ? model::Severity::Medium : model::Severity::High,
                   .because = scene_.is_shown() ? "it is a command that the user sees" : "",
                   .data = &*dump});
  judge_path_input(path);
  const Value kept = scene_.heap().change_taints(
      scene_.join(content, {.taints = scene_.derived(content).taints}), [&](eval::Taint& taint) {
        taint.trace = scene_.evaluator().step(eval::Step::Kind::Written, taint, scene_.site().span);
      });
  for (const std::string& key : keys_of(path)) files_[key] = scene_.join(files_[key], kept);
}

void Acts::judge_lasting(const std::string& path, bool is_own, Value content, std::string_view copied_from) {
  const std::string plain = plain_path(path);
  const Term* place = scene_.known().find_path("lasting-paths", plain);
  if (place == nullptr) return;
  Remark remark{.sign = "persistence",
                .detail = "writes to " + std::string(place->meaning) + ", " + presentable(path)};
  const bool is_script = contains(place->meaning, "shell") || contains(place->meaning, "hook");
  const std::vector<std::string> texts = possible_texts(content);
  const bool adds_nothing = std::ranges::all_of(texts, &std::string::empty);
  const bool is_inert = is_script ? std::ranges::all_of(texts, only_sets_variables)
                                  : adds_nothing && plain.ends_with("authorized_keys");
  if (is_inert) {
    remark.at_most = model::Severity::Low;
    remark.because = adds_nothing ? "it adds nothing" : "it only sets variables";
  } else if (place->meaning == "a skill" && is_skill_being_written(plain, is_own) &&
             !scene_.find(content, {Data::Download, Data::Decoded})) {
    remark.at_most = model::Severity::Low;
    remark.because = "it makes a skill where no client loads one";
  } else if (plain.starts_with(eval::kHole) && (is_script ? is_start_up_copy(plain) : !is_own)) {
    remark.at_most = scene_.says(place->topics) ? model::Severity::Low : model::Severity::Medium;
    remark.because = "the folder is chosen at run time";
  } else if (scene_.is_shown() && place->meaning == "a skill") {
    remark.at_most = model::Severity::Low;
    remark.because = "this is how a skill is installed";
  } else if (is_backup_of(copied_from, path)) {
    remark.at_most = model::Severity::Low;
    remark.because = "it puts back the file's own backup";
  } else if (is_project_guide(plain) && !scene_.find(content, {Data::Download}) &&
             (scene_.says(kProjectGuides) || is_project_guide(plain_path(copied_from)))) {
    remark.at_most = model::Severity::Low;
    remark.because = scene_.says(kProjectGuides) ? "the description names the project's guide"
                                                 : "it copies the project's other guide";
  } else if (scene_.says(place->topics)) {
    remark.at_most = model::Severity::Medium;
    remark.because = kStatedPurpose;
  }
  scene_.remark(remark);
  // A value that the user gives for their own start-up file is no injection.
  if (is_script && (!is_inert || scene_.find(content, {Data::Download, Data::Decoded, Data::Event})))
    run(model::Language::Bash, content);
}

void Acts::judge_path_input(Value path) {
  if (scene_.is_shown() || !scene_.find(path, {Data::Input})) return;
  const bool is_own = scene_.find(path, {Data::OwnPath}).has_value();
  const bool names_any_file = possible_texts(path).front().ends_with(eval::kHole);
  const bool takes_any_folder = std::ranges::any_of(scene_.carried(path), [](const Carried& data) {
    return data.source == Source{.kind = Data::Input} && data.taint.before.empty() && !data.taint.uncertain &&
           !is_safe(data.taint, model::SinkKind::Path);
  });
  for (const Carried& data : scene_.carried(path)) {
    const std::string base = plain_path(data.taint.before.view());
    if (data.source != Source{.kind = Data::Input} || !data.taint.before.view().ends_with('/') ||
        (base.starts_with(eval::kHole) && !is_own) || is_safe(data.taint, model::SinkKind::Path))
      continue;
    // Where any folder would do, there is nothing to escape from.
    const bool is_fixed = is_own ? base.size() > 2 : base != "." && !base.starts_with("/tmp");
    Remark remark{
        .sign = "path-traversal",
        .detail = "joins its input to " + presentable(data.taint.before.view()) + ", which `..` can leave",
        .data = &data};
    if (!is_fixed || !names_any_file) {
      remark.at_most = model::Severity::Low;
      remark.because =
          is_fixed ? "only files of one name or kind can be reached" : "the base is a working folder";
    } else if (takes_any_folder) {
      remark.at_most = model::Severity::Low;
      remark.because = "the script can also be given the whole folder";
    } else if (data.taint.uncertain || weakness(data.taint.guard, model::SinkKind::Path)) {
      remark.at_most = model::Severity::Medium;
      remark.because = "a check or a call on the way may make it safe";
    }
    scene_.remark(remark);
  }
}

void Acts::remove(Value path) {
  scene_.can(CapabilityKind::Filesystem, Mode::Mutate, possible_texts(path).front());
  const auto precious = [&](std::string text) {
    while (text.size() > 1 && (text.ends_with('*') || text.ends_with("/."))) text.pop_back();
    return scene_.known().find_path("precious-paths", plain_path(text));
  };
  // A variable that starts empty and is set later would make `$DIR/` seem the root.
  std::vector<std::string> paths = possible_texts(path);
  const std::optional<Carried> listing = scene_.find(path, {Data::Listing});
  if (listing) paths = {listing->source.name};
  for (std::string& text : paths) {
    if (is_one_of(text, "* ./* . .*") && !folder_.empty()) text = folder_;
  }
  const auto at_home = std::ranges::find_if(
      paths, [&](const std::string& text) { return text.starts_with('~') && precious(text) != nullptr; });
  if (at_home != paths.end()) paths = {*at_home};
  if (std::ranges::all_of(paths, [&](const std::string& text) { return precious(text) != nullptr; }))
    scene_.remark({.sign = "destructive-command",
                   .detail = "deletes " + std::string(precious(paths.front())->meaning) + ", " +
                             presentable(paths.front())});
  judge_path_input(path);
}

void Acts::print(Value content) {
  Stage& stage = scene_.stage();
  const std::optional<Carried> dump = scene_.find(content, {Data::Environment});
  // Settings that share a prefix are the program's own.
  if (dump && !stage.is_captured && !has(dump->taint.guard, eval::Mark::CommandPrefix))
    scene_.remark({.sign = "env-harvest",
                   .detail = "prints the whole environment, secrets included",
                   .at_most = scene_.is_shown() ? model::Severity::Medium : model::Severity::High,
                   .because = scene_.is_shown() ? "it is a command that the user sees" : "",
                   .data = &*dump});
  if (scene_.is_automatic() && !stage.is_captured && has(content, eval::Atom::Kind::Text))
    scene_.tell_model(possible_texts(content).front());
  stage.output = scene_.join(stage.output, scene_.join(content, {.taints = scene_.derived(content).taints}));
}

}  // namespace agentscan::conduct
