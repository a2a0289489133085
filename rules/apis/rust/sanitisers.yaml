kind: apis
language: rust
rows:
  # A quoted word can still be an option, a path or a URL.
  - call: ["shlex.{,try_}{quote,join}", "shell_words.{quote,join}", "shell_escape.{,unix.}escape", "shellwords.{escape,join}"]
    clears: shell
  - call: [urlencoding.encode, "percent_encoding.{utf8_,}percent_encode", "{url.,}form_urlencoded.byte_serialize"]
    clears: [shell, code, path, url, query]
  - {call: "sanitize_filename.sanitize{,_with_options}", clears: path}
  - {call: base64.**.encode, clears: [shell, code, url, query]}
  - {call: ["{sha1,sha2,md5,blake3,hmac}.**", hex.encode, "uuid.Uuid.{parse_str,from_str,try_parse}", slug.slugify], clears: all}
  - {call: ["chrono.*.{parse_from_*,from_str}"], clears: all}
  - {call: ["pg_escape.quote_{identifier,literal}", "postgres_protocol.escape.escape_{identifier,literal}"], clears: query}
