// Programs that fetch packages by name.

#include "agentscan/dependencies/risks.hpp"
#include "programs.hpp"

namespace agentscan::conduct {

void Programs::judge_packages(const Command& command) {
  const rules::Catalogue& catalogue = scene_.known().catalogue();
  if (!dependencies::may_install(command.program, catalogue)) return;
  std::vector<std::string> words;
  words.reserve(command.arguments.size());
  for (const Word& word : command.arguments) words.push_back(word.text);
  dependencies::Install install = dependencies::read_install(command.program, words, catalogue);

  std::vector<std::string> details;
  model::Severity worst = model::Severity::Info;
  const auto add = [&](const std::optional<dependencies::Risk>& risk) {
    if (!risk) return;
    details.push_back(risk->detail);
    const bool is_mild = risk->is_common_in_documents && scene_.is_shown();
    worst = std::max(worst, is_mild ? model::Severity::Medium : risk->at_most);
  };
  for (const std::string& index : install.indexes)
    add(dependencies::risk_of_source(model::PackageSource::Index, index, catalogue));
  for (model::Dependency& package : install.packages) {
    add(dependencies::risk_of_name(package, catalogue));
    // Documents are full of samples, in which a name without a version is as often made up as meant.
    const bool is_meant = (!package.version.empty() || !scene_.is_shown()) && !scene_.is_in_reference();
    if (!package.version.empty() || !install.may_be_local) scene_.note_package(std::move(package), is_meant);
  }
  if (!details.empty())
    scene_.remark({.sign = "risky-dependency", .detail = join(details, "; "), .at_most = worst});
}

}  // namespace agentscan::conduct
