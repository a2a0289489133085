# What the language's own functions do to values. Names that start with `__` are made by the parser.
kind: apis
language: go
aliases:
  golang.org/x/exp/slices: slices
  golang.org/x/exp/maps: maps
  github.com/pkg/errors: errors
  github.com/goccy/go-json: encoding/json
  github.com/json-iterator/go: encoding/json
  github.com/bytedance/sonic: encoding/json
  github.com/go-viper/mapstructure: github.com/mitchellh/mapstructure
  bytes.Buffer: strings.Builder
rows:
  - {call: __keys, does: keys}
  - {call: __values, does: values}
  - {call: __entries, does: entries}
  - {call: __first, does: first}
  - {call: [__convert, string, any, encoding/json.RawMessage], does: same}
  - {call: [len, cap, close, delete, clear, recover, print, println], does: opaque}
  - {call: [min, max, cmp.Or, __rest], does: carry}
  - {call: copy, does: extend}
  - {call: ["errors.{New,Errorf,Wrap,Wrapf}", fmt.Errorf], does: present}
  - {call: [panic, os.Exit, runtime.Goexit, "log.{Fatal,Panic}{,f,ln}"], does: exit}

  # Conversions
  - call:
      - "{int,uint}{,8,16,32,64}"
      - "{float32,float64,byte,rune}"
      - strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool}
      - github.com/spf13/cast.To{Int,Uint,Float,Bool,Duration,Time}*
    does: to-number
  - {call: ["strconv.{Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}"], does: to-text, clears: all}
  - {call: ["github.com/spf13/cast.To{String,Slice}*", strconv.Unquote], does: same}
  - {call: [strconv.Quote, "encoding/json.Marshal{,Indent}"], does: to-json}
  - call: ["encoding/json.Unmarshal", "{gopkg.in/yaml.v2,gopkg.in/yaml.v3,sigs.k8s.io/yaml}.Unmarshal", "github.com/mitchellh/mapstructure.{,Weak}Decode"]
    does: fill
    operands: [1, 0]
  - {call: encoding/json.NewDecoder, does: same, returns: encoding/json.Decoder()}
  - {call: encoding/json.Decoder().Decode, does: fill, operands: [0, self]}
  - {call: github.com/tidwall/gjson.Get, does: get}
  - {call: ["encoding/base64.*.DecodeString", encoding/hex.DecodeString, html.UnescapeString, "net/url.{Query,Path}Unescape"], does: carry}

  # Text
  - {call: [fmt.Sprintf, __format], does: format-percent}
  - {call: "fmt.Sprint{,ln}", does: concat}
  - {call: ["{strings,bytes}.Trim{,Space,Left,Right,Prefix,Suffix,Func}", __trim], does: trim}
  - {call: "{strings,bytes}.ToLower", does: lower-case}
  - {call: "{strings,bytes}.ToUpper", does: upper-case}
  - {call: ["strings.{Clone,ToValidUTF8}", os.ExpandEnv], does: same}
  - {call: "strings.{Title,ToTitle,Repeat,Map,Lines}", does: carry}
  - {call: ["{strings,bytes}.HasPrefix", __starts], does: starts-with}
  - {call: ["{strings,bytes}.HasSuffix", __ends], does: ends-with}
  - {call: ["{strings,bytes}.Contains{,Any,Rune}", slices.Contains, __contains], does: contains}
  - {call: ["strings.{,Last}Index{,Any,Byte,Rune}", slices.Index], does: index-of}
  - {call: ["{strings,bytes}.EqualFold", bytes.Equal], does: equals}
  - {call: ["strings.{Count,Compare}", "unicode/utf8.*"], does: opaque}
  - {call: ["unicode.Is{Letter,Digit,Number,Lower,Upper}"], does: is-plain-word}
  - {call: "{strings,bytes}.Replace{,All}", does: replace-all, operands: [0, 1, 2]}
  - {call: strings.NewReplacer().Replace, does: carry, operands: 0}
  - {call: ["strings.Split{,N,Seq,After}", "strings.Fields{,Seq}", __split], does: split}
  - {call: [github.com/google/shlex.Split, github.com/kballard/go-shellquote.Split, github.com/mattn/go-shellwords.Parse], does: split, operands: 0}
  - {call: "github.com/mattn/go-shellwords.{NewParser,Parser}().Parse", does: split, operands: 0}
  - {call: ["github.com/anmitsu/go-shlex.Split", "github.com/{buildkite/shellwords,cosiner/argv}.{Split,SplitPosix,Argv}", mvdan.cc/sh/shell.Fields], does: split, operands: 0}
  - {call: strings.Join, does: join}
  # A builder is the list of what was written to it.
  - {call: [strings.Builder, "bytes.NewBuffer{,String}"], does: gather, returns: strings.Builder()}
  - {call: "strings.Builder().Write{,String,Byte,Rune}", does: append, operands: [self, 0]}
  - {call: "strings.Builder().{String,Bytes}", does: join, operands: [self, separator]}
  - {call: ["{strings,bytes}.NewReader", "io.{ReadAll,LimitReader,NopCloser}", os.ReadAll], does: same}
  - {call: "bufio.New{Scanner,Reader}", does: same, returns: bufio.Scanner()}
  - {call: "bufio.Scanner().{Text,Bytes,ReadString,ReadLine}", does: carry, operands: self}

  # Regular expressions. A compiled pattern has the path `regex()`.
  - {call: "regexp.{,Must}Compile", does: compile}
  - {call: "regexp.Match{,String}", does: search}
  - {call: "regex().{Match,MatchString,Find{,All}String{,Submatch}}", does: search, operands: [self, 0]}
  - {call: "regex().ReplaceAll{,Func,Literal,String,StringFunc,LiteralString}", does: substitute, operands: [0, self, 1]}
  - {call: regex().Split, does: split, operands: [0, self]}
  - {call: regexp.QuoteMeta, does: carry}

  # Paths
  - {call: "path{,/filepath}.Join", does: append-path}
  - {call: "path/filepath.{Abs,EvalSymlinks}", does: resolve-path}
  - {call: "path{,/filepath}.Clean", does: normalize-path}
  - {call: "path/filepath.{To,From}Slash", does: same}
  - {call: "path{,/filepath}.{Dir,Split}", does: parent-path}
  - {call: "path{,/filepath}.{Base,Ext}", clears: path}
  - {call: path/filepath.Rel, does: relative-path, operands: [1, 0]}
  - {call: "path{,/filepath}.IsAbs", does: is-absolute}
  - {call: [path/filepath.IsLocal, io/fs.ValidPath], does: is-plain-word, clears: path}
  - {call: os.Getwd, does: current-folder}
  - {value: [os.PathSeparator, path/filepath.Separator], does: separator}

  # URLs and addresses
  - {call: "net/url.Parse{,RequestURI}", does: parse-url, operands: 0, returns: &url net/url.URL()}
  - {call: net/url.URL, does: same, operands: Host, returns: *url}
  - {call: "net/url.URL().{Parse,ResolveReference}", does: parse-url, operands: [0, self], returns: *url}
  - {call: net/url.URL().JoinPath, does: same, operands: self, returns: *url}
  - {call: net/url.JoinPath, does: append-path}
  - {call: "net/url.URL().{String,Redacted}", does: same, operands: self}
  - {call: net/url.URL().Hostname, value: net/url.URL().Host, does: url-host, operands: self}
  - {value: net/url.URL().Scheme, does: url-scheme, operands: self}
  - {call: "net/url.URL().{Port,Query,EscapedPath,RequestURI}", value: "net/url.URL().{Path,RawPath,RawQuery,Fragment}", does: url-tail, operands: self}
  - {call: [net.SplitHostPort, net.JoinHostPort], does: same}
  - {call: ["net.Lookup{IP,Host}", "net.**.Lookup{IP,IPAddr,NetIP,Host}"], does: carry, operands: last}
  - {call: [net.ParseIP, net/netip.ParseAddr], does: carry, clears: [shell, argument, code, path, query], returns: net.IP()}
  - {method: [To4, To16, Unmap], does: same}
  - {method: IsPrivate, does: is-private-address}
  - {call: ["net.{ParseCIDR,IPNet}().Contains", "net/netip.**.Contains"], does: is-private-address}

  # Containers
  - {call: ["slices.{Clone,Collect,Sorted,Compact,Clip,Values}", maps.Clone], does: same}
  - {call: slices.Concat, does: concat}
  - {call: slices.ContainsFunc, does: any}
  - {call: maps.Keys, does: keys}
  - {call: maps.Values, does: values}
  - {call: maps.Copy, does: extend}
  - {call: ["sort.*", "slices.Sort{,Func,StableFunc}"], does: opaque}
  - {call: sync.Map, does: make-map, returns: sync.Map()}
  - {call: sync.Map().Store, does: put, operands: [self, 0, 1]}
  - {call: sync.Map().Load, does: get, operands: [self, 0]}

  # Functions
  - {call: [sync.Once().Do, sync.WaitGroup().Go, "golang.org/x/sync/errgroup.*.Go"], does: call}
  - {call: ["sync.Once{Func,Value,Values}", net/http.HandlerFunc], does: same}
  - {call: reflect.ValueOf, does: same, returns: reflect.Value()}
  - {call: reflect.New, does: make-map, operands: none, returns: reflect.Value()}
  - {call: "reflect.Value().{Elem,Addr}", does: same, operands: self, returns: reflect.Value()}
  - {call: reflect.Value().Interface, does: same, operands: self}
  - {call: reflect.Value().Call, does: apply, operands: [self, self, 0]}

  # How the MCP SDKs hand over a tool's arguments
  - {method: [RequireString, GetString, RequireStringSlice, GetStringSlice], does: get, operands: [self.Params.Arguments, 0, 1]}
  - {method: [RequireInt, GetInt, RequireFloat, GetFloat, RequireBool, GetBool, RequireIntSlice, GetIntSlice], does: opaque}
  - {method: [GetArguments, GetRawArguments], does: same, operands: self.Params.Arguments}
  - {call: "github.com/mark3labs/mcp-go/server.Server{Tool,TaskTool,Prompt,Resource,ResourceTemplate}", does: make-map}
  - {call: "github.com/strowk/foxy-contexts/pkg/toolinput.*().Validate", does: same, operands: 0, returns: toolinput.ToolInput()}
  - {call: "toolinput.ToolInput().{String,Object,Array}{,Or}", does: get, operands: [self, 0, 1]}
  - {call: "toolinput.ToolInput().{Number,Boolean}{,Or}", does: opaque}
  - {method: BindArguments, does: fill, operands: [0, self.Params.Arguments]}
  - {call: "github.com/mark3labs/mcp-go/mcp.Parse{String,StringMap,Argument}", does: get, operands: [0.Params.Arguments, 1, 2]}
  - {call: "github.com/mark3labs/mcp-go/mcp.Parse{Boolean,Int*,UInt*,Float*}", does: opaque}
  - call:
      - github.com/mark3labs/mcp-go/mcp.New{Typed,Structured}ToolHandler
      - github.com/mark3labs/mcp-go/server.*HandlerFunc
      - github.com/modelcontextprotocol/go-sdk/mcp.ToolHandler{,For}
      - "{github.com/mark3labs/mcp-go/mcp.ToBoolPtr,github.com/google/jsonschema-go/jsonschema.Ptr,google.golang.org/genai.Ptr}"
    does: same
