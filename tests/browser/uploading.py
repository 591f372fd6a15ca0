"""Giving the Your data lab a table."""

import numpy as np
from playwright.sync_api import expect

CLASSES = ("=1+1", "![é](http://127.0.0.1:1/x.png) <b>$a$</b>")


def awkward_file(rows=40):
    """As a German spreadsheet saves it, with names that would be markup or formulas."""
    rng = np.random.default_rng(0)
    lines = ["Messungen 2026;;;", ";;;", "id; Länge <img src=x> ;**Breite**;Art"]
    for row in range(rows):
        length, width = rng.normal(size=2) + 2 * (row % 2)
        numbers = f"{length:.4f}; {width:.2f}".replace(".", ",")
        lines.append(f"{row + 1};{numbers};{CLASSES[row % 2]}")
    return "\r\n".join([*lines, ";;;", f"{rows + 1};;1,5;{CLASSES[0]}"]).encode("utf-16")


def upload(page, content, name="table.csv"):
    page.get_by_text("Upload a file", exact=True).click()
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    page.locator('input[type="file"]').set_input_files(file)


def train(page):
    """Returns the card with the score, once its picture is drawn."""
    page.get_by_role("button", name="Train and score").click()
    return drawn_card(page, "score")


def drawn_card(page, name):
    """A picture is drawn only when it comes near the screen."""
    card = page.locator(f'[data-still="{name}"]')
    card.locator(".main").evaluate("main => main.scrollIntoView({block: 'center'})", timeout=90_000)
    expect(card).to_have_attribute("data-drawn", "")
    return card


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    return started.value.path()
