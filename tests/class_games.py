"""Pupils at a shared table: a `Player` on a bare line, and helpers for a page in a browser.

At the table, table_driver.py's helpers work as in a local game.
"""

from table_driver import TURN, any_move, step_of

from fangtyven.storage import saving


class Player:
    """A `Caller` who looks at their table, and keeps a copy of its game."""

    def __init__(self, caller):
        self.caller, self.ask = caller, caller.ask
        self.ask("games.here", here=True)

    @property
    def table(self):
        """How it stands, with all the news that the server has sent by now."""
        self.ask("ping")
        return self.caller.news.get("games")

    def until(self, holds):
        self.ask("ping")
        return self.caller.until("games", lambda table: table and holds(table))

    @property
    def game(self):
        return saving.game_in(self.ask("games.whole")["game"], "")

    def do(self, verb, **facts):
        return self.ask(f"games.{verb}", **{"at": self.table["at"], **facts})

    def move(self):
        """What the easy bot would do."""
        self.do("move", move=self.game.suggest("easy"))


def open_play_page(device):
    device.page.goto(f"{device.url}lab/index.html?page=notebooks/{device.lang}/start.ipynb")


def deal(wall, size):
    """On the teacher's page."""
    wall.locator("nav").get_by_role(
        "button", name=wall.locator(".tables").get_attribute("aria-label"), exact=True
    ).click()
    wall.locator(".tables select").select_option(str(size))
    wall.locator(".tables .ft-main").click()


def take_turn(pages):
    """One move by keyboard, by whichever page's turn it is or becomes. False if the game has ended."""
    pages[0].locator(f"{TURN}:visible, .ft-scores:visible").first.wait_for()
    for _ in range(600):
        for page in pages:
            if page.locator(".ft-scores:visible").count():
                return False
            if page.locator(".ft-turn:visible .ft-yours").count():
                any_move(page)
                return True
        pages[0].wait_for_timeout(50)
    raise TimeoutError(f"nobody has the turn after {step_of(pages[0])} moves")
