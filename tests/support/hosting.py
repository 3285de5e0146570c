"""A website on this machine, for the phone page's files."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host(ThreadingHTTPServer):
    """`state` is "up", "down" (it hangs up), "broken" (it gives 503) or "stalled" (until `resumed` is set)."""

    state = "up"
    redirects_index = False
    cache_seconds = 0

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.missing, self.resumed = [], threading.Event()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.state == "down":
            return
        if self.server.state == "stalled":
            self.server.resumed.wait()
        # A file's date is in whole seconds, and a test may build twice in one.
        del self.headers["If-Modified-Since"]
        if self.server.state == "broken":
            self.send_error(503)
        elif self.server.redirects_index and self.path.endswith("/index.html"):
            self.send_response(308)
            self.send_header("Location", "./")
            self.end_headers()
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", f"max-age={self.server.cache_seconds}")
        super().end_headers()

    def log_request(self, code, size=None):
        if code == 404:
            self.server.missing.append(self.path)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,)).start()
        try:
            yield host
        finally:
            host.resumed.set()
            host.shutdown()


def documents(files):
    """Of a build's files, those that people read."""
    return [file for file in files if file.suffix in (".pdf", ".html")]
