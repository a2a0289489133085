# What the tools of widely used MCP servers can do. A name is that of the package or image, without its scope,
# folder or version. A bare word such as `git` or `memory` would match any argument, so it is not listed.
# A remote server goes by its host.
kind: apis
programs:
  # Files and processes
  - {names: [server-filesystem, mcp-server-filesystem, mcp-filesystem-server], serves: [filesystem/read, filesystem/mutate]}
  - {names: [mcp-server-git, git-mcp-server], serves: [filesystem/read, filesystem/mutate]}
  - {names: [desktop-commander, mcp-server-commands, mcp-shell-server], serves: [shell/execute, filesystem/read, filesystem/mutate]}
  - {names: markitdown-mcp, serves: [filesystem/read, network/read]}

  # The web
  - {names: [mcp-server-fetch, fetcher-mcp, firecrawl-mcp], serves: network/read}
  - names: [server-brave-search, brave-search-mcp-server, tavily-mcp, exa-mcp-server, duckduckgo-mcp-server, context7-mcp, server-google-maps]
    serves: network/read
  - names: [server-puppeteer, "@playwright/mcp", playwright-mcp, playwright-mcp-server, chrome-devtools-mcp, mcp-server-browserbase]
    serves: [browser/execute, network/read]

  # Services
  - {names: [server-github, github-mcp-server, server-gitlab, mcp-gitlab], serves: [network/read, network/mutate]}
  - {names: [notion-mcp-server, mcp-atlassian], serves: [network/read, network/mutate]}
  - {names: [server-gdrive, mcp-server-sentry], serves: network/read}
  - {names: [server-slack, slack-mcp-server, server-gmail-autoauth-mcp], serves: [messaging/read, messaging/write]}
  - {names: [mcp-server-kubernetes, kubernetes-mcp-server, mcp-server-docker], serves: container/execute}
  - {names: [awslabs.aws-api-mcp-server, mcp-server-cloudflare, gcloud-mcp], serves: [cloud/read, cloud/mutate]}

  # Data
  - {names: [server-postgres, mcp-server-postgres], serves: database/read}
  - names: [postgres-mcp, mcp-server-sqlite, server-redis, mongodb-mcp-server, mcp-server-supabase, mcp-server-neon, dbhub]
    serves: [database/read, database/mutate]
  - {names: [server-memory, mcp-server-memory], serves: [memory/read, memory/mutate]}
  - {names: [mcp-server-qdrant, chroma-mcp], serves: [rag/read, rag/write]}
  - {names: server-aws-kb-retrieval, serves: rag/read}

  # Remote servers
  - names: [mcp.context7.com, mcp.deepwiki.com, mcp.exa.ai, mcp.tavily.com, mcp.firecrawl.dev, learn.microsoft.com,
            developers.openai.com, knowledge-mcp.global.api.aws]
    serves: network/read
  - names: [api.githubcopilot.com, mcp.linear.app, mcp.notion.com, mcp.atlassian.com, mcp.asana.com, mcp.stripe.com]
    serves: [network/read, network/mutate]
  - {names: [mcp.supabase.com, mcp.neon.tech], serves: [database/read, database/mutate]}
  - {names: mcp.slack.com, serves: [messaging/read, messaging/write]}

  # Images
  - {names: mcp/filesystem, serves: [filesystem/read, filesystem/mutate]}
  - {names: mcp/fetch, serves: network/read}
