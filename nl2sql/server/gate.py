"""Who may call, and the headers of every reply.

Without a token, only a Host that names loopback passes, which stops a web page that rebinds its own name to this
machine; it cannot stop other users of the machine. With a token, any Host passes and /api needs the token. Either
way, pages of other origins are refused. Nothing here encrypts.
"""

import hmac
import ipaddress
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nl2sql.errors import InputError

MOST_BODY = 64 << 10  # bytes
TOKEN = re.compile(r"[\w.~+/=-]{16,}", re.ASCII)
HEADERS = {
    # Charts are images, in which no script runs; and Trusted Types make the browser refuse any text set as HTML.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_access(host: str, token: str) -> None:
    if token and not TOKEN.fullmatch(token):
        raise InputError("A token needs at least 16 characters: letters, digits and . _ ~ + / = -")
    if not token and not is_loopback(host):
        raise InputError(f"Serving on {host!r} lets other machines in, so it needs a token. Set NL2SQL_TOKEN.")


class Gate:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MOST_BODY:  # FastAPI's own limit answers in plain text, and does not say what it is
                raise HTTPException(413, f"A request's body has at most {MOST_BODY >> 10} KiB.")
            return message

        refusal = self._refusal(Headers(scope=scope), scope["path"].startswith("/api/"))
        await (refusal or self.app)(scope, receive_within_limit, send_with_headers)

    def _refusal(self, headers: Headers, private: bool) -> JSONResponse | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self.token and not is_loopback(re.sub(r":\d+$", "", host)):
            return refuse(403, "Without a token, this server answers only to localhost.")
        foreign = origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}")
        if foreign or (private and headers.get("sec-fetch-site") in ("cross-site", "same-site")):
            return refuse(403, "Pages of other origins may not call this server.")
        scheme, _, given = headers.get("authorization", "").partition(" ")
        known = scheme.lower() == "bearer" and hmac.compare_digest(given.encode(), self.token.encode())
        if self.token and private and not known:
            return refuse(401, "Send the token as `Authorization: Bearer TOKEN`.")
        return None


def refuse(status: int, message: str) -> JSONResponse:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return JSONResponse({"error": message}, status, headers)
