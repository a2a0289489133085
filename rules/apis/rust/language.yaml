# What the language's own functions do to values. Names that start with `__` are made by the parser, which
# also handles the methods of `Option` and `Result`, and tests of single characters.
kind: apis
language: rust
aliases:
  core: std
  alloc: std
  std.string.String: String
  std.vec.Vec: Vec
  std.boxed.Box: Box
  std.path.PathBuf: std.path.Path
  camino.Utf8Path: std.path.Path
  camino.Utf8PathBuf: std.path.Path
  reqwest.Url: url.Url
  fancy_regex: regex
  regex_lite: regex
  rmcp.serde_json: serde_json
  serde_json.value: serde_json
  serde_yaml: serde_json
rows:
  - {call: [__unreachable, "std.process.{exit,abort}"], does: exit}
  - call:
      - "{__variant,Some,Ok,Box.new,Box.pin,Into.into,ToOwned.to_owned,Clone.clone}"
      - std.{sync,rc,cell}.{Arc,Rc,Mutex,RwLock,RefCell,Cell}.{new,from,clone}
      - "{tokio.sync,parking_lot}.{Mutex,RwLock}.new"
      - std.borrow.Cow.{Borrowed,Owned,from}
      - std.mem.take
      - Vec.from
    does: same
    operands: 0
  - {method: [lock, read, write, blocking_lock, into_inner, try_into, boxed, fuse], does: same}
  - {method: [len, count, capacity, cmp, partial_cmp, is_char_boundary], does: opaque}
  - {call: __number, does: to-number}
  - {call: __is_number, does: is-plain-word}
  - {method: [min, max, clamp, saturating_add, saturating_sub, abs], does: carry}
  - {method: [eq, eq_ignore_ascii_case], does: equals}
  - {method: is_empty, does: is-empty}

  # Text
  - {call: "String.{new,with_capacity,default}", does: to-text, operands: none}
  - call:
      - String.{from,from_utf8,from_utf8_lossy,as_str,to_string,clone}
      - "{str,ToString}.{to_string,to_owned}"
      - std.{str.from_utf8,ffi.OsStr.new,ffi.OsString.from}
    does: same
    operands: 0
  - {method: [as_str, as_os_str, into_os_string, into_string, into_boxed_str, parse], does: same}
  - {method: [to_string, to_str, to_string_lossy, display], does: to-text}
  - {call: str.trim, method: [trim, trim_start, trim_end, trim_matches, trim_start_matches, trim_end_matches], does: trim}
  - {method: strip_suffix, does: trim}
  - {method: [is_alphanumeric, is_ascii_alphanumeric, is_alphabetic, is_ascii_alphabetic, is_ascii_digit], does: is-plain-word}
  - {call: "{char,str}.to_lowercase", method: [to_lowercase, to_ascii_lowercase], does: lower-case}
  - {method: [to_uppercase, to_ascii_uppercase], does: upper-case}
  - {call: __rest, method: [repeat, split_at, rfind, position, escape_default], does: carry}
  - {method: replace, does: replace-all}
  - {method: replacen, does: replace}
  - {call: __replace, does: substitute}
  - {method: [split, rsplit, split_once, rsplit_once, split_terminator, split_whitespace, split_ascii_whitespace], does: split}
  - {method: [splitn, rsplitn], does: split, operands: [self, 1]}
  - {call: ["{shlex,shell_words,shellwords}.split"], does: split, operands: 0}
  # A test of one character says nothing about the rest.
  - {method: [lines, chars, bytes, char_indices, as_bytes, into_bytes], does: carry}
  - {call: __join, does: join}
  - {call: __starts_with, method: starts_with, does: starts-with}
  - {method: ends_with, does: ends-with}
  - {method: [contains, contains_key], does: contains}
  - {call: ["{urlencoding.decode,percent_encoding.percent_decode{,_str}}", base64.**.decode], does: carry}

  # JSON. A declared type turns what is decoded into a value of that type.
  - {call: "serde_json.{to_string,to_vec}{,_pretty}", does: to-json}
  - {call: ["serde_json.from_{str,slice,value}", toml.from_str], does: decode, operands: 0}
  - call: [serde_json.to_value, "serde_json.Value.{Object,Array,String,from,as_str,as_array,as_object}"]
    does: same
    operands: 0
  - {method: [as_array, as_object, as_array_mut, as_object_mut], does: same}
  - call: "serde_json.Value.as_{u64,i64,f64,bool}"
    method: [as_u64, as_i64, as_f64, as_bool, is_null, is_string, is_object, is_array]
    does: opaque
  - {call: ["schemars.**.schema_for", "rmcp.**.{object,parse_json_object}", rmcp.**.ListToolsResult.with_all_items], does: same, operands: 0}
  - {call: "rmcp.**.Tool{,.new}().{annotate,with_*}", does: configure}

  # Regular expressions. A compiled pattern has the path `regex()`.
  - {call: regex.Regex.new, does: compile}
  - {call: __search, does: search}
  - {call: "regex().{is_match,find,captures}", does: search, operands: [self, 0]}
  - {call: regex().replace_all, does: substitute, operands: [0, self, 1]}
  - {call: "regex().{replace,split,find_iter,captures_iter}", does: carry, operands: 0..}

  # Paths. The parser keeps `join` for them, and calls that of a list `__join`.
  - call: ["std.path.Path.{new,from,from_str,to_path_buf}", "shellexpand.{tilde,full}"]
    does: same
    operands: 0
    returns: std.path.Path()
  - {method: [to_path_buf, as_path, with_extension], does: same, operands: self, returns: std.path.Path()}
  - {call: std.path.Path().push, does: join-path, operands: [self, 0], returns: std.path.Path()}
  - {method: join, does: join-path, returns: std.path.Path()}
  - {method: with_file_name, does: carry, returns: std.path.Path()}
  - {method: [canonicalize, absolutize], does: resolve-path, operands: self, returns: std.path.Path()}
  - {call: "{std.fs,dunce}.canonicalize", does: resolve-path, operands: 0, returns: std.path.Path()}
  - {call: [__normalize, path_clean.clean], method: [clean, normalize], does: normalize-path, returns: std.path.Path()}
  - {call: std.path.absolute, does: same, returns: std.path.Path()}
  - {call: std.env.current_dir, does: current-folder, returns: std.path.Path()}
  - {call: [std.env.temp_dir, "{dirs,home}.*_dir", tempfile.**.path], returns: std.path.Path()}
  - {value: "std.path.MAIN_SEPARATOR{,_STR}", does: separator}
  - {method: parent, does: parent-path, returns: std.path.Path()}
  - {method: ancestors, does: ancestors}
  - {method: [file_name, file_stem, extension], does: carry, clears: path}
  - {method: components, does: split, operands: self}
  - {call: __is_file_name, does: is-plain-word, clears: path}
  - {method: [is_absolute, has_root], does: is-absolute}
  # Unlike that of a text, it compares whole components.
  - {call: std.path.Path().starts_with, does: is-inside, operands: [self, 0]}

  # URLs and addresses
  - {call: ["url.Url.{parse,parse_with_params,from_str}", "{http,hyper}.Uri.from_str"], does: parse-url, operands: 0, returns: url.Url()}
  - {call: url.Url().join, does: parse-url, operands: [0, self], returns: url.Url()}
  - {call: "url.Url().{host,authority}", does: url-host, operands: self}
  - {method: [host_str, domain], does: url-host}
  - {method: [scheme, scheme_str], does: url-scheme}
  - call: url.Url().{path,path_segments,query,query_pairs,fragment,port,port_or_known_default,username,password}
    does: url-tail
    operands: self
  - {call: "url.Url().{set_path,set_query,set_fragment,query_pairs_mut,path_segments_mut}", does: opaque}
  - {call: ["std.net.*Addr.from_str", tokio.net.lookup_host], method: [to_socket_addrs, socket_addrs, ip], does: carry}
  - {method: is_private, does: is-private-address}
  - {method: is_global, does: is-public-address}

  # Containers and iterators, which are lists too
  - {call: ["Vec.{new,with_capacity}", "std.collections.{HashSet,BTreeSet,VecDeque}.{new,with_capacity}"], does: make-list, operands: none}
  - {call: "std.collections.{HashSet,BTreeSet,VecDeque}.from", method: [to_vec, drain], does: make-list}
  - {call: ["{std.collections.{HashMap,BTreeMap},serde_json.Map,indexmap.IndexMap}.{new,from}"], does: make-map}
  - {call: std.iter.once, does: gather}
  - method: [iter, iter_mut, into_iter, par_iter, collect, rev, peekable, take, take_while, skip_while, flatten]
    does: same
  - {method: [push, push_back], does: append, returns: self}
  - {method: push_front, does: prepend}
  - {method: [extend, extend_from_slice, append], does: extend}
  - {method: chain, does: concat}
  - {method: skip, does: part}
  - {method: [next, first, peek, pop_front], does: first}
  - {method: [last, pop, pop_back, next_back, nth], does: element}
  - {method: [get, get_mut, remove], does: get}
  - {method: insert, does: put}
  - {method: [keys, into_keys], does: keys}
  - {method: [values, values_mut, into_values], does: values}
  - {method: enumerate, does: enumerate}
  - {method: [for_each, try_for_each], does: each}
  - {method: [map, filter_map], does: map}
  - {method: flat_map, does: flat-map}
  - {method: filter, does: filter}
  - {method: find, does: find}
  - {method: any, does: any}
  - {method: all, does: all}
  - {method: fold, does: reduce, operands: [self, 1, 0]}
  - {method: [zip, concat, find_map, pointer], does: carry}
  - {method: [sort, sort_by, sort_by_key, dedup, truncate, retain, clear, reserve], does: opaque}

  # Closures and tasks
  - call:
      - "{std.sync.LazyLock,std.cell.LazyCell,once_cell.*.Lazy}.new"
      - "{std.thread.spawn,tokio.task.spawn_blocking,tokio.task.block_in_place}"
    does: call
  - {method: [get_or_init, get_or_try_init, get_or_insert_with], does: call, operands: 0}
  - {call: ["tokio.{,task.}spawn", "futures{,_util}.future.{,try_}join_all"], does: same}
  - {method: block_on, does: same, operands: 0}
  - {call: tokio.time.timeout, does: same, operands: 1}
