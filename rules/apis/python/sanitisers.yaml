kind: apis
language: python
rows:
  # A quoted word can still be an option, a path or a URL.
  - {call: ["shlex.{quote,join}", pipes.quote, "{mslex,oslex}.{quote,join}", "shellescape.quote"], clears: shell}

  # `quote` keeps `/`, and all of these keep a leading `-`.
  - {call: ["urllib.parse.quote{,_from_bytes}", requests.utils.quote], clears: [shell, code, url, query]}
  - {call: "urllib.parse.{quote_plus,urlencode}", clears: [shell, code, path, url, query]}
  - {call: "werkzeug.{,utils.}secure_filename", clears: [shell, code, path, query]}
  - {call: ["werkzeug.{security,utils}.safe_join", django.utils._os.safe_join], clears: path}
  - {call: [pathvalidate.sanitize_filename, django.utils.text.get_valid_filename], clears: path}

  # Base 64 has `/` in one alphabet and `-` in the other.
  - {call: "base64.{b64encode,standard_b64encode}", clears: [shell, argument, code, url, query]}
  - {call: base64.urlsafe_b64encode, clears: [shell, code, path, url, query]}
  - call:
      - "{hashlib,hmac,xxhash}.**"
      - "{uuid.*,bson.ObjectId,bson.objectid.ObjectId,zlib.crc32}"
      - "{base64.b16encode,base64.b32encode,binascii.hexlify,binascii.b2a_hex}"
      - "{slugify.slugify,django.utils.text.slugify}"
    clears: all

  - call:
      - psycopg.sql.{Identifier,Literal,Placeholder}
      - ldap3.utils.conv.escape_filter_chars
      - psycopg.extensions.{quote_ident,adapt,QuotedString}
      - "{pymysql,MySQLdb,aiomysql}.{,**.}{escape,escape_string}"
      - sqlalchemy.**.identifier_preparer.{quote,quote_identifier}
      - clickhouse_connect.**.{quote_identifier,format_query_value}
      - "{django.db.**.quote_name,pg8000.native.identifier,pg8000.native.literal}"
    clears: query

  # Readers take a path or a stream, and a stream names no file.
  - {call: "io.{BytesIO,StringIO}", clears: [path, url]}
