#include "extension.hpp"

#include <algorithm>
#include <set>

#include "agentscan/base/redact.hpp"
#include "agentscan/clients/unread_scripts.hpp"
#include "agentscan/collect/test_code.hpp"
#include "agentscan/conduct/conduct.hpp"
#include "agentscan/signatures/signatures.hpp"
#include "agentscan/skills/skills.hpp"
#include "credential_names.hpp"
#include "quoter.hpp"
#include "repeats.hpp"
#include "shown.hpp"

namespace agentscan::vet {
namespace {

using model::Holder;

class ExtensionVetter {
 public:
  ExtensionVetter(const collect::SourceTree& tree, const model::Extension& extension,
                  const rules::Catalogue& catalogue, const prose::Reader& reader,
                  const conduct::Follower& follower)
      : tree_(tree),
        extension_(extension),
        catalogue_(catalogue),
        reader_(reader),
        follower_(follower),
        contents_(bundle::open(tree, extension, signatures::has_user_rules(catalogue))),
        code_(extension.code) {}

  Vetting run(const CredentialWords& words) && {
    add(extension_.signs);
    add(contents_.signs);
    for (const model::Passage& passage : extension_.passages)
      read(passage.text, passage.placement, prose::Genre::Instructions);
    for (const bundle::Item& item : contents_.items) vet_item(item);
    list_credentials(words);

    conduct::Conduct conduct = follower_.follow(extension_, code_);
    std::ranges::move(clients::unread_scripts(tree_, extension_), std::back_inserter(conduct.gaps));
    weigh_by_stance(conduct.signs, code_, contents_, reader_);
    fold_repeats(conduct.signs);
    add(std::move(conduct.signs));
    for (const model::Passage& passage : conduct.passages)
      read(passage.text, passage.placement, prose::Genre::Instructions);
    if (extension_.kind == Holder::Skill || extension_.kind == Holder::Command) {
      add(skills::check_consistency(extension_, contents_, conduct.capabilities, catalogue_));
      list_skill(std::move(conduct.capabilities), conduct.gaps);
      found_.installed = std::move(conduct.packages);
      found_.mentioned = std::move(conduct.mentioned);
    }

    for (model::Sign& sign : found_.signs) {
      sign.holder = extension_.kind;
      sign.holder_name = extension_.name;
    }
    found_.files = extension_.files;
    found_.failed = contents_.failed;
    found_.uses_other_files = contents_.uses_other_files;
    found_.gaps = std::move(conduct.gaps);
    hide_secrets();
    return std::move(found_);
  }

 private:
  void add(std::vector<model::Sign> signs) { std::ranges::move(signs, std::back_inserter(found_.signs)); }

  void read(std::string_view text, const model::Placement& placement, prose::Genre genre) {
    add(signs_in(text, placement, genre));
  }

  [[nodiscard]] std::vector<model::Sign> signs_in(std::string_view text, const model::Placement& placement,
                                                  prose::Genre genre) const {
    std::vector<model::Sign> signs = reader_.read(text, genre);
    for (model::Sign& sign : signs) sign.location = place_in_file(placement, sign.location);
    return signs;
  }

  [[nodiscard]] bool is_test(const bundle::Item& item) const {
    return item.language && item.path.starts_with(extension_.folder) &&
           collect::is_test_path(std::string_view(item.path).substr(extension_.folder.size()));
  }

  void vet_item(const bundle::Item& item) {
    const model::Placement whole{.start = {.file = item.path}};
    std::vector<model::Sign> wording =
        signs_in(item.text, whole, item.is_prose ? prose::Genre::Instructions : prose::Genre::Code);
    weigh_wording(wording, item, extension_);
    add(std::move(wording));
    add(signatures::find_secrets(item.path, item.text, is_test(item)));
    add(signatures::match_user_rules(catalogue_, item.path, item.bytes, item.text));
    if (item.language) code_.push_back({.language = *item.language, .text = item.text, .placement = whole});
    std::ranges::copy(item.commands, std::back_inserter(code_));
    if (!item.language && !item.is_prose) add(follower_.read_data(item.path, item.text));
    const bool is_own_text = !extension_.passages.empty() && item.path == extension_.location.file &&
                             extension_.kind >= Holder::Guide;
    if (item.is_prose || is_own_text)
      std::ranges::move(skills::code_in(item, extension_), std::back_inserter(code_));
  }

  /// Of code in prose, only what the extension's own file shows counts. The rest is mostly samples.
  void list_credentials(const CredentialWords& words) {
    const auto search = [&](std::string_view text, const model::Placement& placement, auto language) {
      std::ranges::move(credentials_named_in(text, placement, language, words),
                        std::back_inserter(found_.inventory.credentials));
    };
    for (const bundle::Item& item : contents_.items) {
      if (!item.is_prose) search(item.text, {.start = {.file = item.path}}, item.language);
    }
    for (const model::Code& code : code_) {
      if (code.role != model::CodeRole::Script && code.placement.start.file == extension_.location.file)
        search(code.text, code.placement, code.language);
    }
  }

  void list_skill(std::vector<model::Capability> capabilities, const std::vector<model::Gap>& gaps) {
    std::ranges::move(skills::granted_capabilities(extension_, catalogue_), std::back_inserter(capabilities));
    model::tidy(capabilities);
    const auto is_unscanned = [](const model::Sign& sign) {
      return sign.kind == "unscanned-content" || sign.kind == "native-binary" || signatures::is_limit(sign);
    };
    model::Skill skill{.name = redact_secrets(extension_.name),
                       .is_command = extension_.kind == Holder::Command,
                       .location = extension_.location,
                       .folder = extension_.folder,
                       .description = redact_secrets(extension_.description),
                       .capabilities = std::move(capabilities),
                       .is_complete = contents_.failed.empty() && gaps.empty() &&
                                      std::ranges::none_of(found_.signs, is_unscanned),
                       .options = skills::options_of(extension_, text_of(extension_.location.file))};
    for (const std::string& grant : extension_.grants) skill.grants.push_back(redact_secrets(grant));
    std::set<std::string> files{extension_.location.file};
    for (const std::size_t file : extension_.files) files.insert(tree_.files[file].path);
    for (const model::Sign& sign : found_.signs) files.insert(sign.location.file);
    for (const std::string& file : files) found_.skills_by_file.emplace(file, extension_.location.file);
    found_.inventory.skills.push_back(std::move(skill));
  }

  /// Code may carry a secret to a path, a command or a host, where nothing shows that it is one.
  void hide_secrets() {
    if (found_.signs.empty() && found_.gaps.empty() && found_.inventory.skills.empty()) return;
    std::vector<std::string_view> texts;
    texts.reserve(contents_.items.size() + extension_.code.size());
    for (const bundle::Item& item : contents_.items) {
      // What a document only shows reaches a report only through a sign in that document.
      const bool is_quoted = std::ranges::any_of(
          found_.signs, [&](const model::Sign& sign) { return sign.location.file == item.path; });
      if (!item.is_prose || is_quoted || item.path == extension_.location.file) texts.emplace_back(item.text);
    }
    for (const model::Code& code : extension_.code) texts.emplace_back(code.text);
    const TextReader read_text = [&](const std::string& path) { return text_of(path); };
    const KnownSecrets known = gather_secrets(texts, found_.signs, read_text);
    const auto mask = [&](std::string& text) { text = known.masked(text); };

    quote_lines(found_.signs, read_text, known);
    for (model::Gap& gap : found_.gaps) gap.detail = known.masked(redact_secrets(gap.detail));
    for (model::Skip& skip : found_.failed) mask(skip.detail);
    for (auto* packages : {&found_.installed, &found_.mentioned}) {
      for (model::Dependency& package : *packages) {
        for (std::string* text : {&package.name, &package.version, &package.range}) mask(*text);
      }
    }
    for (model::Skill& skill : found_.inventory.skills) {
      mask(skill.name);
      mask(skill.description);
      for (std::string& grant : skill.grants) mask(grant);
      for (auto& [name, option] : skill.options) std::ranges::for_each(option.values, mask);
      for (model::Capability& capability : skill.capabilities) mask(capability.target);
      model::tidy(skill.capabilities);
    }
  }

  [[nodiscard]] std::string text_of(const std::string& path) const {
    const auto item = std::ranges::find(contents_.items, path, &bundle::Item::path);
    if (item != contents_.items.end()) return item->text;
    const auto index = collect::find_file(tree_, path);
    return index ? tree_.read(tree_.files[*index]).value_or("") : "";
  }

  const collect::SourceTree& tree_;
  const model::Extension& extension_;
  const rules::Catalogue& catalogue_;
  const prose::Reader& reader_;
  const conduct::Follower& follower_;
  const bundle::Contents contents_;
  std::vector<model::Code> code_;
  Vetting found_;
};

}  // namespace

Vetting vet_extension(const collect::SourceTree& tree, const model::Extension& extension,
                      const rules::Catalogue& catalogue, const prose::Reader& reader,
                      const conduct::Follower& follower, const CredentialWords& words) {
  return ExtensionVetter(tree, extension, catalogue, reader, follower).run(words);
}

}  // namespace agentscan::vet
