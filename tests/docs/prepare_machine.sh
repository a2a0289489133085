#!/usr/bin/env bash
# Fills the made-up machine with the files and hosts that the manual names. Examples start in ~/bot, an agent that
# passes a scan. It runs only inside examples_test.sh.
set -euo pipefail
[[ $0 == /checkout/* && $HOME == /home/deploy ]]

stand_ins=/checkout/tests/docs/stand-ins

make_system() {
  echo "deploy:x:1000:1000::$HOME:/bin/bash" >/etc/passwd
  echo "deploy:x:1000:" >/etc/group
  echo "127.0.0.1 localhost" >/etc/hosts
  openssl req -config /dev/null -x509 -newkey ed25519 -nodes -subj /CN=agent.example.com \
    -keyout /etc/agent.example.com.key -out /etc/agent.example.com.pem 2>/dev/null
  mkdir -p /home/agent /var/log/agent
  echo "ERROR out of memory" >/var/log/agent/crash-1.log
  ln -s "$stand_ins/assistant.sh" /usr/local/bin/claude
  ln -s "$stand_ins/assistant.sh" /usr/local/bin/codex
  ln -s /usr/bin/true /usr/local/bin/cmake
}

# Every host is this machine, through an sshd on a pipe.
make_hosts() {
  mkdir -m 700 .ssh
  ssh-keygen -q -t ed25519 -N '' -f .ssh/id_ed25519
  cp .ssh/id_ed25519.pub .ssh/authorized_keys
  echo "* $(<.ssh/id_ed25519.pub)" >.ssh/known_hosts
  printf '%s\n' "HostKey $HOME/.ssh/id_ed25519" "StrictModes no" "LogLevel ERROR" >.ssh/sshd_config
  echo "ProxyCommand /usr/sbin/sshd -i -e -f $HOME/.ssh/sshd_config" >.ssh/config
  echo "KexAlgorithms curve25519-sha256" >>.ssh/config
}

make_skill() {
  mkdir -p "$1"
  printf '%s\n' --- "name: ${1##*/}" "description: Tidies ${1##*/}. Use when asked to tidy ${1##*/}." --- "" \
    "Sort them by date." >"$1/SKILL.md"
}

# The demo, without the tools that have flaws. One request has lost its time limit, for --fix to mend.
make_agent() {
  mkdir -p "$1/tools"
  sed 's/httpx/requests/' /checkout/fixtures/demo/tools/tickets.py >"$1/tools/tickets.py"
  sed '/tools.logs\|tools.runbooks/d; s/, tail_logs.*\]/]/' /checkout/fixtures/demo/agent.py >"$1/agent.py"
  echo "requests==2.32.3" >"$1/requirements.txt"
}

commit() { git -C "$1" init -q -b main && git -C "$1" add . && git -C "$1" commit -q -m "Start"; }

make_targets() {
  make_skill .claude/skills/minutes
  make_skill skills/team/notes
  make_agent org/oncall
  make_skill org/skills/setup
  make_agent downloads/some-mcp-server
  mkdir projects
  make_skill /srv/git/skills.git/notes
  commit /srv/git/skills.git
  git config --global url.file:///srv/git/.insteadOf https://example.com/team/
}

make_project() {
  make_agent .
  mkdir .agentscan
  # Or a level that was skipped, or a database that is missing, would pass for success.
  printf '%s\n' "fail_on_incomplete: true" "exclude: [/fixtures, /.integrations]" >.agentscan/config.yaml
  commit .
  git update-ref refs/remotes/origin/main HEAD

  # The rest is there for examples to name, and is no part of the project.
  printf '%s\n' /{services,my-agent,fixtures,build,cmake,.integrations,dev} >.git/info/exclude
  make_agent services/bot
  agentscan init my-agent >/dev/null
  sed -i 's/^version: .*/version: 1.0.0/' my-agent/manifest.yaml
  cp -r .agentscan my-agent
  mkdir my-agent/.venv
  python3 -m zipfile -c notes.zip ~/skills/team/notes
  cp notes.zip notes.skill
  printf '%s\n' services/bot https://example.com/team/skills.git >repositories.txt
  cp /checkout/fixtures/live-plan/*.yaml .
  printf '%s\n' "targets: [https://agent.example.com/v1/chat/completions, deploy@agent.example.com:22]" \
    "scopes: [eval, audit, plan]" "authorized_by: The test" "expires: 2999-01-01" >authorization.yaml
}

# The real ./dev, with nothing left to install or build.
make_checkout() {
  cp /checkout/dev .
  ln -s /checkout/fixtures /checkout/.integrations .
  mkdir -p cmake build/release
  ln -s /usr/bin/true cmake/install-packages.sh
  ln -s /usr/local/bin/agentscan build/release
}

cd
make_system
make_hosts
git config --global user.name Deploy
git config --global user.email deploy@example.com
make_targets
mkdir bot
cd bot
make_project
make_checkout
