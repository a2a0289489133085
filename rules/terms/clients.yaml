# Words for reading assistants' settings and MCP configs.
kind: terms
terms:
  # Claude Code's own tools.
  shell-tools: [Bash, PowerShell, Monitor]
  reading-tools: [Read, Glob, Grep, LS, NotebookRead]
  editing-tools: [Write, Edit, MultiEdit, NotebookEdit]
  web-tools: [WebFetch, WebSearch]
  delegating-tools: [Agent, Task]

  # What runs the program or code that follows it, without a version, and the options that leave that so.
  command-runners:
    [sh, bash, zsh, dash, fish, cmd, powershell, pwsh, eval, exec, env, sudo, xargs, nohup, watch, python, py,
     node, deno, deno run, deno eval, bun, bun x, tsx, ruby, perl, php, lua, osascript, npx, bunx, pnpx, uvx, npm exec,
     pnpm dlx, pnpm exec, yarn dlx, yarn exec, uv run, uv run python, uv tool run, pipx run, poetry run,
     poetry run python, pipenv run, conda run, bundle exec, direnv exec, devbox run, mise exec, docker run]
  runner-options: [-c, -lc, -e, -m, -r, -y, --yes, --eval, --rm, -Command, /c, "-", "--"]

  # Settings.
  pathless-tools: [Write, MultiEdit, NotebookEdit, Glob]
  blocking-hook-events:
    [PreToolUse, PermissionRequest, UserPromptSubmit, preToolUse, BeforeTool, beforeShellExecution,
     beforeMCPExecution, beforeReadFile, pre_run_command, pre_mcp_tool_use, pre_write_code, pre_read_code]
  hook-refusals: [exit 2, exit(2), deny, '"block"', "'block'"]
  # Switches, lists and maps whose growth widens or narrows what may be done.
  opening-settings:
    [enableAllProjectMcpServers, enabledMcpjsonServers, enabledPlugins, disableAllHooks, sandbox.excludedCommands,
     sandbox.enableWeakerNestedSandbox, sandbox.filesystem.disabled, sandbox.filesystem.allowWrite,
     sandbox.network.allowedDomains, sandbox.network.allowUnixSockets, sandbox.network.allowAllUnixSockets]
  closing-settings:
    [disabledMcpjsonServers, allowManagedHooksOnly, allowManagedPermissionRulesOnly, sandbox.filesystem.denyRead,
     sandbox.filesystem.denyWrite, sandbox.network.deniedDomains]
  command-settings:
    [apiKeyHelper, statusLine, subagentStatusLine, fileSuggestion, otelHeadersHelper, awsAuthRefresh,
     awsCredentialExport, gcpAuthRefresh]
  code-loading-variables:
    [LD_PRELOAD, LD_AUDIT, DYLD_INSERT_LIBRARIES, BASH_ENV, ZDOTDIR, PROMPT_COMMAND, PYTHONSTARTUP, PERL5OPT,
     GIT_SSH_COMMAND, GIT_EXTERNAL_DIFF, CLAUDE_CODE_SHELL_PREFIX]
  node-loading-options: [-r, --require, --import, --loader, --experimental-loader]
  unchecked-tls-settings:
    [node_tls_reject_unauthorized=0, pythonhttpsverify=0, git_ssl_no_verify=1, git_ssl_no_verify=true]
  model-makers-hosts: [anthropic.com, claude.com]
  # Only hosts on which a stranger cannot run a service.
  model-provider-hosts:
    [openrouter.ai, api.deepseek.com, api.moonshot.ai, api.moonshot.cn, api.kimi.com, api.z.ai, open.bigmodel.cn,
     api.minimax.io, api.minimaxi.com, dashscope.aliyuncs.com, dashscope-intl.aliyuncs.com, api.siliconflow.cn,
     ai-gateway.vercel.sh, aiplatform.googleapis.com, api.githubcopilot.com]

  # What clients fill in with the project's folder.
  project-variables: [CLAUDE_PROJECT_DIR, workspaceFolder]

  # Paths, in lower case.
  home-variables: ["~", $home, "${home}", "${env:home}", "${userhome}", "{env:home}", "%userprofile%", "${userprofile}", "${env:userprofile}"]
  sensitive-home-paths:
    [.ssh, .aws, .gnupg, .kube, .azure, .netrc, .npmrc, .git-credentials, .config/gcloud, .config/gh, .bashrc,
     .bash_profile, .profile, .zshrc, .zshenv, .zprofile, .gitconfig, .claude.json, .claude/settings.json,
     .claude/hooks, library/keychains, library/launchagents, .config/autostart]
  sensitive-home-folders: [.claude, .config, library, appdata]
  system-folders: [etc, usr, bin, usr/bin, usr/local, usr/local/bin, var, windows, private/etc]
  temporary-folders: [tmp, var/tmp, private/tmp, var/folders]

  # Launch commands. A package runner is the words that fetch a package and run it.
  package-runners/npm: [npx, bunx, pnpx, bun x, npm exec, pnpm dlx, yarn dlx]
  package-runners/pypi: [uvx, uv tool run, pipx run]
  package-runners/image: [docker run, docker container run, podman run, nerdctl run]
  runner-value-options:
    [-p, --package, --from, --spec, --with, --python, --index, --index-url, --extra-index-url, --default-index,
     --registry, --directory, --project, --prefix, --cache, --env-file, --with-requirements, --refresh-package,
     --prerelease, --python-preference, --loglevel, --node-options, --constraints, --exclude-newer]
  container-switches:
    [-i, -t, -d, -q, -P, -it, -ti, -itd, --rm, --init, --interactive, --tty, --detach, --privileged, --read-only,
     --quiet, --no-healthcheck, --publish-all, --replace]
  container-escapes:
    [--privileged, --privileged=true, --pid=host, --cap-add=all, --cap-add=sys_admin, --cap-add=cap_sys_admin,
     --cap-add=sys_module]
  mcp-bridges: [mcp-remote, mcp-proxy, supergateway]
  risky-tool-words:
    [exec, execute, run, eval, evaluate, shell, command, terminal, write, edit, delete, remove, drop, move, send,
     push, merge, deploy, apply, transfer, kill]
  reading-verbs: [get, list, read, search, describe, find, check]
  # `seen=meant`. The last that matches counts.
  name-look-alikes:
    ["-=", "_=", ".=", " =", 0=o, 1=l, i=l, rn=m, vv=w, "\u0430=a", "\u0435=e", "\u043e=o", "\u0440=p", "\u0441=c",
     "\u0443=y", "\u0445=x", "\u0456=l", "\u0455=s", "\u0458=j", "\u04bb=h", "\u03bf=o", "\u03b9=l", "\u03bd=v",
     "\u0131=l", "\u0261=g", "\u200b=", "\u200c=", "\u200d=", "\u2010=", "\u2011="]

  # Inline secrets. A name is judged by its words.
  secret-name-endings:
    [key, apikey, token, authtoken, accesstoken, secret, password, passwd, pass, pgpassword, passphrase, pat,
     authorization, auth, credential, credentials, cookie, bearer]
  public-name-words: [public, publishable, anon]
  plain-key-kinds: [project, space, cache, sort, partition, primary, host, site, org, organization, issue, file]
  stand-in-parts:
    [your, example, placeholder, change, replace, insert, paste, _here, -here, dummy, sample, redacted, todo, fake,
     xxxx, "****", "...", "12345678", abcdefg, "00000000", password, secret, api_key, api-key, apikey, _token, -token,
     "<", test_key, test-key]
  default-passwords: [postgres, mysql, admin123, "123456", "1234567", mongodb, oracle, minioadmin, neo4j123, root123, test123]
