"""The outbox against servers that are good, slow, down and refusing."""
import os
import shutil
import time

from stand_ins import PASSWORD, ClubTest, text_of, unused_port


class Delivery(ClubTest):
    def setUp(self):
        super().setUp()
        self.begin()

    def play_to(self, **addresses):
        for who, address in addresses.items():
            self.muster("notify", "add", who, address)
        self.muster("advance", "--month")
        self.muster("tick")

    def tick_at(self, utc):
        self.set_clock(utc)
        self.muster("tick")

    def outbox(self):
        return {row["who"]: row for row in self.rows("outbox")}

    def test_a_brief_arrives_by_starttls_with_its_dispatch(self):
        self.start_mail_server("starttls")
        self.muster("set", "player", "alice", "name=Алиса Bcc: bob@example.org", "--why", "a test")
        self.play_to(alice="alice@example.org")
        [message] = self.mailbox.messages
        self.assertIn("Brief for Алиса Bcc: bob@example.org, August 1814", message["Subject"])
        self.assertIsNone(message["Bcc"])
        self.assertIn("What needs you", text_of(message))
        [dispatch] = message.iter_attachments()
        self.assertEqual(dispatch.get_filename(), "dispatch-us-1814-08.html")
        self.assertEqual(dispatch.get_content(), self.muster("--player", "alice", "dispatch"))
        with open(self.path("war.muster"), "rb") as campaign:
            self.assertNotIn(PASSWORD.encode(), campaign.read())

    def test_the_password_may_be_in_a_file_and_tls_begin_at_once(self):
        self.start_mail_server("smtps")
        with open(self.path("password"), "w") as file:
            print(self.environment.pop("MUSTER_SMTP_PASSWORD"), file=file)
        self.environment["MUSTER_SMTP_PASSWORD_FILE"] = self.path("password")
        self.play_to(alice="alice@example.org")
        self.assertEqual(len(self.mailbox.to("alice")), 1)

    def test_a_wrong_password_is_told_and_the_message_can_be_tried_again(self):
        self.start_mail_server("starttls")
        self.environment["MUSTER_SMTP_PASSWORD"] = "wrong"
        self.play_to(alice="alice@example.org")
        self.assertIn("535", self.outbox()["alice"]["error"])
        self.environment["MUSTER_SMTP_PASSWORD"] = PASSWORD
        self.muster("outbox", "retry")
        self.muster("tick")
        self.assertEqual(len(self.mailbox.to("alice")), 1)

    def test_nothing_goes_to_a_server_without_tls_or_with_an_unknown_certificate(self):
        self.start_mail_server("starttls")
        del self.environment["SSL_CERT_FILE"]
        self.play_to(alice="alice@example.org")
        self.assertIn("certificate", self.outbox()["alice"]["error"])
        self.start_mail_server()
        self.muster("notify", "server", "--login", "muster")
        self.muster("tick")
        self.assertIn("STARTTLS", self.outbox()["alice"]["error"])
        self.assertEqual(self.mailbox.messages, [])

    def test_a_temporary_failure_is_tried_again_and_a_permanent_one_is_not(self):
        self.start_mail_server()
        self.play_to(alice="greylisted@example.org", bob="unknown@example.org", club="club@example.org")
        outbox = self.outbox()
        self.assertEqual([outbox[who]["state"] for who in ("alice", "bob", "club")],
                         ["waiting", "failed", "sent"])
        self.assertIn("No such user", outbox["bob"]["error"])
        self.tick_at("2027-03-15 12:00:59")
        self.assertEqual(self.mailbox.to("greylisted"), [])
        self.tick_at("2027-03-15 12:01:00")
        self.assertEqual(len(self.mailbox.to("greylisted")), 1)
        self.assertEqual(self.outbox()["bob"]["attempts"], 1)

    def test_mail_waits_for_a_server_that_is_down_and_keeps_its_order(self):
        port = unused_port()
        self.muster("notify", "server", "--smtp", f"127.0.0.1:{port}", "--from", "muster@example.org")
        self.play_to(alice="alice@example.org")
        self.play_to()
        self.assertEqual([row["attempts"] for row in self.rows("outbox")], [1, 0])
        self.start_mail_server(port=port)
        self.muster("tick")
        self.assertEqual([each["Subject"].split(", ")[-1] for each in self.mailbox.to("alice")],
                         ["August 1814", "September 1814"])

    def test_a_server_that_never_comes_back_is_given_up(self):
        self.play_to(club=f"http://127.0.0.1:{unused_port()}/hook")
        for hour in range(6, 6 * 21, 6):
            self.tick_at(f"2027-03-{16 + hour // 24} {hour % 24:02}:00:00")
        self.assertEqual(self.outbox()["club"]["state"], "failed")

    def test_each_chat_service_gets_its_own_field(self):
        self.muster("notify", "add", "bob", self.hook("/slack"), "--service", "slack")
        self.play_to(club=self.hook("/discord"))
        self.assertIn("The Gazette", self.hooks.posts["/discord"][0]["content"])
        self.assertEqual(self.hooks.posts["/discord"][0]["allowed_mentions"], {"parse": []})
        self.assertIn("Brief for Bob", self.hooks.posts["/slack"][0]["text"])

    def test_a_long_gazette_reaches_discord_whole(self):
        os.remove(self.path("war.muster"))
        self.muster("new", "war.muster", "--seed", "long")
        self.muster("notify", "add", "club", self.hook("/discord"))
        for side in "us", "british":
            self.muster("computer", "take", side)
        self.muster("advance", "--until", "1814-01", "--auto")
        self.muster("tick")
        parts = [post["content"] for post in self.hooks.posts["/discord"]]
        self.assertGreater(len(parts), 1)
        for line in self.rows("news", "--public"):
            self.assertIn(line["text"], "".join(parts))

    def test_a_429_is_left_alone_for_as_long_as_it_asks(self):
        self.play_to(alice=self.hook("/limited-in-body"), bob=self.hook("/limited-in-header"))
        self.tick_at("2027-03-15 12:04:59")
        self.assertEqual(len(self.hooks.asked), 2)
        self.tick_at("2027-03-15 12:05:01")
        self.assertEqual(len(self.hooks.posts), 2)

    def test_a_redirect_is_not_followed_and_only_a_5xx_is_tried_again(self):
        self.play_to(alice=self.hook("/moved"), bob=self.hook("/gone"), club=self.hook("/broken"))
        self.tick_at("2027-03-15 13:00:00")
        self.assertEqual(self.hooks.asked, ["/moved", "/gone", "/broken", "/broken"])
        self.assertIn("redirect", self.outbox()["alice"]["error"])
        self.assertIn("Unknown Webhook", self.outbox()["bob"]["error"])

    def test_a_slow_server_has_a_time_limit_and_holds_up_no_other(self):
        self.start_mail_server()
        self.play_to(alice="slow@example.org", bob=self.hook("/slow"), club=self.hook("/good"))
        self.assertEqual([row["state"] for row in self.rows("outbox")], ["waiting", "waiting", "sent"])
        self.assertIn("timed out", self.outbox()["bob"]["error"])

    def test_the_server_plays_turns_and_stops_while_a_webhook_hangs(self):
        self.environment["MUSTER_SEND_SECONDS"] = "600"
        self.muster("notify", "add", "club", self.hook("/slow"))
        self.muster("deadline", "2027-03-19 19:00", "--every", "7", "--turn", "month")
        server = self.serve(unused_port())
        for day, month in (19, 8), (26, 9):
            self.set_clock(f"2027-03-{day} 19:00:00")
            self.eventually("the turn", lambda: self.rows("status")[0]["month"] == month)
            self.eventually("the webhook", lambda: self.hooks.asked == ["/slow"])
        server.terminate()
        server.communicate(timeout=20)
        self.assertEqual([row["attempts"] for row in self.rows("outbox")], [0, 0])

    def test_undo_sends_nothing_twice(self):
        self.play_to(club=self.hook("/club"), alice=self.hook("/alice"))
        for again in ["advance", "--month"], ["redo"]:
            self.muster("undo")
            self.muster(*again)
            self.muster("tick")
        self.assertEqual(self.hooks.asked, ["/club", "/alice"])

    def test_ticks_that_run_together_play_one_turn_and_send_each_message_once(self):
        self.muster("notify", "add", "club", self.hook("/club"))
        self.muster("notify", "add", "alice", self.hook("/alice"))
        self.muster("deadline", "now", "--every", "1", "--turn", "month")
        for tick in [self.spawn("tick") for _ in range(4)]:
            self.assertEqual(tick.communicate()[1], "")
        self.assertEqual(self.rows("status")[0]["month"], 8)
        self.assertEqual(self.hooks.asked, ["/club", "/alice"])

    def test_a_tick_that_is_killed_at_any_point_is_finished_by_the_next(self):
        self.start_mail_server()
        self.muster("notify", "add", "alice", "alice@example.org")
        self.muster("deadline", "now", "--every", "1", "--turn", "month")
        shutil.copy(self.path("war.muster"), self.path("due"))
        began = time.monotonic()
        self.muster("tick")
        lasted = time.monotonic() - began
        for share in range(20):
            shutil.copy(self.path("due"), self.path("war.muster"))
            self.mailbox.messages.clear()
            tick = self.spawn("tick")
            time.sleep(lasted * share / 20)
            tick.kill()
            tick.communicate()
            self.muster("tick")
            self.assertEqual(self.rows("status")[0]["month"], 8)
            self.assertEqual([row["state"] for row in self.rows("outbox")], ["sent"])
            self.assertEqual(len({each["Message-Id"] for each in self.mailbox.messages}), 1)
            self.assertFalse(os.path.exists(self.path("war.muster-journal")))
