#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "agentscan/base/enum_names.hpp"

namespace agentscan::rules {

/// What the evaluator can do for a row's `does`. Operands are in brackets.
enum class Operation : std::uint8_t {
  Same,              // [value] unchanged
  Opaque,            // a result that carries no input
  Carry,             // [value...] a result derived from all of them
  Exit,              // never returns
  Require,           // [value] throws unless it is safe for the sinks in `clears`
  ToText,            // [value]
  ToNumber,          // [value]
  ToBoolean,         // [value]
  Trim,              // [text]
  LowerCase,         // [text]
  UpperCase,         // [text]
  Part,              // [text or list, from] some of it
  Concat,            // [text or list...]
  Format,            // [template, value...] with `{}` fields
  Replace,           // [text, pattern, replacement] the first match, or all for a global regex
  ReplaceAll,        // [text, pattern, replacement]
  Substitute,        // [text, regex, replacement]
  Split,             // [text, separator]
  Join,              // [list, separator]
  ToJson,            // [value]
  FromJson,          // [text]
  Compile,           // [pattern, flags] a regex
  Search,            // [pattern, text] a match anywhere
  MatchStart,        // [pattern, text]
  MatchWhole,        // [pattern, text]
  StartsWith,        // [text, prefix]
  EndsWith,          // [text, suffix]
  Contains,          // [text or collection, item]
  IndexOf,           // [text or list, item]
  IsPlainWord,       // [text] true only for letters and digits
  IsInstance,        // [value, type]
  JoinPath,          // [segment...] where an absolute segment starts over
  AppendPath,        // [segment...] normalised, where an absolute segment is appended
  ResolvePath,       // [segment...] to an absolute, normalised path
  NormalizePath,     // [path]
  ParentPath,        // [path]
  Ancestors,         // [path] the folders above it
  CurrentFolder,     // the working directory
  RelativePath,      // [path, base]
  CommonPath,        // [list of paths]
  IsAbsolute,        // [path]
  IsInside,          // [path, base]
  RequireInside,     // [path, base] throws unless it is
  Separator,         // the path separator
  ParseUrl,          // [url, base]
  UrlHost,           // [url]
  UrlScheme,         // [url]
  UrlTail,           // [url] its path, query or fragment
  IsPrivateAddress,  // [host]
  IsPublicAddress,   // [host]
  MakeList,          // [collection]
  MakeMap,           // [map or pairs], and named arguments
  Append,            // [list, item...]
  Prepend,           // [list, item...]
  Extend,            // [list or map, collection...]
  Element,           // [list or map, key] one of its items, by default the last
  First,             // [list]
  Get,               // [map, key, fallback]
  Put,               // [map, key, value]
  Attribute,         // [object, name, fallback]
  Keys,              // [map]
  Values,            // [map]
  Entries,           // [map]
  Enumerate,         // [list]
  Each,              // [list, function]
  Map,               // [list, function]
  FlatMap,           // [list, function]
  Filter,            // [list, function]
  Find,              // [list, function]
  Any,               // [list, function]
  All,               // [list, function]
  Reduce,            // [list, function, start]
  Gather,            // [item...] as a list
  Call,              // [function, argument...]
  Apply,             // [function, receiver, list of arguments]
  Bind,              // [function, receiver, argument...]
  Partial,           // [function, argument...]
  Wraps,             // [function] a decorator that copies its signature
  Promise,           // [function that takes resolve and reject]
  Then,              // [promise, function]
  Recover,           // [promise, function] that runs if it fails
  Validate,          // [schema, value] the checked value
  TryValidate,       // [schema, value] an object with it in `data`
  ModuleScope,       // the calling module
  ImportModule,      // [name]
  Present,           // something that is not null, such as an error
  Configure,         // [builder, value...] notes the values under the method's name, and gives the builder
  Decode,            // [JSON, type] as a value of that type
  Fill,              // [object, JSON] decoded into it
  FormatPercent,     // [template, value...] with `%s` fields
  FormatBraces,      // [template, value...] with `{0}` fields
  Equals,            // [value, value]
  IsEmpty,           // [value]
  Negate,            // [value]
  IsNotNumber,       // [value]
  Unescape,          // [text] which undoes what a sanitiser did
  Context,           // what the application keeps in an SDK's context, whose fields are told by their names
  NestPath,          // [segment...] where an absolute segment is appended, and `..` is kept
  LocalScope,        // the calling function's variables, as a map
};

constexpr auto names_of(Operation /*tag*/) {
  return std::to_array<std::string_view>({"same",
                                          "opaque",
                                          "carry",
                                          "exit",
                                          "require",
                                          "to-text",
                                          "to-number",
                                          "to-boolean",
                                          "trim",
                                          "lower-case",
                                          "upper-case",
                                          "part",
                                          "concat",
                                          "format",
                                          "replace",
                                          "replace-all",
                                          "substitute",
                                          "split",
                                          "join",
                                          "to-json",
                                          "from-json",
                                          "compile",
                                          "search",
                                          "match-start",
                                          "match-whole",
                                          "starts-with",
                                          "ends-with",
                                          "contains",
                                          "index-of",
                                          "is-plain-word",
                                          "is-instance",
                                          "join-path",
                                          "append-path",
                                          "resolve-path",
                                          "normalize-path",
                                          "parent-path",
                                          "ancestors",
                                          "current-folder",
                                          "relative-path",
                                          "common-path",
                                          "is-absolute",
                                          "is-inside",
                                          "require-inside",
                                          "separator",
                                          "parse-url",
                                          "url-host",
                                          "url-scheme",
                                          "url-tail",
                                          "is-private-address",
                                          "is-public-address",
                                          "make-list",
                                          "make-map",
                                          "append",
                                          "prepend",
                                          "extend",
                                          "element",
                                          "first",
                                          "get",
                                          "put",
                                          "attribute",
                                          "keys",
                                          "values",
                                          "entries",
                                          "enumerate",
                                          "each",
                                          "map",
                                          "flat-map",
                                          "filter",
                                          "find",
                                          "any",
                                          "all",
                                          "reduce",
                                          "gather",
                                          "call",
                                          "apply",
                                          "bind",
                                          "partial",
                                          "wraps",
                                          "promise",
                                          "then",
                                          "recover",
                                          "validate",
                                          "try-validate",
                                          "module-scope",
                                          "import-module",
                                          "present",
                                          "configure",
                                          "decode",
                                          "fill",
                                          "format-percent",
                                          "format-braces",
                                          "equals",
                                          "is-empty",
                                          "negate",
                                          "is-not-number",
                                          "unescape",
                                          "context",
                                          "nest-path",
                                          "local-scope"});
}

}  // namespace agentscan::rules
