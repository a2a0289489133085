# What the language's own functions do to values. `does` names an operation of the evaluator.
kind: apis
language: python
aliases:
  builtins: ""
  __builtins__: ""
  posixpath: os.path
  ntpath: os.path
  regex: re
  typing_extensions: typing
  ujson: json
  orjson: json
  simplejson: json
  pathlib.PurePath: pathlib.Path
  pathlib.PosixPath: pathlib.Path
  pathlib.PurePosixPath: pathlib.Path
rows:
  - {call: [sys.exit, exit, quit, os._exit, os.abort], does: exit}
  - {call: [print, len, type, id, hash, range, hasattr, callable, issubclass, sum, ord], does: opaque}
  - {call: [int, float, round, abs, decimal.Decimal], does: to-number}
  - {call: bool, does: to-boolean}
  - {call: isinstance, does: is-instance}
  - {call: typing.cast, does: same, operands: 1}
  - {call: ["copy.{copy,deepcopy}", dataclasses.asdict, vars, textwrap.dedent, inspect.cleandoc], does: same}
  - {call: [max, min, zip, random.choice, "ast.{parse,walk}"], does: carry}

  # Text
  - {call: [str, bytes, os.fspath, os.fsdecode], does: to-text}
  - {method: [strip, lstrip, rstrip], does: trim}
  - {method: [lower, casefold], does: lower-case}
  - {method: upper, does: upper-case}
  - {method: [encode, decode, copy, as_posix, geturl], does: same}
  - {method: [title, capitalize, zfill, ljust, rjust, center, expandtabs, group, groups, groupdict], does: carry}
  - {method: [removeprefix, removesuffix], does: trim}
  - {method: [format, format_map], does: format}
  - {method: replace, does: replace-all}
  - {method: [split, rsplit, partition, rpartition], does: split}
  - {method: splitlines, does: carry}
  - {call: shlex.split, does: split, operands: 0}
  - {method: join, does: join, operands: [0, self]}
  - {method: startswith, does: starts-with}
  - {method: endswith, does: ends-with}
  - {method: [find, index], does: index-of}
  - {method: [isalnum, isalpha, isdigit, isnumeric, isdecimal, isidentifier], does: is-plain-word}
  - {method: count, does: opaque}
  - {call: [json.dumps, repr], does: to-json}
  - {call: [json.loads, ast.literal_eval, yaml.safe_load], does: from-json}
  - call: ["urllib.parse.unquote{,_plus}", html.unescape, "base64.{,urlsafe_}b64decode"]
    does: unescape
  - {call: unicodedata.normalize, does: same, operands: 1}
  - {call: "string.Template().{,safe_}substitute", does: carry, operands: [made.0, 0..]}

  # Regular expressions. A compiled pattern has the path `regex()`.
  - {call: re.compile, does: compile}
  - {call: [re.search, re.findall], does: search}
  - {call: re.match, does: match-start}
  - {call: re.fullmatch, does: match-whole}
  - {call: re.sub, does: substitute, operands: [2, 0, 1]}
  - {call: re.split, does: split, operands: [1, 0]}
  - {call: "regex().{search,findall}", does: search, operands: [self, 0]}
  - {call: regex().match, does: match-start, operands: [self, 0]}
  - {call: regex().fullmatch, does: match-whole, operands: [self, 0]}
  - {call: regex().sub, does: substitute, operands: [1, self, 0]}

  # Paths
  - {call: os.path.join, does: join-path}
  - {call: ["os.path.{abspath,realpath}"], does: resolve-path, operands: 0}
  - {call: os.path.normpath, does: normalize-path}
  - {call: ["os.path.{expanduser,expandvars,normcase}"], does: same}
  - {call: os.path.dirname, does: parent-path}
  - {call: os.path.basename, clears: path}
  - {call: ["os.path.{splitext,split,commonprefix}"], does: carry}
  - {call: os.path.relpath, does: relative-path}
  - {call: os.path.commonpath, does: common-path}
  - {call: os.path.isabs, does: is-absolute}
  - {call: os.getcwd, does: current-folder}
  - {call: pathlib.Path.cwd, does: current-folder, returns: pathlib.Path()}
  - {call: pathlib.Path.home, returns: pathlib.Path()}
  - {value: [os.sep, os.path.sep], does: separator}
  - {call: pathlib.Path, method: [/, joinpath], does: join-path, returns: pathlib.Path()}
  - {method: resolve, does: resolve-path, operands: self, returns: pathlib.Path()}
  - {method: [absolute, expanduser, with_suffix], does: same, returns: pathlib.Path()}
  - {method: [with_name, with_stem], does: carry, returns: pathlib.Path()}
  - {method: is_absolute, does: is-absolute}
  - {method: is_relative_to, does: is-inside}
  - {method: relative_to, does: require-inside, returns: pathlib.Path()}
  - {value: pathlib.**.parent, does: parent-path, operands: self, returns: pathlib.Path()}
  - {value: pathlib.**.parents, does: ancestors, operands: self, returns: pathlib.Path()}
  - {value: "pathlib.**.{name,stem,suffix}", does: carry, operands: self, clears: path}
  - {value: pathlib.**.parts, does: split, operands: self}

  # URLs and addresses
  - {call: ["urllib.parse.{urlparse,urlsplit}", httpx.URL, yarl.URL], does: parse-url, operands: 0, returns: url()}
  - {call: urllib.parse.urljoin, does: parse-url, operands: [1, 0]}
  - {call: ["urllib.parse.{urlunparse,urlunsplit}"], does: carry}
  - {call: url()._replace, does: same, operands: self, returns: url()}
  - {value: "url().{hostname,netloc,host}", does: url-host, operands: self}
  - {value: url().scheme, does: url-scheme, operands: self}
  - {value: "url().{path,query,fragment,params,port,username,password}", does: url-tail, operands: self}
  - {call: ["socket.{gethostbyname,gethostbyname_ex,getaddrinfo}", asyncio.**.getaddrinfo], does: carry, operands: 0}
  - call: ipaddress.{ip_address,ip_network,IPv4Address,IPv6Address}
    does: require
    clears: [shell, argument, code, path, query]
    returns: ipaddress.address()
  - {value: ipaddress.**.is_private, does: is-private-address, operands: self}
  - {call: ipaddress.**.__contains__, does: is-private-address}
  - {value: ipaddress.**.is_global, does: is-public-address, operands: self}
  - {call: "validators.{domain,hostname,ipv4,ipv6,slug,uuid}", does: is-plain-word, clears: [shell, argument, code, query]}

  # Containers
  - {call: [list, tuple, set, frozenset, sorted, reversed, iter, collections.deque], does: make-list}
  - {call: [dict, collections.OrderedDict], does: make-map}
  - {method: [model_dump, dict], does: make-map}
  - {call: [next, anext], does: first}
  - {call: enumerate, does: enumerate}
  - {call: [itertools.chain], method: union, does: concat}
  - {method: [append, add], does: append}
  - {method: insert, does: prepend, operands: [self, 1]}
  - {method: [extend, update], does: extend}
  - {method: pop, does: element}
  - {method: get, does: get}
  - {call: setattr, method: setdefault, does: put}
  - {call: getattr, does: attribute}
  - {method: keys, does: keys}
  - {method: values, does: values}
  - {method: items, does: entries}
  - {call: map, does: map, operands: [1, 0]}
  - {call: ["concurrent.futures.**.map", "multiprocessing.**.{map,imap}"], does: map, operands: [1, 0]}
  - {call: filter, does: filter, operands: [1, 0]}
  - {call: functools.reduce, does: reduce, operands: [1, 0, 2]}
  - {call: any, does: any}
  - {call: all, does: all}

  # Functions and modules
  - {call: functools.partial, does: partial}
  - {call: functools.wraps, does: wraps}
  - {call: [functools.update_wrapper, asgiref.sync.sync_to_async, asyncer.asyncify], does: same}
  - {call: ["asyncio.{run,wait_for,create_task,ensure_future,shield}", asyncio.**.run_until_complete], does: same}
  - {call: asyncio.gather, does: gather}
  - call: [asyncio.to_thread, anyio.to_thread.run_sync, anyio.run, "{starlette,fastapi}.concurrency.run_in_threadpool", concurrent.futures.**.submit]
    does: call
  - {call: [threading.Thread, multiprocessing.Process], does: apply, operands: [target, self, args]}
  - {method: run_in_executor, does: call, operands: 1..}
  - {method: enter_async_context, does: same, operands: 0}
  - {call: globals, does: module-scope}
  - {call: locals, does: local-scope}
  - {call: [importlib.import_module, __import__], does: import-module}
  - {method: [model_validate, model_validate_json, parse_obj, parse_raw, validate_python], does: validate}
  # What an application keeps in an SDK's context object is its own, of a type that the SDK does not know.
  - {value: ["{mcp,fastmcp}.**.lifespan_context", "agents.**.context"], does: context}
  - {call: "agents{.,.**.}tool_namespace", does: same, operands: tools}
