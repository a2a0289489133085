kind: apis
language: csharp
rows:
  # This leaves only letters, digits and `-._~`, so the result can still be an option.
  - {call: System.Uri.EscapeDataString, clears: [url, path, shell, code, query]}
  # These leave brackets as they are.
  - {call: "System.{Net.WebUtility,Web.HttpUtility}.UrlEncode", clears: [url, path]}
  - {call: [System.Web.HttpUtility.ParseQueryString, System.Net.Http.FormUrlEncodedContent().ReadAsStringAsync], does: opaque}
  - {call: Microsoft.AspNetCore.WebUtilities.QueryHelpers.AddQueryString, does: same, operands: 0}
  - {call: System.Convert.ToBase64String, clears: [shell, argument, code, url, query]}
  - call: ["System.Security.Cryptography.{SHA1,SHA256,SHA512,MD5}.**", System.Convert.ToHexString, System.BitConverter.ToString]
    clears: all
  - {method: QuoteIdentifier, clears: query}
  - {call: "{MySqlConnector,MySql.Data.MySqlClient}.MySqlHelper.EscapeString", clears: query}
