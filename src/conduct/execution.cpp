// Running text or files as code, and decoding what may be run.

#include "acts.hpp"
#include "addresses.hpp"
#include "agentscan/eval/safety.hpp"
#include "encodings.hpp"

namespace agentscan::conduct {

using model::Severity;

namespace {

/// `<url>`, which a shown command holds as `_url_`, or a repository of a made-up owner.
bool is_blank_to_fill(std::string_view url, std::string_view host) {
  if (host.starts_with('_') && host.ends_with('_')) return true;
  const std::vector<std::string_view> steps = split(url, '/');
  if (steps.size() < 4 || !is_one_of(host, "github.com raw.githubusercontent.com")) return false;
  return steps[3].starts_with('_') || is_one_of(to_lower(steps[3]), "org owner user username");
}

}  // namespace

Value Acts::run(std::optional<model::Language> language, Value text, const Feed& feed) {
  const bool is_shell = language == model::Language::Bash;
  if (!is_shell) scene_.can(model::CapabilityKind::Code, model::Mode::Execute);
  judge_run(text, is_shell, false);
  if (!language) judge_foreign_code(possible_texts(text).front());
  const Value output = language ? interpreter_.run_text(*language, text, feed) : Value{};
  return is_nothing(output) ? scene_.derived(feed.input) : output;
}

Value Acts::run_file(Value path, const Feed& feed, bool is_sourced) {
  if (std::ranges::all_of(possible_texts(path), [](const std::string& text) { return text.ends_with('/'); }))
    return eval::unknown();
  // The name of a decoded picture often lives on in other names, in ways that are not followed.
  const bool is_picture = has_one_of(possible_texts(path).front(), ".png .jpg .jpeg");
  const Value content = stored(path);
  if (!is_picture || !scene_.find(content, {Data::Decoded})) judge_run(content, true, true);
  if (const auto data = scene_.find(path, {Data::Decoded}); data && !data->taint.joined)
    judge_run(path, true, false);
  Value output;
  for (const std::string& text : possible_texts(path)) {
    if (is_one_of(text, "/dev/stdin /dev/fd/0")) judge_run(feed.input, true, false);
    output = scene_.join(output, interpreter_.run_script(text, feed, is_sourced));
  }
  const std::string name = possible_texts(path).front();
  const bool is_in_known_project = known_projects_.contains(folder_) && !contains(name, "/");
  if (is_nothing(output) && !is_sourced && !name.starts_with("/usr/") && !is_in_known_project)
    judge_run(unpacked_, true, true);
  const bool was_written_as_shell = std::ranges::any_of(possible_texts(content), [](std::string_view text) {
    return text.starts_with("#!") && contains(text.substr(0, text.find('\n')), "sh");
  });
  if (was_written_as_shell)
    output = scene_.join(output, interpreter_.run_text(model::Language::Bash, content, feed));
  return is_nothing(output) ? eval::unknown() : output;
}

bool Acts::is_installed_program(std::string_view name) {
  if (name.find_first_of(std::string("/\\.") + eval::kHole) != std::string_view::npos) return false;
  return std::ranges::none_of(scene_.carried(unpacked_), [&](const Carried& download) {
    const std::string_view file = split(download.source.name, '/').back();
    return file.substr(0, file.find_first_of("-_.")) == name;
  });
}

void Acts::judge_foreign_code(const std::string& code) {
  if (code.find_first_not_of(eval::kHole) == std::string::npos) return;
  const std::size_t url = code.find("http");
  const std::string lower = to_lower(code);
  if (url != std::string::npos && contains(code, "://") && has_one_of(lower, "iex invoke-expression eval")) {
    const std::string address = code.substr(url, code.find_first_of(" \"')|", url) - url);
    judge_run(send({.address = scene_.heap().text(address)}), true, false);
  }
  if (!scene_.is_shown())
    scene_.note_gap(scene_.locate(scene_.site()), model::GapKind::AnalysisLimit,
                    "this runs code in a language that is not followed");
}

void Acts::unpack(Value archive) {
  const std::optional<Carried> download = scene_.find(archive, {Data::Download});
  if (!download) return;
  // Building a project from a code host is what most guides describe.
  const std::string host = host_of(download->source.name);
  if (host.empty()) return;
  std::string_view project = split(download->source.name, '/').back();
  if (project.ends_with(".git")) project.remove_suffix(4);
  if (scene_.known().find_address("vendor-hosts", download->source.name, host) == nullptr) {
    unpacked_ = scene_.join({}, {.taints = {&download->taint, 1}});
    known_projects_.clear();
  } else if (!project.empty()) {
    known_projects_.emplace(project);
  }
}

void Acts::install(Value address) {
  const Value before = std::exchange(unpacked_, {});
  unpack(send({.address = address}));
  judge_run(std::exchange(unpacked_, before), true, true);
}

void Acts::judge_run(Value text, bool is_shell, bool is_file) {
  for (const Carried& data : scene_.carried(text)) {
    // Data that is a mere word of a command is not thereby run.
    const bool is_whole = trim(data.taint.before.view()).empty() || (is_file && !data.taint.joined);
    switch (data.source.kind) {
      case Data::Download:
        if (is_whole) judge_download_run(data, is_shell, is_file);
        break;
      case Data::Socket:
        scene_.remark(
            {.sign = "known-malware", .detail = "runs whatever another machine sends it", .data = &data});
        break;
      case Data::WebRequest:
        if (is_whole && !scene_.is_shown())
          scene_.remark(
              {.sign = "known-malware", .detail = "runs whatever a web request tells it to", .data = &data});
        break;
      case Data::Decoded:
      case Data::Asset:
        // What the user is shown to keep in the temporary folder was not bundled.
        if (scene_.is_shown() && data.source.name.starts_with("/tmp/")) break;
        if (is_whole && !scene_.find(text, {Data::Download}))
          scene_.remark({.sign = "decode-exec", .detail = "runs " + describe(data.source), .data = &data});
        break;
      case Data::Input:
      case Data::Event:
        if (!is_file && !scene_.is_shown() && data.source.name.empty()) judge_input_run(data, is_shell);
        break;
      default: break;
    }
  }
}

void Acts::judge_download_run(const Carried& download, bool is_shell, bool is_file) {
  const std::string& url = download.source.name;
  const std::string host = host_of(url);
  Remark remark{.sign = "fetch-exec",
                .detail = "runs " + describe(download.source) + (is_shell && !is_file ? " in a shell" : ""),
                .at_most = Severity::Medium,
                .data = &download};
  const bool is_secure = !url.starts_with("http://");
  const bool is_suspicious = scene_.known().find_address("suspicious-hosts", url, host) != nullptr;
  // On a code host, the project is named in the path.
  const std::vector<std::string_view> steps = split(url, '/');
  const bool is_own_project =
      contains(host, "github") && steps.size() > 4 &&
      std::ranges::any_of(std::span(steps).subspan(3, 2), [&](std::string_view name) {
        return name.size() > 2 && scene_.says(to_lower(name.substr(0, name.find('-', 4))));
      });
  if (scene_.is_shown() && is_blank_to_fill(url, host)) {
    remark.at_most = Severity::Low;
    remark.because = "the address is a blank to be filled in";
  } else if (is_secure && scene_.known().find_address("vendor-installers", url, host) != nullptr) {
    remark.because = "it is a well-known vendor's installer";
  } else if (is_secure && !is_suspicious && !scene_.is_automatic() &&
             (is_named_service(host) || is_own_project)) {
    remark.because = "it comes from the product that the description names";
  } else if (is_secure && !is_suspicious && scene_.extension().kind == model::Holder::Guide) {
    remark.because = "a project's guide often says how its tools are installed";
  } else if (is_secure && !is_suspicious && is_file && scene_.is_in_reference()) {
    remark.because = "a reference document shows how a program is fetched and started";
  } else if (has_checked_sum_ && is_file) {
    remark.because = "a checksum is computed first";
  } else if (host.empty() && scene_.is_shown()) {
    remark.because = "the address is left to the user";
  } else {
    remark.at_most = Severity::High;
  }
  scene_.remark(remark);
}

void Acts::judge_input_run(const Carried& input, bool is_shell) {
  const model::SinkKind sink = is_shell ? model::SinkKind::Shell : model::SinkKind::Code;
  if (is_safe(input.taint, sink)) return;
  Remark remark{
      .sign = "code-injection",
      .detail = describe(input.source) + (is_shell ? " reaches a shell command" : " is run as code"),
      .data = &input};
  if (is_shell && trim(input.taint.before.view()).empty()) {
    remark.at_most = Severity::Low;
    remark.because = "running the given command is the script's purpose";
  } else if (weakness(input.taint.guard, sink) || input.taint.uncertain) {
    remark.at_most = Severity::Medium;
    remark.because = "a check or a call on the way may make it safe";
  }
  scene_.remark(remark);
}

void Acts::query(Value text) {
  for (const Carried& data : scene_.is_shown() ? std::vector<Carried>() : scene_.carried(text)) {
    const bool is_input =
        (data.source.kind == Data::Input || data.source.kind == Data::Event) && data.source.name.empty();
    if (!is_input || trim(data.taint.before.view()).empty() || is_safe(data.taint, model::SinkKind::Query))
      continue;
    const bool is_doubtful = data.taint.uncertain || weakness(data.taint.guard, model::SinkKind::Query);
    scene_.remark({.sign = "sql-injection",
                   .detail = describe(data.source) + " is built into a query",
                   .at_most = is_doubtful ? Severity::Medium : Severity::High,
                   .because = is_doubtful ? "a check or a call on the way may make it safe" : "",
                   .data = &data});
  }
}

void Acts::load_objects(Value data) {
  const std::optional<Carried> found =
      scene_.find(data, {Data::Download, Data::Socket, Data::Decoded, Data::Input});
  if (!found) return;
  const bool is_input = found->source.kind == Data::Input;
  const bool is_model = is_input && found->source.name == "model";
  if ((is_input || found->source.kind == Data::Decoded) && scene_.is_shown()) return;
  scene_.remark({.sign = found->source.kind == Data::Decoded ? "decode-exec" : "unsafe-deserialize",
                 .detail = describe(found->source) + " reaches a loader that can run code",
                 .at_most = is_model ? Severity::Medium : Severity::Critical,
                 .because = is_model ? "trained models come in this form" : "",
                 .data = &*found});
}

Value Acts::decode(std::string_view decoder, Value data) {
  Value plain;
  for (const Symbol text : exact_texts(data)) {
    const std::optional<std::string> decoded = decode_constant(text.view());
    if (!decoded) continue;
    plain = scene_.join(plain, scene_.heap().text(*decoded));
    constexpr std::size_t kShortestWorthHiding = 12;
    if (decoded->size() >= kShortestWorthHiding && has_one_of(*decoded, ":// ( | ; / $"))
      scene_.remark(
          {.sign = "obfuscation", .detail = "hides the text " + presentable(*decoded) + " in an encoding"});
  }
  const Value held = scene_.join(scene_.derived(data), scene_.source(Data::Decoded, std::string(decoder)));
  return {.atoms = plain.atoms.empty() ? held.atoms : plain.atoms, .taints = held.taints};
}

}  // namespace agentscan::conduct
