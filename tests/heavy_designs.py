#!/usr/bin/env python3
"""Writes designs that are small on disk and huge when unpacked or laid out, for tests/window.sh.

Usage: tests/heavy_designs.py FOLDER
"""

import base64
import json
import struct
import sys
import zlib
from pathlib import Path

SIDE = 2048
MEGABYTE = "All work and no play makes a long name. " * 25_000


def flat_picture(shade):
    """A PNG of one colour, in base64."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, 1, 3, 0, 0, 0))
    palette = chunk(b"PLTE", bytes([shade, 255 - shade, shade * 37 % 256]))
    rows = chunk(b"IDAT", zlib.compress(bytes((1 + SIDE // 8) * SIDE), 9))
    return base64.b64encode(b"\x89PNG\r\n\x1a\n" + header + palette + rows + chunk(b"IEND", b"")).decode()


def many_faces():
    keys = [chr(0x100 + number) for number in range(150)]
    return {
        "game": "pairs",
        "title": "Many faces",
        "stages": [{"layout": ["".join(key * 2 for key in keys[row : row + 10]) for row in range(0, 150, 10)]}],
        "faces": {key: {"picture": flat_picture(shade)} for shade, key in enumerate(keys)},
        "background": {"picture": flat_picture(200)},
    }


def long_pairs():
    return {
        "game": "pairs",
        "title": MEGABYTE,
        "stages": [{"layout": ["AABB", "BBAA"] * 4}],
        "faces": {"A": {"text": MEGABYTE}, "B": {"text": "e" + "\u0301" * 500_000}},
    }


def long_race():
    return {
        "game": "race",
        "title": MEGABYTE,
        "columns": 6,
        "rows": 6,
        "captions": [{"cell": cell, "text": MEGABYTE} for cell in (1, 9)],
        "cities": [{"name": MEGABYTE, "price": 10, "fee": 2}],
        "cards": [{"cell": cell, "card": "city", "city": MEGABYTE} for cell in range(2, 8)],
    }


def long_mystery():
    return {
        "game": "mystery",
        "title": MEGABYTE,
        "layout": ["KKK..SSS", "KKK..SSS", "#......#"],
        "rooms": [{"key": key, "name": key + MEGABYTE} for key in "KS"],
        "doors": [{"at": "D1", "facing": "left"}, {"at": "E2", "facing": "right"}],
        "passages": [["K" + MEGABYTE, "S" + MEGABYTE]],
        "suspects": [{"name": start + MEGABYTE, "start": start} for start in ("B3", "D3", "G3")],
        "weapons": [{"name": "Rope" + MEGABYTE}, {"name": "Oar" + MEGABYTE, "icon": MEGABYTE}],
    }


for make in (many_faces, long_pairs, long_race, long_mystery):
    design = {"format": "gridsmith-design", "version": 1, **make()}
    Path(sys.argv[1], make.__name__ + ".json").write_text(json.dumps(design, ensure_ascii=False), encoding="utf-8")
