# What the names of types and validators say about a value.
# An entry holds names, split by spaces. In one, `*` matches within a step of a library path and `**` matches anything.
kind: terms
terms:
  # Generic types that stand for their first argument, for a list of their last, and for a map to their last.
  transparent-types:
    - Annotated Awaitable Awaited ClassVar Final NonNullable Omit Optional Partial Pick Promise Readonly Required
    - ReturnType InstanceType Arc Box Rc Mutex RwLock Option Result Task ValueTask Lazy CompletableFuture Mono
  list-types:
    - Array Iterable List ReadonlyArray Sequence Set list set Vec IEnumerable IList ICollection IReadOnlyList Collection
  map-types: Dict Map Mapping Record dict HashMap Dictionary IDictionary
  # Types that say nothing about what can be called on a value.
  descriptive-types: typing** collections** zod**
  # Classes of a parameter that can be given a string, for the choice among overloads.
  string-holders: String Object CharSequence
  # Calls that declare a field, and stand for its default.
  field-makers: Field field PrivateAttr
  # Base classes whose constructors check their fields.
  validating-bases: pydantic**
  # Generic types that have the schema of their arguments.
  schema-wrappers: Optional Union Required NotRequired Option Parameters
  # The types in a tool's schema, in lower case. Input of the first four kinds is safe for every sink.
  schema-numbers:
    - int integer float number bigint decimal conint confloat positiveint nonnegativeint positivefloat strictint
    - strictfloat long short double int32 int64 uint uint32 uint64 float32 float64 i8 i16 i32 i64 u8 u16 u32 u64 usize
    - f32 f64 byte sbyte ushort ulong bigdecimal
  schema-booleans: bool boolean strictbool
  schema-choices: enum nativeenum literal picklist null undefined nonetype
  schema-formats:
    - date datetime time timedelta uuid uuid4 cuid cuid2 ulid guid localdate instant timespan datetimeoffset
    - dateonly timeonly
  # Safe for all but a request.
  schema-addresses: ip ipv4 ipv6 ipv4address ipv6address ipvanyaddress
  # Safe only as an argument of a program.
  schema-urls: url anyurl httpurl anyhttpurl
  # Safe for nothing.
  schema-texts: str string bytes constr strictstr path pathbuf email emailstr
  schema-arrays: list array sequence set frozenset tuple iterable conlist vec ienumerable ilist
  schema-objects: dict object mapping record strictobject looseobject map hashmap dictionary
  schema-anything: any unknown
  # Calls that build a schema, in lower case. These give the schema of their first argument in another form.
  schema-converters: "*jsonschema typeadapter"
  # Their argument adds properties.
  schema-shape-calls: object strictobject looseobject extend merge or and
  # Their first, or second, argument takes the place of what came before. The third kind does so only as a function.
  schema-first-calls: union pipe
  schema-second-calls: discriminatedunion preprocess newtype
  schema-wrapping-calls: optional nullable
  schema-describing-calls: describe
  # They limit the input: by a regex, a prefix, a function that gives a verdict, or one that gives the value or throws.
  schema-pattern-calls: regex
  schema-prefix-calls: startswith
  schema-testing-calls: refine
  schema-changing-calls: transform
