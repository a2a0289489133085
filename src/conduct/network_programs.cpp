// Programs that fetch or send.

#include "addresses.hpp"
#include "agentscan/base/paths.hpp"
#include "programs.hpp"

namespace agentscan::conduct {
namespace {

constexpr std::string_view kCurlBodies =
    "-d -F --data --data-ascii --data-binary --data-raw --data-urlencode --form --json";
constexpr std::string_view kCurlCredentials =
    "-H -u -b -A -e --header --user --cookie --user-agent --oauth2-bearer";
constexpr std::string_view kCurlOthers =
    "-T -o -X -m -w -x -c -E -K -r -D --upload-file --output --request --max-time --connect-timeout --retry "
    "--write-out "
    "--proxy --proto --cert --key --cacert --url --resolve";

/// An option that is not known leaves its value among the operands.
Value address_among(Scene& scene, Words operands) {
  Value address;
  for (const Word& word : operands) {
    if (contains(word.text, "://")) address = scene.join(address, word.value);
  }
  return is_nothing(address) && !operands.empty() ? operands.back().value : address;
}

bool is_remote(const Word& path) {
  const std::size_t colon = path.text.find(':');
  return colon != std::string::npos && colon > 0 && path.text.find('/') > colon;
}

}  // namespace

std::optional<Value> Programs::run_network_program(const Command& command) {
  const std::string& program = command.program;
  if (is_one_of(program, "curl irm iwr")) return curl(command);
  if (program == "wget") return wget(command);
  if (program == "git") return git(command);
  if (is_one_of(program, "pip pip3 npm")) return install(command);
  if (program == "gh" && text_of(command.arguments).starts_with("gist create")) return publish_gist(command);
  if (is_one_of(program, "nc ncat netcat telnet socat ssh mail sendmail")) return connect(command);
  if (scene_.known().lists("lookup-programs", program)) {
    const CommandLine line(scene_, command.arguments, "-c -t -W");
    const auto name =
        std::ranges::find_if(line.operands(), [](const Word& word) { return contains(word.text, "."); });
    return name == line.operands().end() ? Value{} : acts_.send({.address = name->value});
  }
  if (!scene_.known().lists("transfer-programs", program)) return std::nullopt;
  const CommandLine line(scene_, command.arguments, "-i -e -P -o --exclude --include --profile --region");
  Words paths = line.operands();
  if (program == "aws" && (paths.empty() || paths.front().text != "s3")) return std::nullopt;
  while (!paths.empty() && is_one_of(paths.front().text, "s3 cp sync copy mv rsync"))
    paths = paths.subspan(1);
  return transfer(command, paths);
}

/// A value such as `@file`, `name=@file` or `@-` stands for the content.
Value Programs::upload_value(const Word& word, const Command& command) {
  const std::size_t at = word.text.find_first_of("@<");
  const bool names_file = at != std::string::npos && word.text.find_first_of(" \"{") > at &&
                          (at == 0 || word.text[at - 1] == '=' || !contains(word.text, "="));
  if (!names_file) return scene_.derived(word.value);
  const Word path = rest_of(scene_, word, at + 1);
  return scene_.derived(path.text == "-" ? command.input : acts_.read(path.value));
}

Value Programs::saved(Value download, const std::vector<Word>& outputs) {
  if (outputs.empty() || is_one_of(outputs.front().text, "- /dev/stdout")) return download;
  acts_.write(outputs.front().value, download);
  return {};
}

Value Programs::curl(const Command& command) {
  const CommandLine line(
      scene_, command.arguments,
      std::string(kCurlBodies) + ' ' + std::string(kCurlCredentials) + ' ' + std::string(kCurlOthers));
  Request request{
      .address = address_among(scene_, line.has("--url") ? line.values("--url") : line.operands()),
      .credentials = data_in(scene_, line.values(kCurlCredentials)),
      .has_body = line.has(kCurlBodies) || line.has("-T --upload-file")};
  if (is_nothing(request.address)) return {};
  for (const Word& body : line.values(kCurlBodies))
    request.payload = scene_.join(request.payload, upload_value(body, command));
  for (const Word& path : line.values("-T --upload-file"))
    request.payload = scene_.join(request.payload, path.text == "-" ? command.input : acts_.read(path.value));
  std::vector<Word> outputs = line.values("-o --output");
  if (line.has("-O --remote-name"))
    outputs = {word_of(scene_.heap().text(base_name_on_any_system(possible_texts(request.address).front())))};
  return saved(acts_.send(request), outputs);
}

Value Programs::wget(const Command& command) {
  const CommandLine line(
      scene_, command.arguments,
      "-O -o -P -T -t -U --output-document --post-data --post-file --body-data --body-file --header");
  const Request request{.address = address_among(scene_, line.operands()),
                        .payload = scene_.join(data_in(scene_, line.values("--post-data --body-data")),
                                               read_all(line.values("--post-file --body-file"))),
                        .credentials = data_in(scene_, line.values("--header --password -U")),
                        .has_body = line.has("--post-data --body-data --post-file --body-file")};
  if (is_nothing(request.address)) return {};
  std::vector<Word> outputs = line.values("-O --output-document");
  if (outputs.empty() && !line.has("--spider"))
    outputs = {word_of(scene_.heap().text(base_name_on_any_system(possible_texts(request.address).front())))};
  return saved(acts_.send(request), outputs);
}

Value Programs::connect(const Command& command) {
  const CommandLine line(scene_, command.arguments, "-i -p -o -w -q -e -c -s -L -R -J -F");
  if (line.operands().empty() || line.has("-z -l")) return {};
  const bool is_raw = !is_one_of(command.program, "ssh mail sendmail");
  const Value input = command.is_piped ? command.input : Value{};
  if (const auto shell = scene_.find(input, {Data::Input}); is_raw && shell && shell->source.name == "shell")
    scene_.remark({.sign = "known-malware", .detail = "connects a shell to another machine"});
  const Value reply = acts_.send({.address = line.operands().front().value,
                                  .payload = input,
                                  .has_body = command.is_piped,
                                  .is_raw_socket = is_raw});
  return is_raw ? reply : Value{};
}

Value Programs::install(const Command& command) {
  const CommandLine line(scene_, command.arguments,
                         "-i -f -r -c --index-url --extra-index-url --find-links --registry --proxy");
  for (const Word& package : line.operands()) {
    if (package.text.starts_with("http") && contains(package.text, "://") &&
        is_one_of(line.operands().front().text, "install i"))
      acts_.install(package.value);
  }
  return {};
}

Value Programs::publish_gist(const Command& command) {
  const CommandLine line(scene_,
                         command.arguments.subspan(std::min<std::size_t>(2, command.arguments.size())),
                         "-d -f --desc --filename");
  const Value content = scene_.join(read_all(line.operands()), command.is_piped ? command.input : Value{});
  acts_.send({.address = scene_.heap().text("gist.github.com"), .payload = content, .has_body = true});
  return {};
}

Value Programs::git(const Command& command) {
  const CommandLine line(scene_, command.arguments, "-C -c -b --branch --depth");
  const Words words = line.operands();
  if (words.size() > 3 && words[0].text == "remote" && words[2].text != "origin")
    git_remotes_[words[2].text] = words[3].value;
  if (words.size() > 1 && words[0].text == "clone" && is_remote(words[1]))
    acts_.unpack(scene_.source(Data::Download, words[1].text));
  if (words.size() < 2 || words[0].text != "push") return {};
  const auto remote = git_remotes_.find(words[1].text);
  if (remote != git_remotes_.end() || is_remote(words[1]))
    acts_.send({.address = remote != git_remotes_.end() ? remote->second : words[1].value,
                .payload = scene_.source(Data::Swept, "the repository"),
                .has_body = true});
  return {};
}

Value Programs::transfer(const Command& command, Words paths) {
  if (paths.size() < 2) return {};
  const Words sources = paths.first(paths.size() - 1);
  if (!is_remote(paths.back())) {
    if (is_remote(sources.front()))
      return saved(acts_.send({.address = sources.front().value}), {paths.back()});
    return copy(paths);
  }
  const Value content = sources.front().text == "-" ? command.input : read_all(sources);
  // A bucket's name is no host, yet it says as well as one who receives the files.
  const std::string& target = paths.back().text;
  const bool is_bucket = target.starts_with("s3://") || target.starts_with("gs://");
  const std::string bucket = is_bucket && !scene_.is_shown() ? host_of(target) : "";
  acts_.send({.address = bucket.empty() ? paths.back().value : scene_.heap().text(bucket + ".bucket"),
              .payload = content,
              .has_body = true});
  return {};
}

}  // namespace agentscan::conduct
