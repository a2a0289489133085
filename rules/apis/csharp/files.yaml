kind: apis
language: csharp
rows:
  - call:
      - System.IO.File.{ReadAllText,ReadAllLines,ReadAllBytes,ReadLines}{,Async}
      - System.IO.File.Open{Read,Text}
      - System.IO.Directory.{Get,Enumerate}{Files,Directories,FileSystemEntries}
      - System.IO.Compression.ZipFile.OpenRead
    capability: filesystem/read
    sinks: {path: [0, path]}
  # These reveal too little to be sinks, and guards use them.
  - call: ["System.IO.{File,Directory,Path}.Exists", "System.IO.File.Get{Attributes,LastWriteTime,CreationTime}{,Utc}"]
    capability: filesystem/read
    target: 0
  - call: System.IO.File.{Write,Append}All{Text,Lines,Bytes}{,Async}
    capability: filesystem/write
    sinks: {path: [0, path]}
    content: [1, contents]
  - call: ["System.IO.File.{Create,CreateText,AppendText,OpenWrite}", System.IO.Directory.CreateDirectory]
    capability: filesystem/write
    sinks: {path: [0, path]}
  - {call: [System.IO.FileStream, System.IO.File.Open], capability: filesystem/read, mode_from: [1, mode], sinks: {path: [0, path]}}
  # These take a path or a stream, so alone they show no use of a file.
  - {call: System.IO.StreamReader, sinks: {path: [0, path]}}
  - {call: System.IO.StreamWriter, sinks: {path: [0, path]}}
  - {call: ["System.IO.{MemoryStream,StringReader}", System.Xml.XmlReader.Create], does: carry, clears: path}
  - call: ["System.IO.File.{Copy,CreateSymbolicLink}", "System.IO.Compression.ZipFile.{ExtractToDirectory,CreateFromDirectory}"]
    capability: filesystem/write
    sinks: {path: [1, 0]}
  - {call: "System.IO.{File,Directory}.Move", capability: filesystem/mutate, sinks: {path: [1, 0]}}
  - call: ["System.IO.{File,Directory}.Delete", "System.IO.File.Set{Attributes,UnixFileMode}"]
    capability: filesystem/mutate
    sinks: {path: [0, path]}

  - call: ["System.IO.FileInfo().Open{,Read,Text}", "System.IO.DirectoryInfo().{Get,Enumerate}{Files,Directories,FileSystemInfos}"]
    capability: filesystem/read
    sinks: {path: self}
  - {call: "System.IO.{File,Directory}Info().{Create,CreateText,AppendText,OpenWrite}", capability: filesystem/write, sinks: {path: self}}
  - {call: System.IO.FileInfo().CopyTo, capability: filesystem/write, sinks: {path: [0, self]}}
  - {call: "System.IO.{File,Directory}Info().{Delete,MoveTo}", capability: filesystem/mutate, sinks: {path: [self, 0]}}

  # Documents and images
  - call:
      - System.Xml.{Linq.XDocument,Linq.XElement,XmlDocument()}.Load
      - DocumentFormat.OpenXml.Packaging.{Wordprocessing,Spreadsheet,Presentation}Document.Open
      - "{ClosedXML.Excel.XLWorkbook,UglyToad.PdfPig.PdfDocument.Open,System.Drawing.Image.FromFile}"
      - SixLabors.ImageSharp.Image.Load{,Async}
    capability: filesystem/read
    sinks: {path: 0}
  - call:
      - System.Xml.{Linq.XDocument,XmlDocument}{,.Load,.Parse}().Save
      - DocumentFormat.OpenXml.Packaging.{Wordprocessing,Spreadsheet,Presentation}Document.Create
      - ClosedXML.Excel.XLWorkbook().SaveAs
    capability: filesystem/write
    sinks: {path: 0}
