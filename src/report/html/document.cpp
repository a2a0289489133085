#include "document.hpp"

#include "agentscan/base/digits.hpp"
#include "agentscan/base/hash.hpp"
#include "agentscan/base/version.hpp"

namespace agentscan::report::html {
namespace {

constexpr std::string_view kStyle =
#include "style.inc"
    ;
constexpr std::string_view kScript =
#include "script.inc"
    ;

constexpr std::string_view kLogo =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' aria-hidden='true'>"
    "<rect width='24' height='24' rx='6' fill='rgb(67,79,207)'/><g fill='white' stroke='white' "
    "stroke-width='1.5'><path d='M7 12c5 0 4-4.5 10-4.5M7 12c5 0 4 4.5 10 4.5' fill='none'/>"
    "<circle cx='6.5' cy='12' r='1.8'/><circle cx='17' cy='7.5' r='1.5'/>"
    "<circle cx='17' cy='16.5' r='1.5'/></g></svg>";

/// How a content security policy names one inline text: its SHA-256 in base 64.
std::string hash_source(std::string_view text) {
  // Three hexadecimal digits make two letters, and a digest of 64 makes 43 and a padding sign.
  const std::string digits = sha256_hex(text) + "00";
  std::string letters;
  for (std::size_t at = 0; at < digits.size(); at += 3) {
    const std::size_t bits = std::stoul(digits.substr(at, 3), nullptr, 16);
    letters += {kBase64Alphabet[bits / 64], kBase64Alphabet[bits % 64]};
  }
  letters.back() = '=';
  return "'sha256-" + letters + "'";
}

Html document_head(const std::string& title) {
  const std::string policy = "default-src 'none'; style-src " + hash_source(kStyle) + "; script-src " +
                             hash_source(kScript) +
                             "; img-src data:; base-uri 'none'; form-action 'none'; "
                             "require-trusted-types-for 'script'";
  // Without an icon of its own, a browser asks the server for one.
  const std::string icon = "data:image/svg+xml," + std::string(kLogo);
  return tag("head",
             tag("meta", {{"charset", "utf-8"}}, {}) +
                 tag("meta", {{"http-equiv", "Content-Security-Policy"}, {"content", policy}}, {}) +
                 tag("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}, {}) +
                 tag("meta", {{"name", "referrer"}, {"content", "no-referrer"}}, {}) + tag("title", title) +
                 tag("link", {{"rel", "icon"}, {"href", icon}}, {}) +
                 tag("style", Html::trusted(std::string(kStyle))) +
                 tag("script", Html::trusted(std::string(kScript))));
}

Html top_bar(const Html& links) {
  const Html brand = tag("a.brand", {{"href", "#top"}}, Html::trusted(std::string(kLogo)) + "agentscan");
  const Html theme = tag("button.scripted", {{"id", "theme"}, {"aria-label", "Dark theme"}}, {});
  return tag("header.bar", tag("div.page", brand + tag("nav", {{"aria-label", "Sections"}}, links) + theme));
}

}  // namespace

std::string document(const std::string& title, const Html& opening, const std::vector<Section>& sections) {
  Html links;
  Html content = opening;
  for (const Section& section : sections) {
    if (section.body.empty()) continue;
    const std::string classes = section.needs_script ? ".scripted" : "";
    links += tag("a" + classes, {{"href", '#' + section.id}}, section.title);
    content +=
        tag("section" + classes, {{"id", section.id}, {"aria-label", section.title}},
            tag("div.heading", tag("h2", section.title) + tag_if_any("p", section.lead)) + section.body);
  }
  const Html footer = tag("footer.page", "Made by agentscan " + std::string(version()) +
                                             ". This file is complete in itself and loads nothing.");
  const Html body = tag("body", {{"id", "top"}}, top_bar(links) + tag("main.page", content) + footer);
  return "<!doctype html>\n" + tag("html", {{"lang", "en"}}, document_head(title) + body).markup() + '\n';
}

}  // namespace agentscan::report::html
