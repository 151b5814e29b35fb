"""Database URLs: keeping the password out of what is stored or shown, and putting it back to connect."""

import re
from pathlib import Path
from urllib.parse import quote, quote_plus

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from nl2sql.errors import InputError

SECRET = re.compile(r"pass(word|wd|phrase)|pwd|secret|token|credential|http_headers", re.IGNORECASE)
PASSWORD_KEYS = ("password", "passwd", "pwd")


def parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    # After an unescaped @ in a password, the rest of it would pass for the host or the database.
    if url is None or (url.get_backend_name() != "sqlite" and "@" in f"{url.host}{url.database}"):
        raise InputError(
            "Cannot read the database URL. Its form is postgresql://user:password@host:5432/database, "
            "with @ and / in the password written as %40 and %2F."
        )
    return url


def without_password(text: str) -> tuple[str, str]:
    """A secret in the query string leaves its name behind with the value `*`, to say where it goes back."""
    url = parse_url(text)
    if url.get_backend_name() == "sqlite" and url.database:
        return f"sqlite:///{Path(url.database).expanduser().absolute()}", ""
    named = {key: values[-1] for key, values in url.normalized_query.items() if SECRET.search(key)}
    secrets = {url.password, *named.values()} - {None, "", "*"}
    if len(secrets) > 1:
        raise InputError(f"A database URL can hold one secret, but this one has several ({', '.join(named)}).")
    bare = URL.create(url.drivername, url.username, None, url.host, url.port, url.database, url.query)
    plain = [key for key in named if key.lower() in PASSWORD_KEYS]
    bare = bare.update_query_dict(dict.fromkeys(named, "*")).difference_update_query(plain)
    return bare.render_as_string(), next(iter(secrets), None) or ""


def with_password(url: URL, password: str) -> URL:
    if named := [key for key in url.query if SECRET.search(key)]:
        return url.update_query_dict(dict.fromkeys(named, password))
    if password and url.username:
        return url.set(password=password)
    return url.update_query_dict({"password": password}) if password and url.get_backend_name() != "sqlite" else url


def scrub(message: str, password: str) -> str:
    for spelling in (password, quote(password, safe=""), quote_plus(password)) if password else ():
        message = message.replace(spelling, "***")
    return message
