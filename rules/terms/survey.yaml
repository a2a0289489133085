# What level 2 must know of libraries, beyond the rows in rules/apis. An entry holds library paths, split by spaces,
# in which `*` matches within one step and `**` matches anything.
kind: terms
terms:
  # The environment itself, and the calls that take a variable's name first.
  variable-tables: [os.environ os.environb process.env Bun.env import.meta.env java.lang.System.getenv()]
  variable-readers:
    - os.getenv os.getenvb os.environ.get os.environ.pop os.environ.setdefault os.environ.copy().get
    - decouple.config environs.Env() environs.Env().* environ.Env() environ.Env().* starlette.config.Config()
    - Deno.env.get Deno.env.has env-var.get
    - os.Getenv os.LookupEnv syscall.Getenv
    - std.env.var std.env.var_os dotenv.var dotenvy.var
    - java.lang.System.getenv java.lang.System.getenv().get* java.lang.System.getenv().containsKey
    - io.github.cdimascio.dotenv.**.get
    - System.Environment.GetEnvironmentVariable getenv
  # Classes whose fields are filled from variables of the same names.
  settings-bases: [pydantic_settings.BaseSettings pydantic.BaseSettings pydantic.v1.BaseSettings]
  # The options that give such a field another name, the strongest first.
  alias-options: [validation_alias alias env]

  listeners:
    - socket.socket().listen socket.create_server asyncio.start_server socketserver.*TCPServer socketserver.*UDPServer
    - http.server.*HTTPServer wsgiref.simple_server.make_server xmlrpc.server.SimpleXMLRPCServer
    - flask.Flask().run quart.Quart().run sanic.Sanic().run bottle.run bottle.Bottle().run waitress.serve hypercorn.**.serve
    - aiohttp.web.run_app aiohttp.web.TCPSite tornado.**.listen websockets.serve websockets.**.serve
    - gradio.**.launch grpc.**.add_insecure_port grpc.**.add_secure_port
    - net.createServer().listen tls.createServer().listen http.Server().listen ws.WebSocketServer ws.Server
    - express**.listen http.createServer**.listen @nestjs/core.**.listen @hapi/hapi.**.start socket.io.Server
    - net.Listen net.ListenTCP net.ListenPacket crypto/tls.Listen net/http.Serve net/http.Server().ListenAndServe*
    - github.com/gin-gonic/gin.*.Run github.com/labstack/echo.*.Start github.com/gofiber/fiber.*.Listen
    - actix_web.HttpServer.**.bind warp.serve axum.serve axum_server.bind* rocket.**.launch
    - java.net.ServerSocket com.sun.net.httpserver.HttpServer.create io.javalin.**.start org.eclipse.jetty.server.Server
    - System.Net.HttpListener().Start System.Net.Sockets.TcpListener().Start stream_socket_server
  # Applications that a separate server runs, once the code has given them a route.
  routers:
    - fastapi.FastAPI().get() fastapi.FastAPI().post() fastapi.FastAPI().websocket() fastapi.FastAPI().include_router
    - flask.Flask().route() flask.Flask().get() flask.Flask().post() flask.Flask().register_blueprint
    - org.springframework.web.bind.annotation.*Mapping jakarta.ws.rs.Path
    - GetMapping PostMapping PutMapping DeleteMapping RequestMapping

  # Beyond the `reply` rows of rules/sdks.
  model-calls:
    - openai**.create openai**.acreate openai**.generate anthropic.**.create groq**.create together**.create
    - "@anthropic-ai/**.create groq-sdk**.create ai.embed ai.embedMany"
    - litellm.*completion litellm.*embedding cohere**.chat* cohere**.embed cohere**.rerank mistralai.**.complete*
    - google.generativeai.**.generate_content* google.generativeai.**.send_message* vertexai.**.generate_content*
    - google.genai.**.embed_content @google/generative-ai.**.generateContent* @google/generative-ai.**.sendMessage*
    - huggingface_hub.*InferenceClient().* replicate.run ollama**.embed*
    - github.com/sashabaranov/go-openai.*.Create* github.com/tmc/langchaingo/llms**.Generate*
    - github.com/cloudwego/eino**.Generate github.com/cloudwego/eino**.Stream
  # Requests that are a POST once they have a body, and that may name another method.
  requests-with-body: [urllib.request.Request urllib.request.urlopen]

  # Files that JavaScript imports and that hold no code.
  asset-extensions: [json css scss svg png html md txt yaml yml]
  # Starts of import specifiers.
  database-libraries:
    - sqlite3 aiosqlite apsw duckdb psycopg psycopg2 asyncpg pg8000 pymysql MySQLdb mysql aiomysql mariadb pyodbc pymssql
    - oracledb cx_Oracle sqlalchemy sqlmodel peewee tortoise django.db pymongo motor redis aioredis valkey cassandra
    - neo4j elasticsearch opensearchpy clickhouse_connect clickhouse_driver snowflake.connector google.cloud.bigquery
    - google.cloud.firestore supabase influxdb_client
    - pg postgres mysql2 sqlite better-sqlite3 node:sqlite bun:sqlite mssql mongodb mongoose ioredis knex sequelize typeorm
    - drizzle-orm kysely @prisma/client @supabase/supabase-js @libsql/client neo4j-driver @elastic/elasticsearch
    - "@neondatabase/serverless @clickhouse/client @upstash/redis"
    - database/sql gorm.io github.com/jackc/pgx github.com/lib/pq github.com/go-sql-driver github.com/mattn/go-sqlite3
    - github.com/jmoiron/sqlx go.mongodb.org github.com/redis github.com/go-redis go.etcd.io/bbolt
    - sqlx diesel rusqlite tokio_postgres sea_orm
    - java.sql.DriverManager java.sql.Connection javax.sql jakarta.persistence javax.persistence org.hibernate
    - org.springframework.jdbc org.springframework.data.jpa org.springframework.data.mongodb com.mongodb org.apache.ibatis
    - Microsoft.EntityFrameworkCore Microsoft.Data.Sqlite Microsoft.Data.SqlClient Npgsql Dapper MongoDB.Driver PDO

  # Any use of one of these stands for a call to a model, if no such call is seen.
  model-libraries:
    - openai anthropic litellm groq cohere mistralai google.genai google.generativeai vertexai ollama
    - langchain_openai langchain_anthropic langchain_google_genai langchain_aws langchain_groq langchain_ollama
    - "@anthropic-ai/sdk @ai-sdk @google/genai @google/generative-ai @langchain/openai @langchain/anthropic groq-sdk"
    - github.com/anthropics/anthropic-sdk-go github.com/openai/openai-go github.com/sashabaranov/go-openai
    - google.golang.org/genai github.com/tmc/langchaingo/llms github.com/ollama/ollama/api
    - async_openai genai ollama_rs rig.providers
    - com.openai com.anthropic org.springframework.ai.chat.client org.springframework.ai.openai dev.langchain4j.model
  # Clients of web services. Where one of their methods has no row, the verb in its name says what it does.
  service-libraries:
    - httpx2 github gitlab jira atlassian notion_client slack_sdk discord tweepy praw stripe twilio googleapiclient
    - hubspot simple_salesforce pyairtable todoist_api_python spotipy sec_api yfinance googlemaps dropbox msgraph
    - googleapis @googleapis octokit @gitbeaker @notionhq/client @slack/web-api @linear/sdk discord.js twitter-api-v2
    - airtable jira.js @hubspot/api-client @doist/todoist-api-typescript @microsoft/microsoft-graph-client
    - github.com/google/go-github github.com/slack-go/slack gitlab.com/gitlab-org/api github.com/xanzy/go-gitlab
    - google.golang.org/api github.com/andygrunwald/go-jira github.com/bwmarrin/discordgo
    - octocrab serenity org.kohsuke.github com.slack.api com.google.api.services
  # Clients of databases with a method for each command, which are read in the same way.
  command-clients: [redis ioredis valkey]
  # The members of a client whose methods send nothing.
  client-settings: [headers params cookies]
  reading-words: [get list search fetch query find retrieve download head history]
  writing-words:
    - create add insert post send update put patch edit modify upload merge append reply mark assign dismiss archive invite
    - publish write move rename set lset setnx hincrby incrby decr xack xreadgroup zincrby
  removing-words:
    - delete del remove removedirs rm rmdir rmtree unlink rimraf trash drop destroy empty
    - flushdb flushall hdel xdel lrem srem zrem

  # Decorators, attributes and calls that wrap a function and do not have it called.
  plain-wrappers:
    - functools.* functools.*() contextlib.* typing.* typing_extensions.* abc.* dataclasses.* dataclasses.*() attr.** attrs.**
    - tenacity.** backoff.** cachetools.** async_lru.** numba.** deprecated.** inspect.* property staticmethod classmethod
    - isinstance issubclass callable hasattr getattr type super Object.*
    - Override Deprecated SuppressWarnings FunctionalInterface SafeVarargs Nullable NonNull NotNull Generated Json*
    - Data Getter Setter Builder Slf4j ToString EqualsAndHashCode *ArgsConstructor SneakyThrows ObsoleteAttribute SerializableAttribute
  # Base classes that call none of the methods that a project adds.
  plain-bases:
    - pydantic** enum.* typing.* typing_extensions.* collections.** dict list set str int tuple *Error *Exception
    - events events.EventEmitter Map Set Array sync.* context.Context
    - java.io.Serializable java.lang.*Exception java.lang.Cloneable Default std.default.Default
  # Methods that the language or a library calls on any object that has them.
  implicit-methods:
    - __enter__ __aenter__ __exit__ __aexit__ __del__ __call__ __iter__ __next__ __aiter__ __anext__ __await__
    - __getitem__ __setitem__ __delitem__ __getattr__ model_post_init ServeHTTP RoundTrip
