kind: apis
language: go
rows:
  # A quoted word can still be an option, a path or a URL.
  - call: ["{al.essio.dev/pkg,github.com/alessio}/shellescape.Quote{,Command}", github.com/kballard/go-shellquote.Join, mvdan.cc/sh/syntax.Quote]
    clears: shell
  # Both keep a leading `-`.
  - {call: ["net/url.{Query,Path}Escape", "net/url.{Values,URL().Query}().Encode"], clears: [shell, code, path, url, query]}
  - {call: github.com/cyphar/filepath-securejoin.SecureJoin, clears: [argument, path]}

  # Base 64 has `/` in one alphabet and `-` in the other.
  - {call: "encoding/base64.{,Raw}StdEncoding.EncodeToString", clears: [shell, argument, code, url, query]}
  - {call: "encoding/base64.{,Raw}URLEncoding.EncodeToString", clears: [shell, code, path, url, query]}
  - {call: ["crypto/{md5,sha1,sha256,sha512,hmac}.**", "hash/*.**", encoding/hex.EncodeToString, "github.com/google/uuid.*"], clears: all}

  - {call: ["github.com/lib/pq.Quote{Identifier,Literal}", github.com/jackc/pgx.Identifier().Sanitize], clears: query}
