"""The class guesses, sees the spread, and then the answer."""

from collections import Counter

from fangtyven.live import LiveError, ballots
from fangtyven.live.messages import Message
from fangtyven.live.parts.together import Together

GUESS, SPREAD, ANSWER = range(3)


class Vote(Together):
    topic, steps = "vote", 3

    def names(self) -> list[str]:
        return ballots.names()

    def recount(self) -> None:
        self.counts = Counter(option for share in self.shares.values() for option in share.split())
        self.voted = sum(map(bool, self.shares.values()))

    def teacher_list(self, message: Message) -> object:
        return [(title, list(shelf.items())) for title, shelf in ballots.shelves(message.lang).items()]

    def teacher_step(self, message: Message) -> None:
        """From the spread, the class may be asked again. An answer cannot be taken back."""
        if self.round_in(message).step != ANSWER:
            super().teacher_step(message)

    def pupil_cast(self, message: Message) -> None:
        round, options = self.round_in(message), message.text("options").split()
        ballot = ballots.load(round.name)
        if not set(options) <= set(ballot.options) or (len(options) > 1 and not ballot.several):
            raise message.wrong("options")
        share, before = " ".join(sorted(set(options))), self.shares.get(message.pupil, "")
        if share == before:
            return
        if round.step != GUESS:
            raise LiveError("live.vote_closed")
        self.keep(message.pupil, share)
        self.counts = self.counts - Counter(before.split()) + Counter(share.split())
        self.voted += bool(share) - bool(before)

    def pupil_look(self, message: Message) -> object:
        """The question is large, so each page asks for it, and the news stays small."""
        round = self.round_in(message)
        if round.step != ANSWER:
            return ballots.sheet(round.name, message.lang)
        own = self.shares.get(message.pupil)
        mistake = ballots.load(round.name).mistake(Counter(own.split()) if own else self.counts)
        return ballots.sheet(round.name, message.lang, True, mistake)

    teacher_look = projector_look = pupil_look

    def for_all(self) -> dict[str, object]:
        told = self.standing()
        return told if told["step"] == GUESS else told | {"counts": self.counts, "voted": self.voted}

    def for_pupil(self, pupil: int, lang: str) -> object:
        return self.round and self.for_all() | {"mine": self.shares.get(pupil, "").split()}

    def for_projector(self, lang: str) -> object:
        return self.round and self.for_all() | {"voted": self.voted}

    for_teacher = for_projector
