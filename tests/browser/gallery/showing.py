"""Serves the gallery's page, and the real client with a stand-in for its server."""

import json
import mimetypes
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from hinterzimmer.web.pages import STATIC
from tests.browser.devices import HOST

CLIENT = Path(__file__).parents[3] / "client"
LANGUAGES = sorted(folder.name for folder in (CLIENT / "src/shell/catalogues").iterdir())


def files(screens):
    served = {f"/gallery/{file.name}": file.read_bytes() for file in (CLIENT / "gallery").iterdir()}
    served["/gallery/screens.json"] = json.dumps(
        {"screens": screens, "languages": LANGUAGES}
    ).encode()
    for file in (STATIC / "assets").iterdir():
        served[f"/assets/{file.name}"] = file.read_bytes().replace(b"import(", b"countedImport(")
    stand_in = b'<head><script src="/gallery/stand-in.js"></script>'
    served["/index.html"] = (STATIC / "index.html").read_bytes().replace(b"<head>", stand_in)
    return served


@contextmanager
def serving(screens):
    """Gives the port, on loopback."""
    served = files(screens)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path if self.path in served else "/index.html"
            self.send_response(200)
            self.send_header("content-type", mimetypes.guess_type(path)[0] or "font/woff2")
            self.send_header("cache-control", "max-age=600")
            self.end_headers()
            self.wfile.write(served[path])

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # a browser asks for many files at once

    with Server(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@contextmanager
def gallery(browser, screens):
    """Gives a page with `window.gallery`, and fails if the client has thrown an error in it."""
    # Measuring needs no painting, so the window shows next to nothing of the screen's frame.
    settings = {"viewport": {"width": 100, "height": 100}, "reduced_motion": "reduce"}
    with serving(screens) as port, browser.new_context(**settings) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(f"http://{HOST}:{port}/gallery/index.html#check")
        page.wait_for_function("window.gallery")
        yield page
        assert errors == []


def flaws(browser, screens, variants="sample"):
    """One line for each flaw of each screen, in a "sample" of its variants or in all "variants"."""
    walk = f"index => gallery.walk(index, gallery.{variants}(index))"
    with gallery(browser, screens) as page:
        page.add_style_tag(content="iframe { opacity: 0 }")  # or it is drawn beyond the window
        return [
            f"{screen['name']}: {flaw} ({len(seen)} times, as at {seen[0]})"
            for index, screen in enumerate(screens)
            for flaw, seen in page.evaluate(walk, index).items()
        ]
