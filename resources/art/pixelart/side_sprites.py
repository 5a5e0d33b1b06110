"""The sprites of entities in side view."""

from .model import Art
from .picture import Picture, blank
from .props import grounded, small_props
from .sources import read_drawings

# For each of the emblems: the door, the colours of its slab, and the emblem's own.
DOORS = (("door_red", "CBA", "7"), ("door_green", "mkj", "7"), ("door_blue", "srq", "7"),
         ("door_yellow", "hED", "b"), ("small_door", "654", "7"), ("barrier", "RQP", "7"))


def side_sprites(monster: int) -> dict[str, Art]:
    """Those that look the same from above and from the side are only set on the floor."""
    art = read_drawings("side_entities")
    sprites = {key: drawn[0].grounded() for key, drawn in read_drawings("entities").items()}
    own = {key: drawn[0] for key, drawn in art.items() if key not in ("door", "emblems", "table")}
    own["monster"] = art["monster"][monster]
    for (key, slab, mark), emblem in zip(DOORS, art["emblems"]):
        own[key] = art["door"][0].recoloured("CBA", slab).stamped(
            emblem.recoloured("7", mark), 4, 5)
    sprites |= {key: picture.outlined("0", "0") for key, picture in own.items()}
    return {**sprites, "torch": grounded(small_props()["torch"])}


def standing(piece: Picture, left: int = 0, width: int = 16, height: int = 16) -> Picture:
    return blank(width, height).stamped(piece, left, height - piece.height)
