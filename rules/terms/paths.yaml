# What tells how much a chosen path can reach, for tool/path-traversal. An entry is words split by spaces, in lower case.
kind: terms
terms:
  # The last step of a call that only gives the names in a folder, or only enters it.
  listing-calls:
    - listdir scandir walk fwalk iterdir glob iglob rglob chdir readdir readdirsync opendir opendirsync globsync globby
    - globbysync globstream globiterate fast-glob ls walkdir read_dir list listfiles newdirectorystream walkfiletree
    - getfiles getdirectories getfilesystementries enumeratefiles enumeratedirectories enumeratefilesystementries
    - directoryiterator recursivedirectoryiterator filesystemiterator walkbuilder
  # The same for one that only makes a folder, or a file with a random name.
  making-calls:
    - mkdir mkdirs makedirs mkdirsync mkdirssync mkdirp mkdirpsync mkdirall make-dir ensuredir ensuredirsync create_dir
    - create_dir_all createdirectory createdirectories mkdtemp mkdtempsync mkstemp mkdirtemp createtemp temporarydirectory
    - namedtemporaryfile temporaryfile createtempfile createtempdirectory tempnam
  # Parts of the name of a file that may hold secrets.
  secret-file-words: [env secret credential token key pem auth conf settings]
  # A compiler's, bundler's, linter's or formatter's settings, which are committed with the source. `**` matches anything.
  build-configs:
    - tsconfig.** jsconfig.** **.config.**js **.config.**ts .editorconfig .prettierrc** .eslintrc** .babelrc** .stylelintrc**
    - .browserslistrc .nvmrc .swcrc .pylintrc pyrightconfig.json .pre-commit-config.yaml
  # Folders whose files other programs trust, or keep secrets in.
  trusted-folders:
    - .ssh .aws .azure .kube .docker .gnupg .config .git .github .husky .vscode .idea .claude .codex .cursor .gemini .agents etc
  # The extensions of files that are only data, and the exceptions: files that a program or an assistant acts on.
  data-file-extensions:
    - json jsonl ndjson md txt log csv tsv html xml yaml yml db sqlite pdf epub lock tmp bak
    - png jpg jpeg gif webp svg wav mp3 ogg flac mp4 webm
  obeyed-files:
    - claude.md agents.md gemini.md skill.md copilot-instructions.md package.json composer.json deno.json pom.xml
    - requirements.txt cmakelists.txt docker-compose.yml docker-compose.yaml compose.yml compose.yaml mcp.json
    - .mcp.json .claude.json .gitlab-ci.yml .pre-commit-config.yaml .travis.yml
  # Calls that fail unless their text is a date.
  date-parsers:
    - time.parse time.parseinlocation datetime.datetime.strptime time.strptime datetime.date.fromisoformat
    - datetime.datetime.fromisoformat java.time.localdate.parse system.datetime.parseexact
