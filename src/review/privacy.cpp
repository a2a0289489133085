#include "privacy.hpp"

#include "agentscan/base/paths.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/private_files.hpp"

namespace agentscan::review {
namespace {

bool is_for_credentials(std::string_view path) {
  const std::string lower = '/' + to_lower(path);
  const std::string_view name = base_name(lower);
  // A model loses little by a file that only may hold a credential.
  return collect::is_private_path(lower) ||
         collect::starts_with_one_of(name, {".env", "id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"}) ||
         collect::ends_with_one_of(name, {".env", ".pem", ".key", ".p8", ".tfvars", "credentials"}) ||
         collect::is_one_of(name, {"secrets.json", "secrets.yaml", "secrets.yml"});
}

}  // namespace

Privacy::Privacy(const collect::SourceTree& tree) : tree_(&tree) {
  for (const collect::File& file : tree.files) {
    if (file.size > 0 && is_for_credentials(file.path))
      credentials_.emplace(file.size, decode_text(tree.read_start(file)));
  }
}

std::optional<std::string> Privacy::why_withheld(std::string_view path) const {
  if (is_for_credentials(path)) return "its name is that of a file of credentials";
  const std::optional<std::size_t> index = collect::find_file(*tree_, path);
  if (!index) return std::nullopt;
  const collect::File& file = tree_->files[*index];
  if (file.left_out == model::SkipReason::Ignored) return "an ignore file names it";
  if (file.left_out == model::SkipReason::Excluded) return "it is excluded";
  // The tree may list a link as a file like any other.
  for (auto [same_size, end] = credentials_.equal_range(file.size); same_size != end; ++same_size) {
    if (same_size->second == decode_text(tree_->read_start(file)))
      return "it is a link to a file of credentials, or a copy of one";
  }
  return std::nullopt;
}

KnownSecrets Privacy::secrets_with(const std::vector<Source>& sources) const {
  std::vector<std::string_view> values;
  for (const auto& [size, text] : credentials_)
    std::ranges::copy(secrets_in(text), std::back_inserter(values));
  for (const Source& source : sources) std::ranges::copy(secrets_in(source.text), std::back_inserter(values));
  return KnownSecrets(values);
}

}  // namespace agentscan::review
