kind: apis
language: java
rows:
  - call:
      - java.nio.file.Files.{readString,readAllBytes,readAllLines,lines,newBufferedReader,newInputStream}
      - java.nio.file.Files.{list,walk,walkFileTree,find,newDirectoryStream}
      - java.io.{FileReader,FileInputStream}
      - com.google.common.io.{Files,MoreFiles}.{asByteSource,asCharSource,toByteArray,readLines,newReader}
      - java.util.{zip.ZipFile,jar.JarFile}
      - org.apache.commons.io.FileUtils.{readFileToString,readFileToByteArray,readLines,listFiles,openInputStream}
      - cn.hutool.core.io.FileUtil.{readString,readUtf8String,readBytes,readLines,readUtf8Lines}
      - org.springframework.core.io.{FileSystemResource,PathResource}
    capability: filesystem/read
    sinks: {path: 0}
  - {call: "java.io.File().{list,listFiles}", capability: filesystem/read, sinks: {path: self}}
  - {call: [java.io.RandomAccessFile, "java.nio.channels.{,Asynchronous}FileChannel.open", java.nio.file.Files.newByteChannel], capability: filesystem/read, mode_from: 1, sinks: {path: 0}}
  # A project's own source or sink opens its stream only when the library needs it.
  - call: "com.google.common.io.{Byte,Char}{Source,Sink}().{read,readLines,readFirstLine,copyTo,hash,openBufferedStream,write,writeFrom,writeLines}"
    does: call
    operands: self.openStream
  # These tell too little to be a flow.
  - call: java.nio.file.Files.{exists,notExists,isDirectory,isRegularFile,isReadable,isWritable,isSymbolicLink,size,getLastModifiedTime,readAttributes,probeContentType}
    capability: filesystem/read
    target: 0
  - {call: "java.io.File().{exists,isFile,isDirectory,canRead,canWrite,lastModified}", capability: filesystem/read, target: self}

  - call:
      - java.nio.file.Files.{write,writeString}
      - org.apache.commons.io.FileUtils.{write,writeStringToFile,writeByteArrayToFile,writeLines}
    capability: filesystem/write
    sinks: {path: 0}
    content: 1
  - call:
      - java.nio.file.Files.{newBufferedWriter,newOutputStream,createFile,createDirectory,createDirectories,createSymbolicLink}
      - com.google.common.io.{Files,MoreFiles}.{asByteSink,asCharSink,newWriter,touch}
      - java.io.{FileWriter,FileOutputStream}
      - org.apache.commons.io.FileUtils.{forceMkdir,touch,openOutputStream}
    capability: filesystem/write
    sinks: {path: 0}
  - {call: "cn.hutool.core.io.FileUtil.{writeString,writeUtf8String,writeBytes}", capability: filesystem/write, sinks: {path: 1}, content: 0}
  # These take a path or a stream.
  - {call: [java.io.PrintWriter, java.io.PrintStream, com.itextpdf.kernel.pdf.PdfWriter], sinks: {path: 0}}
  - {call: "java.io.File().{mkdir,mkdirs,createNewFile}", capability: filesystem/write, sinks: {path: self}}
  - {call: java.nio.file.Files.createTempDirectory, capability: filesystem/write, returns: java.nio.file.Path()}
  # The prefix and suffix stand for the file's name, so that it is known again when it is run.
  - &temporary {call: java.nio.file.Files.createTempFile, capability: filesystem/write, does: nest-path, clears: path, returns: java.nio.file.Path()}
  - {<<: *temporary, call: java.io.File.createTempFile, returns: java.io.File()}
  - call: [java.nio.file.Files.copy, "org.apache.commons.io.FileUtils.copy{File,Directory,FileToDirectory}"]
    capability: filesystem/write
    sinks: {path: [1, 0]}

  - call:
      - java.nio.file.Files.{delete,deleteIfExists,setPosixFilePermissions}
      - org.apache.commons.io.FileUtils.{delete,deleteDirectory,deleteQuietly,forceDelete,cleanDirectory}
      - org.springframework.util.FileSystemUtils.deleteRecursively
      - cn.hutool.core.io.FileUtil.del
    capability: filesystem/mutate
    sinks: {path: 0}
  - {call: [java.nio.file.Files.move, "org.apache.commons.io.FileUtils.move{File,Directory}"], capability: filesystem/mutate, sinks: {path: [1, 0]}}
  - {call: "java.io.File().{delete,renameTo}", capability: filesystem/mutate, sinks: {path: [self, 0]}}
