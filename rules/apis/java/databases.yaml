kind: apis
language: java
aliases:
  javax.persistence: jakarta.persistence
rows:
  - {call: [java.sql.DriverManager.getConnection, "{javax.sql.DataSource,com.zaxxer.hikari.HikariDataSource}().getConnection"], returns: java.sql.Connection()}
  - {method: createStatement, does: opaque, returns: java.sql.Statement()}
  # A query row says `read`; the mode is raised from the text of the query.
  - call:
      - java.sql.Statement().{execute,executeQuery,addBatch}
      - java.sql.Connection().{prepareStatement,prepareCall}
      - org.springframework.jdbc.core.{JdbcTemplate,JdbcOperations,namedparam.NamedParameterJdbcTemplate}().{query,queryFor*,execute}
      - org.springframework.{jdbc.core.simple.JdbcClient,r2dbc.core.DatabaseClient}{,.create}().sql
      - "{jakarta.persistence.EntityManager,org.hibernate.Session}().create{,Native,SQL}Query"
      - org.jdbi.v3.core.**.{createQuery,createUpdate,execute}
      - org.neo4j.driver.**.{run,executableQuery}
      - org.springframework.data.neo4j.core.Neo4jClient().query
      - com.datastax.oss.driver.**.{execute,prepare}
    capability: database/read
    sinks: {query: 0}
    target: []
  - call:
      - java.sql.Statement().{executeUpdate,executeLargeUpdate}
      - org.springframework.jdbc.core.{JdbcTemplate,JdbcOperations,namedparam.NamedParameterJdbcTemplate}().{update,batchUpdate}
    capability: database/write
    sinks: {query: 0}
    target: []
  - {method: [executeQuery, prepareStatement, prepareCall], capability: database/read, sinks: {query: 0}, target: []}
  - {method: executeUpdate, capability: database/write, sinks: {query: 0}, target: []}
  - {method: [queryForList, queryForObject, queryForMap], only_query_text: true, capability: database/read, sinks: {query: 0}, target: []}
  - {call: "java.sql.{Connection().getMetaData,DatabaseMetaData}().get*", capability: database/read}

  - call:
      - com.mongodb.client.**.{find,aggregate,countDocuments,distinct,listCollectionNames,listDatabaseNames}
      - org.springframework.data.mongodb.core.MongoTemplate().{find*,aggregate,count}
      - org.springframework.data.**Repository().{find*,count,exists*,get*}
      - "{redis.clients.jedis,org.springframework.data.redis.core}.**.{get,mget,hget,hgetAll,keys,scan}"
      - co.elastic.clients.elasticsearch.**.search
      - org.apache.solr.client.solrj.**Client().{query,getById}
    capability: database/read
  - call:
      - com.mongodb.client.**.{insertOne,insertMany,createCollection,createIndex}
      - org.springframework.data.{mongodb.core.MongoTemplate,**Repository}().{save*,insert}
      - "{redis.clients.jedis,org.springframework.data.redis.core}.**.{set,setex,hset,lpush,rpush,sadd}"
      - jakarta.persistence.EntityManager().persist
      - org.apache.solr.client.solrj.**Client().{add,addBean}
    capability: database/write
  - call:
      - com.mongodb.client.**.{updateOne,updateMany,replaceOne,deleteOne,deleteMany,drop}
      - org.springframework.data.{mongodb.core.MongoTemplate,**Repository}().{delete*,remove,update*}
      - "{redis.clients.jedis,org.springframework.data.redis.core}.**.{del,delete,flushAll,flushDB}"
      - jakarta.persistence.EntityManager().{merge,remove}
    capability: database/mutate
