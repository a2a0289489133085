kind: apis
language: csharp
# Calls whose result does not repeat their arguments. Any other call without a row is taken to pass them on.
rows:
  - call:
      - System.Console.**
      - System.Diagnostics.{Debug,Trace,Stopwatch}.*
      - System.{Argument,ArgumentNull,ArgumentOutOfRange}Exception.Throw*
      - System.{Guid.NewGuid,Environment.GetEnvironmentVariable,Environment.GetFolderPath}
      - System.{DateTime,DateTimeOffset}.{Now,UtcNow,Today}.*
      - System.IO.Path.Get{TempPath,TempFileName,RandomFileName}
      - Serilog.Log.*
    method: [LogTrace, LogDebug, LogInformation, LogWarning, LogError, LogCritical, GetType, GetHashCode, Count, CompareTo]
    does: opaque
