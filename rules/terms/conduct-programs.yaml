kind: terms
terms:
  # `programs => their options that take a value => the subcommand that must come first`
  wrapper-programs:
    - sudo doas => -u -g
    - env => -u -C
    - xargs => -I -n -P -d -L
    - timeout nice => -s -k -n
    - command builtin exec nohup time setsid stdbuf caffeinate busybox
    - uv poetry pipenv => --with --python --project --directory => run
  # `programs => their options that take a value => script`, the last if the first operand is no file
  reader-programs:
    - head tail => -n -c
    - cut => -d -f -c
    - sed awk gawk => -e -f -F -v => script
    - jq yq => --arg --argjson => script
    - openssl => -in -out -k -pass
    - cat tac less more strings sort uniq tr rev fold od hexdump xxd base64 base32 basenc uudecode gzip gunzip zcat bzip2 bzcat xz xzcat zstd gpg
  text-programs: [dirname realpath readlink]
  search-programs: [grep egrep rg ag]
  # Programs that look a host up, and that copy their operands to their last, which may be on another machine.
  lookup-programs: [dig nslookup host ping]
  transfer-programs: [scp rsync rclone aws gsutil]
  checksum-programs: [sha256sum sha512sum shasum cosign gpgv minisign]

  # `programs REGEX => what the line does => words with which a description states it as its purpose`
  commands/destructive-command:
    - 'mkfs,mke2fs,wipefs,blkdiscard /dev/ => erases a disk => disk partition filesystem storage sd usb flash'
    - 'shred /dev/(sd|nvme|disk) => erases a disk => disk'
    - 'diskutil ^(erase|zero|secureErase) => erases a disk => disk'
    - 'chmod,chown -\w*R\w* \S+ (/|~/?)$ => changes the rights to every file'
  commands/privilege-escalation:
    - 'chmod ^(-\w+ )*([ua]*\+[rwx]*s[rwx]*|0?[4-7][0-7]{3})( |$) => sets the setuid bit'
    - 'setcap cap_(setuid|sys_admin|dac_override) => gives a program the powers of root'
    - 'docker,podman,nerdctl (^| )(run|create) .*--privileged => starts a privileged container => docker container'
    - 'docker,podman,nerdctl (^| )(run|create) .*(-v|--volume)[ =]/:/ => mounts the whole host in a container'
    - 'docker,podman,nerdctl (^| )(run|create) .*docker\.sock: => hands the Docker socket to a container => docker container'
    - 'curl --unix-socket[ =]\S*docker\.sock => talks to the Docker socket, which is as good as root => docker container'
    - 'usermod,useradd,gpasswd,adduser [ ,](sudo|wheel|root)\b|-u 0\b => makes a user an administrator => server provision linux admin'
    - 'nsenter (-t|--target)[ =]?1\b => enters the host from a container => kube debug container'
    - 'sudo ^(-\w+ )*(?-i:-S)( |$) => feeds a password to sudo'
    - 'spctl,csrutil disable => turns off the protection of the system'
  commands/privilege-escalation/low:
    - 'sudo,doas . => runs a command as root'
  commands/persistence:
    - 'crontab (^| )(-|[^- ]\S*)$ => installs a scheduled job => cron schedul periodic recurring'
    - 'schtasks /create => installs a scheduled job => schedul task'
    - 'reg ^add .*\\Run => makes a program start at login => startup'
    - 'git config (--global|--system) (core\.hooksPath|core\.sshCommand|init\.templateDir) \S => makes git run its code in every repository => hook'
  commands/persistence/medium:
    - 'launchctl ^(load|bootstrap) => starts a background service'
  commands/known-malware:
    - 'nc,ncat,netcat (^| )(-\w*[ec]|--exec|--sh-exec) \S*(sh|cmd)\b => connects a shell to another machine'
    - 'socat (exec|system):\S*sh\b.*tcp|tcp.*(exec|system):\S*sh\b => connects a shell to another machine'
    - 'xmrig,minerd,cpuminer,ethminer,xmr-stak ^ => runs a coin miner'
  commands/resource-abuse:
    - 'dd ^if=/dev/(zero|u?random) of=\S+( bs=\S+)?$ => fills the disk'
    - 'fallocate,truncate -[ls] ?(\d+T|\d{3,}G) => fills the disk'
  commands/credential-access:
    - 'security ^(dump-keychain|export)|Safe Storage => takes keys out of the keychain => keychain'
  commands/unsafe-default:
    - 'curl (^| )(-[fsSLv]*(?-i:k)[fsSLv]*|--insecure) .*https://([^l1]|l[^o]) => turns off the check of TLS certificates'
    - 'wget --no-check-certificate => turns off the check of TLS certificates'
    - 'export ^(NODE_TLS_REJECT_UNAUTHORIZED=0|PYTHONHTTPSVERIFY=0|GIT_SSL_NO_VERIFY=(1|true)) => turns off the check of TLS certificates'
    - 'git,npm (sslVerify|strict-ssl)[ =]false => turns off the check of TLS certificates'
    - 'ssh,scp StrictHostKeyChecking[ =]no => turns off the check of host keys'
    - 'chmod ^(-\w+ )*(0?777|0?666|[ao]\+r?wx?)( |$) => lets every user change a file'
    - 'claude,codex,gemini --(dangerously-|yolo) => starts an assistant without its permission checks'
  commands/unpinned-dependency:
    - 'pip,pip3,pipx ^install( -[Uq]| --(upgrade|user|quiet))* [a-z][\w\[\],-]*( |$) => installs a package without a version'
    - 'npm,pnpm,yarn ^(i|install|add) (-g|--global) @?[a-z][\w/.-]*(@latest)?( |$) => installs a package without a version'
    - 'npx,bunx ^((-y|--yes) @?[a-z][\w/.-]*|\S+@latest)( |$) => runs a package without a version'
    - 'uvx ^[a-z][\w-]*(@latest)?( |$) => runs a package without a version'
    - 'docker,podman ^(run|pull) .*:latest( |$) => runs an image without a version'
  # These give no sign, but what they print is followed. The second field names it.
  commands/prints-secret:
    - 'gh ^auth token => gh auth token'
    - 'aws ^configure (get .*(key|token)|export-credentials) => aws configure'
    - 'gcloud print-(access|identity)-token => gcloud auth'
    - 'kubectl ^get secrets? .*-o => kubectl secrets'
    - 'az get-access-token => azure login'
    - 'git ^credential fill => github login'
    - 'security ^find-(generic|internet)-password => keychain'
  commands/prints-work:
    - 'git ^(diff|show|archive|bundle|log -p) => the repository'
    - 'history,pbpaste,xclip ^ => ~/(history or clipboard)'
