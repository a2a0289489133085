#include <algorithm>

#include "agentscan/report/rule_json.hpp"
#include "options.hpp"
#include "routes.hpp"

namespace agentscan::serve {

Answer list_rules(Service& service, const Request& /*request*/) {
  const std::shared_ptr<const RuleSet> set = service.rules.current();
  return json_reply(200, [&](report::JsonWriter& json) {
    json.objects("rules", set->rules, [&](const model::RuleInfo& rule) {
      report::write_rule_basics(json, rule);
      json.text("why", rule.why);
      json.text("fix", rule.fix);
    });
    json.array("added_files", [&] {
      for (const auto& [name, folder] : set->added) json.text("", name);
    });
  });
}

Answer add_rules(Service& service, const Request& request) {
  constexpr std::size_t kMaxRuleBytes = std::size_t{1} << 20U;
  const std::string name = text_in(request.query, "name");
  return refuse_others(request.query, {"name"})
      .and_then([&] { return read_text(request, kMaxRuleBytes); })
      .and_then([&](const std::string& text) { return service.rules.add(name, text); })
      .map([&](const std::shared_ptr<const RuleSet>& set) {
        return json_reply(201, [&](report::JsonWriter& json) {
          json.text("name", name);
          json.number("rules_count", set->rules.size());
        });
      });
}

}  // namespace agentscan::serve
