"""Jupyter's files, read and written in turn.

Jupyter writes a notebook in place. A read that comes meanwhile, as from a second tab, takes the half
file for a broken one and puts the old one back, and the save is lost without a word.
"""

import asyncio
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager


class InTurn(AsyncLargeFileManager):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.turn = asyncio.Lock()

    async def get(self, path: str, content: bool = True, *more: Any, **named: Any) -> Any:
        if not content:  # as `save` itself asks
            return await super().get(path, content, *more, **named)  # type: ignore[no-untyped-call]
        async with self.turn:
            return await super().get(path, content, *more, **named)  # type: ignore[no-untyped-call]

    async def save(self, model: Any, path: str = "") -> Any:
        async with self.turn:
            return await super().save(model, path)  # type: ignore[no-untyped-call]
