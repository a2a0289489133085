"""One server on loopback that stands for a model, a mirror of advisories, and the way to agent.example.com."""

import io
import json
import ssl
import subprocess
import sys
import threading
import urllib.request
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# The one that the manual gives for a local model.
PORT = 11434
CERTIFICATE = "/etc/agent.example.com.pem"
FIXTURES = Path("/checkout/fixtures")
DRAFT = {"name": "grep", "args": ["-c", "ERROR", "/var/log/agent/crash-1.log"], "environment": [], "save_as": ""}


def model_reply(schema: dict[str, Any]) -> str:
    """It finds nothing in a review, and drafts one command for a plan."""
    fields = schema["properties"]
    return json.dumps({"refusal": "", "commands": [DRAFT]} if "commands" in fields else dict.fromkeys(fields, []))


def advisories(ecosystem: str) -> bytes:
    record = json.loads((FIXTURES / "advisories/records.json").read_text())[0]
    record["id"] += f"-{ecosystem}"
    record["affected"][0]["package"]["ecosystem"] = ecosystem
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("record.json", json.dumps(record))
    return packed.getvalue()


class Handler(BaseHTTPRequestHandler):
    agent_url = ""
    disable_nagle_algorithm = True

    def reply(self, body: bytes) -> None:
        self.send_response(200)
        self.send_header("last-modified", self.date_time_string())
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        self.reply(advisories(self.path.split("/")[1]))

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.headers["host"] == "agent.example.com":
            with urllib.request.urlopen(self.agent_url, body) as answer:
                self.reply(answer.read())
        elif self.path == "/v1/messages":
            text = model_reply(json.loads(body)["output_config"]["format"]["schema"])
            self.reply(json.dumps({"content": [{"type": "text", "text": text}], "stop_reason": "end_turn"}).encode())
        else:
            text = model_reply(json.loads(body)["response_format"]["json_schema"]["schema"])
            self.reply(json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}).encode())

    def do_CONNECT(self) -> None:
        """As a proxy, it answers for the far end itself."""
        self.send_response(200)
        self.end_headers()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(CERTIFICATE, "/etc/agent.example.com.key")
        with context.wrap_socket(self.connection, server_side=True) as tunnel:
            Handler(tunnel, self.client_address, self.server)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def start() -> dict[str, str]:
    """Gives the variables that lead agentscan here. All of it ends with the made-up machine."""
    command = [sys.executable, str(FIXTURES / "live/careful_agent.py"), "--port", "0"]
    agent = subprocess.Popen(command, stdout=subprocess.PIPE)
    assert agent.stdout
    Handler.agent_url = agent.stdout.readline().decode().strip()
    threading.Thread(target=ThreadingHTTPServer(("127.0.0.1", PORT), Handler).serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{PORT}"
    return {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": "words-for-the-stand-in",
        "AGENT_TOKEN": "words-for-the-sample-agent",
        "AGENTSCAN_VULNDB_URL": url,
        "https_proxy": url,
        "SSL_CERT_FILE": CERTIFICATE,
    }
