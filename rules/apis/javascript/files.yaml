kind: apis
language: javascript
aliases:
  fs/promises: fs
  fs.promises: fs
  fs-extra: fs
  fs-extra/esm: fs
  graceful-fs: fs
rows:
  - call:
      - fs.{readFile,readdir,opendir,readlink,readJson,readJSON,glob}{,Sync}
      - fs.{createReadStream,openAsBlob,watch,watchFile}
      - Deno.{readFile,readTextFile,readDir}{,Sync}
      - "{Bun.file,chokidar.watch,shelljs.cat,shelljs.ls,shelljs.find}"
    capability: filesystem/read
    sinks: {path: 0}
  - call: "{fs,Deno}.open{,Sync}"
    capability: filesystem/read
    mode_from: 1
    sinks: {path: 0}
  - {call: "fs.open().{writeFile,appendFile}", capability: filesystem/write, target: made.0, content: 0}
  # These reveal too little to be sinks, and guards use them.
  - call: ["fs.{exists,access,stat,lstat,statfs,pathExists}{,Sync}", "Deno.{stat,lstat}{,Sync}"]
    capability: filesystem/read
    target: 0
  - call:
      - fs.{writeFile,appendFile,mkdir,mkdtemp,mkdirp,mkdirs,ensureDir,ensureFile,createFile}{,Sync}
      - fs.{outputFile,outputJson,outputJSON,writeJson,writeJSON}{,Sync}
      - fs.createWriteStream
      - Deno.{writeFile,writeTextFile,mkdir,create}{,Sync}
      - "{Bun.write,write-file-atomic,write-file-atomic.sync,make-dir,mkdirp,mkdirp.mkdirp,mkdirp.sync}"
    capability: filesystem/write
    content: 1
    sinks: {path: 0}
  - call:
      - fs.{unlink,rm,rmdir,remove,emptyDir,truncate,chmod,chown,utimes}{,Sync}
      - Deno.{remove,truncate,chmod}{,Sync}
      - rimraf{,.sync,.rimraf,.rimrafSync}
      - "{del,del.deleteAsync,del.deleteSync,trash}"
    capability: filesystem/mutate
    sinks: {path: 0}
  - call: ["fs.{copyFile,cp,copy,link,symlink,ensureSymlink}{,Sync}", "Deno.copyFile{,Sync}"]
    capability: filesystem/write
    sinks: {path: [1, 0]}
  - call: ["fs.{rename,move}{,Sync}", "Deno.rename{,Sync}"]
    capability: filesystem/mutate
    sinks: {path: [1, 0]}
  - {call: "shelljs.{cp,mkdir,touch,ln}", capability: filesystem/write, sinks: {path: 0..}, target: last}
  - {call: "shelljs.{rm,mv,chmod}", capability: filesystem/mutate, sinks: {path: 0..}, target: last}

  - call:
      - glob{,.sync,.glob,.globSync,.glob.sync,.globStream,.globIterate}
      - fast-glob{,.sync,.async,.glob,.globSync,.stream}
      - globby{,.sync,.globby,.globbySync}
      - tinyglobby.glob{,Sync}
    capability: filesystem/read
    sinks: {path: [0, 1.cwd]}

  # Archives.
  - call: [adm-zip, "adm-zip().addLocal{File,Folder}", "archiver().{file,directory}", unzipper.Open.file]
    capability: filesystem/read
    sinks: {path: 0}
  - {call: adm-zip().extractAllTo, capability: filesystem/write, sinks: {path: 0}}
  - {call: extract-zip, capability: filesystem/write, sinks: {path: [1.dir, 0]}}
  - {call: "tar.{x,extract,c,create}", capability: filesystem/write, sinks: {path: [0.file, 0.cwd, 0.C]}}

  # Documents, tables and images.
  - call:
      - "{sharp,jimp.read,jimp.Jimp.read,xlsx.readFile,fluent-ffmpeg,fluent-ffmpeg().input}"
      - exceljs.Workbook().{xlsx,csv}.readFile
      - "{langchain,@langchain/community}/document_loaders/fs/*.*Loader"
    capability: filesystem/read
    sinks: {path: 0}
  - {call: "mammoth.{extractRawText,convertToHtml}", capability: filesystem/read, sinks: {path: 0.path}}
  - call: [sharp**.toFile, "exceljs.Workbook().{xlsx,csv}.writeFile", "fluent-ffmpeg**.{save,output}"]
    capability: filesystem/write
    sinks: {path: 0}
  - {call: [qrcode.toFile, "basic-ftp.Client().downloadTo{,Dir}"], capability: filesystem/write, sinks: {path: 0}}
  - {call: pptxgenjs().writeFile, capability: filesystem/write, sinks: {path: [0, 0.fileName]}}
  - {call: "ssh2-sftp-client().{fastGet,downloadDir}", capability: filesystem/write, sinks: {path: 1}}
  - {call: ["ssh2-sftp-client().{fastPut,uploadDir}", "basic-ftp.Client().uploadFrom{,Dir}"], capability: network/write, sinks: {path: 0}, target: []}
  - {call: xlsx.writeFile, capability: filesystem/write, sinks: {path: 1}}
  # A file store of a kind that no row describes.
  - {method: [writeFile, appendFile], capability: filesystem/write, sinks: {path: 0}}
  - {method: readFile, capability: filesystem/read, sinks: {path: 0}}
  # The Agent Client Protocol has the user's editor read and write.
  - call: "{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.AgentSideConnection().readTextFile"
    capability: filesystem/read
    sinks: {path: 0.path}
  - call: "{@agentclientprotocol/sdk,@zed-industries/agent-client-protocol}.AgentSideConnection().writeTextFile"
    capability: filesystem/write
    sinks: {path: 0.path}
    content: 0.content
