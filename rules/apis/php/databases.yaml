# A query row says `read`; the mode is raised from the text of the query.
kind: apis
language: php
aliases:
  Illuminate.Support.Facades.DB: DB
  Illuminate.Support.Facades.Redis: Redis
  Illuminate.Database.ConnectionInterface: Illuminate.Database.Connection
rows:
  - call:
      - "{PDO,PDO.connect,Pdo.*}().{query,exec,prepare}"
      - mysqli().{query,real_query,multi_query,prepare,execute_query}
      - SQLite3().{query,querySingle,exec,prepare}
      - Doctrine.**.{executeQuery,executeStatement,prepare,createQuery,createNativeQuery}
      - Doctrine.**.fetch{AllAssociative,Associative,AllNumeric,One,FirstColumn}
      - "{DB,DB.connection(),Illuminate.Database.Connection()}.{select,selectOne,scalar,cursor,insert,update,delete}"
      - "{DB,DB.connection(),Illuminate.Database.Connection()}.{statement,affectingStatement,unprepared,raw}"
      - "{DB,Illuminate.Database}.**.getPdo().{query,exec,prepare}"
    # Laravel's builders and models.
    method: [whereRaw, orWhereRaw, selectRaw, havingRaw, orderByRaw, groupByRaw, fromRaw]
    capability: database/read
    sinks: {query: [0, query, sql, statement]}
    target: []
  - call: ["mysqli_{query,real_query,multi_query,prepare,execute_query}", "{sqlsrv_query,oci_parse,odbc_exec,pg_query_params}"]
    capability: database/read
    sinks: {query: 1}
    target: []
  - {call: [pg_query, pg_prepare], capability: database/read, sinks: {query: last}, target: []}
  # A connection of a kind that is not known.
  - method: [query, exec, prepare, select, statement, executeQuery, executeStatement, fetchAllAssociative, get_results, get_row, get_var]
    capability: database/read
    only_query_text: true
    sinks: {query: 0}
    target: []

  # Builders and models bind their values.
  - call:
      - "{DB.table,DB.connection().table}().**{get,first,find,count,pluck,value,paginate,exists}"
      - Illuminate.Database.Eloquent.Model.{query,all,find,findOrFail,first,count,with,latest,where*}
      - Doctrine.ORM.**.{find,findAll,findBy,findOneBy,getResult}
      - MongoDB.**.{find,findOne,aggregate,countDocuments}
      - "{Redis,Redis(),Predis.Client()}.{get,mget,hget,hGet,hgetall,hGetAll,keys,scan}"
    capability: database/read
    target: []
  - call:
      - "{DB.table,DB.connection().table}().**{insert,insertGetId}"
      - Illuminate.Database.Eloquent.Model{,.query()}.{create,firstOrCreate,insert}
      - Doctrine.ORM.**.persist
      - MongoDB.**.insert{One,Many}
      - "{Redis,Redis(),Predis.Client()}.{set,setex,hset,hSet,lpush,rpush}"
    capability: database/write
    target: []
  - call:
      - "{DB.table,DB.connection().table}().**{update,upsert,delete,truncate}"
      - Illuminate.Database.Eloquent.Model**.{save,update,updateOrCreate,delete,destroy,forceDelete,truncate}
      - Doctrine.ORM.**.remove
      - MongoDB.**.{update,delete}{One,Many}
      - "{Redis,Redis(),Predis.Client()}.{del,flushdb,flushall}"
    capability: database/mutate
    target: []
