"""Running the app on a socket."""

import socket

import uvicorn
from fastapi import FastAPI

from nl2sql.errors import InputError

GRACE_SECONDS = 3


def listen(host: str, port: int) -> socket.socket:
    """Bound here and not by uvicorn, so that a taken port is one clear error and port 0 can be told to the user."""
    host = host.strip("[]")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each reply's body waits for an ACK
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=GRACE_SECONDS))
        self._workers = app.state.workers

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._workers.stop()  # Ctrl-C must not wait for a model
        await super().shutdown(sockets)
