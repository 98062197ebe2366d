"""The class as files: the overview, its spreadsheet, the hand-ins, and the bots for a tournament."""

import asyncio
import io
import zipfile
from collections.abc import Callable

from fangtyven.classroom import league
from fangtyven.classroom.collecting import Found, Pile
from fangtyven.classroom.overview import Overview, filters
from fangtyven.live.handlers import Guarded, TeachersOnly
from fangtyven.live.parts.tournament import Tournament
from fangtyven.live.parts.work import Work
from fangtyven.live.school import School
from fangtyven.storage.answers import Answer
from fangtyven.storage.handin import HandIn


async def hand_ins(school: School) -> list[Found]:
    """Of the chosen class, which is served between one pupil and the next, and may change meanwhile."""
    room, found = school.chosen, {}

    def is_there(pupil: int) -> bool:
        return room.id in school.rooms and pupil in room.roll.members

    for pupil in filter(is_there, list(room.roll.members)):
        found[pupil] = room.part(Work).hand_in(pupil)
        await asyncio.sleep(0)
    return [Found(room.roll.file_of(pupil), work) for pupil, work in found.items() if is_there(pupil)]


def bot_in(work: HandIn) -> str:
    bot = work.answers.get(league.EXERCISE, Answer()).shortened()
    return HandIn(work.name, {league.EXERCISE: bot}, ids=work.ids[:1]).text()


def zipped(found: list[Found]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, work in found:
            archive.writestr(file, work.text())
    return data.getvalue()


class Report(TeachersOnly):
    """It is posted for, so that the key is in no address."""

    async def post(self, name: str) -> None:
        asked = self.get_argument("lesson", "")
        lesson = next((each for each in filters() if str(each) == asked), None)
        found = await hand_ins(self.school)

        def overview() -> Overview:
            return Overview(Pile.of(found), self.lang, lesson, live=True)

        makers: dict[str, Callable[[], str | bytes]] = {
            "overview.html": lambda: overview().html(),
            "overview.csv": lambda: overview().csv(),
            "hand-ins.zip": lambda: zipped(found),
        }
        self.set_header("Content-Type", "application/octet-stream")
        self.finish(await asyncio.to_thread(makers[name]))


class Bots(Guarded):
    """Hand-ins with only the bot in them, by the names of their files."""

    async def post(self) -> None:
        if not self.school.chosen.part(Tournament).lends_to(self.get_argument("ticket", "")):
            self.refuse(403, "live.no_key")
        found = await hand_ins(self.school)
        self.set_header("Cache-Control", "no-store")
        self.finish(await asyncio.to_thread(lambda: {file: bot_in(work) for file, work in found}))
