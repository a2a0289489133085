kind: apis
language: php
rows:
  # A quoted word can still be an option. `escapeshellcmd` also lets the input add words.
  - {call: [escapeshellarg, escapeshellcmd, Illuminate.Support.ProcessUtils.escapeArgument], does: to-text, clears: shell}
  - {call: ["{,raw}urlencode", http_build_query], clears: [shell, code, path, url, query]}
  - {call: base64_encode, clears: [shell, argument, code, url, query]}
  - {call: ["{md5,sha1,crc32,hash,hash_hmac,bin2hex,password_hash,Str.slug}"], clears: all}
  - call:
      - "{mysqli_real_escape_string,mysqli_escape_string,esc_sql,addslashes}"
      - pg_escape_{string,literal,identifier}
      - "{SQLite3.escapeString,SQLite3().escapeString}"
    method: [quote, quoteIdentifier, quoteSingleIdentifier, real_escape_string, escape_string]
    clears: query
  - {call: sanitize_file_name, clears: path}
  - {call: [absint, sanitize_key, sanitize_title], clears: all}
