"""Real mail and webhook servers on loopback, and a campaign to write to them under a moved clock.

A recipient's name, or a webhook's path, says how its server behaves.
"""
import asyncio
import email
import email.policy
import glob
import json
import logging
import os
import re
import socket
import ssl
import subprocess
import tempfile
import threading
import time
import unittest
import urllib.error
import urllib.parse
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

MUSTER = os.path.realpath(os.environ.get("MUSTER", "build/muster"))
PASSWORD = "a password"
logging.getLogger("mail.log").setLevel(logging.CRITICAL)


def unused_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Mailbox:
    def __init__(self):
        self.messages = []
        self.greylisted = set()

    async def handle_RCPT(self, server, session, envelope, address, options):
        name = address.split("@")[0]
        if name == "unknown":
            return "550 5.1.1 No such user"
        if name == "greylisted" and address not in self.greylisted:
            self.greylisted.add(address)
            return "451 4.7.1 Try again later"
        if name == "slow":
            await asyncio.sleep(30)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def to(self, name):
        return [each for each in self.messages if each["To"] == f"{name}@example.org"]


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        first = self.path not in self.server.asked
        self.server.asked.append(self.path)
        if self.path == "/slow":
            self.server.closing.wait(30)
        elif self.path == "/gone":
            self.answer(404, '{"message": "Unknown Webhook", "code": 10015}')
        elif self.path == "/moved":
            self.answer(307, "", Location="/elsewhere")
        elif self.path == "/broken" and first:
            self.answer(502, "Bad gateway")
        elif self.path == "/limited-in-body" and first:
            self.answer(429, '{"retry_after": 299.5, "global": false}')
        elif self.path == "/limited-in-header" and first:
            self.answer(429, "rate_limited", **{"Retry-After": "300"})
        elif len(body.get("content", "")) > 2000:
            self.answer(400, '{"content": ["Must be 2000 or fewer in length."]}')
        else:
            self.server.posts.setdefault(self.path, []).append(body)
            self.answer(204, "")

    def answer(self, status, text, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(text), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class ClubTest(unittest.TestCase):
    """Each test has a folder, a clock and servers of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = folder.name
        self.environment = {
            "PATH": os.environ["PATH"],
            "TZ": "UTC",
            "LD_PRELOAD": glob.glob("/usr/lib/*/faketime/libfaketimeMT.so.1")[0],
            "FAKETIME_TIMESTAMP_FILE": self.path("clock"),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
            "MUSTER_SEND_SECONDS": "2",
        }
        self.set_clock("2027-03-15 12:00:00")
        self.mailbox = Mailbox()
        self.hooks = ThreadingHTTPServer(("127.0.0.1", 0), Hook)
        self.hooks.asked, self.hooks.posts, self.hooks.closing = [], {}, threading.Event()
        threading.Thread(target=self.hooks.serve_forever, args=[0.05], daemon=True).start()
        for ending in self.hooks.server_close, self.hooks.shutdown, self.hooks.closing.set:
            self.addCleanup(ending)

    def path(self, name):
        return os.path.join(self.folder, name)

    def set_clock(self, utc):
        with open(self.path("clock.new"), "w") as clock:
            clock.write(utc)
        os.replace(self.path("clock.new"), self.path("clock"))

    def hook(self, path):
        return f"http://127.0.0.1:{self.hooks.server_port}{path}"

    def make_certificate(self):
        """It is good at any time that a test moves the clock to."""
        subprocess.run(
            ["faketime", "2020-01-01", "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
             "ec_paramgen_curve:P-256", "-nodes", "-days", "36500", "-subj", "/CN=localhost",
             "-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1",
             "-keyout", self.path("key.pem"), "-out", self.path("certificate.pem")],
            check=True, capture_output=True)
        self.environment["SSL_CERT_FILE"] = self.path("certificate.pem")

    def start_mail_server(self, tls=None, port=None):
        """`tls` is None, "starttls" or "smtps". With either of those it wants the password."""
        def check(server, session, envelope, mechanism, given):
            return AuthResult(success=given.password == PASSWORD.encode(), handled=False)

        options = {}
        if tls:
            self.make_certificate()
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self.path("certificate.pem"), self.path("key.pem"))
            options = ({"tls_context": context, "require_starttls": True, "auth_required": True}
                       if tls == "starttls" else {"ssl_context": context, "auth_require_tls": False})
            self.environment["MUSTER_SMTP_PASSWORD"] = PASSWORD
        server = Controller(self.mailbox, hostname="127.0.0.1", port=port or unused_port(),
                            authenticator=check, **options)
        server.start()
        self.addCleanup(server.stop)
        self.muster("notify", "server", "--from", "muster@example.org",
                    "--smtp", f"{'smtps' if tls == 'smtps' else 'smtp'}://127.0.0.1:{server.port}",
                    "--login", "muster" if tls else "none")

    def spawn(self, *words):
        process = subprocess.Popen([MUSTER, *words], cwd=self.folder, env=self.environment, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(lambda: process.poll() is None and (process.kill(), process.communicate()))
        return process

    def muster(self, *words):
        process = self.spawn(*words)
        out, err = process.communicate(timeout=60)
        self.assertEqual(process.returncode, 0, f"{words}: {err}")
        return out

    def rows(self, *words):
        return json.loads(self.muster(*words, "--format", "json"))["rows"]

    def begin(self, *options):
        self.muster("new", "war.muster", "--campaign", "niagara-1814", "--seed", "s1", *options)
        self.muster("players", "add", "Alice", "us", "--commander")
        self.muster("players", "add", "Bob", "british", "--commander")

    def serve(self, port, *options):
        server = self.spawn("serve", "--port", str(port), *options)
        while "Ctrl-C" not in (line := server.stdout.readline()):
            self.assertTrue(line, "the server did not start")
        return server

    def post(self, link, path, **fields):
        """As the holder of a private link. Gives the reply's text."""
        site, token = re.fullmatch(r"(.*)/t/(\w+)", link).groups()
        request = urllib.request.Request(
            site + path, urllib.parse.urlencode({**fields, "format": "text"}).encode(),
            {"Authorization": f"Bearer {token}"})
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
                return reply.read().decode()
        except urllib.error.HTTPError as refusal:
            self.fail(f"{path}: {refusal.read().decode()}")

    def eventually(self, what, condition):
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
            time.sleep(0.05)


def text_of(message):
    return message.get_body(["plain"]).get_content()
