#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace agentscan::shapes {

/// Each has letters and digits, and is named by what it adds.
enum Alphabet : std::uint8_t {
  Plain = 1,
  Underscore = 2,
  Dashes = 4,
  DashesAndDots = 8,
  Base64 = 16,
  Path = 32
};

enum class Layout : std::uint8_t {
  /// The prefix is part of the token.
  Prefixed,
  /// The prefix only leads up to it.
  Follows,
  /// The prefix is the end of a name, and `=` or `:` comes between.
  Named,
  /// A bot's number comes before the prefix.
  Numbered,
  Url,
  Pem
};

struct Shape {
  /// Split by spaces, and of three bytes or more. The first that fits wins.
  std::string_view prefixes;
  /// Empty for what is masked but never reported.
  std::string_view what;
  Alphabet alphabet = Plain;
  /// The length of a real token after its prefix.
  std::uint16_t least = 0;
  std::uint16_t most = 0;
  Layout layout = Layout::Prefixed;
  std::string_view milder_because;
};

constexpr std::string_view kOnlyAnId = "it is of no use without its secret key";

constexpr auto kAll = std::to_array<Shape>({
    // Models and their tools
    {"sk-ant-", "an Anthropic key", Dashes, 80, 140},
    {"sk-proj- sk-svcacct- sk-admin- sk-None-", "an OpenAI key", Dashes, 48, 220},
    {"sk-or-v1-", "an OpenRouter key", Plain, 64, 64},
    {"sk-lf-", "a Langfuse key", Dashes, 36, 36},
    {"sk-", "a model provider's key", Dashes, 32, 64},
    {"hf_ api_org_", "a Hugging Face token", Plain, 34, 34},
    {"gsk_", "a Groq key", Plain, 52, 52},
    {"xai-", "an xAI key", Plain, 80, 80},
    {"r8_", "a Replicate token", Plain, 37, 37},
    {"pplx-", "a Perplexity key", Plain, 48, 48},
    {"nvapi-", "an NVIDIA key", Dashes, 60, 70},
    {"csk-", "a Cerebras key", Plain, 48, 48},
    {"tgp_v1_", "a Together key", Dashes, 43, 43},
    {"tvly-dev- tvly-prod- tvly-", "a Tavily key", Plain, 32, 50},
    {"lsv2_pt_ lsv2_sk_", "a LangSmith key", Underscore, 43, 43},
    {"pcsk_", "a Pinecone key", Underscore, 60, 80},
    {"jina_", "a Jina key", Dashes, 60, 60},
    {"e2b_", "an E2B key", Plain, 40, 40},
    {"apify_api_", "an Apify token", Plain, 36, 36},
    {"ABSK", "an Amazon Bedrock key", Base64, 100, 280},
    // Clouds
    {"AKIA", "an AWS access key id", Plain, 16, 16, Layout::Prefixed, kOnlyAnId},
    {"ASIA", "", Plain, 16, 16},
    {"SECRET_ACCESS_KEY secret_access_key SecretAccessKey secretAccessKey AWS_SECRET_KEY aws_secret_key",
     "an AWS secret key", Base64, 40, 40, Layout::Named},
    {"AIza", "a Google API key", Dashes, 35, 35, Layout::Prefixed, "some of these are meant to be public"},
    {"GOCSPX-", "a Google OAuth client secret", Dashes, 28, 28, Layout::Prefixed,
     "that of an installed app is meant to be public"},
    {"ya29.", "a Google access token", DashesAndDots, 80, 2048, Layout::Prefixed, "it expires within hours"},
    {"AccountKey=", "an Azure storage key", Base64, 86, 86, Layout::Follows},
    {"SharedAccessKey=", "an Azure shared access key", Base64, 43, 43, Layout::Follows},
    {"LTAI", "an Alibaba Cloud access key id", Plain, 20, 20, Layout::Prefixed, kOnlyAnId},
    {"dop_v1_ doo_v1_ dor_v1_", "a DigitalOcean token", Plain, 64, 64},
    {"dapi", "a Databricks token", Plain, 32, 32},
    {"hvs. hvb.", "a Vault token", Dashes, 24, 300},
    {"sbp_", "a Supabase token", Plain, 40, 40},
    {"sb_secret_", "a Supabase key", Dashes, 31, 31},
    {"nfp_", "a Netlify token", Plain, 36, 36},
    {"pscale_tkn_ pscale_pw_", "a PlanetScale credential", Dashes, 43, 43},
    {"dp.pt. dp.st. dp.sa.", "a Doppler token", DashesAndDots, 40, 80},
    {"tskey-", "a Tailscale key", Dashes, 40, 90},
    {"glsa_", "a Grafana token", Underscore, 41, 41},
    {"sntryu_", "a Sentry token", Plain, 64, 64},
    {"AGE-SECRET-KEY-1", "an age private key", Plain, 58, 58},
    // Code hosts and registries
    {"ghp_ gho_ ghu_ ghs_ ghr_", "a GitHub token", Plain, 36, 76},
    {"github_pat_", "a GitHub token", Underscore, 82, 82},
    {"glpat- gldt- glrt- glptt-", "a GitLab token", Dashes, 20, 120},
    {"ATATT3 ATCTT3", "an Atlassian token", Dashes, 150, 220},
    {"npm_", "an npm token", Plain, 36, 36},
    {"pypi-", "a PyPI token", Dashes, 80, 1000},
    {"rubygems_", "a RubyGems key", Plain, 48, 48},
    {"dckr_pat_ dckr_oat_", "a Docker Hub token", Dashes, 27, 32},
    // Chat, mail and workspaces
    {"xoxb- xoxp- xoxa- xoxr- xoxs- xoxc- xoxe- xapp-", "a Slack token", Dashes, 40, 200},
    {"hooks.slack.com/services/", "a Slack webhook", Path, 42, 56, Layout::Follows},
    {"/api/webhooks/", "a Discord webhook", Path, 78, 92, Layout::Follows},
    {":AA", "a Telegram bot token", Dashes, 32, 33, Layout::Numbered},
    {"SG.", "a SendGrid key", DashesAndDots, 66, 66},
    {"xkeysib-", "a Brevo key", Dashes, 81, 81},
    {"ntn_", "a Notion token", Plain, 46, 46},
    {"lin_api_", "a Linear key", Plain, 40, 40},
    {"figd_", "a Figma token", Dashes, 40, 40},
    {"PMAK-", "a Postman key", Dashes, 59, 59},
    // Payment
    {"sk_live_ rk_live_", "a live Stripe key", Plain, 24, 250},
    // The short ones are those of Stripe's manual.
    {"sk_test_ rk_test_", "a test Stripe key", Plain, 40, 250, Layout::Prefixed,
     "it works only in test mode"},
    {"whsec_", "a webhook signing secret", Base64, 32, 64, Layout::Prefixed, "it only signs events"},
    {"sq0atp- sq0csp-", "a Square credential", Dashes, 22, 43},
    {"shpat_ shpss_ shpca_ shppa_", "a Shopify token", Plain, 32, 32},
    // Of no one provider
    {"API_KEY API_SECRET API_TOKEN CLIENT_SECRET api_key apiKey client_secret", "a key", Plain, 32, 64,
     Layout::Named, "only its name and its randomness tell that it is one"},
    {"eyJ", "", DashesAndDots, 30, 0},
    {.prefixes = "://", .what = "a password in a URL", .layout = Layout::Url},
    {.prefixes = "--BEGIN", .what = "a private key", .layout = Layout::Pem},
});

}  // namespace agentscan::shapes
