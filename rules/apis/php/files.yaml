kind: apis
language: php
aliases:
  Illuminate.Support.Facades.File: File
  Illuminate.Support.Facades.Storage: Storage
rows:
  - call:
      - "{file_get_contents,file,readfile,scandir,opendir,glob,readlink,parse_ini_file,simplexml_load_file,gzopen}"
      - "{,Recursive}DirectoryIterator"
      - "{FilesystemIterator,DOMDocument().load,ZipArchive().open,Symfony.Component.Yaml.Yaml.parseFile}"
      - "{File,Illuminate.Filesystem.Filesystem()}.{get,json,lines,files,allFiles,directories,glob}"
      - Symfony.Component.Filesystem.Filesystem().readFile
      - Symfony.Component.Finder.Finder**.in
    capability: filesystem/read
    sinks: {path: [0, filename, directory]}
  - {call: [fopen, SplFileObject], capability: filesystem/read, mode_from: [1, mode], sinks: {path: [0, filename]}}
  # These reveal too little to be sinks, and guards use them.
  - call:
      - "{file_exists,is_file,is_dir,is_link,is_readable,is_writable,is_executable,stat}"
      - "{filesize,filemtime,fileperms,filetype,mime_content_type}"
      - "{File,Illuminate.Filesystem.Filesystem(),Symfony.Component.Filesystem.Filesystem()}.{exists,missing,isFile,isDirectory,size,lastModified}"
    capability: filesystem/read
    target: 0
  - call:
      - "{file_put_contents,mkdir,touch,ZipArchive().extractTo}"
      - "{File,Illuminate.Filesystem.Filesystem()}.{put,append,prepend,replace,makeDirectory,ensureDirectoryExists}"
      - Symfony.Component.Filesystem.Filesystem().{dumpFile,appendToFile,mkdir,touch}
    capability: filesystem/write
    content: 1
    sinks: {path: [0, filename, directory]}
  - call:
      - "{unlink,rmdir,chmod,chown,chgrp}"
      - "{File,Illuminate.Filesystem.Filesystem()}.{delete,deleteDirectory,cleanDirectory,chmod}"
      - Symfony.Component.Filesystem.Filesystem().{remove,chmod,chown}
    capability: filesystem/mutate
    sinks: {path: [0, filename, directory]}
  - call: ["{copy,link,symlink}", "File.copy{,Directory}", "Symfony.Component.Filesystem.Filesystem().{copy,mirror,symlink}"]
    capability: filesystem/write
    sinks: {path: [1, 0]}
  - call: [rename, "File.move{,Directory}", Symfony.Component.Filesystem.Filesystem().rename]
    capability: filesystem/mutate
    sinks: {path: [1, 0]}

  # Flysystem, which is behind Laravel's disks, refuses a path that leaves its root.
  - call: "{Storage,Storage.disk(),League.Flysystem.*()}.{get,json,read,readStream,files,allFiles,listContents,exists}"
    capability: filesystem/read
    target: 0
  - call: "{Storage,Storage.disk(),League.Flysystem.*()}.{put,append,write,writeStream,copy,makeDirectory}"
    capability: filesystem/write
    target: 0
  - call: "{Storage,Storage.disk(),League.Flysystem.*()}.{delete,deleteDirectory,move}"
    capability: filesystem/mutate
    target: 0
