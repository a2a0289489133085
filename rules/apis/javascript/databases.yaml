kind: apis
language: javascript
aliases:
  mysql2: mysql
  mysql2/promise: mysql
  mariadb: mysql
  "@neondatabase/serverless": pg
  "@vercel/postgres": pg
  "@electric-sql/pglite": pg
  bun:sqlite: sqlite
  better-sqlite3: sqlite
  sqlite3: sqlite
  knex.knex: knex
  knex.Knex: knex
  "@clickhouse/client-web": "@clickhouse/client"
  "@opensearch-project/opensearch": "@elastic/elasticsearch"
  ioredis: redis
  "@upstash/redis": redis
rows:
  # A query row says `read`; the mode is raised from the text of the query.
  - &query
    call:
      - "{pg.**,pg-pool(),mysql.**,mssql,mssql.**,sequelize**,typeorm.**}.query"
      - "{trino-client,@google-cloud/bigquery}.**.query"
      - "{mysql,oracledb,cassandra-driver,@planetscale/database,@libsql/client}.**.execute"
      - "{mssql.**.batch,oracledb.**.executeMany,@libsql/client.**.executeMultiple}"
      - "{pg-cursor,pg-query-stream,tedious.Request}"
      - pg-promise**.{any,one,none,many,oneOrNone,manyOrNone,result,query}
      - "{postgres**,Bun.sql,Bun.SQL()}.unsafe"
      - "{@databricks/sql.**.executeStatement,@google-cloud/bigquery.**.createQueryJob}"
      - neo4j-driver.**.{run,executeQuery}
      - "@influxdata/*.**.{query,queryRows,queryRaw,collectRows,iterateRows}"
      - jsforce.*.{query,search}
      - "@azure/cosmos.**.items.query"
    capability: database/read
    sinks: {query: [0, 0.text, 0.sql, 0.query]}
    target: []
  - <<: *query
    call: ["@clickhouse/client.**.{query,command,exec}", snowflake-sdk.**.execute]
    sinks: {query: [0.query, 0.sqlText]}
  - <<: *query
    call: ["azure-kusto-data.*.{execute,executeQuery,executeMgmt}", "@azure/monitor-query.*.queryWorkspace"]
    sinks: {query: 1}

  # On a database these take text; on a prepared statement, which has a longer path, they take values.
  - <<: *query
    call:
      - sqlite{,.Database,.DatabaseSync,.open}().{prepare,query,exec,run,all,get,each}
      - duckdb{,-async}.Database{(),().connect(),.create(),.create().connect()}.{prepare,exec,run,all,each}
      - "@duckdb/node-api.**.connect().{run,runAndReadAll,stream,prepare}"
      - "@duckdb/node-api.DuckDBConnection{,.create}().{run,runAndReadAll,stream,prepare}"
    sinks: {query: 0}
  - {call: sqlite.verbose, returns: sqlite}
  - call: ["sqlite{,.Database,.DatabaseSync,.open}", duckdb.Database]
    capability: database/read
    sinks: {path: [0, 0.filename]}

  # Query builders bind their values, except in these calls.
  - <<: *query
    call:
      - knex**.{raw,whereRaw,andWhereRaw,orWhereRaw,havingRaw,joinRaw,orderByRaw,groupByRaw,fromRaw}
      - "{drizzle-orm,kysely}.sql.raw"
      - "@prisma/client.Prisma.raw"
      - sequelize.{,**.}literal
      - typeorm.**.{where,andWhere,orWhere,having,orderBy,addOrderBy,groupBy}
    method: [$queryRawUnsafe, $executeRawUnsafe, whereRaw, orderByRaw, havingRaw, joinRaw]
    sinks: {query: 0}
  - call:
      - "@prisma/client.PrismaClient().*.{findMany,findFirst,findUnique,findUniqueOrThrow,count,aggregate}"
      - "{knex**.select,drizzle-orm/*.drizzle().select,kysely.**.selectFrom}"
    capability: database/read
  - call:
      - "@prisma/client.PrismaClient().*.{create,createMany}"
      - "{knex**.insert,drizzle-orm/*.drizzle().insert,kysely.**.insertInto}"
    capability: database/write
  - call:
      - "@prisma/client.PrismaClient().*.{update,updateMany,upsert,delete,deleteMany}"
      - "{knex**,drizzle-orm/*.drizzle()}.{update,delete,del}"
      - kysely.**.{updateTable,deleteFrom}
    capability: database/mutate

  # A receiver of unknown type, given text that reads like a query.
  - method: [query, execute, executeQuery, executeSql, runQuery, prepare, run, all, raw, unsafe]
    capability: database/read
    sinks: {query: [0, 0.text, 0.sql, 0.query]}
    target: []
    only_query_text: true

  # A filter written as a map contributes only `$where`; one that is input as a whole is a query.
  - &mongo
    call:
      - mongodb.{**.collection,Collection}().{find,findOne,countDocuments,aggregate}
      - mongoose.model().{find,findOne,countDocuments,aggregate}
    capability: database/read
    sinks: {query: [0, 0.$where]}
    target: []
  - <<: *mongo
    call:
      - "{mongodb,mongoose}.**.{updateOne,updateMany,replaceOne,deleteOne,deleteMany,command}"
      - "{mongodb,mongoose}.**.findOneAnd{Update,Replace,Delete}"
    capability: database/mutate
  - call: "{mongodb,mongoose}.**.{distinct,findById,listCollections,listDatabases}"
    capability: database/read
  - call:
      - "{mongodb,mongoose}.**.{insertOne,insertMany,createIndex,createCollection}"
      - mongoose.model().create
    capability: database/write
  - {call: "{mongodb,mongoose}.**.{drop,dropCollection,dropDatabase,bulkWrite}", capability: database/mutate}

  - call: redis{,.*}().{get,mget,mGet,hget,hGet,hgetall,hGetAll,lrange,lRange,smembers,sMembers,keys,scan}
    capability: database/read
  - call: redis{,.*}().{set,setex,setEx,hset,hSet,lpush,lPush,rpush,rPush,sadd,sAdd,incr,publish}
    capability: database/write
  - call: redis{,.*}().{del,unlink,hdel,hDel,expire,rename,flushdb,flushDb,flushall,flushAll}
    capability: database/mutate
  - {call: "redis{,.*}().eval", capability: database/mutate, sinks: {query: 0}, target: []}

  - call: "@elastic/elasticsearch.Client().{search,count,sql.query,esql.query}"
    capability: database/read
    sinks: {query: [0.q, 0.query, 0.body]}
    target: 0.index
  - {call: "@elastic/elasticsearch.Client().{get,mget}", capability: database/read, target: 0.index}
  - call: "@elastic/elasticsearch.Client().{index,create,bulk,indices.create}"
    capability: database/write
    target: 0.index
  - call: "@elastic/elasticsearch.Client().{update,delete,updateByQuery,deleteByQuery,indices.delete}"
    capability: database/mutate
    target: 0.index

  - {call: "@supabase/*.**.from().select", capability: database/read, target: made.0}
  - {call: "@supabase/*.**.from().insert", capability: database/write, target: made.0}
  - {call: "@supabase/*.**.from().{update,upsert,delete}", capability: database/mutate, target: made.0}
  - {call: "@supabase/*.**.or", sinks: {query: 0}}
  - {call: "sql{,.**}.Database().{exec,run,prepare,each}", capability: database/read, sinks: {query: 0}, target: []}
