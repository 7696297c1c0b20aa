"""Seeded damage to text, bytes and JSON-like data."""

import copy

ODD_TEXT = [
    *"0123456789十两号、,.-和@#/\\ \n\t\r？😀²٣①\0\u202e\u200b\ufeff\ufffcßİﷺ{}[]\"'=$%:>~",
    *("\ud800", "9" * 30, "9" * 5000, "-1", "1e999", "nan", "[CQ:at,qq=all]", "{ $x }", "../"),
]
ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 2, 19, 2**31, 2**64, 10**400, 0.5, 1e-320, 1e308),
    *(float("inf"), float("nan"), "", " ", "1", "A1", "Z9", "喵" * 5000, [], {}, [[]], [1, 1], [0]),
    *ODD_TEXT,
]


def mutated_text(text, rng, scraps=ODD_TEXT):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 2, 10])
        piece = rng.choice(["", rng.choice(scraps), text[start:end] * rng.choice([2, 300])])
        text = text[:start] + piece + text[end:]
    return text


def mutated_bytes(text, rng):
    content = bytearray(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "gb18030"])))
    for _ in range(rng.randrange(3)):
        content[rng.randrange(len(content))] = rng.randrange(256)
    return bytes(content[: rng.choice([None, rng.randrange(len(content))])])


def mutated_data(data, rng):
    """Values are mostly taken from elsewhere in it, so that much of it stays valid."""
    data = copy.deepcopy(data)
    for _ in range(rng.randint(1, 3)):
        places = list(_places(data))
        (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
        alike = [each[k] for each, k in places if type(each[k]) is type(holder[key])]
        match rng.randrange(7):
            case 0 if len(places) > 20 and holder is not data:
                del holder[key]
            case 1 if isinstance(holder, list):
                holder.insert(rng.randrange(len(holder)), copy.deepcopy(holder[key]))
            case 1:
                holder[str(other_key)] = copy.deepcopy(other[other_key])
            case 2 if isinstance(holder[key], str):
                holder[key] = mutated_text(holder[key], rng)
            case 3 | 4:
                holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
            case _:
                holder[key] = copy.deepcopy(rng.choice(alike))
    return data


def _places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])
