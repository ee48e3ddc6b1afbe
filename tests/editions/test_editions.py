"""Editions as people really make them, and as they go wrong."""

import io
import json
import random
import unicodedata
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageCms

import beachdeck
from beachdeck.core.findings import Unreadable, in_words
from beachdeck.core.registry import find_game
from beachdeck.editions import limits
from beachdeck.editions.edition import open_edition, write_edition
from beachdeck.editions.formats import as_it_is
from beachdeck.editions.pictures import Redrawer
from beachdeck.editions.published import publish
from tests.support import editions
from tests.support.decks import CARDS, causes
from tests.support.editions import BLUE, DECK, GREEN, RED, WHITE, box, colour_at, saved, zipped
from tests.support.lab import command

SAMPLE = Path(__file__).parent / "samples" / "edition-1.zip"


def pictures_of(source):
    return editions.unpacked(publish(open_edition(source), "id").pictures)


def write_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def on_a_mac(files):
    """In a folder, with litter, and with accents taken apart in UTF-8 that is not marked."""
    name = unicodedata.normalize("NFD", "piñón").encode()
    stand_in = "x" * len(name)
    files = {f"Box/{path}".replace("turtle", stand_in): data for path, data in files.items()}
    files["Box/deck.csv"] = DECK.replace("turtle.", "piñón.").encode()
    litter = {"__MACOSX/Box/._edition.json": b"\0", "Box/.DS_Store": b"\0", "Box/": b""}
    return zipped(litter | files).replace(stand_in.encode(), name)


def on_windows(files):
    files["edition.json"] = files["edition.json"].decode().encode("utf-16")
    return zipped({"My box\\" + name.upper().replace("/", "\\"): d for name, d in files.items()})


@pytest.mark.parametrize("pack", [zipped, on_a_mac, on_windows, "folder", "sample"])
def test_an_edition_reads_the_same_however_it_was_packed(pack, tmp_path):
    if pack == "folder":
        source = write_folder(tmp_path, {name.upper(): data for name, data in box().items()})
    else:
        source = SAMPLE if pack == "sample" else pack(box())
    edition, pictures = open_edition(source), pictures_of(source)
    assert (edition.manifest.title, edition.manifest.options) == ("Our box", {"hand_size": 4})
    assert (edition.reading.cards, set(pictures)) == (CARDS, {"sea-turtle", None})
    turtle = pictures["sea-turtle"]
    assert Image.open(io.BytesIO(turtle)).size == (600, 840)
    assert [colour_at(turtle, down=down) for down in (0.1, 0.9)] == [RED, BLUE]
    assert colour_at(pictures[None]) == GREEN


@pytest.mark.parametrize(
    ("name", "page"), [("Águila", "cp850"), ("Řeka", "cp852"), ("Краб", "cp866"), ("亀", "cp932")]
)
def test_names_from_windows_are_found_in_any_region_s_code_page(name, page):
    spelt = name.encode(page)
    stand_in = "q" * (8 - len(spelt)) + "z" * len(spelt)
    files = box(DECK.replace("turtle.", f"{stand_in.rstrip('z')}{name}."))
    packed = zipped({f"{stand_in}/{n}".replace("turtle", stand_in): d for n, d in files.items()})
    source = packed.replace(stand_in.encode(), stand_in.rstrip("z").encode() + spelt)
    assert set(pictures_of(source)) == {"sea-turtle", None}


@pytest.mark.parametrize("packed", [True, False])
def test_where_the_game_is_known_a_deck_and_its_photos_need_no_manifest(packed, tmp_path):
    def opened(files):
        inside = zipped({f"Box/{name}": data for name, data in files.items()})
        source = inside if packed else write_folder(tmp_path, files)
        return open_edition(source, find_game("sound-to-sea"))

    files = box() | {"WAVE.JPG": editions.plain(BLUE), "~$Ours.xlsx": b""}
    del files["edition.json"]
    files["Ours.csv"] = files.pop("deck.csv")
    edition = opened(files)
    pictures = editions.unpacked(publish(edition, "id").pictures)
    assert (edition.reading.cards, set(pictures)) == (CARDS, {"sea-turtle", "wave", None})
    with pytest.raises(Unreadable, match="not_one_deck"):
        opened(files | {"Theirs.csv": DECK.encode()})


def test_a_manifest_hides_pictures_named_after_cards_only_if_the_deck_lists_some():
    wave = {"wave.png": editions.plain(BLUE)}
    unlisted = box(DECK.replace("art/turtle.jpg", ""), back=None)
    assert set(pictures_of(zipped(unlisted | wave))) == {"wave", None}
    assert set(pictures_of(zipped(box(back=None) | wave))) == {"sea-turtle"}


def test_where_a_photo_was_taken_is_in_no_picture_that_is_made_of_it():
    photo, place = editions.photo(), editions.PLACE.encode()
    assert photo.count(place) == 2
    for fresh in (Redrawer().for_print("a", photo), Redrawer().for_screen("a", photo, 50_000)):
        assert place not in fresh
        assert not Image.open(io.BytesIO(fresh)).getexif()


def test_scans_and_transparent_pictures_keep_their_colours():
    red, profile = Image.new("RGB", (9, 9), RED), ImageCms.createProfile("sRGB")
    cases = [
        (saved(red.convert("CMYK"), "JPEG"), RED),
        (saved(red.convert("CMYK"), "TIFF"), RED),
        (saved(red, icc_profile=ImageCms.ImageCmsProfile(profile).tobytes()), RED),
        (saved(red, "JPEG", icc_profile=b"damaged"), RED),
        (saved(red, "MPO", save_all=True, append_images=[red]), RED),
        (saved(Image.new("RGBA", (9, 9), (*BLUE, 0))), WHITE),
        (saved(Image.new("P", (9, 9)), "GIF", transparency=0), WHITE),
    ]
    assert [colour_at(Redrawer().for_print("a", data)) for data, _ in cases] == [
        c for _, c in cases
    ]
    grey = Redrawer().for_print("a", saved(Image.new("I;16", (9, 9), 128 * 257)))
    assert Image.open(io.BytesIO(grey)).getpixel((4, 4)) == pytest.approx((128,) * 3, abs=2)


def test_pictures_that_do_not_compress_still_reach_a_guest_in_2_mb():
    noise = saved(Image.frombytes("RGB", (400, 560), random.Random(1).randbytes(672_000)), "BMP")
    seals = [card.id for card in find_game("pick-a-seal").cards()]
    files = box("\n".join(["name,image", *(f"{seal},{seal}.bmp" for seal in seals)]))
    files["edition.json"] = b'{"format": 1, "game": "pick-a-seal"}'
    source = zipped(files | {f"{seal}.bmp": noise for seal in seals}, zipfile.ZIP_STORED)
    sent = publish(open_edition(source), "id").pictures
    assert (len(sent) < 2_000_000, list(editions.unpacked(sent))) == (True, seals)


def naming(image):
    return box(DECK.replace("art/turtle.jpg", image))


def backed(size, form, **settings):
    return box() | {"back.png": saved(Image.new("L", size), form, **settings)}


def vast_png():
    return saved(Image.new("1", (7000, 7000)))


@pytest.mark.parametrize(
    ("make", "cause", "named"),
    [
        (lambda: naming("../secret.png") | {"../secret.png": b""}, "file_outside", "../secret.png"),
        (lambda: naming("C:\\secret.png"), "file_outside", "secret.png"),
        (lambda: naming("http://127.0.0.1/a.png"), "file_missing", "a.png"),
        (lambda: naming("IMG.HEIC") | {"IMG.HEIC": editions.HEIC}, "image_heic", "IMG.HEIC"),
        (lambda: box() | {"back.png": b"<svg onload='x'/>"}, "image_unreadable", "back.png"),
        (lambda: box() | {"back.png": editions.photo()[:900]}, "image_unreadable", "back.png"),
        (lambda: box() | {"back.png": vast_png()}, "image_too_large", "back.png"),
        (lambda: box() | {"back.png": bytes(49 * 2**20)}, "file_too_big", "over 48 MB"),
        (lambda: backed((1, 70_000), "PNG"), "image_too_long", "back.png"),
        (lambda: backed((4100, 4000), "WEBP", method=0), "image_too_large", "16 megapixels"),
        (lambda: dict.fromkeys(map(str, range(2001)), b""), "too_many_entries", "2000"),
        (lambda: {"n" * 60_000 + str(n): b"" for n in range(20)}, "too_many_entries", "2000"),
        (lambda: {"deck.csv": DECK}, "no_manifest", "edition.json"),
        (lambda: {"a/edition.json": "", "b/edition.json": ""}, "several_editions", "several"),
        (lambda: box() | {"edition.json": b"[" * 9000}, "bad_manifest", "edition.json"),
        (lambda: box(faces="plain"), "bad_manifest", "faces"),
        (lambda: box(format=2), "newer_edition", "newer"),
        (lambda: box(game="chess"), "unknown_game", "chess"),
        (lambda: box(title="x" * 81), "title_too_long", "80"),
        (lambda: box(options={"rounds": 1}), "bad_options", "rounds"),
        (lambda: box(DECK.replace(",12,", ",many,")), "not_a_number", "Piña"),
        (lambda: box(game="pick-a-seal", options={}), "other_game", "Sound to Sea"),
        (lambda: box("name,image\nEel,", game="pick-a-seal", options={}), "unknown_card", "Eel"),
    ],
)
def test_what_cannot_be_used_is_refused_by_name(make, cause, named):
    with pytest.raises(Unreadable) as refusal:
        pictures_of(zipped(make()))
    assert refusal.value.faults[0]["type"] == cause
    assert named in in_words(None, refusal.value.faults)[0]


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MOST_EDITION_BYTES", "edition_too_big"),
        ("MOST_EDITION_UNPACKED_BYTES", "edition_unpacks_too_big"),
        ("MOST_EDITION_MEGAPIXELS", "too_many_pixels"),
    ],
)
def test_an_edition_has_limits_as_a_whole(monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(Unreadable, match=cause) as refusal:
        pictures_of(zipped(box()))
    assert len(refusal.value.faults) == 1


def test_a_progressive_jpeg_counts_its_samples_since_all_are_held_at_once(monkeypatch):
    monkeypatch.setattr(limits, "MOST_PROGRESSIVE_MEGASAMPLES", 3)
    picture = Image.new("RGB", (1400, 1000))
    Redrawer().measure("a", saved(picture, "JPEG", subsampling=0))
    Redrawer().measure("a", saved(picture, "JPEG", subsampling=2, progressive=True))
    with pytest.raises(Unreadable, match="image_too_large"):
        Redrawer().measure("a", saved(picture, "JPEG", subsampling=0, progressive=True))


def test_a_picture_must_be_a_picture_inside_the_folder(tmp_path):
    files = {"deck/art/crab.png": editions.plain(RED), "private.png": editions.plain(RED)}
    write_folder(tmp_path, files | {"deck/text.png": b"no picture"})
    (tmp_path / "deck" / "link.png").symlink_to(tmp_path / "private.png")
    names = ["art\\crab.png", "../private.png", str(tmp_path / "private.png"), "link.png"]
    lines = [f"Card {n},plant,1,9,{name}" for n, name in enumerate([*names, "none", "text.png"])]
    (deck := tmp_path / "deck" / "my.csv").write_text(
        "\n".join(["name,kind,points,count,image", *lines])
    )
    pictures, faults = open_edition(deck, find_game("sound-to-sea")).pictures(as_it_is)
    outside = [(row, "file_outside") for row in (3, 4, 5)]
    assert causes(faults) == [*outside, (6, "file_missing"), (7, "image_unreadable")]
    assert list(pictures) == names[:1]


def test_an_edition_that_is_written_reads_back_the_same():
    edition = open_edition(zipped(box(faces="bare")))
    written = write_edition(edition, edition.pictures(as_it_is)[0])
    assert publish(open_edition(written), "id") == publish(edition, "id")


def test_an_editions_options_hold_unless_overridden(tmp_path):
    def hand_size(**given):
        return beachdeck.new_game("sound-to-sea", 2, deck=SAMPLE, **given).setup.options[
            "hand_size"
        ]

    assert (hand_size(), hand_size(options={"hand_size": 6})) == (4, 6)
    with pytest.raises(beachdeck.SetupError, match="edition of Sound to Sea, not of Snorkelin"):
        beachdeck.new_game("snorkelin", 2, deck=SAMPLE)
    manifest = {"format": 1, "game": "pick-a-seal", "options": {"attributes": 4}}
    (tmp_path / "edition.json").write_text(json.dumps(manifest))
    assert len(beachdeck.new_game("pick-a-seal", 2, deck=tmp_path).setup.cards) == 16


def test_the_commands_take_an_edition(monkeypatch, capsys, tmp_path):
    def run(*words):
        return command(monkeypatch, capsys, *map(str, words))

    status, out, _ = run("deck", "check", "sound-to-sea", SAMPLE)
    assert (status, "Our box\nHouse rules: hand_size=4\nPictures: 1 framed" in out) == (0, True)
    status, _, errors = run(
        "deck", "check", "sound-to-sea", write_folder(tmp_path, naming("no.png"))
    )
    assert (status, "no picture “no.png”" in errors) == (2, True)
    flags = ["--players", 2, "--games", 2, "--jobs", 1, "--bots", "random", "--records", tmp_path]
    status, out, _ = run("simulate", "sound-to-sea", "--deck", SAMPLE, "--json", *flags)
    assert (status, '"hand_size": 4' in out) == (0, True)
