"""Messages that say why a line or a file could not be read, and how to fix it."""

from difflib import get_close_matches

from geometry.lengths import MAX_DIGITS, MAX_INCHES, fraction_readings
from referee.files.problem import FileFault, FileProblem
from referee.files.text import STANDARD_INPUT
from referee.language import display, harmless, joined, length, mark, tr
from scenarios.tokens import Allowed, Expected, NotationError, fold_accents

_LONGEST_QUOTE = 40
_MAX_CHOICES = 12

KINDS_OF_WORD = {
    "<player>": mark("a player's name"),
    "<model>": mark("a model's name"),
    "<stone>": mark("a stone such as water2"),
    "<scenario>": mark("a scenario such as jin-posts"),
    "<name>": mark("a name"),
    "<text>": mark("the note's text"),
    "<count>": mark("a whole number"),
    "<length>": mark("a length such as 3.5 or 30mm"),
    "<coordinate>": mark("a coordinate such as 12.5 or E6"),
    "<degrees>": mark("an angle in degrees"),
    "<move>": mark("a move such as 3d4"),
    "<date>": mark("a date such as 2026-12-30"),
    "<end>": mark("the end of the line"),
}
UNREADABLE = {
    "word": mark("`{word}` was not understood. Expected {expected}."),
    "short": mark("The line ends too soon. Expected {expected}."),
    "other-game": mark(
        "`{word}` belongs to another kind of game. Go to one with `game N`. Expected {expected}."
    ),
    "quote": mark("The quotes in `{word}` do not close at the end of a name."),
    "control": mark("`{word}` holds a control character. Take it out."),
    "encoding": mark("`{word}` is not UTF-8. Save it again, or send it, as UTF-8."),
    "reason": mark("Give a reason after `!`, such as `! both players agreed`."),
    "two-readings": mark("The players can be read in two ways. Write either {readings:or}."),
    "spaced-name": mark('A name of several words goes in quotes: `"{word}"`.'),
    "definition": mark(
        "The scenario after `with` has a fault at `{word}`. Copy the line again from its export."
    ),
    "date": mark("`{word}` is no date. Write the year first, as in 2026-12-30."),
    "empty-name": mark("A name cannot be empty."),
    "twice": mark("`{word}` is given twice."),
    "several": mark("A correction takes one action. Give the others lines of their own."),
    "no-dice": mark("The game in play calls for no roll."),
    "same-axis": mark("Measure one coordinate from W or E, and the other from S or N."),
    "comma": mark(
        "`{word}` could be one number or two. "
        "Write a pair with a space after the comma, and a decimal with a point."
    ),
    "not-finite": mark("`{word}` is not a finite number. Give a length such as 3.5."),
    "zero-division": mark("`{word}` divides by zero. Give a length such as 1/2."),
    "run-together": mark("`{word}` could be {readings:or}. Write the one that you mean."),
    "too-large": mark("`{word}` is too large: a number has at most {digits} digits, and {most}."),
    "negative": mark("`{word}` is negative, which a size cannot be."),
    "zero": mark("`{word}` is too small: this size must be more than zero."),
    "above": mark("`{word}` is too large: the most is {limit}."),
    "below": mark("`{word}` is too small: the least is {limit}."),
    "setting": mark("`{word}` will not do for {setting}, which takes {allowed}."),
    "long-line": mark("The line is longer than {limit} characters."),
    "long-name": mark("The name `{word}` is longer than {limit} characters."),
    "empty-note": mark("The note is empty."),
    "long-note": mark("The note is longer than {limit} characters."),
    "long-reason": mark("The reason is longer than {limit} characters."),
    "long-outline": mark("An outline has at most {limit} points."),
    "long-warband": mark("A warband has at most {limit} models."),
}
FILE_FAULTS: dict[FileFault, str] = {
    "missing": mark("There is no such file. Check its name and folder."),
    "no-folder": mark("Its folder does not exist. Create it, or choose another."),
    "folder": mark("This is a folder. Name a file."),
    "denied": mark("You are not allowed to read this file. Check its permissions."),
    "read-only": mark("The file or its folder is read-only. Allow writing, or save elsewhere."),
    "full": mark("The disk is full or cannot be written. Free some space, or save elsewhere."),
    "system": mark("The system could not use this file ({detail}). Try again, or elsewhere."),
    "exists": mark("This file already exists, and is left alone. Choose a new name."),
    "differs": mark(
        "This file holds something else, and is left alone. Choose another name, "
        "or add --force to replace it."
    ),
    "protected": mark(
        "This is a session or a database, and is never overwritten. Choose another name."
    ),
    "input": mark(
        "This is the command's own input, and is never overwritten. Choose another name."
    ),
    "binary": mark("This is a foreign file: not a transcript and not a referee session."),
    "encoding": mark("The text is not UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8."),
    "too-big": mark("The file is past the limit of {limit} bytes. Split it, or begin a new one."),
    "too-long": mark("The file is past the limit of {limit} actions or lines. Split it."),
    "too-faulty": mark(
        "More than {limit} lines do not stand, which is the limit. Check a shorter part first."
    ),
    "long-line": mark("The line is past the limit of {limit} characters. Shorten it."),
    "foreign": mark("This is a foreign file, not a referee session. It was left as it is."),
    "text": mark(
        "This is not a referee session, and was left as it is. "
        "To play on from a transcript, open it with `referee FILE`."
    ),
    "truncated": mark(
        "This session is truncated: its end is missing. It was left as it is. Use a copy."
    ),
    "damaged": mark(
        "This session is damaged. It was left as it is. Use a copy or an export of it."
    ),
    "newer": mark(
        "This session is from a newer version of referee (format {detail}; this one reads "
        "{limit}). "
        "It was left as it is. Upgrade to open it."
    ),
    "interrupted": mark(
        "This session was interrupted and cannot be recovered where it is read-only. "
        "Copy it and its -journal file to a folder that you can write to."
    ),
    "suffix": mark("This name promises another kind of file. End it with one of: {detail}"),
    "device": mark("Windows keeps this name for a device. Choose another name."),
    "busy": mark("Another program is holding the file. Close it and try again."),
    "removed": mark("The file was removed while it was open. Save elsewhere to play on."),
    "replaced": mark("The file was replaced while it was open. Save elsewhere to play on."),
}


def quotable(text: str) -> str:
    """Shorten and escape a user's text, so that a message can quote it."""
    return harmless(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def spelled(expected: Expected) -> str:
    return expected.french if display().language == "fr" else expected.english


def say_unreadable(error: NotationError) -> str:
    values: dict[str, object] = {"word": quotable(error.word), "limit": error.limit}
    readings = error.readings or fraction_readings(error.word)
    values["readings"] = [f"`{harmless(reading)}`" for reading in readings]
    if error.allowed:
        allowed = say_allowed(error.allowed, french=display().language == "fr")
        values |= {"setting": spelled(error.allowed.name), "allowed": allowed}
    keywords = [spelled(each) for each in error.expected if each.english not in KINDS_OF_WORD]
    kinds = [
        tr(KINDS_OF_WORD[each.english]) for each in error.expected if each.english in KINDS_OF_WORD
    ]
    nearest = get_close_matches(fold_accents(error.word[:_LONGEST_QUOTE]), keywords, n=1)
    if len(keywords) > _MAX_CHOICES:
        examples = [*nearest, *(word for word in keywords[-_MAX_CHOICES:] if word not in nearest)]
        keywords = [tr("a keyword such as {examples:or}", examples=examples[:3])]
    expected = joined([*kinds, *keywords], "or")
    most = tr("a length is at most {limit}", limit=float(MAX_INCHES))
    sentence = tr(
        UNREADABLE[error.fault], **values, expected=expected, digits=MAX_DIGITS, most=most
    )
    if error.fault == "word" and error.word.startswith("#"):
        return sentence + " " + tr("Put a space after # to begin a comment.")
    if nearest and error.fault == "word":
        sentence += " " + tr("Did you mean `{word}`?", word=nearest[0])
    if error.may_be_heading:
        sentence += " " + tr("If it is a heading, put # before it.")
    return sentence


def say_allowed(allowed: Allowed, *, french: bool) -> str:
    choices = [f"`{word.french if french else word.english}`" for word in allowed.words]
    bounds = {"least": int(allowed.least), "most": int(allowed.most)}
    if allowed.number is float:
        choices.append(
            tr(
                "a length from {least} to {most}",
                least=length(allowed.least),
                most=length(allowed.most),
            )
        )
    elif allowed.multiple_of:
        choices.append(
            tr("a multiple of {step} from {least} to {most}", step=allowed.multiple_of, **bounds)
        )
    elif allowed.number:
        choices.append(tr("a whole number from {least} to {most}", **bounds))
    return joined(choices, "or")


def say_file_problem(problem: FileProblem) -> str:
    cause = tr(FILE_FAULTS[problem.fault], detail=quotable(problem.detail), limit=problem.limit)
    return f"{file_location(problem.path, problem.line)}: {cause}"


def file_location(path: str, line: int = 0) -> str:
    name = "<stdin>" if path == STANDARD_INPUT else harmless(path)
    return f"{name}:{line}" if line else name
