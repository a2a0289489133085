kind: apis
language: csharp
# Every ADO.NET provider has the same classes under names of its own.
aliases:
  Microsoft.Data.SqlClient.SqlConnection: System.Data.Common.DbConnection
  Microsoft.Data.SqlClient.SqlCommand: System.Data.Common.DbCommand
  System.Data.SqlClient.SqlConnection: System.Data.Common.DbConnection
  System.Data.SqlClient.SqlCommand: System.Data.Common.DbCommand
  Microsoft.Data.Sqlite.SqliteConnection: System.Data.Common.DbConnection
  Microsoft.Data.Sqlite.SqliteCommand: System.Data.Common.DbCommand
  System.Data.SQLite.SQLiteConnection: System.Data.Common.DbConnection
  System.Data.SQLite.SQLiteCommand: System.Data.Common.DbCommand
  Npgsql.NpgsqlConnection: System.Data.Common.DbConnection
  Npgsql.NpgsqlCommand: System.Data.Common.DbCommand
  MySqlConnector.MySqlConnection: System.Data.Common.DbConnection
  MySqlConnector.MySqlCommand: System.Data.Common.DbCommand
  MySql.Data.MySqlClient.MySqlConnection: System.Data.Common.DbConnection
  MySql.Data.MySqlClient.MySqlCommand: System.Data.Common.DbCommand
  Oracle.ManagedDataAccess.Client.OracleConnection: System.Data.Common.DbConnection
  Oracle.ManagedDataAccess.Client.OracleCommand: System.Data.Common.DbCommand
  System.Data.Odbc.OdbcConnection: System.Data.Common.DbConnection
  System.Data.Odbc.OdbcCommand: System.Data.Common.DbCommand
  System.Data.OleDb.OleDbConnection: System.Data.Common.DbConnection
  System.Data.OleDb.OleDbCommand: System.Data.Common.DbCommand
  DuckDB.NET.Data.DuckDBConnection: System.Data.Common.DbConnection
  DuckDB.NET.Data.DuckDBCommand: System.Data.Common.DbCommand
  System.Data.IDbConnection: System.Data.Common.DbConnection
  System.Data.IDbCommand: System.Data.Common.DbCommand
rows:
  # A query row says `read`; the mode is raised from the text of the query.
  - {call: System.Data.Common.DbConnection, does: opaque}
  - {method: CreateCommand, sinks: {query: 0}, returns: System.Data.Common.DbCommand()}
  - call:
      - System.Data.Common.DbCommand
      - "{Microsoft.Data.SqlClient.Sql,System.Data.SqlClient.Sql,Npgsql.Npgsql,MySqlConnector.MySql}DataAdapter"
    capability: database/read
    sinks: {query: [0, cmdText, commandText]}
    target: []
  - call: System.Data.Common.DbCommand().Execute{Reader,Scalar}{,Async}
    capability: database/read
    sinks: {query: self.CommandText}
    target: []
  - {call: "System.Data.Common.DbCommand().ExecuteNonQuery{,Async}", capability: database/mutate, sinks: {query: self.CommandText}, target: []}
  - {call: System.Data.Common.DbCommand().Parameters.*, does: opaque}

  # Dapper and Entity Framework. `FromSql` and the `Interpolated` methods bind what is put into them.
  - call: System.Data.Common.DbConnection().{Query*,Execute*}
    method: [FromSqlRaw, SqlQueryRaw]
    capability: database/read
    sinks: {query: [0, sql]}
    target: []
  - {call: Dapper.CommandDefinition, does: same, operands: [0, commandText]}
  - method: [Query, QueryAsync, QueryFirstAsync, QueryFirstOrDefaultAsync, QuerySingleAsync, QuerySingleOrDefaultAsync, ExecuteAsync, ExecuteScalarAsync]
    capability: database/read
    sinks: {query: [0, sql]}
    only_query_text: true
    target: []
  - {method: [ExecuteSqlRaw, ExecuteSqlRawAsync], capability: database/mutate, sinks: {query: [0, sql]}, target: []}
  - {method: [FromSql, FromSqlInterpolated, SqlQuery], capability: database/read}
  - {method: [SaveChanges, SaveChangesAsync], capability: database/write}
  - {method: [ExecuteSql, ExecuteSqlAsync, ExecuteSqlInterpolated, ExecuteSqlInterpolatedAsync, ExecuteDeleteAsync, ExecuteUpdateAsync], capability: database/mutate}

  - call: SqlSugar.{SqlSugarClient,SqlSugarScope,ISqlSugarClient}().Ado.{SqlQuery*,Get*,ExecuteCommand*}
    capability: database/read
    sinks: {query: [0, sql]}
    target: []

  # Other query languages
  - call:
      - Microsoft.Azure.Cosmos.{QueryDefinition,Container().GetItemQueryIterator}
      - Neo4j.Driver.{IDriver,IAsyncSession,GraphDatabase.Driver}().{,**.}{RunAsync,ExecutableQuery}
      - System.Management.ManagementObjectSearcher
    capability: database/read
    sinks: {query: 0}
    target: []
  - call: ["Kusto.Data.{Common.ICslQueryProvider,Net.Client.KustoClientFactory.*}().ExecuteQueryAsync", Azure.Monitor.Query.LogsQueryClient().QueryWorkspaceAsync]
    capability: database/read
    sinks: {query: 1}
    target: []

  - call:
      - MongoDB.Driver.{MongoClient,IMongoClient,IMongoDatabase,IMongoCollection}().{,**.}{Find,Aggregate,CountDocuments}{,Async}
      - StackExchange.Redis.{IDatabase(),ConnectionMultiplexer**}.{String,Hash}Get*
      - Microsoft.Azure.Cosmos.Container().ReadItemAsync
    capability: database/read
  - call:
      - MongoDB.Driver.{MongoClient,IMongoClient,IMongoDatabase,IMongoCollection}().{,**.}Insert{One,Many}{,Async}
      - StackExchange.Redis.{IDatabase(),ConnectionMultiplexer**}.{String,Hash}Set*
      - Microsoft.Azure.Cosmos.Container().{Create,Upsert}ItemAsync
    capability: database/write
  - call:
      - MongoDB.Driver.{MongoClient,IMongoClient,IMongoDatabase,IMongoCollection}().{,**.}{Update,Replace,Delete}{One,Many}{,Async}
      - StackExchange.Redis.{IDatabase(),ConnectionMultiplexer**}.{Key,Hash}Delete*
      - Microsoft.Azure.Cosmos.Container().{Delete,Replace,Patch}ItemAsync
    capability: database/mutate
