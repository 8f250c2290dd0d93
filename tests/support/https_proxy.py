"""A proxy on loopback that ends TLS and passes every byte on, WebSockets and headers included."""

import asyncio
from contextlib import closing, contextmanager, suppress
from urllib.parse import urlsplit

from anyio.from_thread import start_blocking_portal


@contextmanager
def https_proxy(url, certificates):
    """Yields the URL at which a browser reaches `url` through it."""
    target = urlsplit(url)

    async def relay(from_browser, to_browser):
        from_app, to_app = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(_pass_on(from_browser, to_app), _pass_on(from_app, to_browser))

    async def listen():
        return await asyncio.start_server(relay, "127.0.0.1", 0, ssl=certificates.context)

    with start_blocking_portal() as portal:
        listener = portal.call(listen)
        try:
            yield f"https://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        finally:
            portal.call(listener.close)


async def _pass_on(reader, writer):
    with closing(writer), suppress(OSError):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()
