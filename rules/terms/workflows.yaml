# What the nodes and tools of n8n, Dify and Google ADK do. The first entry that has a name applies. Names and
# parameters are split by spaces, and `*` may stand first or last in a name.
kind: terms
terms:
  # `node types => role => the fields of the result that a model or a stranger fills => the parameters that are a
  # system prompt`. Without fields, all count. A type is given without its package, and without `Tool` at its end.
  n8n-roles:
    - agent openAiAssistant => agent => output => options.systemMessage options.prefix instructions
    - chainLlm chainRetrievalQa chainSummarization informationExtractor => chain
      => output text message content response choices data => options.systemPromptTemplate
    - openAi anthropic googleGemini ollama perplexity => chain
      => output text message content response choices data => options.system options.systemMessage options.instructions
    - lmChat* lmOpenAi lmOllama lmCohere lmOpenHuggingFaceInference => model
    - memoryManager => action
    - memory* => memory
    - mcpClient => mcp-client
    - mcpTrigger => mcp-server
    - "*Hitl => review"
    - webhook => web-trigger => body query headers params
    - chatTrigger => web-trigger => chatInput
    - formTrigger => web-trigger
    - twilioTrigger => message-trigger => Body data
    - telegramTrigger gmailTrigger emailReadImap microsoftOutlookTrigger slackTrigger whatsAppTrigger githubTrigger
      gitlabTrigger typeformTrigger jotFormTrigger rssFeedReadTrigger => message-trigger
    - noOp merge wait limit sort splitInBatches removeDuplicates respondToWebhook => relay
    - if filter switch textClassifier => test
    - guardrails => guardrail
    - set => set
    - splitOut => split

  # The other lists have `names => what it does => kind of sink => the parameters that are such a sink`. What it does
  # is a capability or `nothing`, then `sandbox` if that is not on the host, and `untrusted` if it reads outside text.
  # An n8n node's mode is that of its default operation.
  n8n-actions:
    - executeCommand ssh => shell/execute => shell => command
    - code toolCode function functionItem => code/execute sandbox => code => jsCode pythonCode functionCode
    - httpRequest toolHttpRequest rssFeedRead graphql => network/read untrusted => url => url endpoint
    - toolSerpApi toolWikipedia toolSearXng hackerNews reddit tavily jinaAi => network/read sandbox untrusted
    - toolWolframAlpha => network/read sandbox
    - readWriteFile readBinaryFile readBinaryFiles => filesystem/read => path => fileSelector filePath fileName
    - writeBinaryFile => filesystem/write => path => fileName
    - postgres mySql microsoftSql oracleDatabase snowflake timescaleDb questDb crateDb googleBigQuery
      => database/write => query => query sqlQuery
    - mongoDb => database/read => query => query
    - supabase dataTable => database/write
    - redis airtable baserow nocoDb googleSheets microsoftExcel elasticsearch awsDynamoDb => database/read
    - vectorStore* toolVectorStore => rag/read
    - gmail emailSend microsoftOutlook slack telegram discord whatsApp twilio mattermost microsoftTeams sendGrid
      mailgun twitter linkedIn => messaging/write untrusted
    - googleDrive googleDocs googleCalendar googleTasks googleContacts microsoftOneDrive dropbox s3 awsS3 notion jira
      linear trello todoist github gitlab hubspot salesforce wordpress => cloud/write
    - awsLambda => cloud/execute

  dify-nodes:
    - code => code/execute sandbox
    - http-request => network/read => url => url
    - knowledge-retrieval => rag/read
    - agent => nothing => prompt => agent_parameters.instruction.value
  dify-tools:
    - simple_code run_code => code/execute sandbox => code => code
    - run_command => shell/execute sandbox => shell => command
    - ssh_execute => shell/execute => shell => command
    - sql_execute sql_query rookie_excute_sql => database/mutate => query => query sql query_sql
    - webscraper => network/read untrusted => url => url
    - jina_reader scrape crawl tavily_extract => network/read sandbox untrusted
    - google_search bing_web_search ddgo_* tavily_search searxng_search brave_search serper jina_search
      wikipedia_search arxiv_search pubmed_search perplexity => network/read sandbox untrusted
    - send_mail* *_webhook *_group_bot send_message => messaging/write

  # ADK's own tools. A config sets none of their parameters, so they have no sinks.
  adk-tools:
    - google_search enterprise_web_search google_maps_grounding url_context => network/read sandbox untrusted
    - load_web_page => network/read untrusted
    - VertexAiSearchTool DiscoveryEngineSearchTool VertexAiRagRetrieval => rag/read
    - load_memory preload_memory load_artifacts => memory/read
    - exit_loop get_user_choice transfer_to_agent => nothing
