kind: apis
language: javascript
rows:
  # A quoted word can still be an option, a path or a URL.
  - call:
      - "{shell-quote.quote,shell-quote/quote,shell-escape,shlex.quote,shlex.join}"
      - shescape.{,Shescape().}{quote,quoteAll,escape,escapeAll}
    clears: shell

  # These leave `'`, `(` and `)` as they are, so shells, code and queries stay open.
  - {call: [encodeURIComponent, "querystring.{escape,stringify,encode}", qs.stringify], clears: [path, url]}
  # This slugify, too, keeps quotes and brackets.
  - {call: [sanitize-filename, filenamify, slugify], clears: path}
  - {call: btoa, clears: [shell, argument, code, url, query]}
  - call:
      - crypto.{createHash,createHmac}**
      - crypto.{hash,randomUUID,randomBytes,subtle.digest}
      - "{uuid.v1,uuid.v3,uuid.v4,uuid.v5,uuid.v7,nanoid.nanoid,md5,object-hash}"
      - "{mongodb,bson,mongoose.Types}.ObjectId"
      - "{@sindresorhus/slugify,lodash.kebabCase,lodash.snakeCase,lodash.camelCase}"
    clears: all

  - call:
      - pg.{,**.}{escapeIdentifier,escapeLiteral}
      - "{mysql,mysql.**,sqlstring,tsqlstring,sequelize**}.{escape,escapeId}"
      - "{pg-format,pg-escape}.{ident,literal}"
      - "{drizzle-orm.sql.identifier,kysely.sql.id,kysely.sql.ref}"
    clears: query
  # The values are escaped, but the template is not.
  - {call: ["pg-format{,.format}", "{mysql,mysql.*,sqlstring}.format"], does: same, operands: 0}
