# An entry is `domains => what they are`. A domain covers those below it, and may have two steps of a path.
# `name.*` is the name under `org`, `com` or `io`.
kind: terms
terms:
  suspicious-hosts:
    - ngrok.io ngrok.app ngrok.dev ngrok-free.app ngrok-free.dev trycloudflare.com loca.lt serveo.net localhost.run lhr.life bore.pub pinggy.link pagekite.me => a tunnel to someone's machine
    - webhook.site requestbin.com requestbin.net requestcatcher.com m.pipedream.net hookbin.com beeceptor.com postb.in requestrepo.com ptsv3.com => a catcher of requests
    - burpcollaborator.net oastify.com interact.sh oast.fun oast.pro oast.live oast.site oast.me oast.online dnslog.cn ceye.io canarytokens.com => a catcher of requests
    - pastebin.com paste.ee hastebin.com rentry.co termbin.com dpaste.org dpaste.com ghostbin.com ix.io sprunge.us paste.rs glot.io => a paste site
    - transfer.sh file.io 0x0.st anonfiles.com gofile.io temp.sh bashupload.com catbox.moe tmpfiles.org => an anonymous file drop
    - onion => a hidden service
  metadata-hosts: [169.254.169.254 169.254.170.2 metadata.google.internal 100.100.100.200 fd00:ec2::254]
  vendor-hosts:
    - anthropic.com openai.com googleapis.com google.com azure.com microsoft.com microsoftonline.com windows.net huggingface.co hf.co
    - openrouter.ai groq.com mistral.ai together.xyz together.ai deepseek.com x.ai cohere.com perplexity.ai fireworks.ai replicate.com
    - github.com gitlab.com bitbucket.org atlassian.net atlassian.com linear.app notion.com slack.com figma.com sentry.io
    - vercel.com netlify.com cloudflare.com render.com heroku.com supabase.co supabase.com stripe.com twilio.com sendgrid.com
    - datadoghq.com pagerduty.com okta.com auth0.com salesforce.com shopify.com npmjs.* pypi.*
  model-hosts:
    - api.openai.com api.anthropic.com generativelanguage.googleapis.com api.mistral.ai api.deepseek.com api.x.ai api.cohere.com
    - openrouter.ai ai-gateway.vercel.sh api.groq.com api.together.xyz api.together.ai api.perplexity.ai api.fireworks.ai
  vendor-installers:
    - rustup.rs astral.sh bun.sh bun.com deno.land get.docker.com download.docker.com get.pnpm.io install.python-poetry.org bootstrap.pypa.io pyenv.run
    - nodesource.com get.volta.sh fnm.vercel.app get.sdkman.io mise.run mise.jdx.dev pixi.sh nixos.org install.determinate.systems anaconda.com
    - claude.ai ollama.com ollama.ai hf.co huggingface.co cursor.com opencode.ai fly.io tailscale.com get.pulumi.com sentry.io starship.rs taskfile.dev just.systems
    - aka.ms dot.net packages.microsoft.com sdk.cloud.google.com dl.google.com awscli.amazonaws.com releases.hashicorp.com getcomposer.org go.dev
    - dl.k8s.io get.k3s.io kind.sigs.k8s.io get.helm.sh istio.io linkerd.io fluxcd.io foundry.paradigm.xyz codecov.io install.duckdb.org clickhouse.com min.io
    - raw.githubusercontent.com/homebrew raw.githubusercontent.com/nvm-sh raw.githubusercontent.com/ohmyzsh raw.githubusercontent.com/helm github.com/conda-forge
    - raw.githubusercontent.com/golangci raw.githubusercontent.com/aquasecurity raw.githubusercontent.com/anchore raw.githubusercontent.com/kubernetes-sigs
  # `words of a variable's name or a store's path => the domains of those who issue such a key`
  issuers:
    - github gh => github.com githubusercontent.com githubcopilot.com ghcr.* github.ai azure.com
    - gitlab => gitlab.com
    - openai => openai.com azure.com
    - anthropic claude => anthropic.com claude.ai claude.com
    - aws => amazonaws.com amazon.com api.aws
    - google gemini gcp gcloud => googleapis.com google.com run.app cloudfunctions.net
    - azure => azure.com microsoft.com microsoftonline.com windows.net azure.net azurewebsites.net visualstudio.com
    - hf huggingface => huggingface.co hf.co hf.space huggingface.cloud
    - slack => slack.com
    - stripe => stripe.com
    - npm npmrc => npmjs.*
    - pypi pypirc twine => pypi.*
    - cloudflare => cloudflare.com
    - vercel => vercel.com vercel.sh vercel.app
    - twilio => twilio.com
    - sendgrid => sendgrid.com
    - wechat weixin wecom => weixin.qq.com
    - feishu lark => feishu.cn larksuite.com larkoffice.com
    - database db ssh postgres mysql => localhost
