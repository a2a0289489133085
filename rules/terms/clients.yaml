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
