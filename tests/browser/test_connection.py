"""A phone keeps its moves and its screen through whatever happens to its line."""

from tests.browser.devices import KEEP_SOCKET, SETTLED
from tests.serving import NAMES, eventually

# Plain HTTP has none.
WAKE_LOCK = """window.asked = [];
navigator.wakeLock = { request: async (kind) => void asked.push(kind) }"""


def test_a_tap_made_while_the_server_is_down_arrives_once_it_is_back(device, own_server):
    host, [ada, ben, *_] = own_server.party()
    host.do("next"), host.do("next"), host.do("kill", target=None)
    host.do("next"), host.do("next"), host.do("next")
    phone = device(server=own_server).take_over(ada)
    phone.sees("Who is to be banished")
    own_server.stop()
    phone.tap("Ben")
    phone.sees("Reconnecting")
    own_server.start()
    phone.sees("Vote cast")
    phone.lacks("Reconnecting")
    assert host.frame["private"]["totals"] == [{"seat": ben.seat, "votes": 1}]


def test_a_waking_phone_shows_the_current_screen_without_waiting_for_any_timer(device, server):
    """Its old socket looks open and is dead, and its clock stands still."""
    host, [ada, *_] = server.party()
    phone = device()
    phone.page.clock.install()
    phone.context.add_init_script(KEEP_SOCKET)
    phone.take_over(ada).sees("The cards are being shuffled")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    phone.page.evaluate("socket.onmessage = null")
    host.do("next"), host.do("next"), host.do("kill", target=None)
    host.do("next"), host.do("next"), host.do("next")
    phone.lacks("Who is to be banished")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    phone.sees("Who is to be banished")


def test_a_tap_into_a_dead_socket_shows_without_waiting_for_a_heartbeat(device, server):
    host, _ = server.party()
    maestro = device()
    maestro.page.clock.install()
    maestro.context.add_init_script(KEEP_SOCKET)
    maestro.take_over(host).sees("Welcome to Palermo.")
    maestro.button("Deal the roles").evaluate(SETTLED)
    maestro.page.clock.pause_at(maestro.page.evaluate("Date.now() / 1000 + 1"))
    maestro.page.evaluate("() => { socket.send = socket.onmessage = () => {} }")
    maestro.tap("Deal the roles")
    maestro.page.clock.run_for(1100)
    eventually(lambda: host.phase == "roles")
    maestro.page.clock.run_for(100)
    maestro.sees("Read your role in secret")


def test_a_lent_phone_says_why_a_vote_waits_and_casts_it_after_it_is_handed_back(device, laptop):
    with laptop.serving() as server:
        host = server.open_table(name="Marta")
        host.do("add_guest", name="Pippo")
        ada, *_ = [host.invite(name) for name in NAMES[:5]]
        host.do("start"), host.do("next"), host.do("next"), host.do("kill", target=None)
        host.do("next"), host.do("next"), host.do("next")
        phone = device(server=server).take_over(host)
        phone.tap("Phones", "Pippo")
        phone.sees("Who is to be banished")
        laptop.run("CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(FAIL, ''); END")
        phone.tap("Ada")
        phone.sees("The server cannot save")
        phone.inspect("storage-fails")
        phone.tap("Done")
        with phone.holding("I am Marta"):
            phone.sees("Still waiting for")
        laptop.run("DROP TRIGGER full")
        eventually(lambda: host.frame["private"]["totals"] == [{"seat": ada.seat, "votes": 1}])


def test_a_seated_phone_asks_to_stay_awake_and_asks_again_when_it_returns(device, server):
    phone = device()
    phone.context.add_init_script(WAKE_LOCK)
    phone.take_over(server.open_table())
    eventually(lambda: phone.page.evaluate("asked") == ["screen"])
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert phone.page.evaluate("asked") == ["screen", "screen"]
