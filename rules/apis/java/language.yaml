# What the language's own functions, and the common helper libraries, do to values.
kind: apis
language: java
aliases:
  java.lang.StringBuffer: java.lang.StringBuilder
  org.apache.commons.lang: org.apache.commons.lang3
  tools.jackson: com.fasterxml.jackson
  com.fasterxml.jackson.databind.json.JsonMapper: com.fasterxml.jackson.databind.ObjectMapper
  com.alibaba.fastjson2: com.alibaba.fastjson
rows:
  - {call: ["**.{builder,newBuilder,Builder}().*", "**.{builder,newBuilder,Builder}().toBuilder"], does: configure}
  - {call: java.lang.System.exit, does: exit}
  - call:
      - "java.lang.{Integer,Long,Short,Double,Float}.{parseInt,parseLong,parseShort,parseDouble,parseFloat,valueOf}"
      - "java.math.{BigDecimal,BigInteger}{,.valueOf}"
    does: to-number
  - {method: [intValue, longValue, doubleValue, floatValue, asInt, asLong, asDouble, getAsInt, getAsLong, getAsDouble], does: to-number}
  - {method: [length, size, hashCode, compareTo, getClass, ordinal, count, asBoolean, getAsBoolean, getInt, getLong, getDouble, getBoolean, getInteger, getIntValue, optInt, optBoolean], does: opaque}
  - {call: "java.lang.Boolean.{parseBoolean,valueOf}", does: opaque}
  # Of an enum, which throws unless the text names one of its constants.
  - {method: valueOf, does: require, operands: 0, clears: all}
  - {call: "java.util.Objects.requireNonNull", does: same, operands: 0}
  - {call: "com.google.common.base.Preconditions.checkNotNull", does: same, operands: 0}
  - {call: java.util.Objects.requireNonNullElse, does: same}
  - {call: java.util.Objects.equals, method: [equals, equalsIgnoreCase, contentEquals], does: equals}
  - {method: [getMethod, getDeclaredMethod], does: attribute, operands: [self, 0]}

  # Text. A builder is the list of its pieces, and the lowering gives `toString` an empty separator.
  - {call: [java.lang.String, java.lang.String.valueOf, "java.lang.{Object,String}.toString", java.util.Objects.toString], does: to-text}
  - {method: [toString, asText, asString, textValue, getAsString], does: to-text, operands: self}
  - {call: java.lang.StringBuilder, does: gather, returns: java.lang.StringBuilder()}
  - {call: java.lang.StringBuilder().append, does: append, operands: [self, 0], returns: self}
  - {call: java.lang.StringBuilder().insert, does: prepend, operands: [self, 1], returns: self}
  - {call: java.lang.StringBuilder().toString, does: join, operands: [self, separator]}
  - {call: java.util.StringJoiner, does: gather, operands: 3.., returns: java.util.StringJoiner()}
  - {call: java.util.StringJoiner().add, does: append, operands: [self, 0], returns: self}
  - {call: java.util.StringJoiner().toString, does: join, operands: [self, made.0]}
  - {call: "java.lang.String.{trim,strip}", method: [trim, strip, stripLeading, stripTrailing, stripIndent], does: trim}
  - {call: java.lang.String.toLowerCase, method: toLowerCase, does: lower-case}
  - {call: java.lang.String.toUpperCase, method: toUpperCase, does: upper-case}
  - {method: [getBytes, toCharArray, intern], does: same, operands: self}
  - {method: [substring, subList], does: part}
  - {method: [charAt, repeat, lines, group], does: carry, operands: self}
  - {method: concat, does: concat}
  - {call: java.lang.String.format, method: formatted, does: format-percent}
  - {call: java.text.MessageFormat.format, does: format-braces}
  - {method: replace, does: replace-all}
  - {method: replaceAll, does: substitute}
  - {method: replaceFirst, does: replace}
  - {method: split, does: split}
  - {call: java.lang.String.join, does: join, operands: [last, 0]}
  - {method: startsWith, does: starts-with}
  - {method: endsWith, does: ends-with}
  - {method: [contains, containsKey], does: contains}
  - {method: [indexOf, lastIndexOf], does: index-of}
  - {method: [isEmpty, isBlank], does: is-empty}
  - {call: ["java.net.URLDecoder.decode", "java.util.Base64.get{,Url,Mime}Decoder().decode"], does: carry, operands: 0}
  - {call: "org.apache.commons.lang3.StringUtils.{isEmpty,isBlank}", does: is-empty}
  - call: ["org.apache.commons.lang3.StringUtils.{isNotEmpty,isNotBlank}", "org.springframework.util.StringUtils.{hasText,hasLength}"]
    does: to-boolean
  - {call: "org.apache.commons.lang3.StringUtils.{trim,strip,trimToEmpty,trimToNull,defaultString,defaultIfBlank,defaultIfEmpty}", does: same}
  - {call: "org.apache.commons.lang3.StringUtils.{isAlpha,isAlphanumeric,isNumeric}", does: is-plain-word}
  - {call: org.apache.commons.lang3.StringUtils.join, does: join}

  # JSON
  - {call: ["com.fasterxml.jackson.databind.ObjectMapper().{readValue,convertValue,treeToValue}", com.google.gson.**.fromJson, "com.alibaba.fastjson.JSON.parseObject"], does: decode, operands: [0, 1]}
  - {call: [com.fasterxml.jackson.databind.ObjectMapper().readTree, com.google.gson.JsonParser.parseString], does: from-json, operands: 0}
  - {call: com.fasterxml.jackson.databind.ObjectMapper().valueToTree, does: same, operands: 0}
  - {call: [com.fasterxml.jackson.**.writeValueAsString, com.google.gson.**.toJson, com.alibaba.fastjson.JSON.toJSONString], does: to-json, operands: 0}
  - {call: com.fasterxml.jackson.databind.ObjectMapper().createObjectNode, does: make-map}
  - {call: [com.google.gson.JsonObject, org.json.JSONObject, com.alibaba.fastjson.JSONObject], does: make-map}
  - {call: [com.fasterxml.jackson.databind.ObjectMapper().createArrayNode, com.google.gson.JsonArray], does: gather}
  - {method: [getString, optString, path], does: get}
  - {method: [getAsJsonObject, getAsJsonArray], does: same, operands: self}

  # Regular expressions. A compiled pattern has the path `regex()`, and the lowering turns
  # `pattern.matcher(text).find()` into `pattern.find(text)`.
  - {call: java.util.regex.Pattern.compile, does: compile, operands: 0}
  - {call: java.util.regex.Pattern.matches, does: match-whole}
  - {method: matches, does: match-whole, operands: [0, self]}
  - {call: "{regex,java.util.regex.Pattern}().matches", does: match-whole, operands: [self, 0]}
  - {call: "{regex,java.util.regex.Pattern}().lookingAt", does: match-start, operands: [self, 0]}
  - {call: "{regex,java.util.regex.Pattern}().{find,matcher}", does: search, operands: [self, 0]}
  - {call: "{regex,java.util.regex.Pattern}().replaceAll", does: substitute, operands: [0, self, 1]}

  # Paths
  - {call: ["java.nio.file.{Path.of,Paths.get}", "java.nio.file.FileSystems.getDefault().getPath"], does: nest-path, returns: java.nio.file.Path()}
  - {call: java.io.File, does: nest-path, returns: java.io.File()}
  - {call: java.nio.file.Path().resolve, method: resolve, does: join-path, operands: [self, 0], returns: java.nio.file.Path()}
  - {method: resolveSibling, does: join-path, returns: java.nio.file.Path()}
  - {method: normalize, does: normalize-path, returns: java.nio.file.Path()}
  - {method: toRealPath, does: resolve-path, operands: self, returns: java.nio.file.Path()}
  - {method: getCanonicalFile, does: resolve-path, returns: java.io.File()}
  - {method: getCanonicalPath, does: resolve-path}
  - {method: [toAbsolutePath, toPath], does: same, returns: java.nio.file.Path()}
  - {method: [toFile, getAbsoluteFile], does: same, returns: java.io.File()}
  - {call: java.io.File().getPath, method: getAbsolutePath, does: to-text, operands: self}
  - {call: "java.nio.file.Path().getParent", does: parent-path, operands: self, returns: java.nio.file.Path()}
  - {call: "java.io.File().getParent{,File}", does: parent-path, operands: self, returns: java.io.File()}
  - {call: [java.nio.file.Path().getFileName, java.io.File().getName], does: carry, operands: self, clears: path}
  - {call: java.nio.file.Path().startsWith, does: is-inside, operands: [self, 0]}
  - {method: relativize, does: relative-path, operands: [0, self]}
  - {method: isAbsolute, does: is-absolute}
  - {value: "java.io.File.separator{,Char}", does: separator}

  # URLs and addresses
  - {call: [java.net.URI, java.net.URI.create], does: parse-url, operands: 0, returns: java.net.URI()}
  - {call: java.net.URL, does: parse-url, operands: 0, returns: java.net.URL()}
  - {call: java.net.URI().resolve, does: parse-url, operands: [0, self], returns: java.net.URI()}
  - {call: java.net.URI().normalize, does: same, operands: self}
  - {method: toURL, does: to-text, returns: java.net.URL()}
  - {method: toURI, does: to-text, returns: java.net.URI()}
  - {method: [toExternalForm, toASCIIString], does: to-text}
  - {call: "java.net.{URI,URL}().{getHost,getAuthority}", does: url-host, operands: self}
  - {call: "java.net.{URI,URL}().{getScheme,getProtocol}", does: url-scheme, operands: self}
  - {call: "java.net.{URI,URL}().get{,Raw}{Path,Query,Fragment,File,Port,UserInfo}", does: url-tail, operands: self}
  - {call: "java.net.InetAddress.{getByName,getAllByName}", does: same, operands: 0}
  - {method: getHostAddress, does: same}
  - {method: isSiteLocalAddress, does: is-private-address}
  - {method: [isLoopbackAddress, isLinkLocalAddress, isAnyLocalAddress, isMulticastAddress], does: opaque}

  # Containers. A stream, an `Optional` and a reactive result are lists too.
  - call:
      - "java.util.{List.of,Set.of,Arrays.asList,Collections.{singletonList,singleton,emptyList,emptySet},Map.entry}"
      - "java.util.{stream.Stream.of,Optional.{of,ofNullable,empty}}"
      - "com.google.common.collect.{ImmutableList.of,ImmutableSet.of,Lists.newArrayList}"
      - "{reactor.core.publisher.{Mono,Flux},io.reactivex.rxjava3.core.{Single,Maybe,Flowable}}.just"
    does: gather
  - call:
      - "java.util.{ArrayList,LinkedList,ArrayDeque,HashSet,LinkedHashSet,TreeSet,concurrent.CopyOnWriteArrayList}"
      - "java.util.{List.copyOf,Set.copyOf,Arrays.stream,Collections.unmodifiable{List,Set}}"
      - "com.google.common.collect.Immutable{List,Set}.copyOf"
    does: make-list
  - call:
      - "java.util.{HashMap,LinkedHashMap,TreeMap,EnumMap,Properties,concurrent.ConcurrentHashMap}"
      - "java.util.{Map.{copyOf,ofEntries},Collections.{unmodifiableMap,emptyMap}}"
    does: make-map
  - {call: java.util.stream.Stream.concat, does: concat}
  - {call: java.util.Collections.addAll, method: [add, addLast], does: append}
  - {method: addFirst, does: prepend}
  - {method: [addAll, putAll], does: extend}
  - {method: [get, getOrDefault], does: get}
  - {method: [put, putIfAbsent, addProperty, set], does: put, returns: self}
  - {method: [getFirst, getKey], does: first, operands: self}
  - {method: [getLast, getValue], does: element, operands: self}
  - {method: keySet, does: keys}
  - {method: values, does: values}
  - {method: entrySet, does: entries}
  - {method: [stream, parallelStream, toList, toArray, sorted, distinct, limit, findFirst, findAny, subscribeOn], does: same, operands: self}
  - {method: collect, does: same, operands: self}
  - {method: orElse, does: get, operands: [self, 9, 0]}
  - {method: [orElseThrow, orElseGet, block, blockingGet], does: get, operands: self}
  - {method: [forEach, ifPresent], does: each}
  - {method: [map, mapToObj], does: map}
  - {method: flatMap, does: flat-map}
  - {method: filter, does: filter}
  - {method: anyMatch, does: any}
  - {method: allMatch, does: all}

  # Work that is done later or elsewhere
  - call:
      - "java.util.concurrent.CompletableFuture.{supplyAsync,runAsync}"
      - "java.util.concurrent.{ExecutorService,Executor,ThreadPoolExecutor,Executors.*}().{submit,execute}"
      - "{reactor.core.publisher.Mono,io.reactivex.rxjava3.core.{Single,Maybe}}.{fromCallable,fromSupplier,defer}"
    does: call
    operands: 0
  - {call: java.util.concurrent.CompletableFuture.completedFuture, does: same}
  - {method: [thenApply, thenAccept, thenCompose], does: then}

  # The parts of an MCP request, and the name of a tool or of an enum's constant.
  - {method: arguments, does: same, operands: self}
  - {method: name, does: same, operands: [self.name, self.0, self]}
  - {method: uri, does: same, operands: [self.uri, self.0, self]}
  - {call: "io.modelcontextprotocol.server.McpServer.{sync,async}().*", does: configure}
  - call: "io.modelcontextprotocol.json.**{Mapper.getDefault,Mapper.createDefault,Defaults.getMapper,.JacksonMcpJsonMapper}"
    does: carry
    returns: io.modelcontextprotocol.json.McpJsonMapper()

  # Spring AI's chat client keeps one path, however long the chain of calls.
  - {call: "org.springframework.ai.chat.client.ChatClient.Builder().{default*,clone}", returns: org.springframework.ai.chat.client.ChatClient.builder()}
  - {call: "org.springframework.ai.chat.client.ChatClient.{{builder,Builder}().build,create}", returns: org.springframework.ai.chat.client.ChatClient()}
  - call: org.springframework.ai.chat.client.ChatClient().prompt().{user,system,messages,advisors,options,tools,toolNames,toolCallbacks,toolContext,functions}
    returns: org.springframework.ai.chat.client.ChatClient().prompt()
