# What the language's own functions do to values. `does` names an operation of the evaluator.
# A type is known only if a pattern spells out its namespace. Names in brackets come from the lowering.
kind: apis
language: csharp
rows:
  - {call: "System.Environment.{Exit,FailFast}", does: exit}
  - call:
      - "{int,long,short,byte,uint,ulong,ushort,float,double,decimal,bool}.Parse"
      - System.{Int16,Int32,Int64,UInt32,UInt64,Byte,Single,Double,Decimal,Boolean}.Parse
      - System.Convert.To{Int16,Int32,Int64,UInt32,UInt64,Byte,Single,Double,Decimal,Boolean}
      - System.Math.*
    method: [GetInt16, GetInt32, GetInt64, GetDouble, GetDecimal, GetBoolean, TryGetInt32, TryGetInt64, TryGetDouble, GetAddressBytes]
    does: to-number
  - call:
      - "{int,long,short,byte,uint,ulong,ushort,float,double,decimal,bool}.TryParse"
      - System.{Int32,Int64,Double,Decimal,Boolean,Guid,DateTime,DateTimeOffset,DateOnly,TimeSpan,Version,Enum}.TryParse{,Exact}
    does: is-plain-word
  - {call: "System.{Guid,DateTime,DateTimeOffset,DateOnly,TimeSpan,Version,Enum}.Parse{,Exact}", does: require, clears: all}
  - {call: "{char,System.Char}.Is{,Ascii}{Letter,Digit,LetterOrDigit,HexDigit}", does: is-plain-word}

  # Text
  - {call: System.Convert.ToString, method: ToString, does: to-text}
  - {method: [GetString, GetValue, AsSpan, AsMemory, Normalize, ToCharArray, Clone, AsObject, AsValue], does: same, operands: self}
  - {call: "System.Text.Encoding.*.Get{String,Bytes}", does: carry, operands: 0}
  - {call: ["System.Convert.FromBase64String", System.Uri.UnescapeDataString, "System.{Net.WebUtility,Web.HttpUtility}.{Url,Html}Decode"], does: unescape}
  - {call: "{string,System.String}", does: carry}
  - {method: [Trim, TrimStart, TrimEnd], does: trim}
  - {method: [ToLower, ToLowerInvariant], does: lower-case}
  - {method: [ToUpper, ToUpperInvariant], does: upper-case}
  - {method: [Substring, Slice, Skip], does: part}
  - {method: [PadLeft, PadRight, ReplaceLineEndings], does: carry, operands: self}
  - {call: "{string,System.String}.Concat", method: Concat, does: concat}
  - {call: "{string,System.String}.Format", does: format-braces}
  - {call: "{string,System.String}.Join", does: join, operands: [1, 0]}
  - {call: "{string,System.String}.IsNullOr{Empty,WhiteSpace}", does: is-empty}
  - {method: Equals, does: equals}
  - {call: "{string,System.String,object}.Equals", does: equals, operands: [0, 1]}
  - {method: Replace, does: replace-all}
  - {method: Split, does: split}
  - {method: StartsWith, does: starts-with}
  - {method: EndsWith, does: ends-with}
  - {method: [Contains, ContainsKey, ContainsAny], does: contains}
  - {method: [IndexOf, IndexOfAny, LastIndexOf], does: index-of}
  - {call: System.Text.StringBuilder, does: gather, returns: System.Text.StringBuilder()}
  - {call: "System.Text.StringBuilder().Append{,Line,Format}", does: append, operands: [self, 0..], returns: self}
  - {call: System.Text.StringBuilder().ToString, does: join, operands: self}

  # JSON
  - call: ["System.Text.Json.JsonSerializer.Serialize{,ToElement,ToNode}", Newtonsoft.Json.JsonConvert.SerializeObject]
    does: to-json
  - call: [System.Text.Json.JsonSerializer.Deserialize, Newtonsoft.Json.JsonConvert.DeserializeObject]
    does: decode
    operands: [0, T]
  - {method: [Deserialize, ToObject], does: decode, operands: [self, T]}
  - {call: [System.Text.Json.Nodes.JsonNode.Parse, "Newtonsoft.Json.Linq.J{Object,Array,Token}.Parse", System.Text.Json.JsonElement.Parse], does: from-json}
  - {call: System.Text.Json.JsonDocument.Parse, does: from-json, returns: System.Text.Json.JsonDocument()}
  - {value: System.Text.Json.JsonDocument().RootElement, does: same, operands: self}
  - {method: [GetRawText, ToJsonString], does: same, operands: self}

  # Regular expressions. A pattern has the path `regex()`.
  - {call: [System.Text.RegularExpressions.Regex, (regex)], does: compile, operands: 0}
  - {call: "System.Text.RegularExpressions.Regex.{IsMatch,Match}", does: search, operands: [1, 0]}
  - {call: "regex().{IsMatch,Match}", does: search, operands: [self, 0]}
  - {call: System.Text.RegularExpressions.Regex.Replace, does: substitute, operands: [0, 1, 2]}
  - {call: regex().Replace, does: substitute, operands: [0, self, 1]}
  - {call: ["System.Text.RegularExpressions.Regex.{Matches,Split,Escape}", "regex().{Matches,Split}"], does: carry, operands: 0}

  # Paths
  - {call: System.IO.Path.Combine, does: join-path}
  - {call: System.IO.Path.Join, does: nest-path}
  - {call: System.IO.Path.GetFullPath, does: resolve-path, operands: [1, 0]}
  - {call: System.IO.Path.GetDirectoryName, does: parent-path}
  - {call: "System.IO.Path.Get{FileName,FileNameWithoutExtension,Extension}", does: carry, clears: path}
  - {call: "System.IO.Path.{ChangeExtension,TrimEndingDirectorySeparator}", does: same, operands: 0}
  - {call: System.IO.Path.GetRelativePath, does: relative-path, operands: [1, 0]}
  - {call: "System.IO.Path.IsPath{Rooted,FullyQualified}", does: is-absolute}
  - {call: System.IO.Directory.GetCurrentDirectory, value: System.Environment.CurrentDirectory, does: current-folder}
  - {call: System.IO.Path.GetInvalidFileNameChars, value: "System.IO.Path.{,Alt}DirectorySeparatorChar", does: separator}
  - {call: System.IO.FileInfo, does: same, returns: System.IO.FileInfo()}
  - {call: System.IO.DirectoryInfo, does: same, returns: System.IO.DirectoryInfo()}
  - {value: "System.IO.{File,Directory}Info().FullName", does: resolve-path, operands: self}
  - {value: "System.IO.{File,Directory}Info().{Name,Extension}", does: carry, operands: self, clears: path}

  # URLs and addresses
  - {call: "System.Uri{,.TryCreate}", does: parse-url, operands: [0, baseUri], returns: System.Uri()}
  - {call: System.UriBuilder, does: parse-url, operands: 0, sinks: {url: Host}, returns: System.Uri()}
  - {value: "System.Uri().{Host,IdnHost,DnsSafeHost,Authority}", does: url-host, operands: self}
  - {value: System.Uri().Scheme, does: url-scheme, operands: self}
  - {value: "System.Uri().{AbsolutePath,LocalPath,PathAndQuery,Query,Fragment,Segments,Port,UserInfo}", does: url-tail, operands: self}
  - {value: "System.Uri().{AbsoluteUri,OriginalString,Uri}", does: same, operands: self}
  - call: ["System.Net.Dns.GetHost{Addresses,Entry}{,Async}", "System.Net.IPAddress.{Parse,TryParse}"]
    does: carry
    operands: 0
  - {call: "System.Net.IPNetwork{,.Parse}().Contains", does: is-private-address, operands: 0}

  # Collections
  - call:
      - System.Collections.Generic.{List,HashSet,SortedSet,Queue,Stack,LinkedList}
      - System.Collections.Concurrent.Concurrent{Bag,Queue}
    method: [ToList, ToArray, ToHashSet, ToFrozenSet, ToImmutableArray, ToImmutableList, ToImmutableHashSet, AsEnumerable, AsReadOnly,
      EnumerateArray, AsArray, Distinct, DistinctBy, Order, OrderBy, OrderByDescending, ThenBy, ThenByDescending, Reverse, Take, Cast, OfType]
    does: make-list
  - call: ["System.Collections.Generic.{,Sorted}Dictionary", System.Collections.Concurrent.ConcurrentDictionary, System.Text.Json.Nodes.JsonObject]
    method: [ToFrozenDictionary, ToImmutableDictionary]
    does: make-map
  - {call: ["System.{Array,Linq.Enumerable}.Empty", "System.Collections.Immutable.Immutable{Array,List,HashSet}.Create"], does: gather}
  - {method: [Add, Enqueue, Push], does: append}
  - {method: Insert, does: append, operands: [self, 1]}
  - {method: [AddRange, UnionWith], does: extend}
  - {method: TryAdd, does: put}
  - {method: [TryGetValue, GetProperty, TryGetProperty, TryGetPropertyValue, ElementAt], does: get, operands: [self, 0]}
  - {method: GetValueOrDefault, does: get}
  - {method: [Last, LastOrDefault, Pop, Dequeue], does: element, operands: self}
  - {call: (keys), does: keys}
  - {call: (values), does: values}
  - {call: ["System.Threading.Tasks.Parallel.ForEach{,Async}", System.Array.ForEach], method: ForEach, does: each}
  - {method: [Select, ConvertAll], does: map}
  - {call: (flatten), method: SelectMany, does: flat-map}
  - {method: [Where, FindAll], does: filter}
  - {method: [First, FirstOrDefault, Single, SingleOrDefault, Find], does: find}
  - {call: System.Array.Exists, method: Any, does: any}
  - {call: System.Array.TrueForAll, method: [All, TrueForAll], does: all}

  # Functions and tasks
  - {call: "System.Threading.Tasks.{Task,ValueTask}.{FromResult,WhenAll}", does: same}
  - {call: System.Threading.Tasks.ValueTask, method: [GetAwaiter, GetResult, AsTask, WaitAsync, WithCancellation], does: same}
  - {call: ["System.Threading.Tasks.Task.{Run,Factory.StartNew}"], does: call, operands: 0}
  - {method: GetMethod, does: attribute, operands: [self, 0]}

  # What factories give, so that a variable declared with that type is still the one object.
  - {call: Microsoft.SemanticKernel.Kernel.CreateBuilder, returns: Microsoft.SemanticKernel.IKernelBuilder()}
  - {call: ["Microsoft.SemanticKernel.IKernelBuilder().{,**.}Build", Microsoft.SemanticKernel.Kernel().Clone], returns: Microsoft.SemanticKernel.Kernel()}
  - {call: "ModelContextProtocol.Client.McpClient{,Factory}.CreateAsync", returns: ModelContextProtocol.Client.McpClient()}
  - {call: "ModelContextProtocol.Client.McpClient().ListToolsAsync().{Cast,ToList,ToArray,Select,Where}", returns: self}
