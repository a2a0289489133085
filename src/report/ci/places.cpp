#include "places.hpp"

#include "agentscan/base/text.hpp"
#include "agentscan/base/urls.hpp"

namespace agentscan::report::ci {
namespace {

constexpr std::string_view kMemberMark = "!/";

}  // namespace

bool is_in_archive(const model::Location& place) { return contains(place.file, kMemberMark); }

model::Location in_repository(const model::Location& place, const std::string& repository_prefix) {
  model::Location location = is_in_archive(place) ? model::Location{} : place;
  location.file = repository_prefix + place.file.substr(0, place.file.find(kMemberMark));
  return location;
}

std::string uri_path(std::string_view path) { return percent_encoded(path, "-._~/"); }

std::string link_to(const model::Location& place, const model::CiContext& context) {
  const std::string& address = context.repository_url;
  if (context.commit.empty() || !(address.starts_with("https://") || address.starts_with("http://")))
    return {};
  const std::string home = percent_encoded(address, "-._~/:%");
  const std::string commit = uri_path(context.commit);
  const std::string path = uri_path(place.file);
  const std::string line = std::to_string(place.line);
  if (context.provider == "azure" && contains(home, "/_git/")) {
    return home + "?path=/" + path + "&version=GC" + commit + "&line=" + line + "&lineEnd=" + line +
           "&lineStartColumn=1&lineEndColumn=1";
  }
  // A rendered page has no line numbers.
  const std::string page = commit + "/" + path + (path.ends_with(".md") ? "?plain=1#L" : "#L") + line;
  if (context.provider == "gitlab") return home + "/-/blob/" + page;
  return context.provider == "github" || home.starts_with("https://github.com/") ? home + "/blob/" + page
                                                                                 : "";
}

}  // namespace agentscan::report::ci
