"""Passes pupil mode's line on from JupyterLab to a class, which answers no page from elsewhere."""

import asyncio
import json
from contextlib import suppress

from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.web import HTTPError
from tornado.websocket import (
    WebSocketClientConnection,
    WebSocketError,
    WebSocketHandler,
    websocket_connect,
)

from fangtyven.classroom.addresses import tidy
from fangtyven.model.errors import UserError
from fangtyven.text.words import FALLBACK, LANGUAGES

PATIENCE = 5  # seconds


class Relay(WebSocketMixin, WebSocketHandler, JupyterHandler):
    """It calls nothing but a class's line, and sends none of Jupyter's headers along."""

    onward: WebSocketClientConnection | None = None
    refusal: UserError | None = None

    @ws_authenticated
    async def get(self, *args: str, **kwargs: str) -> None:
        # Whoever may run code can call out anyway.
        if not await ensure_async(
            self.authorizer.is_authorized(self, self.current_user, "execute", "kernels")
        ):
            raise HTTPError(403)
        await super().get(*args, **kwargs)

    async def open(self, *args: str, **kwargs: str) -> None:
        try:
            line = f"ws{tidy(self.get_query_argument('address', '')).removeprefix('http')}class/line"
            request = HTTPRequest(line, connect_timeout=PATIENCE, request_timeout=PATIENCE)
            self.onward = await websocket_connect(request)
        except UserError as error:
            self.refusal = error
        except (OSError, ValueError, HTTPClientError, WebSocketError):
            self.close()
        else:
            self.passing = asyncio.create_task(self.pass_back(self.onward))

    async def pass_back(self, onward: WebSocketClientConnection) -> None:
        with suppress(WebSocketError):
            while self.ws_connection and (text := await onward.read_message()) is not None:
                await self.write_message(text)
        onward.close()
        self.close()

    async def on_message(self, text: str | bytes) -> None:
        with suppress(WebSocketError, ValueError, KeyError, TypeError):
            if self.onward:
                await self.onward.write_message(text)
            elif self.refusal:
                asked = json.loads(text)
                said = self.refusal.text(asked["lang"] if asked["lang"] in LANGUAGES else FALLBACK)
                await self.write_message({"id": asked["id"], "error": self.refusal.key, "text": said})

    def on_close(self) -> None:
        if self.onward:
            self.onward.close()
