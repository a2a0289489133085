# Package names and hosts for skill/risky-dependency. An entry is words split by spaces, in lower case. PyPI's
# names have `-` for `_` and `.`.
kind: terms
terms:
  # Names that are worth imitating.
  well-known-packages/pypi:
    - requests urllib3 httpx httpcore aiohttp websockets websocket-client certifi charset-normalizer chardet idna
    - requests-oauthlib requests-toolbelt oauthlib paramiko cryptography pycryptodome pyopenssl pyjwt bcrypt keyring
    - setuptools wheel virtualenv poetry packaging typing-extensions importlib-metadata platformdirs filelock
    - numpy pandas scipy matplotlib seaborn plotly polars pyarrow scikit-learn scikit-image statsmodels sympy
    - networkx xgboost lightgbm torch torchvision torchaudio tensorflow tensorboard keras onnxruntime opencv-python
    - transformers tokenizers datasets accelerate diffusers safetensors sentence-transformers huggingface-hub spacy
    - openai openai-agents openai-whisper anthropic claude-agent-sdk tiktoken litellm ollama mistralai cohere
    - google-genai google-generativeai google-adk google-auth google-api-python-client google-cloud-storage
    - langchain langchain-core langchain-community langchain-openai langchain-anthropic langgraph langsmith
    - llama-index crewai smolagents pydantic-ai autogen-agentchat semantic-kernel chromadb qdrant-client pinecone
    - fastmcp mcp-server-fetch mcp-server-git mcp-server-time mcp-server-sqlite mcp-atlassian markitdown
    - flask django djangorestframework fastapi starlette uvicorn gunicorn werkzeug jinja2 markupsafe streamlit gradio
    - pydantic pydantic-settings jsonschema marshmallow attrs protobuf grpcio orjson simplejson msgpack
    - pyyaml ruamel-yaml tomlkit python-dotenv python-dateutil python-multipart xmltodict defusedxml
    - sqlalchemy alembic psycopg2 psycopg2-binary asyncpg pymysql mysql-connector-python pymongo redis celery duckdb
    - elasticsearch boto3 botocore awscli s3transfer azure-identity azure-storage-blob kubernetes docker ansible
    - beautifulsoup4 scrapy selenium playwright html5lib feedparser markdown yt-dlp youtube-transcript-api
    - pillow imageio moviepy pydub ffmpeg-python pytesseract qrcode cairosvg pygame pyautogui pyperclip
    - pypdf pypdf2 pdfplumber pdf2image pymupdf reportlab weasyprint python-docx python-pptx openpyxl xlsxwriter
    - click typer colorama termcolor tabulate loguru pygments prompt-toolkit psutil tenacity watchdog jellyfish
    - pytest pytest-asyncio pytest-cov coverage black flake8 pylint isort pre-commit pyinstaller cython
    - jupyter jupyterlab notebook ipython ipykernel gitpython pygithub slack-sdk discord-py python-telegram-bot
    - stripe twilio sentry-sdk yfinance biopython solana pyparsing cachetools more-itertools dnspython
  well-known-packages/npm:
    - react react-dom react-router react-router-dom react-native redux svelte jquery bootstrap tailwindcss postcss
    - autoprefixer styled-components framer-motion lucide-react react-icons classnames electron
    - express fastify body-parser cookie-parser helmet morgan multer socket.io graphql axios node-fetch undici
    - lodash underscore moment dayjs date-fns bluebird async semver nanoid debug minimist minimatch js-yaml
    - chalk colors commander yargs inquirer dotenv cross-env cross-spawn fs-extra rimraf mkdirp chokidar execa
    - typescript ts-node tslib eslint prettier webpack webpack-cli rollup esbuild nodemon concurrently husky
    - mocha vitest cypress playwright playwright-core puppeteer puppeteer-core cheerio jsdom lighthouse
    - mongoose mongodb mysql mysql2 sqlite3 better-sqlite3 redis ioredis sequelize prisma drizzle-orm
    - jsonwebtoken bcrypt bcryptjs crypto-js passport nodemailer winston validator handlebars
    - sharp canvas pdf-lib pdf-parse pdfjs-dist pdfkit pptxgenjs exceljs mammoth marked markdown-it mermaid
    - openai langchain llamaindex ollama mcp-remote firecrawl-mcp chrome-devtools-mcp tavily-mcp
    - aws-sdk firebase firebase-tools stripe twilio discord.js ethers vercel wrangler netlify-cli
    - create-react-app create-next-app create-vite shadcn
    - "@modelcontextprotocol/sdk @modelcontextprotocol/inspector @modelcontextprotocol/server-filesystem"
    - "@modelcontextprotocol/server-memory @modelcontextprotocol/server-github @modelcontextprotocol/server-postgres"
    - "@modelcontextprotocol/server-everything @modelcontextprotocol/server-sequential-thinking"
    - "@modelcontextprotocol/server-puppeteer @modelcontextprotocol/server-slack"
    - "@modelcontextprotocol/server-brave-search @playwright/mcp @playwright/test @upstash/context7-mcp"
    - "@anthropic-ai/sdk @anthropic-ai/claude-code @anthropic-ai/claude-agent-sdk @openai/agents @openai/codex"
    - "@google/genai @google/gemini-cli @langchain/core @langchain/openai @langchain/langgraph @ai-sdk/openai"
    - "@ai-sdk/anthropic @notionhq/client @notionhq/notion-mcp-server @supabase/supabase-js @slack/web-api"
    - "@octokit/rest @aws-sdk/client-s3 @azure/identity @azure/mcp @sentry/node @prisma/client @solana/web3.js"
    - "@types/node @types/react @babel/core @angular/core @angular/cli @nestjs/core @tanstack/react-query"

  # Real packages that only happen to look like one of those.
  distinct-packages/pypi:
    - scapy psycopg psycopg-binary authlib cchardet dataset datazets django-rest-framework fastai pyaml pycryptodomex
    - pymantic pymssql pymupdfb python python-ffmpeg tensorboardx unicorn
  distinct-packages/npm:
    - color babel-core angular-cli fs.extra graphiql node-ts prettierx ttypescript yaml-js playwright-test minimost
    - classname class-names pdf-parser inquire

  # `names => what replaced them`, where the makers themselves say so.
  abandoned-packages/pypi:
    - sklearn => scikit-learn
    - pycrypto
    - nose
    - oauth2client => google-auth
  abandoned-packages/npm:
    - request request-promise request-promise-native
    - node-sass => sass
    - tslint babel-eslint
    - left-pad

  # Those who run public registries, large mirrors, or an index of their own packages. A domain stands for those below it,
  # and `name.*` for the name under `org`, `com` or `io`.
  package-hosts:
    - pypi.* pythonhosted.* python.org npmjs.* yarnpkg.* jsr.* crates.* golang.* packagist.* nuget.* maven.* apache.org
    - pytorch.* pyg.org dgl.ai nvidia.com vllm.ai piwheels.* flashinfer.ai huggingface.github.io sheetjs.com
    - npmmirror.* tsinghua.edu.cn aliyun.com ustc.edu.cn tencent.com huaweicloud.com
  # Where a package that is named by its address commonly lives.
  code-hosts: [github.com gitlab.com bitbucket.org codeberg.org huggingface.co]
