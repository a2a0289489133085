kind: apis
language: python
aliases:
  psycopg2: psycopg
  aiosqlite: sqlite3
  sqlmodel: sqlalchemy
  sqlalchemy.sql: sqlalchemy
  sqlalchemy.expression: sqlalchemy
  sqlalchemy.future: sqlalchemy
  motor: pymongo
  redis.asyncio: redis
  aioredis: redis
  valkey: redis
  opensearchpy: elasticsearch
rows:
  # A query row says `read`; the mode is raised from the text of the query.
  - call:
      - "{sqlite3,apsw,libsql,psycopg,psycopg_pool,pg8000,aiopg,asyncpg,redshift_connector}.**.execute{,many}"
      - "{pymysql,MySQLdb,mysql.connector,aiomysql,asyncmy,mariadb}.**.execute{,many}"
      - "{pyodbc,aioodbc,pymssql,oracledb,cx_Oracle}.**.execute{,many}"
      - "{jaydebeapi,hdbcli,vertica_python,teradatasql}.**.execute{,many}"
      - "{snowflake.connector,databricks.sql,trino,prestodb,pyhive,pyathena,django.db}.**.execute{,many}"
      - sqlite3.**.{executescript,execute_fetchall,execute_insert}
      - psycopg.**.{copy_expert,stream}
      - asyncpg.**.{fetch,fetchrow,fetchval,fetchmany,prepare,cursor,copy_from_query}
      - snowflake.{connector.**.execute_string,connector.**.execute_async,snowpark.**.sql}
      - databases.Database().{execute,execute_many,fetch_all,fetch_one,fetch_val,iterate}
      - "{peewee.**.execute_sql,pyspark.**.sql}"
    capability: database/read
    sinks: {query: [0, sql, query, operation, statement, command]}
    target: []
  - call:
      - duckdb.{,**.}{execute,executemany,sql,query}
      - "{pandas.read_{sql,sql_query,gbq},polars.read_database{,_uri}}"
      - google.cloud.bigquery.**.{query,query_and_wait}
      - google.cloud.spanner*.**.{execute_sql,execute_update}
      - databricks.sdk.**.execute_statement
      - azure.cosmos.**.query_items
      - clickhouse_connect.**.{query,query_df,query_np,query_arrow,raw_query,command}
      - "{clickhouse_driver.**.execute,clickhouse_driver.**.query_dataframe,chdb.query}"
      - cassandra.**.{execute,execute_async,prepare}
      - "{influxdb,influxdb_client,influxdb_client_3}.**.{query,query_data_frame,query_raw}"
      - "{neo4j,py2neo}.**.{run,execute_query}"
      - simple_salesforce.*.{query,query_all,search}
      - SPARQLWrapper.*.setQuery
      - langchain*.**.SQLDatabase**.{run,run_no_throw}
      - langchain*.**.Neo4jGraph().query
      - prisma.**.{query_raw,execute_raw,query_first}
    capability: database/read
    sinks: {query: [0, sql, query, query_, statement, cmd, command]}
    target: []
  # The query comes second.
  - call:
      - azure.kusto.data.**.{execute,execute_query,execute_mgmt,execute_streaming_query}
      - azure.monitor.query.**.query_{workspace,resource}
      - psycopg.extras.{execute_values,execute_batch}
    capability: database/read
    sinks: {query: [1, query, sql]}
    target: []
  - call: "{cassandra.query.SimpleStatement,neo4j.Query,psycopg.sql.SQL}"
    does: same
    operands: [0, query_string, text]
  # Opening a database creates the file.
  - call: [sqlite3.connect, duckdb.connect]
    capability: database/read
    sinks: {path: [0, database]}
  - call: pandas.**.to_sql
    capability: database/write

  # SQLAlchemy binds the values in a built statement, so only text can be injected.
  - call: ["sqlalchemy.{text,literal_column,DDL}", sqlalchemy.**.exec_driver_sql, django.db.models.**.RawSQL]
    method: exec_driver_sql
    capability: database/read
    sinks: {query: [0, text, statement, sql]}
    target: []
  - call: ["sqlalchemy.select", "sqlalchemy.**.{query,scalar,scalars}"]
    capability: database/read
  - call: ["sqlalchemy.{insert,dialects.*.insert}", "sqlalchemy.**{Session,sessionmaker()}().{add,add_all}"]
    capability: database/write
  - call: ["sqlalchemy.{update,delete}", "sqlalchemy.**{Session,sessionmaker()}().{delete,merge}"]
    capability: database/mutate

  # A receiver of unknown type, given text that reads like a query.
  - method:
      - execute{,many,script,_query,_sql,_raw,_fetchall}
      - fetch{,row,val,_all,_one,_val}
      - "{query,run_query,query_raw,sql,raw,run}"
    capability: database/read
    sinks: {query: [0, sql, query, statement]}
    target: []
    only_query_text: true

  # A filter written as a map contributes only `$where`; one that is input as a whole is a query.
  - &mongo
    call: pymongo.**.{find,find_one,count_documents,aggregate}
    capability: database/read
    sinks: {query: [0, 0.$where, filter, pipeline]}
    target: []
  - <<: *mongo
    call:
      - pymongo.**.{update_one,update_many,replace_one,delete_one,delete_many,command}
      - pymongo.**.find_one_and_{update,replace,delete}
    capability: database/mutate
  - call: pymongo.**.{distinct,list_collection_names,list_database_names}
    capability: database/read
  - call: pymongo.**.{insert_one,insert_many,create_index,create_collection}
    capability: database/write
  - call: pymongo.**.{drop,drop_collection,drop_database,bulk_write}
    capability: database/mutate

  - call: redis.{*,Redis.from_url()}.{get,mget,hget,hgetall,lrange,smembers,zrange,keys,scan,scan_iter,xrange}
    capability: database/read
  - call: redis.{*,Redis.from_url()}.{set,setex,mset,hset,lpush,rpush,sadd,zadd,xadd,incr,publish}
    capability: database/write
  - call: redis.{*,Redis.from_url()}.{delete,unlink,hdel,srem,zrem,lpop,rpop,expire,rename,flushdb,flushall}
    capability: database/mutate
  - call: redis.{*,Redis.from_url()}.{xgroup_create,lset,linsert,hsetnx,setnx,hincrby,incrby,decr,append}
    capability: database/write
  - call: redis.{*,Redis.from_url()}.{lrem,ltrim,spop,getdel,xdel,xtrim,xack,xgroup_destroy}
    capability: database/mutate
  - call: redis.**.{eval,execute_command}
    capability: database/mutate
    sinks: {query: [0, script]}
    target: []

  - call: elasticsearch.*.{search,count,sql.query,esql.query}
    capability: database/read
    sinks: {query: [q, query, body]}
    target: index
  - {call: "elasticsearch.*.{get,mget}", capability: database/read, target: index}
  - {call: "elasticsearch.*.{index,create,bulk,indices.create}", capability: database/write, target: index}
  - call: elasticsearch.*.{update,delete,update_by_query,delete_by_query,indices.delete}
    capability: database/mutate
    target: index

  - {call: "supabase.**.{table,from_}().select", capability: database/read, target: made.0}
  - {call: "supabase.**.{table,from_}().insert", capability: database/write, target: made.0}
  - {call: "supabase.**.{table,from_}().{update,upsert,delete}", capability: database/mutate, target: made.0}
  - {call: ldap3.Connection().search, capability: database/read, sinks: {query: [1, search_filter]}, target: []}
  - {call: supabase.**.or_, sinks: {query: [0, filters]}}
  - call: ["atlassian.**.{jql,enhanced_jql,cql}", jira.**.search_issues]
    capability: network/read
    service: atlassian
    untrusted: true
    sinks: {query: [0, jql, cql, jql_str]}
