# What the language and Laravel's helpers do to values. The parser makes `__*` and each `function.USE`.
kind: apis
language: php
aliases:
  Illuminate.Support.Facades.App: App
  Illuminate.Support.Str: Str
  Illuminate.Support.Arr: Arr
  Illuminate.Support.Collection: collect
  Symfony.Component.Filesystem.Path: Path
  Safe: ""
rows:
  - {call: [exit, die, abort, dd], does: exit}
  - call: ["{int,float,double}val", abs, ceil, floor, round, intdiv, number_format, ip2long, hexdec, ord, strtotime]
    does: to-number
  - {call: boolval, does: to-boolean}
  - {call: [max, min], does: carry}
  - {call: ["is_{int,integer,float,bool,numeric}", "ctype_{alnum,alpha,digit,xdigit,lower,upper}", "Str.is{Uuid,Ulid}"], does: is-plain-word}
  # A backed enum gives one of its cases.
  - {method: [from, tryFrom], does: carry, operands: 0, clears: all}

  # Text
  - {call: [strval, str, Str.of], method: [toString, __toString], does: to-text}
  - {call: ["{,mb_}{,l,r}trim", chop, "Str.{trim,ltrim,rtrim,squish}"], method: [trim, ltrim, rtrim], does: trim}
  - {call: ["{,mb_}strtolower", Str.lower], method: lower, does: lower-case}
  - {call: ["{,mb_}strtoupper", Str.upper], method: upper, does: upper-case}
  - {call: ["{,mb_}substr", "Str.{substr,limit}", array_slice], does: part}
  - {call: sprintf, does: format-percent}
  - {call: ["str_{,i}replace", Str.replace], does: replace-all, operands: [2, 0, 1]}
  - {call: explode, does: split, operands: [1, 0]}
  - {call: strtok, does: part, operands: 0}
  - {call: [implode, join], does: join, operands: [1, 0]}
  - {call: [str_starts_with, Str.startsWith], method: startsWith, does: starts-with}
  - {call: [str_ends_with, Str.endsWith], method: endsWith, does: ends-with}
  - {call: [str_contains, Str.contains, "Arr.{has,exists}"], method: contains, does: contains}
  - {call: [json_encode, var_export], does: to-json, operands: 0}
  - {call: [json_decode, Symfony.Component.Yaml.Yaml.parse], does: from-json, operands: 0}
  - call: [ucfirst, lcfirst, ucwords, strip_tags, "html{specialchars,entities}", mb_convert_encoding, "Str.{studly,camel,snake,kebab,title}"]
    does: same
    operands: 0
  - call:
      - "{,raw}urldecode"
      - "{base64_decode,html_entity_decode,stripslashes,iconv,nl2br,wordwrap,vsprintf,strtr,strrev,strstr,strrchr}"
      - "{str_pad,str_repeat,str_split,str_getcsv,substr_replace,preg_quote}"
      - Str.{after,afterLast,before,beforeLast,between,start,finish,replaceFirst,replaceLast}
    does: carry

  # Regular expressions. The parser takes off the delimiters.
  - {call: ["preg_match{,_all}", Str.isMatch], does: search}
  - {call: "preg_replace{,_callback}", does: substitute, operands: [2, 0, 1]}
  - {call: preg_split, does: split, operands: [1, 0]}

  # Filters give the value, or false. One for URLs or addresses of mail lets nearly anything through.
  - {call: "filter_var.FILTER_VALIDATE_{INT,FLOAT,BOOL,BOOLEAN}", does: is-plain-word, operands: 0}
  - {call: filter_var.FILTER_VALIDATE_IP, does: is-plain-word, operands: 0, clears: [shell, argument, code, path, query]}
  - {call: filter_var.FILTER_FLAG_NO_PRIV_RANGE, does: is-public-address, operands: 0}
  - {call: filter_var.FILTER_SANITIZE_NUMBER_*, does: to-number, operands: 0}
  - {call: [filter_var, filter_var.*], does: same, operands: 0}

  # Paths
  - {call: realpath, does: resolve-path, operands: 0}
  - {call: [dirname, pathinfo.PATHINFO_DIRNAME], does: parent-path, operands: 0}
  - {call: [basename, "pathinfo.PATHINFO_{BASENAME,FILENAME,EXTENSION}", class_basename], clears: path}
  - {call: pathinfo, does: carry, operands: 0}
  - {call: getcwd, does: current-folder}
  - {value: DIRECTORY_SEPARATOR, does: separator}
  - {call: Path.join, does: append-path}
  - {call: Path.canonicalize, does: normalize-path}
  - {call: Path.makeAbsolute, does: resolve-path, operands: [1, 0]}
  - {call: Path.isAbsolute, does: is-absolute}
  - {call: Path.isBasePath, does: is-inside, operands: [1, 0]}
  - {call: "{base,app,storage,public,resource,config,database}_path", does: carry, clears: argument}

  # URLs and addresses
  - {call: parse_url.PHP_URL_HOST, does: url-host, operands: 0}
  - {call: parse_url.PHP_URL_SCHEME, does: url-scheme, operands: 0}
  - {call: parse_url.*, does: url-tail, operands: 0}
  - {call: ["gethostbyname{,l}", dns_get_record, idn_to_ascii, "inet_{pton,ntop}"], does: carry, operands: 0}
  - {call: Symfony.Component.HttpFoundation.IpUtils.isPrivateIp, does: is-private-address}

  # Arrays
  - {call: __entries, does: entries}
  - {call: array_values, method: values, does: values}
  - {call: array_keys, method: keys, does: keys}
  - {call: array_push, method: push, does: append}
  - {call: array_unshift, does: prepend}
  - {call: ["array_{merge,replace}{,_recursive}"], does: extend}
  - {call: [array_pop, end, Arr.last], does: element, operands: 0}
  - {call: [array_shift, reset, current, Arr.first], does: first, operands: 0}
  - {call: [in_array, array_key_exists, key_exists], does: contains, operands: [1, 0]}
  - call: [collect, iterator_to_array, Arr.wrap, "Arr.{only,except}", "array_{unique,reverse,diff,diff_key,intersect_key}"]
    does: same
    operands: 0
  - {call: ["array_{column,combine,flip,chunk,fill,fill_keys,pad}"], does: carry}
  - {call: array_map, does: map, operands: [1, 0]}
  - {call: array_walk, method: each, does: each}
  - {call: array_filter, method: filter, does: filter}
  - {call: array_reduce, does: reduce}
  - {call: array_find, does: find}
  - {call: array_any, does: any}
  - {call: array_all, method: every, does: all}
  - {method: map, does: map}
  - {method: implode, does: join}

  # A collection, or the request that holds a tool's arguments.
  - {call: [Arr.get, data_get], method: [get, input, string, str, array], does: get}
  - {call: __validate, does: validate}
  - {method: [all, toArray, validate, validated, only, except, value, unique], does: same, operands: self}
  - {method: [integer, float, boolean, enum, date, has, filled, missing, count, isEmpty, isNotEmpty], does: opaque}

  # Functions. A container makes an instance of the class that it is asked for.
  - {call: [call_user_func, app, resolve, App.make, app().make], does: call}
  - {call: call_user_func_array, does: apply, operands: [0, self, 1]}
  - {call: Closure.fromCallable, does: same}
  - {call: [retry, "{,Illuminate.Support.Facades.}Cache.remember"], does: call, operands: last}
