#pragma once

#include "drafts.hpp"

namespace agentscan::discover {

/// What one sighting says about a tool.
struct Reading {
  model::Tool tool;
  Handler handler;
  /// The SDK was given a name that could not be resolved.
  bool name_is_unknown = false;
  bool is_unnamed = false;
  /// It is only a description, and the project has no code for it.
  bool has_no_code = false;
  const char* name_identity = nullptr;
};

/// For a tool, resource or prompt that comes with its handler.
bool makes_tool(const rules::SdkRow& row);
Reading read_tool(Drafts& drafts, const Sighting& sighting);
void describe_by_class(Drafts& drafts, Reading& reading, eval::Object* type);
/// Notes which values in the code stand for the tool.
void remember_values(Drafts& drafts, const Sighting& sighting, const Handler& handler, std::size_t index);

eval::Site name_site(const eval::Closure& closure);
model::Setting docstring(const eval::Closure& closure);

}  // namespace agentscan::discover
