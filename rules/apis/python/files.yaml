kind: apis
language: python
aliases:
  aiofiles.os: os
  aioshutil: shutil
  pymupdf: fitz
  PyPDF2: pypdf
rows:
  - call:
      - open
      - "{io,codecs,gzip,bz2,lzma,aiofiles,tarfile,fsspec}.open"
      - "{anyio,trio}.open_file"
      - "{io.FileIO,gzip.GzipFile,tarfile.TarFile,zipfile.ZipFile,h5py.File}"
    capability: filesystem/read
    mode_from: [1, mode]
    sinks: {path: [0, file, filename, name, urlpath]}
  - call:
      - os.{open,listdir,scandir,walk,fwalk,readlink,chdir}
      - glob.{glob,iglob}
      - linecache.getline{,s}
    capability: filesystem/read
    sinks: {path: [0, path, top, pathname, root_dir, filename]}
  # These reveal too little to be sinks, and guards use them.
  - call:
      - os.{stat,lstat,access}
      - os.path.{exists,lexists,isfile,isdir,islink,getsize,getmtime,getctime,getatime}
      - shutil.disk_usage
    capability: filesystem/read
    target: [0, path]
  - call: ["os.{mkdir,makedirs,mkfifo}", shelve.open, dbm.open]
    capability: filesystem/write
    sinks: {path: [0, path, name, filename]}
  - call:
      - os.{remove,unlink,rmdir,removedirs,truncate,chmod,chown,utime}
      - shutil.{rmtree,chown}
      - send2trash.send2trash
    capability: filesystem/mutate
    sinks: {path: [0, path, name]}
  - call: ["os.{link,symlink}", "shutil.{copy,copy2,copyfile,copytree}"]
    capability: filesystem/write
    sinks: {path: [1, dst, 0, src]}
  - call: ["os.{rename,renames,replace}", shutil.move]
    capability: filesystem/mutate
    sinks: {path: [1, dst, 0, src]}
  - call: tempfile.{NamedTemporaryFile,TemporaryFile,TemporaryDirectory,mkstemp,mkdtemp}
    capability: filesystem/write
    sinks: {path: dir}

  # Path objects. `replace` is also a string method, so it is matched only directly on a path.
  - call: "{pathlib.**,anyio.Path**}.open"
    capability: filesystem/read
    mode_from: [0, mode]
    sinks: {path: self}
  - call: "{pathlib.**,anyio.Path**}.{read_text,read_bytes}"
    method: [read_text, read_bytes]
    capability: filesystem/read
    sinks: {path: self}
    returns: str()
  - call: "{pathlib.**,anyio.Path**}.{iterdir,glob,rglob,walk}"
    method: [iterdir, rglob]
    capability: filesystem/read
    sinks: {path: self}
  - call: "{pathlib.**,anyio.Path**}.{exists,is_file,is_dir,is_symlink,stat,lstat}"
    capability: filesystem/read
    target: self
  - call: "{pathlib.**,anyio.Path**}.{write_text,write_bytes,mkdir,touch}"
    method: [write_text, write_bytes]
    content: 0
    capability: filesystem/write
    sinks: {path: self}
  - call: "{pathlib.**,anyio.Path**}.{symlink_to,hardlink_to}"
    capability: filesystem/write
    sinks: {path: [self, 0, target]}
  - call: "{pathlib.**,anyio.Path**}.{unlink,rmdir,chmod}"
    capability: filesystem/mutate
    sinks: {path: self}
  - call: ["{pathlib.**,anyio.Path**}.rename", pathlib.Path().replace]
    capability: filesystem/mutate
    sinks: {path: [self, 0, target]}

  # Archives.
  - call: "{tarfile,zipfile}.**.extractall"
    capability: filesystem/write
    sinks: {path: [0, path]}
  - call: "{tarfile,zipfile}.**.extract"
    capability: filesystem/write
    sinks: {path: [1, path]}
  - call: [zipfile.ZipFile().write, "tarfile.{open,TarFile}().add"]
    capability: filesystem/read
    sinks: {path: [0, filename, name]}
  - call: shutil.unpack_archive
    capability: filesystem/write
    sinks: {path: [1, extract_dir, 0, filename]}
  - call: shutil.make_archive
    capability: filesystem/write
    sinks: {path: [0, base_name, 2, root_dir]}

  # Documents, tables and images.
  - call:
      - pandas.read_{csv,table,fwf,excel,json,parquet,feather,orc,hdf,pickle,xml,stata,sas,spss}
      - pandas.ExcelFile
      - polars.{read,scan}_{csv,parquet,ndjson,ipc}
      - polars.read_{excel,json}
      - pyarrow.parquet.{read_table,ParquetFile}
      - numpy.{load,loadtxt,genfromtxt,fromfile}
      - "{torch,joblib,librosa}.load"
    capability: filesystem/read
    sinks: {path: [0, filepath_or_buffer, path_or_buf, path, io, source, file, fname, filename]}
  - call:
      - "{PIL.Image,fitz,pdfplumber,pikepdf,wave}.open"
      - "{cv2.imread,imageio.imread,soundfile.read,pydub.AudioSegment.from_file}"
      - "{openpyxl.load_workbook,xlrd.open_workbook,docx.Document,pptx.Presentation,docx2txt.process}"
      - "{pypdf.PdfReader,fitz.Document,pdfminer.high_level.extract_text,pdf2image.convert_from_path}"
      - "{xml.etree.ElementTree,defusedxml.ElementTree,lxml.etree}.parse"
      - markitdown.MarkItDown().{convert,convert_local}
      - "{docling.**.DocumentConverter().convert,pymupdf4llm.to_markdown,nbformat.read}"
      - langchain*.**.{Text,CSV,JSON,Directory,PyPDF,PyMuPDF,Docx2txt,UnstructuredFile}Loader
    capability: filesystem/read
    sinks: {path: [0, fp, filename, path, file_path, source, docx, pptx, pdf_path]}
  # Scientific data, captures and media.
  - call:
      - "{geopandas.read_file,xarray.open_dataset,rasterio.open,netCDF4.Dataset,scipy.io.loadmat,nibabel.load}"
      - "{scanpy.read_h5ad,anndata.read_h5ad,pydicom.dcmread,trimesh.load,ezdxf.readfile}"
      - "{scapy.all.rdpcap,scapy.utils.rdpcap,pyshark.FileCapture,pefile.PE}"
      - "{moviepy,moviepy.editor}.{Video,Audio}FileClip"
      - "{ffmpeg.input,ffmpeg.probe,duckdb.read_csv,duckdb.read_parquet,duckdb.read_json}"
    capability: filesystem/read
    sinks: {path: [0, filename, input_file]}
  - call:
      - scipy.io.{savemat,wavfile.write}
      - "{scapy.all.wrpcap,scapy.utils.wrpcap,weasyprint.HTML().write_pdf,fpdf.FPDF().output}"
      - "{xml.etree.ElementTree,lxml.etree}.{parse,ElementTree}().write"
      - "{gtts.gTTS,edge_tts.Communicate,qrcode.make,folium.Map}().save"
    method: [write_videofile, write_audiofile, write_h5ad, to_netcdf]
    capability: filesystem/write
    sinks: {path: [0, filename, path, target]}
  - call: llama_index.**.SimpleDirectoryReader
    capability: filesystem/read
    sinks: {path: [0, input_dir, input_files]}
  - call:
      - pandas.**.to_{csv,excel,parquet,feather,hdf,pickle}
      - pandas.ExcelWriter
      - polars.**.write_{csv,parquet,excel}
      - numpy.{save,savez,savez_compressed,savetxt}
      - "{PIL,openpyxl,docx,pptx,fitz,pikepdf}.**.save"
      - "{matplotlib.**.savefig,plotly.**.write_html,plotly.**.write_image}"
      - "{cv2.imwrite,imageio.imwrite,soundfile.write,xlsxwriter.Workbook,pypdf.PdfWriter().write}"
      - reportlab.{pdfgen.canvas.Canvas,platypus.SimpleDocTemplate}
    method: [savefig, to_excel, to_parquet]
    capability: filesystem/write
    sinks: {path: [0, path_or_buf, path, excel_writer, file, fname, fp, filename]}
  - call: ["{torch.save,joblib.dump}", nbformat.write]
    capability: filesystem/write
    sinks: {path: [1, f, filename, fp]}
  # Usually called without a path, to get text.
  - call: pandas.**.to_{json,html,markdown}
    sinks: {path: [0, path_or_buf, buf]}
  - call: pypandoc.convert_file
    capability: filesystem/read
    sinks: {path: [0, source_file, outputfile]}
  - call: "{open,io.open,aiofiles.open,tempfile.NamedTemporaryFile}().write"
    capability: filesystem/write
    target: [made.0, self]
    content: 0
  # The Agent Client Protocol has the user's editor read and write.
  - call: "acp{.,.**.}{AgentSideConnection,Client}().read_text_file"
    capability: filesystem/read
    sinks: {path: path}
  - call: "acp{.,.**.}{AgentSideConnection,Client}().write_text_file"
    capability: filesystem/write
    sinks: {path: path}
    content: content
