kind: check
id: tool/dangerous-params
title: A parameter is named like a command, query, path or URL
subject: tool
severity: low
opt_in: true
cwe: CWE-20
owasp: [ASI02]
peer_ids: TOOL_DANGEROUS_PARAMS
when:
  all:
    - {field: provided, is: absent}
    # A traced flow has a finding of its own.
    - {field: chooses, is: absent}
    - {field: parameters, matches: '(?i)(^|_)(command|cmd|script|sql|path|filepath|filename|url)$'}
message: tool "{name}" takes what looks like a command, query, path or URL; its parameters are {parameters}
why: >-
  No unguarded flow was found, but the value may be used in code that the scan cannot see, such as a remote
  service.
fix: Check where the value ends up. Where you can, take an id or an enum instead.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      @function_tool
      def queue_job(command: str) -> str:
          """Queue a job for the night."""
          return "queued"
  quiet:
    agent.py: |
      from agents import function_tool

      @function_tool
      def queue_job(job_id: str) -> str:
          """Queue a job for the night."""
          return "queued"
