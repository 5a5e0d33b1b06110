"""The sprites of props, which all themes share."""

from collections.abc import Callable

from .light import FIRE, GLEAM, glowing
from .model import Animation, Art, Sheet
from .noise import roll
from .peaks import boulder
from .picture import BLANK, CLEAR, Picture, blank, paint, tone
from .plants import GREEN, broadleaf
from .sources import read_drawings

FLICKER = 140


def small_props() -> dict[str, Art]:
    """Those that fit in a cell, and so are in each theme's own atlas."""
    art = read_drawings("props")
    holder = BLANK.stamped(art["torch"][0], 4, 9)
    torch = _burning(lambda flame, step: glowing(
        holder.stamped(flame, 4, 2), FIRE, 8, 8, 8.5 - step % 2 * 0.6, 8.5 - step % 2 * 0.6))
    return {"torch": torch, "barrel": art["barrel"][0], "crate": art["crate"][0]}


def prop_sheets() -> list[Sheet]:
    art = {name: drawn[0] for name, drawn in read_drawings("props").items()}
    bowl = _standing(art["brazier"], 32)
    brazier = _burning(lambda flame, step: glowing(
        bowl.stamped(flame.mirrored(), 2, 15).stamped(flame, 6, 15).stamped(flame, 4, 12),
        FIRE, 8, 18, 8.5, 10 - step % 2))
    table = _standing(read_drawings("side_entities")["table"][0].outlined("0", "0"), 32)
    return [
        _sheet("props_narrow", {
            "brazier": brazier,
            "statue": _standing(art["statue"], 32),
            "crystal": glowing(_standing(art["crystal"], 32), GLEAM, 8, 22, 8.5, 11),
        }),
        _sheet("props_wide", {
            **{name: _standing(art[name], 32) for name in ("table", "shelf", "tomb")},
            "boulder": boulder(32, 3),
            "house": _roof().stamped(art["house"]),
        }, table=table),
        _sheet("props_large", {"oak": broadleaf(32, 48, 15, GREEN, 5)}),
    ]


def grounded(art: Art) -> Art:
    """In side view a prop has no shadow, and stands on the bottom of its cells."""
    if isinstance(art, Animation):
        return Animation(tuple(frame.grounded() for frame in art.frames), art.milliseconds)
    return art.grounded()


def _sheet(name: str, sprites: dict[str, Art], **redrawn: Art) -> Sheet:
    return Sheet(name, sprites, {key: grounded(art) for key, art in sprites.items()} | redrawn)


def _burning(frame: Callable[[Picture, int], Picture]) -> Animation:
    flames = read_drawings("props")["flame"]
    return Animation(tuple(frame(flame, step) for step, flame in enumerate(flames)), FLICKER)


def _standing(picture: Picture, height: int) -> Picture:
    return blank(picture.width, height).stamped(picture, 0, height - picture.height)


def _roof() -> Picture:
    """Hipped, with rows of tiles."""
    top, eaves = 3, 17

    def pixel(x: int, y: int) -> str:
        inset = min(x, 31 - x) - 1 - (eaves - y) // 4
        if not top <= y <= eaves or inset < 0:
            return CLEAR
        if y == top or (inset == 0 and x < 16):
            return "g" if y == top and x < 20 else "f"
        row, line = divmod(y - top - 1, 3)
        along = x + row % 2 * 2
        level = 3.2 - row * 0.12 - x / 60 + (roll(row, along // 4) - 0.5) * 0.7
        return tone("bcdef", level + (line == 0) * 0.7 - (line == 2 or along % 4 == 0)
                    - (inset < 1))

    return paint(pixel, 32, 32).outlined("0", "0")
