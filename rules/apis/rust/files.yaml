kind: apis
language: rust
aliases:
  tokio.fs: std.fs
  tokio.fs.File: std.fs.File
  tokio.fs.OpenOptions: std.fs.OpenOptions
  async_std.fs: std.fs
  async_fs: std.fs
  fs_err: std.fs
  std.fs.tokio: std.fs
  std.fs.File.options: std.fs.OpenOptions.new
rows:
  - call:
      - std.fs.{read,read_to_string,read_dir,read_link,File.open}
      - "{walkdir.WalkDir.new,ignore.Walk.new,ignore.WalkBuilder.new,glob.glob,glob.glob_with}"
      - "{image.open,image.ImageReader.open,csv.Reader.from_path,calamine.open_workbook{,_auto}}"
      - "{pdf_extract.extract_text,lopdf.Document.load}"
    capability: filesystem/read
    sinks: {path: 0}
  - {call: "grep{_,.}searcher.**.search_path", capability: filesystem/read, sinks: {path: 1}}
  - {call: std.path.Path().read_dir, capability: filesystem/read, sinks: {path: self}}
  # These reveal too little to be sinks, and guards use them.
  - {call: "std.fs.{metadata,symlink_metadata,exists,try_exists}", capability: filesystem/read, target: 0}
  - call: std.path.Path().{exists,try_exists,is_file,is_dir,is_symlink,metadata,symlink_metadata}
    capability: filesystem/read
    target: self
  - {call: std.fs.write, capability: filesystem/write, sinks: {path: 0}, content: 1}
  - call: ["std.fs.{create_dir,create_dir_all,File.create,File.create_new}", tempfile.**.persist, csv.Writer.from_path]
    capability: filesystem/write
    sinks: {path: 0}
  - {call: "std.fs.File.create().{write,write_all}", capability: filesystem/write, target: made.0, content: 0}
  - {call: ["std.fs.{copy,hard_link,symlink}", "std.os.*.fs.symlink*"], capability: filesystem/write, sinks: {path: [1, 0]}}
  - {call: std.fs.rename, capability: filesystem/mutate, sinks: {path: [1, 0]}}
  - call: ["std.fs.{remove_file,remove_dir,remove_dir_all,set_permissions}", trash.delete]
    capability: filesystem/mutate
    sinks: {path: 0}
  - {call: [tar.**.unpack, zip.**.extract, image.**.save], capability: filesystem/write, sinks: {path: 0}}

  # Options that allow writing are told apart by a path of their own.
  - {call: "std.fs.OpenOptions.new().{read,mode,custom_flags}", returns: self}
  - {call: "std.fs.OpenOptions.new().{write,append,create,create_new,truncate}", returns: std.fs.WriteOptions()}
  - {call: std.fs.WriteOptions().*, returns: self}
  - {call: std.fs.OpenOptions.new().open, capability: filesystem/read, sinks: {path: 0}}
  - {call: std.fs.WriteOptions().open, capability: filesystem/write, sinks: {path: 0}}
