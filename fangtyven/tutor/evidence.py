"""The facts that feedback rests on: what is already right, and the case that is not."""

from collections.abc import Iterator

from fangtyven.text.words import say
from fangtyven.tutor.exercise import PRINTED, Bot, Exercise, Function, Prediction, Run
from fangtyven.tutor.values import same, shown, sort_of


def already_right(exercise: Exercise, runs: list[Run], lang: str) -> Iterator[str]:
    right, run = sum(not run.problem for run in runs), runs[0]
    if right and runs[-1].finished:
        yield say("tutor.some_right", lang, right=right, tries=len(runs))
    elif right:
        yield say("tutor.some_so_far", lang, n=right)
    elif names := [name for name, got, wanted in parts(exercise, run) if same(got, wanted)]:
        yield say("tutor.part_right", lang, names=", ".join(f"`{name}`" for name in names))
    elif not isinstance(exercise, Prediction):
        yield say("tutor.runs" if run.finished else "tutor.readable", lang)


def parts(exercise: Exercise, run: Run) -> list[tuple[str, object, object]]:
    """For an answer in several variables: each name, its value, and the right value."""
    if isinstance(exercise.result, str) or not run.finished or run.expected is None:
        return []
    return list(zip(exercise.result, run.value, run.expected, strict=True))


def evidence(exercise: Exercise, run: Run, lang: str) -> Iterator[str]:
    """The input, what came out, and what should have."""
    if isinstance(exercise, Bot):
        return
    got, wanted, subject = run.value, run.expected, exercise.result
    for subject, got, wanted in parts(exercise, run):  # noqa: B007
        if not same(got, wanted, exercise.tolerance):
            break
    if isinstance(exercise, Prediction):
        if run.finished:
            yield say("tutor.guessed", lang, subject=subject, got=shown(got))
        return
    is_call = isinstance(exercise, Function) and not exercise.use
    said = []
    if isinstance(exercise, Function) and is_call:
        subject = f"{exercise.function}({', '.join(map(shown, run.given.values()))})"
    elif run.given:
        inputs = ", ".join(f"`{name} = {shown(value)}`" for name, value in run.given.items())
        said.append(say("tutor.tried_with", lang, inputs=inputs))
    if not run.finished or exercise.repeat:
        said += [say("tutor.tried_with", lang, inputs=f"`{subject}`")] if is_call else []
    elif exercise.result == PRINTED:
        said += [say("tutor.tried_with", lang, inputs=f"`{subject}`")] if is_call else []
        said += printed_difference(got, wanted, lang)
    elif subject or isinstance(exercise, Function):
        subject = ", ".join(subject) if isinstance(subject, tuple) else subject
        key = "tutor.gave" if is_call else "tutor.became" if subject else "tutor.result"
        said.append(say(key, lang, subject=subject, got=shown(got)))
        if wanted is not None and not exercise.judge:
            said += difference(got, wanted, exercise.tolerance, lang)
    if said:
        yield " ".join(said)


def printed_difference(got: list[str], wanted: list[str] | None, lang: str) -> Iterator[str]:
    for number, line in enumerate(wanted or [], 1):
        if number > len(got):
            yield say("tutor.line_missing", lang, wanted=line)
            return
        if got[number - 1] != line:
            yield say("tutor.line_differs", lang, got=got[number - 1][:160], wanted=line)
            return
    if wanted is not None and len(got) > len(wanted):
        yield say("tutor.line_extra", lang, got=got[len(wanted)][:160])


def difference(got: object, wanted: object, tolerance: float, lang: str) -> Iterator[str]:
    roughly = tolerance > 1e-6 and isinstance(wanted, float)
    value = shown(round(wanted, 4) if roughly and isinstance(wanted, float) else wanted)
    yield say("tutor.should_be_about" if roughly else "tutor.should_be", lang, wanted=value)
    if "..." not in value or sort_of(got) != sort_of(wanted):
        return
    # Too long to show whole: point at one entry that differs.
    ours, right = entries(got), entries(wanted)
    for key in [*right, *ours]:
        if key not in ours or key not in right:
            which = "tutor.entry_missing" if key in right else "tutor.entry_extra"
            entry = (right | ours)[key] if sort_of(got) == "list" else key
            yield say(which, lang, key=shown(entry))
            return
        if not same(ours[key], right[key], tolerance):
            facts = {"key": shown(key), "got": shown(ours[key]), "wanted": shown(right[key])}
            yield say("tutor.entry_differs", lang, **facts)
            return


def entries(value: object) -> dict[object, object]:
    match value:
        case set() | frozenset():
            return dict.fromkeys(sorted(value, key=repr))
        case list() | tuple():
            return dict(enumerate(value))
    return dict(value) if sort_of(value) == "dictionary" else {}  # type: ignore[call-overload]
