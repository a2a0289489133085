kind: apis
language: go
aliases:
  github.com/jmoiron/sqlx: database/sql
  github.com/jackc/pgx/pgxpool: github.com/jackc/pgx
  github.com/go-redis/redis: github.com/redis/go-redis
rows:
  - {call: "database/sql.{Open,OpenDB,Connect,MustConnect}", returns: &db database/sql.DB(), does: opaque}
  - {call: "database/sql.{DB,Conn}().{Begin,BeginTx,Beginx,Conn}", returns: *db, does: opaque}
  - &read {call: "database/sql.{DB,Tx,Conn}().{Query{,Row}{,x},Prepare{,x},NamedQuery}", capability: database/read, sinks: {query: 0}}
  - {<<: *read, call: "database/sql.{DB,Tx,Conn}().{Query{,Row}{,x}Context,PrepareContext,Get,Select}", sinks: {query: 1}}
  - {<<: *read, call: "database/sql.{DB,Tx,Conn}().{Get,Select}Context", sinks: {query: 2}}
  - &change {call: "database/sql.{DB,Tx,Conn}().{,Must,Named}Exec", capability: database/mutate, sinks: {query: 0}}
  - {<<: *change, call: "database/sql.{DB,Tx,Conn}().{,Named}ExecContext", sinks: {query: 1}}
  # A prepared statement takes only values.
  - {call: "database/sql.{Stmt,**.Prepare*,**.Stmt*}().Query*", capability: database/read, target: []}
  - {call: "database/sql.{Stmt,**.Prepare*,**.Stmt*}().Exec*", capability: database/mutate, target: []}
  # Projects often hide the driver behind an interface of their own.
  - {method: [QueryContext, QueryRowContext], capability: database/read, sinks: {query: 1}}
  - {method: ExecContext, capability: database/mutate, sinks: {query: 1}}
  - {method: [Query, QueryRow], capability: database/read, sinks: {query: [0, 1]}, only_query_text: true}
  - {method: Exec, capability: database/mutate, sinks: {query: [0, 1]}, only_query_text: true}

  - {<<: *read, call: "github.com/{jackc/pgx,ClickHouse/clickhouse-go*}.**.Query{,Row}", sinks: {query: 1}}
  - {<<: *change, call: "github.com/{jackc/pgx,ClickHouse/clickhouse-go*}.**.Exec", sinks: {query: 1}}
  - {<<: *read, call: ["gorm.io/gorm.**.{Raw,Where,Order,Having,Joins}", "cloud.google.com/go/bigquery.{NewClient,Client}().Query", "github.com/gocql/gocql.**.Query"]}
  - {<<: *change, call: gorm.io/gorm.**.Exec}
  - {call: "gorm.io/gorm.**.{Find,First,Take}", capability: database/read, target: []}
  - {call: "gorm.io/gorm.**.{Create,Save}", capability: database/write, target: []}
  - {call: "gorm.io/gorm.**.{Update,Updates,Delete}", capability: database/mutate, target: []}
  - {<<: *change, call: github.com/neo4j/neo4j-go-driver/neo4j.**.Run, sinks: {query: 1}}
  - {<<: *change, call: github.com/neo4j/neo4j-go-driver/neo4j.ExecuteQuery, sinks: {query: 2}}

  - {call: "go.mongodb.org/mongo-driver/mongo.**.{Find,FindOne,Aggregate,CountDocuments}", capability: database/read, target: []}
  - {call: "go.mongodb.org/mongo-driver/mongo.**.Insert{One,Many}", capability: database/write, target: []}
  - {call: "go.mongodb.org/mongo-driver/mongo.**.{{Update,Delete}{One,Many},ReplaceOne,Drop}", capability: database/mutate, target: []}
  - {call: "github.com/redis/go-redis.*.{Get,MGet,HGet,HGetAll,Keys,Scan,LRange,SMembers}", capability: database/read, target: 1}
  - {call: "github.com/redis/go-redis.*.{Set,HSet,LPush,RPush,SAdd}", capability: database/write, target: 1}
  - {call: "github.com/redis/go-redis.*.{Del,HDel,FlushDB,FlushAll,Do}", capability: database/mutate, target: 1}
  - {<<: *change, call: github.com/redis/go-redis.*.Eval, sinks: {query: 1}}
