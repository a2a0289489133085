# Library paths, or `.name` for a method of anything, beyond what the rows in rules/apis say of them.
kind: terms
terms:
  environment-values: [os.environ os.environb process.env Bun.env]
  input-values: [sys.argv process.argv Deno.args Bun.argv]
  event-values: [sys.stdin process.stdin Bun.stdin]
  variable-getters: [os.getenv Deno.env.get]
  own-path-values: [__file__ __dirname __filename]
  input-calls: [input .parse_args .parse_known_args]
  # `calls => environment, dotenv, secret or files => what to call the data`
  data-calls:
    - Deno.env.toObject => environment
    - dotenv.dotenv_values => dotenv => .env
    - boto3.Session().get_credentials boto3.session.Session().get_credentials => secret => aws session
    - pyperclip.paste clipboardy.read clipboardy.readSync => files => ~/(clipboard)
  home-getters:
    - pathlib.Path.home os.homedir => ~
    - os.getcwd pathlib.Path.cwd process.cwd => .
  decoders:
    - base64.b64decode base64.urlsafe_b64decode base64.standard_b64decode base64.b32decode base64.b16decode base64.b85decode base64.a85decode base64.decodebytes
    - binascii.unhexlify binascii.a2b_base64 binascii.a2b_hex .fromhex codecs.decode chr .decrypt .decompress
    - atob String.fromCharCode String.fromCodePoint unescape .inflateSync .gunzipSync .unzipSync .brotliDecompressSync
  object-loaders: [pickle dill cloudpickle marshal jsonpickle yaml node-serialize]
  printers: [print pprint.pprint sys.stdout.write console.log console.error console.info process.stdout.write]
  name-lookups: [socket.gethostbyname socket.getaddrinfo dns.resolve dns.lookup dns.resolve4 dns.resolver.resolve]
  archive-writers: [zipfile.ZipFile().write zipfile.ZipFile().writestr tarfile.open().add tarfile.TarFile().add]
  user-changers: [os.setuid os.seteuid process.setuid]
  request-builders: [Request urllib.request.Request]
  # Calls that take a method and then an address, and send with a later call.
  request-openers: [XMLHttpRequest().open]
  unverified-contexts: [ssl._create_unverified_context]
  descriptor-copiers: [os.dup2]
  module-loaders: [import require]
  # Calls that give what an open file holds, and that load objects from a named one.
  document-loaders: [json.load]
  object-file-loaders: [joblib.load]
  # Calls that decode if their second argument names an encoding.
  encoding-calls: [Buffer.from]
  byte-builders: [bytes bytearray]
  # Parts of paths.
  character-makers: [chr CharCode]
  checksum-calls: [hashlib.sha crypto.createHash]
  command-decorators: [click. typer.]
  contentless-writers: [mkdir makedirs chmod chown utime]
  database-openers: [sqlite]
  file-openers: [open() createWriteStream() TemporaryFile()]
  file-runners: [run_path file_location FileLoader]
  # First steps of paths.
  raw-socket-calls: [socket net]
  # Parts of names, in lower case: of calls and arguments that keep a key, and of classes that only hold data.
  credential-call-words: [parse client connect login auth sign hmac hash sha]
  credential-argument-words: [key token secret password auth credential]
  carrier-words: [io form blob params url map set array zip]
  # Calls that write their first argument to their second.
  stream-writers: [json.dump pickle.dump yaml.dump shutil.copyfileobj]
  # Options of a request: those that check certificates, that are not sent, that sign in, and that give it a body.
  certificate-options: [verify verify_ssl rejectUnauthorized strictSSL]
  unsent-options: [cert verify timeout proxies agent]
  credential-options: [headers auth cookies]
  body-options: [data body json files]
  # The last steps of calls.
  code-runners: [eval exec system popen Popen __import__]
  own-interpreters: [executable execPath]
  # `calls => the endings that may be added to the name`
  archive-makers: [make_archive => .zip .tar .tar.gz]
  send-methods: [send sendall sendto write end request sendmail send_message storbinary append set]
  file-listers:
    - walk fwalk rglob => deep
    - listdir scandir iterdir glob iglob globSync globby readdir readdirSync opendir opendirSync
  tree-removers: [rmtree remove unlink removedirs rm rmSync rmdirSync unlinkSync removeSync rimraf rimrafSync emptyDir emptyDirSync]
  # A word of the name of a call or command that ends a loop or holds it up.
  waiting-calls:
    - break exit return kill raise sleep wait waitpid read readline readsync recv recvfrom accept input get poll select next pop run serve join
    - inotifywait fswatch watch tick mainloop quit
  secret-name-words: [key apikey token secret password passwd pass pat credential credentials cookie mnemonic passphrase dsn]
  generic-name-words: [api access auth bearer client private app my your user admin service session id env config json yml bot refresh]
