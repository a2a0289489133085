kind: apis
language: rust
rows:
  # A query row says `read`; the mode is raised from the text of the query.
  - call:
      - sqlx.{query,query_as,query_scalar,query_with,query_as_with,raw_sql,QueryBuilder.new}
      - sqlx.QueryBuilder{,.new}().push
      - "{rusqlite,duckdb,libsql}.{Connection,Transaction}{,.*}().{execute,execute_batch,prepare,prepare_cached,query,query_row}"
      - "{tokio_postgres,postgres}.{Client,Transaction,Client.connect,connect}().{query,query_one,query_opt,query_raw,execute,batch_execute,simple_query,prepare}"
      - deadpool_postgres.{Client,Object,Transaction,Pool().get}().{query,query_one,query_opt,execute,batch_execute,simple_query,prepare}
      - mysql{,_async}.**.{query,query_drop,query_first,query_iter,exec,exec_drop,exec_first}
      - tiberius.**.{query,simple_query,execute}
      - "{diesel.sql_query,diesel.dsl.sql,neo4rs.query,sea_orm.**.execute_unprepared}"
      - "{clickhouse,surrealdb}.**.query"
      - datafusion.**.sql
    capability: database/read
    sinks: {query: 0}
    target: []
  - {call: "sea_orm.Statement.from_{string,sql_and_values}", capability: database/read, sinks: {query: 1}, target: []}
  - {call: sqlx.**.bind, returns: self}
  - {method: [execute, execute_batch, prepare, query, query_row, simple_query], capability: database/read, sinks: {query: 0}, only_query_text: true, target: []}
  - {call: "{rusqlite,duckdb}.Connection.open{,_with_flags}", capability: database/read, sinks: {path: 0}}
  - {call: "mongodb.**.{find,find_one,aggregate,count_documents}", capability: database/read}
  - {call: "mongodb.**.insert_{one,many}", capability: database/write}
  - {call: "mongodb.**.{update_one,update_many,replace_one,delete_one,delete_many,drop}", capability: database/mutate}
  - {call: [redis.cmd, "redis.**.{get,hget,hgetall,keys,scan}"], capability: database/read}
  - {call: "redis.**.{set,set_ex,hset,lpush,rpush}", capability: database/write}
  - {call: "redis.**.{del,hdel}", capability: database/mutate}
