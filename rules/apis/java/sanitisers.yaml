kind: apis
language: java
rows:
  # These keep a leading `-`.
  - {call: [java.net.URLEncoder.encode, "org.springframework.web.util.UriUtils.encode{,PathSegment,QueryParam}"], clears: [shell, code, path, url, query]}
  - {call: [org.apache.commons.io.FilenameUtils.getName, org.springframework.util.StringUtils.getFilename], clears: path}
  - {call: org.apache.commons.text.StringEscapeUtils.escapeXSI, clears: shell}
  - {call: "java.sql.Statement().enquote{Identifier,Literal}", clears: query}
  # Base 64 has `/` in one alphabet and `-` in the other.
  - {call: java.util.Base64.getEncoder().encodeToString, clears: [shell, argument, code, url, query]}
  - {call: "java.util.Base64.getUrlEncoder(){,.withoutPadding()}.encodeToString", clears: [shell, code, path, url, query]}
  - call:
      - java.util.{UUID.{fromString,nameUUIDFromBytes},HexFormat.**.formatHex}
      - java.security.MessageDigest.**.digest
      - "{org.apache.commons.codec.digest,org.springframework.util}.DigestUtils.*"
    clears: all
