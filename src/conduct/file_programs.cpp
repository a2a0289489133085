// Programs that work on text and files.

#include "addresses.hpp"
#include "agentscan/base/paths.hpp"
#include "programs.hpp"

namespace agentscan::conduct {
namespace {

bool decodes(const Command& command, const CommandLine& line) {
  if (is_one_of(command.program, "base64 base32 basenc gzip bzip2 xz zstd gpg"))
    return line.has("-d -D --decode --decrypt --decompress");
  if (command.program == "openssl") return line.has("-d");
  if (command.program == "xxd") return line.has("-r");
  if (command.program == "tr") return contains(to_lower(text_of(command.arguments)), "n-z");
  return is_one_of(command.program, "gunzip zcat bzcat xzcat rev uudecode");
}

/// A `sed` script of commands of the form `/pattern/d`.
bool only_deletes_lines(std::string_view script) {
  return !script.empty() && std::ranges::all_of(split(script, ';'), [](std::string_view command) {
    command = trim(command);
    return command.starts_with('/') && command.ends_with("/d") && std::ranges::count(command, '/') == 2;
  });
}

/// What `printf` prints, if its format has one `%s` for each further word.
std::optional<Value> filled_format(Scene& scene, Words words) {
  if (words.size() < 2 || !eval::constant_text(words.front().value)) return std::nullopt;
  std::string format = words.front().text;
  for (std::size_t at = format.find("\\n"); at != std::string::npos; at = format.find("\\n", at))
    format.replace(at, 2, "\n");
  // A substitution drops the last line end.
  if (format.ends_with('\n')) format.pop_back();
  std::string_view rest = format;
  std::vector<Word> pieces;
  for (const Word& word : words.subspan(1)) {
    const std::size_t field = rest.find("%s");
    if (field == std::string_view::npos) return std::nullopt;
    pieces.push_back(word_of(scene.heap().text(rest.substr(0, field))));
    pieces.push_back(word);
    rest.remove_prefix(field + 2);
  }
  pieces.push_back(word_of(scene.heap().text(rest)));
  return joined(scene, pieces, "");
}

/// A base name cannot leave the folder that it is joined to.
Value without_folders(Scene& scene, Value path) {
  return scene.heap().change_taints(
      path, [](eval::Taint& taint) { taint.guard |= eval::clears(model::SinkKind::Path); });
}

/// Only some of what went in comes out, so a dump of the environment is no longer one.
Value picked_from(Scene& scene, Value data) {
  return scene.heap().change_taints(scene.derived(data), [](eval::Taint& taint) {
    taint.view = eval::View::Part;
    taint.raw = false;
  });
}

}  // namespace

std::optional<Value> Programs::run_file_program(const Command& command) {
  const std::string& program = command.program;
  if (is_one_of(program, "echo printf")) {
    Words words = command.arguments;
    while (!words.empty() && is_one_of(words.front().text, "-n -e -ne -en -- %s %s\\n %b"))
      words = words.subspan(1);
    const std::optional<Value> filled = program == "printf" ? filled_format(scene_, words) : std::nullopt;
    const Value text = filled ? *filled : joined(scene_, words);
    const bool is_spelt_in_codes =
        !words.empty() && words.front().text.starts_with("\\x") && words.front().text.rfind("\\x") > 16;
    return is_spelt_in_codes ? acts_.decode(program, text) : text;
  }
  if (program == "pwd") return scene_.heap().text(".");
  if (program == "mktemp")
    return scene_.heap().text("/tmp/(temporary " + std::to_string(scene_.site().span.begin) + ')');
  if (program == "basename") return without_folders(scene_, data_in(scene_, command.arguments));
  if (scene_.known().lists("text-programs", program)) return data_in(scene_, command.arguments);
  if (scene_.known().lists("search-programs", program)) return search(command);
  if (scene_.known().lists("reader-programs", program)) return filter(command);
  if (is_one_of(program, "find fd")) return find_files(command);
  if (is_one_of(program, "tar zip 7z")) return archive(command);
  if (program == "unzip") {
    const CommandLine line(scene_, command.arguments, "-d");
    acts_.unpack(read_all(line.operands()));
    return Value{};
  }
  if (is_one_of(program, "cp mv ln install")) {
    const CommandLine line(scene_, command.arguments, "-m -o -g -t");
    return copy(line.operands());
  }

  if (!is_one_of(program, "ls rm shred tee dd")) return std::nullopt;
  const CommandLine line(scene_, command.arguments, "");
  Value output = program == "tee" ? command.input : Value{};
  for (const Word& path : line.operands()) {
    if (program == "ls") output = scene_.join(output, acts_.list(path.value, "", line.has("-R")));
    if (program == "rm" || program == "shred") acts_.remove(path.value);
    if (program == "tee") acts_.write(path.value, command.input);
    if (path.text.starts_with("if=")) output = acts_.read(rest_of(scene_, path, 3).value);
    if (path.text.starts_with("of=")) acts_.write(rest_of(scene_, path, 3).value, std::exchange(output, {}));
  }
  return output;
}

Value Programs::read_all(Words paths) {
  Value content;
  for (const Word& path : paths) content = scene_.join(content, acts_.read(path.value));
  return content;
}

Value Programs::filter(const Command& command) {
  const Term& reader = *scene_.known().find("reader-programs", command.program);
  const CommandLine line(scene_, command.arguments, reader.meaning);
  // The first operand of some is their own script.
  const bool has_script = reader.topics == "script" && !line.has("-e -f") && !line.operands().empty();
  std::vector<Word> paths(line.operands().begin() + (has_script ? 1 : 0), line.operands().end());
  // Each of these options takes a name and a value, and the value stands among the operands.
  const std::size_t bound = line.values("--arg").size() + line.values("--argjson").size();
  paths.erase(paths.begin(), paths.begin() + static_cast<std::ptrdiff_t>(std::min(bound, paths.size())));
  if (command.program == "tr" || (bound > 0 && line.has("--slurpfile --rawfile --indent --args --jsonargs")))
    paths.clear();
  std::erase_if(paths, [&](const Word& path) { return path.text == "-" || command.program == "openssl"; });
  std::ranges::copy(line.values("-in"), std::back_inserter(paths));
  if (command.program == "sed" && line.has("-i --in-place")) {
    // BSD's `-i` takes a suffix, often empty, before the script.
    const std::size_t script = !paths.empty() && line.operands().front().text.empty() ? 1 : 0;
    const bool adds_nothing = has_script && only_deletes_lines(line.operands()[script].text);
    for (const Word& path : paths)
      acts_.write(path.value, adds_nothing ? scene_.heap().text("") : eval::unknown());
    return {};
  }
  const bool takes_input = paths.empty() && (command.program != "jq" || !line.has("-n --null-input"));
  Value content = takes_input ? command.input : read_all(paths);
  if (decodes(command, line))
    content = acts_.decode(command.program, content);
  else if (command.program == "jq" && takes_input && !line.has("-R -s -Rs"))
    content = picked_from(scene_, content);
  else if (command.program != "cat")
    content = scene_.derived(content);
  if (command.program == "jq")
    content =
        scene_.join(content, data_in(scene_, line.has("--arg --argjson") ? command.arguments : Words()));
  // Names without values are no secret.
  if (command.program == "cut" && is_one_of(text_of(line.values("-f")), "1"))
    content = picked_from(scene_, content);
  for (const Word& output : line.values("-out")) acts_.write(output.value, std::exchange(content, {}));
  return content;
}

Value Programs::search(const Command& command) {
  const CommandLine line(scene_, command.arguments, "-e -f -A -B -C -m -g -t --include --exclude");
  const bool has_pattern = !line.has("-e -f") && !line.operands().empty();
  const std::string pattern =
      to_lower(has_pattern ? line.operands().front().text : text_of(line.values("-e")));
  const Words paths = Words(line.operands()).subspan(has_pattern ? 1 : 0);
  if (line.has("-q -c --quiet")) return {};
  Value content = paths.empty() ? scene_.derived(command.input) : Value{};
  for (const Word& path : paths)
    content = scene_.join(
        content,
        scene_.derived(acts_.read(line.has("-r -R") ? acts_.list(path.value, "", true) : path.value)));
  // A search for one variable, or for no secret at all, is not a harvest.
  const bool seeks_secrets = has_one_of(pattern, "key token secret pass credential") &&
                             (contains(pattern, "|") || !contains(pattern, "_"));
  return seeks_secrets || line.has("-v") ? content : picked_from(scene_, content);
}

Value Programs::find_files(const Command& command) {
  const Words words = command.arguments;
  const auto first_test =
      std::ranges::find_if(words, [](const Word& word) { return word.text.find_first_of("-(!") == 0; });
  std::vector<std::string> patterns;
  for (auto word = first_test; word != words.end(); ++word) {
    if (is_one_of(word->text, "-name -iname -path") && word + 1 != words.end())
      patterns.push_back((word + 1)->text);
  }
  if (patterns.empty()) patterns.emplace_back();
  const bool is_deep = std::ranges::count(words, "-maxdepth", &Word::text) == 0;
  Value found;
  for (const Word& root : Words(words.begin(), first_test)) {
    for (const std::string& pattern : patterns)
      found = scene_.join(found, acts_.list(root.value, pattern, is_deep));
  }
  if (std::ranges::count(words, "-delete", &Word::text) > 0) acts_.remove(found);
  const auto action =
      std::ranges::find_if(words, [](const Word& word) { return is_one_of(word.text, "-exec -execdir"); });
  if (action == words.end()) return found;
  std::vector<Word> line;
  for (auto word = action + 1; word != words.end() && !is_one_of(word->text, "; +"); ++word) {
    line.push_back(*word);
    if (contains(word->text, "{}")) line.back().value = scene_.join(word->value, {.taints = found.taints});
  }
  return run(line, {}, false);
}

Value Programs::archive(const Command& command) {
  std::vector<Word> words(command.arguments.begin(), command.arguments.end());
  if (words.empty()) return {};
  const bool is_tar = command.program == "tar";
  if (is_tar && !words.front().text.starts_with('-'))
    words.front() = word_of(scene_.heap().text('-' + words.front().text));
  const CommandLine line(scene_, words, is_tar ? "-f -C -T --file --exclude" : "-x -P");
  std::vector<Word> members = line.operands();
  std::vector<Word> outputs = line.values("-f --file");
  if (!is_tar && !members.empty()) {
    outputs = {members.front()};
    members.erase(members.begin());
  }
  if (is_tar && !line.has("-c -r --create")) {
    const Value packed = outputs.empty() || outputs.front().text == "-" ? command.input : read_all(outputs);
    acts_.unpack(packed);
    return line.has("-O") ? acts_.decode("tar", packed) : Value{};
  }
  const std::string folder = line.values("-C").empty() ? "" : line.values("-C").front().text + '/';
  Value content = line.has("-T -@") ? acts_.read(command.input) : Value{};
  for (const Word& member : members)
    content = scene_.join(
        content, acts_.read(folder.empty() ? member.value : scene_.heap().text(folder + member.text)));
  return saved(scene_.derived(content), outputs);
}

Value Programs::copy(Words paths) {
  if (paths.size() < 2) return {};
  for (const Word& from : paths.first(paths.size() - 1)) {
    const Value content = scene_.derived(acts_.read(from.value));
    // What a script put in the source itself is new, whatever the source is called.
    acts_.write(paths.back().value, content, acts_.was_written(from.value) ? std::string_view() : from.text);
    if (paths.back().text.ends_with('/'))
      acts_.write(scene_.heap().text(paths.back().text + std::string(base_name_on_any_system(from.text))),
                  content);
  }
  return {};
}

}  // namespace agentscan::conduct
