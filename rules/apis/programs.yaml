kind: apis
programs:
  # Shells. Options are compared whole, so the usual clusters are listed.
  - names: [sh, bash, zsh, dash, ash, ksh, csh, tcsh, fish, sh.exe, bash.exe]
    runs: shell
    script_options: [-c, -lc, -ic, -lic, -ilc, -ec, -xc, -exc, -euc, -euxc, --command]
    switches: [-e, -i, -l, -u, -x, --login, --norc, --noprofile]
  - {names: [su, runuser], runs: shell, script_options: [-c, --command]}
  - {names: "cmd{,.exe}", runs: shell, script_options: [/c, /k]}
  - names: "{powershell,pwsh}{,.exe}"
    runs: shell
    script_options: [-c, -Command, -EncodedCommand, -enc]
    switches: [-NoProfile, -NonInteractive, -NoLogo, -NoExit]

  # Interpreters.
  - names: ["{python,pypy}{,2,3}{,.*}", py, ipython, sys.executable]
    runs: code
    script_options: -c
    switches: [-B, -E, -I, -O, -S, -q, -s, -u]
  - names: ["node{,.exe}", nodejs, bun, tsx, ts-node, process.execPath]
    runs: code
    script_options: [-e, --eval, -p, --print]
  - {names: deno, runs: code, script_options: eval}
  - {names: [perl, ruby, lua, luajit, julia, R, Rscript, osascript], runs: code, script_options: -e}
  - {names: "blender{,.exe}", runs: code, script_options: --python-expr, switches: [-b, --background]}
  - {names: "gdb{,-multiarch}", runs: code, script_options: [-ex, --eval-command], switches: [-batch, --batch, -nx]}
  - {names: lldb, runs: code, script_options: [-o, --one-line], switches: [-b, --batch]}
  - {names: [r2, radare2, rizin], runs: code, script_options: [-c, -qc], switches: [-2, -A, -q]}
  - {names: php, runs: code, script_options: -r}
  - {names: [octave, matlab], runs: code, script_options: [--eval, -batch, -r]}

  # Database clients.
  - names: psql
    runs: query
    script_options: [-c, --command]
    switches: [-A, -X, -t, --csv]
    capability: database/mutate
  - names: [mysql, mariadb, cqlsh]
    runs: query
    script_options: [-e, --execute]
    capability: database/mutate
  - names: [sqlite3, duckdb]
    runs: query
    script_options: [-cmd, -c]
    switches: [-json, -csv, -header, -readonly]
    capability: database/mutate
  - names: [sqlcmd, clickhouse-client]
    runs: query
    script_options: [-q, --query]
    capability: database/mutate
  - {names: [mongo, mongosh], runs: query, script_options: --eval, capability: database/mutate}
  - {names: redis-cli, capability: database/mutate}

  # Containers and clouds. A pod belongs to a live cluster, so `kubectl exec` is no sandbox.
  - names: docker
    sandbox_commands: [run, exec]
    switches:
      - -a
      - -d
      - -i
      - -it
      - --rm
      - --all
      - --detach
      - --interactive
      - --tty
      - --privileged
      - --no-cache
      - --no-stream
    capability: container/execute
  - names: [podman, nerdctl, docker-compose]
    switches: [-a, -d, -i, -it, --rm, --all, --detach]
    capability: container/execute
  - names: [kubectl, oc, helm]
    switches:
      - -A
      - -i
      - -it
      - -w
      - --all
      - --all-namespaces
      - --atomic
      - --install
      - --previous
      - --show-labels
      - --wait
    capability: container/mutate
  - {names: [aws, gcloud, gsutil, az, doctl, flyctl, terraform, tofu, pulumi], capability: cloud/mutate}
  - {names: [vault, op, pass, security, secret-tool], capability: secrets/read}

  # Version control, network clients and package managers.
  - names: git
    switches:
      [-A, -D, -a, -d, -f, -p, -q, -r, -s, -u, -v, -w, --abbrev-ref, --all, --amend, --bare, --cached,
       --decorate, --delete, --ff-only, --follow, --graph, --hard, --heads, --mirror, --mixed, --name-only,
       --name-status, --no-commit, --no-edit, --no-ext-diff, --no-ff, --no-merges, --no-pager, --no-patch,
       --numstat, --oneline, --patch, --porcelain, --prune, --rebase, --recurse-submodules, --reverse,
       --set-upstream, --short, --shortstat, --single-branch, --soft, --squash, --staged, --stat, --tags,
       --verify]
    harmless_commands:
      [check-ignore, check-ref-format, count-objects, describe, for-each-ref, ls-tree, merge-base, name-rev,
       rev-parse, show-ref, status]
  - names: curl
    switches:
      [-I, -L, -O, -S, -f, -i, -k, -s, -sI, -sL, -sS, -sSL, -fsS, -fsSL, --compressed, --fail, --head,
       --include, --insecure, --location, --show-error]
    capability: network/read
  - {names: wget, switches: [-c, -r, -nv, -qO-, --no-check-certificate, --spider], capability: network/read}
  - names: [yt-dlp, youtube-dl]
    switches:
      - -J
      - -j
      - -x
      - --dump-json
      - --no-playlist
      - --no-warnings
      - --skip-download
      - --write-auto-sub
      - --write-sub
    capability: network/read
  - {names: "adb{,.exe}", runs: shell, script_options: shell, joins_words: true}
  - {names: "ssh{,.exe}", runs: shell, joins_words: true, switches: [-A, -C, -N, -T, -n, -t, -tt], capability: network/write}
  - {names: [scp, sftp], switches: [-C, -r], capability: network/write}
  - {names: rsync, switches: [-a, -av, -avz, -az, -r, -z, --delete, --progress], capability: network/write}
  - names: nmap
    switches: [-A, -F, -O, -Pn, -T3, -T4, -n, -sC, -sS, -sT, -sU, -sV, -sn, --open]
    capability: network/read
  - {names: [dig, nc, ncat, telnet], capability: network/read}
  - {names: [gh, glab], capability: network/mutate}
  - {names: [mail, mailx, sendmail], capability: messaging/write}
  - names: [pip, pip3, uv, npm, pnpm, yarn, npx, uvx, pipx, cargo, gem]
    switches: [-D, -U, -g, -y, --dev, --global, --json, --save, --save-dev, --upgrade, --user]

  # File tools.
  - names: [grep, egrep, rg, ag]
    switches:
      [-E, -F, -H, -I, -R, -c, -i, -l, -n, -o, -r, -rl, -rn, -rni, -w, --files, --fixed-strings, --hidden,
       --ignore-case, --json, --line-number, --no-heading, --smart-case, --with-filename]
    capability: filesystem/read
  - {names: [find, fd], capability: filesystem/read}
  - {names: [tar, zip, unzip], switches: [-j, -l, -o, -r], capability: filesystem/write}
  - {names: [cp, ln, mkdir, touch, tee], switches: [-R, -a, -f, -p, -r, -s], capability: filesystem/write}
  - {names: [rm, rmdir, mv, chmod, chown], switches: [-R, -f, -fr, -r, -rf], capability: filesystem/mutate}

  # No option of these runs, writes or sends anything.
  - names:
      [cd, echo, printf, which, where, whereis, whoami, id, uname, pwd, sleep, seq, basename, dirname, ps,
       pgrep, df, free, uptime, printenv]
    harmless_options: true
  - {names: ["explorer{,.exe}", nautilus, dolphin, thunar, pcmanfm, xdg-open], harmless_options: true}
  - names: [ls, cat, head, tail, wc, stat, du, md5sum, sha256sum]
    harmless_options: true
    capability: filesystem/read
  - names: [ping, ping6, traceroute, tracert, nslookup, host, whois]
    harmless_options: true
    capability: network/read

  # Options that take no value in nearly every program.
  - names: "*"
    switches:
      [-q, -v, -y, --all, --debug, --dry-run, --force, --help, --no-color, --quiet, --recursive, --silent,
       --verbose, --yes]
