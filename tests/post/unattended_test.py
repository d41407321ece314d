"""A whole campaign with no umpire, on a server that is left running."""
import glob
import os
import re
import ssl
import subprocess
import urllib.error
import urllib.request

from stand_ins import ClubTest, text_of, unused_port

MANUAL = os.path.join(os.path.dirname(__file__), "../../docs/hosting.md")


class Unattended(ClubTest):
    def subjects(self, name):
        return [each["Subject"].split(": ", 1)[1] for each in self.mailbox.to(name)]

    def expect(self, **subjects):
        """These, and nothing else, are the next messages of those who are named."""
        for name, more in subjects.items():
            self.expected[name] += more
        self.eventually(subjects, lambda: all(len(self.subjects(name)) >= len(wanted)
                                              for name, wanted in self.expected.items()))
        self.assertEqual({name: self.subjects(name) for name in self.expected}, self.expected)

    def expect_briefs(self, month):
        self.expect(alice=[f"Brief for Alice, {month} 1814"], bob=[f"Brief for Bob, {month} 1814"])

    def link(self, name):
        return re.search(r"http\S+/t/\w+", text_of(self.mailbox.to(name)[-1]))[0]

    def test_niagara_is_played_to_its_verdict_though_bob_goes_silent_and_the_server_is_killed(self):
        self.begin("--no-umpire")
        self.start_mail_server("starttls")
        self.expected = {"alice": [], "bob": []}
        for name in self.expected:
            self.muster("notify", "add", name, f"{name}@example.org")
        self.muster("notify", "add", "club", self.hook("/club"))
        self.muster("deadline", "Friday 7pm", "--every", "7", "--zone", "Europe/London", "--turn", "month")
        port = unused_port()
        server = self.serve(port)
        self.eventually("the site", lambda: self.rows("notify", "server")[0]["url"])
        for name in self.expected:
            self.muster("notify", "try", name)
        self.expect(alice=["A trial"], bob=["A trial"])
        alice, bob = self.link("alice"), self.link("bob")

        # July: both are ready early, and agree on the battle's rules and its result.
        self.post(alice, "/order", sentence="join Second Brigade to First Brigade")
        self.post(alice, "/order", sentence="move First Brigade to Chippawa")
        self.post(alice, "/ready")
        self.assertIn("has been played", self.post(bob, "/ready"))
        self.expect_briefs("July")
        self.assertIn("The Battle of Chippawa is to be fought", text_of(self.mailbox.to("bob")[-1]))
        self.post(alice, "/battle/stage", battle="chippawa-1814-07", rules="chapultepec")
        self.expect(bob=["A proposal"])
        self.post(bob, "/confirm")
        self.expect(alice=["A proposal is confirmed"])
        self.post(bob, "/battle/result", battle="chippawa-1814-07", winner="us", **{"no-losses": "yes"})
        self.expect(alice=["A proposal"])
        self.post(alice, "/confirm")
        self.expect(alice=["Brief for Alice, August 1814"],
                    bob=["A proposal is confirmed", "Brief for Bob, August 1814"])

        # August: Bob has gone silent. He is reminded, and the deadline plays the turn without him.
        self.post(alice, "/ready")
        self.set_clock("2027-03-18 19:00:00")
        self.expect(bob=["A reminder"])
        self.set_clock("2027-03-19 19:00:00")
        self.expect_briefs("September")

        # September: the server is killed, and is down through two deadlines and a change of the clocks.
        self.eventually("the outbox", lambda: not self.rows("outbox", "--state", "waiting"))
        server.kill()
        server.communicate()
        self.set_clock("2027-04-03 09:00:00")
        self.serve(port)
        self.expect_briefs("October")

        # The rest: 19:00 in London is now 18:00 in UTC.
        for day, month in (9, "November"), (16, "December"), (23, None):
            self.post(alice, "/ready")
            self.set_clock(f"2027-04-{day - 1:02} 18:00:00")
            self.expect(bob=["A reminder"])
            self.set_clock(f"2027-04-{day:02} 18:00:00")
            self.expect_briefs(month or "December")

        [status] = self.rows("status")
        self.assertEqual(status["state"], "over")
        self.assertIn("The war is over", text_of(self.mailbox.to("bob")[-1]))
        self.eventually("the outbox", lambda: not self.rows("outbox", "--state", "waiting"))
        gazettes = [post["content"] for post in self.hooks.posts["/club"]]
        self.assertEqual(sum("The Gazette" in text for text in gazettes), 7)
        self.assertIn("The war is over", gazettes[-1])
        self.assertEqual({row["state"] for row in self.rows("outbox")}, {"sent"})
        self.assertEqual(len(glob.glob(self.path("war.muster.backups/*.muster"))), 6)
        self.muster("verify")

    def start_nginx(self, port, upstream):
        """With the manual's own server block, in which only the names, ports and paths are changed."""
        with open(MANUAL) as manual:
            block = re.search(r"```nginx\n(.*?)```", manual.read(), re.S)[1]
        for written, here in [("listen 443", f"listen 127.0.0.1:{port}"),
                              ("/etc/ssl/muster/fullchain.pem", self.path("certificate.pem")),
                              ("/etc/ssl/muster/key.pem", self.path("key.pem")),
                              ("muster.example.org", "localhost"), (":1812", f":{upstream}")]:
            self.assertIn(written, block)
            block = block.replace(written, here)
        temporary = "".join(f"{kind}_temp_path {self.folder};"
                            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        with open(self.path("nginx.conf"), "w") as file:
            file.write(f"daemon off; master_process off; pid nginx.pid; error_log error.log info;"
                       f"events {{}} http {{ access_log access.log; {temporary}\n{block} }}")
        nginx = subprocess.Popen(["/usr/sbin/nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"])
        self.addCleanup(lambda: (nginx.terminate(), nginx.wait()))
        self.eventually("nginx", lambda: os.path.exists(self.path("nginx.pid")))

    def test_the_manuals_nginx_serves_a_private_link_by_tls_and_logs_none(self):
        self.begin()
        self.make_certificate()
        port, upstream = unused_port(), unused_port()
        site = f"https://localhost:{port}"
        server = self.serve(upstream, "--url", site)
        self.start_nginx(port, upstream)
        token = next(row["token"] for row in self.rows("links") if row["id"] == "alice")
        cookies = urllib.request.HTTPCookieProcessor()
        browser = urllib.request.build_opener(
            cookies, urllib.request.ProxyHandler({}),
            urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=self.path("certificate.pem"))))

        page = browser.open(f"{site}/t/{token}").read().decode()
        self.assertTrue(all(cookie.secure for cookie in cookies.cookiejar))
        form = "_action=ready&_csrf=" + re.search(r'name="_csrf" value="(\w+)"', page)[1]
        ready = browser.open(urllib.request.Request(site + "/", form.encode(), {"Origin": site}))
        self.assertIn("You are ready", ready.read().decode())

        server.kill()
        server.communicate()
        with self.assertRaisesRegex(urllib.error.HTTPError, "502"):
            browser.open(f"{site}/t/{token}")
        for log in glob.glob(self.path("*.log")):
            with open(log) as lines:
                self.assertNotIn(token, lines.read(), log)
